#include "core/assist/optimiser.h"

#include "core/assist/neighbourhood.h"
#include "core/assist/solved_start.h"
#include "core/solver/shorten.h"

#include <algorithm>
#include <array>

namespace puzzlewright::assist {
namespace {

using namespace solver;

/// Each costs a few times as much as the one before.
constexpr std::array<Effort, 8> efforts{
    {{12, 2, 0}, {64, 1, 0}, {32, 4, 0}, {48, 4, 3}, {96, 4, 4}, {192, 4, 6}, {512, 4, 4}, {1'536, 4, 2}}};
/// What stands in for them on a level with mechanics.
constexpr std::array neighbourhoods{1'000, 3'000, 9'000, 27'000, 81'000, 243'000, 729'000};

/// How many of each to use.
struct Thoroughness {
    std::size_t efforts = 0;
    std::size_t neighbourhoods = 0;
};
constexpr Thoroughness quickly{1, 3};
constexpr Thoroughness fairly{3, 5};
constexpr Thoroughness fully{efforts.size(), neighbourhoods.size()};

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

    void searchNearby(Thoroughness thoroughness, double share)
    {
        if (m_board.isSolved()) { // It is won by moving a box and bringing it back, which would be cut as a loop.
            return;
        }
        const auto unused = [&](const auto& all, std::size_t count) {
            return std::span(all).first(count).subspan(std::min(m_exhausted, count));
        };
        const Options options = shareOfLimits(share);
        Improvement improved =
            m_board.isClassic()
                ? improveByDetours(m_board, m_best.moves, unused(efforts, thoroughness.efforts), options)
                : improveByStepping(m_board, m_best.moves, unused(neighbourhoods, thoroughness.neighbourhoods),
                                    options);
        m_best.moves = std::move(improved.solution);
        m_exhausted += improved.exhausted;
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
            m_exhausted = result.isOptimal ? 0 : m_exhausted;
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
    std::size_t m_exhausted = 0; ///< So many efforts or neighbourhoods have nothing better to give.
    std::chrono::steady_clock::time_point m_start = std::chrono::steady_clock::now();
    std::uint64_t m_nodes = 0;
};

} // namespace

Shortened optimised(const Board& board, const Moves& solution, const Options& options)
{
    Optimiser optimiser(board, solution, options);
    constexpr int fewBoxes = 12; // With more, a proof is quick or else far out of reach.
    const bool isLarge = board.isClassic() && board.boxCount() > fewBoxes;
    optimiser.searchNearby(isLarge ? fairly : quickly, isLarge ? 1 : 0.8);
    optimiser.searchEverywhere(isLarge ? 0.04 : 0.25);
    if (!optimiser.best().isOptimal) {
        optimiser.searchNearby(fully, isLarge ? 1 : 0.9);
        optimiser.searchEverywhere(0.9);
    }
    if (optimiser.best().isOptimal) {
        optimiser.searchNearby(fairly, 1); // The proof took no care of the other measure.
    }
    return optimiser.best();
}

Moves polished(const Board& board, const Moves& solution, const Options& options)
{
    Optimiser optimiser(board, solution, options);
    optimiser.searchNearby(quickly, 1);
    return optimiser.best().moves;
}

} // namespace puzzlewright::assist
