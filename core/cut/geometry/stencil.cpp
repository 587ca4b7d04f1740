#include "core/cut/geometry/stencil.h"

#include "core/cut/geometry/bridges.h"
#include "core/cut/geometry/plane.h"
#include "core/cut/geometry/scanline.h"
#include "core/cut/geometry/strokes.h"

#include <QTransform>

#include <numeric>

namespace puzzlewright::shapes {
namespace {

/// A room is where the middle of a gap can be: a hole, a bay behind a narrow mouth, or the outside.
struct WayOut {
    QPolygonF line;
    int from = 0; ///< The rooms at its ends.
    int to = 0;
    double cost = 0;
};

struct Bearing {
    double turns = 0; ///< Clockwise from the right.
    double cost = 0;
};

/// Upright gaps leave letters easiest to read.
constexpr std::array bearings{Bearing{0.25, 1},    Bearing{0.75, 1.3},  Bearing{0, 2.2},     Bearing{0.5, 2.4},
                              Bearing{0.125, 2.6}, Bearing{0.375, 2.6}, Bearing{0.625, 2.6}, Bearing{0.875, 2.6}};

/// How much of a level line lies in a shape.
double lengthIn(const Shape& shape, double left, double right, double y)
{
    const std::vector<Passage> passages = passagesAt(shape, y);
    double sum = 0;
    for (std::size_t at = 0; at + 1 < passages.size(); at += 2) {
        sum += std::max(0.0, std::min(right, passages[at + 1].x) - std::max(left, passages[at].x));
    }
    return sum;
}

class Stenciller {
public:
    Stenciller(const Shape& shape, const Shape& drawn, const Stencil& stencil)
        : m_shape(shape)
        , m_drawn(drawn)
        , m_stencil(stencil)
        , m_walls(grown(shape, 0.48 * stencil.gap))
        , m_outside(static_cast<int>(m_walls.size()))
        , m_joinedTo(m_outside + 1)
        , m_ankle(stencil.foot - (stencil.foot - bounds(drawn).top()) / 10)
    {
        std::iota(m_joinedTo.begin(), m_joinedTo.end(), 0);
    }

    Shape opened()
    {
        std::vector<WayOut> ways;
        for (const Bearing& bearing : bearings) {
            addWays(bearing, ways);
        }
        std::ranges::stable_sort(ways, {}, &WayOut::cost);
        for (const bool mayLeaveSliver : {false, true}) {
            for (const WayOut& way : ways) {
                if (m_joinedTo[way.from] != m_joinedTo[way.to]) {
                    tryWay(way, mayLeaveSliver);
                }
            }
        }
        return solid(m_shape);
    }

private:
    /// A hole in the walls is its own room. An island lies in the smallest hole that holds it.
    [[nodiscard]] int roomAt(int ring) const
    {
        if (isHole(m_walls[ring])) {
            return ring;
        }
        int room = m_outside;
        for (int hole = 0; hole < m_outside; ++hole) {
            if (isHole(m_walls[hole]) && m_walls[hole].containsPoint(m_walls[ring][0], Qt::OddEvenFill) &&
                (room == m_outside || plane::area(m_walls[hole]) > plane::area(m_walls[room]))) {
                room = hole;
            }
        }
        return room;
    }

    /// The mean and the least thickness of what a level gap takes.
    [[nodiscard]] std::pair<double, double> takenFrom(const Shape& drawn, double left, double right, double y) const
    {
        std::array lengths{-0.45, -0.22, 0.0, 0.22, 0.45};
        std::ranges::transform(lengths, lengths.begin(),
                               [&](double share) { return lengthIn(drawn, left, right, y + share * m_stencil.gap); });
        return {std::accumulate(lengths.begin(), lengths.end(), 0.0) / lengths.size(), std::ranges::min(lengths)};
    }

    [[nodiscard]] bool crossesFoot(const QPolygonF& line) const
    {
        const auto crosses = [&line](double level) { return (line.first().y() < level) != (line.last().y() < level); };
        return crosses(m_stencil.foot) || crosses(m_ankle);
    }

    void addWays(const Bearing& bearing, std::vector<WayOut>& ways) const
    {
        constexpr int steps = 15;
        const QTransform toLevel = levelling(plane::headingAt(bearing.turns));
        const Shape walls = mapped(m_walls, toLevel);
        const Shape drawn = mapped(m_drawn, toLevel);
        for (int room = 0; room < m_outside; ++room) {
            const QRectF box = walls[room].boundingRect();
            for (int step = 0; step < steps && isHole(walls[room]); ++step) {
                const double share = (step + 0.5) / steps;
                const double y = box.top() + box.height() * share;
                const std::vector<Passage> passages = passagesAt(walls, y);
                const auto in = std::ranges::find(passages.rbegin(), passages.rend(), room, &Passage::ring);
                if (in == passages.rend() || in == passages.rbegin()) {
                    continue;
                }
                const Passage out = *std::prev(in);
                WayOut way{toLevel.transposed().map(QPolygonF(QList<QPointF>{{in->x, y}, {out.x, y}})), room,
                           roomAt(out.ring)};
                const auto [taken, least] = takenFrom(drawn, in->x, out.x, y);
                const bool wasOpen = least == 0;
                const double offCentre = std::abs(share - 0.5); // With gaps beside its stem, a B would read as 13.
                const double chaining = way.to == m_outside ? 1 : 1.3; // One hole's wood would hang on another's.
                way.cost = (taken + (out.x - in->x) / 10) * (wasOpen ? 0.5 : bearing.cost * (1 + offCentre) * chaining);
                if (wasOpen || !crossesFoot(way.line)) {
                    ways.push_back(way);
                }
            }
        }
    }

    [[nodiscard]] bool hasSliverBeside(const Shape& shape, const Shape& gap) const
    {
        const double neck = std::max(m_stencil.neck, m_stencil.gap / 2);
        const QRectF area = bounds(gap).adjusted(-neck, -neck, neck, neck);
        const auto thinLength = [&](const Shape& each) {
            double length = 0;
            for (const QPolygonF& spine : spinesOf(each, 0.95 * neck, area)) {
                length += plane::length(spine) + neck / 6;
            }
            return length;
        };
        return thinLength(shape) > thinLength(m_shape) + neck / 2;
    }

    void tryWay(const WayOut& way, bool mayLeaveSliver)
    {
        const Shape gap = brushed(way.line, m_stencil.gap / 2);
        const Shape next = subtracted(m_shape, gap);
        const auto partCount = [](const Shape& shape) { return shape.size() - std::ranges::count_if(shape, isHole); };
        if (partCount(next) == partCount(m_shape) && (mayLeaveSliver || !hasSliverBeside(next, gap))) {
            m_shape = next;
            std::ranges::replace(m_joinedTo, int{m_joinedTo[way.from]}, int{m_joinedTo[way.to]});
        }
    }

    Shape m_shape;
    const Shape& m_drawn;
    Stencil m_stencil;
    Shape m_walls; ///< All that is no room. Rooms have the numbers of its rings.
    int m_outside;
    std::vector<int> m_joinedTo; ///< By room. The same for those with a way between them.
    double m_ankle;              ///< A little above the foot, where a nick beside the stem of a p ends.
};

} // namespace

Shape stencilled(const Shape& shape, const Shape& drawn, const Stencil& stencil)
{
    return stencil.neck > 0 || std::ranges::any_of(shape, isHole) ? Stenciller(shape, drawn, stencil).opened() : shape;
}

} // namespace puzzlewright::shapes
