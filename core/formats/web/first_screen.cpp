#include "core/formats/web/first_screen.h"

#include "core/render/thumbnail.h"
#include "core/report/kind_report.h"

#include <QCoreApplication>
#include <QFileInfo>
#include <QPainter>

namespace puzzlewright {
namespace {

/// In the units of the page's style sheet, whose light colours these are too.
class FirstScreen {
public:
    static constexpr QSize size{720, 620};

    FirstScreen(QImage& image, const PackDetails& details)
        : m_painter(&image)
        , m_scale(1.0 * image.width() / size.width())
        , m_details(details)
    {
        m_painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
        m_painter.scale(m_scale, m_scale);
    }

    void drawBackground()
    {
        const PackLook& look = m_details.look;
        m_painter.fillRect(QRect({}, size), look.background.isValid() ? look.background : QColor(window));
        QRect covering({}, look.backgroundPicture.size().scaled(size, Qt::KeepAspectRatioByExpanding));
        covering.moveCenter(QRect({}, size).center());
        drawPhoto(look.backgroundPicture, covering);
    }

    /// Gives where it ends.
    int drawHead(const QString& title)
    {
        const PackLook& look = m_details.look;
        const QSize logo = look.logo.size().scaled(look.logo.size().boundedTo({320, 88}), Qt::KeepAspectRatio);
        const int logoHeight = look.logo.isNull() ? 0 : logo.height() + 10;
        QStringList lines{m_details.author, look.welcome, m_details.notes};
        lines.removeAll(QString());
        const QRect head(margin, margin, size.width() - 2 * margin,
                         logoHeight + 58 + 24 * static_cast<int>(lines.size()));
        fill(head, window);
        QRect line(head.x() + 14, head.y() + 10 + logoHeight, head.width() - 28, 38);
        drawPhoto(look.logo, {head.topLeft() + QPoint(14, 12), logo});
        drawLine(line, title, 28, QFont::Bold, ink);
        line.moveTop(line.bottom() + 1);
        line.setHeight(24);
        for (const QString& text : std::as_const(lines)) {
            drawLine(line, text, 15, QFont::Normal, quiet);
            line.translate(0, 24);
        }
        return head.bottom() + gap;
    }

    /// False once there is no room for it.
    bool drawCard(const Level& level, int index, int top)
    {
        constexpr int columns = 3;
        constexpr QSize cardSize((size.width() - 2 * margin + gap) / columns - gap, 206);
        const QRect card(
            {margin + index % columns * (cardSize.width() + gap), top + index / columns * (cardSize.height() + gap)},
            cardSize);
        if (card.top() >= size.height()) {
            return false;
        }
        fill(card, 0xffffff);
        const QRect cover = card.adjusted(10, 10, -10, -58);
        m_painter.drawImage(cover, centredThumbnail(level, cover.size(), m_scale, Skin(m_details.tiles)));
        const QRect line(cover.left() + 2, cover.bottom() + 8, cover.width() - 4, 22);
        drawLine(line, QString::number(index + 1) + u' ' + level.title, 15, QFont::Bold, ink);
        drawLine(line.translated(0, 21), captionOf(level.puzzle), 13, QFont::Normal, quiet);
        return true;
    }

private:
    static constexpr int margin = 16;
    static constexpr int gap = 14;
    static constexpr QRgb window = 0xf6f7f9;
    static constexpr QRgb ink = 0x1f2430;
    static constexpr QRgb quiet = 0x656d7c;

    void fill(const QRect& area, QRgb colour)
    {
        m_painter.setPen(Qt::NoPen);
        m_painter.setBrush(QColor(colour));
        m_painter.drawRoundedRect(area, 14, 14);
    }

    void drawPhoto(const Photo& photo, const QRect& area)
    {
        if (!photo.isNull()) {
            m_painter.drawImage(area, photo.decode((area.size() * m_scale).expandedTo({1, 1})).value_or(QImage()));
        }
    }

    void drawLine(const QRect& area, const QString& text, int pixels, QFont::Weight weight, QRgb colour)
    {
        QFont font;
        font.setPixelSize(pixels);
        font.setWeight(weight);
        m_painter.setFont(font);
        m_painter.setPen(QColor(colour));
        m_painter.drawText(
            area, Qt::AlignVCenter,
            m_painter.fontMetrics().elidedText(text.left(500).simplified(), Qt::ElideRight, area.width()));
    }

    QPainter m_painter;
    double m_scale;
    const PackDetails& m_details;
};

} // namespace

Result<QImage> previewFirstScreen(const WriteJob& job, QSize bounds)
{
    const PackDetails& details = job.pack.details;
    QImage image(FirstScreen::size.scaled(bounds, Qt::KeepAspectRatio), QImage::Format_RGB32);
    {
        FirstScreen screen(image, details);
        screen.drawBackground();
        const int top =
            screen.drawHead(details.title.isEmpty() ? QFileInfo(job.path).completeBaseName() : details.title);
        for (int row = 0; row < job.pack.levels.size() && !job.monitor.stop.stop_requested(); ++row) {
            if (!screen.drawCard(job.pack.levels[row], row, top)) {
                break;
            }
        }
    }
    return image;
}

} // namespace puzzlewright
