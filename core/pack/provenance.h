#pragma once

#include "core/cut/traced_cut.h"
#include "core/pack/puzzle_key.h"

namespace puzzlewright {

/// How a published picture keeps the key and the cut of its source, though part of the photo has been painted over.
struct Provenance {
    PuzzleKey sourceKey;
    PuzzleKey ownKey; ///< That of the published content. Once an edit has changed that, none of this applies.
    TracedCut traced;

    [[nodiscard]] bool appliesTo(const auto& puzzle) const
    {
        return !ownKey.isEmpty() && ownKey == keyOf(puzzle.identity());
    }

    bool operator==(const Provenance&) const = default;
};

} // namespace puzzlewright
