#pragma once

#include "core/sokoban/board.h"
#include "core/sokoban/intent.h"

#include <atomic>
#include <chrono>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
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
    FrozenBoxes,       ///< These boxes can move onto dead squares at most, and not all are on targets.
    TargetUnreachable, ///< No box can reach these targets.
    TooFewTargets,     ///< Between them, these boxes can reach fewer targets than they need.
    SearchExhausted,   ///< Every line of play fails.
    OutOfTime,         ///< The time limit or the node limit.
    OutOfMemory,
    Cancelled,
};

/// What hard searches have proved, which later ones use wherever an edit leaves it true.
class Memory;
[[nodiscard]] std::shared_ptr<Memory> newMemory();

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
    std::shared_ptr<Memory> memory;
};

/// For one of several searches that run at once. They share the memory budget, down to a quarter of it each.
[[nodiscard]] Options amongOthers(Options options, int searches);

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

/// As `solve`, in a game where only solutions that break the rule count: so Unsolvable proves the rule. It has no
/// goal. On a solved start it takes only rules with a cell, and a solution has to push a box.
[[nodiscard]] Result solveBreaking(const Rule& rule, const Board& board, const Options& options = {});

/// A solution with the pushes of `moves`, which may be from before an edit. Empty if they no longer solve the board.
[[nodiscard]] Moves withNewWalking(const Board& board, const Moves& moves);

/// Whether `a` beats `b` by the goal's measure, or ties and wins by the other. Any goal but moves means pushes.
[[nodiscard]] bool isShorter(const Moves& a, const Moves& b, Goal goal);

/// The longest side of a board, with its walls, that `pullBack` takes.
inline constexpr int longestPulledSide = 32;

struct PullLimits {
    int nodes = 0;
    int pushes = 0;
    std::uint64_t seed = 0; ///< Unless zero, it varies the choice among good starts, so that one room gives many.
    std::vector<std::pair<Point, Cell>> fixed; ///< Cells that the level must have just so.
};

struct PulledLevel {
    Board board;
    Moves solution;
    double merit = 0; ///< Grows with the turns and box changes of the solution, and less with its length.
};

struct Pulling {
    std::optional<PulledLevel> best;
    std::vector<Point> stuck;  ///< Without one: the targets that boxes did not leave, where the fewest stayed.
    Cause cause = Cause::None; ///< The one of the options' limits that ended it, if any.
    std::uint64_t nodes = 0;
};

/// Pulls the boxes away from a solved board, breadth first, so that each position is met by its shortest solution.
/// Gives the one of most merit among those with no box on a target, unless it is fixed there.
[[nodiscard]] Pulling pullBack(const Board& solved, const PullLimits& limits, const Options& options);

/// The ground from which a lone box can reach no target. Takes any draft; with no target yet, nothing is dead.
[[nodiscard]] CellSet deadSquares(const Board& board);

} // namespace puzzlewright::solver
