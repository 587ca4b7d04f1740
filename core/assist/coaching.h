#pragma once

#include "core/solver/solver.h"

#include <span>

namespace puzzlewright {

/// The moves up to and including the first push.
[[nodiscard]] Moves throughFirstPush(std::span<const Move> moves);
/// What is left of the moves after that many pushes.
[[nodiscard]] Moves afterPushes(std::span<const Move> moves, int pushes);

/// The walk to the first push of a solution of `studied` and that push or, if it has none, the walk to its end.
/// `position` may have the player elsewhere. Nothing if there is no such walk from there.
[[nodiscard]] std::optional<Moves> hintFrom(const Board& position, const Board& studied,
                                            std::span<const Move> solution);
[[nodiscard]] bool differOnlyInPlayer(Board position, const Board& other);
/// The player can step to the cell and back, so it is as good a place as where the player stands.
[[nodiscard]] bool isInRegion(const Board& position, Point cell);

/// The indexes, from `first` on, of the pushes. With mechanics a walk may have no way back, so of all the moves.
[[nodiscard]] std::vector<int> movesThatMayLose(const Board& level, std::span<const Move> moves, int first = 0);

/// How many of a lost game's moves to keep: all before the first after which it is proved lost.
/// A position that the solver cannot decide within `options` gets the benefit of the doubt.
[[nodiscard]] int movesBeforeLosing(const Board& level, std::span<const Move> moves, const solver::Options& options);

} // namespace puzzlewright
