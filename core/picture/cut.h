#pragma once

#include "core/picture/picture_puzzle.h"

#include <QPainterPath>
#include <QPolygonF>
#include <QVarLengthArray>

#include <array>

namespace puzzlewright {

enum class Side { Top, Right, Bottom, Left };

inline constexpr std::array allSides{Side::Top, Side::Right, Side::Bottom, Side::Left};

/// In columns and rows.
[[nodiscard]] constexpr QPoint stepTowards(Side side)
{
    return std::array{QPoint(0, -1), QPoint(1, 0), QPoint(0, 1), QPoint(-1, 0)}[static_cast<int>(side)];
}

/// One side of a piece, running left to right or top to bottom: the two ends of a straight line, or
/// a start and three points for each cubic Bézier segment.
struct Curve {
    QVarLengthArray<QPointF, 25> points;

    [[nodiscard]] Curve reversed() const;
    /// Continues `path`, which must stand at the curve's start.
    void appendTo(QPainterPath& path) const;
    /// Straight steps that look smooth when drawn at `scale`.
    [[nodiscard]] QPolygonF flattened(double scale = 1) const;
};

/// How a picture falls into pieces, which are numbered in reading order. It is a pure function of its
/// arguments and stores no curves, so making one costs nothing. Coordinates are the picture's pixels.
class Cut {
public:
    static constexpr int none = -1;

    /// `cutProblem(size, grid)` must be empty.
    Cut(QSize size, GridSize grid, CutStyle style);
    explicit Cut(const JigsawPuzzle& puzzle);
    explicit Cut(const SwapPuzzle& puzzle);

    [[nodiscard]] QSize size() const { return m_size; }
    [[nodiscard]] GridSize grid() const { return m_grid; }
    [[nodiscard]] int count() const { return m_grid.count(); }
    [[nodiscard]] bool hasTabs() const { return m_style.shape == PieceShape::Classic; }

    /// Column and row.
    [[nodiscard]] QPoint placeOf(int piece) const { return {piece % m_grid.columns, piece / m_grid.columns}; }
    /// `none` outside the grid.
    [[nodiscard]] int pieceIn(QPoint place) const;
    /// The piece whose cell holds the point; `none` outside the picture.
    [[nodiscard]] int pieceAt(QPointF point) const;
    /// `none` at the border.
    [[nodiscard]] int neighbour(int piece, Side side) const;
    [[nodiscard]] bool isEdgePiece(int piece) const;

    /// The piece without its tabs. Cells tile the picture and differ in size by a pixel at most.
    [[nodiscard]] QRect cell(int piece) const;
    [[nodiscard]] QSizeF meanCellSize() const;
    /// No outline goes further than this beyond its cell.
    [[nodiscard]] double overhang() const;
    /// 1 for a tab, -1 for a socket, 0 for a straight side.
    [[nodiscard]] int tab(int piece, Side side) const;

    /// Neighbours get the very same points for the side that they share.
    [[nodiscard]] Curve edge(int piece, Side side) const;
    /// Closed, clockwise from the top left corner.
    [[nodiscard]] QPainterPath outline(int piece) const;
    /// The outline in straight steps that look smooth when drawn at `scale`.
    [[nodiscard]] QPolygonF polygon(int piece, double scale = 1) const;
    /// Every cut once: the border, then one unbroken line across the picture between each two rows and columns.
    [[nodiscard]] QList<QPainterPath> lines() const;

private:
    [[nodiscard]] QPoint gridPoint(QPoint place) const;
    [[nodiscard]] QPointF corner(QPoint place) const;
    [[nodiscard]] double unit() const;

    QSize m_size;
    GridSize m_grid;
    CutStyle m_style;
};

} // namespace puzzlewright
