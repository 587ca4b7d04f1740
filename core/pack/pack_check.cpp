#include "core/pack/pack_check.h"

#include "core/assist/solved_start.h"
#include "core/pack/problem_text.h"
#include "core/pack/solutions.h"
#include "core/picture/picture_json.h"
#include "core/sokoban/reshape.h"

#include <QCoreApplication>
#include <QJsonDocument>
#include <QThread>

#include <mutex>
#include <thread>
#include <unordered_map>

namespace puzzlewright {
namespace {

using solver::Verdict;

// They share one search's memory budget, and more would each have too little.
constexpr int mostWorkers = 4;

LevelVerdict judgePuzzle(const SokobanPuzzle& puzzle, const solver::Options& options)
{
    if (isComplete(puzzle.board) && !bestSolution(puzzle).empty()) {
        return {Verdict::Solvable};
    }
    const solver::Result result = assist::solveAsPlayed(puzzle.board, options);
    return {result.verdict, describe(result, puzzle.board)};
}

LevelVerdict judgePuzzle(const auto& picturePuzzle, const solver::Options& /*options*/)
{
    const std::optional<QString> problem = cutProblem(picturePuzzle.size(), picturePuzzle.grid());
    return problem ? LevelVerdict{Verdict::Invalid, *problem} : LevelVerdict{Verdict::Solvable};
}

std::string identityOf(const SokobanPuzzle& puzzle)
{
    return canonicalForm(puzzle.board);
}

std::string identityOf(const auto& picturePuzzle)
{
    return QJsonDocument(toJson(picturePuzzle)).toJson(QJsonDocument::Compact).toStdString();
}

Finding::Kind kindOf(Verdict verdict)
{
    if (verdict == Verdict::Invalid) {
        return Finding::Kind::Invalid;
    }
    return verdict == Verdict::Unsolvable ? Finding::Kind::Unsolvable : Finding::Kind::Unknown;
}

} // namespace

LevelVerdict judge(const Level& level, const solver::Options& options)
{
    return std::visit([&options](const auto& puzzle) { return judgePuzzle(puzzle, options); }, level.puzzle);
}

QList<Finding> findDuplicates(const Pack& pack, const Monitor& monitor)
{
    QList<Finding> findings;
    std::unordered_map<std::string, int> firstRows;
    const auto count = static_cast<int>(pack.levels.size());
    for (int row = 0; row < count && monitor.proceed(row, count); ++row) {
        std::string identity =
            std::visit([](const auto& puzzle) { return identityOf(puzzle); }, pack.levels[row].puzzle);
        if (const auto [first, isNew] = firstRows.try_emplace(std::move(identity), row); !isNew) {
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
    const int workerCount = std::min(QThread::idealThreadCount(), mostWorkers);
    solver::Options options{.timeLimit = timeLimit, .stop = monitor.stop};
    options.memoryBudget /= workerCount;

    std::mutex mutex; // Also keeps the monitor to one caller at a time.
    int nextRow = 0;
    const auto work = [&] {
        std::unique_lock lock(mutex);
        while (nextRow < count && monitor.proceed(nextRow, count)) {
            const int row = nextRow++;
            lock.unlock();
            const LevelVerdict judged = judge(pack.levels[row], options);
            lock.lock();
            if (judged.verdict != Verdict::Solvable) {
                findings << Finding{kindOf(judged.verdict), row, judged.reason};
            }
        }
    };
    std::vector<std::jthread> workers(workerCount);
    std::ranges::generate(workers, [&work] { return std::jthread(work); });
    workers.clear();
    std::ranges::sort(findings, {}, [](const Finding& finding) { return std::pair(finding.row, finding.kind); });
    return findings;
}

} // namespace puzzlewright
