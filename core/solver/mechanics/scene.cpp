#include "core/solver/mechanics/scene.h"

namespace puzzlewright::solver::mechanics {

Scene::Scene(const Course& course)
    : m_course(course)
    , m_arrangement(course.start)
    , m_obstacles(course.size())
    , m_boxIndex(course.size())
    , m_coveringHues(course.size())
    , m_reach(wordsFor(course))
    , m_queue(course.size())
    , m_trail(course.size())
{
    for (const Target target : course.targets) {
        m_coveringHues[target.spot] = target.hue == 0 ? UINT8_MAX : 1 << target.hue;
    }
    load(course.start);
}

void Scene::load(std::span<const Spot> arrangement)
{
    for (const Spot box : m_course.boxesOf(m_arrangement)) {
        m_obstacles[box] = 0;
    }
    std::ranges::copy(arrangement, m_arrangement.begin());
    const int boxCount = m_course.boxCount();
    for (int hole = 0; hole < std::ssize(m_course.holes); ++hole) {
        const bool isFilled = ((m_arrangement[boxCount + hole / 16] >> (hole % 16)) & 1) != 0;
        m_obstacles[m_course.holes[hole]] = isFilled ? 0 : holeBit;
    }
    m_unpressed = m_course.switchCounts;
    m_uncovered = m_course.targetCount();
    m_spares = -m_course.targetCount();
    for (int index = 0; index < boxCount; ++index) {
        const Spot box = m_arrangement[index];
        m_obstacles[box] = boxBit;
        m_boxIndex[box] = index;
        --m_unpressed[m_course.places[box].presses];
        m_uncovered -= covers(box, m_course.hues[index]);
        m_spares += box == nowhere ? 0 : 1;
    }
    m_obstacles[nowhere] = wallBit;
}

int Scene::covers(Spot spot, Hue hue) const
{
    return (m_coveringHues[spot] >> hue) & 1;
}

bool Scene::isShut(Spot spot, Spot player) const
{
    const Hue hue = m_course.places[spot].door;
    return hue != 0 && m_unpressed[hue] > (m_course.places[player].presses == hue ? 1 : 0);
}

Spot Scene::carry(Spot entered, Push move, bool isBox) const
{
    const std::uint8_t blocking = isBox ? boxBit | wallBit : boxBit | wallBit | holeBit;
    const bool Place::* bans = isBox ? &Place::bansBox : &Place::bansPlayer;
    for (Spot spot = entered;;) {
        const Place& place = m_course.places[spot];
        if (place.*bans) {
            return nowhere;
        }
        if (place.twin != nowhere && !hasBox(place.twin)) {
            return m_course.bansTeleports || m_course.places[place.twin].*bans ? nowhere : place.twin;
        }
        const Spot next = place.next[move.side];
        if (place.effect != Effect::Ice || (m_obstacles[next] & blocking) != 0 || isShut(next, move.from)) {
            return spot;
        }
        if (m_course.bansSlides) {
            return nowhere;
        }
        spot = next;
    }
}

Spot Scene::step(Spot from, int side) const
{
    const Spot to = m_course.places[from].next[side];
    if (m_obstacles[to] != 0) {
        return nowhere;
    }
    if (const Place& place = m_course.places[to]; place.effect == Effect::None) {
        return place.bansPlayer ? nowhere : to;
    }
    return isShut(to, from) ? nowhere : carry(to, {from, static_cast<std::uint8_t>(side)}, false);
}

Scene::Outcome Scene::outcomeOf(Push push)
{
    const Spot box = m_course.places[push.from].next[push.side];
    const Spot beyond = m_course.places[box].next[push.side];
    if ((m_obstacles[beyond] & ~holeBit) != 0 || isShut(beyond, push.from)) {
        return {};
    }
    const Spot landing = carry(beyond, push, true);
    if (landing == nowhere) {
        return {};
    }
    // The player goes on among the boxes as they now are, but the doors stay as they were.
    const bool fills = isOpenHole(landing);
    m_obstacles[box] = 0;
    const std::uint8_t before = std::exchange(m_obstacles[landing], fills ? 0 : boxBit);
    const Spot player = carry(box, push, false);
    m_obstacles[landing] = before;
    m_obstacles[box] = boxBit;
    return player == nowhere ? Outcome{} : Outcome{m_boxIndex[box], landing, player, fills};
}

int Scene::arrangeAfter(const Outcome& outcome, Arrangement& after) const
{
    after = m_arrangement;
    const Hue hue = m_course.hues[outcome.box];
    const Spot rest = outcome.fills ? nowhere : outcome.landing;
    m_course.moveBox(after, outcome.box, rest);
    if (outcome.fills) {
        m_course.flipHole(after, outcome.landing);
    }
    const int uncovered = m_uncovered + covers(m_arrangement[outcome.box], hue) - covers(rest, hue);
    after.back() = uncovered == 0 && outcome.landing == m_course.bannedLastLanding ? KeepsRule : Wins;
    return uncovered;
}

void Scene::explore(Spot player)
{
    std::ranges::fill(m_reach, 0);
    addSpot(m_reach.data(), nowhere);
    addSpot(m_reach.data(), player);
    m_pushes.clear();
    m_finish.reset();
    m_trail[player] = {};
    m_queue[0] = player;
    m_reachSize = 1;
    const bool isCovered = m_uncovered == 0;
    if (isCovered && m_arrangement.back() != GoesOn && (m_course.exits.empty() || m_course.places[player].isExit)) {
        noteEnd({});
        return;
    }
    int count = 1;
    for (int done = 0; done < count; ++done) {
        const Spot from = m_queue[done];
        const Place& place = m_course.places[from];
        for (std::uint8_t side = 0; side < 4; ++side) {
            if (hasBox(place.next[side])) {
                m_pushes.push_back({from, side});
                continue;
            }
            const Spot to = step(from, side);
            if (isCovered && m_course.places[to].isExit) {
                noteEnd({{from, side}, m_trail[from].moves + 1});
            } else if (!hasSpot(m_reach.data(), to)) {
                addSpot(m_reach.data(), to);
                m_trail[to] = {{from, side}, m_trail[from].moves + 1};
                m_queue[count++] = to;
            }
        }
    }
    m_reachSize = count;
}

void Scene::noteEnd(Trail trail)
{
    if (!m_finish && m_arrangement.back() != KeepsRule) {
        m_finish = trail;
    }
}

void Scene::appendWalk(Trail trail, Moves& moves) const
{
    moves.resize(moves.size() + trail.moves);
    for (auto move = moves.rbegin(); trail.moves > 0; trail = m_trail[trail.last.from]) {
        *move++ = {directions[trail.last.side], false};
    }
}

} // namespace puzzlewright::solver::mechanics
