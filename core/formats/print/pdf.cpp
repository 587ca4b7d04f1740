#include "core/formats/print/pdf.h"

#include "core/formats/print/cut_sheets.h"
#include "core/formats/print/pdf_pages.h"
#include "core/photo/picture_render.h"

#include <QLocale>

#include <algorithm>
#include <array>

namespace puzzlewright {
namespace {

constexpr double margin = 12 * millimetre;
constexpr double footerHeight = 8 * millimetre;
constexpr int unitsPerInch = 254;

constexpr std::array paperSizes{QPageSize::A5, QPageSize::A4,     QPageSize::A3,    QPageSize::A2,
                                QPageSize::A1, QPageSize::Letter, QPageSize::Legal, QPageSize::Tabloid};
constexpr std::array<option::OneOf::Choice, paperSizes.size()> papers{{{"a5", "A5"},
                                                                       {"a4", "A4"},
                                                                       {"a3", "A3"},
                                                                       {"a2", "A2"},
                                                                       {"a1", "A1"},
                                                                       {"letter", "Letter"},
                                                                       {"legal", "Legal"},
                                                                       {"tabloid", "Tabloid"}}};

QJsonArray localPaper(const Pack& /*pack*/, const QJsonValue& last)
{
    return {!last.isUndefined() ? last : QLocale().measurementSystem() == QLocale::ImperialUSSystem ? "letter" : "a4"};
}

constexpr OptionOf<option::OneOf> paperOption{{.name = "paper",
                                               .label = QT_TRANSLATE_NOOP("Options", "Paper"),
                                               .help = QT_TRANSLATE_NOOP("Options", "The paper size"),
                                               .proposals = localPaper},
                                              {papers, 1}};

} // namespace

PdfPages::PdfPages(QIODevice& out, QPageSize::PageSizeId paper, const QString& title)
    : m_writer(&out)
{
    m_writer.setResolution(unitsPerInch);
    m_writer.setPageLayout({QPageSize(paper), QPageLayout::Portrait, {}});
    m_writer.setTitle(title);
    m_writer.setCreator(QStringLiteral("Puzzlewright"));
}

QRectF PdfPages::body(QPageLayout::Orientation orientation) const
{
    const QSizeF paper = m_writer.pageLayout().pageSize().size(QPageSize::Millimeter) * millimetre;
    return QRectF(QPointF(), orientation == QPageLayout::Portrait ? paper : paper.transposed())
        .adjusted(margin, margin, -margin, -margin - footerHeight);
}

void PdfPages::startPage(const QString& footer, QPageLayout::Orientation orientation)
{
    m_writer.setPageOrientation(orientation);
    if (m_pageCount++ == 0) {
        m_painter.begin(&m_writer);
    } else {
        m_writer.newPage();
    }
    const QRectF line(body(orientation).bottomLeft(), QSizeF(body(orientation).width(), footerHeight));
    useFont(8, QFont::Normal, Qt::darkGray);
    drawLine(line.adjusted(0, 0, -footerHeight * 2, 0), footer, Qt::AlignLeft | Qt::AlignBottom);
    drawLine(line, QString::number(m_pageCount), Qt::AlignRight | Qt::AlignBottom);
}

void PdfPages::useFont(double points, QFont::Weight weight, const QColor& colour)
{
    QFont font(QStringLiteral("sans-serif"));
    font.setStyleHint(QFont::SansSerif);
    font.setPointSizeF(points);
    font.setWeight(weight);
    m_painter.setFont(font);
    m_painter.setPen(colour);
}

void PdfPages::drawLine(const QRectF& area, const QString& text, Qt::Alignment alignment)
{
    m_painter.drawText(area, alignment.toInt() | Qt::TextDontClip,
                       m_painter.fontMetrics().elidedText(text.simplified(), Qt::ElideRight, qRound(area.width())));
}

Result<QImage> PdfPages::imageOf(const Picture& picture, QSize bounds)
{
    constexpr qsizetype mostBytesKept = 200 << 20;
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

Options pdfOptions()
{
    return {&paperOption, &widthOption, &solutionsOption};
}

Result<void> writePdf(const WriteJob& job, QIODevice& out)
{
    const QList<Level>& levels = job.pack.levels;
    const bool hasBoards = job.pack.has(&KindTraits::usesTiles);
    PdfPages pages(out, paperSizes[job.options[paperOption]], job.pack.details.title);
    Result<void> outcome = hasBoards ? printBoards(pages, job) : Result<void>();
    for (int row = 0; outcome && row < levels.size(); ++row) {
        if (!job.monitor.proceed(row, static_cast<int>(levels.size()))) {
            return failure(cancelled());
        }
        if (levels[row].traits().isCut) {
            const QString& author = levels[row].author.isEmpty() ? job.pack.details.author : levels[row].author;
            outcome = printPicture(pages, levels[row], author, job.options[widthOption]).map_error([row](Error error) {
                error.level = row + 1;
                return error;
            });
        }
    }
    return outcome && hasBoards && job.showsSolutions ? printSolutions(pages, job) : outcome;
}

} // namespace puzzlewright
