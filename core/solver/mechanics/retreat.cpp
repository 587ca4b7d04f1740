#include "core/solver/mechanics/retreat.h"

#include "core/solver/mechanics/endings.h"

namespace puzzlewright::solver::mechanics {
namespace {

std::vector<Target> startsOf(const Course& course)
{
    std::vector<Target> starts(course.boxCount());
    for (int box = 0; box < course.boxCount(); ++box) {
        starts[box] = {course.start[box], course.hues[box]};
    }
    return starts;
}

} // namespace

bool Retreat::suits(const Course& course)
{
    constexpr int mostSpots = 1000; // It measures the way to each.
    return course.bannedLastLanding == nowhere && course.start.back() == Wins && course.size() <= mostSpots &&
           course.boxCount() <= mostMatchedBoxes;
}

Retreat::Retreat(const Course& course, LooseRules& rules, Meter& meter)
    : m_course(course)
    , m_rules(rules)
    , m_meter(meter)
    , m_starts(startsOf(course))
    , m_isStart(course.size())
    , m_allowance(meter, course.size() * m_starts.size() * sizeof(Pushes))
    , m_matching(course, m_starts, meter)
    , m_tree(course, Goal::AnySolution, meter)
    , m_scene(course)
    , m_earlierScene(course)
    , m_reach(wordsFor(course))
{
    for (const Target start : m_starts) {
        m_isStart[start.spot] = true;
    }
    measureFromStarts();
    m_isExhaustive = forEachEnding(course, meter, [this](const Arrangement& ending) {
        if (m_tree.find(ending) != noIndex) {
            return;
        }
        if (const std::optional<int> ahead = m_matching.costOf(m_course.boxesOf(ending), m_distances.data())) {
            m_tree.add({}, ending, {*ahead, astrayIn(ending)});
        }
    });
}

/// Every box has come from a start of its own and of its colour, so the matching holds backward as well.
void Retreat::measureFromStarts()
{
    std::vector<Pushes> pushes;
    for (int index = 0; index < m_course.size(); ++index) {
        const auto spot = static_cast<Spot>(index);
        m_rules.measure(spot == nowhere ? std::span(m_course.holes) : std::span(&spot, 1), pushes);
        for (const Target start : m_starts) {
            m_distances.push_back(pushes[start.spot]);
        }
    }
}

int Retreat::astrayIn(const Arrangement& arrangement) const
{
    return static_cast<int>(
        std::ranges::count_if(m_course.boxesOf(arrangement), [this](Spot box) { return !m_isStart[box]; }));
}

/// Visits each spot and direction from which something may come to rest there in one move.
template <typename Visit>
void Retreat::forEachApproach(Spot rest, Visit visit) const
{
    for (const Spot entered : {rest, m_rules.twinOf(rest)}) {
        for (std::uint8_t side = 0; side < 4 && entered != nowhere; ++side) {
            for (Spot from = m_course.places[entered].behind[side]; from != nowhere;) {
                visit(from, side);
                from = m_rules.slidesOn(from) ? m_course.places[from].behind[side] : nowhere;
            }
        }
    }
}

/// In a solved position, which has no spot, the player is on any exit, or anywhere if there is none.
void Retreat::walkBack(Spot goal)
{
    std::ranges::fill(m_reach, 0);
    m_queue.clear();
    const auto add = [this](Spot spot) {
        addSpot(m_reach.data(), spot);
        m_queue.push_back(spot);
    };
    if (goal != nowhere) {
        add(goal);
    }
    for (int spot = 1; goal == nowhere && spot < m_course.size(); ++spot) {
        if (m_scene.isFree(spot) && (m_course.exits.empty() || m_course.places[spot].isExit)) {
            add(spot);
        }
    }
    for (std::size_t done = 0; done < m_queue.size(); ++done) { // NOLINT(modernize-loop-convert): the queue grows.
        const Spot to = m_queue[done];
        forEachApproach(to, [&](Spot from, int side) {
            if (!hasSpot(m_reach.data(), from) && m_scene.isFree(from) && m_scene.step(from, side) == to) {
                add(from);
            }
        });
    }
    m_meter.spend(10 + 3 * std::ssize(m_queue));
}

Index Retreat::advance()
{
    const Index index = m_tree.takeNext(0);
    if (index == noIndex) {
        return index;
    }
    m_meter.countNode();
    m_scene.load(m_tree.arrangementOf(index));
    walkBack(m_tree[index].player);
    m_tree.noteReach(index, m_reach);
    const std::span<const Spot> boxes = m_course.boxesOf(m_scene.arrangement());
    if (!m_matching.costOf(boxes, m_distances.data())) {
        return index;
    }
    for (int box = 0; box < m_course.boxCount(); ++box) {
        if (boxes[box] != nowhere) {
            pullBack(index, box, boxes[box]);
            continue;
        }
        for (const Spot hole : m_course.holes) {
            if (m_scene.isFree(hole)) {
                pullBack(index, box, hole);
            }
        }
    }
    return index;
}

/// Adds the positions from which a push takes that box to `landing`, and the player within reach.
void Retreat::pullBack(Index parent, int box, Spot landing)
{
    forEachApproach(landing, [&](Spot origin, std::uint8_t side) {
        const Place& place = m_course.places[origin];
        const Push push{place.behind[side], side};
        const bool movesOn = place.effect == Effect::Ice || place.effect == Effect::Teleport;
        // By way of a teleport, the box may have landed where it was pushed from.
        if ((!movesOn && !hasSpot(m_reach.data(), origin)) || !m_scene.isFree(origin) || origin == landing ||
            (!m_scene.isFree(push.from) && push.from != landing)) {
            return;
        }
        m_meter.spend(10 + m_course.boxCount() / 2);
        m_earlier = m_scene.arrangement();
        if (m_earlier[box] == nowhere) {
            m_course.flipHole(m_earlier, landing);
        }
        m_course.moveBox(m_earlier, box, origin);
        const Tree::Node node{.arrangement = m_tree.find(m_earlier),
                              .parent = parent,
                              .cost = m_tree[parent].cost + 1,
                              .player = push.from,
                              .push = push};
        if (node.arrangement != noIndex && m_tree.isOutdone(node)) {
            return;
        }
        m_earlierScene.load(m_earlier);
        const Scene::Outcome outcome = m_earlierScene.outcomeOf(push);
        if (!m_earlierScene.isFree(push.from) || outcome.landing != landing ||
            !hasSpot(m_reach.data(), outcome.player)) {
            return;
        }
        if (const std::optional<int> ahead = m_matching.costWith(box, origin)) {
            const int shut = m_course.size() - static_cast<int>(m_queue.size());
            m_tree.add(node, m_earlier, {*ahead, astrayIn(m_earlier), shut, origin});
        }
    });
}

} // namespace puzzlewright::solver::mechanics
