#include "core/cut/thin_parts.h"

#include "core/cut/geometry/plane.h"

namespace puzzlewright {
namespace {

/// The sine of 15°. Walls that meet more sharply make a sliver, and not a corner.
constexpr double mostWallSlant = 0.26;
/// Round the end of a finger the rim is π/2 times as long as the way across. Round anything more it is longer.
constexpr double leastRimOverChord = 1.8;

/// A ring in short steps, with the shape on its right.
struct Wall {
    std::vector<QPointF> points;
    std::vector<double> along{0}; ///< To each point, and then back to the first.

    Wall(const QPolygonF& ring, double longestStep)
    {
        for (qsizetype at = 0; at < ring.size(); ++at) {
            const QPointF way = ring[(at + 1) % ring.size()] - ring[at];
            const double length = plane::length(way);
            const auto steps = static_cast<int>(std::ceil(length / longestStep - 1e-6));
            for (int step = 0; step < steps; ++step) {
                points.push_back(ring[at] + way * step / steps);
                along.push_back(along.back() + length / steps);
            }
        }
    }

    [[nodiscard]] int size() const { return static_cast<int>(points.size()); }
    [[nodiscard]] QPointF at(int index) const { return points[(index + size()) % size()]; }

    /// The way leads from the wall into the shape, nearly at a right angle. `share` is how far along a step it begins.
    [[nodiscard]] bool faces(int step, double share, QPointF way) const
    {
        const int point = share < 1 ? step : step + 1;
        const QPointF out = plane::unit(at(point + 1) - at(point));
        const QPointF in = share > 0 && share < 1 ? out : plane::unit(at(point) - at(point - 1));
        return plane::dot(out, way) <= mostWallSlant && plane::dot(in, way) >= -mostWallSlant &&
               plane::cross(in + out, way) > 0;
    }

    [[nodiscard]] bool isCrossedBy(QPointF from, QPointF to) const
    {
        for (int step = 0; step < size(); ++step) {
            if (plane::crossing(from, to, at(step), at(step + 1))) {
                return true;
            }
        }
        return false;
    }
};

struct ChordSearch {
    std::vector<Wall> walls;
    double leastRim = 0;
    double shortest = 0;
    std::optional<QLineF> found;

    void tryChord(const Wall& own, int point, const Wall& other, int step, double share)
    {
        const QLineF chord(own.at(point), other.at(step) + (other.at(step + 1) - other.at(step)) * share);
        const double length = plane::length(chord.p2() - chord.p1());
        const double rim = std::abs(std::lerp(other.along[step], other.along[step + 1], share) - own.along[point]);
        if (&own == &other && std::min(rim, own.along.back() - rim) < std::max(leastRim, leastRimOverChord * length)) {
            return;
        }
        const QPointF way = plane::unit(chord.p2() - chord.p1());
        const auto leavesShape = [&](const Wall& wall) {
            return wall.isCrossedBy(chord.pointAt(0.01), chord.pointAt(0.99));
        };
        if (own.faces(point, 0, way) && other.faces(step, share, -way) && std::ranges::none_of(walls, leavesShape)) {
            shortest = length;
            found = chord;
        }
    }

    void lookFrom(const Wall& own, int point, const Wall& other)
    {
        const QPointF from = own.at(point);
        for (int step = 0; step < other.size();) {
            const QPointF start = other.points[step];
            const QPointF way = other.at(step + 1) - start;
            const double share = std::clamp(plane::dot(from - start, way) / plane::dot(way, way), 0.0, 1.0);
            if (plane::length(start + way * share - from) < shortest) {
                tryChord(own, point, other, step, share);
            }
            // A wall that is far off must run at least so far to come near enough.
            const double next = other.along[step] + plane::length(start - from) - shortest;
            for (++step; step < other.size() && other.along[step + 1] < next;) {
                ++step;
            }
        }
    }
};

} // namespace

Shape ringsOf(const Cut& cut, int piece, double scale)
{
    Shape rings;
    QPointF end;
    for (const int edge : cut.ring(piece)) {
        QPolygonF steps = cut.curve(edge).flattened(scale);
        if (cut.edges()[edge].right != piece) {
            std::ranges::reverse(steps);
        }
        if (rings.isEmpty() || plane::length(steps.first() - end) > 1e-3) {
            rings.emplaceBack();
        }
        end = steps.takeLast();
        rings.last() << steps;
    }
    return rings;
}

std::optional<QLineF> thinnestPartOf(const Shape& shape, double leastRim, double below)
{
    const QSizeF size = shapes::bounds(shape).size();
    const double longestStep = std::max(leastRim / 4, (size.width() + size.height()) / 500);
    ChordSearch search{.leastRim = leastRim, .shortest = below};
    for (const QPolygonF& ring : shape) {
        search.walls.emplace_back(ring, longestStep);
    }
    for (const Wall& own : search.walls) {
        for (int point = 0; point < own.size(); ++point) {
            for (const Wall& other : search.walls) {
                search.lookFrom(own, point, other);
            }
        }
    }
    return search.found;
}

} // namespace puzzlewright
