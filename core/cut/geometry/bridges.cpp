#include "core/cut/geometry/bridges.h"

#include "core/cut/geometry/plane.h"

#include <functional>

namespace puzzlewright::shapes {
namespace {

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

} // namespace

bool isHole(const QPolygonF& ring)
{
    return plane::area(ring) < 0;
}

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

} // namespace puzzlewright::shapes
