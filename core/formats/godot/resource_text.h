#pragma once

#include "core/base/error.h"

#include <QPointF>
#include <QString>

#include <map>
#include <vector>

/// Godot's text files, `.tscn` and `.tres`.
namespace puzzlewright::godot {

/// By their keys, each value as it is written.
using Fields = std::map<QString, QString>;

/// A heading such as `[node name="Box" parent="."]`, and the lines under it.
struct Section {
    QString tag;
    Fields attributes;
    Fields properties;
    int line = 0;

    /// Without its quotes.
    [[nodiscard]] QString attribute(const QString& key) const;
};

[[nodiscard]] Result<std::vector<Section>> sectionsOf(QStringView text);

/// Empty if there is none.
[[nodiscard]] QString valueIn(const Fields& fields, const QString& key);
/// What a string, or a call such as `ExtResource("2")`, holds.
[[nodiscard]] QString contentOf(QStringView value);
/// Of `Vector2(8, 8)`.
[[nodiscard]] QPointF pointOf(QStringView value, QPointF absent = {});
/// Of a `PackedByteArray`, as numbers or in Base64, or of a `PackedInt32Array`. Little-endian.
[[nodiscard]] QByteArray bytesOf(QStringView value);

} // namespace puzzlewright::godot
