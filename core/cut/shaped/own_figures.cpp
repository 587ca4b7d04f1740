#include "core/cut/geometry/plane.h"
#include "core/cut/shaped/silhouettes.h"
#include "core/cut/shaped/working_size.h"

#include <QCoreApplication>
#include <QPaintEngine>
#include <QPainter>
#include <QSvgRenderer>

namespace puzzlewright {
namespace {

constexpr std::array ownFigures{
    QT_TRANSLATE_NOOP("Silhouettes", "Bird"),  QT_TRANSLATE_NOOP("Silhouettes", "Butterfly"),
    QT_TRANSLATE_NOOP("Silhouettes", "Cat"),   QT_TRANSLATE_NOOP("Silhouettes", "Fish"),
    QT_TRANSLATE_NOOP("Silhouettes", "Heart"), QT_TRANSLATE_NOOP("Silhouettes", "Moon"),
    QT_TRANSLATE_NOOP("Silhouettes", "Star"),  QT_TRANSLATE_NOOP("Silhouettes", "Tree")};

/// A surface that keeps the paths that are drawn on it.
class PathCatcher : public QPaintDevice, public QPaintEngine {
public:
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

    void drawPath(const QPainterPath& path) override { caught << painter()->transform().map(path); }

    QList<QPainterPath> caught;

protected:
    [[nodiscard]] int metric(PaintDeviceMetric metric) const override
    {
        return metric == PdmDevicePixelRatio         ? 1
               : metric == PdmDevicePixelRatioScaled ? qRound(devicePixelRatioFScale())
                                                     : 96;
    }
};

/// Our figures are plain filled paths, so their exact curves can be taken, which are the same on every machine.
Shape shapeOfPaths(const QList<QPainterPath>& paths)
{
    QRectF bounds;
    for (const QPainterPath& path : paths) {
        bounds |= path.boundingRect();
    }
    const double scale = workingSide / std::max(bounds.width(), bounds.height());
    const auto isSame = [](QPointF a, QPointF b) { return plane::length(a - b) < 1; };
    Shape all;
    for (const QPainterPath& path : paths) {
        Shape rings = path.translated(-bounds.topLeft()).toSubpathPolygons(QTransform::fromScale(scale, scale));
        for (QPolygonF& ring : rings) {
            ring.erase(std::unique(ring.begin(), ring.end(), isSame), ring.end());
            while (ring.size() > 1 && isSame(ring.last(), ring.first())) {
                ring.removeLast();
            }
        }
        all << shapes::united(rings, path.fillRule());
    }
    return asSilhouette(shapes::solid(shapes::united(all)));
}

} // namespace

QStringList figureNames()
{
    QStringList names;
    std::ranges::transform(ownFigures, std::back_inserter(names),
                           [](const char* title) { return QString(title).toLower(); });
    return names;
}

QString figureTitle(const QString& name)
{
    return QCoreApplication::translate("Silhouettes", ownFigures[figureNames().indexOf(name)]);
}

Shape figureNamed(const QString& name)
{
    QSvgRenderer renderer(":/figures/" + name + ".svg");
    PathCatcher catcher;
    QPainter painter(&catcher);
    renderer.render(&painter, renderer.viewBoxF());
    painter.end();
    return shapeOfPaths(catcher.caught);
}

} // namespace puzzlewright
