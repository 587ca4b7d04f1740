#include "core/pack/shaping_edits.h"

#include "core/cut/geometry/plane.h"
#include "core/cut/shaped/ground.h"
#include "core/photo/drawing.h"

#include <QCoreApplication>
#include <QImage>

namespace puzzlewright {
namespace {

/// How many times larger its photo should be for print.
double wantedEnlargement(const JigsawPuzzle& puzzle)
{
    const QSizeF size = puzzle.picture.photo.size();
    return std::min(puzzle.millimetresWide * Drawing::pixelsToMillimetre / puzzle.size().width(),
                    std::sqrt(Drawing::mostPixels / (size.width() * size.height())));
}

/// How far a point is from the nearest ring. Once that is no more than `least`, it may be any such distance.
double clearanceOf(QPointF point, const Shape& rings, const QList<QRectF>& bounds, double least)
{
    double clearance = INFINITY;
    for (qsizetype at = 0; at < rings.size() && clearance > least; ++at) {
        if (std::isinf(clearance) ||
            bounds[at].adjusted(-clearance, -clearance, clearance, clearance).contains(point)) {
            clearance = std::min(clearance, plane::distance(point, rings[at] + rings[at].first(1)));
        }
    }
    return clearance;
}

/// The longer side that a figure would like to have among pieces of that side.
double wantedSizeOf(const Shape& shape, double side, double leastNeck)
{
    constexpr double necksInLetters = 14;
    constexpr double necksInHole = 2.2;
    const QRectF own = shapes::bounds(shape);
    const double height = std::max(1.3 * side, necksInLetters * leastNeck);
    const double usual = std::max(2 * side, height / std::clamp(own.width(), own.height() / 2, own.height()));
    double size = usual;
    for (const QPolygonF& ring : shape) {
        if (const double holeWidth = -4 * plane::area(ring) / plane::length(ring + ring.first(1)); holeWidth > 0) {
            size = std::max(size, necksInHole * leastNeck / holeWidth);
        }
    }
    return std::min(size, 1.5 * usual);
}

} // namespace

bool needsStudy(const JigsawPuzzle& puzzle)
{
    const Shaping& shaping = puzzle.shaping;
    return !puzzle.picture.photo.isNull() &&
           ((puzzle.style.family->followsPicture && shaping.guide.photo != puzzle.picture.photo.id()) ||
            (shaping.outline == Outline::Transparency && shaping.rings.isEmpty()));
}

Result<JigsawPuzzle> withPhotoStudied(JigsawPuzzle puzzle)
{
    const Photo& photo = puzzle.picture.photo;
    const auto within = [&photo](int side) {
        return photo.decode(
            photo.size().scaled(QSize(side, side).boundedTo(photo.size()), Qt::KeepAspectRatio).expandedTo({1, 1}));
    };
    if (needsStudy(puzzle) && puzzle.shaping.outline == Outline::Transparency && puzzle.shaping.rings.isEmpty()) {
        puzzle.shaping.rings = photo.hasAlpha() ? within(1500).map(opaquePartOf).value_or(Shape()) : Shape();
        if (puzzle.shaping.rings.isEmpty()) {
            return failure(
                Error{QCoreApplication::translate("Picture", "The picture has no shape on a transparent ground.")});
        }
    }
    if (!needsStudy(puzzle)) {
        return puzzle;
    }
    return within(EdgeGuide::longerSide).map([&puzzle](const QImage& image) {
        puzzle.shaping.guide = EdgeGuide::of(image, puzzle.picture.photo.id());
        return puzzle;
    });
}

JigsawPuzzle withFigure(JigsawPuzzle puzzle, const Shape& shape)
{
    constexpr int steps = 16;
    const CutPlan plan = puzzle.cutPlan();
    const QRectF own = shapes::bounds(shape);
    // A long word needs little room above and below, so room is sought in a picture that is stretched upright.
    const QTransform stretch = QTransform::fromScale(1, std::max(1.0, own.width() / own.height() / 2));
    const Shape outline = outlineOf(plan);
    Shape taken = shapes::mapped(outline, stretch);
    for (const Figure& figure : std::as_const(puzzle.shaping.figures)) {
        taken << shapes::mapped(figure.placed(), plan.fromPhoto * stretch);
    }
    QList<QRectF> bounds;
    std::ranges::transform(taken, std::back_inserter(bounds), &QPolygonF::boundingRect);
    const QPainterPath free = shapes::pathOf(taken);
    QPointF place = shapes::bounds(outline).center();
    double room = 0;
    for (int step = 0; step < steps * steps; ++step) {
        const int row = step / steps;
        const QPointF point((step % steps + 0.5) * plan.size.width() / steps, (row + 0.5) * plan.size.height() / steps);
        if (const double clearance = clearanceOf(stretch.map(point), taken, bounds, room);
            clearance > room && free.contains(stretch.map(point))) {
            place = point;
            room = clearance;
        }
    }
    const double side = std::sqrt(shapes::area(outline) / plan.roughCount());
    const double size = std::min(wantedSizeOf(shape, side, plan.leastNeck), std::max(side / 2, 1.5 * room));
    const QTransform toPhoto = plan.fromPhoto.inverted();
    const QLineF across = toPhoto.map(QLineF(place, place + QPointF(size, 0)));
    puzzle.shaping.figures.append({shape, across.p1(), across.length(), -across.angle() / 360, true});
    return puzzle;
}

bool needsRedrawing(const JigsawPuzzle& puzzle)
{
    return puzzle.picture.photo.canBeRedrawn() && wantedEnlargement(puzzle) > 1.05;
}

Result<JigsawPuzzle> withPhotoRedrawn(JigsawPuzzle puzzle)
{
    if (!needsRedrawing(puzzle)) {
        return puzzle;
    }
    const double scale = wantedEnlargement(puzzle);
    Picture& picture = puzzle.picture;
    return picture.photo.redrawn(picture.photo.size() * scale).and_then([&](const Photo& photo) {
        if (std::holds_alternative<PieceSize>(puzzle.cutSize)) {
            puzzle.cutSize = puzzle.cutPlan().grid();
        }
        picture.photo = photo;
        if (!picture.crop.isNull()) {
            picture.crop = QRect(picture.crop.topLeft() * scale, picture.crop.size() * scale) & picture.frame();
        }
        return withPhotoStudied(puzzle);
    });
}

} // namespace puzzlewright
