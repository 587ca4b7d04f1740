#pragma once

#include "core/assist/solved_start.h"

namespace puzzlewright::assist {

/// What the tools measure a level's solutions by. Without a box there are no pushes to count.
[[nodiscard]] inline solver::Goal measureOf(const Board& board)
{
    return board.boxCount() == 0 && !board.isClassic() ? solver::Goal::FewestMoves : solver::Goal::FewestPushes;
}

[[nodiscard]] inline int lengthBy(solver::Goal measure, const Moves& moves)
{
    return measure == solver::Goal::FewestMoves ? static_cast<int>(moves.size()) : pushCount(moves);
}

/// Shares the caller's time limit, memory budget and stop token among many searches.
class Limits {
public:
    explicit Limits(const solver::Options& options)
        : m_timeLimit(options.timeLimit)
        , m_stop(options.stop)
        , m_memoryBudget(options.memoryBudget)
    {
    }

    [[nodiscard]] bool areReached(double shareOfTime = 1) const
    {
        return m_stop.stop_requested() || (m_timeLimit && timeLeft() <= *m_timeLimit * (1 - shareOfTime));
    }

    [[nodiscard]] solver::Options with(std::optional<std::uint64_t> nodeLimit,
                                       solver::Goal goal = solver::Goal::AnySolution, double shareOfTime = 1) const
    {
        solver::Options options{.nodeLimit = nodeLimit, .memoryBudget = m_memoryBudget, .goal = goal, .stop = m_stop};
        if (m_timeLimit) {
            options.timeLimit = timeLeft() * shareOfTime;
        }
        return options;
    }

    /// Tries the pushes of `known` first.
    [[nodiscard]] solver::Result solve(const Board& board, std::uint64_t nodeLimit, solver::Goal goal,
                                       const Moves& known = {}) const
    {
        solver::Options options = with(nodeLimit, goal);
        options.previousSolution = known;
        return solveAsPlayed(board, options);
    }

private:
    [[nodiscard]] std::chrono::duration<double> timeLeft() const
    {
        return *m_timeLimit - (std::chrono::steady_clock::now() - m_start);
    }

    std::optional<std::chrono::duration<double>> m_timeLimit;
    std::stop_token m_stop;
    std::size_t m_memoryBudget;
    std::chrono::steady_clock::time_point m_start = std::chrono::steady_clock::now();
};

} // namespace puzzlewright::assist
