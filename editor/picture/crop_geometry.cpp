#include "editor/picture/crop_geometry.h"

#include <algorithm>

namespace puzzlewright {
namespace {

constexpr int smallestCrop = 16;

/// A crop along one axis. `pull` is -1 if its start is gripped, 1 for its end, and otherwise 0.
struct Span {
    int start;
    int length;
    int frame;
    int pull;

    [[nodiscard]] double room() const { return pull < 0 ? start + length : pull > 0 ? frame - start : frame; }
    [[nodiscard]] double dragged(int by) const
    {
        return std::min<double>(std::max(length + pull * by, smallestCrop), room());
    }
    /// The end that is not gripped stays; with neither gripped, the middle does.
    [[nodiscard]] int startFor(int newLength) const
    {
        const int slack = length - newLength;
        return std::clamp(start + (pull < 0 ? slack : pull > 0 ? 0 : slack / 2), 0, frame - newLength);
    }
};

QRect movedInto(const QRect& frame, QRect crop)
{
    crop.moveTo(std::clamp(crop.x(), 0, frame.width() - crop.width()),
                std::clamp(crop.y(), 0, frame.height() - crop.height()));
    return crop;
}

} // namespace

QRect draggedCrop(const QRect& crop, Qt::Edges grip, QPoint by, const QRect& frame, double ratio)
{
    if (!grip) {
        return movedInto(frame, crop.translated(by));
    }
    const auto pull = [&](Qt::Edge start, Qt::Edge end) {
        return grip.testFlag(start) ? -1 : grip.testFlag(end) ? 1 : 0;
    };
    const Span across{crop.x(), crop.width(), frame.width(), pull(Qt::LeftEdge, Qt::RightEdge)};
    const Span down{crop.y(), crop.height(), frame.height(), pull(Qt::TopEdge, Qt::BottomEdge)};
    double width = across.dragged(by.x());
    double height = down.dragged(by.y());
    if (ratio > 0) {
        const double wanted = std::max(across.pull == 0 ? 0 : width, down.pull == 0 ? 0 : height * ratio);
        width = std::min({wanted, across.room(), down.room() * ratio});
        height = width / ratio;
    }
    const QSize size = QSizeF(width, height).toSize().expandedTo({1, 1});
    return {QPoint(across.startFor(size.width()), down.startFor(size.height())), size};
}

QRect largestCrop(const QRect& frame, double ratio, QPoint centre)
{
    QRect crop(QPoint(), QSizeF(ratio, 1).scaled(frame.size(), Qt::KeepAspectRatio).toSize().expandedTo({1, 1}));
    crop.moveCenter(centre);
    return movedInto(frame, crop);
}

} // namespace puzzlewright
