#pragma once

#include "core/cut/cut.h"
#include "core/cut/families/mesh.h"

namespace puzzlewright {

/// Columns and rows laid over a picture, for the families that cut along them. Cells differ by a pixel at most.
class Lattice {
public:
    /// An edge, between two neighbouring corners. Corners are counted in columns and rows.
    struct Span {
        QPoint from;
        QPoint to;
        bool isBorder = false;
    };

    Lattice(QSize size, GridSize grid);

    [[nodiscard]] GridSize grid() const { return m_grid; }
    [[nodiscard]] QPoint pointAt(QPoint corner) const;
    /// Inner edges run to the right or down, and the border clockwise.
    [[nodiscard]] Span spanOf(int edge) const;
    /// With rectangles for pieces, and no curves yet.
    [[nodiscard]] Cut::Graph graph() const;
    /// Its inner edges, in their order, between the corners that `pointOf` gives.
    [[nodiscard]] Mesh mesh(const std::function<QPointF(QPoint)>& pointOf) const;

private:
    [[nodiscard]] int firstDown() const { return (m_grid.rows - 1) * m_grid.columns; }
    [[nodiscard]] int firstOfBorder() const { return firstDown() + (m_grid.columns - 1) * m_grid.rows; }
    [[nodiscard]] std::array<int, 4> ringAt(int column, int row) const;

    QSize m_size;
    GridSize m_grid;
};

} // namespace puzzlewright
