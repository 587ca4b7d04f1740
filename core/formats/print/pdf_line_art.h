#pragma once

#include "core/sokoban/board.h"

class QPainter;

namespace puzzlewright::pdf {

/// It costs little ink, leaves room for a pencil, and needs no colour to be read. A cell is one unit square.
void drawLineArt(QPainter& painter, const Board& board);

} // namespace puzzlewright::pdf
