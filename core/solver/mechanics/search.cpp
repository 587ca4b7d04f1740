#include "core/solver/mechanics/search.h"

#include "core/solver/tuning.h"

namespace puzzlewright::solver::mechanics {
namespace {

/// The positions that are taken in the order that gives short solutions, before the other orders get their turns.
constexpr std::uint64_t shortTurns = 1500;

} // namespace

Search::Search(const Course& course, LooseRules& rules, Meter& meter, Goal goal, int bound)
    : m_course(course)
    , m_rules(rules)
    , m_meter(meter)
    , m_goal(goal)
    , m_bound(bound)
    , m_scene(course)
    , m_outlook(course, rules, meter)
    , m_arrangements(course.start.size(), meter)
    , m_newestNode(meter)
    , m_nodes(meter)
    , m_reaches(wordsFor(course), meter)
    , m_queues{BucketQueue(meter), BucketQueue(meter), BucketQueue(meter)}
    , m_seenPairs(meter)
    , m_after(course.start)
{
    m_queues[Short].push(0, add({.player = course.player}));
}

bool Search::advanceTo(std::int64_t work)
{
    while (m_meter.work() < work) {
        const Index index = takeNext();
        if (index == noIndex) {
            return true;
        }
        m_meter.spend(2);
        if (m_nodes[index].reach == noIndex && !isOutdone(m_nodes[index], index)) {
            expand(index);
        }
    }
    return false;
}

Index Search::takeNext()
{
    BucketQueue& all = m_queues[Short];
    if (m_goal != Goal::AnySolution) {
        return all.isEmpty() || std::cmp_greater_equal(all.lowestPriority(), m_bound) ? noIndex : all.pop();
    }
    if (m_winner != noIndex || all.isEmpty()) { // Every node waits in that queue, whichever others it is in.
        return noIndex;
    }
    constexpr std::array turns{Greedy, Novel, Short, Novel};
    BucketQueue& queue = m_queues[++m_turn < shortTurns ? Short : turns[m_turn % turns.size()]];
    return queue.isEmpty() ? all.pop() : queue.pop();
}

/// Walks cannot always be walked back, so there is no one region that stands for the player. But whoever can walk to
/// this node's spot, among the same boxes and at no more cost, can do all that it can.
bool Search::isOutdone(const Node& node, Index self) const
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

void Search::expand(Index index)
{
    Node& node = m_nodes[index];
    m_meter.countNode();
    m_scene.load(m_arrangements[node.arrangement]);
    m_scene.explore(node.player);
    m_meter.spend(10 + 2 * m_scene.reachSize() + wordsFor(m_course) + m_course.boxCount());
    node.reach = m_reaches.add(m_scene.reach());
    if (const std::optional<Scene::Trail>& finish = m_scene.finish()) {
        const int cost = node.cost + (m_goal == Goal::FewestMoves ? finish->moves : 0);
        if (cost < m_bound) {
            m_bound = cost;
            m_winner = index;
        }
    }
    const std::optional<int> ahead = m_outlook.estimate(m_scene, node.player);
    if (ahead && node.cost + *ahead < m_bound) {
        for (const Push push : m_scene.pushes()) {
            tryPush(index, push);
        }
    }
}

void Search::tryPush(Index parent, Push push)
{
    const Scene::Outcome outcome = m_scene.outcomeOf(push);
    // With none to spare, every box has to reach a target.
    if (outcome.landing == nowhere ||
        (m_scene.spares() == 0 && (outcome.fills || !m_rules.isLive(outcome.landing, m_course.hues[outcome.box])))) {
        return;
    }
    m_meter.spend(6 + m_course.boxCount() / 4);
    const int uncovered = m_scene.arrangeAfter(outcome, m_after);
    const int walk = m_goal == Goal::FewestMoves ? m_scene.trailTo(push.from).moves : 0;
    const Node node{.arrangement = m_arrangements.find(m_after),
                    .parent = parent,
                    .cost = m_nodes[parent].cost + walk + 1,
                    .player = outcome.player,
                    .push = push};
    if (node.arrangement != noIndex && isOutdone(node, noIndex)) {
        return;
    }
    const std::optional<int> ahead = m_outlook.estimateAfter(outcome, uncovered);
    if (ahead && node.cost + *ahead < m_bound) {
        enqueue(add(node), *ahead, uncovered, outcome.landing);
    }
}

/// If its arrangement is new, that is `m_after`.
Index Search::add(Node node)
{
    if (node.arrangement == noIndex) {
        node.arrangement = m_arrangements.add(m_after);
        m_newestNode.add(noIndex);
    }
    node.sibling = m_newestNode[node.arrangement];
    return m_newestNode[node.arrangement] = m_nodes.add(node);
}

void Search::enqueue(Index index, int ahead, int uncovered, Spot landing)
{
    const int cost = m_nodes[index].cost;
    if (m_goal != Goal::AnySolution) {
        m_queues[Short].push(cost + ahead, index);
        return;
    }
    m_queues[Short].push(cost + tuning::greed * ahead, index);
    const int shut = m_course.size() - m_scene.reachSize();
    const int rank = tuning::aheadWeight * ahead + tuning::astrayWeight * uncovered + tuning::shutWeight * shut;
    m_queues[Greedy].push(rank, index);
    if (m_turn >= shortTurns && isNovel(landing, uncovered)) {
        m_queues[Novel].push(rank, index);
    }
}

/// Whether the box that has moved is new beside some other, with so many targets uncovered and boxes to spare. It only
/// orders the search, so pairs may share a bit.
bool Search::isNovel(Spot landing, int uncovered)
{
    constexpr int bitsOfHash = 21;
    m_seenPairs.fillTo((1 << bitsOfHash) / 64, 0);
    const std::uint64_t stage = uncovered * 64 + m_scene.spares();
    bool isNew = false;
    for (const Spot box : m_course.boxesOf(m_after)) {
        const std::uint64_t pair = stage << 32 | std::uint64_t{std::min(box, landing)} << 16 | std::max(box, landing);
        const auto bit = static_cast<Index>((pair * 0x9e3779b97f4a7c15) >> (64 - bitsOfHash));
        std::uint64_t& word = m_seenPairs[bit / 64];
        isNew = isNew || ((word >> (bit % 64)) & 1) == 0;
        word |= std::uint64_t{1} << (bit % 64);
    }
    return isNew;
}

std::optional<Moves> Search::solution()
{
    if (m_winner == noIndex) {
        return std::nullopt;
    }
    std::vector<Index> line;
    for (Index index = m_winner; index != noIndex; index = m_nodes[index].parent) {
        line.push_back(index);
    }
    Moves moves;
    for (; !line.empty(); line.pop_back()) {
        const Node& node = m_nodes[line.back()];
        if (node.parent != noIndex) {
            m_scene.appendWalk(m_scene.trailTo(node.push.from), moves);
            moves.push_back({directions[node.push.side], true});
        }
        m_scene.load(m_arrangements[node.arrangement]);
        m_scene.explore(node.player);
        m_meter.spend(2 * m_scene.reachSize());
    }
    m_scene.appendWalk(*m_scene.finish(), moves);
    return moves;
}

} // namespace puzzlewright::solver::mechanics
