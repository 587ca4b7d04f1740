#include "core/photo/painting_over.h"

#include <QImage>
#include <QPainter>
#include <QPainterPath>

#include <algorithm>
#include <new>
#include <vector>

namespace puzzlewright {
namespace {

/// By pixel of `area`: 0 if it is visible, else `far`.
std::vector<quint16> distancesAtFirst(const QPainterPath& visible, const QRect& area, quint16 far)
{
    QImage mask(area.size(), QImage::Format_Alpha8);
    if (mask.isNull()) {
        throw std::bad_alloc();
    }
    mask.fill(0);
    QPainter(&mask).fillPath(visible.translated(-area.topLeft()), Qt::black);
    std::vector<quint16> distances(qsizetype{area.width()} * area.height());
    for (int y = 0; y < area.height(); ++y) {
        std::transform(mask.constScanLine(y), mask.constScanLine(y) + area.width(),
                       distances.begin() + qsizetype{y} * area.width(),
                       [far](uchar alpha) { return alpha == 0 ? far : quint16{0}; });
    }
    return distances;
}

} // namespace

void paintOverAllBut(QImage& image, const QPainterPath& visible)
{
    const QRect bounds = visible.boundingRect().toAlignedRect();
    const int reach = std::min(16 + std::max(bounds.width(), bounds.height()) / 25, 10'000);
    const QRect area = (bounds + QMargins(reach, reach, reach, reach)) & image.rect();
    const QRgb blank = image.hasAlphaChannel() ? 0 : 0xffffffff;
    std::vector<quint16> distances = area.isEmpty() ? std::vector<quint16>() : distancesAtFirst(visible, area, reach);
    const auto rowOf = [&image](int y) { return reinterpret_cast<QRgb*>(image.scanLine(y)); };
    for (int y = 0; y < image.height(); ++y) {
        QRgb* row = rowOf(y);
        for (int x = 0; x < image.width(); ++x) {
            const bool isVisible =
                area.contains(x, y) && distances[qsizetype{y - area.y()} * area.width() + x - area.x()] == 0;
            row[x] = isVisible ? row[x] : blank;
        }
    }
    // One sweep down and one back up, in which each pixel takes the colour of a neighbour that is nearer to the rim.
    for (const int step : {1, -1}) {
        for (int done = 0; done < area.height(); ++done) {
            const int y = step > 0 ? done : area.height() - 1 - done;
            const int before = done == 0 ? y : y - step;
            QRgb* colours = rowOf(area.y() + y) + area.x();
            const QRgb* coloursBefore = rowOf(area.y() + before) + area.x();
            quint16* own = distances.data() + qsizetype{y} * area.width();
            const quint16* ownBefore = distances.data() + qsizetype{before} * area.width();
            const auto take = [&](int x, int distance, QRgb colour) {
                if (distance + 1 < own[x]) {
                    own[x] = distance + 1;
                    colours[x] = colour;
                }
            };
            const int first = step > 0 ? 0 : area.width() - 1;
            take(first, ownBefore[first], coloursBefore[first]);
            for (int x = first + step; x >= 0 && x < area.width(); x += step) {
                take(x, ownBefore[x], coloursBefore[x]);
                take(x, own[x - step], colours[x - step]);
            }
        }
    }
}

} // namespace puzzlewright
