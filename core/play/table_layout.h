#pragma once

#include "core/play/table_game.h"

#include <QColor>

/// Room for loose pieces on a table, never on top of others.
/// Pieces that are joined or locked, or find no room, are left out.
namespace puzzlewright {

/// The order of sorting by colour: greys from dark to light, then a band for each hue. The bands run light and dark by
/// turns, so that each begins where the last one ended.
[[nodiscard]] int colourRank(QRgb rgb);
/// Whether the player has laid it inside the frame, where sorting should leave it unless told otherwise.
[[nodiscard]] bool liesInFrame(const TableGame& game, int piece);
/// Side by side in the free block nearest to a point, column by column. The frame stays clear.
[[nodiscard]] TableGame::Lay gathered(const TableGame& game, const QList<int>& pieces, QPointF near);
/// Column by column, closely around the frame.
[[nodiscard]] TableGame::Lay spread(const TableGame& game, const QList<int>& pieces);
/// Each as near to where it lies as there is room, so that a heap opens up and stays together. None enters the frame.
[[nodiscard]] TableGame::Lay tidied(const TableGame& game, const QList<int>& pieces);

} // namespace puzzlewright
