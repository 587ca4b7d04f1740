#pragma once

#include "core/cut/cut.h"

namespace puzzlewright {

/// A cut's slots as the arrow keys see them: in rows, each from left to right. Every slot is in one row and every row
/// leads to the next, so the arrows reach all of them, whatever their shapes.
class SlotRows {
public:
    explicit SlotRows(const Cut& cut);

    /// The next slot in the row, or the nearest in the row above or below. At the border, the slot itself.
    [[nodiscard]] int towards(int slot, Side side) const;
    /// Its column and row.
    [[nodiscard]] QPoint placeOf(int slot) const { return m_places[slot]; }

private:
    Cut m_cut;
    QList<QList<int>> m_rows;
    QList<QPoint> m_places;
};

} // namespace puzzlewright
