#pragma once

#include "core/formats/print/pdf_canvas.h"

#include <QCoreApplication>
#include <QPageLayout>

#include <functional>

namespace puzzlewright::pdf {

/// Laid out, but not yet drawn: it holds no pixels, and no cut has been made for it.
struct Page {
    enum class Role { Cover, Opening, Boards, Sheet, BaseSheet, Other };
    using Drawing = std::function<Result<void>(Canvas&)>;

    Role role = Role::Other;
    QSizeF size;
    QList<Drawing> drawings;

    [[nodiscard]] Result<void> drawOn(Canvas& canvas) const;
};

/// Numbered pages that are filled from the top down.
class PdfPages {
    Q_DECLARE_TR_FUNCTIONS(PdfPages)

public:
    PdfPages(QPageSize::PageSizeId paper, const QColor& accent);

    [[nodiscard]] QSizeF paper() const { return m_paper; }
    [[nodiscard]] QColor accent() const { return m_accent; }
    [[nodiscard]] int count() const { return static_cast<int>(m_pages.size()); }
    [[nodiscard]] QList<Page> takeAll() { return std::move(m_pages); }

    /// Inside the margins and above the footer.
    [[nodiscard]] QRectF body() const;
    /// The same for a picture's sheet, whose margins are as narrow as printers allow.
    [[nodiscard]] QRectF sheetBody(QPageLayout::Orientation orientation) const;
    /// What is still free on the last page.
    [[nodiscard]] QRectF room() const { return m_room; }

    /// For the pages that `startPage` starts from now on.
    void setFooter(const QString& footer) { m_footer = footer; }
    /// A cover has no footer and no number.
    void startPage(Page::Role role = Page::Role::Other);
    void startSheet(Page::Role role, QPageLayout::Orientation orientation, const QString& footer);

    /// Starts a page unless so much is free.
    void needRoom(double height);
    /// The next strip of that height, on a new page if need be.
    QRectF take(double height);
    void skip(double height);
    /// The lines run on over as many pages as they take.
    void write(const TextLines& lines);
    /// Large, over a rule in the accent.
    void writeHeading(const QString& text);

    /// These draw on the last page, and take no room.
    void draw(Page::Drawing drawing);
    void drawText(const QRectF& area, const TextLines& lines, Qt::Alignment alignment = Qt::AlignLeft);
    void drawRule(QPointF start, double length, const QColor& colour = ruleInk, double thickness = 0.2 * millimetre);
    void drawBoard(const Board& board, const QRectF& area);

private:
    void drawFooter(const QString& footer);

    QSizeF m_paper;
    QColor m_accent;
    QString m_footer;
    QRectF m_room;
    QList<Page> m_pages;
};

} // namespace puzzlewright::pdf
