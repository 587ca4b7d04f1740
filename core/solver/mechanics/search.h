#pragma once

#include "core/solver/mechanics/outlook.h"
#include "core/solver/support/bucket_queue.h"

namespace puzzlewright::solver::mechanics {

/// Searches forward, a push at a time, and drops only what is proved lost or no better than what it has.
class Search {
public:
    /// Unless the goal is any solution, it looks for the best of those that are shorter than `bound`.
    Search(const Course& course, LooseRules& rules, Meter& meter, Goal goal, int bound);

    /// Goes on until the meter shows so much work. True once it has the answer.
    bool advanceTo(std::int64_t work);
    /// Nothing if there is none.
    [[nodiscard]] std::optional<Moves> solution();

private:
    struct Node {
        Index arrangement = noIndex;
        Index parent = noIndex;
        Index sibling = noIndex; ///< The one before it with the same arrangement.
        Index reach = noIndex;   ///< Once it is expanded.
        int cost = 0;
        Spot player = nowhere;
        Push push;
    };

    enum Order { Short, Greedy, Novel, OrderCount };

    Index takeNext();
    void expand(Index index);
    void tryPush(Index parent, Push push);
    [[nodiscard]] bool isOutdone(const Node& node, Index self) const;
    Index add(Node node);
    void enqueue(Index index, int ahead, int uncovered, Spot landing);
    bool isNovel(Spot landing, int uncovered);

    const Course& m_course;
    LooseRules& m_rules;
    Meter& m_meter;
    Goal m_goal;
    int m_bound;
    Scene m_scene;
    Outlook m_outlook;
    RowSet<Spot> m_arrangements;
    Pool<Index> m_newestNode; ///< By arrangement.
    Pool<Node> m_nodes;
    Rows<std::uint64_t> m_reaches;
    std::array<BucketQueue, OrderCount> m_queues;
    Pool<std::uint64_t> m_seenPairs;
    Arrangement m_after;
    std::uint64_t m_turn = 0;
    Index m_winner = noIndex;
};

} // namespace puzzlewright::solver::mechanics
