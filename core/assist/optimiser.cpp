#include "core/assist/optimiser.h"

#include "core/assist/neighbourhood.h"
#include "core/assist/solved_start.h"

#include <algorithm>
#include <array>
#include <new>

namespace puzzlewright::assist {
namespace {

using namespace solver;

/// Each costs a few times as much as the one before. The first `quickVicinities` are those of `polished`.
constexpr std::array<Vicinity, 7> vicinities{{{4, 0}, {24, 0}, {4, 4}, {200, 0}, {12, 6}, {30, 12}, {200, 30}}};
/// What stands in for them on a level with mechanics.
constexpr std::array<int, vicinities.size()> neighbourhoods{1'000, 3'000, 9'000, 27'000, 81'000, 243'000, 729'000};
constexpr int quickVicinities = 3;

/// Takes a solution through stages, each of which leaves a valid one and uses a share of what is left of the limits.
class Optimiser {
public:
    Optimiser(const Board& board, const Moves& solution, const Options& options)
        : m_board(board)
        , m_options(options)
        , m_goal(options.goal == Goal::FewestMoves ? Goal::FewestMoves : Goal::FewestPushes)
        , m_best{solution}
    {
    }

    void searchVicinities(int count, double share)
    {
        if (m_board.isSolved()) { // It is won by moving a box and bringing it back, which no vicinity would keep.
            return;
        }
        const auto unsearched = [&](const auto& all) {
            return std::span(all).first(count).subspan(std::min(m_vicinity, count));
        };
        Improvement improved =
            m_board.isClassic()
                ? improveNearby(m_board, m_best.moves, unsearched(vicinities), shareOfLimits(share))
                : improveByStepping(m_board, m_best.moves, unsearched(neighbourhoods), shareOfLimits(share));
        m_best.moves = std::move(improved.solution);
        m_vicinity += improved.exhausted;
        m_nodes += improved.nodes;
    }

    void searchEverywhere(double share)
    {
        if (m_best.isOptimal) {
            return;
        }
        Options options = shareOfLimits(share);
        options.previousSolution = m_best.moves;
        Result result = solveAsPlayed(m_board, options);
        m_nodes += result.nodes;
        if (result.verdict == Verdict::Solvable) {
            if (isShorter(result.solution, m_best.moves, m_goal)) {
                m_best.moves = std::move(result.solution);
            }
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

    const Board& m_board;
    const Options& m_options;
    Goal m_goal;

    Shortened m_best;
    int m_vicinity = 0; ///< The narrowest that may still hold something better.
    std::chrono::steady_clock::time_point m_start = std::chrono::steady_clock::now();
    std::uint64_t m_nodes = 0;
};

} // namespace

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
