#pragma once

#include "core/sokoban/step.h"

#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace puzzlewright {

/// As `step`, for those who need only the move.
Expected<Move, StepError> stepForward(Board& board, Direction direction);
/// Makes the move of `motionOfPulling`.
Expected<Move, StepError> stepPulling(Board& board, Move move);

/// One LURD letter, in either case.
[[nodiscard]] std::optional<Direction> directionOf(char letter);
/// LURD letters, with capitals for exactly the moves that move a box.
[[nodiscard]] std::string lurdOf(std::span<const Move> moves);
[[nodiscard]] int pushCount(std::span<const Move> moves);

/// Gives `visit` the motion of each move. From the first that does not play as it is written, as after an edit, they
/// are taken at their word, one cell each.
void traceMoves(Board board, std::span<const Move> moves, const std::function<void(const Motion&)>& visit);
[[nodiscard]] MechanicSet mechanicsUsedBy(const Board& level, std::span<const Move> moves);

struct Replay {
    Moves moves;          ///< Those that were legal, up to the first that was not.
    bool isLegal = false; ///< Every letter was played.
    bool solves = false;  ///< Every letter was played, and the level ends solved.
};

/// Plays LURD letters from the board's start. Their case is ignored, since files often get it wrong,
/// and so is the `*` with which a saved game marks its current position.
[[nodiscard]] Replay replay(Board board, std::string_view lurd);

} // namespace puzzlewright
