#pragma once

#include "core/pack/picture_puzzle.h"

#include <array>

namespace puzzlewright {

enum class Difficulty { Easy, Medium, Hard };

inline constexpr std::array allDifficulties{Difficulty::Easy, Difficulty::Medium, Difficulty::Hard};

/// Sets the number of pieces and how they are played. The picture and the pieces' shape stay.
[[nodiscard]] JigsawPuzzle withDifficulty(JigsawPuzzle puzzle, Difficulty difficulty);
/// Sets the grid, how far it is shuffled, and whether tiles show numbers.
[[nodiscard]] SwapPuzzle withDifficulty(SwapPuzzle puzzle, Difficulty difficulty);

/// The place in `allDifficulties` of the preset that the puzzle matches; -1 if there is none.
template <typename Kind>
[[nodiscard]] int difficultyIndexOf(const Kind& puzzle)
{
    for (const Difficulty difficulty : allDifficulties) {
        if (withDifficulty(puzzle, difficulty) == puzzle) {
            return static_cast<int>(difficulty);
        }
    }
    return -1;
}

} // namespace puzzlewright
