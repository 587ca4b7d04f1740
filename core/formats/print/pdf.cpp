#include "core/formats/print/pdf.h"

#include "core/formats/print/pdf_book.h"
#include "core/report/length_text.h"
#include "core/sokoban/reshape.h"

#include <QPdfWriter>

#include <tuple>

namespace puzzlewright {
namespace pdf {
namespace {

/// Finding the solutions is the first half of the work, and drawing the second.
Monitor halfOf(const Monitor& whole, int half)
{
    return {whole.stop,
            [&whole, half](int done, int total) { std::ignore = whole.proceed(half * total + done, 2 * total); }};
}

Result<void> print(QList<Page> pages, const WriteJob& job, QIODevice& out, const Monitor& monitor)
{
    constexpr int unitsPerInch = 254;
    constexpr double pixelsPerUnit = 16 / millimetre; // About 400 dots to the inch; no print shows more.
    QPdfWriter writer(&out);
    writer.setResolution(unitsPerInch);
    writer.setPageLayout({QPageSize(Settings::from(job.options, job.pack).paper), QPageLayout::Portrait, {}});
    writer.setTitle(job.pack.details.title);
    writer.setCreator(QStringLiteral("Puzzlewright"));
    QPainter painter;
    Canvas canvas(painter, job.pack.details, pixelsPerUnit);
    const auto count = static_cast<int>(pages.size());
    for (int index = 0; index < count; ++index) {
        if (!monitor.proceed(index, count)) {
            return failure(cancelled());
        }
        const Page page = pages.takeFirst(); // Its cut is freed with it.
        writer.setPageOrientation(page.size.width() > page.size.height() ? QPageLayout::Landscape
                                                                         : QPageLayout::Portrait);
        if (index == 0) {
            painter.begin(&writer);
        } else {
            writer.newPage();
        }
        if (Result<void> drawn = page.drawOn(canvas); !drawn) {
            return drawn;
        }
    }
    return {};
}

QStringList textsOf(const Pack& pack, const QList<Chapter>& chapters)
{
    QStringList texts{pack.details.title, pack.details.author, pack.details.notes, pack.details.look.welcome};
    for (const Level& level : pack.levels) {
        texts << level.title << level.author << level.notes;
    }
    for (const Chapter& chapter : chapters) {
        texts << chapter.title;
    }
    return texts;
}

/// The numbers of those whose cells are too small to read even on a page of their own.
QStringList tinyBoardsIn(const QList<Chapter>& chapters, QSizeF room)
{
    constexpr double legibleCell = 2 * millimetre;
    QStringList numbers;
    for (const Chapter& chapter : chapters) {
        for (const Entry& entry : chapter.boards) {
            const Board board = trimmed(entry.level->sokoban()->board);
            if (board.width() * legibleCell > room.width() || board.height() * legibleCell > room.height()) {
                numbers << QString::number(entry.number);
            }
        }
    }
    return numbers;
}

} // namespace
} // namespace pdf

Options pdfOptions()
{
    return pdf::Settings::options();
}

Result<void> writePdf(const WriteJob& job, QIODevice& out)
{
    pdf::Book book(job);
    return book.layOutPuzzles()
        .and_then(
            [&] { return book.hasSolutions() ? book.layOutSolutions(pdf::halfOf(job.monitor, 0)) : Result<void>(); })
        .and_then([&] {
            return pdf::print(book.takePages(), job, out,
                              book.hasSolutions() ? pdf::halfOf(job.monitor, 1) : job.monitor);
        });
}

QStringList pdfRemarks(const WriteJob& job)
{
    using namespace pdf;
    const Pack& pack = job.pack;
    const Settings settings = Settings::from(job.options, pack);
    const QList<Chapter> chapters = chaptersOf(pack, settings.hasChapters);
    QStringList remarks;
    if (settings.hasChapters && chapters.first().title.isEmpty()) {
        remarks << PdfPages::tr("No level has a tag, so there are no chapters.");
    }
    if (job.options[solutionsOption] && !job.showsSolutions && pack.has(&KindTraits::hasSolutions)) {
        remarks << PdfPages::tr("The pack keeps its solutions from players, so the book has none.");
    }
    if (settings.cover == Cover::None && !pack.has(&KindTraits::usesTiles) &&
        !(pack.details.notes.isEmpty() && pack.details.look.welcome.isEmpty())) {
        remarks << PdfPages::tr("Without a cover, the pack's own notes and welcome are left out.");
    }
    if (const QStringList tiny = tinyBoardsIn(chapters, PdfPages(settings.paper, {}).body().size()); !tiny.isEmpty()) {
        remarks << PdfPages::tr("On this paper, some levels have cells under 2 mm: %1.").arg(abridged(tiny));
    }
    if (const QStringList missing = unprintableIn(textsOf(pack, chapters)); !missing.isEmpty()) {
        remarks << PdfPages::tr("No installed font can print these characters: %1.").arg(abridged(missing));
    }
    return remarks;
}

} // namespace puzzlewright
