#include "core/cut/shaped/ground.h"

#include "core/cut/geometry/bridges.h"
#include "core/cut/geometry/crossings.h"
#include "core/cut/geometry/plane.h"

#include <numeric>

namespace puzzlewright {
namespace {

using shapes::grown;

QPolygonF roundedRing(const QRectF& box, double radius)
{
    constexpr int stepsInQuarter = 90;
    const QRectF inner = box.adjusted(radius, radius, -radius, -radius);
    const std::array centres{inner.bottomRight(), inner.bottomLeft(), inner.topLeft(), inner.topRight()};
    QPolygonF ring;
    for (int quarter = 0; quarter < 4; ++quarter) {
        for (int step = 0; step <= stepsInQuarter; ++step) {
            ring << centres[quarter] + plane::headingAt((quarter + 1.0 * step / stepsInQuarter) / 4) * radius;
        }
    }
    return ring;
}

QPolygonF heartRing()
{
    const Curve half{
        {{0, -30}, {6, -42}, {16, -47}, {27, -47}, {41, -47}, {52, -36}, {52, -19}, {52, 8}, {22, 26}, {0, 47}}};
    QPolygonF ring = half.inSteps(48);
    for (qsizetype at = ring.size() - 2; at > 0; --at) {
        ring << QPointF(-ring[at].x(), ring[at].y());
    }
    return ring;
}

Shape largestPartOf(const Shape& shape)
{
    return shape.isEmpty() ? shape : shapes::intersected(shape, {*std::ranges::max_element(shape, {}, plane::area)});
}

/// Gaps narrower than twice the radius are filled.
Shape closed(const Shape& shape, double radius)
{
    return grown(grown(shape, radius), -radius);
}

/// Figures that may touch. The polygon library's time grows with the square of what it is given at once.
struct FigureGroup {
    Shape plain;
    Shape detailed;
    QPointF axis; ///< Of a detailed one.
};

std::vector<FigureGroup> figureGroupsOf(const CutPlan& plan, double reach)
{
    const QList<Figure>& figures = plan.shaping.figures;
    std::vector<Shape> placed;
    std::vector<QRectF> halos;
    std::vector<int> groupOf(figures.size());
    std::iota(groupOf.begin(), groupOf.end(), 0);
    for (int one = 0; one < figures.size(); ++one) {
        placed.push_back(shapes::mapped(figures[one].placed(), plan.fromPhoto));
        halos.push_back(shapes::bounds(placed.back()).adjusted(-reach, -reach, reach, reach));
        for (int other = 0; other < one; ++other) {
            // The library's rounding depends on all that it is given, and releases gave it all plain figures at once.
            const bool arePlain = !figures[one].keepsDetail && !figures[other].keepsDetail;
            if (groupOf[one] != groupOf[other] && (arePlain || overlap(halos[one], halos[other]))) {
                std::ranges::replace(groupOf, int{groupOf[one]}, int{groupOf[other]});
            }
        }
    }
    std::vector<FigureGroup> groups(figures.size());
    for (int at = 0; at < figures.size(); ++at) {
        FigureGroup& group = groups[groupOf[at]];
        if (figures[at].keepsDetail) {
            group.detailed << shapes::widened(shapes::united(placed[at]), plan.leastNeck);
            group.axis =
                plane::unit(plan.fromPhoto.map(plane::headingAt(figures[at].turns)) - plan.fromPhoto.map(QPointF()));
        } else {
            group.plain << placed[at];
        }
    }
    std::erase_if(groups, [](const FigureGroup& group) { return group.plain.isEmpty() && group.detailed.isEmpty(); });
    return groups;
}

/// As it is cut where there is room, and its area before.
std::pair<Shape, double> cutFormOf(const FigureGroup& group, double leastNeck, double gap)
{
    const Shape plain = shapes::united(group.plain);
    if (group.detailed.isEmpty()) {
        return {closed(grown(plain, leastNeck / 2), gap / 4), shapes::area(plain)};
    }
    // A piece is one ring, so what fills a hole must hang on to the piece outside.
    const Shape form = shapes::stencilled(closed(shapes::united(grown(plain, leastNeck / 2) + group.detailed), gap / 4),
                                          1.05 * gap, group.axis);
    return {form, shapes::area(form)};
}

} // namespace

Shape outlineOf(const CutPlan& plan)
{
    if (!plan.traced.outline.isEmpty()) {
        return plan.traced.outline;
    }
    const QRectF picture(QPointF(), plan.size);
    const Shape whole{roundedRing(picture, 0)};
    const double shorter = std::min(picture.width(), picture.height());
    Shape shape;
    switch (plan.shaping.outline) {
    case Outline::Rectangle:
        break;
    case Outline::Rounded:
        shape = {roundedRing(picture, shorter / 10)};
        break;
    case Outline::Circle:
        shape = shapes::fitted({roundedRing({0, 0, 2, 2}, 1)}, picture);
        break;
    case Outline::Heart:
        shape = shapes::fitted({heartRing()}, picture);
        break;
    case Outline::Drawn:
        shape = shapes::fitted(plan.shaping.rings, picture);
        break;
    case Outline::Transparency:
        shape = shapes::mapped(plan.shaping.rings, plan.fromPhoto);
        break;
    }
    shape = largestPartOf(shapes::intersected(shape, whole));
    return shapes::area(shape) > shorter * shorter / 400 ? shape : shapes::united(whole);
}

Ground Ground::of(const CutPlan& plan, int count)
{
    Ground ground{outlineOf(plan)};
    const double piece = shapes::area(ground.outline) / count;
    const double side = std::sqrt(piece);
    if (plan.shaping.outline >= Outline::Drawn) { // Spikes and pinholes would leave slivers.
        const double radius = std::min(0.04 * side, 0.004 * std::sqrt(piece * count));
        Shape sturdy = grown(grown(ground.outline, -radius, shapes::Corners::Sharp), radius, shapes::Corners::Sharp);
        sturdy.removeIf([piece](const QPolygonF& ring) { return std::abs(plane::area(ring)) < piece / 100; });
        sturdy = largestPartOf(shapes::intersected(sturdy, {QPolygonF(QRectF(QPointF(), plan.size))}));
        ground.outline = sturdy.isEmpty() ? ground.outline : sturdy;
    }
    if (plan.shaping.figures.isEmpty() && plan.shaping.kept.isEmpty()) {
        return ground;
    }
    const double gap = std::max(0.1 * side, plan.leastNeck);
    const Shape room = grown(ground.outline, -2 * gap);
    const double photoWidth = plane::length(plan.fromPhoto.map(QPointF(1, 0)) - plan.fromPhoto.map(QPointF()));
    const double shoulder = plan.style.family->hasTabs ? 0.13 * side : 0; // How far a tab dips behind its edge.
    for (const BrushStroke& stroke : plan.shaping.kept) {
        ground.kept << shapes::brushed(plan.fromPhoto.map(stroke.line), stroke.radius * photoWidth + shoulder);
    }
    const auto within = [](const Shape& shape, const Shape& allowed) {
        return shapes::intersected(shapes::solid(shape), allowed);
    };
    const double speck = piece / 40;
    ground.kept = shapes::solid(within(closed(shapes::united(ground.kept), gap), room), speck);
    const Shape allowed = shapes::subtracted(room, grown(ground.kept, gap));
    double wanted = 0;
    for (const FigureGroup& group : figureGroupsOf(plan, plan.leastNeck / 2 + gap / 4 + 1)) {
        const auto [form, area] = cutFormOf(group, plan.leastNeck, gap);
        ground.figures << within(form, allowed);
        wanted += area;
    }
    ground.figures = shapes::solid(ground.figures, speck);
    ground.clipsFigure = shapes::area(ground.figures) < 0.97 * wanted;
    if (!ground.kept.isEmpty()) { // Filling a ring may have swallowed another, or a hole of the outline.
        ground.kept = shapes::solid(shapes::subtracted(ground.kept, ground.figures), speck);
    }
    ground.outline =
        shapes::united(ground.outline + (ground.outline.size() > 1 ? ground.figures : Shape()) + ground.kept);
    return ground;
}

} // namespace puzzlewright
