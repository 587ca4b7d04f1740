#pragma once

#include "core/base/error.h"
#include "core/cut/geometry/shape.h"

#include <QStringList>

#include <array>

/// Shapes for outlines and figures. Each lies about the origin, with a longer side of 1.
namespace puzzlewright {

/// Why a drawing cannot be cut, and where.
struct DrawingFault {
    QString message;
    QPainterPath drawing; ///< Empty if there is none to show.
    QPointF place;
};

enum class DrawingUse { Outline, Figure };

/// What becomes of a drawing in several parts. With `Near`, a figure's far parts are pieces of their own, and an
/// outline's are left out.
enum class Parts { Near, All, Largest };

/// As the command line spells them.
inline constexpr std::array partsNames{"near", "all", "largest"};

/// A drawing's shape, and what was done so that it can be cut.
struct Silhouette {
    Shape shape;
    Shape added;
    Shape leftOut;
    QStringList notes; ///< Sentences. None if it is as it was drawn.
};

/// What a browser would draw of an SVG file, but for white and the page's colour.
[[nodiscard]] Expected<Silhouette, DrawingFault> silhouetteOfSvg(const QString& path, DrawingUse use,
                                                                 Parts parts = Parts::Near);

struct LetterStyle {
    QString font;          ///< A family, or empty for the system's.
    bool areApart = false; ///< Each is a piece. Otherwise a bar or links make them one.
};

/// In bold, with their holes. Fails if they leave no ink, or no font has one of them.
[[nodiscard]] Result<Shape> silhouetteOfLetters(const QString& text, const LetterStyle& style = {});

/// Our own figures, as the command line spells them.
[[nodiscard]] QStringList figureNames();
[[nodiscard]] QString figureTitle(const QString& name);
[[nodiscard]] Shape figureNamed(const QString& name);

} // namespace puzzlewright
