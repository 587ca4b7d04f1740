#include "core/formats/print/pdf_mechanics.h"

#include "core/formats/print/pdf_text.h"
#include "core/render/sprite.h"

#include <QPainter>

#include <array>

namespace puzzlewright::pdf {
namespace {

constexpr QPointF cellMiddle(0.5, 0.5);

QPen inkPen(double width)
{
    return {QColor(ink), width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin};
}

void drawChevrons(QPainter& painter, Direction towards)
{
    painter.translate(cellMiddle);
    painter.rotate(90 * static_cast<int>(towards));
    painter.setPen(inkPen(0.07));
    for (const double tip : {-0.28, 0.04}) {
        painter.drawPolyline(QList<QPointF>{{tip + 0.24, -0.27}, {tip, 0}, {tip + 0.24, 0.27}});
    }
}

void drawChequers(QPainter& painter)
{
    constexpr double side = 0.22;
    painter.drawRect(QRectF(0.06, 0.06, 4 * side, 4 * side));
    for (const Point square : Rect{0, 0, 4, 4}) {
        if ((square.x + square.y) % 2 == 1) {
            painter.fillRect(QRectF(0.06 + square.x * side, 0.06 + square.y * side, side, side), QColor(quietInk));
        }
    }
}

} // namespace

QColor paleShadeOf(Colour colour)
{
    constexpr std::array<QRgb, allColours.size() + 1> tints{0xf3d9a6, 0xffb8b2, 0xb5d0ff, 0xb4e6ae, 0xffec80, 0xdcc0fa};
    return tints[static_cast<int>(colour)];
}

void drawEmblem(QPainter& painter, Colour colour, QPointF centre, double size, const QBrush& fill)
{
    constexpr double radius = 10;
    const double scale = size / (2 * radius);
    painter.save();
    painter.translate(centre);
    painter.scale(scale, scale);
    painter.setPen(inkPen(0.035 / scale));
    painter.setBrush(fill);
    if (const QPolygonF corners = emblemOf(colour); corners.isEmpty()) {
        painter.drawEllipse(QPointF(), radius, radius);
    } else {
        painter.drawPolygon(corners);
    }
    painter.restore();
}

void drawFeature(QPainter& painter, Feature feature)
{
    painter.save();
    painter.setPen(inkPen(0.035));
    painter.setBrush(Qt::NoBrush);
    switch (feature.kind) {
    case Feature::Kind::Ice:
        painter.fillRect(QRectF(0.025, 0.025, 0.95, 0.95), QColor(0xdcf1fb));
        painter.setPen(QPen(QColor(0x3d86ad), 0.035, Qt::SolidLine, Qt::RoundCap));
        painter.drawLines(QList<QLineF>{{0.07, 0.25, 0.25, 0.07}, {0.07, 0.48, 0.48, 0.07}, {0.7, 0.93, 0.93, 0.7}});
        break;
    case Feature::Kind::Hole:
        painter.setBrush(QColor(ink));
        painter.drawRoundedRect(QRectF(0.12, 0.12, 0.76, 0.76), 0.2, 0.2);
        break;
    case Feature::Kind::OneWay:
        drawChevrons(painter, feature.towards);
        break;
    case Feature::Kind::Switch:
        painter.setBrush(paleShadeOf(feature.colour));
        painter.drawPolygon(QList<QPointF>{
            {0.3, 0.05}, {0.7, 0.05}, {0.95, 0.3}, {0.95, 0.7}, {0.7, 0.95}, {0.3, 0.95}, {0.05, 0.7}, {0.05, 0.3}});
        break;
    case Feature::Kind::Door:
        painter.setBrush(paleShadeOf(feature.colour));
        painter.drawRect(QRectF(0.04, 0.04, 0.92, 0.92));
        for (int bar = 1; bar < 6; ++bar) {
            painter.drawLine(QLineF(0.04 + bar * 0.92 / 6, 0.04, 0.04 + bar * 0.92 / 6, 0.96));
        }
        painter.drawRect(QRectF(0.25, 0.25, 0.5, 0.5));
        break;
    case Feature::Kind::Teleport:
        painter.setPen(QPen(QColor(ink), 0.07, Qt::DotLine, Qt::FlatCap));
        painter.drawEllipse(cellMiddle, 0.43, 0.43);
        painter.setPen(inkPen(0.035));
        painter.setBrush(paleShadeOf(feature.colour));
        painter.drawEllipse(cellMiddle, 0.31, 0.31);
        break;
    case Feature::Kind::Exit:
        drawChequers(painter);
        break;
    case Feature::Kind::None:
        break;
    }
    painter.restore();
}

void drawMarker(QPainter& painter)
{
    painter.setPen(inkPen(0.035));
    painter.setBrush(QColor(ink));
    painter.drawLine(QLineF(0.74, 0.06, 0.74, 0.42));
    painter.drawPolygon(QList<QPointF>{{0.74, 0.06}, {0.95, 0.15}, {0.74, 0.24}});
}

} // namespace puzzlewright::pdf
