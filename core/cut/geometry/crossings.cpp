#include "core/cut/geometry/crossings.h"

#include "core/cut/geometry/plane.h"

#include <QRect>

#include <numeric>

namespace puzzlewright {
namespace {

/// Segments by the squares of a grid that their bounds reach into.
class SegmentGrid {
public:
    SegmentGrid(std::span<const QPointF> points, std::span<const Segment> segments)
    {
        const QRectF all = QPolygonF(QList(points.begin(), points.end())).boundingRect();
        const double side = std::max(all.width(), all.height()) / (1 + 0.7 * std::sqrt(segments.size())) + 1e-9;
        const auto squareOf = [&](QPointF point) {
            return QPoint(static_cast<int>((point.x() - all.x()) / side),
                          static_cast<int>((point.y() - all.y()) / side));
        };
        columns = squareOf(all.bottomRight()).x() + 2;
        starts.resize(columns * (squareOf(all.bottomRight()).y() + 2) + 1);
        for (const auto [from, to] : segments) {
            reaches.push_back(QRect::span(squareOf(points[from]), squareOf(points[to])));
            forEachSquare(reaches.back(), [this](int square) { ++starts[square]; });
        }
        std::partial_sum(starts.begin(), starts.end(), starts.begin());
        members.resize(starts.back());
        for (auto segment = static_cast<int>(segments.size()) - 1; segment >= 0; --segment) {
            forEachSquare(reaches[segment], [&](int square) { members[--starts[square]] = segment; });
        }
    }

    void forEachSquare(const QRect& reach, auto visit) const
    {
        for (int row = reach.top(); row <= reach.bottom(); ++row) {
            for (int column = reach.left(); column <= reach.right(); ++column) {
                visit(row * columns + column);
            }
        }
    }

    /// The first square that both segments reach. A pair is tested only there, and so only once.
    [[nodiscard]] int firstSquareOf(int one, int other) const
    {
        return std::max(reaches[one].top(), reaches[other].top()) * columns +
               std::max(reaches[one].left(), reaches[other].left());
    }

    int columns = 0;
    std::vector<QRect> reaches;
    std::vector<int> starts;
    std::vector<int> members;
};

} // namespace

std::vector<Crossing> crossingsAmong(std::span<const QPointF> points, std::span<const Segment> segments,
                                     std::size_t most)
{
    const SegmentGrid grid(points, segments);
    std::vector<Crossing> found;
    for (int square = 0; square + 1 < std::ssize(grid.starts); ++square) {
        for (int one = grid.starts[square]; one < grid.starts[square + 1] && found.size() < most; ++one) {
            for (int other = one + 1; other < grid.starts[square + 1]; ++other) {
                const int first = grid.members[one];
                const int second = grid.members[other];
                const auto [a, b] = segments[first];
                const auto [c, d] = segments[second];
                if (a == c || a == d || b == c || b == d || grid.firstSquareOf(first, second) != square) {
                    continue;
                }
                if (const auto along = plane::crossing(points[a], points[b], points[c], points[d])) {
                    found.push_back({first, second, along->first, along->second});
                }
            }
        }
    }
    return found;
}

bool linesCross(std::span<const QPointF> line, const QRectF& bounds, std::span<const QPointF> other)
{
    const auto isSame = [](QPointF a, QPointF b) { return (a - b).manhattanLength() < 1e-7; };
    for (std::size_t their = 1; their < other.size(); ++their) {
        const QPointF c = other[their - 1];
        const QPointF d = other[their];
        const std::size_t count = overlap(bounds, QRectF(c, d).normalized()) ? line.size() : 0;
        for (std::size_t own = 1; own < count; ++own) {
            const QPointF a = line[own - 1];
            const QPointF b = line[own];
            if (plane::crossing(a, b, c, d) && !isSame(a, c) && !isSame(a, d) && !isSame(b, c) && !isSame(b, d)) {
                return true;
            }
        }
    }
    return false;
}

} // namespace puzzlewright
