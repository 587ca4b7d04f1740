#include "player/picture/drawing/cut_painter.h"

#include "player/ui/theme.h"

#include <QPainter>

#include <algorithm>
#include <cmath>

namespace puzzlewright {
namespace {

/// With more pieces in view than this, tabs are specks that take too long to draw.
constexpr int mostPiecesWithTabs = 1300;
/// Up to this many, there is time for a shade beside each curve, and for more than a hairline on a dense screen.
constexpr int mostPiecesWithShade = 400;
constexpr int mostPiecesWithBoldLines = 120;

void drawSketch(QPainter& painter, const Cut& cut, const QTransform& toWidget, QPoint nudge, const QColor& colour)
{
    painter.setPen(colour);
    for (const QLineF& exact : cut.sketch()) {
        const QLine line = toWidget.map(exact).toLine().translated(nudge);
        if (line.dx() == 0 || line.dy() == 0) { // Filling is several times quicker.
            painter.fillRect(QRect::span(line.p1(), line.p2()), colour);
        } else {
            painter.drawLine(line);
        }
    }
}

QList<QPolygonF> curvesIn(const Cut& cut, const QRectF& area, const QTransform& toWidget)
{
    // A thin line hides the corners that a filled outline would show.
    constexpr double coarseness = 0.55;
    QList<QPolygonF> curves;
    for (const int piece : cut.piecesIn(area)) {
        for (const int edge : cut.ring(piece)) {
            // An edge that reaches into the area has both its pieces there, and the later one draws it.
            if (const int other = cut.across(edge, piece); (other != Cut::none || cut.hasOutline()) && other < piece) {
                curves.append(toWidget.map(cut.curve(edge).flattened(toWidget.m11() * coarseness)));
            }
        }
    }
    return curves;
}

} // namespace

void drawCutLines(QPainter& painter, const Cut& cut, const QTransform& toWidget, const QRect& exposed,
                  const QColor& colour, const QColor& shade)
{
    // The detail depends on the whole view, so that a part repainted alone, or after a pan, matches the rest.
    const QSizeF cell = cut.meanCellSize() * toWidget.m11();
    const QSizeF room = (QSizeF(cut.size()) * toWidget.m11()).boundedTo(painter.window().size());
    const double count = room.width() / cell.width() * room.height() / cell.height();
    painter.save();
    if (!cut.hasTabs() || count > mostPiecesWithTabs) {
        const float weight = count > mostPiecesWithTabs ? 0.6F : 1;
        // Blending one layer is much quicker than blending hundreds of upright lines.
        const QRect shown = exposed & toWidget.mapRect(QRectF(QPointF(), cut.size())).toAlignedRect();
        QImage layer(shown.size() * painter.device()->devicePixelRatio(), QImage::Format_ARGB32_Premultiplied);
        if (!layer.isNull()) {
            layer.setDevicePixelRatio(painter.device()->devicePixelRatio());
            layer.fill(Qt::transparent);
            QPainter lines(&layer);
            lines.setCompositionMode(QPainter::CompositionMode_Source);
            lines.translate(-shown.topLeft());
            if (shade.isValid()) {
                drawSketch(lines, cut, toWidget, {1, 1}, withAlpha(shade, shade.alphaF() * weight));
            }
            drawSketch(lines, cut, toWidget, {}, withAlpha(colour, colour.alphaF() * weight));
            lines.end();
            painter.drawImage(shown.topLeft(), layer);
        }
    } else {
        const QList<QPolygonF> curves = curvesIn(cut, toWidget.inverted().mapRect(QRectF(exposed)), toWidget);
        const auto stroke = [&](const QColor& ink, double nudge) {
            painter.setPen(QPen(ink, count <= mostPiecesWithBoldLines ? 1 : 0, Qt::SolidLine, Qt::FlatCap));
            painter.translate(nudge, nudge);
            std::ranges::for_each(curves, [&](const QPolygonF& curve) { painter.drawPolyline(curve); });
            painter.translate(-nudge, -nudge);
        };
        painter.setRenderHint(QPainter::Antialiasing);
        if (shade.isValid() && count <= mostPiecesWithShade) {
            stroke(shade, 0.8);
        }
        stroke(colour, 0);
    }
    painter.restore();
}

void drawPieceMark(QPainter& painter, const Cut& cut, int piece, const QTransform& toWidget, const QColor& colour,
                   double strength)
{
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setOpacity(strength);
    painter.setPen(QPen(colour, 2.5, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.setBrush(withAlpha(colour, 0.28F));
    painter.drawPath(toWidget.map(cut.outline(piece)));
    painter.restore();
}

void drawBeacon(QPainter& painter, QPointF centre, double radius, const QColor& colour, double remaining)
{
    const double now = radius + beaconSweep * std::pow(remaining, 6);
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setOpacity(std::min(1.0, remaining * 3));
    painter.setPen(QPen(colour, 3));
    painter.setBrush(Qt::NoBrush);
    painter.drawEllipse(centre, now, now);
    painter.restore();
}

} // namespace puzzlewright
