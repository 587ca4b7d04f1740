#pragma once

#include <chrono>

namespace puzzlewright {

/// What a kind of puzzle can do. Code that serves every kind asks this, and not which kind a puzzle is.
struct KindTraits {
    bool usesTiles = false;    ///< It is drawn from the pack's tile set.
    bool isCut = false;        ///< It is a picture in pieces.
    bool hasSolutions = false; ///< The solver judges and rates it, and it keeps solutions and intent.
    bool hasSnapshots = false;
    bool countsPushes = false;
    bool ranksByMoves = false; ///< Otherwise it is a race.
    bool offersGhost = false;
    bool offersNumbers = false;
    /// Of a push where pushes count, else of a move. Nobody keeps up a faster pace over a whole puzzle.
    std::chrono::milliseconds quickestStep{};
};

using Trait = bool KindTraits::*;

} // namespace puzzlewright
