#pragma once

#include "core/render/sprite.h"
#include "core/sokoban/motion.h"

namespace puzzlewright {

/// The player or a box on its way.
struct MovingPiece {
    Sprite sprite = Sprite::Player;
    QPointF corner; ///< Of its cell, or between those of two.
    qreal size = 1; ///< It shrinks to nothing in a hole or a teleport.

    /// In cells.
    [[nodiscard]] QRectF area() const;
};

/// What motions look like from moment to moment. Time is counted in plain steps, and only goes forward.
class Animation {
public:
    /// The time that a slide takes for each cell after the first.
    static constexpr qreal slideTime = 0.6;

    /// There must be at least one motion.
    Animation(Board before, std::vector<Motion> motions);

    [[nodiscard]] qreal length() const { return m_length; }
    /// Gives the cells in which `scenery` has changed.
    Rect advanceTo(qreal time);

    /// The board without the pieces that move.
    [[nodiscard]] const Board& scenery() const { return m_scenery; }
    /// The position in which the present motion began, which says what doors are open.
    [[nodiscard]] const Board& lastAtRest() const { return m_atRest; }
    [[nodiscard]] const MovingPiece& player() const { return m_player; }
    [[nodiscard]] const std::optional<MovingPiece>& box() const { return m_box; }

private:
    void begin();
    void finish();
    void pose(qreal time);

    std::vector<Motion> m_motions;
    std::size_t m_index = 0;
    qreal m_began = 0; ///< When the present motion did.
    qreal m_length = 0;
    Board m_scenery;
    Board m_atRest;
    Rect m_changed;
    MovingPiece m_player;
    std::optional<MovingPiece> m_box;
};

} // namespace puzzlewright
