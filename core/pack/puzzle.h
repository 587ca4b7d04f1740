#pragma once

#include "core/pack/picture_puzzle.h"
#include "core/pack/sokoban_puzzle.h"

#include <QStringList>

#include <variant>

namespace puzzlewright {

/// Each kind has a `kind`, which names it in files and on the command line, its `traits`, and an `identity()`.
using Puzzle = std::variant<SokobanPuzzle, JigsawPuzzle, SwapPuzzle>;

[[nodiscard]] QLatin1String kindOf(const Puzzle& puzzle);
[[nodiscard]] const KindTraits& traitsOf(const Puzzle& puzzle);
/// Otherwise it is a draft, such as a board with no start or a jigsaw with no photo.
[[nodiscard]] bool isPlayable(const Puzzle& puzzle);
/// Of all kinds, or of those with the trait.
[[nodiscard]] QStringList kindNames(Trait trait = nullptr);
/// Nothing for a name that is no kind's.
[[nodiscard]] std::optional<Puzzle> blankPuzzle(const QString& kind);

[[nodiscard]] PuzzleKey puzzleKey(const Puzzle& puzzle);

/// A kind that is a photo cut into pieces.
template <typename Kind>
concept PicturePuzzle = requires(Kind puzzle) {
    puzzle.picture;
    puzzle.cutPlan();
};

/// Null for other kinds.
[[nodiscard]] const Picture* pictureOf(const Puzzle& puzzle);
[[nodiscard]] Picture* pictureOf(Puzzle& puzzle);
/// For other kinds, a plan that has a problem.
[[nodiscard]] CutPlan cutPlanOf(const Puzzle& puzzle);
/// The width at which it is made for real, or 0.
[[nodiscard]] double millimetresWideOf(const Puzzle& puzzle);

} // namespace puzzlewright
