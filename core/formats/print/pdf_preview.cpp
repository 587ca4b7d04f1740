#include "core/formats/print/pdf.h"
#include "core/formats/print/pdf_book.h"

#include <algorithm>

namespace puzzlewright {
namespace pdf {
namespace {

/// The first of each role. More than four would be too small to judge.
QList<Page> samplesOf(const QList<Page>& pages)
{
    QList<Page> samples;
    for (const Page& page : pages) {
        if (page.role != Page::Role::Other && std::ranges::count(samples, page.role, &Page::role) == 0) {
            samples << page;
        }
    }
    if (samples.size() > 4) {
        samples.removeIf([](const Page& page) { return page.role == Page::Role::Opening; });
    }
    return samples;
}

/// Equal places for pages, in as many columns as show them largest.
struct Spread {
    int columns = 1;
    double scale = 0;
    QSizeF place;
    QSize size;

    Spread(const QList<Page>& pages, QSize bounds)
    {
        constexpr double gap = 8 * millimetre;
        QSizeF largest;
        for (const Page& page : pages) {
            largest = largest.expandedTo(page.size + QSizeF(gap, gap));
        }
        const auto count = static_cast<int>(pages.size());
        for (int across = 1; across <= count; ++across) {
            const int down = (count + across - 1) / across;
            const QSizeF whole(largest.width() * across, largest.height() * down);
            if (const double fit = std::min(bounds.width() / whole.width(), bounds.height() / whole.height());
                fit > scale) {
                columns = across;
                scale = fit;
                place = largest * fit;
                size = (whole * fit).toSize();
            }
        }
    }

    [[nodiscard]] QRectF areaOf(int index, const Page& page) const
    {
        const int row = index / columns;
        QRectF area({}, page.size * scale);
        area.moveCenter({(index % columns + 0.5) * place.width(), (row + 0.5) * place.height()});
        return area;
    }
};

Result<QImage> imageOf(const QList<Page>& pages, const WriteJob& job, const QString& caption, QSize bounds)
{
    // Thin lines and small letters keep their weight if they are drawn large and then shrunk.
    constexpr int oversampling = 2;
    const int captionHeight = std::max(bounds.height() / 18, 1) * oversampling;
    const Spread spread(pages, (bounds * oversampling - QSize(0, captionHeight)).expandedTo({1, 1}));
    QImage image(bounds.width() * oversampling, spread.size.height() + captionHeight,
                 QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    QFont font;
    font.setPixelSize(std::max(captionHeight * 3 / 5, 1));
    painter.setFont(font);
    painter.setPen(QColor(0x767e8c));
    painter.drawText(image.rect(), Qt::AlignHCenter | Qt::AlignBottom, caption);
    Canvas canvas(painter, job.pack.details, spread.scale);
    for (int index = 0; index < pages.size(); ++index) {
        const QRectF area =
            spread.areaOf(index, pages[index]).translated((image.width() - spread.size.width()) / 2.0, 0);
        painter.resetTransform();
        painter.fillRect(area + QMarginsF(1, 1, 1, 1) * oversampling, QColor(ruleInk));
        painter.fillRect(area, Qt::white);
        painter.setTransform({spread.scale, 0, 0, spread.scale, area.x(), area.y()});
        if (const Result<void> drawn = pages[index].drawOn(canvas); !drawn || job.monitor.stop.stop_requested()) {
            return failure(drawn ? cancelled() : drawn.error());
        }
    }
    painter.end();
    return image.scaledToWidth(bounds.width(), Qt::SmoothTransformation);
}

} // namespace
} // namespace pdf

Result<QImage> previewPdf(const WriteJob& job, QSize bounds)
{
    using namespace pdf;
    Book book(job);
    return book.layOutPuzzles().and_then([&] {
        const QList<Page> pages = book.takePages();
        const auto count = static_cast<int>(pages.size());
        const QString caption = book.hasSolutions() ? PdfPages::tr("%Ln page(s), then the solutions", nullptr, count)
                                                    : PdfPages::tr("%Ln page(s)", nullptr, count);
        return pdf::imageOf(samplesOf(pages), job, caption, bounds);
    });
}

} // namespace puzzlewright
