#pragma once

#include "core/sokoban/moves.h"
#include "core/sokoban/relocation.h"

#include <set>

namespace puzzlewright {

/// Something that every solution of a level has to do. A solution ends as soon as the level is solved.
struct Rule {
    enum class Kind {
        BoxCrosses,   ///< Push a box onto the cell, or across it.
        PlayerVisits, ///< Step onto it, pushing or not. To start there is not enough.
        BoxMoves,     ///< Push the box that starts on it.
        FillsLast,    ///< Leave a box on it with the last push.
        AtLeastPushes,
        UsesMechanic, ///< Make a move that uses it, as `Motion::used` says.
    };

    Kind kind = Kind::BoxCrosses;
    Point cell;
    int pushes = 0;
    Mechanic mechanic = Mechanic::Ice;

    [[nodiscard]] static Rule atLeast(int pushes) { return {.kind = Kind::AtLeastPushes, .pushes = pushes}; }
    [[nodiscard]] static Rule uses(Mechanic mechanic) { return {.kind = Kind::UsesMechanic, .mechanic = mechanic}; }

    [[nodiscard]] bool hasCell() const { return kind != Kind::AtLeastPushes && kind != Kind::UsesMechanic; }
    /// To push a box off its cell is to step onto that cell.
    [[nodiscard]] bool asksForStep() const { return kind == Kind::PlayerVisits || kind == Kind::BoxMoves; }
    /// False if the board lacks the ground, box, target or mechanic that the rule is about. Every solution then breaks
    /// it.
    [[nodiscard]] bool fits(const Board& board) const;
    /// Whether one move does what the rule asks. For `FillsLast` it has to be the last push too. Never for a number of
    /// pushes.
    [[nodiscard]] bool isMetBy(const Motion& motion) const;
    /// `solution` must end where the board is first solved.
    [[nodiscard]] bool isKeptBy(std::span<const Move> solution, const Board& board) const;

    bool operator==(const Rule&) const = default;
};

using Rules = std::vector<Rule>;

/// Cells that no suggestion may change.
using Locks = std::set<Point>;

/// What the designer has said about a level.
struct Intent {
    Locks locks;
    Rules rules;
    Moves solution; ///< The intended one, if any. It may not fit the board any more.
};

[[nodiscard]] Rules relocated(Rules rules, const Relocation& relocation);

/// The moves up to the first that wins, as `Game::isWon` has it. Empty if they never do so.
[[nodiscard]] Moves untilSolved(Board board, std::span<const Move> moves);

} // namespace puzzlewright
