#pragma once

#include "core/solver/mechanics/rows.h"
#include "core/solver/mechanics/scene.h"
#include "core/solver/support/bucket_queue.h"

namespace puzzlewright::solver::mechanics {

/// The positions that a search in either sense has come to, and the order in which it takes them.
class Tree {
public:
    struct Node {
        Index arrangement = noIndex;
        Index parent = noIndex;
        Index sibling = noIndex; ///< The one before it with the same arrangement.
        Index reach = noIndex;   ///< Once it is expanded: where the player can walk to, or backward, from.
        int cost = 0;
        Spot player = nowhere;
        Push push; ///< Between it and its parent.
    };

    /// What a node is ranked by.
    struct Promise {
        int ahead = 0;  ///< Pushes left, at least.
        int astray = 0; ///< Ends that have no box.
        int shut = 0;   ///< Spots out of the player's reach.
        Spot moved = nowhere;
    };

    Tree(const Course& course, Goal goal, Meter& meter);

    [[nodiscard]] Index find(std::span<const Spot> arrangement) const { return m_arrangements.find(arrangement); }
    /// Whether another node makes this one needless. `self` is its index, if it has one.
    [[nodiscard]] bool isOutdone(const Node& node, Index self = noIndex) const;
    /// The node has `find`'s answer for the arrangement.
    void add(Node node, const Arrangement& arrangement, const Promise& promise);
    /// The next to expand, or `noIndex` if none is left. For a best solution, none that cannot be shorter than `bound`.
    Index takeNext(int bound);
    void noteReach(Index index, std::span<const std::uint64_t> reach) { m_nodes[index].reach = m_reaches.add(reach); }
    /// A node with that arrangement and the player on one of those spots, or `noIndex`.
    [[nodiscard]] Index findWithin(std::span<const Spot> arrangement, const std::uint64_t* spots) const;

    const Node& operator[](Index index) const { return m_nodes[index]; }
    [[nodiscard]] std::span<const Spot> arrangementOf(Index index) const
    {
        return m_arrangements[m_nodes[index].arrangement];
    }
    /// From the node up to its root.
    [[nodiscard]] std::vector<Push> pushesFrom(Index index) const;

private:
    enum Order { Short, Greedy, Novel, OrderCount };

    Index pop(int bound);
    bool isNovel(const Arrangement& arrangement, const Promise& promise);

    const Course& m_course;
    Goal m_goal;
    Meter& m_meter;
    RowSet<Spot> m_arrangements;
    Pool<Index> m_newestNode; ///< By arrangement.
    Pool<Node> m_nodes;
    Rows<std::uint64_t> m_reaches;
    std::array<BucketQueue, OrderCount> m_queues;
    Pool<std::uint64_t> m_seenPairs;
    std::uint64_t m_turn = 0;
};

} // namespace puzzlewright::solver::mechanics
