#pragma once

#include "core/solver/answer.h"
#include "core/solver/board/puzzle.h"

#include <functional>

namespace puzzlewright::solver {

/// Searches a small board for a while.
using PartSearch = std::function<std::optional<Answer>(const Layout&)>;

/// Solves a board part by part, where its boxes fall into groups that share no floor which a box can use. A crowd of
/// boxes is taken home one by one. Gives nothing if that is no help: the parts may still be in the player's way.
[[nodiscard]] std::optional<Answer> solveInParts(const Puzzle& puzzle, const PartSearch& search, Meter& meter);

} // namespace puzzlewright::solver
