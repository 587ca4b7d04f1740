#pragma once

#include "core/sokoban/moves.h"
#include "player/sokoban/coach.h"

namespace puzzlewright {

class Banner;
class BoardView;
class MarksItem;
class PathsItem;

/// Puts what the coach knows before the player: the hint's arrow, and the warning about a lost position.
class Advice : public QObject {
    Q_OBJECT

public:
    Advice(const Game& game, Moves knownSolution, BoardView& board, Banner& banner, QObject* parent);

    /// Call it whenever the game changes.
    void update();
    /// Shows the next push or, if that is already shown, makes it.
    void hint();

signals:
    void movesRequested(const puzzlewright::Moves& moves);
    void seekRequested(int move);

private:
    void present();
    void warnOfLoss();

    const Game& m_game;
    Coach m_coach;
    Banner& m_banner;
    PathsItem* m_arrow;
    MarksItem* m_culprits;
    bool m_wantsHint = false;
};

} // namespace puzzlewright
