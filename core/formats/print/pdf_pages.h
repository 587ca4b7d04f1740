#pragma once

#include "core/formats/print/pdf.h"

#include <QCoreApplication>
#include <QPageSize>
#include <QPainter>
#include <QPdfWriter>

namespace puzzlewright {

/// Lengths on a page are in tenths of a millimetre.
inline constexpr double millimetre = 10;

/// Numbered pages with a footer.
class PdfPages {
    Q_DECLARE_TR_FUNCTIONS(PdfPages)

public:
    PdfPages(QIODevice& out, QPageSize::PageSizeId paper, const QString& title);

    /// Inside the margins and above the footer.
    [[nodiscard]] QRectF body(QPageLayout::Orientation orientation = QPageLayout::Portrait) const;
    void startPage(const QString& footer, QPageLayout::Orientation orientation = QPageLayout::Portrait);
    [[nodiscard]] QPainter& painter() { return m_painter; }

    void useFont(double points, QFont::Weight weight = QFont::Normal, const QColor& colour = Qt::black);
    /// One line, shortened if it must be.
    void drawLine(const QRectF& area, const QString& text, Qt::Alignment alignment = Qt::AlignLeft);

    /// The file holds an image once however often it is drawn, so a picture that came before is not made anew.
    [[nodiscard]] Result<QImage> imageOf(const Picture& picture, QSize bounds);

private:
    struct Rendered {
        Picture picture;
        QSize bounds;
        QImage image;
    };

    QList<Rendered> m_rendered; ///< The latest first.
    QPdfWriter m_writer;
    QPainter m_painter;
    int m_pageCount = 0;
};

/// The picture level on as many pages as its width takes.
[[nodiscard]] Result<void> printPicture(PdfPages& pages, const Level& level, const QString& author,
                                        double widthInMillimetres);
/// The job's Sokoban levels, under the pack's title.
[[nodiscard]] Result<void> printBoards(PdfPages& pages, const WriteJob& job);
[[nodiscard]] Result<void> printSolutions(PdfPages& pages, const WriteJob& job);

} // namespace puzzlewright
