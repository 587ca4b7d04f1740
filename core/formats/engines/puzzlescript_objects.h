#pragma once

#include "core/render/sprite.h"
#include "core/sokoban/feature.h"

#include <QStringList>

/// The objects that stand for our mechanics in a PuzzleScript game.
namespace puzzlewright::puzzlescript {

struct Object {
    QString name;
    std::optional<Sprite> sprite; ///< None for what only the rules see.
    QString drawing;              ///< Our own tiles would be a blur at five pixels.
    CellLayers meaning;           ///< Its feature, or its colour as a box or a target.
};

using Objects = QList<Object>;

inline constexpr QStringView markerPrefix = u"Marker_";

/// Such as "RedDoor" and "LeftArrow".
[[nodiscard]] QString nameWith(Colour colour, const QString& noun);
[[nodiscard]] QString nameWith(Direction direction, const QString& noun);

/// Floor, target, wall, crate and player.
[[nodiscard]] const Objects& classicObjects();
/// One for each feature and colour that a level can have.
[[nodiscard]] const Objects& mechanicObjects();
[[nodiscard]] Object openDoorObject(Colour colour);
/// Its name has only what PuzzleScript allows, so two markers may give the same.
[[nodiscard]] Object markerObject(const std::string& marker);

/// The names of what is in a cell, bottom first, without its markers.
[[nodiscard]] QStringList namesIn(const CellLayers& layers);

} // namespace puzzlewright::puzzlescript
