#pragma once

#include "core/pack/level.h"
#include "editor/document/document.h"

namespace puzzlewright {

/// Lets `change` alter a copy of the current level's `Part` (its Picture, or the whole JigsawPuzzle or
/// SwapPuzzle), and makes the difference an undo step. With `merges`, a run of these is one step.
template <typename Part, typename Change>
void editCurrent(Document& document, const QString& text, Change change, bool merges = false)
{
    if (!document.currentLevel()) {
        return;
    }
    Puzzle puzzle = document.currentLevel()->puzzle;
    Part* part = nullptr;
    if constexpr (std::is_same_v<Part, Picture>) {
        part = pictureOf(puzzle);
    } else {
        part = std::get_if<Part>(&puzzle);
    }
    if (part) {
        change(*part);
    }
    if (puzzle != document.currentLevel()->puzzle) {
        document.changeCurrentPuzzle(text, puzzle, merges ? text : QString());
    }
}

} // namespace puzzlewright
