#include "core/cut/geometry/shape.h"

#include "core/cut/geometry/plane.h"

#include <QTransform>

#include <clipper.hpp>

#include <span>

namespace puzzlewright::shapes {
namespace {

namespace clipper = ClipperLib;

constexpr double fineness = 4096;

clipper::Paths wholeNumbersOf(const Shape& shape)
{
    clipper::Paths paths;
    for (const QPolygonF& ring : shape) {
        std::ranges::transform(ring, std::back_inserter(paths.emplace_back()), [](QPointF point) {
            return clipper::IntPoint(std::llround(point.x() * fineness), std::llround(point.y() * fineness));
        });
    }
    return paths;
}

Shape shapeOf(clipper::Paths paths)
{
    clipper::CleanPolygons(paths, 4);
    Shape shape;
    for (const clipper::Path& path : paths) {
        if (path.size() >= 3) {
            std::ranges::transform(path, std::back_inserter(shape.emplaceBack()), [](clipper::IntPoint point) {
                return QPointF(static_cast<double>(point.X), static_cast<double>(point.Y)) / fineness;
            });
        }
    }
    return shape;
}

Shape combined(clipper::ClipType how, const Shape& first, const Shape& second, Qt::FillRule rule = Qt::WindingFill)
{
    clipper::Clipper work;
    clipper::Paths result;
    work.AddPaths(wholeNumbersOf(first), clipper::ptSubject, true);
    work.AddPaths(wholeNumbersOf(second), clipper::ptClip, true);
    work.Execute(how, result, rule == Qt::WindingFill ? clipper::pftNonZero : clipper::pftEvenOdd);
    return shapeOf(std::move(result));
}

Shape offset(const Shape& shape, double distance, clipper::JoinType corners, clipper::EndType ends)
{
    clipper::ClipperOffset work(4, std::abs(distance) * fineness / 100);
    clipper::Paths result;
    work.AddPaths(wholeNumbersOf(shape), corners, ends);
    work.Execute(result, distance * fineness);
    return shapeOf(std::move(result));
}

/// The Douglas-Peucker algorithm. It leaves out the last point.
void thin(std::span<const QPointF> line, double tolerance, QPolygonF& kept)
{
    const auto offLine = [&](QPointF point) { return plane::squaredDistance(point, line.front(), line.back()); };
    const auto furthest = std::ranges::max_element(line, {}, offLine);
    if (offLine(*furthest) <= tolerance * tolerance) {
        kept << line.front();
    } else {
        thin({line.begin(), furthest + 1}, tolerance, kept);
        thin({furthest, line.end()}, tolerance, kept);
    }
}

} // namespace

Shape united(const Shape& rings, Qt::FillRule rule)
{
    return combined(clipper::ctUnion, rings, {}, rule);
}

Shape intersected(const Shape& first, const Shape& second)
{
    return combined(clipper::ctIntersection, first, second);
}

Shape subtracted(const Shape& from, const Shape& taken)
{
    return combined(clipper::ctDifference, from, taken);
}

Shape grown(const Shape& shape, double distance, Corners corners)
{
    return offset(shape, distance, corners == Corners::Round ? clipper::jtRound : clipper::jtMiter,
                  clipper::etClosedPolygon);
}

Shape brushed(const QPolygonF& line, double radius)
{
    return offset({line}, radius, clipper::jtRound, clipper::etOpenRound);
}

Shape simplified(const Shape& shape, double tolerance)
{
    Shape thinned;
    for (QPolygonF ring : shape) {
        ring << QPointF(ring.constFirst());
        thin(std::as_const(ring), tolerance, thinned.emplaceBack());
    }
    return united(thinned);
}

Shape solid(const Shape& shape, double leastArea)
{
    Shape outer = shape;
    outer.removeIf([leastArea](const QPolygonF& ring) { return plane::area(ring) <= leastArea; });
    return united(outer);
}

double area(const Shape& shape)
{
    double sum = 0;
    for (const QPolygonF& ring : shape) {
        sum += plane::area(ring);
    }
    return sum;
}

QRectF bounds(const Shape& shape)
{
    QRectF all;
    for (const QPolygonF& ring : shape) {
        all |= ring.boundingRect();
    }
    return all;
}

Shape mapped(Shape shape, const QTransform& transform)
{
    for (QPolygonF& ring : shape) {
        ring = transform.map(ring);
    }
    return shape;
}

Shape fitted(const Shape& shape, const QRectF& room)
{
    const QRectF own = bounds(shape);
    const double scale = std::min(room.width() / own.width(), room.height() / own.height());
    const QPointF shift = room.center() - own.center() * scale;
    return own.isEmpty() ? Shape() : mapped(shape, {scale, 0, 0, scale, shift.x(), shift.y()});
}

QPainterPath pathOf(const Shape& shape)
{
    QPainterPath path;
    for (const QPolygonF& ring : shape) {
        path.addPolygon(ring);
        path.closeSubpath();
    }
    return path;
}

} // namespace puzzlewright::shapes
