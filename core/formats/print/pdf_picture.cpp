#include "core/formats/print/pdf_picture.h"

#include <QPainterPath>

#include <algorithm>
#include <cmath>
#include <memory>
#include <tuple>

namespace puzzlewright::pdf {
namespace {

constexpr QSizeF referenceBounds(42 * millimetre, 26 * millimetre);
constexpr double headGap = 5 * millimetre;
constexpr double nameLineHeight = 10 * millimetre;

/// A dark line in a pale one shows on any photo. Among small pieces it is thinner, or it would hide them.
QList<QPen> pensFor(CutLines style, double pieceSide)
{
    if (style == CutLines::Fine) {
        return {QPen(QColor(255, 255, 255, 150), 0.45 * millimetre), QPen(Qt::black, 0.18 * millimetre)};
    }
    const double width = std::clamp(pieceSide / 50, 0.18 * millimetre, 0.55 * millimetre);
    QPen dark(Qt::black, width, Qt::SolidLine, Qt::FlatCap, Qt::RoundJoin);
    if (style == CutLines::Dashed) {
        dark.setDashPattern({4, 2.5});
    }
    return {
        QPen(Qt::white, width * (style == CutLines::Dashed ? 1.9 : 2.4), Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin),
        dark};
}

/// A picture level, whose cut is made when the first page that shows it is drawn.
class CutPicture {
public:
    /// `size` is the largest that it is drawn at.
    CutPicture(const Entry& entry, QSizeF size)
        : m_puzzle(entry.level->puzzle)
        , m_row(entry.row)
        , m_size(size)
    {
    }

    Result<void> drawPhoto(Canvas& canvas, const QRectF& area)
    {
        const auto draw = [&](const QImage& image) {
            QPainter& painter = canvas.painter();
            painter.save();
            if (m_cut->hasOutline()) {
                painter.setClipPath(onto(area).map(m_lines.first()),
                                    painter.hasClipping() ? Qt::IntersectClip : Qt::ReplaceClip);
            }
            painter.drawImage(area, image);
            painter.restore();
        };
        return named(makeCut().and_then([&] { return canvas.imageOf(*pictureOf(m_puzzle), m_size); }).map(draw));
    }

    /// In the top right corner of `area`, which an outline fills without the blank round it.
    Result<void> drawSmall(Canvas& canvas, const QRectF& area)
    {
        return named(makeCut()).and_then([&] {
            const QRectF shown = m_lines.first().boundingRect();
            const double scale = std::min(area.width() / shown.width(), area.height() / shown.height());
            return drawPhoto(canvas, {area.topRight() - shown.topRight() * scale, QSizeF(m_cut->size()) * scale});
        });
    }

    Result<void> drawForCutting(Canvas& canvas, const QRectF& area, CutLines style)
    {
        return drawPhoto(canvas, area).map([&] {
            const QSizeF piece = m_cut->meanCellSize() * onto(area).m11();
            for (const QPen& pen : pensFor(style, std::min(piece.width(), piece.height()))) {
                stroke(canvas.painter(), m_lines, area, pen);
            }
        });
    }

    Result<void> drawBase(Canvas& canvas, const QRectF& area)
    {
        return named(makeCut()).map([&] {
            stroke(canvas.painter(), m_lines.sliced(1), area, QPen(QColor(0x8a909c), 0.25 * millimetre));
            stroke(canvas.painter(), m_lines.first(1), area,
                   QPen(QColor(ink), 0.6 * millimetre, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        });
    }

private:
    Result<void> makeCut()
    {
        return m_cut ? Result<void>() : cutPlanOf(m_puzzle).cut().map([this](const Cut& cut) {
            m_cut = cut;
            m_lines = QList{cut.border()} + cut.innerLines();
        });
    }

    [[nodiscard]] Result<void> named(Result<void> outcome) const
    {
        if (!outcome) {
            outcome.error().level = m_row + 1;
        }
        return outcome;
    }

    [[nodiscard]] QTransform onto(const QRectF& area) const
    {
        const double scale = area.width() / m_cut->size().width();
        return QTransform::fromTranslate(area.x(), area.y()).scale(scale, scale);
    }

    void stroke(QPainter& painter, const QList<QPainterPath>& lines, const QRectF& area, const QPen& pen) const
    {
        const QRectF shown = (painter.hasClipping() ? painter.clipBoundingRect() : area) + QMarginsF(1, 1, 1, 1);
        for (const QPainterPath& line : lines) {
            if (const QPainterPath placed = onto(area).map(line);
                placed.controlPointRect().adjusted(-1, -1, 1, 1).intersects(shown)) {
                painter.strokePath(placed, pen);
            }
        }
    }

    Puzzle m_puzzle;
    int m_row;
    QSizeF m_size;
    std::optional<Cut> m_cut;
    QList<QPainterPath> m_lines; ///< The border first.
};

struct Sheets {
    QPageLayout::Orientation orientation;
    QRectF body; ///< Where the picture may be.
    QSizeF picture;
    TextLines head; ///< Above it, beside a small picture. Empty if that has a page of its own.

    [[nodiscard]] int across() const { return static_cast<int>(std::ceil(picture.width() / body.width() - 1e-6)); }
    [[nodiscard]] int down() const { return static_cast<int>(std::ceil(picture.height() / body.height() - 1e-6)); }
    [[nodiscard]] int count() const { return across() * down(); }
};

class PictureLayout {
public:
    PictureLayout(PdfPages& pages, const Entry& entry, const QString& chapter, const Settings& settings)
        : m_pages(pages)
        , m_entry(entry)
        , m_chapter(chapter)
        , m_settings(settings)
        , m_sheets(bestSheets())
        , m_picture(std::make_shared<CutPicture>(entry, m_sheets.picture))
    {
    }

    Result<void> layOut(const QString& author)
    {
        constexpr int mostSheets = 400;
        if (m_sheets.count() > mostSheets) {
            Error error{
                PdfPages::tr("At this width the picture takes more than the limit of %1 sheets.").arg(mostSheets)};
            error.level = m_entry.row + 1;
            return failure(error);
        }
        if (m_sheets.head.isEmpty()) {
            addGuide();
        }
        addSheets(Page::Role::Sheet, author);
        if (m_settings.hasBaseSheet) {
            addSheets(Page::Role::BaseSheet, author);
        }
        return {};
    }

private:
    [[nodiscard]] TextLines headAt(double width) const
    {
        return wrapped(m_chapter, {9, QFont::Bold, quietInk}, width) +
               wrapped(m_entry.title().isEmpty() ? PdfPages::tr("Picture %1").arg(m_entry.number) : m_entry.title(),
                       {16, QFont::Bold, m_pages.accent()}, width) +
               wrapped(m_entry.author, {8, QFont::Normal, quietInk}, width) + wrapped(m_entry.level->notes, {9}, width);
    }

    [[nodiscard]] Sheets sheetsFor(QPageLayout::Orientation orientation) const
    {
        const Puzzle& puzzle = m_entry.level->puzzle;
        const QSizeF shape = pictureOf(puzzle)->size();
        const double width = m_settings.pictureWidth > 0 ? m_settings.pictureWidth : millimetresWideOf(puzzle);
        const auto within = [&](const QRectF& body, const TextLines& head) {
            return Sheets{orientation, body,
                          width > 0 ? shape * (width * millimetre / shape.width())
                                    : shape.scaled(body.size(), Qt::KeepAspectRatio),
                          head};
        };
        const QRectF body = m_pages.sheetBody(orientation);
        const TextLines head = headAt(body.width() - referenceBounds.width() - headGap);
        const double headHeight = std::max(heightOf(head) + nameLineHeight, referenceBounds.height()) + headGap;
        if (headHeight < body.height() / 3) {
            if (Sheets headed = within(body.adjusted(0, headHeight, 0, 0), head); headed.count() == 1) {
                return headed;
            }
        }
        Sheets bare = within(body, {});
        if (bare.count() > 1) { // Equal parts, so that no sheet has a mere sliver.
            bare.body.setSize({bare.picture.width() / bare.across(), bare.picture.height() / bare.down()});
        }
        return bare;
    }

    /// The way round that takes the fewest pages, then the one with the larger picture, then the picture's own.
    [[nodiscard]] Sheets bestSheets() const
    {
        const auto cost = [](const Sheets& sheets) {
            const bool isWide = sheets.picture.width() > sheets.picture.height();
            return std::tuple(sheets.count(), sheets.head.isEmpty(), -sheets.picture.width(),
                              isWide != (sheets.orientation == QPageLayout::Landscape));
        };
        return std::ranges::min({sheetsFor(QPageLayout::Portrait), sheetsFor(QPageLayout::Landscape)}, {}, cost);
    }

    void addNameLine(const QRectF& strip)
    {
        const TextLine label{PdfPages::tr("Name"), {9, QFont::Normal, quietInk}};
        const double indent = label.style.widthOf(label.text) + 2 * millimetre;
        m_pages.drawText(strip.adjusted(0, strip.height() - label.style.lineHeight(), 0, 0), {label});
        m_pages.drawRule(strip.bottomLeft() + QPointF(indent, -millimetre),
                         std::min(strip.width() - indent, 80 * millimetre), quietInk);
    }

    /// The name goes on the sheet that is kept.
    void addHead(bool hasNameLine)
    {
        const QRectF head = m_pages.take(m_sheets.body.top() - headGap - m_pages.room().top());
        QRectF reference({}, referenceBounds);
        reference.moveTopRight(head.topRight());
        m_pages.drawText(head, m_sheets.head);
        m_pages.draw(
            [picture = m_picture, reference](Canvas& canvas) { return picture->drawSmall(canvas, reference); });
        if (hasNameLine) {
            addNameLine(head.adjusted(0, 0, -referenceBounds.width() - headGap, 0));
        }
    }

    /// What found no room above the picture, and how the sheets meet.
    void addGuide()
    {
        m_pages.startPage(Page::Role::Opening);
        m_pages.write(headAt(m_pages.body().width()));
        addNameLine(m_pages.take(nameLineHeight));
        m_pages.skip(2 * headGap);
        const QSizeF size =
            m_sheets.picture.scaled(m_pages.body().width(), m_pages.body().height() / 2, Qt::KeepAspectRatio);
        const QRectF area(m_pages.take(size.height()).topLeft(), size);
        m_pages.draw([picture = m_picture, area](Canvas& canvas) { return picture->drawPhoto(canvas, area); });
        if (m_sheets.count() == 1) {
            return;
        }
        const QSizeF sheet = m_sheets.body.size() * (size.width() / m_sheets.picture.width());
        QPainterPath seams;
        for (int index = 0; index < m_sheets.count(); ++index) {
            const int row = index / m_sheets.across();
            const QPointF corner(index % m_sheets.across() * sheet.width(), row * sheet.height());
            seams.addRect(QRectF(area.topLeft() + corner, sheet) & area);
        }
        m_pages.draw([seams](Canvas& canvas) -> Result<void> {
            canvas.painter().strokePath(seams, QPen(Qt::white, 0.8 * millimetre));
            return {};
        });
        m_pages.skip(headGap);
        m_pages.write(wrapped(PdfPages::tr("Trim the margins off the sheets, and join them edge to edge as shown."),
                              {9, QFont::Normal, quietInk}, m_pages.body().width()));
    }

    [[nodiscard]] QString footerOf(int sheet, const QString& author) const
    {
        QStringList parts{PdfPages::tr("%1 × %2 mm when printed at 100 %")
                              .arg(m_sheets.picture.width() / millimetre, 0, 'f', 1)
                              .arg(m_sheets.picture.height() / millimetre, 0, 'f', 1)};
        if (m_sheets.count() > 1) {
            parts << PdfPages::tr("sheet in row %1, column %2")
                         .arg(sheet / m_sheets.across() + 1)
                         .arg(sheet % m_sheets.across() + 1);
        }
        parts << PdfPages::tr("%Ln piece(s)", nullptr, cutPlanOf(m_entry.level->puzzle).count())
              << (m_sheets.head.isEmpty() ? m_entry.title() : QString()) << author;
        parts.removeAll(QString());
        return parts.join(QStringLiteral("   ·   "));
    }

    void addSheets(Page::Role role, const QString& author)
    {
        const bool isBase = role == Page::Role::BaseSheet;
        const QRectF body = m_sheets.body;
        for (int sheet = 0; sheet < m_sheets.count(); ++sheet) {
            m_pages.startSheet(role, m_sheets.orientation, footerOf(sheet, author));
            if (!m_sheets.head.isEmpty()) {
                addHead(isBase || !m_settings.hasBaseSheet);
            }
            const int row = sheet / m_sheets.across();
            QRectF whole(body.topLeft() - QPointF(sheet % m_sheets.across() * body.width(), row * body.height()),
                         m_sheets.picture);
            const bool isPart = m_sheets.count() > 1;
            if (!isPart) {
                whole.moveCenter(body.center());
            }
            m_pages.draw([=, picture = m_picture, style = m_settings.cutLines](Canvas& canvas) {
                canvas.painter().save();
                if (isPart) {
                    canvas.painter().setClipRect(body);
                }
                Result<void> drawn =
                    isBase ? picture->drawBase(canvas, whole) : picture->drawForCutting(canvas, whole, style);
                canvas.painter().restore();
                return drawn;
            });
        }
    }

    PdfPages& m_pages;
    const Entry& m_entry;
    const QString& m_chapter;
    const Settings& m_settings;
    Sheets m_sheets;
    std::shared_ptr<CutPicture> m_picture;
};

} // namespace

Result<void> layOutPicture(PdfPages& pages, const Entry& entry, const QString& chapter, const QString& packAuthor,
                           const Settings& settings)
{
    return PictureLayout(pages, entry, chapter, settings).layOut(entry.author.isEmpty() ? packAuthor : entry.author);
}

void showPicture(PdfPages& pages, const Entry& entry, const QRectF& area)
{
    const QRectF place = fittedInto(pictureOf(entry.level->puzzle)->size(), area);
    pages.draw([place, picture = std::make_shared<CutPicture>(entry, place.size())](Canvas& canvas) {
        return picture->drawForCutting(canvas, place, CutLines::Fine);
    });
}

} // namespace puzzlewright::pdf
