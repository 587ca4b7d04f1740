#pragma once

#include "core/cut/geometry/curve.h"
#include "core/cut/grid_size.h"

#include <QLineF>
#include <QList>
#include <QRect>

#include <array>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <vector>

namespace puzzlewright {

/// How a picture falls into pieces: a list of pieces and a list of edges. Coordinates are the picture's pixels.
/// It never changes, and copies share it.
class Cut {
public:
    static constexpr int none = -1;

    /// One curve, with the piece on each hand as one walks along it. The border has `none` on its left.
    struct Edge {
        int left = none;
        int right = none;
        int tabOwner = none; ///< The one of the two that reaches into the other.
        /// Among its curve's points: one side of the tab's neck, its tip, and the other side.
        std::array<int, 3> tabPoints{6, 12, 18};
    };

    struct Piece {
        QRect cell;      ///< The bounds of the piece without its tabs.
        QPoint place;    ///< Column and row, when the pieces are laid out apart.
        int form = 0;    ///< The same for pieces whose outlines an eye cannot tell apart.
        int ringEnd = 0; ///< Its edges are those in `Graph::rings` from the previous piece's end up to here.
    };

    /// What a family makes.
    struct Graph {
        QSize size;
        std::vector<Piece> pieces;
        /// Where edges run on from each other, they follow each other here, so that a laser need not stop.
        std::vector<Edge> edges;
        std::vector<int> rings; ///< Each piece's edges, clockwise.
        /// Curves are drawn on demand, on any thread: a fine cut has 40,000, and few are ever seen closely.
        std::function<Curve(int edge)> curveOf;
        QList<QLineF> sketch; ///< Few straight lines that look like the cut from afar, or are it if it has no tabs.
        GridSize places;
        QSizeF meanCellSize;
        double overhang = 0;      ///< No outline goes further than this beyond its cell.
        int period = 4;           ///< After so many quarter turns an outline is the same again.
        int turnCount = 4;        ///< How many turns of a piece make a full circle.
        bool hasOutline = false;  ///< It does not fill the picture.
        bool clipsFigure = false; ///< The outline or a kept area takes a part of one.

        [[nodiscard]] std::span<const int> ring(int piece) const
        {
            return {rings.begin() + (piece == 0 ? 0 : pieces[piece - 1].ringEnd),
                    rings.begin() + pieces[piece].ringEnd};
        }
    };

    explicit Cut(Graph graph);

    [[nodiscard]] QSize size() const { return m_graph->size; }
    [[nodiscard]] int count() const { return static_cast<int>(m_graph->pieces.size()); }
    [[nodiscard]] GridSize places() const { return m_graph->places; }
    [[nodiscard]] QSizeF meanCellSize() const { return m_graph->meanCellSize; }
    [[nodiscard]] double overhang() const { return m_graph->overhang; }
    [[nodiscard]] bool hasTabs() const { return overhang() > 0; }
    [[nodiscard]] int period() const { return m_graph->period; }
    [[nodiscard]] int turnCount() const { return m_graph->turnCount; }
    [[nodiscard]] bool hasOutline() const { return m_graph->hasOutline; }
    [[nodiscard]] bool clipsFigure() const { return m_graph->clipsFigure; }
    [[nodiscard]] const QList<QLineF>& sketch() const { return m_graph->sketch; }

    [[nodiscard]] std::span<const Edge> edges() const { return m_graph->edges; }
    [[nodiscard]] Curve curve(int edge) const { return m_graph->curveOf(edge); }

    /// From the middle of the edge's tab's neck to its tip. It must have a tab.
    [[nodiscard]] QLineF tabAxis(int edge) const;

    [[nodiscard]] QRect cell(int piece) const { return m_graph->pieces[piece].cell; }
    [[nodiscard]] QPointF centreOf(int piece) const { return QRectF(cell(piece)).center(); }
    [[nodiscard]] QPoint placeOf(int piece) const { return m_graph->pieces[piece].place; }
    [[nodiscard]] int formOf(int piece) const { return m_graph->pieces[piece].form; }
    /// Its edges, clockwise.
    [[nodiscard]] std::span<const int> ring(int piece) const { return m_graph->ring(piece); }
    /// What lies across one of the piece's edges: another piece, or `none`.
    [[nodiscard]] int across(int edge, int piece) const;
    /// Clockwise.
    [[nodiscard]] QVarLengthArray<int, 8> neighbours(int piece) const;
    [[nodiscard]] bool isEdgePiece(int piece) const;

    /// Of the pieces whose cells hold the point, the nearest; `none` outside the picture.
    [[nodiscard]] int pieceAt(QPointF point) const;
    /// Those that may reach into the area.
    [[nodiscard]] QList<int> piecesIn(const QRectF& area) const;

    /// Closed, and clockwise.
    [[nodiscard]] QPainterPath outline(int piece) const;
    /// The outline in straight steps that look smooth when drawn at `scale`.
    [[nodiscard]] QPolygonF polygon(int piece, double scale = 1) const;
    /// Of its tabs. Nothing if it has none.
    [[nodiscard]] std::optional<double> thinnestNeck() const;
    /// Every inner edge once, in lines as long as they run on.
    [[nodiscard]] QList<QPainterPath> innerLines() const;
    [[nodiscard]] QPainterPath border() const;

private:
    class Locator;

    std::shared_ptr<const Graph> m_graph;
    std::shared_ptr<const Locator> m_locator;
};

} // namespace puzzlewright
