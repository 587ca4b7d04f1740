#include "editor/picture/making_marks.h"

#include "core/report/making_report.h"

#include <QCoreApplication>
#include <QPainter>

namespace puzzlewright {
namespace {

/// They lie on a photo, and so do not follow the theme.
constexpr QRgb weakInk = 0xd92d20;
constexpr QRgb sturdyInk = 0x1a7f4b;

/// Gives back the ring's bounds.
QRectF ringPart(QPainter& painter, const QLineF& part, const QColor& ink)
{
    const double radius = part.length() / 2 + 7;
    painter.setBrush(Qt::NoBrush);
    for (const QPen& pen : {QPen(Qt::white, 3.5), QPen(ink, 1.8)}) {
        painter.setPen(pen);
        painter.drawEllipse(part.center(), radius, radius);
    }
    painter.drawLine(part);
    return QRectF(part.center(), QSizeF()) + QMarginsF(1, 1, 1, 1) * radius;
}

} // namespace

void drawMakingMarks(QPainter& painter, const Making& making, const QTransform& toWidget)
{
    constexpr qsizetype mostMarks = 60; // More would hide the cut, and tell nothing new.
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    for (const QPointF place : making.tinyPieces.mid(0, mostMarks)) {
        ringPart(painter, toWidget.map(QLineF(place, place)), weakInk);
    }
    for (const QLineF& part : making.weakParts.mid(0, mostMarks)) {
        ringPart(painter, toWidget.map(part), weakInk);
    }
    if (making.thinnestPart) {
        const QColor ink = making.weakParts.isEmpty() ? sturdyInk : weakInk;
        const QRectF ring = ringPart(painter, toWidget.map(*making.thinnestPart), ink);
        const QString text = QCoreApplication::translate("MakingText", "%L1 mm")
                                 .arg(making.thinnestPart->length() * making.scale, 0, 'f', 1);
        QRectF label({}, painter.fontMetrics().size(0, text) + QSize(10, 2));
        const bool isOnLeft = ring.center().x() > painter.window().center().x();
        label.moveCenter(ring.center() + QPointF((isOnLeft ? -1 : 1) * ((ring.width() + label.width()) / 2 + 3), 0));
        painter.setPen(Qt::white);
        painter.setBrush(ink);
        painter.drawRoundedRect(label, 4, 4);
        painter.drawText(label, Qt::AlignCenter, text);
    }
    painter.restore();
}

} // namespace puzzlewright
