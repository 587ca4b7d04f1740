#pragma once

#include "core/formats/print/pdf_text.h"
#include "core/pack/pack.h"
#include "core/render/tile_atlas.h"

#include <QPainter>

namespace puzzlewright::pdf {

/// What pages are drawn on, be it the file or a preview.
class Canvas {
public:
    /// Pictures are made with `pixelsPerUnit` pixels to a unit of the page.
    Canvas(QPainter& painter, const PackDetails& details, double pixelsPerUnit);

    [[nodiscard]] QPainter& painter() { return m_painter; }

    /// From the top of `area` down.
    void drawText(const QRectF& area, const TextLines& lines, Qt::Alignment alignment = Qt::AlignLeft);
    /// As large as `area` allows, in its middle. Line art, unless the pack has its own tiles.
    void drawBoard(const Board& board, const QRectF& area);
    /// Covers `area`, and is cut off at its edges.
    [[nodiscard]] Result<void> drawPhoto(const Photo& photo, const QRectF& area);

    /// The file holds an image once however often it is drawn, so a picture that came before is not made anew.
    [[nodiscard]] Result<QImage> imageOf(const Picture& picture, QSizeF printedSize);

private:
    struct Rendered {
        Picture picture;
        QSize bounds;
        QImage image;
    };

    [[nodiscard]] QSize pixelsFor(QSize own, QSizeF printedSize) const;

    QPainter& m_painter;
    double m_pixelsPerUnit;
    std::optional<TileAtlas> m_tiles;
    QList<Rendered> m_rendered; ///< The latest first.
};

/// The pack's accent or ours, darkened until text in it reads on white paper.
[[nodiscard]] QColor accentInkOf(const PackLook& look);
/// The largest rectangle of that shape in the middle of `area`.
[[nodiscard]] QRectF fittedInto(QSizeF shape, const QRectF& area);

} // namespace puzzlewright::pdf
