#include "core/render/wrapping.h"

#include <QPainter>
#include <QPainterPath>

#include <algorithm>

namespace puzzlewright {
namespace {

constexpr QRgb paperColour = 0x3f5fb5;
constexpr QRgb dotColour = 0x5b79c9;
constexpr QRgb ribbonColour = 0xf2b63c;
constexpr QRgb foldColour = 0xc98a1c;

void drawBow(QPainter& painter)
{
    QPainterPath tail({0, 0});
    tail.lineTo(19, 21);
    tail.lineTo(13, 21);
    tail.lineTo(11, 27);
    tail.lineTo(-2, 3);
    QPainterPath loop({0, 0});
    loop.cubicTo(16, -34, 48, -4, 0, 0);
    painter.setPen(QPen(QColor(foldColour), 1.2, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    for (const QPainterPath& part : {tail, loop}) {
        painter.drawPath(part);
        painter.drawPath(QTransform::fromScale(-1, 1).map(part));
    }
    painter.drawEllipse(QPointF(), 5, 5);
}

} // namespace

QImage wrappingPaper(QSize shape, QSize bounds)
{
    constexpr int longestStretch = 4;
    shape = shape.expandedTo({1, 1});
    shape = shape.boundedTo(shape.transposed() * longestStretch);
    QImage image(shape.scaled(bounds, Qt::KeepAspectRatio).expandedTo({1, 1}), QImage::Format_RGB32);
    image.fill(QColor(paperColour));
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(QRectF(image.rect()).center());
    const double unit = std::min(image.width(), image.height()) / 100.0;
    painter.scale(unit, unit);

    constexpr int reach = 50 * longestStretch;
    constexpr int gap = 20;
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(dotColour));
    for (int y = -reach; y <= reach; y += gap / 2) {
        for (int x = -reach + y % gap; x <= reach; x += gap) {
            painter.drawEllipse(QPointF(x, y), 2, 2);
        }
    }
    painter.setBrush(QColor(ribbonColour));
    painter.drawRect(-reach, -5, 2 * reach, 10);
    painter.drawRect(-5, -reach, 10, 2 * reach);
    drawBow(painter);
    painter.end();
    return image;
}

} // namespace puzzlewright
