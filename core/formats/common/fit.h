#pragma once

#include "core/sokoban/board.h"

#include <QString>

#include <array>
#include <stop_token>

/// The test by which one way to read a file is preferred to another: people keep levels that can be played.
namespace puzzlewright {

/// The player can reach the void or the edge.
[[nodiscard]] bool isOpenEdged(const Board& board);
/// Closed, with a start and as many boxes as targets.
[[nodiscard]] bool isClosedLevel(const Board& board);
/// By a short search, which gives the same answer on every machine.
[[nodiscard]] bool isPlainlyUnsolvable(const Board& board, const std::stop_token& stop);

/// Whether a reading that makes so many levels beats the usual one. One more may be a typing error that happens to fit.
[[nodiscard]] constexpr bool isClearlyMore(int levels, int usualLevels)
{
    return levels > (usualLevels == 0 ? 0 : usualLevels + 1);
}

inline constexpr int usualTabWidth = 8;
/// The likeliest first.
inline constexpr std::array otherTabWidths{4, 2, 3, 1};
[[nodiscard]] QString tabStatement(int tabWidth);

} // namespace puzzlewright
