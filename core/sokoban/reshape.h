#pragma once

#include "core/sokoban/board.h"

#include <string>
#include <string_view>

namespace puzzlewright {

enum class Turn { Clockwise, Anticlockwise, FlipLeftRight, FlipTopBottom };

/// Where a cell of a board with those bounds comes to lie.
[[nodiscard]] Point turnedPoint(Point point, Rect bounds, Turn turn);
[[nodiscard]] Direction turnedDirection(Direction direction, Turn turn);
[[nodiscard]] Feature turnedFeature(Feature feature, Turn turn);
[[nodiscard]] Board turned(const Board& board, Turn turn);
/// The LURD letters that do on the turned board what `lurd` does on the original. Other characters stay.
[[nodiscard]] std::string turnedMoves(std::string_view lurd, Turn turn);

/// The part of the board within `frame`, which may reach past its edges; the new cells are void.
[[nodiscard]] Board reframed(const Board& board, Rect frame);
/// The smallest block that holds everything but void.
[[nodiscard]] Rect usedArea(const Board& board);
[[nodiscard]] Board trimmed(const Board& board);

[[nodiscard]] Board withoutMarkers(Board board);
/// With void for all that has no part in the game: walls, markers, and out of reach plain floor and boxes on targets.
[[nodiscard]] Board onlyWhatPlays(const Board& board);

/// With a wall wherever void or the edge blocked the player, so that it plays the same when written as
/// text. A closed board comes back as it is; an open one may grow by a cell on each side.
[[nodiscard]] Board walledIn(const Board& board);

/// Only the ground that the player can reach or that has more than a `Cell` tells, and the walls that close it in. The
/// board must have a start.
[[nodiscard]] Board tidied(const Board& board);

/// Equal for boards that are the same puzzle: turned, mirrored, decorated otherwise, or, if classic, with the start
/// somewhere else that the player can walk to.
[[nodiscard]] std::string canonicalForm(const Board& board);

} // namespace puzzlewright
