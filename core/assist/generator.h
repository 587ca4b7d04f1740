#pragma once

#include "core/assist/difficulty.h"
#include "core/assist/site.h"
#include "core/base/random.h"

#include <set>
#include <string>

namespace puzzlewright::assist {

/// All that decides which levels are made.
struct Recipe {
    static constexpr int shortestSide = 5;
    static constexpr int longestSide = 32;
    static constexpr int mostBoxes = 30;
    /// About half a second's work, which leaves room for a slower machine under a limit of one second.
    static constexpr std::uint64_t standardEffort = 1'000'000;

    int width = 10; ///< A level fits within this size, walls included.
    int height = 10;
    int boxes = 4;
    std::optional<Grade> grade; ///< Without one, as hard as the effort allows.
    std::uint64_t seed = 1;
    std::uint64_t effort = standardEffort; ///< Positions to visit for each level.
    /// Takes the place of the size.
    std::optional<Board> room;
    Keeping keeping = Keeping::Room;
    Locks locks; ///< Of the room. Each level has these cells just as they are.
};

enum class RecipeProblem { SizeOutOfRange, NoRoomDrawn, TooManyBoxes, TooFewBoxes, HasMechanics };

[[nodiscard]] std::optional<RecipeProblem> problemWith(const Recipe& recipe);
/// How many boxes the recipe's size or room has space for.
[[nodiscard]] int boxCapacity(const Recipe& recipe);

struct GeneratedLevel {
    Board board;
    Difficulty difficulty;    ///< With a solution. Its grade is the nearest to the recipe's that was found.
    bool wasCutShort = false; ///< The clock ended the work before the effort was spent, so it may not repeat.
};

/// Makes levels by pulling boxes off their targets, so each is solvable. No box starts on a target unless it is
/// locked there.
/// No two are the same puzzle, turned or mirrored.
class Generator {
public:
    /// The recipe must have no problem.
    explicit Generator(Recipe recipe);

    /// Nothing if cancelled, or if the effort or the time went by without a new level.
    [[nodiscard]] std::optional<GeneratedLevel> next(const std::stop_token& stop = {},
                                                     std::optional<std::chrono::duration<double>> timeLimit = {});

private:
    Recipe m_recipe;
    std::optional<Site> m_site;
    Random m_seeds;
    std::set<std::string> m_made; ///< Canonical forms.
};

} // namespace puzzlewright::assist
