#pragma once

#include "core/solver/board/puzzle.h"
#include "core/solver/prover/meeting.h"
#include "core/solver/pruning/corral.h"

#include <algorithm>

namespace puzzlewright::solver {

/// What a solution may not do. At most one is set.
struct Ban {
    Square landing = noSquare;     ///< Push a box onto this square.
    Square stepping = noSquare;    ///< Step onto it.
    Square lastLanding = noSquare; ///< End with a push onto it.
};

/// The prover's search from both ends, in a game with a ban. A position that is dead without the ban is dead with it,
/// so those tests stay. Corrals are another matter, since they change the order of the pushes.
///
/// A game ends as soon as it is solved, so neither search passes through the solved position.
template <int Words>
class BypassSearch {
public:
    /// The puzzle's distances must be those of `ban.landing`.
    BypassSearch(const Puzzle& puzzle, Ban ban, Meter& meter)
        : m_ban(ban)
        , m_meter(meter)
        , m_nodes(meter)
        , m_forward(puzzle.layout, puzzle.forward, meter)
        , m_backward(puzzle.layout, puzzle.backward, meter)
        , m_walkable(m_forward.maze.floor)
    {
        if (ban.stepping != noSquare) {
            m_walkable.remove(ban.stepping);
        }
        if (ban.landing != noSquare) {
            m_forward.maze.live.remove(ban.landing); // A box may still start there, and leave.
        }
    }

    /// Nothing if there is provably no way. `known` are the pushes of some solution, or none: the searches begin with
    /// as much of it as is allowed, from both ends, so that a small detour is found on a board of any size.
    std::optional<Steps> run(const Steps& known)
    {
        const Maze<Words>& maze = m_forward.maze;
        const Index start = m_nodes.insert({{m_backward.maze.ends, atStart}}).first;
        expand(m_forward, start);
        follow(m_forward, start, known);
        Steps pulls;
        std::ranges::transform(known.rbegin(), known.rend(), std::back_inserter(pulls),
                               [](Step push) { return Step{push.to, push.from}; });
        maze.forEachRegion(m_walkable - maze.ends, m_meter, [&](const Set& region) {
            const Index end = m_nodes.insert({.key = {maze.ends, region.first()}, .isBackward = 1}).first;
            expand(m_backward, end);
            follow(m_backward, end, pulls);
        });
        while (!m_solution && !m_forward.open.isEmpty() && !m_backward.open.isEmpty()) {
            Side& side = m_forward.open.size() <= m_backward.open.size() ? m_forward : m_backward;
            expand(side, side.open.pop());
        }
        return m_solution;
    }

private:
    using Set = Bits<Words>;
    using Side = Front<Words>;

    /// The start has a key of its own: the player may stand on the banned square there, and the boxes on the targets.
    static constexpr Square atStart = noSquare;

    struct Node {
        Position<Words> key;
        Index parent = noIndex;
        Index depth : 30 = 0;
        Index isBackward : 1 = 0;
        Index isExpanded : 1 = 0;
    };

    [[nodiscard]] Set reachOf(const Set& boxes, Square player) const
    {
        const Maze<Words>& maze = m_forward.maze;
        const Set from = Set::of(player == atStart ? maze.layout.player : player);
        return maze.flood(from, (m_walkable - boxes) | from);
    }

    [[nodiscard]] Position<Words> positionAfter(const Side& side, const Set& boxes, Step step) const
    {
        const Set moved = boxes.after(step);
        return {moved, reachOf(moved, side.maze.playerAfter(step)).first()};
    }

    /// A push from a square takes the player onto it, and a pull from a square undoes a push onto it.
    [[nodiscard]] bool isBanned(const Node& node, Step step) const
    {
        if (!node.isBackward) {
            return step.from == m_ban.stepping;
        }
        return step.from == m_ban.landing || (node.depth == 0 && step.from == m_ban.lastLanding);
    }

    void follow(Side& side, Index index, const Steps& steps)
    {
        for (const Step step : steps) {
            const Node& node = m_nodes[index];
            if (m_solution || isBanned(node, step)) {
                return;
            }
            index = m_nodes.find(positionAfter(side, node.key.boxes, step));
            if (index == noIndex || m_nodes[index].isBackward != node.isBackward) {
                return;
            }
            expand(side, index);
        }
    }

    void expand(Side& side, Index index)
    {
        Node& node = m_nodes[index];
        if (node.isExpanded) {
            return;
        }
        node.isExpanded = 1;
        const Maze<Words>& maze = side.maze;
        const Set& boxes = node.key.boxes;
        m_meter.countNode();
        m_meter.spend(4 * maze.floodWork);
        const Set reach = reachOf(boxes, node.key.player);
        // The same pushes in another order land on the same squares, but take other walks and end otherwise.
        const Set chosen = m_ban.landing == noSquare ? boxes : urgentBoxes(maze, boxes, reach, true, m_meter);
        maze.listSteps(boxes, reach, chosen, m_steps);
        boxes.listInto(m_squares);
        const std::optional<int> cost = m_steps.empty() ? std::nullopt : side.assignment.costOf(m_squares);
        if (!cost) {
            return;
        }
        for (const Step step : m_steps) {
            m_meter.spend(2 * maze.floodWork);
            const Set moved = boxes.after(step);
            if (isBanned(node, step) || maze.freezes(moved, step.to)) {
                continue;
            }
            if (moved != m_forward.maze.ends) {
                const Index depth = node.depth + 1;
                const int ahead = std::max(0, *cost + side.assignment.guessChange(step));
                add(side, {positionAfter(side, boxes, step), index, depth, node.isBackward},
                    depth + tuning::greed * ahead);
            } else if (!node.isBackward && step.to != m_ban.lastLanding) {
                joinInto(m_solution, m_nodes, Node{{moved}, index}, Node{});
            }
        }
    }

    void add(Side& side, const Node& node, Index priority)
    {
        const auto [index, isNew] = m_nodes.insert(node);
        const Node& known = m_nodes[index];
        if (isNew) {
            side.open.push(priority, index);
        } else if (known.isBackward != node.isBackward) {
            joinInto(m_solution, m_nodes, node.isBackward ? known : node, node.isBackward ? node : known);
        }
    }

    Ban m_ban;
    Meter& m_meter;
    Table<Node> m_nodes;
    Side m_forward;
    Side m_backward;
    Set m_walkable;
    std::optional<Steps> m_solution;
    Steps m_steps;
    std::vector<Square> m_squares;
};

} // namespace puzzlewright::solver
