#pragma once

#include <QPainterPath>

#include <optional>

class QFont;

/// Text as outlines, and those as the text of an SVG path in whole numbers.
namespace puzzlewright {

inline constexpr int unitsToEm = 1000;

struct Lettering {
    QPainterPath path; ///< About the origin, with each line centred.
    bool isWhole = true;
};

/// Shaped as its script asks, with other fonts for what `font` lacks.
[[nodiscard]] Lettering letteringOf(const QString& text, QFont font);

[[nodiscard]] QByteArray glyphsText(const QPainterPath& path);
/// Nothing unless it is as `glyphsText` writes it, and within the limits.
[[nodiscard]] std::optional<QPainterPath> glyphsFromText(const QByteArray& text);

} // namespace puzzlewright
