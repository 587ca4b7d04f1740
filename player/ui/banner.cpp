#include "player/ui/banner.h"

#include "player/ui/icons.h"
#include "player/ui/widgets.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPainter>
#include <QPushButton>
#include <QToolButton>

#include <array>

namespace puzzlewright {

Banner::Banner(QWidget* parent)
    : QWidget(parent)
    , m_label(plainLabel())
    , m_buttons(new QHBoxLayout)
    , m_dismiss(toolButton(makeAction(this, "close", tr("Dismiss"))))
{
    connect(m_dismiss, &QToolButton::clicked, this, &QWidget::hide);
    m_label->setWordWrap(true);
    m_label->setMinimumHeight(28);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(44, 8, 12, 8);
    layout->addWidget(m_label, 1);
    layout->addLayout(m_buttons);
    layout->addWidget(m_dismiss);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    hide();
}

void Banner::showMessage(Tone tone, const QString& text)
{
    while (QLayoutItem* item = m_buttons->takeAt(0)) {
        item->widget()->hide();
        item->widget()->deleteLater();
        delete item;
    }
    m_main = nullptr;
    m_dismiss->hide();
    m_tone = tone;
    m_label->setText(text);
    setAccessibleName(text);
    show();
    update();
}

QPushButton* Banner::offer(const QString& text, std::function<void()> action)
{
    auto* button = new QPushButton(text);
    button->setFocusPolicy(Qt::TabFocus); // It is about to go, and would hand a click's focus to a stranger.
    connect(button, &QPushButton::clicked, this, std::move(action));
    m_buttons->addWidget(button);
    button->show();
    return button;
}

void Banner::offerMain(const QString& text, std::function<void()> action)
{
    if (m_main) {
        makePrimary(m_main, false);
    }
    m_main = offer(text, std::move(action));
    makePrimary(m_main);
}

void Banner::confirm()
{
    auto* focused = qobject_cast<QPushButton*>(focusWidget());
    if (QPushButton* button = focused && focused->hasFocus() ? focused : m_main) {
        button->click();
    }
}

void Banner::offerDismiss()
{
    m_dismiss->show();
}

QString Banner::text() const
{
    return m_label->text();
}

void Banner::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.fillRect(rect(), palette().window());
    painter.fillRect(rect(), withAlpha(toneColour(m_tone, palette()), 0.14F));
    toneIcon(m_tone, palette()).paint(&painter, QRect(14, (height() - 20) / 2, 20, 20));
}

QIcon toneIcon(Tone tone, const QPalette& palette)
{
    constexpr std::array names{"info", "success", "warning", "error"};
    return themedIcon(names[static_cast<int>(tone)], toneColour(tone, palette));
}

} // namespace puzzlewright
