#pragma once

#include "core/sokoban/board.h"
#include "core/sokoban/relocation.h"

#include <vector>

namespace puzzlewright {

/// The cells that one edit changed, and how far it grew the board.
class BoardPatch {
public:
    struct Change {
        Point point;
        Cell before;
        Cell after;
    };

    /// For those of the changes that a `Cell` cannot tell.
    struct LayersChange {
        Point point;
        CellLayers before;
        CellLayers after;
    };

    BoardPatch(Rect oldBounds, Rect newBounds, std::vector<Change> changes, std::vector<LayersChange> layersChanges,
               Relocation relocation);

    [[nodiscard]] bool isEmpty() const { return m_changes.empty(); }
    /// How far the old cells move when the board grows to the left or upward.
    [[nodiscard]] Point shift() const { return -m_newBounds.topLeft(); }
    /// From the old board to the new one.
    [[nodiscard]] const Relocation& relocation() const { return m_relocation; }

    /// Where they lie on the old board.
    [[nodiscard]] const std::vector<Change>& changes() const { return m_changes; }

    void apply(Board& board) const;
    void revert(Board& board) const;

private:
    // All in the coordinates of the old board.
    Rect m_oldBounds;
    Rect m_newBounds;
    std::vector<Change> m_changes;
    std::vector<LayersChange> m_layersChanges;
    Relocation m_relocation;
};

/// An edit in progress, on an endless plane. Its coordinates stay those of the board that it began from,
/// however it grows, so they may be negative.
class Sketch {
public:
    explicit Sketch(const Board& original);

    [[nodiscard]] const Board& original() const { return m_original; }
    [[nodiscard]] const Board& board() const { return m_board; }
    /// Where `board()` lies on the plane.
    [[nodiscard]] Rect bounds() const { return m_bounds; }
    /// Holds every cell that was set.
    [[nodiscard]] Rect touched() const { return m_touched; }
    /// Something was left out because the board would have passed its size limit.
    [[nodiscard]] bool hitLimit() const { return m_hitLimit; }

    [[nodiscard]] Cell at(Point point) const { return m_board.at(point - m_bounds.topLeft()); }
    [[nodiscard]] CellLayers layersAt(Point point) const { return m_board.layersAt(point - m_bounds.topLeft()); }
    /// These three are as the board's.
    void set(Point point, Cell cell);
    void setFeature(Point point, Feature feature);
    void setLayers(Point point, const CellLayers& layers);
    /// Grows at once for cells that are about to be set, as far as the limit allows.
    void makeRoomFor(Rect area);

    /// Says that cells or pieces were carried elsewhere on the plane, so that marks on them can follow.
    void noteCarry(Relocation carry) { m_carries.push_back(std::move(carry)); }
    /// From the original to `board()`.
    [[nodiscard]] Relocation relocation() const { return relocationInto(m_bounds); }

    [[nodiscard]] BoardPatch patch() const;

private:
    /// Before `cell` is set there. False if the point is past the size limit.
    bool touch(Point point, Cell cell);
    [[nodiscard]] Relocation relocationInto(Rect bounds) const;

    Board m_original;
    Board m_board;
    Rect m_bounds;
    Rect m_touched;
    std::vector<Relocation> m_carries;
    bool m_hitLimit = false;
};

} // namespace puzzlewright
