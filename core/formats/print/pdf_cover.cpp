#include "core/formats/print/pdf_cover.h"

#include "core/formats/print/pdf_picture.h"
#include "core/render/thumbnail.h"
#include "core/sokoban/reshape.h"

#include <algorithm>

namespace puzzlewright::pdf {
namespace {

/// What `share` of that ink gives on white paper.
QColor tintOf(const QColor& colour, double share)
{
    const auto thinned = [share](int channel) { return qRound(255 - (255 - channel) * share); };
    return {thinned(colour.red()), thinned(colour.green()), thinned(colour.blue())};
}

/// Its lengths are those on A4, and grow with the paper.
class CoverLayout {
public:
    CoverLayout(PdfPages& pages, const Pack& pack, bool isFull)
        : m_pages(pages)
        , m_pack(pack)
        , m_look(pack.details.look)
        , m_isFull(isFull)
        , m_scale(pages.paper().width() / (210 * millimetre))
        , m_frame(QRectF({}, pages.paper()) - QMarginsF(1, 1, 1, 1) * length(18))
        , m_textWidth(m_frame.width() - length(20))
    {
    }

    OnCover layOut(const Entry& sample)
    {
        m_pages.startPage(Page::Role::Cover);
        if (m_isFull) {
            addGround();
        }
        const QRectF rest(QPointF(m_frame.left(), addWords() + length(8)), m_frame.bottomRight());
        if (m_look.backgroundPicture.isNull()) {
            const QColor ground = m_look.background.isValid() ? m_look.background : m_pages.accent();
            addPanel(rest, m_isFull ? Qt::white : tintOf(ground, qGray(ground.rgb()) > 220 ? 1 : 0.07));
            addSample(sample, rest - QMarginsF(1, 1, 1, 1) * length(14));
        } else if (!m_isFull) {
            addPhoto(m_look.backgroundPicture, fittedInto(m_look.backgroundPicture.size(), rest));
        }
        return m_holds;
    }

private:
    [[nodiscard]] double length(double millimetres) const { return millimetres * millimetre * m_scale; }

    /// At the largest size at which it takes no more than `height`.
    TextLines fitted(const QString& text, TextStyle style, double height)
    {
        constexpr double smallestPoints = 9;
        const QString start = text.left(2000);
        style.points *= m_scale;
        const auto breaksWord = [&] {
            const auto isTooWide = [&](const QString& word) { return style.widthOf(word) > m_textWidth; };
            // Chinese has no spaces, and may break anywhere.
            return std::ranges::any_of(start.split(u' '), [&](const QString& word) {
                return word.size() < 30 && !word.isEmpty() && word[0].script() != QChar::Script_Han && isTooWide(word);
            });
        };
        TextLines lines = wrapped(start, style, m_textWidth);
        while ((heightOf(lines) > height || breaksWord()) && style.points > smallestPoints) {
            style.points *= 0.92;
            lines = wrapped(start, style, m_textWidth);
        }
        m_holds.title = m_holds.title && start == text;
        if (heightOf(lines) > height) {
            m_holds.title = false;
            lines.resize(static_cast<qsizetype>(height / style.lineHeight()));
            lines.last() = shortened(lines.last().text + u'…', style, m_textWidth);
        }
        return lines;
    }

    void addGround()
    {
        // The file rounds the paper's size to whole points.
        const QRectF page({}, m_pages.paper() + QSizeF(0.3, 0.3) * millimetre);
        const QColor accent = m_look.accent.isValid() ? m_look.accent : m_pages.accent();
        m_pages.drawRule({}, page.width(), m_look.background.isValid() ? m_look.background : accent, page.height());
        if (!m_look.backgroundPicture.isNull()) {
            addPhoto(m_look.backgroundPicture, page);
        }
    }

    void addPhoto(const Photo& photo, const QRectF& area)
    {
        m_pages.draw([=](Canvas& canvas) { return canvas.drawPhoto(photo, area); });
    }

    void addPanel(const QRectF& area, const QColor& colour)
    {
        m_pages.draw([=, radius = length(5)](Canvas& canvas) -> Result<void> {
            canvas.painter().setPen(Qt::NoPen);
            canvas.painter().setBrush(colour);
            canvas.painter().drawRoundedRect(area, radius, radius);
            return {};
        });
    }

    /// Always on white, so that they read whatever the look. Gives where they end.
    double addWords()
    {
        const TextLines title = fitted(bookTitleOf(m_pack), {42, QFont::Bold, m_pages.accent()}, length(46));
        const TextLines author = fitted(m_pack.details.author.simplified(), {17}, length(15));
        const TextLines welcome = fitted(m_look.welcome, {13, QFont::Normal, quietInk}, length(28));
        constexpr int mostLinesOfNotes = 3;
        TextLines notes = wrapped(m_pack.details.notes, {11 * m_scale, QFont::Normal, quietInk}, m_textWidth);
        m_holds.notes = notes.size() <= mostLinesOfNotes;
        notes.resize(m_holds.notes ? notes.size() : 0);
        const TextLines count{{PdfPages::tr("%Ln puzzle(s)", nullptr, static_cast<int>(m_pack.levels.size())),
                               {12 * m_scale, QFont::Bold, m_pages.accent()}}};

        QRectF free(m_frame.center().x() - m_textWidth / 2, m_frame.top() + length(12), m_textWidth, 0);
        const auto next = [&](double height, double gap) {
            const QRectF strip(free.topLeft(), QSizeF(free.width(), height));
            free.translate(0, height > 0 ? height + length(gap) : 0);
            return strip;
        };
        const QSizeF logoSize = QSizeF(m_look.logo.size()).scaled(length(80), length(26), Qt::KeepAspectRatio);
        const QRectF logoArea = next(m_look.logo.isNull() ? 0 : logoSize.height(), 7);
        const QRectF titleArea = next(heightOf(title), 3);
        const QRectF authorArea = next(heightOf(author), 4);
        const QRectF ruleArea = next(length(1.2), 6);
        const QRectF welcomeArea = next(heightOf(welcome), 4);
        const QRectF notesArea = next(heightOf(notes), 4);
        const QRectF countArea = next(heightOf(count), m_isFull ? 10 : 2);

        if (m_isFull) {
            addPanel({m_frame.topLeft(), QPointF(m_frame.right(), free.top())}, Qt::white);
        }
        if (!m_look.logo.isNull()) {
            addPhoto(m_look.logo, fittedInto(logoSize, logoArea));
        }
        m_pages.drawText(titleArea, title, Qt::AlignHCenter);
        m_pages.drawText(authorArea, author, Qt::AlignHCenter);
        m_pages.drawRule({ruleArea.center().x() - length(12), ruleArea.top()}, length(24),
                         m_look.accent.isValid() ? m_look.accent : m_pages.accent(), ruleArea.height());
        m_pages.drawText(welcomeArea, welcome, Qt::AlignHCenter);
        m_pages.drawText(notesArea, notes, Qt::AlignHCenter);
        m_pages.drawText(countArea, count, Qt::AlignHCenter);
        return free.top();
    }

    void addSample(const Entry& sample, const QRectF& area)
    {
        if (const SokobanPuzzle* puzzle = sample.level->sokoban()) {
            m_pages.drawBoard(trimmed(puzzle->board), area);
        } else if (sample.level->isMystery()) {
            m_pages.draw([level = *sample.level, area](Canvas& canvas) -> Result<void> {
                const QImage cover = coverOf(level, {1200, 1200});
                canvas.painter().drawImage(fittedInto(cover.size(), area), cover);
                return {};
            });
        } else {
            showPicture(m_pages, sample, area);
        }
    }

    PdfPages& m_pages;
    const Pack& m_pack;
    const PackLook& m_look;
    bool m_isFull;
    double m_scale;
    QRectF m_frame;
    double m_textWidth;
    OnCover m_holds{.title = true};
};

} // namespace

QString bookTitleOf(const Pack& pack)
{
    if (QString title = pack.details.title.simplified(); !title.isEmpty()) {
        return title;
    }
    return pack.has(&KindTraits::usesTiles) ? PdfPages::tr("Sokoban puzzles") : PdfPages::tr("Picture puzzles");
}

OnCover layOutCover(PdfPages& pages, const Pack& pack, const Entry& sample, Cover style)
{
    return CoverLayout(pages, pack, style == Cover::Full).layOut(sample);
}

} // namespace puzzlewright::pdf
