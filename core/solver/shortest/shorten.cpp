#include "core/solver/shorten.h"

#include "core/solver/board/walking.h"
#include "core/solver/shortest/detour_search.h"
#include "core/solver/shortest/reorder.h"
#include "core/solver/shortest/splice.h"
#include "core/solver/support/disposal.h"

namespace puzzlewright::solver {
namespace {

std::pair<int, int> rankingLength(Goal goal, const Moves& moves)
{
    const auto count = static_cast<int>(moves.size());
    return goal == Goal::FewestMoves ? std::pair(count, pushCount(moves)) : std::pair(pushCount(moves), count);
}

/// Runs `work`, and takes a limit for its end.
template <typename Work>
void untilInterrupted(Work work)
{
    try {
        work();
    } catch (const Interrupted&) {    // NOLINT(bugprone-empty-catch): the best so far stands.
    } catch (const std::bad_alloc&) { // NOLINT(bugprone-empty-catch): likewise.
    }
}

/// An iterated local search: it shortens a script until it sticks, shakes it, and shortens it again.
class Shortener {
public:
    /// `solution` solves the board, and is replaced by each that is shorter.
    Shortener(const Board& board, Moves& solution, Meter& meter)
        : m_board(board)
        , m_solution(solution)
        , m_layout(board, board.playArea())
        , m_goal(meter.budget().options().goal)
        , m_meter(meter)
        , m_floor(m_layout, meter)
        , m_walks(m_layout, meter)
        , m_best(Script::of(pushesOf(m_layout, solution), m_layout, m_walks).value())
        , m_current(m_best)
        , m_random(m_best.moveCount())
        , m_search(meter.budget())
    {
    }

    void cutLoops()
    {
        keepGains();
        m_current = m_best;
    }

    void exhaust(Effort effort)
    {
        descend(effort);
        for (int failures = 0; failures < effort.shakes;) {
            const int before = m_best.lengthBy(m_goal).first;
            search(shakingTaste(m_goal, effort, m_random));
            search(shakingTaste(m_goal, effort, m_random));
            descend(effort);
            failures = m_best.lengthBy(m_goal).first < before ? 0 : failures + 1;
        }
    }

    /// Keeps what an interrupted search had gained. That takes a little time beyond the limit, but not after a cancel.
    void salvage()
    {
        const Options& spent = m_meter.budget().options();
        Options extra{.stop = spent.stop};
        if (spent.timeLimit) {
            extra.timeLimit = *spent.timeLimit / 10;
        }
        Budget budget(extra);
        Meter meter(budget);
        offer(m_search ? m_search->bestPushes() : m_current.steps, meter);
    }

private:
    /// A search comes first, since reordering weaves needless pushes in among others, where they are harder to cut.
    void descend(Effort effort)
    {
        constexpr int patience = 3;
        for (int failures = 0; failures < patience;) {
            const std::pair before = m_current.lengthBy(m_goal);
            search(plainTaste(m_goal, effort, m_random));
            if (m_current.lengthBy(m_goal) < before) {
                reorderFully();
            }
            failures = m_current.lengthBy(m_goal).first < before.first ? 0 : failures + 1;
        }
        reorderFully();
        m_current = m_best;
    }

    /// Forward and backward by turns, since each sees the detours whose reward comes soon after their price.
    void search(const Taste& taste)
    {
        m_isBackward = !m_isBackward;
        m_search.emplace(m_isBackward ? m_current.backward() : m_current, taste, m_layout, m_floor, m_meter);
        m_search->run();
        m_current = Script::of(m_search->bestPushes(), m_layout, m_walks).value_or(m_current);
        m_search.reset();
    }

    void reorderFully()
    {
        while (reorder(m_current, m_layout, m_floor, m_meter)) {
        }
        keepGains();
    }

    /// A shaken script is mostly worse on the whole, and yet may be better in places.
    void keepGains()
    {
        m_best = Script::of(spliced(m_current, m_best, m_goal, m_meter), m_layout, m_walks).value_or(m_best);
        if (m_best.lengthBy(m_goal) < rankingLength(m_goal, m_solution)) {
            offer(m_best.steps, m_meter);
        }
    }

    void offer(const Steps& pushes, Meter& meter)
    {
        std::optional<Moves> moves = withWalking(m_layout, pushes, meter);
        if (moves && isShorter(*moves, m_solution, m_goal) && replay(m_board, lurdOf(*moves)).solves) {
            m_solution = std::move(*moves);
        }
    }

    const Board& m_board;
    Moves& m_solution;
    const Layout m_layout;
    Goal m_goal;
    Meter& m_meter;
    EmptyFloor m_floor;
    Walks m_walks;
    Script m_best;
    Script m_current;
    Random m_random;
    bool m_isBackward = true;
    Disposable<DetourSearch> m_search;
};

} // namespace

bool isShorter(const Moves& a, const Moves& b, Goal goal)
{
    return rankingLength(goal, a) < rankingLength(goal, b);
}

Improvement improveByDetours(const Board& board, const Moves& solution, std::span<const Effort> efforts,
                             const Options& options)
{
    Improvement best{solution};
    if (!replay(board, lurdOf(solution)).solves) {
        return best;
    }
    Budget budget(options);
    Meter meter(budget);
    std::optional<Shortener> shortener;
    untilInterrupted([&] {
        shortener.emplace(board, best.solution, meter);
        shortener->cutLoops();
        for (const Effort effort : efforts) {
            shortener->exhaust(effort);
            ++best.exhausted;
        }
    });
    if (shortener && best.exhausted < std::ssize(efforts)) {
        untilInterrupted([&] { shortener->salvage(); });
    }
    meter.reportNodes();
    best.nodes = budget.nodes();
    return best;
}

} // namespace puzzlewright::solver
