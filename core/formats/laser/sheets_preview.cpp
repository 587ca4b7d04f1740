#include "core/formats/laser/sheets_preview.h"

#include "core/formats/laser/line_files.h"

#include <QCoreApplication>
#include <QPainter>

#include <cmath>

namespace puzzlewright {
namespace {

struct SheetsText {
    Q_DECLARE_TR_FUNCTIONS(CutPaths)
};

void drawPrint(QPainter& painter, const CutSheet& sheet, const CutSheets& laid, const QImage& picture)
{
    QBrush brush(picture);
    const double pixel = 1.0 * laid.cut.size().width() / picture.width();
    painter.setOpacity(laid.settings.isFaceDown ? 0.35 : 1); // As if it showed through.
    for (const auto& [piece, toSheet] : sheet.pieces) {
        brush.setTransform(QTransform(toSheet).scale(pixel, pixel));
        painter.fillPath(toSheet.map(laid.cut.outline(piece)), brush);
    }
    painter.setOpacity(1);
}

void drawSheet(QPainter& painter, const CutSheet& sheet, const CutSheets& laid, const QImage& picture)
{
    painter.fillRect(QRectF({}, sheet.size), Qt::white);
    if (!picture.isNull()) {
        drawPrint(painter, sheet, laid, picture);
    }
    for (const LineLayer& layer : {marksLayer(laid.settings.hasMarks ? sheet.marks() : QList<QPainterPath>()),
                                   innerLayer(sheet.inner), borderLayer(sheet.border)}) {
        for (const QPainterPath& path : layer.paths) {
            painter.strokePath(path, QPen(layer.colour, 0));
        }
    }
}

QString captionOf(const CutSheets& laid)
{
    const QSizeF size = laid.sheets.first().size;
    const auto count = static_cast<int>(laid.sheets.size());
    const QString sheets = SheetsText::tr("%n sheet(s) of %L1 × %L2 mm", nullptr, count)
                               .arg(std::round(10 * size.width()) / 10)
                               .arg(std::round(10 * size.height()) / 10);
    return laid.settings.isFaceDown ? SheetsText::tr("%1, face down").arg(sheets) : sheets;
}

/// The size of a sheet's place, and the columns of places, with which the sheets come out largest.
std::pair<QSizeF, int> placesFor(int count, QSizeF sheet, QSizeF room, double labelHeight)
{
    std::pair best(QSizeF(1, 1), count);
    for (int columns = 1; columns <= count; ++columns) {
        const int rows = (count + columns - 1) / columns;
        const QSizeF place =
            sheet.scaled(room.width() / columns, room.height() / rows - labelHeight, Qt::KeepAspectRatio);
        best = place.width() > best.first.width() ? std::pair(place, columns) : best;
    }
    return best;
}

} // namespace

QImage previewOf(const CutSheets& laid, const QImage& picture, QSize bounds)
{
    constexpr int mostLabelled = 12;
    constexpr double shareOfPlace = 0.96;
    const auto count = static_cast<int>(laid.sheets.size());
    const int captionHeight = std::max(bounds.height() / 18, 1);
    const int labelHeight = count > 1 && count <= mostLabelled ? captionHeight * 4 / 5 : 0;
    const QSizeF size = laid.sheets.first().size;
    const auto [place, columns] = placesFor(count, size, bounds - QSize(0, captionHeight), labelHeight);
    const int rows = (count + columns - 1) / columns;
    const double scale = shareOfPlace * place.width() / size.width();
    QImage image(bounds.width(), qRound((place.height() + labelHeight) * rows) + captionHeight,
                 QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    QFont font;
    font.setPixelSize(std::max(captionHeight * 3 / 5, 1));
    painter.setFont(font);
    painter.setPen(QColor(0x767e8c));
    painter.drawText(image.rect(), Qt::AlignHCenter | Qt::AlignBottom, captionOf(laid));
    font.setPixelSize(std::max(captionHeight / 2, 1));
    painter.setFont(font);
    const double left = (bounds.width() - place.width() * (columns - 1 + shareOfPlace)) / 2;
    for (int index = 0; index < count; ++index) {
        const CutSheet& sheet = laid.sheets[index];
        const int row = index / columns;
        const QRectF shown({left + index % columns * place.width(), row * (place.height() + labelHeight)},
                           size * scale);
        painter.resetTransform();
        if (labelHeight > 0) {
            painter.drawText(
                QRectF(shown.bottomLeft(), QSizeF(shown.width(), labelHeight)), Qt::AlignCenter,
                SheetsText::tr("%1: %Ln piece(s)", nullptr, static_cast<int>(sheet.pieces.size())).arg(index + 1));
        }
        painter.setTransform(laid.toBed() * QTransform(scale, 0, 0, scale, shown.x(), shown.y()));
        drawSheet(painter, sheet, laid, picture);
    }
    painter.end();
    return image;
}

} // namespace puzzlewright
