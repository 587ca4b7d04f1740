#include "editor/board/analysis.h"

#include "core/assist/optimiser.h"
#include "core/assist/solved_start.h"
#include "core/pack/solutions.h"

#include <QThread>

namespace puzzlewright {
namespace {

using namespace std::chrono_literals;

constexpr auto searchTime = 20s;
constexpr auto shorteningTime = 1s;

Analysis::Findings inspect(const SokobanPuzzle& puzzle)
{
    Analysis::Findings findings{findProblems(puzzle.board), pointsOf(solver::deadSquares(puzzle.board))};
    for (const Solution& solution : puzzle.solutions) {
        findings.storedSolutions << replay(puzzle.board, solution.moves);
    }
    return findings;
}

} // namespace

void Analysis::study(const SokobanPuzzle& puzzle)
{
    if (puzzle == m_puzzle && !m_isStopped) {
        return;
    }
    // A solution that has just been stored may be shorter than the one shown, or the first of all.
    const bool keepsItsAnswer =
        puzzle.board == m_puzzle.board && m_result && m_result->verdict == solver::Verdict::Unsolvable;
    m_isStopped = false;
    m_puzzle = puzzle;
    if (!keepsItsAnswer) {
        search({.timeLimit = searchTime});
    }
    m_inspection.start([puzzle](const std::stop_token&) { return inspect(puzzle); },
                       [this](const Findings& findings) { emit findingsReady(findings); });
}

void Analysis::searchHarder()
{
    search({.threads = QThread::idealThreadCount()});
}

void Analysis::stop()
{
    m_isStopped = true;
    m_search.cancel();
    if (!m_result) {
        m_result = {.cause = solver::Cause::Cancelled};
        emit resultChanged();
    }
}

void Analysis::search(solver::Options options)
{
    m_result.reset();
    m_nodes = std::make_shared<std::atomic<std::uint64_t>>();
    options.previousSolution = m_lastSolution;
    m_search.stream<solver::Result>(
        [puzzle = m_puzzle, options, nodes = m_nodes](const std::stop_token& stop, const auto& report) mutable {
            options.stop = stop;
            options.nodesSoFar = nodes.get();
            if (Moves stored = bestSolution(puzzle); !stored.empty()) {
                options.previousSolution = std::move(stored);
            }
            solver::Result result = assist::solveAsPlayed(puzzle.board, options);
            report(result);
            // The first answer must be quick; what a designer wants to know next is the shortest.
            if (result.verdict == solver::Verdict::Solvable && !puzzle.board.isSolved()) {
                assist::Shortened best =
                    assist::optimised(puzzle.board, result.solution,
                                      {.timeLimit = shorteningTime, .goal = solver::Goal::FewestPushes, .stop = stop});
                result.solution = std::move(best.moves);
                result.isOptimal = best.isOptimal;
                report(result);
            }
        },
        [this](solver::Result result) {
            if (result.verdict == solver::Verdict::Solvable) {
                m_lastSolution = result.solution;
            }
            m_result = std::move(result);
            emit resultChanged();
        },
        [] {});
    emit resultChanged();
}

} // namespace puzzlewright
