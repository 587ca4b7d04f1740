#pragma once

#include "core/render/tile_atlas.h"
#include "core/sokoban/painting.h"

class QPainter;
class QPalette;

// What the editor draws around a board. The painter is in scene coordinates, a unit to a cell.
namespace puzzlewright {

void drawGrid(QPainter* painter, const QRectF& exposed, Rect board, const QPalette& palette);
/// The cells that the sketch changes, faintly.
void drawGhost(QPainter* painter, const QRectF& exposed, const Sketch& sketch, const TileAtlas& atlas,
               const QPalette& palette);
void drawMirrorAxes(QPainter* painter, const QRectF& exposed, Rect board, const PaintSettings& settings);
void drawPointer(QPainter* painter, Point cell);
void drawSelection(QPainter* painter, Rect cells);

} // namespace puzzlewright
