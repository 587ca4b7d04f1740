#include "core/assist/optimiser.h"

#include "core/assist/vicinity.h"
#include "core/solver/walking.h"

#include <new>

namespace puzzlewright::assist {
namespace {

using namespace solver;

/// Each costs a few times as much as the one before. The first `quickVicinities` are those of `polished`.
constexpr std::array<Vicinity, 7> vicinities{{{4, 0}, {24, 0}, {4, 4}, {200, 0}, {12, 6}, {30, 12}, {200, 30}}};
constexpr int quickVicinities = 3;

Steps pushesOf(const Layout& layout, const Moves& moves)
{
    Steps pushes;
    Square player = layout.player;
    for (const Move move : moves) {
        const int offset = layout.offsets[static_cast<int>(move.direction)];
        player += offset;
        if (move.movesBox) {
            pushes.push_back({player, player + offset});
        }
    }
    return pushes;
}

/// Takes a solution through stages, each of which leaves a valid one and uses a share of what is left of the limits.
class Optimiser {
public:
    Optimiser(const Board& board, const Moves& solution, const Options& options)
        : m_board(board)
        , m_options(options)
        , m_goal(options.goal == Goal::FewestMoves ? Goal::FewestMoves : Goal::FewestPushes)
        // A level that starts solved is won by moving a box and bringing it back, which no search here would keep.
        , m_canSearch(!board.isSolved())
        , m_best{solution}
    {
    }

    void searchVicinities(int count, double share)
    {
        if (!m_canSearch) {
            return;
        }
        const Options options = shareOfLimits(share);
        Budget budget(options);
        Meter meter(budget);
        try {
            const Layout layout(m_board, m_board.playArea());
            offer(withWalking(layout, pushesOf(layout, m_best.moves), meter));
            const Puzzle puzzle(layout, meter);
            while (m_vicinity < count) {
                const Steps pushes =
                    bestWithin(vicinities[m_vicinity], puzzle, pushesOf(layout, m_best.moves), m_goal, meter);
                if (!offer(withWalking(layout, pushes, meter))) {
                    ++m_vicinity;
                }
            }
        } catch (const Interrupted&) { // NOLINT(bugprone-empty-catch): the best so far stands.
        } catch (const std::bad_alloc&) {
            m_canSearch = false;
        }
        meter.reportNodes();
        m_nodes += budget.nodes();
    }

    void searchEverywhere(double share)
    {
        if (!m_canSearch || m_best.isOptimal) {
            return;
        }
        Options options = shareOfLimits(share);
        options.previousSolution = m_best.moves;
        Result result = solve(m_board, options);
        m_nodes += result.nodes;
        if (result.verdict == Verdict::Solvable) {
            offer(std::move(result.solution));
            m_best.isOptimal = result.isOptimal;
            m_vicinity = result.isOptimal ? 0 : m_vicinity;
        }
    }

    [[nodiscard]] const Shortened& best() const { return m_best; }

private:
    [[nodiscard]] Options shareOfLimits(double share) const
    {
        Options options{.memoryBudget = m_options.memoryBudget, .goal = m_goal, .stop = m_options.stop};
        if (m_options.timeLimit) {
            options.timeLimit = (*m_options.timeLimit - (std::chrono::steady_clock::now() - m_start)) * share;
        }
        if (m_options.nodeLimit) {
            const auto left = static_cast<double>(*m_options.nodeLimit - std::min(m_nodes, *m_options.nodeLimit));
            options.nodeLimit = static_cast<std::uint64_t>(left * share);
        }
        return options;
    }

    bool offer(std::optional<Moves> moves)
    {
        if (!moves || !isShorter(*moves, m_best.moves, m_goal) || !replay(m_board, lurdOf(*moves)).solves) {
            return false;
        }
        m_best.moves = std::move(*moves);
        return true;
    }

    const Board& m_board;
    const Options& m_options;
    Goal m_goal;
    bool m_canSearch;
    Shortened m_best;
    int m_vicinity = 0; ///< The narrowest that may still hold something better.
    std::chrono::steady_clock::time_point m_start = std::chrono::steady_clock::now();
    std::uint64_t m_nodes = 0;
};

} // namespace

bool isShorter(const Moves& a, const Moves& b, Goal goal)
{
    const auto length = [goal](const Moves& moves) {
        const auto count = static_cast<int>(moves.size());
        return goal == Goal::FewestMoves ? std::pair(count, pushCount(moves)) : std::pair(pushCount(moves), count);
    };
    return length(a) < length(b);
}

Shortened optimised(const Board& board, const Moves& solution, const Options& options)
{
    Optimiser optimiser(board, solution, options);
    optimiser.searchVicinities(quickVicinities, 0.8);
    optimiser.searchEverywhere(0.25);
    if (!optimiser.best().isOptimal) {
        optimiser.searchVicinities(vicinities.size(), 0.9);
        optimiser.searchEverywhere(0.9);
    }
    if (optimiser.best().isOptimal) {
        optimiser.searchVicinities(quickVicinities + 2, 1); // The proof took no care of the other measure.
    }
    return optimiser.best();
}

Moves polished(const Board& board, const Moves& solution, const Options& options)
{
    Optimiser optimiser(board, solution, options);
    optimiser.searchVicinities(quickVicinities, 1);
    return optimiser.best().moves;
}

} // namespace puzzlewright::assist
