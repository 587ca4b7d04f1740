#pragma once

#include "core/assist/playing.h"
#include "core/solver/solver.h"

#include <span>

namespace puzzlewright::assist {

enum class Grade { VeryEasy, Easy, Medium, Hard, VeryHard };

inline constexpr std::array grades{Grade::VeryEasy, Grade::Easy, Grade::Medium, Grade::Hard, Grade::VeryHard};

/// An estimate of how hard a person will find a level. The measures hold only for a solvable one.
struct Difficulty {
    /// Each grade spans this much of the score.
    static constexpr double gradeSpan = 2;
    static constexpr double topScore = gradeSpan * grades.size();

    solver::Verdict verdict = solver::Verdict::Unknown;
    Moves solution;
    bool isOptimal = false;        ///< No solution has fewer pushes.
    int boxChanges = 0;            ///< Along `solution`.
    std::uint64_t searchNodes = 0; ///< What it took to find the solution and prove it optimal, or to give up.
    bool wasHurried = false;       ///< The time limit may have ended a search, so more time may give another score.
    bool hasMechanics = false;     ///< The simulated player was fitted to plays of levels without.
    Playing playing;

    /// From 0 to `topScore`, for a solvable level.
    [[nodiscard]] std::optional<double> score() const;
    [[nodiscard]] std::optional<Grade> grade() const;
};

[[nodiscard]] Grade gradeOf(double score);

/// The score of levels at which so many of real people's plays fail.
[[nodiscard]] double scoreForPlays(int failed, int won);

/// How often the moves turn from pushing one box to pushing another.
[[nodiscard]] int boxChanges(const Board& board, std::span<const Move> moves);

/// The indexes of the scores in rising order. Equals keep their order, and levels without a score come last.
[[nodiscard]] std::vector<int> easiestFirst(std::span<const std::optional<double>> scores);

/// A level that is much harder than the last scored one before it.
struct Jump {
    int index = 0;
    double rise = 0;

    bool operator==(const Jump&) const = default;
};

[[nodiscard]] std::vector<Jump> jumpsIn(std::span<const std::optional<double>> scores);

/// Of the pushes on offer at ten points along the solution, those proved to lose. It is no part of the score.
[[nodiscard]] double losingShare(Board position, const Moves& solution, const solver::Options& options = {});

/// The work is counted, so the result repeats, and is the same for the level turned or mirrored. The score owes nothing
/// to the solution. Of `options`, the time limit and the stop token end the work sooner, and the previous solution
/// stands in if the solver finds none as short.
[[nodiscard]] Difficulty difficultyOf(const Board& board, const solver::Options& options = {});

} // namespace puzzlewright::assist
