#pragma once

#include "core/formats/formats.h"

/// The formats that hold each piece as a PNG picture.
namespace puzzlewright {

inline constexpr const char* piecesIndexName = "pieces.json";

/// A folder for game engines, with the pieces' positions and neighbours in pieces.json.
[[nodiscard]] Result<void> writePieces(const WriteJob& job, const QDir& folder);
/// Palapeli's .puzzle: a gzipped tar with the manifest pala.desktop.
[[nodiscard]] Result<void> writePalapeli(const WriteJob& job, QIODevice& out);

[[nodiscard]] QStringList tinyPieceWarnings(const WriteJob& job);
/// The picture, with its pieces a little apart.
[[nodiscard]] Result<QImage> previewPieces(const WriteJob& job, QSize bounds);

} // namespace puzzlewright
