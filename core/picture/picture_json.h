#pragma once

#include "core/picture/picture_puzzle.h"

#include <QJsonObject>
#include <QStringList>

#include <functional>

/// A picture level's own fields. They may share an object with the fields that every level has.
namespace puzzlewright {

/// Yields the photo that a level's "photo" field names, which is its id when we wrote it.
using PhotoLookup = std::function<Result<Photo>(const QString& id)>;

[[nodiscard]] QJsonObject toJson(const JigsawPuzzle& puzzle);
[[nodiscard]] QJsonObject toJson(const SwapPuzzle& puzzle);

/// A missing field takes its default; one of the wrong type or out of range is an error that names it.
[[nodiscard]] Result<JigsawPuzzle> jigsawFromJson(const QJsonObject& object, const PhotoLookup& photoWithId);
[[nodiscard]] Result<SwapPuzzle> swapFromJson(const QJsonObject& object, const PhotoLookup& photoWithId);

/// Every field that the functions above read or write.
[[nodiscard]] QStringList pictureJsonKeys();

} // namespace puzzlewright
