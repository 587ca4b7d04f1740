#pragma once

#include <QImage>
#include <QPainterPath>

namespace puzzlewright {

/// Lengths are in millimetres, from the top left corner.
struct ExactPage {
    QSizeF size;
    QRectF trim;
    QRectF bleed;
    QRectF picture;  ///< It may reach a little beyond the page.
    QByteArray jpeg; ///< Empty for none.
    QSize pixels;
    QList<QPainterPath> lines;
    double lineWidth = 0;
};

/// Qt's own writer rounds a page to whole points, which is 0.35 mm, and has no trim box.
[[nodiscard]] QByteArray exactPdf(const QList<ExactPage>& pages);

} // namespace puzzlewright
