#include "player/party/seat_card.h"

#include "player/ui/widgets.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>

namespace puzzlewright {

SeatCard::SeatCard()
    : m_column(new QVBoxLayout(this))
{
    QFont large = font();
    large.setPointSizeF(large.pointSizeF() * 1.4);
    setFont(large);
    setFixedWidth(24 * fontMetrics().height());
    m_column->setSpacing(10);
    m_column->setAlignment(Qt::AlignVCenter);
}

void SeatCard::addHeading(const QString& text, qreal size)
{
    QLabel* label = headingLabel(text);
    QFont large = font();
    large.setBold(true);
    large.setPointSizeF(large.pointSizeF() * size);
    label->setFont(large);
    label->setWordWrap(true);
    label->setAlignment(Qt::AlignCenter);
    add(label);
}

void SeatCard::addText(const QString& text)
{
    if (!text.isEmpty()) {
        QLabel* label = plainLabel(text);
        label->setWordWrap(true);
        label->setAlignment(Qt::AlignCenter);
        add(label);
    }
}

void SeatCard::addNote(const QString& text)
{
    if (!text.isEmpty()) {
        QLabel* label = quietLabel(text);
        QFont small = font();
        small.setPointSizeF(small.pointSizeF() * 0.85);
        label->setFont(small);
        label->setAlignment(Qt::AlignCenter);
        add(label);
    }
}

void SeatCard::add(QWidget* widget)
{
    m_column->addWidget(widget);
}

QPushButton* SeatCard::addButton(const QString& text, std::function<void()> action, bool isMain)
{
    auto* button = new QPushButton(QString(text).replace("&", "&&"));
    button->setAutoDefault(true);
    button->setMinimumHeight(2 * fontMetrics().height());
    connect(button, &QPushButton::clicked, this, std::move(action));
    add(button);
    if (isMain && !focusProxy()) {
        makePrimary(button);
        setFocusProxy(button);
    }
    return button;
}

} // namespace puzzlewright
