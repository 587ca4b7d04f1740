#pragma once

#include "core/picture/picture_puzzle.h"

#include <array>

namespace puzzlewright {

enum class Difficulty { Easy, Medium, Hard };

inline constexpr std::array allDifficulties{Difficulty::Easy, Difficulty::Medium, Difficulty::Hard};

/// Sets the number of pieces and how they are played. The picture and the pieces' shape stay.
[[nodiscard]] JigsawPuzzle withDifficulty(JigsawPuzzle puzzle, Difficulty difficulty);
/// Sets the grid, how far it is shuffled, and whether tiles show numbers.
[[nodiscard]] SwapPuzzle withDifficulty(SwapPuzzle puzzle, Difficulty difficulty);

} // namespace puzzlewright
