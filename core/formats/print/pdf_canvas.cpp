#include "core/formats/print/pdf_canvas.h"

#include "core/formats/print/pdf_line_art.h"
#include "core/photo/picture_render.h"

#include <algorithm>
#include <cmath>

namespace puzzlewright::pdf {

Canvas::Canvas(QPainter& painter, const PackDetails& details, double pixelsPerUnit)
    : m_painter(painter)
    , m_pixelsPerUnit(pixelsPerUnit)
{
    constexpr double largeCell = 16 * millimetre;
    if (const Skin skin(details.tiles); skin.isOwn()) {
        m_tiles.emplace(skin, std::max(8, qRound(largeCell * pixelsPerUnit)));
    }
}

void Canvas::drawText(const QRectF& area, const TextLines& lines, Qt::Alignment alignment)
{
    double top = area.top();
    for (const auto& [text, style] : lines) {
        const QFont font = style.font();
        const double spare = alignment == Qt::AlignLeft ? 0 : area.width() - style.widthOf(text);
        // By the size and not by the font's ascent, so that Chinese from another font stands on the same line.
        const double baseline = top + style.lineHeight() / 2 + font.pixelSize() * 0.35;
        m_painter.setFont(font);
        m_painter.setPen(style.colour);
        m_painter.drawText(QPointF(area.left() + (alignment == Qt::AlignHCenter ? spare / 2 : spare), baseline), text);
        top += style.lineHeight();
    }
}

void Canvas::drawBoard(const Board& board, const QRectF& area)
{
    const QRectF place = fittedInto(QSizeF(board.width(), board.height()), area);
    const double cellSide = place.width() / board.width();
    m_painter.save();
    m_painter.translate(place.topLeft());
    m_painter.scale(cellSide, cellSide);
    if (m_tiles) {
        const BoardSprites sprites(board);
        for (const Point point : board.bounds()) {
            for (const Sprite sprite : sprites.at(point)) {
                m_painter.drawImage(QRectF(point.x, point.y, 1, 1), m_tiles->sprite(sprite));
            }
        }
    } else {
        drawLineArt(m_painter, board);
    }
    m_painter.restore();
}

Result<void> Canvas::drawPhoto(const Photo& photo, const QRectF& area)
{
    const QSizeF covering = QSizeF(photo.size()).scaled(area.size(), Qt::KeepAspectRatioByExpanding);
    return photo.decode(pixelsFor(photo.size(), covering)).map([&](const QImage& image) {
        m_painter.drawImage(area, image.copy(fittedInto(area.size(), image.rect()).toAlignedRect() & image.rect()));
    });
}

Result<QImage> Canvas::imageOf(const Picture& picture, QSizeF printedSize)
{
    constexpr qsizetype mostBytesKept = 200 << 20;
    const QSize bounds = pixelsFor(picture.size(), printedSize);
    const auto known = std::ranges::find_if(
        m_rendered, [&](const Rendered& each) { return each.picture == picture && each.bounds == bounds; });
    if (known != m_rendered.end()) {
        std::rotate(m_rendered.begin(), known, known + 1);
        return m_rendered.first().image;
    }
    qsizetype bytes = 0;
    const auto isBeyond = [&bytes](const Rendered& each) {
        return (bytes += each.image.sizeInBytes()) > mostBytesKept;
    };
    m_rendered.erase(std::ranges::find_if(m_rendered, isBeyond), m_rendered.end());
    return renderPicture(picture, bounds).map([&](const QImage& image) {
        return m_rendered.emplaceFront(Rendered{picture, bounds, image}).image;
    });
}

QSize Canvas::pixelsFor(QSize own, QSizeF printedSize) const
{
    return (printedSize * m_pixelsPerUnit).boundedTo(own).toSize().expandedTo({1, 1});
}

QColor accentInkOf(const PackLook& look)
{
    constexpr QRgb ours = 0x2b5fa8;
    constexpr double lightestLegible = 0.18; // A contrast of 4.5 to 1 with white.
    const auto luminanceOf = [](const QColor& colour) {
        return 0.2126 * std::pow(colour.redF(), 2.2) + 0.7152 * std::pow(colour.greenF(), 2.2) +
               0.0722 * std::pow(colour.blueF(), 2.2);
    };
    QColor colour(look.accent.isValid() ? look.accent.rgb() : ours);
    while (luminanceOf(colour) > lightestLegible) {
        colour = colour.darker(105);
    }
    return colour;
}

QRectF fittedInto(QSizeF shape, const QRectF& area)
{
    QRectF fitted({}, shape.scaled(area.size(), Qt::KeepAspectRatio));
    fitted.moveCenter(area.center());
    return fitted;
}

} // namespace puzzlewright::pdf
