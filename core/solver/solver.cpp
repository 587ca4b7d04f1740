#include "core/solver/solver.h"

#include "core/base/limits.h"
#include "core/sokoban/validation.h"
#include "core/solver/board/walking.h"
#include "core/solver/mechanics/attempt.h"
#include "core/solver/parts/parts.h"
#include "core/solver/portfolio.h"
#include "core/solver/pruning/diagnosis.h"
#include "core/solver/pruning/memory.h"
#include "core/solver/shortest/bounded.h"
#include "core/solver/shortest/optimal_search.h"

#include <new>

namespace puzzlewright::solver {
namespace {

template <typename Visit>
auto withSmallest(const Layout& layout, Visit visit)
{
    constexpr int mostWords = (limits::boardSide + 1) * limits::boardSide / wordBits;
    if (!Bits<mostWords>::fits(layout)) {
        throw Interrupted{Cause::OutOfMemory};
    }
#if defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__) || defined(__clang_analyzer__)
    // Each width takes a checking build a minute to compile, and the others only add speed.
    return withSmallestBits<1, 2, 4, 64, mostWords>(layout, visit);
#else
    return withSmallestBits<1, 2, 4, 6, 10, 16, 64, mostWords>(layout, visit);
#endif
}

std::optional<Answer> searchPart(const Layout& layout, Meter& meter)
{
    const Puzzle puzzle(layout, meter);
    return withSmallest(layout, [&]<int Words> {
        typename Prover<Words>::Worker worker(puzzle, meter);
        Disposable<Prover<Words>> prover(meter.budget());
        prover.emplace(puzzle, worker);
        std::optional<Answer> answer = prover->advanceTo(worker, meter.work() + tuning::quickWork / 8);
        if (!answer) {
            prover->turnGreedy();
            answer = prover->advanceTo(worker, meter.work() + tuning::partWork);
        }
        return answer;
    });
}

/// One call of `solve`. The result is fit to return whenever a limit interrupts it.
class Attempt {
public:
    Attempt(const Board& board, const Options& options, std::optional<int> pushBound = {})
        : m_board(board)
        , m_options(options)
        , m_pushBound(pushBound)
        , m_budget(options)
        , m_meter(m_budget)
    {
    }

    Result run()
    {
        Cause limit = Cause::None;
        try {
            decide();
        } catch (const Interrupted& interrupted) {
            limit = interrupted.cause;
        } catch (const std::bad_alloc&) {
            limit = Cause::OutOfMemory;
        }
        if (m_result.verdict == Verdict::Unknown) {
            m_result.cause = limit;
        }
        m_meter.reportNodes();
        m_result.nodes = m_budget.nodes();
        m_result.seconds = m_budget.seconds();
        return std::move(m_result);
    }

private:
    void decide()
    {
        if (!isComplete(m_board)) {
            m_result.verdict = Verdict::Invalid;
            return;
        }
        if (m_board.isSolved()) {
            m_result = {.verdict = Verdict::Solvable, .isOptimal = true};
            return;
        }
        m_budget.check(0);
        const CellSet area = m_board.playArea();
        if (isSealedOff(area, Cause::BoxOnDeadSquare, [](Cell cell) { return cell == Cell::Box; }) ||
            isSealedOff(area, Cause::TargetUnreachable, [](Cell cell) { return cell == Cell::Target; })) {
            return;
        }
        const Layout layout(m_board, area);
        m_meter.spend(layout.size);
        accept(reuseSolution(layout, m_options.previousSolution, m_meter));
        if (m_result.verdict == Verdict::Solvable && m_options.goal == Goal::AnySolution) {
            return;
        }
        const Puzzle puzzle(layout, m_meter);
        withSmallest(layout, [&]<int Words> { search<Words>(puzzle); });
    }

    bool isSealedOff(const CellSet& area, Cause cause, bool (*matches)(Cell))
    {
        std::vector<Point> cells = m_board.cellsWhere(matches);
        std::erase_if(cells, [&](Point point) { return area.at(point); });
        if (cells.empty()) {
            return false;
        }
        m_result = {.verdict = Verdict::Unsolvable, .cause = cause, .cells = std::move(cells)};
        return true;
    }

    template <int Words>
    void search(const Puzzle& puzzle)
    {
        if (const std::optional<Diagnosis> diagnosis = diagnose<Words>(puzzle, m_meter)) {
            m_result = {.verdict = Verdict::Unsolvable, .cause = diagnosis->cause};
            for (const Square square : diagnosis->squares) {
                m_result.cells.push_back(puzzle.layout.pointOf(square));
            }
            return;
        }
        if (m_result.verdict != Verdict::Solvable) {
            const std::optional<Steps> pushes =
                m_pushBound ? findBestBelow<Words>(*m_pushBound, Goal::FewestPushes, puzzle, m_meter)
                            : findAny<Words>(puzzle).pushes;
            if (!pushes) {
                m_result = {.verdict = Verdict::Unsolvable, .cause = Cause::SearchExhausted};
                return;
            }
            accept(withWalking(puzzle.layout, *pushes, m_meter));
        }
        if (m_result.verdict == Verdict::Solvable && m_options.goal != Goal::AnySolution) {
            const Moves& known = m_result.solution;
            const int bound = m_options.goal == Goal::FewestPushes ? pushCount(known) : static_cast<int>(known.size());
            const std::optional<Steps> better = findBestBelow<Words>(bound, m_options.goal, puzzle, m_meter);
            m_result.isOptimal = !better || accept(withWalking(puzzle.layout, *better, m_meter));
        }
    }

    template <int Words>
    Answer findAny(const Puzzle& puzzle)
    {
        const std::shared_ptr<Memory>& memory = m_options.memory;
        if (memory && memory->knowsUnsolvable(puzzle.layout)) {
            return {};
        }
        std::optional<Answer> answer =
            solveInParts(puzzle, [this](const Layout& part) { return searchPart(part, m_meter); }, m_meter);
        if (!answer) {
            answer = findAnySolution<Words>(puzzle, m_meter);
        }
        if (memory && !answer->pushes) {
            memory->noteUnsolvable(*puzzle.learnt);
        }
        return std::move(*answer);
    }

    /// Every solvable verdict comes from here, after a replay by the game's own rules.
    bool accept(std::optional<Moves> moves)
    {
        if (!moves) {
            return false;
        }
        Board board = m_board;
        for (const Move move : *moves) {
            m_meter.spend(2);
            if (stepForward(board, move.direction) != move) {
                return false;
            }
        }
        if (board.isSolved()) {
            m_result = {.verdict = Verdict::Solvable, .solution = std::move(*moves)};
        }
        return board.isSolved();
    }

    const Board& m_board;
    const Options& m_options;
    std::optional<int> m_pushBound;
    Budget m_budget;
    Meter m_meter;
    Result m_result;
};

} // namespace

Options amongOthers(Options options, int searches)
{
    options.memoryBudget /= std::clamp(searches, 1, 4);
    return options;
}

Result solve(const Board& board, const Options& options)
{
    if (!board.isClassic() && !board.isSolved()) {
        return mechanics::solveAsPlayed(board, options);
    }
    return Attempt(board, options).run();
}

Result solveInFewerPushes(const Board& board, int pushes, Options options)
{
    options.goal = Goal::AnySolution;
    options.previousSolution.clear();
    return Attempt(board, options, pushes).run();
}

} // namespace puzzlewright::solver
