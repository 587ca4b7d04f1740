#pragma once

#include "core/solver/solver.h"

#include <span>

namespace puzzlewright {

/// The moves up to and including the first push.
[[nodiscard]] Moves throughFirstPush(std::span<const Move> moves);
/// What is left of the moves after that many pushes.
[[nodiscard]] Moves afterPushes(std::span<const Move> moves, int pushes);

/// How many of a lost game's moves to keep: all before the first push after which it is proved lost.
/// A position that the solver cannot decide within `options` gets the benefit of the doubt.
[[nodiscard]] int movesBeforeLosing(const Board& level, std::span<const Move> moves, const solver::Options& options);

} // namespace puzzlewright
