#pragma once

#include "core/sokoban/board.h"
#include "core/sokoban/moves.h"

#include <atomic>
#include <chrono>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <stop_token>
#include <vector>

namespace puzzlewright::solver {

enum class Verdict {
    Solvable,   ///< The solution was replayed by the rules. A solved start has one with no moves.
    Unsolvable, ///< Proved.
    Unknown,    ///< A limit ended the search.
    Invalid,    ///< Exactly when the board is not `isComplete`.
};

enum class Goal { AnySolution, FewestPushes, FewestMoves };

/// Why a board is unsolvable, or why its verdict is unknown.
enum class Cause {
    None,
    BoxOnDeadSquare,   ///< These boxes can reach no target, even alone on the board.
    FrozenBoxes,       ///< These boxes can never move, and not all are on targets.
    TargetUnreachable, ///< No box can reach these targets.
    TooFewTargets,     ///< Between them, these boxes can reach fewer targets than they need.
    SearchExhausted,   ///< Every line of play fails.
    OutOfTime,         ///< The time limit or the node limit.
    OutOfMemory,
    Cancelled,
};

struct Options {
    std::optional<std::chrono::duration<double>> timeLimit;
    /// On one thread, a search under this limit alone gives the same result on every machine.
    std::optional<std::uint64_t> nodeLimit;
    std::size_t memoryBudget = std::size_t{1} << 30;
    int threads = 1;
    /// If a limit ends the search for the best solution, the result is one that is not `isOptimal`.
    Goal goal = Goal::AnySolution;
    std::stop_token stop;
    /// Its pushes are tried first, with the walking found anew, so the start may have moved since.
    Moves previousSolution;
    /// Counts up from zero while the search runs, for another thread to show.
    std::atomic<std::uint64_t>* nodesSoFar = nullptr;
};

struct Result {
    Verdict verdict = Verdict::Unknown;
    Moves solution;
    bool isOptimal = false; ///< Proved best for `Options::goal`.
    Cause cause = Cause::None;
    std::vector<Point> cells; ///< Where the cause lies, if it is local.
    std::uint64_t nodes = 0;
    double seconds = 0;
};

/// Takes any board up to the size limit; void and open edges block like walls. Safe on several threads at once.
[[nodiscard]] Result solve(const Board& board, const Options& options = {});

/// The ground from which a lone box can reach no target. Takes any draft; with no target yet, nothing is dead.
[[nodiscard]] CellSet deadSquares(const Board& board);

} // namespace puzzlewright::solver
