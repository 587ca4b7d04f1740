#include "core/solver/mechanics/loose_rules.h"

namespace puzzlewright::solver::mechanics {

LooseRules::LooseRules(const Course& course, Meter& meter)
    : m_course(course)
    , m_meter(meter)
    , m_roam(wordsFor(course))
    , m_noWalls(m_roam.size())
    , m_liveHues(course.size())
    , m_landingHues(course.size())
{
    for (int spot = 1; spot < course.size(); ++spot) {
        if (!course.places[spot].bansPlayer || spot == course.player) {
            addSpot(m_roam.data(), spot);
        }
    }
    std::vector<Pushes> pushes;
    for (Hue hue = 0; hue < hueCount; ++hue) {
        std::vector<Spot> goals;
        for (const Target target : course.targets) {
            if (target.hue == hue) {
                goals.push_back(target.spot);
            }
        }
        if (goals.empty()) {
            continue;
        }
        measure(goals, pushes);
        const int takers = hue == 0 ? UINT8_MAX : 1 << hue;
        for (int spot = 1; spot < course.size(); ++spot) {
            m_liveHues[spot] |= pushes[spot] == never ? 0 : takers;
        }
    }
    for (int side = 0; side < 4; ++side) {
        noteLandings(side);
    }
}

void LooseRules::noteLandings(int side)
{
    // Spots are numbered in reading order, so this takes the end of each slide before its beginning.
    const bool isAscending = directions[side] == Direction::Left || directions[side] == Direction::Up;
    for (int count = 1; count < m_course.size(); ++count) {
        const auto spot = static_cast<Spot>(isAscending ? count : m_course.size() - count);
        const Place& place = m_course.places[spot];
        const int further = slidesOn(spot) ? m_landingHues[place.next[side]][side] : m_liveHues[twinOf(spot)];
        m_landingHues[spot][side] = place.bansBox ? 0 : m_liveHues[spot] | further;
    }
}

void LooseRules::measure(std::span<const Spot> goals, const std::uint64_t* roam, const std::uint64_t* walls,
                         std::vector<Pushes>& pushes)
{
    const std::vector<Place>& places = m_course.places;
    pushes.assign(places.size(), never);
    m_queue.assign(goals.begin(), goals.end());
    for (const Spot goal : goals) {
        pushes[goal] = 0;
    }
    const auto admits = [&](Spot spot) { return spot != nowhere && !places[spot].bansBox && !hasSpot(walls, spot); };
    const auto traceBack = [&](Spot entered, Pushes count) {
        for (int side = 0; side < 4; ++side) {
            Spot from = entered;
            do {
                from = places[from].behind[side];
                if (pushes[from] == never && hasSpot(roam, from) && hasSpot(roam, places[from].behind[side])) {
                    pushes[from] = count;
                    m_queue.push_back(from);
                }
                m_meter.spend(1);
            } while (slidesOn(from) && admits(from));
        }
    };
    for (std::size_t done = 0; done < m_queue.size(); ++done) { // NOLINT(modernize-loop-convert): the queue grows.
        const Spot landing = m_queue[done];
        if (admits(landing)) {
            traceBack(landing, pushes[landing] + 1);
            if (admits(twinOf(landing))) {
                traceBack(twinOf(landing), pushes[landing] + 1);
            }
        }
    }
}

} // namespace puzzlewright::solver::mechanics
