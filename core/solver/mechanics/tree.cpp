#include "core/solver/mechanics/tree.h"

#include "core/solver/tuning.h"

namespace puzzlewright::solver::mechanics {
namespace {

/// The positions that are taken in the order that gives short solutions, before the other orders get their turns.
constexpr std::uint64_t shortTurns = 1000;

} // namespace

Tree::Tree(const Course& course, Goal goal, Meter& meter)
    : m_course(course)
    , m_goal(goal)
    , m_meter(meter)
    , m_arrangements(course.start.size(), meter)
    , m_newestNode(meter)
    , m_nodes(meter)
    , m_reaches(wordsFor(course), meter)
    , m_queues{BucketQueue(meter), BucketQueue(meter), BucketQueue(meter)}
    , m_seenPairs(meter)
{
}

/// Walks cannot always be walked back, so there is no one region that stands for the player. But whoever can walk to
/// this node's spot, among the same boxes and at no more cost, can do all that it can. Backward
/// it is the same: whoever can walk to this spot can walk on to the other node's.
bool Tree::isOutdone(const Node& node, Index self) const
{
    for (Index index = m_newestNode[node.arrangement]; index != noIndex; index = m_nodes[index].sibling) {
        const Node& other = m_nodes[index];
        if (index == self || (m_goal != Goal::AnySolution && other.cost > node.cost)) {
            continue;
        }
        const bool walksFree = m_goal != Goal::FewestMoves && other.reach != noIndex;
        if (other.player == node.player || (walksFree && hasSpot(m_reaches[other.reach].data(), node.player))) {
            return true;
        }
    }
    return false;
}

Index Tree::findWithin(std::span<const Spot> arrangement, const std::uint64_t* spots) const
{
    const Index known = find(arrangement);
    Index index = known == noIndex ? noIndex : m_newestNode[known];
    while (index != noIndex && (m_nodes[index].player == nowhere || !hasSpot(spots, m_nodes[index].player))) {
        index = m_nodes[index].sibling;
    }
    return index;
}

void Tree::add(Node node, const Arrangement& arrangement, const Promise& promise)
{
    if (node.arrangement == noIndex) {
        node.arrangement = m_arrangements.add(arrangement);
        m_newestNode.add(noIndex);
    }
    node.sibling = m_newestNode[node.arrangement];
    const Index index = m_nodes.add(node);
    m_newestNode[node.arrangement] = index;
    if (m_goal != Goal::AnySolution) {
        m_queues[Short].push(node.cost + promise.ahead, index);
        return;
    }
    m_queues[Short].push(node.cost + tuning::greed * promise.ahead, index);
    const int rank =
        tuning::aheadWeight * promise.ahead + tuning::astrayWeight * promise.astray + tuning::shutWeight * promise.shut;
    m_queues[Greedy].push(rank, index);
    if (m_turn >= shortTurns && isNovel(arrangement, promise)) {
        m_queues[Novel].push(rank, index);
    }
}

/// Whether the box that has moved is new beside some other, with so many astray and about so much floor shut. It only
/// orders the search, so pairs may share a bit.
bool Tree::isNovel(const Arrangement& arrangement, const Promise& promise)
{
    constexpr int bitsOfHash = 21;
    m_seenPairs.fillTo((1 << bitsOfHash) / 64, 0);
    const std::uint64_t stage = promise.astray * 64 + std::bit_width(static_cast<unsigned>(promise.shut));
    bool isNew = false;
    for (const Spot box : m_course.boxesOf(arrangement)) {
        const std::uint64_t pair =
            stage << 32 | std::uint64_t{std::min(box, promise.moved)} << 16 | std::max(box, promise.moved);
        const auto bit = static_cast<Index>((pair * 0x9e3779b97f4a7c15) >> (64 - bitsOfHash));
        std::uint64_t& word = m_seenPairs[bit / 64];
        isNew = isNew || ((word >> (bit % 64)) & 1) == 0;
        word |= std::uint64_t{1} << (bit % 64);
    }
    return isNew;
}

Index Tree::takeNext(int bound)
{
    for (;;) {
        m_meter.spend(2);
        const Index index = pop(bound);
        if (index == noIndex || (m_nodes[index].reach == noIndex && !isOutdone(m_nodes[index], index))) {
            ++m_turn;
            return index;
        }
    }
}

Index Tree::pop(int bound)
{
    BucketQueue& all = m_queues[Short]; // Every node waits in this one, whichever others it is in.
    if (all.isEmpty()) {
        return noIndex;
    }
    if (m_goal != Goal::AnySolution) {
        return std::cmp_less(all.lowestPriority(), bound) ? all.pop() : noIndex;
    }
    constexpr std::array turns{Greedy, Novel, Short, Novel};
    BucketQueue& queue = m_queues[m_turn < shortTurns ? Short : turns[m_turn % turns.size()]];
    return queue.isEmpty() ? all.pop() : queue.pop();
}

std::vector<Push> Tree::pushesFrom(Index index) const
{
    std::vector<Push> pushes;
    for (; m_nodes[index].parent != noIndex; index = m_nodes[index].parent) {
        pushes.push_back(m_nodes[index].push);
    }
    return pushes;
}

} // namespace puzzlewright::solver::mechanics
