#include "player/picture/piece_set.h"

#include "core/photo/picture_render.h"

namespace puzzlewright {
namespace {

/// Halving is what a JPEG decoder does at no cost; it rounds up.
QSize playingSize(const Cut& cut)
{
    constexpr int screenSide = 2560;
    constexpr int pixelsPerPiece = 200 * 200;
    constexpr qint64 mostPixels = 52'000'000;
    QSize size = cut.size();
    while (true) {
        const QSize half((size.width() + 1) / 2, (size.height() + 1) / 2);
        const qint64 pixels = qint64{size.width()} * size.height();
        const bool halfIsEnough =
            std::max(half.width(), half.height()) >= screenSide && pixels / 4 / cut.count() >= pixelsPerPiece;
        if (!halfIsEnough && pixels <= mostPixels) {
            return size;
        }
        size = half;
    }
}

} // namespace

Result<PieceSet> PieceSet::prepare(const Picture& picture, const CutPlan& plan)
{
    return plan.cut().and_then([&picture](const Cut& cut) {
        return renderPicture(picture, playingSize(cut)).map([&cut](const QImage& image) {
            return PieceSet{cut, {image, cut.size()}, {image, cut}};
        });
    });
}

} // namespace puzzlewright
