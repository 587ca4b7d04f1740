#include "core/formats/print/pdf_pages.h"
#include "core/render/tile_atlas.h"
#include "core/report/length_text.h"
#include "core/sokoban/reshape.h"

#include <algorithm>

namespace puzzlewright {
namespace {

constexpr double captionHeight = 7 * millimetre;
constexpr double bylineHeight = 3.5 * millimetre;
constexpr double gutter = 7 * millimetre;
constexpr double largestCell = 9 * millimetre;
/// A board whose cells would be smaller in half a page's width gets all of it.
constexpr double smallestCell = 4.5 * millimetre;

/// Line art, which costs little ink and leaves room for a pencil. The cell is one unit square.
void drawCell(QPainter& painter, Cell cell, QPointF corner)
{
    const QRectF square(corner, QSizeF(1, 1));
    const QColor ink(0x30, 0x34, 0x3c);
    painter.setPen(QPen(cell == Cell::Wall ? QColor(0x80, 0x86, 0x92) : QColor(0xd0, 0xd3, 0xd8), 0.025));
    painter.setBrush(cell == Cell::Wall ? QBrush(QColor(0x9c, 0xa2, 0xae)) : Qt::NoBrush);
    painter.drawRect(square);
    painter.setPen(QPen(ink, 0.06, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    if (hasBox(cell)) {
        painter.setBrush(QColor(0xf3, 0xd9, 0xa6));
        painter.drawRoundedRect(square.adjusted(0.13, 0.13, -0.13, -0.13), 0.08, 0.08);
    }
    if (hasTarget(cell)) {
        const double radius = hasStart(cell) ? 0.43 : 0.19;
        painter.setBrush(Qt::white);
        painter.drawEllipse(square.center(), radius, radius);
    }
    if (hasStart(cell)) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(ink);
        painter.drawEllipse(corner + QPointF(0.5, 0.32), 0.15, 0.15);
        painter.drawRoundedRect(QRectF(corner + QPointF(0.26, 0.51), QSizeF(0.48, 0.28)), 0.13, 0.13);
    }
}

/// A pack's own tiles take the place of the line art.
void drawBoard(QPainter& painter, const Board& board, QPointF corner, double cellSide,
               const std::optional<TileAtlas>& tiles)
{
    painter.save();
    painter.translate(corner);
    painter.scale(cellSide, cellSide);
    for (const Point point : board.bounds()) {
        if (tiles) {
            for (const Sprite sprite : spritesOf(board.at(point), board.at(point + Direction::Down))) {
                painter.drawImage(QRectF(point.x, point.y, 1, 1), tiles->sprite(sprite));
            }
        } else if (board.at(point) != Cell::Void) {
            drawCell(painter, board.at(point), QPointF(point.x, point.y));
        }
    }
    painter.restore();
}

QString captionOf(const Level& level, int number)
{
    const QString digits = QString::number(number);
    return level.title.isEmpty() || level.title == digits ? digits : digits + ". " + level.title;
}

/// The title, the rules and a key. Returns where they end.
double printOpening(PdfPages& pages, const PackDetails& details, const std::optional<TileAtlas>& tiles)
{
    QRectF area = pages.body();
    pages.useFont(24, QFont::Bold);
    pages.drawLine(area, details.title.isEmpty() ? PdfPages::tr("Sokoban puzzles") : details.title);
    area.adjust(0, 12 * millimetre, 0, 0);
    pages.useFont(10, QFont::Normal, Qt::darkGray);
    QStringList lines{details.author.simplified(),
                      PdfPages::tr("Push every box onto a target. You can push one box at a time, and never pull.")};
    lines.removeAll(QString());
    QRectF used;
    pages.painter().drawText(area, Qt::TextWordWrap, lines.join('\n'), &used);

    QPointF at(area.left(), used.bottom() + 3 * millimetre);
    constexpr double side = 5.5 * millimetre;
    for (const auto& [cell, name] : {std::pair(Cell::Start, PdfPages::tr("You")),
                                     {Cell::Box, PdfPages::tr("Box")},
                                     {Cell::Target, PdfPages::tr("Target")},
                                     {Cell::Wall, PdfPages::tr("Wall")}}) {
        Board sample(1, 1);
        sample.set({0, 0}, cell);
        drawBoard(pages.painter(), sample, at, side, tiles);
        pages.drawLine({at + QPointF(side * 1.3, 0), QSizeF(side * 4, side)}, name, Qt::AlignVCenter);
        at.rx() += side * 2.3 + pages.painter().fontMetrics().horizontalAdvance(name);
    }
    return at.y() + side + gutter * 1.5;
}

} // namespace

Result<void> printBoards(PdfPages& pages, const WriteJob& job)
{
    const QRectF body = pages.body();
    const double half = (body.width() - gutter) / 2;
    pages.startPage(job.pack.details.title);
    constexpr int printedTileSide = 256;
    const Skin skin(job.pack.details.tiles);
    const auto tiles = skin.isOwn() ? std::make_optional<TileAtlas>(skin, printedTileSide) : std::nullopt;
    double top = printOpening(pages, job.pack.details, tiles);
    double bottom = top;
    bool isBesideAnother = false;
    for (int row = 0; row < job.pack.levels.size(); ++row) {
        const Level& level = job.pack.levels[row];
        if (!job.monitor.proceed(row, static_cast<int>(job.pack.levels.size()))) {
            return failure(cancelled());
        }
        if (!level.sokoban()) {
            continue;
        }
        const Board board = trimmed(level.sokoban()->board);
        const bool isWide = board.width() * smallestCell > half;
        const double width = isWide ? body.width() : half;
        const bool hasOwnAuthor = !level.author.isEmpty() && level.author != job.pack.details.author;
        const double heading = captionHeight + (hasOwnAuthor ? bylineHeight : 0);
        const double cellSide = std::min(
            {largestCell, width / std::max(1, board.width()), (body.height() - heading) / std::max(1, board.height())});
        const double height = heading + board.height() * cellSide;
        if (isWide || !isBesideAnother) {
            top = bottom;
            isBesideAnother = false;
        }
        if (top + height > body.bottom() + 1) {
            pages.startPage(job.pack.details.title);
            top = bottom = body.top();
            isBesideAnother = false;
        }
        const QPointF corner(body.left() + (isBesideAnother ? half + gutter : 0), top);
        pages.useFont(11, QFont::Bold);
        pages.drawLine({corner, QSizeF(width, captionHeight)}, captionOf(level, row + 1));
        if (hasOwnAuthor) {
            pages.useFont(8, QFont::Normal, Qt::darkGray);
            pages.drawLine({corner + QPointF(0, captionHeight * 0.75), QSizeF(width, bylineHeight)}, level.author);
        }
        drawBoard(pages.painter(), board, corner + QPointF(0, heading), cellSide, tiles);
        bottom = std::max(bottom, top + height + gutter);
        isBesideAnother = !isWide && !isBesideAnother;
    }
    return {};
}

Result<void> printSolutions(PdfPages& pages, const WriteJob& job)
{
    constexpr double lineHeight = 4.6 * millimetre;
    constexpr std::size_t lettersInGroup = 10;
    const QRectF body = pages.body();
    pages.startPage(job.pack.details.title);
    pages.useFont(18, QFont::Bold);
    pages.drawLine(body, PdfPages::tr("Solutions"));
    pages.useFont(9, QFont::Normal, Qt::darkGray);
    pages.drawLine(body.adjusted(0, 9 * millimetre, 0, 0),
                   PdfPages::tr("l, u, r and d step left, up, right and down. A capital pushes a box."));
    double top = body.top() + 18 * millimetre;
    const auto nextLine = [&](int linesKeptTogether) {
        if (top + linesKeptTogether * lineHeight > body.bottom()) {
            pages.startPage(job.pack.details.title);
            top = body.top();
        }
        top += lineHeight;
        return QRectF(body.left(), top - lineHeight, body.width(), lineHeight);
    };
    QFont letters(QStringLiteral("monospace"), 9);
    letters.setStyleHint(QFont::Monospace);
    const double groupWidth =
        QFontMetricsF(letters, pages.painter().device()).horizontalAdvance('R') * (lettersInGroup + 1);
    const auto lettersInLine = static_cast<std::size_t>(body.width() / groupWidth) * lettersInGroup;

    for (int row = 0; row < job.pack.levels.size(); ++row) {
        const Level& level = job.pack.levels[row];
        if (!job.monitor.proceed(row, static_cast<int>(job.pack.levels.size()))) {
            return failure(cancelled());
        }
        if (!level.sokoban()) {
            continue;
        }
        const Moves moves = job.parOf(level);
        const QRectF heading = nextLine(2);
        pages.useFont(9, QFont::Bold);
        pages.drawLine(heading.adjusted(0, 0, -heading.width() * 0.4, 0), captionOf(level, row + 1));
        pages.useFont(9, QFont::Normal, Qt::darkGray);
        pages.drawLine(heading, moves.empty() ? PdfPages::tr("No solution is known") : lengthText(moves),
                       Qt::AlignRight);
        const std::string lurd = lurdOf(moves);
        for (std::size_t start = 0; start < lurd.size(); start += lettersInLine) {
            QStringList groups;
            for (std::size_t at = start; at < std::min(start + lettersInLine, lurd.size()); at += lettersInGroup) {
                groups << QString::fromStdString(lurd.substr(at, lettersInGroup));
            }
            const QRectF line = nextLine(1);
            pages.painter().setFont(letters);
            pages.painter().setPen(Qt::black);
            pages.drawLine(line, groups.join(' '));
        }
        top += lineHeight / 2;
    }
    return {};
}

} // namespace puzzlewright
