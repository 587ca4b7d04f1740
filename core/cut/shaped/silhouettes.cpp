#include "core/cut/shaped/silhouettes.h"

#include "core/base/limits.h"
#include "core/cut/geometry/bridges.h"
#include "core/cut/geometry/plane.h"
#include "core/cut/shaped/ink.h"
#include "core/cut/shaped/working_size.h"
#include "core/photo/drawing.h"

#include <QCoreApplication>
#include <QFileInfo>
#include <QTransform>

namespace puzzlewright {
namespace {

struct Silhouettes {
    Q_DECLARE_TR_FUNCTIONS(Silhouettes)
};

/// Half the width of the thinnest part that is kept, in the ink's pixels.
constexpr double finestRadius = Ink::side / 400.0;

qsizetype pointCountOf(const Shape& shape)
{
    qsizetype count = 0;
    for (const QPolygonF& ring : shape) {
        count += ring.size();
    }
    return count;
}

/// Without what is thinner than twice the radius.
Shape sturdyPartOf(const Shape& shape, double radius)
{
    const Shape core = shapes::grown(shapes::simplified(shape, radius / 10), -radius, shapes::Corners::Sharp);
    return shapes::intersected(shape, shapes::grown(core, 1.3 * radius, shapes::Corners::Sharp));
}

/// What the lines enclose, if the drawing is more lines than areas. Their small gaps are closed.
std::optional<Shape> enclosedByLinesOf(const Shape& ink)
{
    const Shape filled = shapes::grown(shapes::solid(shapes::grown(ink, finestRadius, shapes::Corners::Sharp)),
                                       -finestRadius, shapes::Corners::Sharp);
    const bool isLineArt = shapes::area(ink) < 0.7 * shapes::area(filled) &&
                           shapes::area(sturdyPartOf(ink, Ink::side / 16.0)) < shapes::area(ink) / 2;
    return isLineArt ? std::optional(filled) : std::nullopt;
}

/// Where the longest border turns back most sharply, as at the end of a line.
QPointF looseEndOf(const Shape& traced)
{
    const QPolygonF& ring = *std::ranges::max_element(traced, {}, &QPolygonF::size);
    const qsizetype stride = std::min<qsizetype>(Ink::side / 20, ring.size() / 4);
    const auto spanAt = [&](const QPointF& point) {
        const qsizetype at = &point - ring.constData();
        return plane::length(ring[(at + stride) % ring.size()] - ring[(at + ring.size() - stride) % ring.size()]);
    };
    return *std::ranges::min_element(ring, {}, spanAt);
}

DrawingFault tooFineFault(const Shape& traced)
{
    const QRectF bounds = shapes::bounds(traced);
    const QPointF place = looseEndOf(traced);
    return {Silhouettes::tr("The drawing is too fine to cut, or a line is open, near %1% from its left and %2% from "
                            "its top. Join the ends of its lines, or make it bolder.")
                .arg(qRound(100 * (place.x() - bounds.left()) / bounds.width()))
                .arg(qRound(100 * (place.y() - bounds.top()) / bounds.height())),
            shapes::pathOf(shapes::simplified(traced, 1)), place};
}

/// Makes what was drawn fit to be cut, and notes each change.
class Tidier {
public:
    Tidier(DrawingUse use, Parts parts)
        : m_isOutline(use == DrawingUse::Outline)
        , m_parts(parts)
    {
    }

    Expected<Silhouette, DrawingFault> tidied(const Ink& ink)
    {
        if (ink.faint.isEmpty()) {
            return failure(DrawingFault{Silhouettes::tr("The drawing has no shape on its page.")});
        }
        if (pointCountOf(ink.faint) + pointCountOf(ink.solid) > 200 * Ink::side) {
            return failure(tooDetailed());
        }
        Shape drawn = shapes::simplified(ink.solid, tolerance);
        Shape whole = drawn;
        const Shape faint = shapes::simplified(ink.faint, 3 * tolerance);
        if (const std::optional<Shape> enclosed = enclosedByLinesOf(faint)) {
            m_notes << Silhouettes::tr("The drawing is made of lines. What they enclose is filled.");
            drawn = faint;
            whole = *enclosed;
        } else if (shapes::area(drawn) < shapes::area(faint) / 2) { // It is translucent.
            whole = drawn = faint;
        }
        const Shape sturdy = sturdyPartOf(whole, finestRadius);
        const Shape shape = withPartsSettled(withoutSpecks(sturdy));
        if (shape.isEmpty() || shapes::area(sturdy) < 0.7 * shapes::area(whole)) {
            return failure(tooFineFault(ink.faint));
        }
        noteLosses(whole, shape);
        Silhouette made = silhouetteOf(shape, drawn);
        if (pointCountOf(made.shape) > limits::pointsInShape) {
            return failure(tooDetailed());
        }
        return made;
    }

private:
    static constexpr double tolerance = 0.2;

    static DrawingFault tooDetailed()
    {
        return {Silhouettes::tr("The drawing has too much detail to be cut. Simplify it first.")};
    }

    Shape withoutSpecks(const Shape& shape)
    {
        const double speck = shapes::area(shape) / (m_isOutline ? 500 : 200);
        Shape kept = shape;
        kept.removeIf([speck](const QPolygonF& ring) { return std::abs(plane::area(ring)) < speck; });
        const auto isSmallHole = [speck](const QPolygonF& ring) {
            return plane::area(ring) < -1 && plane::area(ring) > -speck;
        };
        if (const auto holes = static_cast<int>(std::ranges::count_if(shape, isSmallHole)); holes > 0) {
            m_notes << Silhouettes::tr("%n small hole(s) filled.", nullptr, holes);
        }
        return kept;
    }

    Shape withPartsSettled(const Shape& shape)
    {
        const double reach = m_parts == Parts::Near ? Ink::side / 10.0 : 0;
        const auto [joined, apart, bridgeCount] =
            shapes::bridged(shape, Ink::side / (m_isOutline ? 40.0 : 16.0), m_parts == Parts::All ? INFINITY : reach);
        if (bridgeCount > 0) {
            m_notes << Silhouettes::tr("%n part(s) joined by a bridge.", nullptr, bridgeCount);
        }
        if (m_isOutline || m_parts == Parts::Largest || apart.isEmpty()) {
            return joined;
        }
        m_notes << Silhouettes::tr("%n far part(s) cut separately.", nullptr,
                                   static_cast<int>(shapes::partsOf(apart).size()));
        return shapes::united(joined + apart);
    }

    void noteLosses(const Shape& whole, const Shape& shape)
    {
        const auto isLeftOut = [&shape](const Shape& part) { return shapes::intersected(part, shape).isEmpty(); };
        QList<Shape> parts = shapes::partsOf(whole);
        if (const auto count = static_cast<int>(parts.removeIf(isLeftOut)); count > 0) {
            m_notes << Silhouettes::tr("%n separate part(s) left out.", nullptr, count);
        }
        const auto losesDetail = [&shape](const Shape& part) {
            return !shapes::solid(shapes::subtracted(part, shape), 4 * finestRadius * finestRadius).isEmpty();
        };
        if (std::ranges::any_of(parts, losesDetail)) {
            m_notes << Silhouettes::tr("What is too fine to cut is left out.");
        }
    }

    [[nodiscard]] Silhouette silhouetteOf(const Shape& shape, const Shape& drawn) const
    {
        const QRectF bounds = shapes::bounds(shape);
        const double scale = 1 / std::max(bounds.width(), bounds.height());
        const QTransform toUnit =
            QTransform::fromScale(scale, scale).translate(-bounds.center().x(), -bounds.center().y());
        const auto difference = [&toUnit](const Shape& from, const Shape& taken) {
            return shapes::mapped(shapes::subtracted(from, shapes::grown(taken, 0.5)), toUnit);
        };
        return {asSilhouette(shape), difference(shape, drawn), difference(drawn, shape), m_notes};
    }

    bool m_isOutline;
    Parts m_parts;
    QStringList m_notes;
};

} // namespace

Expected<Silhouette, DrawingFault> silhouetteOfSvg(const QString& path, DrawingUse use, Parts parts)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly)) {
        return failure(DrawingFault{file.errorString()});
    }
    return Drawing::of(file.read(limits::photoPixels), QFileInfo(path).absolutePath())
        .and_then(Ink::of)
        .map_error([](const Error& error) { return DrawingFault{error.message}; })
        .and_then([=](const Ink& ink) { return Tidier(use, parts).tidied(ink); });
}

} // namespace puzzlewright
