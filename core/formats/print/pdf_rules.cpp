#include "core/formats/print/pdf_rules.h"

#include "core/render/legend.h"

#include <algorithm>
#include <array>

namespace puzzlewright::pdf {
namespace {

/// A corridor, solved in two moves.
void layOutExample(PdfPages& pages)
{
    using enum Cell;
    constexpr double side = 6 * millimetre;
    constexpr int length = 4;
    const std::array<std::pair<std::array<Cell, length>, QString>, 3> steps{
        {{{Start, Floor, Box, Target}, PdfPages::tr("The start")},
         {{Floor, Start, Box, Target}, PdfPages::tr("A step to the right")},
         {{Floor, Floor, Start, BoxOnTarget}, PdfPages::tr("A push, and it is solved")}}};
    const TextStyle style{9, QFont::Normal, quietInk};
    pages.skip(side);
    QRectF place = pages.take(3.3 * side + style.lineHeight());
    place.setWidth(std::min(place.width() / 3, 9 * side));
    for (const auto& [cells, caption] : steps) {
        Board board(length + 2, 3);
        for (const Point point : board.bounds()) {
            board.set(point, point.y == 1 && point.x > 0 && point.x <= length ? cells[point.x - 1] : Wall);
        }
        pages.drawBoard(board, {place.topLeft(), QSizeF(board.width(), board.height()) * side});
        pages.drawText(place.adjusted(0, 3.3 * side, 0, 0), {{caption, style}});
        place.translate(place.width(), 0);
    }
}

void layOutLegend(PdfPages& pages, const Pack& pack)
{
    constexpr double side = 6 * millimetre;
    constexpr double indent = 2.4 * side;
    QList<Board> boards;
    for (const Level& level : pack.levels) {
        if (const SokobanPuzzle* puzzle = level.sokoban(); puzzle && !puzzle->board.isPlain()) {
            boards << puzzle->board;
        }
    }
    for (const LegendEntry& entry : legendOf(boards)) {
        const TextLines lines =
            TextLines{{entry.name, {9, QFont::Bold}}} + wrapped(entry.rule, {9}, pages.body().width() - indent);
        pages.skip(1.5 * millimetre);
        const QRectF line = pages.take(std::max(side, heightOf(lines)));
        pages.drawBoard(entry.sample, {line.topLeft(), QSizeF(entry.sample.width() * side, line.height())});
        pages.drawText(line.adjusted(indent, 0, 0, 0), lines);
    }
}

} // namespace

void layOutRules(PdfPages& pages, const Pack& pack, bool hasOwnPage)
{
    constexpr double side = 6 * millimetre;
    const double width = pages.body().width();
    pages.needRoom(35 * millimetre);
    if (hasOwnPage) {
        pages.writeHeading(PdfPages::tr("How to play"));
    } else {
        pages.write({{PdfPages::tr("How to play"), {12, QFont::Bold, pages.accent()}}});
    }
    pages.write(
        wrapped(PdfPages::tr("Push every box onto a target. You can push one box at a time, and never pull.") + u' ' +
                    PdfPages::tr("Walk up, down, left or right. On paper, use coins for the boxes, or a pencil."),
                {9}, width));
    QRectF line;
    for (const auto& [cell, name] : {std::pair(Cell::Start, PdfPages::tr("You")),
                                     {Cell::Box, PdfPages::tr("Box")},
                                     {Cell::Target, PdfPages::tr("Target")},
                                     {Cell::Wall, PdfPages::tr("Wall")},
                                     {Cell::BoxOnTarget, PdfPages::tr("Box on a target")},
                                     {Cell::StartOnTarget, PdfPages::tr("You on a target")}}) {
        const TextLine label{name, {9}};
        const double needed = side * 1.3 + label.style.widthOf(name);
        if (line.width() < needed) {
            pages.skip(2 * millimetre);
            line = pages.take(side);
        }
        Board sample(1, 1);
        sample.set({0, 0}, cell);
        pages.drawBoard(sample, {line.topLeft(), QSizeF(side, side)});
        pages.drawText(line.translated(side * 1.3, (side - label.style.lineHeight()) / 2), {label});
        line.setLeft(line.left() + needed + side * 0.8);
    }
    layOutLegend(pages, pack);
    if (hasOwnPage) {
        layOutExample(pages);
    }
}

} // namespace puzzlewright::pdf
