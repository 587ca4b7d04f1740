#include "core/formats/print/pdf_solutions.h"

#include "core/report/length_text.h"

namespace puzzlewright::pdf {
namespace {

/// In groups, so that a finger can keep the place.
TextLines linesOf(const Moves& moves, double width)
{
    constexpr qsizetype lettersInGroup = 5;
    const TextStyle style{9, QFont::Normal, ink, true};
    const QString letters = QString::fromStdString(lurdOf(moves));
    const auto groupsInLine =
        static_cast<qsizetype>((width / style.widthOf(QStringLiteral("R")) + 1) / (lettersInGroup + 1));
    TextLines lines;
    for (qsizetype group = 0; group * lettersInGroup < letters.size(); ++group) {
        const QString next = letters.mid(group * lettersInGroup, lettersInGroup);
        if (group % groupsInLine == 0) {
            lines.append({next, style});
        } else {
            lines.last().text += u' ' + next;
        }
    }
    return lines;
}

} // namespace

void startSolutions(PdfPages& pages)
{
    pages.startPage();
    pages.writeHeading(PdfPages::tr("Solutions"));
    pages.write(wrapped(PdfPages::tr("l, u, r and d step left, up, right and down. A capital pushes a box."),
                        {9, QFont::Normal, quietInk}, pages.body().width()));
    pages.skip(4 * millimetre);
}

void layOutSolution(PdfPages& pages, const Entry& entry, const Moves& moves)
{
    constexpr double indent = 12 * millimetre;
    constexpr double gap = 1.5 * millimetre;
    const TextStyle bold{9, QFont::Bold};
    const TextLine length{moves.empty() ? PdfPages::tr("No solution is known") : lengthText(moves),
                          {9, QFont::Normal, quietInk}};
    const TextLines lines = linesOf(moves, pages.body().width() - indent);
    pages.needRoom(gap + bold.lineHeight() + heightOf(lines.mid(0, 4)));
    const QRectF rule = pages.take(gap);
    pages.drawRule(rule.topLeft(), rule.width());
    const QRectF heading = pages.take(bold.lineHeight());
    pages.drawText(heading, {{QString::number(entry.number), {9, QFont::Bold, pages.accent()}}});
    pages.drawText(
        heading.translated(indent, 0),
        {shortened(entry.title(), bold, heading.width() - 1.5 * indent - length.style.widthOf(length.text))});
    pages.drawText(heading, {length}, Qt::AlignRight);
    for (const TextLine& line : lines) {
        pages.drawText(pages.take(line.style.lineHeight()).translated(indent, 0), {line});
    }
    pages.skip(gap);
}

} // namespace puzzlewright::pdf
