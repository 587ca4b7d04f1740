#include "core/cut/geometry/strokes.h"

#include "core/cut/geometry/crossings.h"
#include "core/cut/geometry/plane.h"
#include "core/cut/geometry/scanline.h"

#include <QLineF>

#include <numeric>

namespace puzzlewright::shapes {
namespace {

/// The cosine of 32°. Walls that meet more bluntly make a corner, and not a stroke.
constexpr double leastFacing = 0.85;

struct Side {
    QLineF line;
    QRectF bounds;
};

std::vector<Side> sidesOf(const Shape& shape)
{
    std::vector<Side> sides;
    for (const QPolygonF& ring : shape) {
        QPointF from = ring.last();
        for (const QPointF to : ring) {
            sides.push_back({{from, to}, QRectF(from, to).normalized()});
            from = to;
        }
    }
    return sides;
}

std::vector<Side> sidesNear(const QRectF& area, double reach, const std::vector<Side>& sides)
{
    const QRectF halo = area.adjusted(-reach, -reach, reach, reach);
    std::vector<Side> found;
    std::ranges::copy_if(sides, std::back_inserter(found),
                         [&halo](const Side& side) { return overlap(halo, side.bounds); });
    return found;
}

QPointF nearestOn(const std::vector<Side>& sides, QPointF point)
{
    QPointF nearest;
    double least = INFINITY;
    for (const Side& side : sides) {
        const QPointF way = side.line.p2() - side.line.p1();
        const double share = plane::dot(point - side.line.p1(), way) / std::max(plane::dot(way, way), 1e-18);
        const QPointF foot = side.line.pointAt(std::clamp(share, 0.0, 1.0));
        if (const double squared = plane::dot(foot - point, foot - point); squared < least) {
            least = squared;
            nearest = foot;
        }
    }
    return nearest;
}

/// Shrinks a disc that touches a wall until it fits. Gives its centre, if it had to shrink and now touches a wall that
/// faces the first.
std::optional<QPointF> middleFrom(QPointF wall, QPointF inward, double radius, const std::vector<Side>& sides)
{
    constexpr int mostRounds = 12;
    double facing = 0;
    for (int round = 0; round < mostRounds; ++round) {
        const QPointF centre = wall + inward * radius;
        const QPointF other = nearestOn(sides, centre);
        const double depth = plane::dot(other - wall, inward);
        if (plane::length(other - centre) > 0.999 * radius || depth <= 0) {
            break;
        }
        radius = plane::dot(other - wall, other - wall) / (2 * depth);
        facing = depth / radius - 1;
    }
    return facing > leastFacing ? std::optional(wall + inward * radius) : std::nullopt;
}

} // namespace

QList<QPolygonF> spinesOf(const Shape& shape, double width, const QRectF& area)
{
    constexpr double mostSteps = 200;
    const std::vector<Side> sides = sidesNear(area, width, sidesOf(shape));
    QList<QPolygonF> spines;
    QRectF district; // The next sides are likely to lie in it too, which saves looking through all for each.
    std::vector<Side> inDistrict;
    bool runsOn = false;
    for (const Side& side : sides) {
        if (!district.contains(side.line.p1()) || !district.contains(side.line.p2())) {
            district = side.bounds.adjusted(-width, -width, width, width);
            inDistrict = sidesNear(district, width, sides);
        }
        const std::vector<Side> around = sidesNear(side.bounds, width, inDistrict);
        const QPointF way = side.line.p2() - side.line.p1();
        const int steps = 1 + static_cast<int>(std::min(6 * plane::length(way) / width, mostSteps));
        const double longestStride = width / 2 + plane::length(way) / steps;
        for (int step = 0; step < steps; ++step) {
            const QPointF wall = side.line.pointAt((step + 0.5) / steps);
            const std::optional<QPointF> middle =
                area.contains(wall) ? middleFrom(wall, plane::toTheRight(plane::unit(way)), width / 2, around)
                                    : std::nullopt;
            if (middle) {
                const bool isNext = runsOn && plane::length(*middle - spines.last().last()) < longestStride;
                (isNext ? spines.last() : spines.emplaceBack()) << *middle;
            }
            runsOn = middle.has_value();
        }
    }
    return spines;
}

double footLevelOf(const Shape& shape, double tolerance)
{
    std::vector<QLineF> soles;
    for (const QPolygonF& ring : shape) {
        const bool isOuter = plane::area(ring) > 0;
        QPointF from = ring.last();
        for (const QPointF to : ring) {
            if (isOuter && from.x() - to.x() > 100 * std::abs(from.y() - to.y())) {
                soles.emplace_back(from, to);
            }
            from = to;
        }
    }
    const auto lengthBeside = [&](const QLineF& sole) {
        return std::accumulate(soles.begin(), soles.end(), 0.0, [&](double sum, const QLineF& other) {
            return sum - (std::abs(other.y1() - sole.y1()) < tolerance ? other.dx() : 0);
        });
    };
    return soles.empty() ? bounds(shape).bottom() : std::ranges::max(soles, {}, lengthBeside).y1();
}

Shape widened(const Shape& shape, double width, double foot)
{
    if (width <= 0) {
        return shape;
    }
    const double ample = 1.02 * width; // The library's arcs fall short by a hundredth.
    Shape all = shape;
    const std::vector<Passage> beneath = passagesAt(shape, foot + width / 20);
    for (QPolygonF& spine : spinesOf(shape, ample, bounds(shape).adjusted(-1, -1, 1, 1))) {
        for (QPointF& point : spine) {
            const auto passed = std::ranges::upper_bound(beneath, point.x(), {}, &Passage::x) - beneath.begin();
            if (point.y() < foot && passed % 2 == 0) { // Nothing goes on below it, as a tail would.
                point.setY(std::min(point.y(), foot - ample / 2));
            }
        }
        all << brushed(spine, ample / 2);
    }
    return united(all);
}

Shape closed(const Shape& shape, double radius)
{
    return grown(grown(shape, radius), -radius);
}

} // namespace puzzlewright::shapes
