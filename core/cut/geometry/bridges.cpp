#include "core/cut/geometry/bridges.h"

#include "core/cut/geometry/plane.h"

#include <functional>

namespace puzzlewright::shapes {
namespace {

bool isHole(const QPolygonF& ring)
{
    return plane::area(ring) < 0;
}

struct Link {
    QPointF from;
    QPointF to;
    double length = INFINITY;
};

/// To the nearest side.
Link linkFrom(QPointF point, const Shape& shape)
{
    Link best;
    for (const QPolygonF& ring : shape) {
        for (qsizetype at = 0; at < ring.size(); ++at) {
            const QPointF way = ring[(at + 1) % ring.size()] - ring[at];
            const double share = plane::dot(point - ring[at], way) / std::max(plane::dot(way, way), 1e-18);
            const QPointF foot = ring[at] + way * std::clamp(share, 0.0, 1.0);
            if (const double length = plane::length(foot - point); length < best.length) {
                best = {point, foot, length};
            }
        }
    }
    return best;
}

/// The middle of a side is preferred to its corner, where a bridge would stick out.
Link shortestLink(const Shape& one, const Shape& other)
{
    Link best;
    for (const QPolygonF& ring : one) {
        for (qsizetype at = 0; at < ring.size(); ++at) {
            Link middle = linkFrom((ring[at] + ring[(at + 1) % ring.size()]) / 2, other);
            middle.length *= 0.9;
            best = std::ranges::min({best, middle, linkFrom(ring[at], other)}, {}, &Link::length);
        }
    }
    return best;
}

/// How far from its start a ray crosses each side, in order.
std::vector<double> crossingsOfRay(const Shape& shape, QPointF start, QPointF way)
{
    const QRectF all = bounds(shape);
    const double length = 2 * (all.width() + all.height());
    std::vector<double> distances;
    for (const QPolygonF& ring : shape) {
        for (qsizetype at = 0; at < ring.size(); ++at) {
            if (const auto along =
                    plane::crossing(start, start + way * length, ring[at], ring[(at + 1) % ring.size()])) {
                distances.push_back(along->first * length);
            }
        }
    }
    std::ranges::sort(distances);
    return distances;
}

/// The ways out of a hole, with how much of the shape each crosses. The best comes first.
std::vector<Link> waysOutOf(const QPolygonF& hole, const Shape& shape, QPointF axis)
{
    const QRectF box = hole.boundingRect();
    const QPointF left(box.left() - 1, box.center().y());
    const std::vector<double> across = crossingsOfRay({hole}, left, {1, 0});
    if (across.size() < 2) {
        return {};
    }
    const QPointF inside = left + QPointF((across[0] + across[1]) / 2, 0);
    const QPointF down = plane::toTheRight(axis);
    std::vector<Link> ways;
    // Upright gaps leave letters easiest to read.
    for (const auto& [way, cost] : {std::pair(down, 1.0), {-down, 1.2}, {axis, 2.0}, {-axis, 2.2}}) {
        if (const std::vector<double> sides = crossingsOfRay(shape, inside, way); sides.size() >= 2) {
            ways.push_back({inside, inside + way * sides[1], cost * (sides[1] - sides[0])});
        }
    }
    std::ranges::stable_sort(ways, {}, &Link::length);
    return ways;
}

} // namespace

QList<Shape> partsOf(const Shape& shape)
{
    QList<Shape> parts;
    for (const QPolygonF& ring : shape) {
        if (!isHole(ring)) {
            parts.append({ring});
        }
    }
    std::ranges::stable_sort(parts, std::greater(), area);
    for (const QPolygonF& ring : shape) {
        const auto holds = [&ring](const Shape& part) { return part[0].containsPoint(ring[0], Qt::OddEvenFill); };
        const auto smallest = isHole(ring) ? std::find_if(parts.rbegin(), parts.rend(), holds) : parts.rend();
        if (smallest != parts.rend()) {
            smallest->append(ring);
        }
    }
    return parts;
}

Bridged bridged(const Shape& shape, double width, double reach)
{
    struct Island {
        Shape whole;
        Shape coarse;
        Link link; ///< To the nearest of what is joined.
    };
    QList<Island> islands;
    for (const Shape& part : partsOf(shape)) {
        const Shape coarse = simplified(part, width / 10);
        islands.append({part, coarse.isEmpty() ? part : coarse});
    }
    Bridged result;
    for (auto next = islands.begin(); next != islands.end();) {
        const Island taken = islands.takeAt(next - islands.begin());
        if (const auto [from, to, length] = taken.link; !result.joined.isEmpty()) {
            const double own = std::max(width, std::sqrt(area(taken.whole)) / 4);
            const QPointF hold = plane::unit(to - from) * (own / 4);
            result.joined << brushed(QList{from - hold, to + hold}, own / 2);
            ++result.bridgeCount;
        }
        result.joined << taken.whole;
        for (Island& island : islands) {
            island.link = std::ranges::min(
                {island.link, shortestLink(island.coarse, taken.coarse), shortestLink(taken.coarse, island.coarse)}, {},
                &Link::length);
        }
        next = std::ranges::min_element(islands, {}, [](const Island& island) { return island.link.length; });
        next = next != islands.end() && next->link.length > reach ? islands.end() : next;
    }
    result.joined = united(result.joined);
    for (const Island& island : std::as_const(islands)) {
        result.apart << island.whole;
    }
    return result;
}

Shape stencilled(Shape shape, double width, QPointF axis)
{
    const auto holesIn = [](const Shape& rings) { return std::ranges::count_if(rings, isHole); };
    for (auto left = holesIn(shape); left > 0 && holesIn(shape) > 0; --left) {
        const QPolygonF hole = *std::ranges::min_element(shape, {}, plane::area);
        Shape next = united(shape + united({hole}));
        for (const Link& way :
             -plane::area(hole) > width * width ? waysOutOf(hole, shape, axis) : std::vector<Link>()) {
            const QPointF beyond = plane::unit(way.to - way.from) * (width / 2);
            const Shape opened = subtracted(shape, brushed(QList{way.from, way.to + beyond}, width / 2));
            if (holesIn(opened) < holesIn(shape) && opened.size() - holesIn(opened) == shape.size() - holesIn(shape)) {
                next = opened;
                break;
            }
        }
        shape = next;
    }
    return shape;
}

Shape widened(const Shape& shape, double width)
{
    constexpr int steps = 4;
    Shape all = shape;
    for (int step = steps; step > 0 && width > 0; --step) {
        const double radius = width / 2 * step / steps;
        const Shape sturdy = grown(grown(shape, -radius, Corners::Sharp), 1.05 * radius, Corners::Sharp);
        const Shape thin = solid(subtracted(shape, sturdy), radius * width / 2); // Without the tips of corners.
        all << grown(thin, width / 2 * (steps - step + 1) / steps);
    }
    return united(all);
}

} // namespace puzzlewright::shapes
