#pragma once

#include "core/render/animation.h"

#include <QVariantAnimation>

namespace puzzlewright {

class BoardView;
class DoorsItem;

/// Shows a game's moves as smooth motion. The game never waits for it: a new move cuts the last one short.
class BoardAnimator {
public:
    /// A slide or a fall takes several steps' time, unless the moves have to keep to a beat.
    enum class Pace { ToTheBeat, Natural };

    explicit BoardAnimator(BoardView& view);

    void jumpTo(const Board& position);
    /// The motions lead from the last position given to `position`.
    void animate(std::vector<Motion> motions, const Board& position, std::chrono::milliseconds perStep,
                 Pace pace = Pace::ToTheBeat);

private:
    class SpriteItem;

    void showProgress(qreal share);
    void settle();

    BoardView& m_view;
    DoorsItem* m_doors;
    SpriteItem* m_box;
    SpriteItem* m_player;
    QVariantAnimation m_clock;
    Board m_position; ///< Where the motions end.
    std::optional<Animation> m_animation;
    std::optional<Point> m_lastRest; ///< The player's cell when the doors were last told.
    Sprite m_facing = Sprite::Player;
};

} // namespace puzzlewright
