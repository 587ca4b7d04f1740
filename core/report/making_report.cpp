#include "core/report/making_report.h"

#include "core/cut/geometry/plane.h"

#include <QCoreApplication>

namespace puzzlewright {
namespace {

struct MakingText {
    Q_DECLARE_TR_FUNCTIONS(MakingText)
};

constexpr double sharpEnough = 150;
constexpr double sturdyNeck = 2.5;
constexpr double handyPiece = 10;

} // namespace

Making Making::of(const Cut& cut, double width)
{
    const double scale = width / cut.size().width();
    double least = INFINITY;
    for (int piece = 0; piece < cut.count(); ++piece) {
        least = std::min(least, plane::area(cut.polygon(piece, 30 / cut.meanCellSize().width())));
    }
    const std::optional<double> neck = cut.thinnestNeck();
    return {QSizeF(cut.size()) * scale, 25.4 / scale, neck ? std::optional(*neck * scale) : std::nullopt,
            std::sqrt(least) * scale};
}

QString Making::figures() const
{
    QStringList lines{MakingText::tr("Print: %1 dpi").arg(qRound(dotsPerInch)),
                      MakingText::tr("Smallest piece: %L1 mm across").arg(smallestPiece, 0, 'f', 1)};
    if (thinnestNeck) {
        lines.insert(1, MakingText::tr("Thinnest neck: %L1 mm").arg(*thinnestNeck, 0, 'f', 1));
    }
    return lines.join(u'\n');
}

QStringList Making::warnings() const
{
    QStringList sentences;
    if (qRound(dotsPerInch) < sharpEnough) {
        sentences << MakingText::tr("The print has %1 dpi, and looks blurred below %2.")
                         .arg(qRound(dotsPerInch))
                         .arg(sharpEnough);
    }
    if (thinnestNeck.value_or(sturdyNeck) < sturdyNeck - 0.05) {
        sentences << MakingText::tr("The thinnest neck is %L1 mm, and may snap below %L2 mm.")
                         .arg(*thinnestNeck, 0, 'f', 1)
                         .arg(sturdyNeck);
    }
    if (smallestPiece < handyPiece) {
        sentences << MakingText::tr("The smallest piece is %L1 mm across, and may fall through a laser's bed.")
                         .arg(smallestPiece, 0, 'f', 1);
    }
    return sentences;
}

} // namespace puzzlewright
