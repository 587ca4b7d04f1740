#include "core/report/pack_check.h"

#include "core/pack/solutions.h"
#include "core/report/duplicates.h"
#include "core/report/intent_text.h"
#include "core/report/needs_text.h"

#include <QCoreApplication>
#include <QThreadPool>

#include <mutex>

namespace puzzlewright {
namespace {

using solver::Verdict;

Finding::Kind findingFor(Verdict verdict)
{
    if (verdict == Verdict::Invalid) {
        return Finding::Kind::Invalid;
    }
    return verdict == Verdict::Unsolvable ? Finding::Kind::Unsolvable : Finding::Kind::Unknown;
}

QList<Finding> findingsOf(const LevelVerdict& judged, const Level& level, int row)
{
    QList<Finding> findings;
    if (judged.verdict != Verdict::Solvable) {
        findings << Finding{findingFor(judged.verdict), row, judged.reason};
    }
    const auto add = [&](const assist::Ruling& ruling, Finding::Kind ifBypassed, const QString& message,
                         std::optional<int> rule) {
        if (ruling.standing != assist::Standing::Proved) {
            const Finding::Kind kind =
                ruling.standing == assist::Standing::Bypassed ? ifBypassed : Finding::Kind::Unknown;
            findings << Finding{.kind = kind, .row = row, .message = message, .rule = rule, .solution = ruling.bypass};
        }
    };
    const assist::IntentReport& intent = judged.intent;
    const SokobanPuzzle* puzzle = level.sokoban();
    if (const QJsonValue other = level.unknownFields["intent"];
        puzzle && puzzle->rules.empty() && !other.isNull() && !other.isUndefined()) {
        findings << Finding{
            Finding::Kind::Unknown, row,
            QCoreApplication::translate("PackCheck", "Its “intent” is not a list of rules, and was not checked.")};
    }
    const bool intendsNoMoves = puzzle && intendedIndex(*puzzle) >= 0 && intentOf(*puzzle).solution.empty();
    if (intent.isIntendedBlocked || intendsNoMoves) {
        findings << Finding{Finding::Kind::Blocked, row, intendedText(intent)};
    } else if (intent.shortcut) {
        add(*intent.shortcut, Finding::Kind::Shortcut, intendedText(intent), std::nullopt);
    }
    for (int index = 0; index < std::ssize(intent.rules); ++index) {
        add(intent.rules[index], Finding::Kind::Bypassed, describe(intent.rules[index], puzzle->board), index);
    }
    return findings;
}

/// Leaves out what a rule's own finding says.
QList<Finding> needFindings(const SokobanPuzzle& puzzle, int row, const solver::Options& options)
{
    QList<Finding> findings;
    if (puzzle.board.isClassic()) {
        return findings;
    }
    for (const assist::Need& need : assist::checkNeeds(puzzle.board, bestSolution(puzzle), options)) {
        const bool isRequired = std::ranges::count(puzzle.rules, need.rule) > 0;
        if (need.makesNoDifference || (need.standing != assist::Standing::Proved && !isRequired)) {
            findings << Finding{.kind = need.isDispensable() ? Finding::Kind::Unneeded : Finding::Kind::Unknown,
                                .row = row,
                                .message = describeNeed(need),
                                .solution = need.bypass,
                                .mechanic = need.rule.mechanic};
        }
    }
    return findings;
}

} // namespace

QList<Finding> findDuplicates(const Pack& pack, const Monitor& monitor)
{
    QList<Finding> findings;
    for (const DuplicateSet& set : duplicateSets(pack, {}, monitor)) {
        const int first = set.rows.first();
        const QString message = QCoreApplication::translate("PackCheck", "The same puzzle as level %1.").arg(first + 1);
        for (const int row : set.rows.sliced(1)) {
            findings << Finding{Finding::Kind::Duplicate, row, message, first};
        }
    }
    std::ranges::sort(findings, {}, &Finding::row);
    return findings;
}

QList<Finding> checkPack(const Pack& pack, std::chrono::duration<double> timeLimit, const Monitor& monitor)
{
    QList<Finding> findings = findDuplicates(pack, {monitor.stop});
    const auto count = static_cast<int>(pack.levels.size());
    QThreadPool pool;
    const solver::Options options =
        solver::amongOthers({.timeLimit = timeLimit, .stop = monitor.stop}, std::min(count, pool.maxThreadCount()));

    std::mutex mutex; // Also keeps the monitor to one caller at a time.
    int done = 0;
    for (int row = 0; row < count; ++row) {
        pool.start([&, row] {
            if (monitor.stop.stop_requested()) {
                return;
            }
            const Level& level = pack.levels[row];
            const LevelVerdict judged = judge(level, options);
            QList<Finding> own = findingsOf(judged, level, row);
            if (level.sokoban() && judged.verdict == Verdict::Solvable) {
                own << needFindings(*level.sokoban(), row, options);
            }
            const std::scoped_lock lock(mutex);
            findings << own;
            std::ignore = monitor.proceed(++done, count);
        });
    }
    pool.waitForDone();
    std::ranges::stable_sort(findings, {}, [](const Finding& finding) { return std::pair(finding.row, finding.kind); });
    return findings;
}

} // namespace puzzlewright
