#include "core/cut/cut.h"

#include <QtMath>

#include <algorithm>
#include <mutex>
#include <numeric>

namespace puzzlewright {

/// Finds pieces by place, through buckets the size of a cell. They are filled when first needed, since a cut that a
/// slider passes over is only drawn.
class Cut::Locator {
public:
    /// Calls `visit` with each piece whose cell meets the area, and with some others nearby.
    template <typename Visit>
    void forEachNear(const Graph& graph, const QRectF& area, Visit visit) const
    {
        std::call_once(m_filling, [&] { m_buckets = filled(graph); });
        const QPoint first = m_buckets.at(area.topLeft() - m_buckets.reach);
        const QPoint last = m_buckets.at(area.bottomRight() + m_buckets.reach);
        for (int row = first.y(); row <= last.y(); ++row) {
            const int begin = m_buckets.starts[m_buckets.grid.slotAt({first.x(), row})];
            const int end = m_buckets.starts[m_buckets.grid.slotAt({last.x(), row}) + 1];
            std::for_each(m_buckets.pieces.begin() + begin, m_buckets.pieces.begin() + end, visit);
        }
    }

private:
    struct Buckets {
        QSizeF size;
        GridSize grid;
        QPointF reach;           ///< From a cell's centre to its corner, at most.
        std::vector<int> pieces; ///< By the bucket that holds their centres.
        std::vector<int> starts;

        [[nodiscard]] QPoint at(QPointF point) const
        {
            return {static_cast<int>(std::clamp(point.x() / size.width(), 0.0, grid.columns - 1.0)),
                    static_cast<int>(std::clamp(point.y() / size.height(), 0.0, grid.rows - 1.0))};
        }
    };

    static Buckets filled(const Graph& graph)
    {
        const QSizeF size = graph.meanCellSize;
        Buckets buckets{size, {qCeil(graph.size.width() / size.width()), qCeil(graph.size.height() / size.height())}};
        const auto bucketOf = [&](const Piece& piece) {
            return buckets.grid.slotAt(buckets.at(QRectF(piece.cell).center()));
        };
        QSize largest;
        buckets.starts.resize(buckets.grid.count() + 1);
        for (const Piece& piece : graph.pieces) {
            ++buckets.starts[bucketOf(piece)];
            largest = largest.expandedTo(piece.cell.size());
        }
        std::partial_sum(buckets.starts.begin(), buckets.starts.end(), buckets.starts.begin());
        buckets.pieces.resize(graph.pieces.size());
        for (auto piece = static_cast<int>(graph.pieces.size()) - 1; piece >= 0; --piece) {
            buckets.pieces[--buckets.starts[bucketOf(graph.pieces[piece])]] = piece;
        }
        buckets.reach = QPointF(largest.width(), largest.height()) / 2;
        return buckets;
    }

    mutable std::once_flag m_filling;
    mutable Buckets m_buckets;
};

Cut::Cut(Graph graph)
    : m_graph(std::make_shared<const Graph>(std::move(graph)))
    , m_locator(std::make_shared<const Locator>())
{
}

int Cut::across(int edge, int piece) const
{
    const Edge& sides = edges()[edge];
    return sides.right == piece ? sides.left : sides.right;
}

QVarLengthArray<int, 8> Cut::neighbours(int piece) const
{
    QVarLengthArray<int, 8> found;
    for (const int edge : ring(piece)) {
        if (const int other = across(edge, piece); other != none && !found.contains(other)) {
            found.append(other);
        }
    }
    return found;
}

bool Cut::isEdgePiece(int piece) const
{
    return std::ranges::any_of(ring(piece), [&](int edge) { return across(edge, piece) == none; });
}

int Cut::pieceAt(QPointF point) const
{
    if (!QRectF(QPointF(), size()).contains(point)) {
        return none;
    }
    const QPoint pixel(qFloor(point.x()), qFloor(point.y()));
    const auto distanceTo = [&](int piece) { return QLineF(point, centreOf(piece)).length(); };
    int nearest = none;
    m_locator->forEachNear(*m_graph, {point, point}, [&](int piece) {
        if (cell(piece).contains(pixel) && (nearest == none || distanceTo(piece) < distanceTo(nearest))) {
            nearest = piece;
        }
    });
    return nearest;
}

QList<int> Cut::piecesIn(const QRectF& area) const
{
    const QRectF reached = area + QMarginsF(1, 1, 1, 1) * (overhang() + 1);
    const QRect pixels = (reached & QRectF(QPointF(), size())).toAlignedRect();
    QList<int> found;
    m_locator->forEachNear(*m_graph, reached, [&](int piece) {
        if (cell(piece).intersects(pixels)) {
            found.append(piece);
        }
    });
    return found;
}

QPainterPath Cut::outline(int piece) const
{
    QPainterPath path;
    for (const int edge : ring(piece)) {
        const Curve clockwise = edges()[edge].right == piece ? curve(edge) : curve(edge).reversed();
        if (path.elementCount() == 0) {
            path.moveTo(clockwise.points.front());
        }
        clockwise.appendTo(path);
    }
    path.closeSubpath();
    return path;
}

QPolygonF Cut::polygon(int piece, double scale) const
{
    QPolygonF result;
    for (const int edge : ring(piece)) {
        // Flattened before it is reversed, so that both neighbours get the same steps to the last bit.
        QPolygonF steps = curve(edge).flattened(scale);
        if (edges()[edge].right != piece) {
            std::ranges::reverse(steps);
        }
        steps.removeLast();
        result.append(steps);
    }
    return result;
}

QLineF Cut::tabAxis(int edge) const
{
    const Curve own = curve(edge);
    const auto [before, tip, after] = edges()[edge].tabPoints;
    return {(own.points[before] + own.points[after]) / 2, own.points[tip]};
}

std::optional<double> Cut::thinnestNeck() const
{
    std::optional<double> thinnest;
    for (int edge = 0; edge < std::ssize(edges()); ++edge) {
        if (const auto [left, right, tabOwner, tab] = edges()[edge]; tabOwner != none) {
            const Curve own = curve(edge);
            const double neck = QLineF(own.points[tab.front()], own.points[tab.back()]).length();
            thinnest = std::min(neck, thinnest.value_or(neck));
        }
    }
    return thinnest;
}

QList<QPainterPath> Cut::innerLines() const
{
    QList<QPainterPath> lines;
    for (int edge = 0; edge < std::ssize(edges()); ++edge) {
        if (edges()[edge].left == none) {
            continue;
        }
        const Curve next = curve(edge);
        if (lines.isEmpty() || lines.last().currentPosition() != next.points.front()) {
            lines.append(QPainterPath(next.points.front()));
        }
        next.appendTo(lines.last());
    }
    return lines;
}

QPainterPath Cut::border() const
{
    QPainterPath path;
    QLineF previous; // Null unless the last edge was straight.
    for (int edge = 0; edge < std::ssize(edges()); ++edge) {
        if (edges()[edge].left != none) {
            continue;
        }
        const Curve next = curve(edge);
        const QLineF straight = next.points.size() == 2 ? QLineF(next.points.front(), next.points.back()) : QLineF();
        if (path.elementCount() == 0 || path.currentPosition() != next.points.front()) {
            path.moveTo(next.points.front());
            previous = {};
        }
        if (!previous.isNull() && !straight.isNull() && previous.angle() == straight.angle()) {
            path.setElementPositionAt(path.elementCount() - 1, straight.x2(), straight.y2());
        } else {
            next.appendTo(path);
        }
        previous = straight;
    }
    return path;
}

} // namespace puzzlewright
