#include "editor/levels/search_bar.h"

#include "editor/assist/job_status.h"
#include "editor/document/document.h"
#include "editor/levels/level_filter.h"
#include "player/ui/icons.h"
#include "player/ui/widgets.h"

#include <QGridLayout>
#include <QLineEdit>
#include <QMenu>
#include <QToolButton>

namespace puzzlewright {

SearchBar::SearchBar(const Document& document, LevelFilter& filter)
    : m_document(document)
    , m_filter(filter)
    , m_field(new QLineEdit)
    , m_menu(new QMenu(this))
    , m_status(new JobStatus)
{
    m_field->setPlaceholderText(tr("Search levels"));
    m_field->setAccessibleName(m_field->placeholderText());
    m_field->setClearButtonEnabled(true);
    m_field->addAction(themedIcon("search"), QLineEdit::LeadingPosition);
    auto* button = new QToolButton;
    button->setText(tr("Filter"));
    button->setToolTip(tr("Filter by verdict, kind, size, boxes, difficulty or tag"));
    button->setAutoRaise(true);
    button->setPopupMode(QToolButton::InstantPopup);
    button->setMenu(m_menu);

    auto* layout = new QGridLayout(this);
    layout->setContentsMargins(8, 8, 6, 6);
    layout->setHorizontalSpacing(2);
    layout->addWidget(m_field, 0, 0);
    layout->addWidget(button, 0, 1);
    layout->addWidget(m_status, 1, 0, 1, 2);

    connect(m_field, &QLineEdit::textChanged, this,
            [this](const QString& text) { m_filter.setQuery(LevelQuery(text)); });
    connect(m_field, &QLineEdit::returnPressed, this, [this] {
        m_filter.setStopped(false);
        emit accepted();
    });
    connect(m_menu, &QMenu::aboutToShow, this, &SearchBar::fillMenu);
    connect(m_status, &JobStatus::stopRequested, this, [this] {
        m_field->setFocus();
        m_filter.setStopped(true);
    });
    connect(&filter, &LevelFilter::progressChanged, this, &SearchBar::showProgress);
}

void SearchBar::clear()
{
    m_field->clear();
}

void SearchBar::begin()
{
    m_field->setFocus();
    m_field->selectAll();
}

void SearchBar::fillMenu()
{
    qDeleteAll(m_menu->findChildren<QMenu*>(Qt::FindDirectChildrenOnly));
    m_menu->clear();
    for (const LevelQuery::Field field : LevelQuery::fields) {
        const QList<LevelQuery::Choice> choices = LevelQuery::choicesOf(field, m_document.pack());
        if (choices.isEmpty() && field != LevelQuery::Field::Tag) {
            continue;
        }
        QMenu* menu = m_menu->addMenu(LevelQuery::titleOf(field));
        menu->setEnabled(!choices.isEmpty());
        for (const LevelQuery::Choice& choice : choices) {
            const QString label = fontMetrics().elidedText(choice.label, Qt::ElideRight, 400).replace(u'&', "&&");
            QAction* action =
                menu->addAction(label, this, [this, choice] { m_field->setText(m_filter.query().toggled(choice)); });
            action->setCheckable(true);
            action->setChecked(m_filter.query().has(choice));
        }
    }
    m_menu->addSeparator();
    m_menu->addAction(tr("Show All Levels"), this, &SearchBar::clear)->setEnabled(!m_field->text().isEmpty());
}

void SearchBar::showProgress()
{
    const int open = m_filter.openCount();
    const int shown = m_filter.shownCount();
    if (m_filter.query().isEmpty()) {
        m_status->showIdle();
    } else if (open == 0) {
        const QString complaint = shown == 0 ? m_filter.query().complaint() : QString();
        const auto total = static_cast<int>(m_document.pack().levels.size());
        m_status->showIdle(complaint.isEmpty() ? tr("%L1 of %Ln level(s)", nullptr, total).arg(shown) : complaint);
    } else if (m_filter.isStopped()) {
        m_status->showIdle(tr("%L1 found, %L2 not checked. Press Enter to go on.").arg(shown).arg(open));
    } else {
        m_status->showRunning(tr("%L1 found, %L2 left…").arg(shown).arg(open), m_filter.askedCount() - open,
                              m_filter.askedCount());
    }
}

} // namespace puzzlewright
