#pragma once

#include "core/sokoban/step.h"

namespace puzzlewright {

/// The player or a box on its way in one move, as a feature sees it and steers it.
class Trip {
public:
    enum class Traveller { Player, Box };

    /// It writes what happens into `motion`, where the player's trip finds what became of the box.
    Trip(const Situation& before, Motion& motion, Traveller traveller)
        : m_before(before)
        , m_motion(motion)
        , m_traveller(traveller)
    {
    }

    /// As things stood before the move.
    [[nodiscard]] const Situation& before() const { return m_before; }
    [[nodiscard]] Direction direction() const { return m_motion.move.direction; }
    [[nodiscard]] bool isBox() const { return m_traveller == Traveller::Box; }
    [[nodiscard]] Point cell() const { return m_travel.to; }

    /// By its ground and its feature, whatever stands there.
    [[nodiscard]] bool isAdmittedTo(Point cell) const;
    /// Nothing stands there now.
    [[nodiscard]] bool isEmpty(Point cell) const;

    /// Into the next cell, whose feature then receives it.
    void goOn();
    /// To stay.
    void jumpTo(Point cell) { m_travel.to = cell; }
    void fallIn() { m_motion.fillsHole = true; }
    void noteUse(Mechanic mechanic) { m_motion.used.insert(mechanic); }

    /// Takes it into the cell after `from`, and on until it rests.
    Travel run(Point from);

private:
    [[nodiscard]] Feature featureAt(Point cell) const;

    const Situation& m_before;
    Motion& m_motion;
    Traveller m_traveller;
    Travel m_travel;
    bool m_hasEntered = false;
};

} // namespace puzzlewright
