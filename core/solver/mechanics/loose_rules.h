#pragma once

#include "core/solver/mechanics/course.h"

namespace puzzlewright::solver::mechanics {

using Pushes = std::uint16_t;
inline constexpr Pushes never = UINT16_MAX;

/// The loose rules allow every move of the real ones, whatever the other boxes do: each door is open and each hole
/// filled, a slide may end on any ice, and a teleport may or may not carry. So what cannot be done under them cannot be
/// done at all, and their distances are lower bounds. Under them, unlike the real ones, a box never helps another.
class LooseRules {
public:
    LooseRules(const Course& course, Meter& meter);

    /// For each spot, the pushes that take a lone box from there to one of `goals`, if the player keeps to the spots
    /// in `roam` and no box enters those in `walls`.
    void measure(std::span<const Spot> goals, const std::uint64_t* roam, const std::uint64_t* walls,
                 std::vector<Pushes>& pushes);

    /// The same on the whole course.
    void measure(std::span<const Spot> goals, std::vector<Pushes>& pushes)
    {
        measure(goals, m_roam.data(), m_noWalls.data(), pushes);
    }

    /// Whether a box of this colour can go on from there to a target that takes it.
    [[nodiscard]] bool isLive(Spot spot, Hue hue) const { return ((m_liveHues[spot] >> hue) & 1) != 0; }
    [[nodiscard]] bool isLiveForAny(Spot spot) const { return m_liveHues[spot] != 0; }
    /// Whether a box that enters a spot in this direction may come to rest on a live one.
    [[nodiscard]] bool mayLandLive(Spot entered, int side, Hue hue) const
    {
        return ((m_landingHues[entered][side] >> hue) & 1) != 0;
    }
    /// The twin, unless that way is banned.
    [[nodiscard]] Spot twinOf(Spot spot) const { return m_course.bansTeleports ? nowhere : m_course.places[spot].twin; }
    [[nodiscard]] bool slidesOn(Spot spot) const
    {
        return m_course.places[spot].effect == Effect::Ice && !m_course.bansSlides;
    }

private:
    void noteLandings(int side);

    const Course& m_course;
    Meter& m_meter;
    std::vector<std::uint64_t> m_roam;
    std::vector<std::uint64_t> m_noWalls;
    std::vector<std::uint8_t> m_liveHues;
    std::vector<std::array<std::uint8_t, 4>> m_landingHues;
    std::vector<Spot> m_queue;
};

} // namespace puzzlewright::solver::mechanics
