#pragma once

#include "core/sokoban/feature.h"

#include <QColor>
#include <QPointF>

class QPainter;

/// The line art of the mechanics. The painter's unit square is the cell.
namespace puzzlewright::pdf {

/// Pale enough to write on.
[[nodiscard]] QColor paleShadeOf(Colour colour);

/// `size` is its width and height, as a share of the cell's.
void drawEmblem(QPainter& painter, Colour colour, QPointF centre, double size, const QBrush& fill);
void drawFeature(QPainter& painter, Feature feature);
void drawMarker(QPainter& painter);

} // namespace puzzlewright::pdf
