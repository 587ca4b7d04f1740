#include "core/cut/shaped/ground.h"

#include "core/cut/geometry/plane.h"
#include "core/cut/geometry/strokes.h"
#include "core/cut/shaped/figure_forms.h"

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
    const auto [gap, speck] = Fineness::of(plan, piece);
    const Shape room = grown(ground.outline, -2 * gap);
    const double photoWidth = plane::length(plan.fromPhoto.map(QPointF(1, 0)) - plan.fromPhoto.map(QPointF()));
    const double shoulder = plan.style.family->hasTabs ? 0.13 * side : 0; // How far a tab dips behind its edge.
    for (const BrushStroke& stroke : plan.shaping.kept) {
        ground.kept << shapes::brushed(plan.fromPhoto.map(stroke.line), stroke.radius * photoWidth + shoulder);
    }
    const auto within = [](const Shape& shape, const Shape& allowed) {
        return shapes::intersected(shapes::solid(shape), allowed);
    };
    ground.kept = shapes::solid(within(shapes::closed(shapes::united(ground.kept), gap), room), speck);
    const Shape allowed = shapes::subtracted(room, grown(ground.kept, gap));
    double wanted = 0;
    for (const FigureForm& form : figureFormsOf(plan, gap)) {
        ground.figures << within(form.cut, allowed);
        wanted += shapes::area(form.keepsDetail ? form.cut : form.drawn);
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
