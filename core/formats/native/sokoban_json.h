#pragma once

#include "core/formats/common/source.h"
#include "core/formats/native/json_fields.h"

/// The fields of a Sokoban level, or of one of its snapshots, in `pack.json`.
namespace puzzlewright {

/// How much of `limits::cellsAndMovesInPack` the board takes.
[[nodiscard]] qint64 roomFor(const Board& board);

/// With the `unknown` fields, as `takeSokoban` left them.
[[nodiscard]] QJsonObject sokobanFields(const SokobanPuzzle& puzzle, QJsonObject unknown);
[[nodiscard]] Result<SokobanPuzzle> takeSokoban(FieldTaker& fields, PackCollector& collector);

void putSnapshots(QJsonObject& fields, const QList<Snapshot>& snapshots);
[[nodiscard]] Result<QList<Snapshot>> takeSnapshots(FieldTaker& fields, PackCollector& collector);

} // namespace puzzlewright
