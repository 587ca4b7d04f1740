#include "core/formats/print/pdf_book.h"

#include "core/formats/print/pdf_boards.h"
#include "core/formats/print/pdf_cover.h"
#include "core/formats/print/pdf_picture.h"
#include "core/formats/print/pdf_rules.h"
#include "core/formats/print/pdf_solutions.h"

namespace puzzlewright::pdf {
namespace {

constexpr double sectionGap = 7 * millimetre;

} // namespace

Book::Book(const WriteJob& job)
    : m_job(job)
    , m_settings(Settings::from(job.options, job.pack))
    , m_chapters(chaptersOf(job.pack, m_settings.hasChapters))
    , m_pages(m_settings.paper, accentInkOf(job.pack.details.look))
{
}

bool Book::hasSolutions() const
{
    return m_job.showsSolutions && m_job.pack.has(&KindTraits::hasSolutions);
}

Result<void> Book::layOutPuzzles()
{
    m_pages.setFooter(m_job.pack.details.title);
    layOutOpening();
    for (const Chapter& chapter : std::as_const(m_chapters)) {
        if (Result<void> laid = layOutChapter(chapter); !laid) {
            return laid;
        }
    }
    m_firstPages->append(m_pages.count() + 1);
    return {};
}

Result<void> Book::layOutSolutions(const Monitor& monitor)
{
    m_pages.setFooter(m_job.pack.details.title);
    startSolutions(m_pages);
    int done = 0;
    for (const Chapter& chapter : std::as_const(m_chapters)) {
        for (const Entry& entry : chapter.boards) {
            if (!monitor.proceed(done++, static_cast<int>(m_job.pack.levels.size()))) {
                return failure(cancelled());
            }
            layOutSolution(m_pages, entry, m_job.parOf(*entry.level));
        }
    }
    return {};
}

void Book::layOutOpening()
{
    const Pack& pack = m_job.pack;
    const bool hasBoards = pack.has(&KindTraits::usesTiles);
    const bool hasCover = m_settings.cover != Cover::None;
    if (!hasCover && !hasBoards) {
        return; // Loose sheets.
    }
    const Chapter& first = m_chapters.first();
    const Entry& sample = first.boards.isEmpty() ? first.pictures.first() : first.boards[first.boards.size() / 2];
    const OnCover onCover = hasCover ? layOutCover(m_pages, pack, sample, m_settings.cover) : OnCover();
    const TextLines notes = wrapped(onCover.notes ? QString() : pack.details.notes, {10}, m_pages.body().width());
    if (onCover.title && !hasBoards && notes.isEmpty() && !hasContents()) {
        return;
    }
    m_pages.startPage(Page::Role::Opening);
    if (!onCover.title) {
        layOutTitle();
    }
    m_pages.write(notes);
    m_pages.skip(notes.isEmpty() ? 0 : sectionGap);
    if (hasBoards) {
        layOutRules(m_pages, pack, hasContents());
        m_pages.skip(sectionGap);
    }
    if (hasContents()) {
        layOutContents();
    }
}

void Book::layOutTitle()
{
    const PackDetails& details = m_job.pack.details;
    const double width = m_pages.body().width();
    m_pages.write(wrapped(bookTitleOf(m_job.pack), {22, QFont::Bold, m_pages.accent()}, width) +
                  wrapped(details.author.simplified(), {11}, width) +
                  wrapped(details.look.welcome, {10, QFont::Normal, quietInk}, width));
    m_pages.skip(sectionGap / 2);
}

void Book::layOutContents()
{
    const TextStyle style{11};
    auto addLine = [&, index = 0](const QString& title, const QString& numbers) mutable {
        const QRectF strip = m_pages.take(9 * millimetre);
        const QRectF line = strip.translated(0, (strip.height() - style.lineHeight()) / 2);
        m_pages.drawText(line, {shortened(title, style, line.width() - 48 * millimetre)});
        m_pages.drawText(line.adjusted(0, 0.5 * millimetre, -16 * millimetre, 0),
                         {{numbers, {9, QFont::Normal, quietInk}}}, Qt::AlignRight);
        m_pages.drawRule(strip.bottomLeft(), strip.width());
        m_pages.draw([line, pages = m_firstPages, at = index++](Canvas& canvas) -> Result<void> {
            canvas.drawText(line, {{QString::number(pages->at(at)), {11, QFont::Bold}}}, Qt::AlignRight);
            return {};
        });
    };
    m_pages.skip(sectionGap);
    m_pages.writeHeading(PdfPages::tr("Contents"));
    qsizetype before = 0;
    for (const Chapter& chapter : std::as_const(m_chapters)) {
        const qsizetype count = chapter.boards.size() + chapter.pictures.size();
        addLine(chapter.title, count == 1 ? PdfPages::tr("No. %1").arg(before + 1)
                                          : PdfPages::tr("Nos. %1–%2").arg(before + 1).arg(before + count));
        before += count;
    }
    if (hasSolutions()) {
        addLine(PdfPages::tr("Solutions"), {});
    }
}

Result<void> Book::layOutChapter(const Chapter& chapter)
{
    const PackDetails& details = m_job.pack.details;
    m_firstPages->append(m_pages.count() + 1);
    if (!chapter.title.isEmpty()) {
        m_pages.setFooter(details.title.isEmpty() ? chapter.title
                                                  : chapter.title + QStringLiteral(" · ") + details.title);
        if (!chapter.boards.isEmpty()) {
            m_pages.startPage(Page::Role::Boards);
            m_pages.writeHeading(chapter.title);
        }
    }
    layOutBoards(m_pages, chapter.boards, m_settings.levelsPerPage, m_job.monitor.stop);
    for (const Entry& entry : chapter.pictures) {
        if (m_job.monitor.stop.stop_requested()) {
            break;
        }
        if (Result<void> laid = layOutPicture(m_pages, entry, chapter.title, details.author, m_settings); !laid) {
            return laid;
        }
    }
    return m_job.monitor.stop.stop_requested() ? failure(cancelled()) : Result<void>();
}

} // namespace puzzlewright::pdf
