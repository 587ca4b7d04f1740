#include "core/scan/screenshot.h"

#include <QPainter>

#include <algorithm>

namespace puzzlewright::scan {
namespace {

/// Enough for a board of 70 columns on a phone, and it bounds the time.
QSize workingSizeOf(QSize size)
{
    constexpr double mostPixels = 800'000;
    constexpr double longestSide = 2'000;
    const double scale = std::min({1.0, std::sqrt(mostPixels / size.width() / size.height()),
                                   longestSide / std::max(size.width(), size.height())});
    return (size * scale).expandedTo({1, 1});
}

QImage workingCopyOf(const QImage& image)
{
    QImage scaled = image.scaled(workingSizeOf(image.size()), Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    scaled.setDevicePixelRatio(1);
    QImage copy(scaled.size(), QImage::Format_RGB32);
    copy.fill(Qt::white);
    QPainter(&copy).drawImage(0, 0, scaled);
    return copy;
}

} // namespace

Screenshot::Screenshot(const QImage& image)
    : m_image(workingCopyOf(image))
    , m_raster(std::make_shared<Raster>(m_image.width(), m_image.height(),
                                        std::span(reinterpret_cast<const QRgb*>(m_image.constBits()),
                                                  static_cast<std::size_t>(m_image.width()) * m_image.height())))
{
}

Result<Screenshot> Screenshot::of(const Photo& photo)
{
    return photo.decode(workingSizeOf(photo.size())).map([](const QImage& image) { return Screenshot(image); });
}

std::optional<ScannedBoard> Screenshot::findBoard(const std::stop_token& stop) const
{
    return scan::findBoard(*m_raster, stop);
}

ScannedBoard Screenshot::readBoard(const Lattice& lattice, Snapping snapping, const std::stop_token& stop) const
{
    return scan::readBoard(*m_raster, lattice, snapping, stop);
}

} // namespace puzzlewright::scan
