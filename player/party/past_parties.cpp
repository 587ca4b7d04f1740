#include "player/party/past_parties.h"

#include "player/ui/questions.h"
#include "player/ui/widgets.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QHeaderView>
#include <QLabel>
#include <QPushButton>
#include <QTreeWidget>

namespace puzzlewright {

PastParties::PastParties(QList<party::PastParty> parties, QWidget* parent)
    : QDialog(parent)
    , m_parties(std::move(parties))
    , m_table(new QTreeWidget)
{
    setWindowTitle(tr("Past Parties"));
    m_table->setAccessibleName(windowTitle());
    m_table->setHeaderLabels({tr("Title"), tr("Date"), tr("Guests"), QString()});
    m_table->setRootIsDecorated(false);
    m_table->header()->setStretchLastSection(false);
    m_table->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    m_table->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    for (const party::PastParty& past : std::as_const(m_parties)) {
        auto* row = new QTreeWidgetItem(m_table, {past.settings.title.simplified(),
                                                  locale().toString(past.settings.begun, QLocale::ShortFormat),
                                                  QString::number(past.guests),
                                                  past.isDamaged   ? tr("Damaged")
                                                  : past.port == 0 ? tr("Event Mode")
                                                  : past.isOver    ? QString()
                                                                   : tr("Unfinished")});
        row->setSizeHint(0, {0, fontMetrics().height() * 7 / 4});
    }
    m_table->setCurrentItem(m_table->topLevelItem(0));

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Open | QDialogButtonBox::Cancel);
    QPushButton* remove = buttons->addButton(tr("Delete…"), QDialogButtonBox::ResetRole);
    const auto enable = [=, this] {
        remove->setEnabled(m_table->currentItem() != nullptr);
        buttons->button(QDialogButtonBox::Open)->setEnabled(remove->isEnabled());
    };
    enable();
    connect(m_table, &QTreeWidget::currentItemChanged, buttons, enable);
    connect(m_table, &QTreeWidget::activated, this, &QDialog::accept);
    connect(remove, &QPushButton::clicked, this, &PastParties::deleteChosen);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(quietLabel(m_parties.isEmpty()
                                     ? tr("No party has been hosted here yet.")
                                     : tr("A party keeps its guests, its results and a copy of its levels.")));
    layout->addWidget(m_table, 1);
    layout->addWidget(buttons);
    resize(600, 380);
}

party::PastParty PastParties::chosen() const
{
    return m_parties.value(m_table->currentIndex().row());
}

void PastParties::deleteChosen()
{
    const party::PastParty past = chosen();
    if (!isConfirmed(this, tr("Delete “%1” with all its results?").arg(past.settings.title.simplified()),
                     tr("Delete"))) {
        return;
    }
    if (const Result<void> deleted = party::deleteParty(past.folder); !deleted) {
        showFailure(this, tr("The party could not be deleted."), deleted.error().text());
    } else {
        m_parties.removeAt(m_table->currentIndex().row());
        delete m_table->currentItem();
    }
}

} // namespace puzzlewright
