#include "core/report/making_report.h"

#include "core/cut/thin_parts.h"

#include <QCoreApplication>

#include <cmath>

namespace puzzlewright {
namespace {

struct MakingText {
    Q_DECLARE_TR_FUNCTIONS(MakingText)
};

constexpr int sharpEnough = 150;
/// In pixels. Sockets take a little from the smallest cell that a plan allows.
constexpr double visiblePiece = 0.75 * smallestPieceSide;
/// In millimetres.
constexpr double sturdyPart = 2.5;
constexpr double weakPart = sturdyPart - 0.05; // So that none is weak that is shown as sturdy.
constexpr double handyPiece = 10;
constexpr double rimOfABump = 5;

} // namespace

Making Making::of(const Cut& cut, double width, const std::stop_token& stop)
{
    Making making{.scale = width / cut.size().width(), .smallestPiece = INFINITY};
    const double side = std::sqrt(cut.meanCellSize().width() * cut.meanCellSize().height());
    double thinnest = side * 2;
    for (int piece = 0; piece < cut.count() && !stop.stop_requested(); ++piece) {
        const Shape rings = ringsOf(cut, piece, std::max(30 / side, 5 * making.scale));
        const double across = std::sqrt(std::abs(shapes::area(rings)));
        making.smallestPiece = std::min(making.smallestPiece, across);
        if (across < visiblePiece || (width > 0 && across * making.scale < handyPiece)) {
            making.tinyPieces << shapes::bounds(rings).center();
        }
        const std::optional<QLineF> part = width > 0
                                               ? thinnestPartOf(rings, std::min(rimOfABump / making.scale, side / 4),
                                                                std::max(thinnest, weakPart / making.scale))
                                               : std::nullopt;
        if (part && part->length() * making.scale < weakPart) {
            making.weakParts << *part;
        }
        if (part && part->length() < thinnest) {
            thinnest = part->length();
            making.thinnestPart = part;
        }
    }
    return making;
}

QString Making::figures() const
{
    QStringList lines{MakingText::tr("Print: %1 dpi").arg(dotsPerInch()),
                      MakingText::tr("Smallest piece: %L1 mm across").arg(smallestPiece * scale, 0, 'f', 1)};
    if (thinnestPart) {
        lines.insert(1, MakingText::tr("Thinnest part: %L1 mm").arg(thinnestPart->length() * scale, 0, 'f', 1));
    }
    return lines.join(u'\n');
}

QStringList Making::printWarnings() const
{
    QStringList sentences;
    if (scale > 0 && dotsPerInch() < sharpEnough) {
        sentences.append(
            MakingText::tr("The print has %1 dpi, and looks blurred below %2.").arg(dotsPerInch()).arg(sharpEnough));
    }
    return sentences;
}

QStringList Making::cutWarnings(double burnt) const
{
    QStringList sentences;
    if (const double left = thinnestPart ? thinnestPart->length() * scale - burnt : INFINITY; left < weakPart) {
        sentences << MakingText::tr("The thinnest part comes out %L1 mm wide, and may snap below %L2 mm.")
                         .arg(std::max(left, 0.0), 0, 'f', 1)
                         .arg(sturdyPart);
    }
    if (scale > 0 && smallestPiece * scale < handyPiece) {
        sentences << MakingText::tr("The smallest piece is %L1 mm across, and may fall through a laser's bed.")
                         .arg(smallestPiece * scale, 0, 'f', 1);
    } else if (const QString speck = speckWarning(); !speck.isEmpty()) {
        sentences << speck;
    }
    return sentences;
}

QString Making::speckWarning() const
{
    return smallestPiece < visiblePiece
               ? MakingText::tr("The smallest piece is only %L1 pixels across, and hard to see or pick up.")
                     .arg(smallestPiece, 0, 'f', 1)
               : QString();
}

} // namespace puzzlewright
