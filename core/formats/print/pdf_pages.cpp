#include "core/formats/print/pdf_pages.h"

#include <algorithm>

namespace puzzlewright::pdf {
namespace {

constexpr double sheetMargin = 12 * millimetre;
constexpr double footerHeight = 8 * millimetre;

} // namespace

Result<void> Page::drawOn(Canvas& canvas) const
{
    for (const Drawing& drawing : drawings) {
        if (Result<void> drawn = drawing(canvas); !drawn) {
            return drawn;
        }
    }
    return {};
}

PdfPages::PdfPages(QPageSize::PageSizeId paper, const QColor& accent)
    : m_paper(QPageSize::size(paper, QPageSize::Millimeter) * millimetre)
    , m_accent(accent)
{
}

QRectF PdfPages::body() const
{
    const double more = m_paper.width() * 0.02;
    return sheetBody(QPageLayout::Portrait).adjusted(more, more, -more, -more / 2);
}

QRectF PdfPages::sheetBody(QPageLayout::Orientation orientation) const
{
    return QRectF({}, orientation == QPageLayout::Portrait ? m_paper : m_paper.transposed())
        .adjusted(sheetMargin, sheetMargin, -sheetMargin, -sheetMargin - footerHeight);
}

void PdfPages::startPage(Page::Role role)
{
    m_pages.append({role, m_paper});
    m_room = body();
    if (role != Page::Role::Cover) {
        drawFooter(m_footer);
    }
}

void PdfPages::startSheet(Page::Role role, QPageLayout::Orientation orientation, const QString& footer)
{
    m_pages.append({role, orientation == QPageLayout::Portrait ? m_paper : m_paper.transposed()});
    m_room = sheetBody(orientation);
    drawFooter(footer);
}

void PdfPages::drawFooter(const QString& footer)
{
    const TextStyle style{8, QFont::Normal, quietInk};
    const double foot = m_pages.last().size.height() - sheetMargin;
    const QRectF line(m_room.left(), foot - style.lineHeight(), m_room.width(), 0);
    draw([=, number = count()](Canvas& canvas) -> Result<void> {
        canvas.drawText(line, {shortened(footer, style, line.width() - 12 * millimetre)});
        canvas.drawText(line, {{QString::number(number), {8, QFont::Bold}}}, Qt::AlignRight);
        return {};
    });
}

void PdfPages::needRoom(double height)
{
    if (height > m_room.height() + 0.01) {
        startPage();
    }
}

QRectF PdfPages::take(double height)
{
    needRoom(height);
    const QRectF strip(m_room.topLeft(), QSizeF(m_room.width(), height));
    skip(height);
    return strip;
}

void PdfPages::skip(double height)
{
    m_room.setTop(std::min(m_room.top() + height, m_room.bottom()));
}

void PdfPages::write(const TextLines& lines)
{
    for (const TextLine& line : lines) {
        drawText(take(line.style.lineHeight()), {line});
    }
}

void PdfPages::writeHeading(const QString& text)
{
    needRoom(40 * millimetre); // It never stands alone at the foot of a page.
    write(wrapped(text.simplified(), {18, QFont::Bold, m_accent}, m_room.width()));
    drawRule(take(6 * millimetre).topLeft() + QPointF(0, 1.2 * millimetre), 16 * millimetre, m_accent,
             0.8 * millimetre);
}

void PdfPages::draw(Page::Drawing drawing)
{
    m_pages.last().drawings << std::move(drawing);
}

void PdfPages::drawText(const QRectF& area, const TextLines& lines, Qt::Alignment alignment)
{
    draw([=](Canvas& canvas) -> Result<void> {
        canvas.drawText(area, lines, alignment);
        return {};
    });
}

void PdfPages::drawRule(QPointF start, double length, const QColor& colour, double thickness)
{
    draw([=](Canvas& canvas) -> Result<void> {
        canvas.painter().fillRect(QRectF(start, QSizeF(length, thickness)), colour);
        return {};
    });
}

void PdfPages::drawBoard(const Board& board, const QRectF& area)
{
    draw([=](Canvas& canvas) -> Result<void> {
        canvas.drawBoard(board, area);
        return {};
    });
}

} // namespace puzzlewright::pdf
