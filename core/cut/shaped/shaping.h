#pragma once

#include "core/cut/geometry/shape.h"

#include <QByteArray>

#include <array>

class QImage;

namespace puzzlewright {

enum class Outline { Rectangle, Rounded, Circle, Heart, Drawn, Transparency };

/// As `pack.json` and the command line spell them.
inline constexpr std::array outlineNames{"rectangle", "rounded", "circle", "heart", "drawn", "transparency"};

/// A piece in the shape of something.
struct Figure {
    Shape shape; ///< About the origin, with a longer side of 1.
    QPointF centre;
    double size = 0;
    double turns = 0; ///< Whole turns clockwise.
    /// Its holes stay, and a least neck widens only its thin parts. Otherwise it is filled, and grows all round.
    bool keepsDetail = false;

    [[nodiscard]] Shape placed() const;

    bool operator==(const Figure&) const = default;
};

struct BrushStroke {
    QPolygonF line;
    double radius = 0;

    bool operator==(const BrushStroke&) const = default;
};

struct MovedCorner {
    QPointF from;
    QPointF to;

    bool operator==(const MovedCorner&) const = default;
};

/// How strongly a photo's colour changes at each point. It is stored, since decoders differ in the last bit.
struct EdgeGuide {
    static constexpr int longerSide = 768;
    static constexpr int strongest = 15;

    QString photo; ///< Its id.
    int width = 0;
    QByteArray strengths; ///< Row by row.

    /// `image` is the whole photo, within `longerSide`.
    [[nodiscard]] static EdgeGuide of(const QImage& image, const QString& photo);
    /// From 0 to 1.
    [[nodiscard]] double at(QPointF point) const;

    bool operator==(const EdgeGuide&) const = default;
};

/// What the designer has done to a cut besides choosing its family. Places are on the upright photo, in units of its
/// width, so that they stay with what it shows when it is cropped or turned.
struct Shaping {
    Outline outline = Outline::Rectangle;
    Shape rings; ///< Of a drawn outline, which is fitted into the picture; or of the photo's opaque part.
    QList<Figure> figures;
    QList<BrushStroke> kept; ///< What no cut may cross.
    QPolygonF flips;         ///< Where tabs point the other way.
    QList<MovedCorner> corners;
    EdgeGuide guide;

    [[nodiscard]] bool isPlain() const
    {
        return outline == Outline::Rectangle && figures.isEmpty() && kept.isEmpty() && flips.isEmpty() &&
               corners.isEmpty();
    }

    bool operator==(const Shaping&) const = default;
};

/// The largest part of the image that is mostly opaque, in units of its width. Empty if there is none.
[[nodiscard]] Shape opaquePartOf(const QImage& image);

} // namespace puzzlewright
