#include "core/cut/shaped/ink.h"

#include "core/cut/geometry/tracing.h"
#include "core/photo/drawing.h"

#include <QTransform>

#include <algorithm>

namespace puzzlewright {
namespace {

constexpr QRgb noPaper = 0;

int contrastOf(QRgb one, QRgb other)
{
    return std::max({std::abs(qRed(one) - qRed(other)), std::abs(qGreen(one) - qGreen(other)),
                     std::abs(qBlue(one) - qBlue(other))});
}

/// The colour that runs all round the page, or else white.
QRgb paperOf(const QImage& page)
{
    const QRect rim = page.rect().adjusted(1, 1, -1, -1);
    const QRgb first = rim.isEmpty() ? 0 : page.pixel(rim.topLeft());
    bool isEven = qAlpha(first) == 0xff;
    for (int x = rim.left(); x <= rim.right() && isEven; ++x) {
        isEven = page.pixel(x, rim.top()) == first && page.pixel(x, rim.bottom()) == first;
    }
    for (int y = rim.top(); y <= rim.bottom() && isEven; ++y) {
        isEven = page.pixel(rim.left(), y) == first && page.pixel(rim.right(), y) == first;
    }
    return isEven ? first : qRgb(0xff, 0xff, 0xff);
}

/// Without paper, all that is drawn counts. `gain` strengthens what is faint.
Shape inkOn(const QImage& page, QRgb paper, int gain)
{
    constexpr int fullContrast = 32;
    QImage cover(page.size(), QImage::Format_Grayscale8);
    QRgb last = 0;
    int level = 0;
    for (int y = 0; y < cover.height(); ++y) {
        const auto* from = reinterpret_cast<const QRgb*>(page.constScanLine(y));
        uchar* to = cover.scanLine(y);
        for (const uchar* end = to + cover.width(); to != end; ++to, ++from) {
            if (*from != last) {
                last = *from;
                const int contrast = paper != noPaper ? contrastOf(qUnpremultiply(last), paper) : fullContrast;
                level = std::min(0xff, gain * qAlpha(last) * std::min(contrast, fullContrast) / fullContrast);
            }
            *to = static_cast<uchar>(level);
        }
    }
    return tracedFrom(cover);
}

} // namespace

Result<Ink> Ink::of(const Drawing& drawing)
{
    constexpr int faintGain = 16;
    const auto render = [&drawing](const QRectF& part) {
        return drawing.render(part, part.size().scaled(side, side, Qt::KeepAspectRatio).toSize().expandedTo({1, 1}));
    };
    Result<QImage> page = render({{}, drawing.size()});
    if (!page) {
        return failure(page.error());
    }
    QRgb paper = paperOf(*page);
    Shape faint = inkOn(*page, paper, faintGain);
    if (faint.isEmpty()) { // A white shape, or one that fills the page.
        paper = noPaper;
        faint = inkOn(*page, paper, faintGain);
    }
    const QRectF used = shapes::bounds(faint).adjusted(-1, -1, 1, 1) & QRectF(page->rect());
    if (!faint.isEmpty() && std::max(used.width(), used.height()) < 0.7 * side) {
        const QSizeF size = drawing.size();
        page =
            render(QTransform::fromScale(size.width() / page->width(), size.height() / page->height()).mapRect(used));
        faint = page ? inkOn(*page, paper, faintGain) : Shape();
    }
    return page.map([&](const QImage& image) { return Ink{inkOn(image, paper, 1), faint}; });
}

} // namespace puzzlewright
