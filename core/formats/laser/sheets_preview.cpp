#include "core/formats/laser/sheets_preview.h"

#include "core/formats/laser/line_files.h"

#include <QCoreApplication>
#include <QPainter>

#include <cmath>

namespace puzzlewright {
namespace {

void drawPrint(QPainter& painter, const CutSheet& sheet, const CutSheets& laid, const QImage& picture)
{
    QBrush brush(picture);
    const double pixel = laid.cut.size().width() * laid.scale / picture.width();
    for (const auto [piece, origin] : sheet.pieces) {
        const QTransform toSheet = QTransform::fromTranslate(origin.x(), origin.y());
        brush.setTransform(QTransform(toSheet).scale(pixel, pixel));
        painter.fillPath(QTransform(toSheet).scale(laid.scale, laid.scale).map(laid.cut.outline(piece)), brush);
    }
}

} // namespace

QImage previewOf(const CutSheets& laid, const QImage& picture, QSize bounds)
{
    const auto count = static_cast<int>(laid.sheets.size());
    const int columns = static_cast<int>(std::ceil(std::sqrt(count)));
    const int rows = (count + columns - 1) / columns;
    const int captionHeight = std::max(bounds.height() / 18, 1);
    QSizeF largest;
    for (const CutSheet& sheet : laid.sheets) {
        largest = largest.expandedTo(sheet.size);
    }
    const QSizeF place = (largest * 1.04)
                             .scaled(1.0 * bounds.width() / columns, 1.0 * (bounds.height() - captionHeight) / rows,
                                     Qt::KeepAspectRatio);
    const double scale = place.width() / 1.04 / largest.width();
    QImage image(bounds.width(), qRound(place.height() * rows) + captionHeight, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    QFont font;
    font.setPixelSize(std::max(captionHeight * 3 / 5, 1));
    painter.setFont(font);
    painter.setPen(QColor(0x767e8c));
    painter.drawText(image.rect(), Qt::AlignHCenter | Qt::AlignBottom,
                     QCoreApplication::translate("CutPaths", "%n sheet(s) of up to %L1 × %L2 mm", nullptr, count)
                         .arg(largest.width(), 0, 'f', 1)
                         .arg(largest.height(), 0, 'f', 1));
    const double left = (bounds.width() - place.width() * (columns - 0.04)) / 2;
    for (int index = 0; index < count; ++index) {
        const CutSheet& sheet = laid.sheets[index];
        const int row = index / columns;
        painter.setTransform({scale, 0, 0, scale, left + index % columns * place.width(), row * place.height()});
        painter.fillRect(QRectF({}, sheet.size), Qt::white);
        if (!picture.isNull()) {
            drawPrint(painter, sheet, laid, picture);
        }
        for (const LineLayer& layer : {innerLayer(sheet.inner), borderLayer(sheet.border)}) {
            for (const QPainterPath& path : layer.paths) {
                painter.strokePath(path, QPen(layer.colour, 1 / scale));
            }
        }
    }
    painter.end();
    return image;
}

} // namespace puzzlewright
