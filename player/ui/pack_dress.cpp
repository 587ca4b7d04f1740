#include "player/ui/pack_dress.h"

#include "player/ui/notes_strip.h"
#include "player/ui/theme.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPainter>

namespace puzzlewright {
namespace {

/// Null for no photo. It takes time.
QImage decodedWithin(const Photo& photo, QSize bounds)
{
    const QSize size = photo.size().scaled(bounds, Qt::KeepAspectRatio).expandedTo({1, 1});
    return photo.isNull() ? QImage() : photo.decode(size).value_or(QImage());
}

void drawBackdrop(QPainter& painter, const QWidget& widget, const QImage& picture)
{
    painter.fillRect(widget.rect(), canvasColour(widget.palette()));
    QRectF covering({}, QSizeF(picture.size()).scaled(widget.size(), Qt::KeepAspectRatioByExpanding));
    covering.moveCenter(QRectF(widget.rect()).center());
    painter.drawImage(covering, picture);
}

} // namespace

void dress(QWidget& widget, const PackLook& look)
{
    QPalette palette; // Only what is set here goes before the theme.
    if (look.accent.isValid()) {
        for (const auto group : {QPalette::Active, QPalette::Inactive}) {
            palette.setColor(group, QPalette::Highlight, look.accent);
        }
        palette.setColor(QPalette::HighlightedText, look.onAccent());
    }
    if (look.background.isValid()) {
        palette.setColor(canvasRole, look.background);
    }
    widget.setPalette(palette);
}

NotesStrip* messageStrip()
{
    auto* strip = new NotesStrip;
    QFont font = strip->font();
    font.setPointSizeF(font.pointSizeF() * 1.25);
    strip->setFont(font);
    strip->setObjectName("message");
    strip->widget()->setContentsMargins(16, 4, 16, 4);
    return strip;
}

PackHeader::PackHeader()
    : m_card(new QWidget)
    , m_logo(new QLabel)
    , m_welcome(messageStrip())
{
    m_logo->setAlignment(Qt::AlignCenter);
    m_logo->setObjectName("logo");
    m_welcome->setObjectName("welcome");
    m_card->setMaximumWidth(640);
    auto* content = new QVBoxLayout(m_card);
    content->addWidget(m_logo);
    content->addWidget(m_welcome);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(20, 20, 20, 20);
    layout->addWidget(m_card);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    hide();
}

void PackHeader::setLook(const PackLook& look)
{
    const bool hasSamePhotos = look.logo == m_look.logo && look.backgroundPicture == m_look.backgroundPicture;
    const bool hasCard = !look.logo.isNull() || !look.welcome.trimmed().isEmpty();
    m_look = look;
    m_welcome->setNotes(look.welcome);
    m_logo->setHidden(look.logo.isNull());
    m_card->setVisible(hasCard);
    setMinimumHeight(hasCard ? 0 : 120);
    setVisible(hasCard || !look.backgroundPicture.isNull());
    update();
    if (hasSamePhotos) {
        return;
    }
    m_decoding.start(
        [look, ratio = devicePixelRatio()](const std::stop_token&) {
            QImage logo = decodedWithin(look.logo, QSize(320, 72) * ratio);
            logo.setDevicePixelRatio(ratio);
            return std::pair(logo, decodedWithin(look.backgroundPicture, {2000, 2000}));
        },
        [this](const std::pair<QImage, QImage>& images) {
            m_logo->setPixmap(QPixmap::fromImage(images.first));
            m_background = images.second;
            update();
        });
}

void PackHeader::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    drawBackdrop(painter, *this, m_background);
    if (m_card->isVisible()) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(palette().window());
        painter.drawRoundedRect(m_card->geometry(), 12, 12);
    }
}

} // namespace puzzlewright
