#pragma once

#include "editor/document/selected.h"

namespace puzzlewright {

/// For what is done by hand on the canvas, and so only to the level on show. See `editOf`.
template <typename Part, typename Change>
void editCurrent(Document& document, const QString& text, Change change, bool merges = false)
{
    if (const Level* current = document.currentLevel(); current && partOf<Part>(*current)) {
        Level level = *current;
        change(*partOf<Part>(level));
        document.changeLevel(text, document.currentRow(), std::move(level), merges ? text : QString());
    }
}

/// The edit that lets `change` alter a jigsaw or a swap puzzle, whichever a level is.
template <typename Change>
[[nodiscard]] LevelEdit editOfEitherCut(const QString& text, Change change)
{
    LevelEdit edit = editOf<Level>(text, [change](Level& level) {
        if (auto* jigsaw = partOf<JigsawPuzzle>(level)) {
            change(*jigsaw);
        } else {
            change(*partOf<SwapPuzzle>(level));
        }
    });
    edit.suits = [](const Level& level) { return level.traits().isCut; };
    return edit;
}

} // namespace puzzlewright
