#pragma once

#include "core/pack/picture_puzzle.h"

#include <QJsonObject>
#include <QStringList>

#include <functional>

/// A picture level's own fields. They may share an object with the fields that every level has.
namespace puzzlewright {

/// Where the pack keeps this photo. The name depends on its content alone.
[[nodiscard]] QString pictureFile(const Photo& photo);

/// What belongs in that file. Of a lost photo it is the damaged content, or nothing.
[[nodiscard]] QByteArray pictureContent(const Photo& photo);

/// Yields the photo at a path within the pack.
using PhotoLookup = std::function<Result<Photo>(const QString& path)>;

[[nodiscard]] QJsonObject toJson(const JigsawPuzzle& puzzle);
[[nodiscard]] QJsonObject toJson(const SwapPuzzle& puzzle);

/// A missing field leaves the puzzle as it is; one of the wrong type or out of range is an error that names it.
[[nodiscard]] Result<JigsawPuzzle> withJson(JigsawPuzzle puzzle, const QJsonObject& object, const PhotoLookup& photoAt);
[[nodiscard]] Result<SwapPuzzle> withJson(SwapPuzzle puzzle, const QJsonObject& object, const PhotoLookup& photoAt);

/// Every field that the functions above read or write.
[[nodiscard]] QStringList pictureJsonKeys();

} // namespace puzzlewright
