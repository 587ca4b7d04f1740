#pragma once

#include "core/sokoban/game.h"

#include <QVariantAnimation>

namespace puzzlewright {

class BoardView;

/// Shows a game's moves as smooth motion. The game never waits for it: a new move cuts the last one short.
class BoardAnimator {
public:
    explicit BoardAnimator(BoardView& view);

    void jumpTo(const Board& position);
    /// The motions lead from the last position given to `position`.
    void animate(std::vector<Motion> motions, const Board& position, std::chrono::milliseconds perStep);

private:
    class SpriteItem;

    void showProgress(qreal steps);
    void settle();

    BoardView& m_view;
    SpriteItem* m_box;
    SpriteItem* m_player;
    QVariantAnimation m_animation;
    Board m_position;   ///< Where the motions end.
    Board m_background; ///< Without the player and the moving box.
    std::vector<Motion> m_motions;
    int m_motionsBegun = 0;
};

} // namespace puzzlewright
