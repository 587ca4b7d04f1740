#include "player/picture/drawing/image_pyramid.h"

#include <QPainter>

#include <cmath>

namespace puzzlewright {
namespace {

QRgb meanOf(QRgb one, QRgb other)
{
    return (one & other) + (((one ^ other) & 0xfefefefe) >> 1);
}

/// Several times quicker than QImage::scaled, which allows for any ratio.
QImage halved(const QImage& image)
{
    QImage half(image.size().width() / 2, image.size().height() / 2, image.format());
    const int width = half.width();
    for (int y = 0; y < half.height(); ++y) {
        const auto* upper = reinterpret_cast<const QRgb*>(image.constScanLine(2 * y));
        const auto* lower = reinterpret_cast<const QRgb*>(image.constScanLine(2 * y + 1));
        auto* out = reinterpret_cast<QRgb*>(half.scanLine(y));
        for (int x = 0; x < width; ++x, upper += 2, lower += 2) {
            // One mean rounds down and the other up, so that the picture does not darken level by level.
            out[x] = ~meanOf(~meanOf(upper[0], upper[1]), ~meanOf(lower[0], lower[1]));
        }
    }
    return half;
}

} // namespace

ImagePyramid::ImagePyramid(const QImage& image, QSize size)
    : m_levels{image}
    , m_size(size)
{
    constexpr int smallestSide = 128;
    while (std::min(m_levels.last().width(), m_levels.last().height()) >= 2 * smallestSide) {
        m_levels.append(halved(m_levels.last()));
    }
}

const QImage& ImagePyramid::levelFor(double scale) const
{
    qsizetype level = m_levels.size() - 1;
    while (level > 0 && m_levels[level].width() < m_size.width() * scale) {
        --level;
    }
    return m_levels[level];
}

void ImagePyramid::draw(QPainter& painter) const
{
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.drawImage(QRectF(QPointF(), m_size), levelFor(std::sqrt(painter.deviceTransform().determinant())));
}

void ImagePyramid::draw(QPainter& painter, const QRectF& target) const
{
    painter.save();
    painter.translate(target.topLeft());
    painter.scale(target.width() / m_size.width(), target.height() / m_size.height());
    draw(painter);
    painter.restore();
}

QRectF fittedInto(const QRectF& room, QSizeF size)
{
    QRectF fitted(QPointF(), size.scaled(room.size(), Qt::KeepAspectRatio));
    fitted.moveCenter(room.center());
    return fitted;
}

} // namespace puzzlewright
