#pragma once

#include "core/assist/edits.h"
#include "core/solver/solver.h"

#include <functional>

/// Changes to offer the designer. Of the solver's options, each search heeds the time limit, the stop token and the
/// previous solution. None touches a locked cell, and each is proved to keep the `guardedRules`.
namespace puzzlewright::assist {

struct Suggestion {
    Edits edits;
    Moves solution;              ///< Of the edited board.
    bool isOptimal = false;      ///< No solution of it is shorter, by `measureOf`.
    std::optional<double> score; ///< Its difficulty, where that was the aim.
};

using Suggestions = std::vector<Suggestion>;
/// Gets the whole list each time that it has changed.
using SuggestionReport = std::function<void(const Suggestions&)>;

inline constexpr std::size_t mostSuggestions = 5;

/// Ways to make a complete but unsolvable board solvable, smallest first. It tries every single edit, and combines
/// edits only if none will do alone.
Suggestions repairs(const Board& board, const Intent& intent, const solver::Options& options,
                    const SuggestionReport& report = {});

/// Walls up the floor that a solution never treads and the boxes that it never pushes: the intended one, else the best.
/// The very same moves solve the result, also after only some of the edits, and walls open no shorter way. The previous
/// solution is the best if none has fewer pushes. Nothing if no solution is found, and no edits if there is nothing to
/// spare. Features and markers stay, and so does a cell in which a wall would stop a slide.
[[nodiscard]] std::optional<Suggestion> tightened(const Board& board, const Intent& intent,
                                                  const solver::Options& options);

/// The smallest edits after which a rule that is bypassed now is proved, and the intended solution still plays.
Suggestions closings(const Rule& bypassed, const Board& board, const Intent& intent, const solver::Options& options,
                     const SuggestionReport& report = {});

/// Levels up to three edits away that have a higher difficulty score, hardest first.
/// Nothing if the board's own best solution cannot be proved, since there is then nothing to compare with.
std::optional<Suggestions> harderVariants(const Board& board, const Intent& intent, const solver::Options& options,
                                          const SuggestionReport& report = {});

} // namespace puzzlewright::assist
