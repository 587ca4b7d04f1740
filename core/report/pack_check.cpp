#include "core/report/pack_check.h"

#include "core/sokoban/reshape.h"

#include <QCoreApplication>
#include <QThread>
#include <QThreadPool>

#include <mutex>
#include <unordered_map>

namespace puzzlewright {
namespace {

using solver::Verdict;

// They share one search's memory budget, and more would each have too little.
constexpr int mostWorkers = 4;

std::string identityOf(const Level& level)
{
    return level.sokoban() ? canonicalForm(level.sokoban()->board) : level.key().toStdString();
}

Finding::Kind findingFor(Verdict verdict)
{
    if (verdict == Verdict::Invalid) {
        return Finding::Kind::Invalid;
    }
    return verdict == Verdict::Unsolvable ? Finding::Kind::Unsolvable : Finding::Kind::Unknown;
}

} // namespace

QList<Finding> findDuplicates(const Pack& pack, const Monitor& monitor)
{
    QList<Finding> findings;
    std::unordered_map<std::string, int> firstRows;
    const auto count = static_cast<int>(pack.levels.size());
    for (int row = 0; row < count && monitor.proceed(row, count); ++row) {
        if (const auto [first, isNew] = firstRows.try_emplace(identityOf(pack.levels[row]), row); !isNew) {
            const QString message =
                QCoreApplication::translate("PackCheck", "The same puzzle as level %1.").arg(first->second + 1);
            findings << Finding{Finding::Kind::Duplicate, row, message, first->second};
        }
    }
    return findings;
}

QList<Finding> checkPack(const Pack& pack, std::chrono::duration<double> timeLimit, const Monitor& monitor)
{
    QList<Finding> findings = findDuplicates(pack, {monitor.stop});
    const auto count = static_cast<int>(pack.levels.size());
    QThreadPool pool;
    pool.setMaxThreadCount(std::min(QThread::idealThreadCount(), mostWorkers));
    solver::Options options{.timeLimit = timeLimit, .stop = monitor.stop};
    options.memoryBudget /= pool.maxThreadCount();

    std::mutex mutex; // Also keeps the monitor to one caller at a time.
    int done = 0;
    for (int row = 0; row < count; ++row) {
        pool.start([&, row] {
            if (monitor.stop.stop_requested()) {
                return;
            }
            const LevelVerdict judged = judge(pack.levels[row], options);
            const std::scoped_lock lock(mutex);
            if (judged.verdict != Verdict::Solvable) {
                findings << Finding{findingFor(judged.verdict), row, judged.reason};
            }
            std::ignore = monitor.proceed(++done, count);
        });
    }
    pool.waitForDone();
    std::ranges::sort(findings, {}, [](const Finding& finding) { return std::pair(finding.row, finding.kind); });
    return findings;
}

} // namespace puzzlewright
