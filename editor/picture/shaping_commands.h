#pragma once

#include "core/cut/shaped/silhouettes.h"
#include "core/pack/picture_puzzle.h"

class QMenu;
class QWidget;

namespace puzzlewright {

class Document;

/// As `editCurrent`, for a change after which the photo may have to be studied. That shows progress, and may fail.
void reshapeCurrent(QWidget* parent, Document& document, const QString& text,
                    const std::function<void(JigsawPuzzle&)>& change);

/// Nothing if the designer cancelled, or was shown what is wrong with the drawing.
[[nodiscard]] std::optional<Shape> askForSilhouette(QWidget* parent, DrawingUse use);

/// Our own figures, letters and a file. `add` gets the shape that was chosen.
[[nodiscard]] QMenu* figureMenu(QWidget* parent, const std::function<void(const Shape&)>& add);

} // namespace puzzlewright
