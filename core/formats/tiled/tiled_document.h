#pragma once

#include "core/formats/common/source.h"

#include <QJsonObject>

/// Tiled writes one model in three notations. All are read into that of its JSON.
namespace puzzlewright::tiled {

/// A map, a tileset or a template, in XML, JSON or Lua. Values that come from XML are strings. Layers and objects have
/// their `line`, where the notation tells it.
[[nodiscard]] Result<QJsonObject> documentIn(const Source& source);

/// The custom properties of a map, a tile or an object, in any version's form.
[[nodiscard]] QList<std::pair<QString, QString>> propertiesOf(const QJsonObject& owner);
[[nodiscard]] bool isHidden(const QJsonObject& layerOrObject);
/// A tile's number, with the bits that say how it is flipped.
[[nodiscard]] quint32 gidOf(const QJsonValue& value);

} // namespace puzzlewright::tiled
