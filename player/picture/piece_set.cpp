#include "player/picture/piece_set.h"

#include "core/cut/piece_image.h"
#include "core/photo/picture_render.h"
#include "core/play/table_layout.h"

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
    return plan.cut().and_then([&](const Cut& cut) {
        return renderPicture(picture, playingSize(cut)).map([&](QImage image) {
            blankOutside(image, plan, Qt::white);
            return PieceSet{cut, {image, cut.size()}, {image, cut}};
        });
    });
}

void PieceSet::sortByColour(QList<int>& pieces) const
{
    QList<int> ranks(cut.count());
    for (const int piece : std::as_const(pieces)) {
        ranks[piece] = colourRank(lookalikes.meanColour(piece));
    }
    std::ranges::stable_sort(pieces, {}, [&ranks](int piece) { return ranks.at(piece); });
}

double PieceSet::carryingScale(double boardScale) const
{
    const double side = std::max(cut.meanCellSize().width(), cut.meanCellSize().height());
    return std::clamp(boardScale * 0.9, 28 / side, 200 / side);
}

} // namespace puzzlewright
