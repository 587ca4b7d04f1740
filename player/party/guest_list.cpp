#include "player/party/guest_list.h"

#include "player/party/party_link.h"
#include "player/ui/banner.h"
#include "player/ui/controls.h"
#include "player/ui/questions.h"
#include "player/ui/widgets.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QHeaderView>
#include <QLineEdit>
#include <QMenu>
#include <QToolButton>
#include <QTreeWidget>

namespace puzzlewright {
namespace {

using Admission = party::Guest::Status;
using party::from_control::Rename;
using party::from_control::SetStatus;

enum GuestColumn { GuestName, GuestTeam, GuestStatus, GuestPoints };

QString remarkOn(const party::from_host::Entry& guest)
{
    return guest.status == Admission::Waiting   ? GuestList::tr("waiting")
           : guest.status == Admission::Removed ? GuestList::tr("removed")
           : guest.isTooFast                    ? GuestList::tr("too fast")
           : guest.isHere                       ? QString()
                                                : GuestList::tr("away");
}

} // namespace

GuestList::GuestList(PartyLink& link, bool isPlaytest)
    : m_link(link)
    , m_claim(new Banner)
    , m_waiting(new Banner)
    , m_isOpen(new QCheckBox(tr("The door is open")))
    , m_approves(new QCheckBox(tr("Approve names")))
    , m_search(new QLineEdit)
    , m_table(new QTreeWidget)
    , m_admit(makeAction(this, {}, tr("Let In")))
    , m_rename(makeAction(this, "rename", tr("Rename…"), {Qt::Key_F2}))
    , m_remove(makeAction(this, "delete", tr("Remove"), {Qt::Key_Delete}))
    , m_teams(new QMenu(tr("Team"), this))
{
    m_search->setPlaceholderText(isPlaytest ? tr("Find a tester") : tr("Find a guest"));
    m_search->setAccessibleName(m_search->placeholderText());
    m_search->setClearButtonEnabled(true);
    m_table->setAccessibleName(isPlaytest ? tr("Testers") : tr("Guests"));
    m_table->setHeaderLabels({tr("Name"), tr("Team"), QString(), isPlaytest ? tr("Levels solved") : tr("Points")});
    m_table->setRootIsDecorated(false);
    m_table->setUniformRowHeights(true);
    m_table->setSortingEnabled(true);
    m_table->sortByColumn(GuestPoints, Qt::DescendingOrder);
    m_table->setSelectionMode(QAbstractItemView::ExtendedSelection);
    m_table->header()->setStretchLastSection(false);
    m_table->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    m_table->header()->setSectionResizeMode(GuestName, QHeaderView::Stretch);
    m_table->header()->setResizeContentsPrecision(0);

    auto* door = new QHBoxLayout;
    door->addWidget(m_isOpen);
    door->addWidget(m_approves);
    door->addWidget(m_search, 1);
    door->setSpacing(16);
    auto* tools = new QHBoxLayout;
    tools->setSpacing(0);
    tools->addWidget(toolButton(m_admit, Qt::ToolButtonTextOnly));
    tools->addStretch();
    QToolButton* teams = toolButton(m_teams->menuAction(), Qt::ToolButtonTextOnly);
    teams->setPopupMode(QToolButton::InstantPopup);
    for (QToolButton* button : {teams, toolButton(m_rename), toolButton(m_remove)}) {
        tools->addWidget(button);
    }
    auto* layout = new QVBoxLayout(this);
    layout->setSpacing(8);
    layout->addLayout(door);
    layout->addWidget(m_claim);
    layout->addWidget(m_waiting);
    layout->addWidget(m_table, 1);
    layout->addLayout(tools);

    connectCommands();
    connect(m_search, &QLineEdit::textChanged, this, &GuestList::showGuests);
    connect(m_table, &QTreeWidget::itemSelectionChanged, this, &GuestList::showChoice);
    link.on<party::from_host::Roster>(this, [this](const auto& roster) {
        m_guests = roster.guests;
        showGuests();
    });
    link.on<party::from_host::Controls>(this, [this, teams](const auto& controls) {
        const QStringList& names = controls.plan.teams;
        m_isOpen->setChecked(controls.isDoorOpen);
        m_approves->setChecked(controls.approvesNames);
        showClaim(controls.claims.value(0));
        m_table->setColumnHidden(GuestTeam, names.isEmpty());
        teams->setHidden(names.isEmpty());
        m_teams->clear();
        for (const QString& name : names) {
            m_teams->addAction(QString(name).replace("&", "&&"))->setData(name);
        }
    });
}

void GuestList::connectCommands()
{
    using party::from_control::SetDoor;
    connect(m_isOpen, &QCheckBox::clicked, this, [this](bool isOn) { m_link.send(SetDoor{.isOpen = isOn}); });
    connect(m_approves, &QCheckBox::clicked, this, [this](bool isOn) { m_link.send(SetDoor{.approvesNames = isOn}); });
    connect(m_admit, &QAction::triggered, this, [this] { m_link.send(SetStatus{chosen(), Admission::Admitted}); });
    connect(m_remove, &QAction::triggered, this, &GuestList::remove);
    connect(m_table, &QTreeWidget::activated, m_rename, &QAction::trigger);
    connect(m_rename, &QAction::triggered, this, [this] {
        const int guest = chosen().constFirst();
        if (const auto name = askName(this, m_rename->iconText(), m_guests.at(guest).name)) {
            m_link.send(Rename{guest, *name, m_guests.at(guest).team});
        }
    });
    connect(m_teams, &QMenu::triggered, this, [this](const QAction* team) {
        for (const int guest : chosen()) {
            m_link.send(Rename{guest, m_guests.at(guest).name, team->data().toString()});
        }
    });
}

QString GuestList::namesOf(const QList<int>& guests) const
{
    constexpr int mostNamed = 5;
    QStringList names;
    for (const int guest : guests.mid(0, mostNamed + 1)) {
        names << (names.size() < mostNamed ? m_guests.at(guest).name : QStringLiteral("…"));
    }
    return names.join(", ");
}

void GuestList::remove()
{
    const QList<int> guests = chosen();
    if (isConfirmed(this, tr("Remove %1? Let Back In undoes it, and nothing is lost.").arg(namesOf(guests)),
                    tr("Remove"))) {
        m_link.send(SetStatus{guests, Admission::Removed});
    }
}

void GuestList::showClaim(const party::from_host::OpenClaim& claim)
{
    const QString text = tr("Request %1: someone asks to go on as “%2”.").arg(QString::number(claim.id), claim.name) +
                         (claim.isHere ? u' ' + tr("That name is still connected elsewhere.") : QString());
    if (text == m_claim->text()) {
        return;
    }
    m_claim->showMessage(Tone::Warning, text);
    for (const bool isGranted : {false, true}) {
        m_claim->offer(isGranted ? tr("Allow") : tr("Decline"),
                       [this, id = claim.id, isGranted] { m_link.send(party::from_control::Settle{id, isGranted}); });
    }
    m_claim->setHidden(claim.name.isEmpty());
}

void GuestList::showGuests()
{
    for (int id = 0; id < m_guests.size(); ++id) {
        const party::from_host::Entry& guest = m_guests.at(id);
        if (id == m_rows.size()) {
            m_rows << new QTreeWidgetItem(m_table);
            m_rows[id]->setData(GuestName, Qt::UserRole, id);
            m_rows[id]->setSizeHint(GuestName, {0, fontMetrics().height() * 7 / 4});
        }
        QTreeWidgetItem* row = m_rows[id];
        row->setText(GuestName, guest.name);
        row->setText(GuestTeam, guest.team);
        row->setText(GuestStatus, remarkOn(guest));
        row->setToolTip(GuestStatus,
                        guest.isTooFast ? tr("A round was solved faster than a person plays.") : QString());
        row->setData(GuestPoints, Qt::DisplayRole, guest.points);
        row->setTextAlignment(GuestPoints, Qt::AlignRight | Qt::AlignVCenter);
        const bool isHidden = !(row->text(GuestName) + u' ' + row->text(GuestStatus))
                                   .contains(m_search->text().trimmed(), Qt::CaseInsensitive);
        if (isHidden != row->isHidden()) {
            row->setHidden(isHidden);
        }
    }
    showChoice();
    const QList<int> outside = waiting();
    if (const QString text = tr("Names to approve: %1").arg(namesOf(outside)); text != m_waiting->text()) {
        m_waiting->showMessage(Tone::Neutral, text);
        m_waiting->offer(tr("Show Them"), [this] { m_search->setText(tr("waiting")); });
        m_waiting->offer(tr("Let All In"), [this] { m_link.send(SetStatus{waiting(), Admission::Admitted}); });
        m_waiting->setHidden(outside.isEmpty());
    }
    if (outside.isEmpty() && m_search->text() == tr("waiting")) {
        m_search->clear();
    }
}

QList<int> GuestList::chosen() const
{
    QList<int> guests;
    for (const QModelIndex& row : m_table->selectionModel()->selectedRows()) {
        if (!m_table->isRowHidden(row.row(), {})) {
            guests << row.data(Qt::UserRole).toInt();
        }
    }
    return guests;
}

QList<int> GuestList::waiting() const
{
    QList<int> guests;
    for (int id = 0; id < m_guests.size(); ++id) {
        if (m_guests.at(id).status == Admission::Waiting) {
            guests << id;
        }
    }
    return guests;
}

void GuestList::showChoice()
{
    const QList<int> guests = chosen();
    const auto anyIsNot = [&](Admission status) {
        return std::ranges::any_of(guests, [&](int guest) { return m_guests.at(guest).status != status; });
    };
    m_admit->setText(guests.isEmpty() || anyIsNot(Admission::Removed) ? tr("Let In") : tr("Let Back In"));
    m_admit->setEnabled(anyIsNot(Admission::Admitted));
    m_remove->setEnabled(anyIsNot(Admission::Removed));
    m_rename->setEnabled(guests.size() == 1);
    m_teams->menuAction()->setEnabled(!guests.isEmpty());
}

} // namespace puzzlewright
