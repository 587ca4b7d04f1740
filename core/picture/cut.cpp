#include "core/picture/cut.h"

#include "core/random.h"

#include <algorithm>
#include <cmath>

namespace puzzlewright {
namespace {

// Lengths are in units of a cell's shorter side. At their extremes these leave room between any two
// tabs that point into the same cell, so outlines cannot cross.
constexpr double cornerDrift = 0.035;
constexpr double tabDrift = 0.05;
constexpr double smallestTab = 0.72;
constexpr double largestTab = 1.1;
constexpr double furthestReach = 0.34;
/// Even the most regular cut varies a little, so that no two edges are alike.
constexpr double leastIrregularity = 0.12;

enum class Feature { Corner, Across, Down };

/// Each corner and edge has a sequence of its own, so any of them can be made without the others.
Random randomFor(quint32 seed, QPoint place, Feature feature)
{
    const quint64 where = static_cast<quint64>(place.x()) << 17 | static_cast<quint64>(place.y()) << 2;
    return Random(Random(quint64{seed} << 32 | where | static_cast<quint64>(feature)).next());
}

double irregularityOf(const CutStyle& style)
{
    return leastIrregularity + (1 - leastIrregularity) * style.irregularity / 100;
}

struct EdgeStart {
    QPoint place;
    Feature direction;
};

EdgeStart startOf(QPoint place, Side side)
{
    return {place + QPoint(side == Side::Right ? 1 : 0, side == Side::Bottom ? 1 : 0),
            side == Side::Top || side == Side::Bottom ? Feature::Across : Feature::Down};
}

/// The first draw of an edge's sequence: 1 if its tab points down or right, otherwise -1.
int drawTabDirection(Random& random)
{
    return random.below(2) * 2 - 1;
}

/// From the corner to the tab's tip, in the tab's own frame: x along the edge from the tab's
/// middle, y out from the edge. The corner is at x = `length`.
std::array<QPointF, 13> halfOfTab(double length, double size, double lean, double irregularity, Random& random)
{
    const auto varied = [&](double value, double share) {
        return size * value * (1 + random.between(-share, share) * irregularity);
    };
    const double shoulder = varied(0.175, 0.12);
    const double dip = -varied(0.034, 0.6);
    const double neck = varied(0.068, 0.14);
    const double neckHeight = varied(0.035, 0.2);
    const double head = varied(0.122, 0.09);
    const double headHeight = varied(0.145, 0.06);
    const double tip = size * 0.24;
    const double run = length - shoulder;
    const double bow = random.between(-0.02, 0.02) * irregularity;
    const double rise = headHeight - neckHeight;
    return {QPointF(length, 0),
            {length - run * 0.35, dip * 0.2 + bow},
            {shoulder + run * 0.35, dip},
            {shoulder, dip},
            {shoulder - (shoulder - neck) * 0.6, dip},
            {neck, neckHeight - (neckHeight - dip) * 0.62},
            {neck, neckHeight},
            {neck, neckHeight + rise * 0.4},
            {head + lean, headHeight - rise * 0.48},
            {head + lean, headHeight},
            {head + lean, headHeight + (tip - headHeight) * 0.6},
            {head * 0.56 + lean, tip},
            {lean, tip}};
}

} // namespace

Curve Curve::reversed() const
{
    return {{points.rbegin(), points.rend()}};
}

void Curve::appendTo(QPainterPath& path) const
{
    if (points.size() == 2) {
        path.lineTo(points.back());
    }
    for (qsizetype at = 1; at + 2 < points.size(); at += 3) {
        path.cubicTo(points[at], points[at + 1], points[at + 2]);
    }
}

QPolygonF Curve::flattened(double scale) const
{
    if (points.size() == 2) {
        return QPolygonF({points.front(), points.back()});
    }
    // A chord's error falls with the square of the steps; this keeps it near a tenth of a pixel.
    const double length = (points.back() - points.front()).manhattanLength() * scale;
    const int steps = std::clamp(static_cast<int>(std::sqrt(length) * 0.4), 1, 32);
    QPolygonF result;
    result.reserve(points.size() / 3 * steps + 1);
    for (qsizetype at = 0; at + 3 < points.size(); at += 3) {
        result.append(points[at]);
        for (int step = 1; step < steps; ++step) {
            const double t = static_cast<double>(step) / steps;
            const double s = 1 - t;
            result.append(points[at] * (s * s * s) + points[at + 1] * (3 * s * s * t) +
                          points[at + 2] * (3 * s * t * t) + points[at + 3] * (t * t * t));
        }
    }
    result.append(points.back());
    return result;
}

Cut::Cut(QSize size, GridSize grid, CutStyle style)
    : m_size(size)
    , m_grid(grid)
    , m_style(style)
{
}

Cut::Cut(const JigsawPuzzle& puzzle)
    : Cut(puzzle.size(), puzzle.grid(), puzzle.style)
{
}

Cut::Cut(const SwapPuzzle& puzzle)
    : Cut(puzzle.size(), puzzle.grid(), {.shape = PieceShape::Square})
{
}

int Cut::pieceIn(QPoint place) const
{
    const bool isInside = place.x() >= 0 && place.x() < m_grid.columns && place.y() >= 0 && place.y() < m_grid.rows;
    return isInside ? place.y() * m_grid.columns + place.x() : none;
}

int Cut::pieceAt(QPointF point) const
{
    if (!QRectF(QPointF(), m_size).contains(point)) {
        return none;
    }
    // The inverse of gridPoint's rounding down.
    const auto index = [](double at, int divisions, int length) {
        return static_cast<int>(((static_cast<qint64>(at) + 1) * divisions - 1) / length);
    };
    return pieceIn({index(point.x(), m_grid.columns, m_size.width()), index(point.y(), m_grid.rows, m_size.height())});
}

int Cut::neighbour(int piece, Side side) const
{
    return pieceIn(placeOf(piece) + stepTowards(side));
}

bool Cut::isEdgePiece(int piece) const
{
    return std::ranges::any_of(allSides, [&](Side side) { return neighbour(piece, side) == none; });
}

QPoint Cut::gridPoint(QPoint place) const
{
    return {static_cast<int>(qint64{place.x()} * m_size.width() / m_grid.columns),
            static_cast<int>(qint64{place.y()} * m_size.height() / m_grid.rows)};
}

QRect Cut::cell(int piece) const
{
    return {gridPoint(placeOf(piece)), gridPoint(placeOf(piece) + QPoint(1, 1)) - QPoint(1, 1)};
}

QSizeF Cut::meanCellSize() const
{
    return {static_cast<double>(m_size.width()) / m_grid.columns, static_cast<double>(m_size.height()) / m_grid.rows};
}

double Cut::unit() const
{
    return std::min(m_size.width() / m_grid.columns, m_size.height() / m_grid.rows);
}

double Cut::overhang() const
{
    return hasTabs() ? unit() * furthestReach : 0;
}

QPointF Cut::corner(QPoint place) const
{
    QPointF point = gridPoint(place);
    if (hasTabs()) {
        Random random = randomFor(m_style.seed, place, Feature::Corner);
        const double drift = unit() * cornerDrift * irregularityOf(m_style);
        // A corner on the border slides along it only.
        point.rx() += place.x() % m_grid.columns == 0 ? 0 : random.between(-drift, drift);
        point.ry() += place.y() % m_grid.rows == 0 ? 0 : random.between(-drift, drift);
    }
    return point;
}

int Cut::tab(int piece, Side side) const
{
    if (!hasTabs() || neighbour(piece, side) == none) {
        return 0;
    }
    const auto [place, direction] = startOf(placeOf(piece), side);
    Random random = randomFor(m_style.seed, place, direction);
    return drawTabDirection(random) * (side == Side::Right || side == Side::Bottom ? 1 : -1);
}

Curve Cut::edge(int piece, Side side) const
{
    const auto [place, direction] = startOf(placeOf(piece), side);
    const QPoint along = direction == Feature::Across ? QPoint(1, 0) : QPoint(0, 1);
    const QPointF from = corner(place);
    const QPointF to = corner(place + along);
    if (!hasTabs() || neighbour(piece, side) == none) {
        return {{from, to}};
    }

    Random random = randomFor(m_style.seed, place, direction);
    const QPointF outwards = QPointF(along.transposed()) * unit() * drawTabDirection(random);
    const double irregularity = irregularityOf(m_style);
    const double size = (smallestTab + (largestTab - smallestTab) * m_style.tabSize / 100) *
                        (1 + random.between(-0.1, 0.04) * irregularity);
    const double length = QPointF::dotProduct(to - from, along) / unit();
    const double middle = length / 2 + random.between(-tabDrift, tabDrift) * irregularity;
    const double lean = random.between(-0.018, 0.018) * irregularity;
    const auto before = halfOfTab(middle, size, -lean, irregularity, random);
    const auto after = halfOfTab(length - middle, size, lean, irregularity, random);

    const auto placed = [&](double x, double y) { return from + (to - from) * (x / length) + outwards * y; };
    Curve curve{{from}};
    for (std::size_t at = 1; at < before.size(); ++at) {
        curve.points.append(placed(middle - before[at].x(), before[at].y()));
    }
    for (std::size_t at = after.size() - 2; at > 0; --at) {
        curve.points.append(placed(middle + after[at].x(), after[at].y()));
    }
    curve.points.append(to);
    return curve;
}

QPainterPath Cut::outline(int piece) const
{
    QPainterPath path(corner(placeOf(piece)));
    edge(piece, Side::Top).appendTo(path);
    edge(piece, Side::Right).appendTo(path);
    edge(piece, Side::Bottom).reversed().appendTo(path);
    edge(piece, Side::Left).reversed().appendTo(path);
    path.closeSubpath();
    return path;
}

QPolygonF Cut::polygon(int piece, double scale) const
{
    QPolygonF result;
    for (const Side side : allSides) {
        // Flattened before it is reversed, so that both neighbours get the same steps to the last bit.
        QPolygonF steps = edge(piece, side).flattened(scale);
        if (side == Side::Bottom || side == Side::Left) {
            std::ranges::reverse(steps);
        }
        steps.removeLast();
        result.append(steps);
    }
    return result;
}

QList<QPainterPath> Cut::lines() const
{
    QList<QPainterPath> result(1);
    result.first().addRect(QRectF(QPointF(), m_size));
    const auto addLine = [&](QPoint start, QPoint step, Side side) {
        QPainterPath line(corner(start));
        for (QPoint place = start; pieceIn(place) != none; place += step) {
            edge(pieceIn(place), side).appendTo(line);
        }
        result.append(line);
    };
    for (int row = 1; row < m_grid.rows; ++row) {
        addLine({0, row}, {1, 0}, Side::Top);
    }
    for (int column = 1; column < m_grid.columns; ++column) {
        addLine({column, 0}, {0, 1}, Side::Left);
    }
    return result;
}

} // namespace puzzlewright
