#pragma once

#include "core/cut/shaped/silhouettes.h"
#include "core/pack/picture_puzzle.h"

#include <functional>
#include <optional>

class QMenu;
class QWidget;

namespace puzzlewright {

/// Nothing if the designer cancelled, or was shown what is wrong with the drawing.
[[nodiscard]] std::optional<Shape> askForSilhouette(QWidget* parent, DrawingUse use);

/// Our own figures, letters and a file. `add` gets the shape that was chosen for the puzzle.
[[nodiscard]] QMenu* figureMenu(QWidget* parent, const std::function<JigsawPuzzle()>& puzzle,
                                const std::function<void(const Shape&)>& add);

} // namespace puzzlewright
