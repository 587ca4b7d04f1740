#include "core/solver/mechanics/search.h"

namespace puzzlewright::solver::mechanics {

Search::Search(const Course& course, LooseRules& rules, Meter& meter, Goal goal, int bound)
    : m_course(course)
    , m_rules(rules)
    , m_meter(meter)
    , m_goal(goal)
    , m_bound(bound)
    , m_scene(course)
    , m_outlook(course, rules, meter)
    , m_tree(course, goal, meter)
{
    m_tree.add({.player = course.player}, course.start, {});
}

std::optional<Moves> Search::run(std::int64_t workAlone)
{
    const bool mayRetreat = m_goal == Goal::AnySolution && Retreat::suits(m_course);
    std::int64_t lead = -workAlone; // Of the work forward over the work backward.
    for (bool goesOn = true; goesOn;) {
        const std::int64_t before = m_meter.work();
        const bool isForward = lead < 0 || !mayRetreat || m_hasRetreatRunDry;
        goesOn = isForward ? advance() : retreat();
        lead += (m_meter.work() - before) * (isForward ? 1 : -1);
    }
    return m_line ? std::optional(withWalks(*m_line)) : std::nullopt;
}

bool Search::advance()
{
    const Index index = m_tree.takeNext(m_bound);
    if (index == noIndex) {
        return false;
    }
    const Tree::Node& node = m_tree[index];
    m_meter.countNode();
    m_scene.load(m_tree.arrangementOf(index));
    m_scene.explore(node.player);
    m_meter.spend(10 + 2 * m_scene.reachSize() + wordsFor(m_course) + m_course.boxCount());
    m_tree.noteReach(index, m_scene.reach());
    if (const std::optional<Scene::Trail>& finish = m_scene.finish()) {
        if (const int cost = node.cost + (m_goal == Goal::FewestMoves ? finish->moves : 0); cost < m_bound) {
            m_bound = cost;
            noteLine(index, noIndex);
        }
    } else if (m_retreat) {
        if (const Index met = m_retreat->tree().findWithin(m_scene.arrangement(), m_scene.reach().data());
            met != noIndex) {
            noteLine(index, met);
        }
    }
    if (m_line && m_goal == Goal::AnySolution) {
        return false;
    }
    const std::optional<int> ahead = m_outlook.estimate(m_scene, node.player);
    if (ahead && node.cost + *ahead < m_bound) {
        for (const Push push : m_scene.pushes()) {
            tryPush(index, push);
        }
    }
    return true;
}

bool Search::retreat()
{
    if (!m_retreat) {
        m_retreat.emplace(m_course, m_rules, m_meter);
    }
    const Index index = m_retreat->advance();
    if (index == noIndex) {
        m_hasRetreatRunDry = true;
        return !m_retreat->isExhaustive();
    }
    const Index met = m_tree.findWithin(m_retreat->tree().arrangementOf(index), m_retreat->reach());
    if (met != noIndex) {
        noteLine(met, index);
    }
    return met == noIndex;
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
    const Tree::Node node{.arrangement = m_tree.find(m_after),
                          .parent = parent,
                          .cost = m_tree[parent].cost + walk + 1,
                          .player = outcome.player,
                          .push = push};
    if (node.arrangement != noIndex && m_tree.isOutdone(node)) {
        return;
    }
    const std::optional<int> ahead = m_outlook.estimateAfter(outcome, uncovered);
    if (ahead && node.cost + *ahead < m_bound) {
        m_tree.add(node, m_after, {*ahead, uncovered, m_course.size() - m_scene.reachSize(), outcome.landing});
    }
}

void Search::noteLine(Index forward, Index backward)
{
    m_line = m_tree.pushesFrom(forward);
    std::ranges::reverse(*m_line);
    if (backward != noIndex) {
        std::ranges::copy(m_retreat->tree().pushesFrom(backward), std::back_inserter(*m_line));
    }
}

Moves Search::withWalks(const std::vector<Push>& pushes)
{
    Moves moves;
    m_scene.load(m_course.start);
    m_scene.explore(m_course.player);
    for (const Push push : pushes) {
        // The search backward may have passed through a solved position. The fewest moves may pass by one.
        if (m_scene.finish() && m_goal == Goal::AnySolution) {
            break;
        }
        m_scene.appendWalk(m_scene.trailTo(push.from), moves);
        moves.push_back({directions[push.side], true});
        const Scene::Outcome outcome = m_scene.outcomeOf(push);
        m_scene.arrangeAfter(outcome, m_after);
        m_scene.load(m_after);
        m_scene.explore(outcome.player);
        m_meter.spend(2 * m_scene.reachSize());
    }
    m_scene.appendWalk(m_scene.finish().value(), moves);
    return moves;
}

} // namespace puzzlewright::solver::mechanics
