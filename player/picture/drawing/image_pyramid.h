#pragma once

#include <QImage>
#include <QList>

class QPainter;

namespace puzzlewright {

/// A picture at full size and at each half of that, so that it draws quickly and smoothly at any scale.
class ImagePyramid {
public:
    ImagePyramid() = default;
    /// `image` shows a picture of `size`, perhaps with fewer pixels.
    ImagePyramid(const QImage& image, QSize size);

    [[nodiscard]] bool isNull() const { return m_levels.isEmpty(); }
    [[nodiscard]] QSize size() const { return m_size; }
    /// The smallest copy with at least `scale` pixels to each of the picture's, or else the largest.
    [[nodiscard]] const QImage& levelFor(double scale) const;

    /// Draws it at the origin of the painter's coordinates, in which it measures `size()`.
    void draw(QPainter& painter) const;
    /// Draws it into `target`.
    void draw(QPainter& painter, const QRectF& target) const;

private:
    QList<QImage> m_levels;
    QSize m_size;
};

/// The largest rectangle in the middle of `room` that has the proportions of `size`.
[[nodiscard]] QRectF fittedInto(const QRectF& room, QSizeF size);

} // namespace puzzlewright
