#pragma once

#include <QColor>
#include <QPainterPath>

class QIODevice;

/// Line drawings in millimetres, as laser programs read them.
namespace puzzlewright {

struct LineLayer {
    const char* name = "";
    QColor colour;
    int dxfColour = 7;
    QList<QPainterPath> paths;
};

/// The four are in the order of work. A Glowforge goes by rising hexadecimal value, and LightBurn numbers these very
/// colours 00, 01, 02 and 07.
[[nodiscard]] inline LineLayer engravingLayer(const QList<QPainterPath>& paths = {})
{
    return {"engraving", Qt::black, 7, paths};
}
[[nodiscard]] inline LineLayer marksLayer(const QList<QPainterPath>& paths = {})
{
    return {"marks", Qt::blue, 5, paths};
}
[[nodiscard]] inline LineLayer innerLayer(const QList<QPainterPath>& paths = {})
{
    return {"inner", Qt::red, 1, paths};
}
[[nodiscard]] inline LineLayer borderLayer(const QList<QPainterPath>& paths = {})
{
    return {"border", Qt::magenta, 6, paths};
}

[[nodiscard]] QList<QPainterPath> mappedPaths(QList<QPainterPath> paths, const QTransform& transform);

struct LineDrawing {
    QSizeF size;
    QList<LineLayer> layers; ///< In the order of work.
};

void writeLinesAsSvg(const LineDrawing& drawing, double lineWidth, QIODevice& out);
/// Release 12, which every program reads. It has no curves, so they become steps within 0.01 mm.
void writeLinesAsDxf(const LineDrawing& drawing, QIODevice& out);

/// Digits of single lines, which a laser engraves in one pass.
[[nodiscard]] QPainterPath engravedNumber(int number, QPointF centre, double height);

} // namespace puzzlewright
