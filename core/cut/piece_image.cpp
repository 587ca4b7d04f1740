#include "core/cut/piece_image.h"

#include <algorithm>
#include <cmath>
#include <vector>

namespace puzzlewright {
namespace {

int firstPixelFrom(double coordinate)
{
    return static_cast<int>(std::ceil(coordinate - 0.5));
}

/// Where the outline crosses each row of pixel centres, as (y, x) in order. Pairs enclose the piece.
std::vector<std::pair<int, int>> crossingsOf(const QPolygonF& outline)
{
    std::vector<std::pair<int, int>> crossings;
    QPointF previous = outline.last();
    for (const QPointF& point : outline) {
        // Always downwards, so that the neighbour, which walks this step the other way, rounds alike.
        const QPointF top = point.y() < previous.y() ? point : previous;
        const QPointF bottom = point.y() < previous.y() ? previous : point;
        for (int y = firstPixelFrom(top.y()); y < firstPixelFrom(bottom.y()); ++y) {
            const double share = (y + 0.5 - top.y()) / (bottom.y() - top.y());
            crossings.emplace_back(y, firstPixelFrom(top.x() + (bottom.x() - top.x()) * share));
        }
        previous = point;
    }
    std::ranges::sort(crossings);
    return crossings;
}

} // namespace

PieceImage cutOut(const QImage& picture, const Cut& cut, int piece)
{
    const auto crossings = crossingsOf(cut.polygon(piece));
    std::vector<QRect> runs;
    QRect bounds;
    for (std::size_t at = 0; at + 1 < crossings.size(); at += 2) {
        const auto [y, from] = crossings[at];
        if (const QRect run(from, y, crossings[at + 1].second - from, 1); !run.isEmpty()) {
            runs.push_back(run);
            bounds |= run;
        }
    }

    QImage image(bounds.size(), QImage::Format_ARGB32);
    image.fill(Qt::transparent);
    for (const QRect& run : runs) {
        std::copy_n(reinterpret_cast<const QRgb*>(picture.constScanLine(run.y())) + run.x(), run.width(),
                    reinterpret_cast<QRgb*>(image.scanLine(run.y() - bounds.y())) + (run.x() - bounds.x()));
    }
    return {image, bounds.topLeft()};
}

} // namespace puzzlewright
