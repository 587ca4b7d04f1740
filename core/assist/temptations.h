#pragma once

#include "core/assist/limits.h"
#include "core/assist/position_graph.h"

namespace puzzlewright::assist {

/// Which pushes tempt a person who is drawn to those that bring a box nearer to a target, has some sense of the right
/// way, and seldom makes one that plainly loses. The work is limited by counted positions.
/// With mechanics, a slide or a step without return is a choice as a push is.
class Temptations {
public:
    /// A push from a position that can still be won, with how likely the player is to meet and try it.
    struct Temptation {
        int from = 0;
        PositionGraph::Choice choice;
        double weight = 0;
    };

    [[nodiscard]] static bool canJudge(const Board& board, const Moves& solution);

    /// The board must not start solved.
    Temptations(const Board& board, const Moves& solution, const Limits& limits);

    /// Pushes that are not known to keep the level solvable, and do not plainly lose.
    [[nodiscard]] std::vector<Temptation> all() const;
    [[nodiscard]] bool isLost(int position) const { return m_distances[position] == lost; }
    /// The fewest that lead there, from the start.
    [[nodiscard]] std::vector<PositionGraph::Choice> choicesTo(int position) const;

private:
    static constexpr int lost = -1;
    static constexpr int unexplored = -2;

    void exploreAround(const Board& board, const Moves& solution, const Limits& limits);
    void judgePositions();
    [[nodiscard]] double appealOf(int from, const PositionGraph::Choice& choice) const;
    [[nodiscard]] bool keepsWin(const PositionGraph::Choice& choice) const
    {
        return choice.to >= 0 && m_distances[choice.to] >= 0;
    }

    std::unique_ptr<PositionGraph> m_owned;
    PositionGraph& m_graph;
    std::vector<int> m_distances; ///< By position: the pushes to a win, or else `lost` or `unexplored`.
    std::vector<int> m_winnable;  ///< The nearest to a win first.
};

} // namespace puzzlewright::assist
