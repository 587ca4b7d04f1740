#pragma once

#include "core/assist/limits.h"
#include "core/assist/position_graph.h"
#include "core/base/random.h"

namespace puzzlewright::assist {

/// A model of how a person goes at a level: drawn to pushes that bring a box nearer to a target, with some sense of the
/// right way, and seldom making a push that plainly loses. Its work is limited by counted positions.
/// With mechanics, a slide or a step without return is a choice as a push is.
class SimulatedPlayer {
public:
    /// As good as endless.
    static constexpr double mostFalseLeads = 200;

    /// A push from a position that can still be won, with how likely the player is to meet and try it.
    struct Temptation {
        int from = 0;
        PositionGraph::Choice choice;
        double weight = 0;
    };

    [[nodiscard]] static bool canPlay(const Board& board, const Moves& solution);

    /// The board must not start solved.
    SimulatedPlayer(const Board& board, const Moves& solution, const Limits& limits);

    /// The positions that a search by nearness alone looks at in vain, for each push of the solution.
    [[nodiscard]] double falseLeads() const { return m_falseLeads; }
    /// Of winning without ever making a push that loses.
    [[nodiscard]] double chanceOfWinning() const;

    /// Pushes that are not known to keep the level solvable, and do not plainly lose.
    [[nodiscard]] std::vector<Temptation> temptations() const;
    [[nodiscard]] bool isLost(int position) const { return m_distances[position] == lost; }
    /// The fewest that lead there, from the start.
    [[nodiscard]] std::vector<PositionGraph::Choice> choicesTo(int position) const;

private:
    static constexpr int lost = -1;
    static constexpr int unexplored = -2;

    [[nodiscard]] bool tryToExpand(int position, const Limits& limits);
    void exploreAround(const Board& board, const Moves& solution, const Limits& limits);
    /// Nothing if it is cut short, unless it is the first.
    [[nodiscard]] std::optional<double> searchByNearness(Random& random, bool isFirst, const Limits& limits);
    void judgePositions();
    [[nodiscard]] double appealOf(int from, const PositionGraph::Choice& choice) const;
    [[nodiscard]] bool keepsWin(const PositionGraph::Choice& choice) const
    {
        return choice.to >= 0 && m_distances[choice.to] >= 0;
    }

    std::unique_ptr<PositionGraph> m_owned;
    PositionGraph& m_graph;
    int m_choices;    ///< Along the solution.
    int m_budget = 0; ///< For the graph's size.
    double m_falseLeads = 0;
    std::vector<int> m_distances; ///< By position: the pushes to a win, or else `lost` or `unexplored`.
    std::vector<int> m_winnable;  ///< The nearest to a win first.
};

} // namespace puzzlewright::assist
