#pragma once

#include "core/solver/solver.h"

#include <string>

namespace puzzlewright::bench {

/// Another solver, run once for each level in an empty folder that holds the level as `level.sok`.
struct Peer {
    std::string command;
    /// Captures the milliseconds that the peer says it took. Without it, the time of its process counts.
    std::string timePattern;
    int memoryMib = 4096; ///< Of address space.

    /// Solvable if, within the cap, it prints or writes LURD letters that solve the board. Otherwise unknown.
    [[nodiscard]] solver::Result solve(const Board& board, double cap) const;
};

} // namespace puzzlewright::bench
