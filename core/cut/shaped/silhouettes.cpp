#include "core/cut/shaped/silhouettes.h"

#include "core/base/limits.h"
#include "core/cut/geometry/crossings.h"
#include "core/cut/geometry/plane.h"

#include <QCoreApplication>
#include <QFont>
#include <QLocale>
#include <QPaintEngine>
#include <QPainter>
#include <QSvgRenderer>

namespace puzzlewright {
namespace {

struct Silhouettes {
    Q_DECLARE_TR_FUNCTIONS(Silhouettes)
};

/// Drawings are worked on at this size, and stored in whole units of it.
constexpr double workingSide = 10'000;

constexpr std::array ownFigures{
    QT_TRANSLATE_NOOP("Silhouettes", "Bird"),  QT_TRANSLATE_NOOP("Silhouettes", "Butterfly"),
    QT_TRANSLATE_NOOP("Silhouettes", "Cat"),   QT_TRANSLATE_NOOP("Silhouettes", "Fish"),
    QT_TRANSLATE_NOOP("Silhouettes", "Heart"), QT_TRANSLATE_NOOP("Silhouettes", "Moon"),
    QT_TRANSLATE_NOOP("Silhouettes", "Star"),  QT_TRANSLATE_NOOP("Silhouettes", "Tree")};

/// A surface that keeps the paths that are drawn on it.
class PathCatcher : public QPaintDevice, public QPaintEngine {
public:
    struct Caught {
        QPainterPath path;
        bool isFilled = false;
    };

    PathCatcher()
        : QPaintEngine(AllFeatures)
    {
    }

    [[nodiscard]] QPaintEngine* paintEngine() const override { return const_cast<PathCatcher*>(this); }
    bool begin(QPaintDevice* /*device*/) override { return true; }
    bool end() override { return true; }
    void updateState(const QPaintEngineState& /*state*/) override {}
    void drawPixmap(const QRectF& /*to*/, const QPixmap& /*pixmap*/, const QRectF& /*from*/) override {}
    [[nodiscard]] Type type() const override { return User; }

    void drawPath(const QPainterPath& path) override
    {
        const bool isFilled = painter()->brush().style() != Qt::NoBrush;
        if (const QPainterPath placed = painter()->transform().map(path);
            !placed.isEmpty() && painter()->opacity() > 0 &&
            (isFilled ||
             (painter()->pen().style() != Qt::NoPen && (caught.isEmpty() || caught.last().path != placed)))) {
            caught.append({placed, isFilled});
        }
    }
    void drawPolygon(const QPointF* points, int count, PolygonDrawMode mode) override
    {
        QPainterPath path;
        path.addPolygon(QList(points, points + count));
        path.setFillRule(mode == OddEvenMode ? Qt::OddEvenFill : Qt::WindingFill);
        if (mode != PolylineMode) {
            path.closeSubpath();
        }
        drawPath(path);
    }
    using QPaintEngine::drawPolygon;

    QList<Caught> caught;

protected:
    [[nodiscard]] int metric(PaintDeviceMetric metric) const override
    {
        return metric == PdmDevicePixelRatio         ? 1
               : metric == PdmDevicePixelRatioScaled ? qRound(devicePixelRatioFScale())
                                                     : 96;
    }
};

std::optional<QPointF> selfCrossingOf(const QPolygonF& ring)
{
    std::vector<Segment> segments;
    for (int at = 0, count = static_cast<int>(ring.size()); at < count; ++at) {
        segments.push_back({at, (at + 1) % count});
    }
    const std::vector<Crossing> found = crossingsAmong(ring, segments, 1);
    if (found.empty()) {
        return std::nullopt;
    }
    const auto [from, to] = segments[found[0].first];
    return ring[from] + (ring[to] - ring[from]) * found[0].alongFirst;
}

/// A part so thin that the shape falls apart without it, or loses much.
std::optional<QPointF> tooThinPlaceIn(const Shape& shape)
{
    constexpr double radius = workingSide / 400;
    const Shape coarse = shapes::simplified(shape, radius / 10);
    const Shape sturdy =
        shapes::grown(shapes::grown(coarse, -radius, shapes::Corners::Sharp), 1.2 * radius, shapes::Corners::Sharp);
    const Shape lost = shapes::subtracted(coarse, sturdy);
    const double speck = shapes::area(shape) / 200;
    if (lost.isEmpty() || (shapes::solid(sturdy, speck).size() <= shapes::solid(coarse, speck).size() &&
                           shapes::area(lost) < 10 * speck)) {
        return std::nullopt;
    }
    const QPolygonF& thinnest = *std::ranges::max_element(lost, {}, plane::area);
    return *std::ranges::min_element(thinnest, {}, [middle = thinnest.boundingRect().center()](QPointF point) {
        return plane::length(point - middle);
    });
}

Shape normalised(const Shape& shape)
{
    Shape rounded =
        shapes::simplified(shapes::fitted(shape, {-workingSide / 2, -workingSide / 2, workingSide, workingSide}), 1);
    for (QPolygonF& ring : rounded) {
        std::ranges::transform(ring, ring.begin(),
                               [](QPointF point) { return QPointF(point.toPoint()) / workingSide; });
    }
    return rounded;
}

/// Checks that what a file has drawn can be cut.
class DrawingCheck {
public:
    explicit DrawingCheck(QList<PathCatcher::Caught> caught)
        : m_caught(std::move(caught))
    {
        for (const auto& each : std::as_const(m_caught)) {
            m_drawing.addPath(each.path);
        }
        m_scale = workingSide / std::max({m_drawing.boundingRect().width(), m_drawing.boundingRect().height(), 1e-9});
        m_corner = m_drawing.boundingRect().topLeft();
    }

    Expected<Shape, DrawingFault> shapeFor(DrawingUse use)
    {
        Shape all;
        for (const auto& [path, isFilled] : std::as_const(m_caught)) {
            const Expected<Shape, DrawingFault> rings = ringsOf(path, isFilled);
            if (!rings) {
                return rings;
            }
            all << shapes::united(*rings, isFilled ? path.fillRule() : Qt::OddEvenFill);
        }
        all = shapes::united(all);
        Shape parts = shapes::solid(all, shapes::area(all) / 200);
        std::ranges::stable_sort(parts, std::greater(), plane::area);
        if (parts.isEmpty()) {
            return failure(
                DrawingFault{Silhouettes::tr("The drawing has no shape. Turn its text or pictures into paths.")});
        }
        if (const std::optional<QPointF> thin = tooThinPlaceIn(all)) {
            return fault(Silhouettes::tr("The drawing is too fine to cut near %1."), *thin);
        }
        if (use == DrawingUse::Outline && parts.size() > 1) {
            return fault(Silhouettes::tr("An outline must be in one part, but there is another near %1."),
                         parts[1].first());
        }
        return normalised(use == DrawingUse::Outline ? shapes::intersected(all, parts) : parts);
    }

private:
    Expected<Shape, DrawingFault> ringsOf(const QPainterPath& path, bool isFilled)
    {
        Shape rings = path.translated(-m_corner).toSubpathPolygons(QTransform::fromScale(m_scale, m_scale));
        for (QPolygonF& ring : rings) {
            m_points += ring.size();
            if (m_points > limits::pointsInShape) {
                return fault(Silhouettes::tr("The drawing is too fine: near %1 it passes the limit of %L2 points.")
                                 .replace("%L2", QLocale().toString(limits::pointsInShape)),
                             ring.first());
            }
            if (!isFilled && plane::length(ring.last() - ring.first()) > workingSide / 200) { // A fill would close it.
                return fault(Silhouettes::tr("A line is open: it ends near %1. Join its ends."), ring.last());
            }
            const auto isSame = [](QPointF a, QPointF b) { return plane::length(a - b) < 1; };
            ring.erase(std::unique(ring.begin(), ring.end(), isSame), ring.end());
            while (ring.size() > 1 && plane::length(ring.last() - ring.first()) < (isFilled ? 1 : workingSide / 200)) {
                ring.removeLast();
            }
            if (const std::optional<QPointF> place = selfCrossingOf(ring)) {
                return fault(Silhouettes::tr("A line crosses itself near %1."), *place);
            }
        }
        return rings;
    }

    [[nodiscard]] Expected<Shape, DrawingFault> fault(const QString& message, QPointF worked) const
    {
        const QPointF place = worked / m_scale + m_corner;
        return failure(DrawingFault{
            message.arg(QString("(%1, %2)").arg(place.x(), 0, 'g', 4).arg(place.y(), 0, 'g', 4)), m_drawing, place});
    }

    QList<PathCatcher::Caught> m_caught;
    QPainterPath m_drawing;
    double m_scale = 1;
    QPointF m_corner;
    qsizetype m_points = 0;
};

} // namespace

Expected<Shape, DrawingFault> silhouetteOfSvg(const QString& path, DrawingUse use)
{
    QSvgRenderer renderer(path);
    if (!renderer.isValid()) {
        return failure(DrawingFault{Silhouettes::tr("This is no SVG file that can be read.")});
    }
    PathCatcher catcher;
    QPainter painter(&catcher);
    renderer.render(&painter, renderer.viewBoxF());
    painter.end();
    // A page's background is no part of the shape on it.
    if (catcher.caught.size() > 1 && catcher.caught.first().path.elementCount() <= 5 &&
        catcher.caught.first().path.boundingRect().adjusted(-1e-3, -1e-3, 1e-3, 1e-3).contains(renderer.viewBoxF())) {
        catcher.caught.removeFirst();
    }
    return DrawingCheck(catcher.caught).shapeFor(use);
}

Shape silhouetteOfLetters(const QString& letters)
{
    constexpr int height = 1000;
    QFont font;
    font.setPixelSize(height);
    font.setWeight(QFont::Black);
    font.setLetterSpacing(QFont::PercentageSpacing, 106);
    QPainterPath path;
    path.addText(0, 0, font, letters.simplified());
    Shape shape = shapes::solid(shapes::united(path.toSubpathPolygons()));
    if (shape.size() > 1) { // A bar under them makes one piece, and leaves each legible.
        const QRectF bounds = path.boundingRect();
        shape = shapes::united(shape +
                               shapes::united({QRectF(bounds.left(), -height / 50.0, bounds.width(), height / 7.0)}));
    }
    return normalised(shapes::solid(shapes::grown(shape, height / 100.0)));
}

QStringList figureNames()
{
    QStringList names;
    std::ranges::transform(ownFigures, std::back_inserter(names),
                           [](const char* title) { return QString(title).toLower(); });
    return names;
}

QString figureTitle(const QString& name)
{
    return Silhouettes::tr(ownFigures[figureNames().indexOf(name)]);
}

Shape figureNamed(const QString& name)
{
    return silhouetteOfSvg(":/figures/" + name + ".svg", DrawingUse::Figure).value_or(Shape());
}

} // namespace puzzlewright
