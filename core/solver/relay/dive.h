#pragma once

#include "core/solver/finder/cells.h"
#include "core/solver/finder/choice_lister.h"
#include "core/solver/pruning/assignment.h"

#include <ranges>

namespace puzzlewright::solver {

/// In how many layers the boxes come off, each as soon as it has room, until none is left on the `marked` squares.
template <int Words>
[[nodiscard]] int depthOf(const Bits<Words>& marked, Bits<Words> boxes, const Maze<Words>& maze, Meter& meter)
{
    int depth = 0;
    for (; boxes.meets(marked); ++depth) {
        meter.spend(maze.floodWork / 2);
        const Bits<Words> released = boxes & maze.withRoom(maze.floor - boxes);
        if (!released.any()) {
            return depth + tuning::deepestBurial;
        }
        boxes -= released;
    }
    return depth;
}

/// Pulls until no box is left on a target that starts empty. Where that target lies deep in a chain of boxes, the
/// whole chain has to make way, which every other search takes for a setback. So this one seeks distance from the
/// targets, with every box kept within the player's touch.
template <int Words>
class Dive {
public:
    /// Which features lead there differs from board to board, so each seed weighs them differently.
    Dive(const Puzzle& puzzle, std::uint64_t seed, Meter& meter)
        : m_deadlocks(puzzle, Sense::Pull, meter)
        , m_maze(m_deadlocks.maze)
        , m_meter(meter)
        , m_allowance(meter, sizeof(Dive) + (1 << 16))
        , m_marked(Set::of(puzzle.layout.targets) - m_maze.ends)
        , m_weights(tuning::diveWeights[seed % tuning::diveWeights.size()])
        , m_seed(seed)
        , m_lister(m_maze, meter)
        , m_choices(m_deadlocks, meter)
        , m_assignment(puzzle.layout, puzzle.forward, meter)
        , m_nodes(meter)
        , m_leaps(meter)
        , m_cells(seed)
    {
        const Set solved = Set::of(puzzle.layout.targets);
        m_maze.forEachFinish(solved, meter, [&](const Set& region) { add({{solved, region.first()}}); });
    }

    /// Searches until the meter reads `work`, or it has nothing left to try. Gives the pulls once it is through.
    std::optional<Steps> advanceTo(std::int64_t work)
    {
        while (!isExhausted() && m_meter.work() < work) {
            const Cells::Ticket ticket = m_cells.take();
            const Index parent = ~ticket.node;
            const Leap leap = m_leaps[ticket.option];
            const Position<Words> next{m_nodes[parent].key.boxes.after({leap.from, leap.to}),
                                       m_choices.playerAfter(leap)};
            if (m_deadlocks.isKnownDead(next.boxes, leap.to, next.player)) {
                continue;
            }
            const Index index = add({next, parent, leap});
            if (index != noIndex && !next.boxes.meets(m_marked)) {
                return m_lister.stepsTo(m_nodes, index);
            }
        }
        return std::nullopt;
    }

    [[nodiscard]] bool isExhausted() const { return m_cells.isEmpty(); }

private:
    using Set = Bits<Words>;

    struct Node {
        Position<Words> key;
        Index parent = noIndex;
        Leap leap;
    };

    Index add(Node node)
    {
        m_meter.spend(30 + 2 * m_maze.floodWork);
        m_choices.reach = m_maze.reach(node.key.boxes, node.key.player);
        node.key.player = m_choices.reach.first();
        const auto [index, isNew] = m_nodes.insert(node);
        if (!isNew) {
            return noIndex;
        }
        m_meter.countNode();
        m_choices.boxes = node.key.boxes;
        m_lister.list(m_choices, node.parent == noIndex ? noSquare : node.leap.to);
        if (m_assignment.costOf(m_choices.boxList)) {
            Square lifted = noSquare;
            for (Choice& choice : m_choices.all) {
                if (std::exchange(lifted, choice.leap.from) != choice.leap.from) {
                    m_assignment.lift(lifted);
                }
                rate(choice);
            }
            enqueueBest(index);
        }
        return index;
    }

    void rate(Choice& choice)
    {
        m_meter.spend(2 * m_maze.floodWork);
        const Set boxes = m_choices.boxesAfter(choice.leap);
        const Set open = m_maze.floor - boxes;
        const Set reach = choice.regions == 1 ? open : m_maze.reach(boxes, m_choices.playerAfter(choice.leap));
        choice.hindrances = (boxes - m_maze.around(reach)).count();
        choice.remaining = (boxes & m_marked).count();
        int cost = m_weights.untouched * choice.hindrances - m_assignment.costWith(choice.leap.to).value_or(0);
        if (m_weights.depth != 0) {
            cost += m_weights.depth * depthOf(m_marked, boxes, m_maze, m_meter);
        }
        if (m_weights.gaps != 0) {
            const int stride = m_maze.stride;
            cost -= m_weights.gaps * (open & ((boxes << 1 & boxes >> 1) | (boxes << stride & boxes >> stride))).count();
        }
        choice.rank = rankOf(Field<12>{choice.remaining}, Field<24>{(1 << 20) + cost});
    }

    void enqueueBest(Index index)
    {
        std::vector<Choice>& choices = m_choices.all;
        const auto kept = std::min<std::ptrdiff_t>(std::ssize(choices), tuning::leapsKeptInDive);
        std::ranges::partial_sort(choices, choices.begin() + kept, {}, [this](const Choice& choice) {
            return choice.rank << 4 | noiseOf(choice.leap, m_seed);
        });
        m_allowance.add(2 * kept * sizeof(Cells::Ticket));
        for (const Choice& choice : choices | std::views::take(kept)) {
            const Rank cell = m_weights.hasCells ? rankOf(Field<12>{choice.remaining}, Field<8>{choice.hindrances}) : 0;
            // Among equals the newest goes first.
            m_cells.add(cell, {.node = ~index, .option = m_leaps.add(choice.leap), .rank = choice.rank});
        }
    }

    Deadlocks<Words> m_deadlocks;
    const Maze<Words>& m_maze;
    Meter& m_meter;
    Allowance m_allowance;
    Set m_marked;
    tuning::DiveWeights m_weights;
    std::uint64_t m_seed;
    ChoiceLister<Words> m_lister;
    Choices<Words> m_choices;
    Assignment m_assignment;
    Table<Node> m_nodes;
    Pool<Leap> m_leaps;
    Cells m_cells;
};

} // namespace puzzlewright::solver
