#pragma once

#include "core/pack/level.h"
#include "core/picture/cut.h"

/// What jigsaws and swap puzzles have in common, for code that takes either.
namespace puzzlewright {

/// Null for a Sokoban level.
template <typename AnyPuzzle>
[[nodiscard]] auto* pictureOf(AnyPuzzle& puzzle)
{
    auto* jigsaw = std::get_if<JigsawPuzzle>(&puzzle);
    auto* swap = std::get_if<SwapPuzzle>(&puzzle);
    return jigsaw ? &jigsaw->picture : swap ? &swap->picture : nullptr;
}

/// Not for a Sokoban level.
[[nodiscard]] inline Cut cutOf(const Puzzle& puzzle)
{
    const auto* jigsaw = std::get_if<JigsawPuzzle>(&puzzle);
    return jigsaw ? Cut(*jigsaw) : Cut(std::get<SwapPuzzle>(puzzle));
}

} // namespace puzzlewright
