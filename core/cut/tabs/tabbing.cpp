#include "core/cut/tabs/tabbing.h"

#include "core/cut/geometry/crossings.h"
#include "core/cut/geometry/plane.h"
#include "core/cut/tabs/tab.h"
#include "core/cut/tabs/uncrossing.h"

namespace puzzlewright {
namespace {

/// The shortest edge that gets a tab, in the tab's units.
constexpr double shortestBase = 0.58;

/// The part of a line between two distances along it.
QPolygonF stretchOf(const QPolygonF& line, double from, double to)
{
    QPolygonF part;
    double walked = 0;
    for (qsizetype at = 1; at < line.size(); ++at) {
        const double step = plane::length(line[at] - line[at - 1]);
        const auto pointAt = [&](double distance) {
            return line[at - 1] + (line[at] - line[at - 1]) * ((distance - walked) / step);
        };
        if (part.isEmpty() && walked + step > from) {
            part << (from <= 0 ? line[0] : pointAt(from));
        }
        if (walked + step > to) {
            return part << pointAt(to);
        }
        if (!part.isEmpty()) {
            part << line[at];
        }
        walked += step;
    }
    return part;
}

class Tabber {
public:
    Tabber(std::vector<Seam>& seams, const Cut::Graph& graph, const CutPlan& plan, double unit, double tolerance)
        : m_seams(seams)
        , m_graph(graph)
        , m_plan(plan)
        , m_unit(unit)
        , m_tolerance(tolerance)
    {
        for (const Seam& seam : seams) {
            m_traces.push_back({seam.line, seam.line.boundingRect()});
        }
    }

    void placeAny(int edge)
    {
        const Seam& seam = m_seams[edge];
        Random random(seam.seed);
        const bool isDrawnRight = (drawTabDirection(random) > 0) != seam.isMirrored;
        const bool toRight = isDrawnRight || seam.allowed == Seam::Allowed::ToRight;
        for (const double shrinking : shrinkings) {
            if (place(edge, toRight, shrinking) ||
                (seam.allowed == Seam::Allowed::Either && place(edge, !toRight, shrinking))) {
                return;
            }
        }
    }

    void flipAt(QPointF point)
    {
        int nearest = -1;
        double least = 0.25 * m_unit;
        for (int edge = 0; edge < std::ssize(m_seams); ++edge) {
            const Seam& seam = m_seams[edge];
            const bool mayFlip = seam.allowed == Seam::Allowed::Either && seam.sides.tabOwner != Cut::none;
            if (const double away = mayFlip ? plane::distance(point, seam.line) : least; away < least) {
                nearest = edge;
                least = away;
            }
        }
        if (nearest >= 0) {
            const bool toRight = m_seams[nearest].sides.tabOwner == m_seams[nearest].sides.right;
            std::ignore =
                std::ranges::any_of(shrinkings, [&](double shrinking) { return place(nearest, toRight, shrinking); });
        }
    }

private:
    static constexpr std::array shrinkings{1.0, 0.82, 0.66};

    /// A seam as it runs now, coarsely.
    struct Trace {
        QPolygonF line;
        QRectF bounds;
    };

    bool place(int edge, bool toRight, double shrinking)
    {
        const QPolygonF& line = m_seams[edge].line;
        const double length = plane::length(line);
        const double unit =
            std::min(m_unit, length / (line.size() == 2 ? shortestBase : 1.1 * shortestBase)) * shrinking;
        if (unit < 0.5 * m_unit) {
            return false;
        }
        if (line.size() == 2) {
            return placeOn(edge, {}, line, {}, toRight ? unit : -unit);
        }
        const double half = std::max(0.51 * shortestBase * unit, 0.2 * unit + 0.7 * m_plan.leastNeck);
        return std::ranges::any_of(std::array{0.5, 0.38, 0.62, 0.22, 0.78}, [&](double share) {
            const double from = share * length - half;
            const double to = share * length + half;
            const QPolygonF base =
                from > 0.01 * unit && to < length - 0.01 * unit ? stretchOf(line, from, to) : QPolygonF();
            return !base.isEmpty() && plane::length(base.last() - base.first()) > 1.86 * half &&
                   placeOn(edge, stretchOf(line, 0, from), base, stretchOf(line, to, INFINITY), toRight ? unit : -unit);
        });
    }

    /// `reach` is the tab's unit, below zero for one to the left.
    bool placeOn(int edge, const QPolygonF& before, const QPolygonF& base, const QPolygonF& after, double reach)
    {
        Seam& seam = m_seams[edge];
        const double unit = std::abs(reach);
        const QPointF along = plane::unit(base.last() - base.first());
        Random random(seam.seed);
        random.next(); // Skips the draw that chose the tab's direction.
        const Tab tab =
            Tab::drawn(random, m_plan.style, plane::length(base.last() - base.first()) / unit, m_plan.leastNeck / unit);
        Curve curve;
        for (const QPointF point : tab.points) {
            curve.points << base.first() + along * (point.x() * unit) + plane::toTheRight(along) * (point.y() * reach);
        }
        curve.points.front() = base.first();
        curve.points.back() = base.last();
        const QPolygonF steps = curve.inSteps(2);
        const QPointF head = (curve.points[9] + curve.points[15]) / 2;
        const double room = plane::length(curve.points[15] - head) + std::max(0.07 * m_unit, m_plan.leastNeck);
        const QRectF bounds = steps.boundingRect();
        const int entered = reach > 0 ? seam.sides.right : seam.sides.left;
        const int owner = reach > 0 ? seam.sides.left : seam.sides.right;
        const auto isInTheWay = [&](int piece) {
            const QRectF halo(head - QPointF(room, room), head + QPointF(room, room));
            return std::ranges::any_of(m_graph.ring(piece), [&](int other) {
                const Trace& trace = m_traces[other];
                return other != edge &&
                       ((piece == entered && overlap(halo, trace.bounds) && plane::distance(head, trace.line) < room) ||
                        (overlap(bounds, trace.bounds) && linesCross(steps, bounds, trace.line)));
            });
        };
        const auto turnsBack = [along](const QPolygonF& line, qsizetype at) {
            return line.size() > 1 && plane::dot(line[at + 1] - line[at], along) < 0;
        };
        if (!tab.fits() || turnsBack(before, before.size() - 2) || turnsBack(after, 0) || isInTheWay(entered) ||
            isInTheWay(owner) || linesCross(steps, bounds, before) || linesCross(steps, bounds, after) ||
            std::min(plane::distance(head, before), plane::distance(head, after)) < room - 0.03 * m_unit) {
            return false;
        }
        seam.setCurve(before.isEmpty() ? Curve{{base.first()}} : Curve::fitted(before, m_tolerance).inCubics());
        seam.sides.tabOwner = owner;
        const auto start = static_cast<int>(seam.curve.points.size()) - 1;
        seam.sides.tabPoints = {start + Tab::neckBefore, start + Tab::tip, start + Tab::neckAfter};
        seam.curve.extend(curve);
        if (!after.isEmpty()) {
            seam.curve.extend(Curve::fitted(after, m_tolerance).inCubics());
        }
        m_traces[edge].line = before.mid(0, before.size() - 1) + steps + after.mid(1);
        m_traces[edge].bounds = m_traces[edge].line.boundingRect();
        return true;
    }

    std::vector<Seam>& m_seams;
    const Cut::Graph& m_graph;
    const CutPlan& m_plan;
    double m_unit;
    double m_tolerance;
    std::vector<Trace> m_traces;
};

} // namespace

void addTabsAndCurves(std::vector<Seam>& seams, const Cut::Graph& graph, const CutPlan& plan, double tabUnit,
                      double tolerance)
{
    Tabber tabber(seams, graph, plan, tabUnit, tolerance);
    for (int edge = 0; edge < std::ssize(seams); ++edge) {
        if (plan.style.family->hasTabs && seams[edge].allowed != Seam::Allowed::None) {
            tabber.placeAny(edge);
        }
    }
    for (const QPointF flip : plan.shaping.flips) { // Last, so that no other tab changes.
        tabber.flipAt(plan.fromPhoto.map(flip));
    }
    for (Seam& seam : seams) {
        if (seam.sides.tabOwner == Cut::none) {
            seam.setCurve(Curve::fitted(seam.line, tolerance));
        }
    }
    uncross(seams, graph, tolerance);
}

} // namespace puzzlewright
