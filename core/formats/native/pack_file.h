#pragma once

#include "core/formats/formats.h"

/// The native pack: `pack.json` and `images/`, zipped or as a folder.
namespace puzzlewright {

inline constexpr auto packIndexName = "pack.json";

[[nodiscard]] bool isZip(const Source& source);
[[nodiscard]] Result<OpenedPack> readZippedPack(const Source& source);
[[nodiscard]] Result<void> writeZippedPack(const WriteJob& job, QIODevice& out);

/// The source is the folder's `pack.json`.
[[nodiscard]] bool isPackIndex(const Source& source);
[[nodiscard]] Result<OpenedPack> readPackFolder(const Source& source);
[[nodiscard]] Result<void> writePackFolder(const WriteJob& job, const QDir& folder);

/// A `.pwpack` in memory, for copying levels exactly from one window to another.
[[nodiscard]] Result<QByteArray> packToBytes(const Pack& pack);
[[nodiscard]] Result<Pack> packFromBytes(const QByteArray& bytes);

} // namespace puzzlewright
