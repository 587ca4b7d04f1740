#pragma once

#include "core/assist/edits.h"
#include "core/solver/solver.h"

#include <functional>

/// Changes to offer the designer. Of the solver's options, each search heeds the time limit, the stop token and the
/// previous solution.
namespace puzzlewright::assist {

struct Suggestion {
    Edits edits;
    Moves solution;              ///< Of the edited board.
    bool isOptimal = false;      ///< No solution of it has fewer pushes.
    std::optional<double> score; ///< Its difficulty, where that was the aim.
};

using Suggestions = std::vector<Suggestion>;
/// Gets the whole list each time that it has changed.
using SuggestionReport = std::function<void(const Suggestions&)>;

inline constexpr std::size_t mostSuggestions = 5;

/// Ways to make a complete but unsolvable board solvable, smallest first. It tries every single edit, and combines
/// edits only if none will do alone.
Suggestions repairs(const Board& board, const Locks& locks, const solver::Options& options,
                    const SuggestionReport& report = {});

/// Walls up the floor that the best solution never treads and the boxes that it never pushes. The very same moves
/// solve the result and, as walls open no shorter way, are as optimal as before. The previous solution is the one kept
/// if none has fewer pushes. Nothing if no solution is found, and no edits if there is nothing to spare.
[[nodiscard]] std::optional<Suggestion> tightened(const Board& board, const Locks& locks,
                                                  const solver::Options& options);

/// Levels up to three edits away that have a higher difficulty score, hardest first.
/// Nothing if the board's own best solution cannot be proved, since there is then nothing to compare with.
std::optional<Suggestions> harderVariants(const Board& board, const Locks& locks, const solver::Options& options,
                                          const SuggestionReport& report = {});

} // namespace puzzlewright::assist
