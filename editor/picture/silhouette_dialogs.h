#pragma once

#include "core/cut/shaped/silhouettes.h"

#include <optional>

class QWidget;

namespace puzzlewright {

/// Shows what was done to a drawing. `choices` has its silhouette for each of `Parts`. Nothing if the designer cancels.
[[nodiscard]] std::optional<Shape> confirmSilhouette(QWidget* parent, const QList<Silhouette>& choices);

} // namespace puzzlewright
