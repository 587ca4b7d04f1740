#pragma once

#include "core/base/expected.h"
#include "core/sokoban/board.h"

#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace puzzlewright {

/// A step that was taken. A box moves with it in a push, or in a pull when playing in reverse.
struct Move {
    Direction direction = Direction::Left;
    bool movesBox = false;

    bool operator==(const Move&) const = default;
};

using Moves = std::vector<Move>;

enum class StepError { NoPlayer, WayBlocked, BoxBlocked, NothingToPull };

/// The rules of Sokoban. Play, replay and the solver's final check all step through here.
Expected<Move, StepError> stepForward(Board& board, Direction direction);
/// The rules in reverse: the player steps away and, if `move` says so, pulls the box behind along.
Expected<Move, StepError> stepPulling(Board& board, Move move);

/// One LURD letter, in either case.
[[nodiscard]] std::optional<Direction> directionOf(char letter);
/// LURD letters, with capitals for exactly the moves that move a box.
[[nodiscard]] std::string lurdOf(std::span<const Move> moves);
[[nodiscard]] int pushCount(std::span<const Move> moves);

struct Replay {
    Moves moves;          ///< Those that were legal, up to the first that was not.
    bool isLegal = false; ///< Every letter was played.
    bool solves = false;  ///< Every letter was played, and the boxes end on targets.
};

/// Plays LURD letters from the board's start. Their case is ignored, since files often get it wrong,
/// and so is the `*` with which a saved game marks its current position.
[[nodiscard]] Replay replay(Board board, std::string_view lurd);

} // namespace puzzlewright
