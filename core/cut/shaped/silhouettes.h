#pragma once

#include "core/base/error.h"
#include "core/cut/geometry/shape.h"

/// Shapes for outlines and figures. Each lies about the origin, with a longer side of 1.
namespace puzzlewright {

/// Why a drawing cannot be cut, and where.
struct DrawingFault {
    QString message;      ///< It names the place in the drawing's own coordinates.
    QPainterPath drawing; ///< Empty if there is none to show.
    QPointF place;
};

enum class DrawingUse { Outline, Figure };

/// All that an SVG file draws, as one shape. An outline must be in one part.
[[nodiscard]] Expected<Shape, DrawingFault> silhouetteOfSvg(const QString& path, DrawingUse use);
/// In bold, and so close that neighbours touch. Empty if they leave no ink.
[[nodiscard]] Shape silhouetteOfLetters(const QString& letters);

/// Our own figures, as the command line spells them.
[[nodiscard]] QStringList figureNames();
[[nodiscard]] QString figureTitle(const QString& name);
[[nodiscard]] Shape figureNamed(const QString& name);

} // namespace puzzlewright
