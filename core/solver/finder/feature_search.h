#pragma once

#include "core/solver/finder/cells.h"
#include "core/solver/finder/choice_lister.h"

#include <memory>

namespace puzzlewright::solver {

/// Feature-space search (FESS, by Shoham and Schaeffer). Positions are filed in cells by their features, and the cells
/// take turns, so that progress of any kind is followed up. A cell plays the leap whose line has ignored advice least.
template <int Words>
class FeatureSearch {
public:
    using Set = Bits<Words>;

    struct Node {
        Position<Words> key;
        Index parent = noIndex;
        Leap leap;
        int weight = 0;    ///< How much its line has ignored advice.
        Rank bestRank = 0; ///< The best on its line. It decides the cell, so that a setback opens no new one.
        Rank cell = 0;
        int remaining = 0; ///< As its judge counts it.
        Index nextOption = 0;
        Index endOption = 0;
        Index optionsKept = 0;
        Index patternsSeen = 0;
        bool hasMoreOptions = false;
        bool isDead = false;
    };

    FeatureSearch(Deadlocks<Words>& deadlocks, std::unique_ptr<Judge<Words>> judge, const Set& origin,
                  std::uint64_t seed, Meter& meter)
        : m_deadlocks(deadlocks)
        , m_maze(deadlocks.maze)
        , m_judge(std::move(judge))
        , m_meter(meter)
        , m_allowance(meter, sizeof(FeatureSearch) + (1 << 16))
        , m_seed(seed)
        , m_lister(m_maze, meter)
        , m_choices(deadlocks, meter)
        , m_origin(origin)
        , m_nodes(meter)
        , m_options(meter)
        , m_cells(seed)
    {
        m_choices.isNew = [this](Leap leap) { return find(m_choices.positionAfter(leap)) == noIndex; };
        if (m_maze.sense == Sense::Push) {
            m_roots.push_back(m_maze.layout.player);
        } else {
            m_maze.forEachFinish(origin, meter, [&](const Set& region) { m_roots.push_back(region.first()); });
        }
    }

    [[nodiscard]] Sense sense() const { return m_maze.sense; }
    [[nodiscard]] bool isExhausted() const { return m_cells.isEmpty() && m_roots.empty(); }
    [[nodiscard]] const Node& node(Index index) const { return m_nodes[index]; }
    [[nodiscard]] Index find(const Position<Words>& position) const { return m_nodes.find(position); }
    /// The choices of the node that `step` has just given.
    [[nodiscard]] const Choices<Words>& choices() const { return m_choices; }

    /// Begins with the best line of an earlier search in the same sense, so that its work is not all lost.
    void inherit(FeatureSearch& earlier)
    {
        std::vector<const Node*> line;
        for (Index index = earlier.best(); index != noIndex; index = earlier.node(index).parent) {
            line.push_back(&earlier.node(index));
        }
        Index parent = noIndex;
        for (auto node = line.rbegin(); node != line.rend(); ++node) {
            parent = add({(*node)->key, parent, (*node)->leap});
            if (parent == noIndex) {
                return;
            }
        }
    }

    /// Tries one leap. Gives the new node, or `noIndex` if it led nowhere.
    Index step()
    {
        if (!m_roots.empty()) {
            const Square player = m_roots.back();
            m_roots.pop_back();
            return add({{m_origin, player}});
        }
        m_meter.spend(20);
        Cells::Ticket ticket = m_cells.take();
        Node& parent = m_nodes[ticket.node];
        if (!isStillAlive(parent)) {
            return noIndex;
        }
        if (ticket.option == parent.nextOption) {
            if (++parent.nextOption == parent.endOption && parent.hasMoreOptions) {
                listOptions(ticket.node, m_maze.reach(parent.key.boxes, parent.key.player));
            }
            enqueue(ticket.node);
        }
        // A leap that has often led nowhere in this cell weighs more, or idle boxes would be shuffled without end.
        const Option& option = m_options[ticket.option];
        std::uint8_t& tries = m_cells.triesOf(option.leap.from, option.leap.to);
        const auto wear = static_cast<int>(std::bit_width(tries));
        const int weight = parent.weight + (option.isUnadvised ? 1 + wear : std::max(0, wear - tuning::freeWear));
        if (weight > ticket.weight) {
            ticket.weight = weight;
            m_cells.defer(ticket);
            return noIndex;
        }
        tries = std::min(tries + 1, 255);
        return play(ticket, option.leap);
    }

    /// The best node that is not known to be dead, or `noIndex`.
    Index best()
    {
        while (!m_records.empty() && !isStillAlive(m_nodes[m_records.top().second])) {
            m_records.pop();
        }
        return m_records.empty() ? noIndex : m_records.top().second;
    }

    /// The best node, if it has changed since the last call; or `noIndex`.
    Index newBest()
    {
        const Index index = best();
        const bool isNew = index != m_lastBest;
        m_lastBest = index;
        return isNew ? index : noIndex;
    }

    /// The steps from a root to this node.
    Steps stepsTo(Index index) { return m_lister.stepsTo(m_nodes, index); }
    Steps stepsOf(Index index, Leap leap) { return m_lister.stepsOf(m_nodes[index].key, leap); }

private:
    struct Option {
        Leap leap;
        bool isUnadvised = false;
        Rank rank = 0;
    };

    using Record = std::pair<Rank, Index>;

    bool isStillAlive(Node& node)
    {
        node.isDead =
            node.isDead || m_deadlocks.patterns.matchSince(node.patternsSeen, node.key.boxes, node.key.player).any();
        node.patternsSeen = m_deadlocks.patterns.count();
        return !node.isDead;
    }

    Index play(const Cells::Ticket& ticket, Leap leap)
    {
        Set boxes = m_nodes[ticket.node].key.boxes.after({leap.from, leap.to});
        const Square player = m_choices.playerAfter(leap);
        if (leap.vanishes) {
            boxes.remove(leap.to);
            m_hasVanished = true;
        } else if (m_deadlocks.isKnownDead(boxes, leap.to, player)) {
            return noIndex;
        }
        return add({{boxes, player}, ticket.node, leap, ticket.weight});
    }

    Index add(Node fresh)
    {
        m_meter.spend(10 + 2 * m_maze.floodWork);
        const Set reach = m_maze.reach(fresh.key.boxes, fresh.key.player);
        fresh.key.player = reach.first();
        const auto [index, isNew] = m_nodes.insert(fresh);
        if (!isNew) {
            return noIndex;
        }
        m_meter.countNode();
        Node& node = m_nodes[index];
        node.isDead = m_deadlocks.isDead(node.key.boxes, reach, endsAt(index));
        node.patternsSeen = m_deadlocks.patterns.count();
        if (node.isDead) {
            return noIndex;
        }
        m_allowance.add(4 * sizeof(Cells::Ticket));
        if (node.key.boxes.any()) {
            listOptions(index, reach);
            node.bestRank = m_choices.present.rank;
            node.cell = m_judge->cellOf(m_choices.present);
            node.remaining = m_choices.present.remaining;
        }
        if (node.parent != noIndex && m_nodes[node.parent].bestRank <= node.bestRank) {
            node.bestRank = m_nodes[node.parent].bestRank;
            node.cell = m_nodes[node.parent].cell;
        } else {
            m_records.emplace(node.bestRank, index);
            if (node.parent != noIndex && node.cell != m_nodes[node.parent].cell) {
                node.weight /= 2; // The line has reached a better cell, so its ignored advice counts half.
            }
        }
        enqueue(index);
        return index;
    }

    [[nodiscard]] Set endsAt(Index index) const
    {
        Set ends = m_maze.ends;
        for (; m_hasVanished && index != noIndex; index = m_nodes[index].parent) {
            if (m_nodes[index].leap.vanishes) {
                ends.remove(m_nodes[index].leap.to);
            }
        }
        return ends;
    }

    /// Keeps only the next few options, since few nodes ever need more.
    void listOptions(Index index, const Set& reach)
    {
        Node& node = m_nodes[index];
        m_choices.boxes = node.key.boxes;
        m_choices.reach = reach;
        m_choices.ends = endsAt(index);
        m_lister.list(m_choices, node.parent == noIndex ? noSquare : node.leap.to);
        m_judge->judge(m_choices);
        m_sorted.clear();
        for (const Choice& choice : m_choices.all) {
            if (!choice.isDead) {
                m_sorted.push_back({choice.leap, !choice.isAdvised, choice.rank << 4 | noiseOf(choice.leap, m_seed)});
            }
        }
        m_meter.spend(std::ssize(m_sorted));
        const auto count = static_cast<Index>(m_sorted.size());
        const Index kept = std::min(count, 4 * node.optionsKept + 10);
        std::ranges::partial_sort(m_sorted, m_sorted.begin() + kept, {}, [](const Option& option) {
            return std::tie(option.isUnadvised, option.rank, option.leap.from, option.leap.to, option.leap.side);
        });
        node.nextOption = m_options.size();
        for (Index place = node.optionsKept; place < kept; ++place) {
            m_options.add(m_sorted[place]);
        }
        node.endOption = m_options.size();
        node.optionsKept = kept;
        node.hasMoreOptions = kept < count;
    }

    void enqueue(Index index)
    {
        const Node& node = m_nodes[index];
        if (node.nextOption < node.endOption) {
            const Option& option = m_options[node.nextOption];
            m_cells.add(node.cell, {node.weight + option.isUnadvised, index, node.nextOption, option.rank});
        }
    }

    Deadlocks<Words>& m_deadlocks;
    const Maze<Words>& m_maze;
    std::unique_ptr<Judge<Words>> m_judge;
    Meter& m_meter;
    Allowance m_allowance;
    std::uint64_t m_seed;
    ChoiceLister<Words> m_lister;
    Choices<Words> m_choices;
    Set m_origin;
    std::vector<Square> m_roots; ///< The player's squares in those not yet added.
    Table<Node> m_nodes;
    Pool<Option> m_options;
    std::vector<Option> m_sorted;
    Cells m_cells;
    std::priority_queue<Record, std::vector<Record>, std::greater<>> m_records; ///< Nodes that beat their line.
    Index m_lastBest = noIndex;
    bool m_hasVanished = false;
};

} // namespace puzzlewright::solver
