#include "player/session/reward_strip.h"

#include "player/ui/notes_strip.h"
#include "player/ui/pack_dress.h"
#include "player/ui/widgets.h"

#include <QBoxLayout>
#include <QDesktopServices>
#include <QPushButton>

namespace puzzlewright {

RewardStrip::RewardStrip()
    : m_text(messageStrip())
    , m_link(new QPushButton)
{
    m_text->setMostLines(8);
    m_link->setObjectName("link");
    m_wait.setSingleShot(true);
    m_wait.setInterval(std::chrono::seconds(2));
    connect(&m_wait, &QTimer::timeout, this, &RewardStrip::refresh);
    connect(m_link, &QPushButton::clicked, this, [this] { QDesktopServices::openUrl(m_url); });
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 8, 0, 8);
    layout->addWidget(m_text);
    layout->addWidget(m_link, 0, Qt::AlignHCenter);
    hide();
}

void RewardStrip::reveal(const Gift& gift, bool waits)
{
    clear();
    m_url = gift.url();
    if (waits) {
        m_wait.start();
    }
    addMessage(gift.message);
}

void RewardStrip::addMessage(const QString& message)
{
    if (!message.trimmed().isEmpty()) {
        m_messages << message.trimmed();
    }
    if (!m_wait.isActive()) {
        refresh();
    }
}

void RewardStrip::clear()
{
    m_wait.stop();
    m_messages.clear();
    m_url.clear();
    hide();
}

void RewardStrip::refresh()
{
    const QString address = m_url.toString(QUrl::FullyEncoded);
    m_text->setNotes(m_messages.join(u'\n'));
    m_link->setText(fontMetrics().elidedText(address, Qt::ElideRight, 480).replace('&', "&&"));
    m_link->setToolTip(plainToolTip(address));
    m_link->setHidden(address.isEmpty());
    setHidden(m_messages.isEmpty() && address.isEmpty());
}

} // namespace puzzlewright
