#pragma once

#include "core/cut/shaped/silhouettes.h"

#include <optional>

class QWidget;

/// Both show the shape as it will be, and give nothing if the designer cancels.
namespace puzzlewright {

/// Shows what was done to a drawing. `choices` has its silhouette for each of `Parts`.
[[nodiscard]] std::optional<Shape> confirmSilhouette(QWidget* parent, const QList<Silhouette>& choices);

[[nodiscard]] std::optional<Shape> askForLetters(QWidget* parent);

} // namespace puzzlewright
