#pragma once

#include "core/sokoban/board.h"

#include <QImage>

namespace puzzlewright::test {

/// A screenshot of a game that never was.
struct DrawnScreenshot {
    QImage image;
    QRectF boardArea;
    QString description; ///< For a failure's message.
};

/// The seed chooses the art of each thing, the colours, the cells' size, what surrounds the board, and how the picture
/// is scaled and compressed.
[[nodiscard]] DrawnScreenshot drawnScreenshot(const Board& board, int seed);

} // namespace puzzlewright::test
