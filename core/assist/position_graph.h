#pragma once

#include "core/sokoban/moves.h"

#include <memory>

namespace puzzlewright::assist {

/// A level's positions between choices, as a person sees them: with none of the solver's cleverness. It grows on demand
/// from node 0, the start.
class PositionGraph {
public:
    /// Where a choice leads that loses for all to see.
    static constexpr int cornered = -1;
    static constexpr int stuck = -2; ///< Along a wall with no target, against other boxes, or with too few boxes left.

    /// A push or, with mechanics, any move out of the player's region.
    struct Choice {
        Point player;
        Move move;
        int to = 0;
        std::optional<Point> box; ///< Where the pushed box comes to rest, unless it fills a hole.
    };

    struct Node {
        int estimate = 0; ///< How far the boxes seem to be from targets, and the player from an exit.
        bool isExpanded = false;
        std::vector<Choice> choices;

        [[nodiscard]] bool isSolved() const { return estimate == 0; }
    };

    /// A classic board must have a target for each box in the player's part. Time and memory grow with its targets
    /// times its floor.
    [[nodiscard]] static std::unique_ptr<PositionGraph> of(const Board& board)
    {
        return board.isClassic() ? ofClassic(board) : withMechanics(board);
    }

    virtual ~PositionGraph() = default;

    [[nodiscard]] int size() const { return static_cast<int>(m_nodes.size()); }
    [[nodiscard]] const Node& operator[](int node) const { return m_nodes[node]; }
    /// Finds its choices. A solved position has none.
    void expand(int node)
    {
        if (!m_nodes[node].isExpanded && !m_nodes[node].isSolved()) {
            std::vector<Choice> choices = choicesFrom(node, std::nullopt);
            m_nodes[node].choices = std::move(choices);
        }
        m_nodes[node].isExpanded = true;
    }
    /// All of them, or only the pushes of the box in that cell. It adds the nodes that they lead to.
    [[nodiscard]] virtual std::vector<Choice> choicesFrom(int node, std::optional<Point> onlyBox) = 0;

protected:
    /// The distance to what cannot be reached.
    static constexpr int farOff = 50;

    void addNode(int estimate) { m_nodes.push_back({estimate}); }

private:
    static std::unique_ptr<PositionGraph> ofClassic(const Board& board);
    static std::unique_ptr<PositionGraph> withMechanics(const Board& board);

    std::vector<Node> m_nodes;
};

} // namespace puzzlewright::assist
