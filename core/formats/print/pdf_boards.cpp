#include "core/formats/print/pdf_boards.h"

#include "core/sokoban/reshape.h"

#include <algorithm>
#include <cmath>
#include <span>

namespace puzzlewright::pdf {
namespace {

constexpr double gutter = 8 * millimetre;
constexpr double padding = 2.5 * millimetre;
constexpr double tickBoxSide = 3.6 * millimetre;
/// A board whose cells would be smaller gets more room, as long as the page has any.
constexpr double smallestCell = 3.5 * millimetre;

/// A level with its texts wrapped to a width.
struct Card {
    Board board;
    double width = 0;
    TextLine number;
    double indent = 0; ///< Of the heading, which hangs beside the number.
    TextLines heading;
    TextLines notes;

    Card(const Entry& entry, double cardWidth, const QColor& accent)
        : board(trimmed(entry.level->sokoban()->board))
        , width(cardWidth)
        , number{QString::number(entry.number), {11, QFont::Bold, accent}}
        , indent(number.style.widthOf(number.text) + padding)
        , heading(wrapped(entry.title(), {11, QFont::Bold}, headingWidth()))
        , notes(wrapped(entry.level->notes, {9}, width))
    {
        if (heading.isEmpty()) {
            heading.append({{}, number.style});
        }
        heading += wrapped(entry.author, {8, QFont::Normal, quietInk}, headingWidth());
        if (board.hasSpareBoxes()) { // The one rule that the board does not show.
            notes += wrapped(PdfPages::tr("Not every box needs a target."), {9}, width);
        }
    }

    [[nodiscard]] double headingWidth() const { return width - indent - tickBoxSide - padding; }
    [[nodiscard]] double textHeight() const { return 2.5 * padding + heightOf(heading) + heightOf(notes); }
    /// It keeps clear of its neighbour, unless it needs every millimetre.
    [[nodiscard]] double widestCell() const
    {
        return std::min(width / board.width(), std::max(smallestCell, (width - gutter) / board.width()));
    }
    [[nodiscard]] double boardHeight(double cell) const { return board.height() * std::min(cell, widestCell()); }
    [[nodiscard]] double leastHeight() const { return textHeight() + boardHeight(smallestCell); }
};

struct Row {
    QList<Card> cards;
    double height = 0;
};

class BoardGrid {
public:
    BoardGrid(PdfPages& pages, int perPage)
        : m_pages(pages)
        , m_perPage(perPage)
        , m_columns(perPage > 3 ? 2 : 1)
        , m_columnWidth((pages.body().width() + gutter) / m_columns - gutter)
        , m_rowPitch((pages.body().height() + gutter) / std::ceil(1.0 * perPage / m_columns))
        , m_largestCell(m_columnWidth / (m_columns == 1 ? 10 : 7.5))
    {
    }

    /// Gives how many it took. That is none if too little of the page was free.
    qsizetype fillPage(std::span<const Entry> entries)
    {
        QList<Row> rows = rowsThatFit(entries);
        if (rows.isEmpty()) {
            const bool isPageAllButEmpty = m_pages.room().height() > 0.8 * m_pages.body().height();
            if (isPageAllButEmpty) {
                placeAlone({entries.front(), m_pages.body().width(), m_pages.accent()});
            }
            return isPageAllButEmpty ? 1 : 0;
        }
        shareOutRoom(rows);
        qsizetype count = 0;
        for (const Row& row : std::as_const(rows)) {
            QPointF corner = m_pages.take(row.height).topLeft();
            for (const Card& card : row.cards) {
                place(card, {corner, QSizeF(card.width, row.height)});
                corner.rx() += card.width + gutter;
                ++count;
            }
            m_pages.skip(gutter);
        }
        return count;
    }

private:
    [[nodiscard]] Card cardOf(const Entry& entry) const
    {
        const Card card(entry, m_columnWidth, m_pages.accent());
        const bool isCramped = card.board.width() * smallestCell > card.width || card.textHeight() > m_rowPitch / 2;
        return m_columns > 1 && isCramped ? Card(entry, m_pages.body().width(), m_pages.accent()) : card;
    }

    /// Each with the least height that it needs.
    [[nodiscard]] QList<Row> rowsThatFit(std::span<const Entry> entries) const
    {
        constexpr double squeeze = 0.3; // Of a row, so that a heading costs the page no levels.
        double free = m_pages.room().height() + gutter;
        const auto mostRows = static_cast<int>(free / m_rowPitch + squeeze);
        QList<Row> rows;
        for (const Entry& entry : entries.first(std::min<std::size_t>(entries.size(), m_perPage))) {
            const Card card = cardOf(entry);
            const bool joinsRow = !rows.isEmpty() && rows.last().cards.size() < m_columns &&
                                  std::max(card.width, rows.last().cards.first().width) <= m_columnWidth;
            free -= joinsRow ? std::max(0.0, card.leastHeight() - rows.last().height) : card.leastHeight() + gutter;
            if (free < 0 || (!joinsRow && rows.size() == mostRows)) {
                break;
            }
            Row& row = joinsRow ? rows.last() : rows.emplaceBack();
            row.cards << card;
            row.height = std::max(row.height, card.leastHeight());
        }
        return rows;
    }

    /// Rows are equally high, but for those that need more. A last page keeps the others' grid.
    void shareOutRoom(QList<Row>& rows) const
    {
        QList<Row*> tallestFirst;
        for (Row& row : rows) {
            tallestFirst << &row;
        }
        std::ranges::sort(tallestFirst, std::greater(), &Row::height);
        double free = m_pages.room().height() + gutter;
        qsizetype left = rows.size();
        for (Row* row : std::as_const(tallestFirst)) {
            const double share = free / left - gutter;
            const double usual = m_rowPitch - gutter;
            row->height = std::max(row->height, row->height > usual ? share : std::min(share, usual));
            free -= row->height + gutter;
            --left;
        }
    }

    /// A rule, the number, and a box to tick once it is solved. Gives where the heading goes.
    QRectF placeHead(const Card& card, const QRectF& area)
    {
        const QRectF line = area.adjusted(0, padding / 2, 0, 0);
        const QRectF tickBox(line.right() - tickBoxSide, line.top() + millimetre, tickBoxSide, tickBoxSide);
        m_pages.drawRule(area.topLeft(), area.width());
        m_pages.drawText(line, {card.number});
        m_pages.draw([tickBox](Canvas& canvas) -> Result<void> {
            canvas.painter().setPen(QPen(QColor(quietInk), 0.2 * millimetre));
            canvas.painter().setBrush(Qt::NoBrush);
            canvas.painter().drawRoundedRect(tickBox, 0.6 * millimetre, 0.6 * millimetre);
            return {};
        });
        return line.adjusted(card.indent, 0, 0, 0);
    }

    void place(const Card& card, const QRectF& area)
    {
        m_pages.drawText(placeHead(card, area), card.heading);
        m_pages.drawText(area.adjusted(0, padding + heightOf(card.heading), 0, 0), card.notes);
        const QRectF free = area.adjusted(0, card.textHeight(), 0, 0);
        const double spare = std::max(0.0, free.height() - card.boardHeight(m_largestCell));
        m_pages.drawBoard(card.board, free.adjusted(0, spare * 0.35, 0, -spare * 0.65));
    }

    /// For one that needs more than a page. The board comes before the notes, which run on.
    void placeAlone(const Card& card)
    {
        placeHead(card, m_pages.take(padding / 2));
        for (const TextLine& line : card.heading) {
            m_pages.drawText(m_pages.take(line.style.lineHeight()).adjusted(card.indent, 0, 0, 0), {line});
        }
        m_pages.skip(padding);
        m_pages.needRoom(m_pages.body().height() / 2);
        const double room = m_pages.room().height();
        const double height =
            std::max(card.boardHeight(smallestCell), std::min(card.boardHeight(m_largestCell), room / 3));
        m_pages.drawBoard(card.board, m_pages.take(std::min(height, room)));
        m_pages.skip(2 * padding);
        m_pages.write(card.notes);
    }

    PdfPages& m_pages;
    int m_perPage;
    int m_columns;
    double m_columnWidth;
    double m_rowPitch;
    double m_largestCell;
};

} // namespace

void layOutBoards(PdfPages& pages, const QList<Entry>& entries, int perPage, const std::stop_token& stop)
{
    BoardGrid grid(pages, perPage);
    for (std::span left(entries.constData(), entries.size()); !left.empty() && !stop.stop_requested();) {
        left = left.subspan(grid.fillPage(left));
        if (!left.empty()) {
            pages.startPage(Page::Role::Boards);
        }
    }
}

} // namespace puzzlewright::pdf
