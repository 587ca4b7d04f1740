#pragma once

#include "core/formats/native/json_fields.h"
#include "core/sokoban/board.h"

/// A board's `features` and `spareBoxes`, as `pack.json` and the other JSON formats have them.
namespace puzzlewright {

/// A cell as `[column, row]`. It may lie outside the board, as after a resize that cut it off.
[[nodiscard]] std::optional<Point> cellIn(const QJsonValue& value);

/// By its name.
[[nodiscard]] Result<Mechanic> mechanicIn(const QJsonValue& value);

/// In reading order, with colours and markers. Empty for a plain board.
[[nodiscard]] QJsonArray featuresJson(const Board& board);
/// Refuses what is unknown by its name. A feature that is merely misplaced is kept, for validation to name.
[[nodiscard]] Result<Board> withFeatures(Board board, const QJsonArray& features);

/// Adds the two fields, each only if the board needs it.
void putFeatures(QJsonObject& fields, const Board& board);
/// Fields of those names that have another shape are another program's, and stay.
[[nodiscard]] Result<Board> takeFeatures(FieldTaker& fields, Board board);

/// A whole board, as for the clipboard: `board` with its exact rows, and those two.
void putBoard(QJsonObject& fields, const Board& board);
[[nodiscard]] QJsonObject boardJson(const Board& board);
[[nodiscard]] Result<Board> takeBoard(FieldTaker& fields);

} // namespace puzzlewright
