#include "player/picture/cut_painter.h"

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

void drawStraightLines(QPainter& painter, const Cut& cut, const QTransform& toWidget, const QRect& places, QPoint nudge,
                       const QColor& colour)
{
    const auto cellIn = [&](QPoint place) { return toWidget.mapRect(QRectF(cut.cell(cut.pieceIn(place)))).toRect(); };
    const QRect area = cellIn(places.topLeft()) | cellIn(places.bottomRight());
    for (int column = std::max(1, places.left()); column <= places.right(); ++column) {
        painter.fillRect(cellIn({column, 0}).left() + nudge.x(), area.top(), 1, area.height(), colour);
    }
    for (int row = std::max(1, places.top()); row <= places.bottom(); ++row) {
        painter.fillRect(area.left(), cellIn({0, row}).top() + nudge.y(), area.width(), 1, colour);
    }
}

QList<QPolygonF> curvesIn(const Cut& cut, const QRect& places, const QTransform& toWidget)
{
    // A thin line hides the corners that a filled outline would show.
    constexpr double coarseness = 0.55;
    QList<QPolygonF> curves;
    for (int row = places.top(); row <= places.bottom(); ++row) {
        for (int column = places.left(); column <= places.right(); ++column) {
            const int piece = cut.pieceIn({column, row});
            for (const Side side : {Side::Top, Side::Left}) {
                if (cut.neighbour(piece, side) != Cut::none) {
                    curves.append(toWidget.map(cut.edge(piece, side).flattened(toWidget.m11() * coarseness)));
                }
            }
        }
    }
    return curves;
}

} // namespace

QRect placesIn(const Cut& cut, const QRectF& area)
{
    const QSizeF cell = cut.meanCellSize();
    const double reach = cut.overhang() + 1;
    const auto index = [](double at, double length) { return static_cast<int>(std::floor(at / length)); };
    return QRect(QPoint(index(area.left() - reach, cell.width()), index(area.top() - reach, cell.height())),
                 QPoint(index(area.right() + reach, cell.width()), index(area.bottom() + reach, cell.height()))) &
           QRect(0, 0, cut.grid().columns, cut.grid().rows);
}

void drawCutLines(QPainter& painter, const Cut& cut, const QTransform& toWidget, const QRect& exposed,
                  const QColor& colour, const QColor& shade)
{
    const QTransform toPicture = toWidget.inverted();
    const QRect places = placesIn(cut, toPicture.mapRect(QRectF(exposed)));
    if (places.isEmpty()) {
        return;
    }
    // By what the view has room for, so that a part repainted alone, or after a pan, matches the rest.
    const QSizeF cell = cut.meanCellSize() * toWidget.m11();
    const double count = std::min<double>(cut.grid().columns, painter.window().width() / cell.width()) *
                         std::min<double>(cut.grid().rows, painter.window().height() / cell.height());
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
                drawStraightLines(lines, cut, toWidget, places, {1, 1}, withAlpha(shade, shade.alphaF() * weight));
            }
            drawStraightLines(lines, cut, toWidget, places, {}, withAlpha(colour, colour.alphaF() * weight));
            lines.end();
            painter.drawImage(shown.topLeft(), layer);
        }
    } else {
        const QList<QPolygonF> curves = curvesIn(cut, places, toWidget);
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
