#include "editor/picture/crop_geometry.h"

#include "core/pack/picture_puzzle.h"

#include <algorithm>
#include <cmath>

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

/// Of the sizes in whole pixels that are a little larger or smaller, the first that is truest to the ratio.
QSize truestSizeNear(QSize size, double ratio, bool grows, QSizeF room)
{
    const auto errorOf = [ratio](QSize each) { return std::abs(each.width() / ratio - each.height()); };
    const int furthest = std::min(12, size.width() / 40);
    QSize best = size;
    for (int step = 0; step <= furthest; ++step) {
        const int width = size.width() + (grows && size.width() + furthest <= room.width() ? step : -step);
        const QSize next(width, qRound(width / ratio));
        if (next.height() > 0 && next.height() <= room.height() && errorOf(next) < errorOf(best) - 1e-9) {
            best = next;
        }
    }
    return best;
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
    QSize size = QSizeF(width, height).toSize().expandedTo({1, 1});
    if (ratio > 0) {
        size = truestSizeNear(size, ratio, size.width() > crop.width(), {across.room(), down.room()});
    }
    return {QPoint(across.startFor(size.width()), down.startFor(size.height())), size};
}

QRect largestCrop(const QRect& frame, double ratio, QPoint centre)
{
    QRect crop(QPoint(), QSizeF(ratio, 1).scaled(frame.size(), Qt::KeepAspectRatio).toSize().expandedTo({1, 1}));
    crop.moveCenter(centre);
    return movedInto(frame, crop);
}

QSizeF realSizeOf(const JigsawPuzzle& puzzle)
{
    if (puzzle.millimetresWide == 0 || puzzle.size().isEmpty()) {
        return {0, 0};
    }
    const double pixel = puzzle.millimetresWide / puzzle.size().width();
    const double height = pixel * puzzle.size().height();
    const bool isWhole = height >= 1 && std::abs(height - std::round(height)) <= pixel / 2;
    return {puzzle.millimetresWide, isWhole ? std::round(height) : std::round(10 * height) / 10};
}

void cropToRealSize(JigsawPuzzle& puzzle, QSizeF size)
{
    if (Picture& picture = puzzle.picture; !picture.photo.isNull() && !size.isEmpty()) {
        const double ratio = size.width() / size.height();
        QRect crop = largestCrop(picture.frame(), ratio, picture.area().center());
        crop.setSize(truestSizeNear(crop.size(), ratio, false, crop.size()));
        picture.crop = crop == picture.frame() ? QRect() : crop;
    }
}

} // namespace puzzlewright
