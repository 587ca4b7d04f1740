#pragma once

#include "player/picture/drawing/image_pyramid.h"
#include "player/picture/zoom_canvas.h"

namespace puzzlewright {

/// The picture to work from. It is as wide as it is given room, and as high as the picture then is.
class ReferencePicture : public ZoomCanvas {
    Q_OBJECT

public:
    /// `tallest` is a share of its width.
    ReferencePicture(ImagePyramid picture, double tallest);

    [[nodiscard]] bool hasHeightForWidth() const override { return true; }
    [[nodiscard]] int heightForWidth(int width) const override;

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;

private:
    ImagePyramid m_picture;
    double m_tallest;
};

} // namespace puzzlewright
