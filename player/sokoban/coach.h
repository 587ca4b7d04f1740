#pragma once

#include "core/sokoban/game.h"
#include "core/solver/solver.h"
#include "player/sokoban/shown_game.h"
#include "player/ui/background_job.h"

#include <QObject>

namespace puzzlewright {

/// Follows a game with the solver, so as to give hints and to notice a lost position.
class Coach : public QObject {
    Q_OBJECT

public:
    /// `knownSolution` may be empty. It lets the coach help on levels too hard to solve in a moment.
    Coach(ShownGame game, Moves knownSolution, QObject* parent = nullptr);

    /// Call it whenever the game changes.
    void update();

    /// Empty while it is thinking, or has nothing to think about.
    [[nodiscard]] std::optional<solver::Verdict> verdict() const { return m_verdict; }
    /// Not even the level's start can be solved, so no earlier position can.
    [[nodiscard]] bool isLostFromStart() const { return m_isLostFromStart; }
    /// The boxes or targets that show why the position is lost, if any do.
    [[nodiscard]] const std::vector<Point>& culprits() const { return m_culprits; }
    /// The walk to the next push, and that push, or else the walk to the exit. The position must be solvable.
    [[nodiscard]] Moves nextPush() const;

    void findLastSolvable(std::function<void(int moveCount)> done);

signals:
    void changed();

private:
    /// The player has only walked since `m_position`, and not to where its verdict may be another.
    [[nodiscard]] bool stillHolds() const;
    [[nodiscard]] Moves restOfLine() const;

    ShownGame m_game;
    Board m_position;
    Moves m_solution; ///< From `m_position`.
    Moves m_line;     ///< The last whole solution known, from the level's start.
    int m_pushes = -1;
    bool m_isLostFromStart = false;
    std::optional<solver::Verdict> m_verdict;
    std::vector<Point> m_culprits;
    BackgroundJob m_search;
    BackgroundJob m_rescue;
};

} // namespace puzzlewright
