#pragma once

#include "player/picture/image_pyramid.h"

#include <QVariantAnimation>
#include <QWidget>

namespace puzzlewright {

/// Laid over a won game: the cuts melt away, the picture glides to fill the view, and confetti falls.
class Finale : public QWidget {
    Q_OBJECT

public:
    /// `from` is where the picture lies now.
    Finale(ImagePyramid picture, const QRectF& from);

signals:
    /// Nothing underneath shows any more.
    void covered();

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void drawConfetti(QPainter& painter, double seconds) const;

    ImagePyramid m_picture;
    QRectF m_from;
    QVariantAnimation m_seconds;
};

} // namespace puzzlewright
