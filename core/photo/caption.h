#pragma once

#include <QByteArray>
#include <QList>
#include <QPointF>
#include <QRgb>
#include <QString>

#include <optional>

class QJsonObject;
class QPainter;
class QRectF;
class QSizeF;
class QTransform;

namespace puzzlewright {

/// Words on a picture. They are drawn from `glyphs` alone, so they look the same where the font is missing.
struct Caption {
    /// What sets the letters off from the photo, in black or white.
    enum class Backing { None, Outline, Plate };

    static constexpr int mostOnPicture = 20;
    static constexpr int longestText = 200;
    static constexpr double smallestSize = 0.01;
    static constexpr double largestSize = 1;

    QString text;
    QString font; ///< The family.
    bool isBold = true;
    bool isItalic = false;
    QByteArray glyphs;         ///< An SVG path about the origin, with 1,000 units to the em. `typeset` makes it.
    QPointF centre{0.5, 0.85}; ///< In shares of the cropped picture's width and height.
    double size = 0.1;         ///< The em, as a share of its shorter side.
    double angle = 0;          ///< Degrees clockwise.
    QRgb colour = 0xffffffff;
    Backing backing = Backing::Outline;

    /// With the glyphs made anew from the text, in this machine's fonts.
    [[nodiscard]] Caption typeset() const;
    /// Whether some character has no outline in any font here, as a coloured emoji has none.
    [[nodiscard]] bool lacksGlyphs() const;
    /// Of the plate, in the glyphs' units.
    [[nodiscard]] QRectF bounds() const;
    /// From those units to a picture of that size.
    [[nodiscard]] QTransform placeOn(const QSizeF& picture) const;

    bool operator==(const Caption&) const = default;
};

/// On a picture that has its corner at the painter's origin. Safe on any thread.
void drawCaptions(QPainter& painter, const QList<Caption>& captions, const QSizeF& picture);

/// docs/gifts.md has the fields. They enter a puzzle's key, too.
[[nodiscard]] QJsonObject toJson(const Caption& caption);
/// Nothing if a field is malformed or past a limit.
[[nodiscard]] std::optional<Caption> captionFromJson(const QJsonObject& object);

} // namespace puzzlewright
