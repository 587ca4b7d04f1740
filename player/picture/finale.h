#pragma once

#include "player/picture/game_surface.h"

#include <QVariantAnimation>
#include <QWidget>

namespace puzzlewright {

/// Laid over a won game: the cuts melt away, the picture glides to fill the view, and confetti falls.
class Finale : public QWidget {
    Q_OBJECT

public:
    /// `game` has the same geometry, and must live as long.
    Finale(ImagePyramid picture, const GameSurface& game);

signals:
    /// The finale now hides all of the game.
    void covered();

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void drawConfetti(QPainter& painter, double seconds) const;

    ImagePyramid m_picture;
    const GameSurface& m_game;
    QVariantAnimation m_seconds;
};

} // namespace puzzlewright
