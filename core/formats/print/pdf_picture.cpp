#include "core/formats/print/pdf_pages.h"
#include "core/pack/level.h"

#include <cmath>

namespace puzzlewright {
namespace {

/// About 400 dots to the inch; no print shows more.
constexpr double pixelsPerMillimetre = 16;

struct Sheets {
    QPageLayout::Orientation orientation;
    QRectF body;
    QSizeF picture;

    [[nodiscard]] int across() const { return static_cast<int>(std::ceil(picture.width() / body.width() - 1e-6)); }
    [[nodiscard]] int down() const { return static_cast<int>(std::ceil(picture.height() / body.height() - 1e-6)); }
    [[nodiscard]] int count() const { return across() * down(); }
};

/// The way round that takes the fewest sheets or, when fitting one, gives the larger picture.
Sheets sheetsFor(const PdfPages& pages, QSizeF picture, double width)
{
    const auto laidOut = [&](QPageLayout::Orientation orientation) {
        const QRectF body = pages.body(orientation);
        return Sheets{orientation, body,
                      width > 0 ? picture * (width * millimetre / picture.width())
                                : picture.scaled(body.size(), Qt::KeepAspectRatio)};
    };
    const Sheets portrait = laidOut(QPageLayout::Portrait);
    const Sheets landscape = laidOut(QPageLayout::Landscape);
    const bool isWide = picture.width() > picture.height();
    return (landscape.count() == portrait.count() ? isWide : landscape.count() < portrait.count()) ? landscape
                                                                                                   : portrait;
}

QString footerOf(const Level& level, const QString& author, const Sheets& sheets, int sheet)
{
    QStringList parts{PdfPages::tr("%1 × %2 mm when printed at 100 %")
                          .arg(sheets.picture.width() / millimetre, 0, 'f', 1)
                          .arg(sheets.picture.height() / millimetre, 0, 'f', 1)};
    if (sheets.count() > 1) {
        parts << PdfPages::tr("sheet in row %1, column %2")
                     .arg(sheet / sheets.across() + 1)
                     .arg(sheet % sheets.across() + 1);
    }
    parts << PdfPages::tr("%Ln piece(s)", nullptr, cutPlanOf(level.puzzle).count()) << level.title << author;
    parts.removeAll(QString());
    return parts.join("   ·   ");
}

} // namespace

Result<void> printPicture(PdfPages& pages, const Level& level, const QString& author, double widthInMillimetres)
{
    const Result<Cut> made = cutPlanOf(level.puzzle).cut();
    if (!made) {
        return failure(made.error());
    }
    const Cut& cut = *made;
    const Sheets sheets =
        sheetsFor(pages, cut.size(), widthInMillimetres > 0 ? widthInMillimetres : millimetresWideOf(level.puzzle));
    constexpr int mostSheets = 400;
    if (sheets.count() > mostSheets) {
        return failure(
            Error{PdfPages::tr("At this width the picture takes more than the limit of %1 sheets.").arg(mostSheets)});
    }
    const Result<QImage> image =
        pages.imageOf(*pictureOf(level.puzzle), (sheets.picture * pixelsPerMillimetre / millimetre).toSize());
    if (!image) {
        return failure(image.error());
    }

    const double scale = sheets.picture.width() / cut.size().width();
    const QList<QPainterPath> lines = QList{cut.border()} + cut.innerLines();
    for (int sheet = 0; sheet < sheets.count(); ++sheet) {
        pages.startPage(footerOf(level, author, sheets, sheet), sheets.orientation);
        const int row = sheet / sheets.across();
        QRectF whole(sheets.body.topLeft() -
                         QPointF(sheet % sheets.across() * sheets.body.width(), row * sheets.body.height()),
                     sheets.picture);
        if (sheets.count() == 1) {
            whole.moveCenter(sheets.body.center());
        }
        QPainter& painter = pages.painter();
        painter.save();
        if (sheets.count() > 1) {
            painter.setClipRect(sheets.body);
        }
        const QTransform toPage = QTransform::fromTranslate(whole.x(), whole.y()).scale(scale, scale);
        painter.save();
        if (cut.hasOutline()) {
            painter.setClipPath(toPage.map(lines.first()), painter.hasClipping() ? Qt::IntersectClip : Qt::ReplaceClip);
        }
        painter.drawImage(whole, *image);
        painter.restore();
        // A dark line in a pale one shows on any photo.
        for (const QPen& pen :
             {QPen(QColor(255, 255, 255, 150), 0.45 * millimetre), QPen(Qt::black, 0.18 * millimetre)}) {
            for (const QPainterPath& line : lines) {
                if (const QPainterPath placed = toPage.map(line);
                    placed.controlPointRect().adjusted(-1, -1, 1, 1).intersects(sheets.body)) {
                    painter.strokePath(placed, pen);
                }
            }
        }
        painter.restore();
    }
    return {};
}

} // namespace puzzlewright
