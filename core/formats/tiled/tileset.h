#pragma once

#include "core/formats/maps/map_set.h"

#include <QJsonObject>
#include <QPointF>

#include <map>

namespace puzzlewright::tiled {

/// The property whose value is a feature's `is`. Its other fields are properties of their own names.
inline constexpr auto featureProperty = "sokoban-feature";

/// A tileset as far as it says what its tiles are.
struct Tileset {
    QString identity;
    QHash<quint32, QJsonObject> tiles;
    QPointF anchor{0, 1}; ///< Which point of a tile object its place is, from (0, 0) at the top left to (1, 1).
};

/// A tile, as a map or a template places it.
struct Tile {
    QString number;
    QJsonObject fields; ///< Its entry in its tileset.
    QPointF anchor;
    maps::Pose pose;
};

/// Those of a map or a template.
class Tilesets {
public:
    /// `files` keeps the tilesets that have files of their own, for the next map.
    Tilesets(const QJsonObject& owner, const Source& source, maps::MapSet& set, QHash<QString, Tileset>& files);

    [[nodiscard]] Tile tileOf(quint32 gid) const;

private:
    maps::MapSet* m_set;
    std::map<quint32, Tileset> m_sets; ///< By the first number of each.
};

/// By class, name, properties and picture. The later of `parts` yield to the earlier: an object, its template, its
/// tile.
[[nodiscard]] Result<maps::Description> descriptionOf(const QList<QJsonObject>& parts);

} // namespace puzzlewright::tiled
