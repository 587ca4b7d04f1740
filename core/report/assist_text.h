#pragma once

#include "core/assist/generator.h"
#include "core/assist/optimiser.h"
#include "core/assist/suggestions.h"
#include "core/assist/traps.h"
#include "core/assist/what_if.h"
#include "core/pack/level.h"

/// What the editor and the command line both say about the design tools' results.
namespace puzzlewright {

/// The grades as the command line spells them.
inline constexpr std::array gradeKeys{"very-easy", "easy", "medium", "hard", "very-hard"};

[[nodiscard]] QString gradeName(assist::Grade grade);
/// Such as "Medium, 5.2 of 10".
[[nodiscard]] QString scoreText(double score);
[[nodiscard]] QString gradeText(const assist::Difficulty& difficulty);
/// What makes the level hard, or why it has no grade.
[[nodiscard]] QString measuresText(const assist::Difficulty& difficulty);
/// A push as the box's cell and an arrow, or a step with the player's.
[[nodiscard]] QString moveText(Point cell, Move move);
[[nodiscard]] QString describe(const assist::Trap& trap);
/// Empty where the brush would do nothing.
[[nodiscard]] QString describe(const assist::Outcome& outcome, const Board& board);
[[nodiscard]] QString describe(const assist::Edit& edit);
/// The edits, and on a second line what they lead to.
[[nodiscard]] QString describe(const assist::Suggestion& suggestion);
[[nodiscard]] QString describe(assist::RecipeProblem problem, const assist::Recipe& recipe);

/// What to call the solution when it is stored.
[[nodiscard]] QString solutionName(const assist::Shortened& shortened, solver::Goal goal);
/// For a board that has changed: no solution keeps a name, in any of our languages, that says it is the best.
[[nodiscard]] QList<Solution> withoutClaims(QList<Solution> solutions);
/// What was gained on `before`, and what was proved.
[[nodiscard]] QString describe(const assist::Shortened& shortened, const Moves& before, solver::Goal goal);

/// The `number`th level of a recipe, with its solution, and notes that say how it was made.
[[nodiscard]] Level levelFrom(const assist::GeneratedLevel& generated, const assist::Recipe& recipe, int number);

} // namespace puzzlewright
