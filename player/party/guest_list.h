#pragma once

#include "core/party/host/news.h"

#include <QWidget>

class QCheckBox;
class QLineEdit;
class QMenu;
class QTreeWidget;
class QTreeWidgetItem;

namespace puzzlewright {

class Banner;
class PartyLink;

/// The door, and everyone who has come to it.
class GuestList : public QWidget {
    Q_OBJECT

public:
    GuestList(PartyLink& link, bool isPlaytest);

private:
    void connectCommands();
    void remove();
    void showClaim(const party::from_host::OpenClaim& claim);
    void showGuests();
    void showChoice();
    [[nodiscard]] QList<int> chosen() const;
    [[nodiscard]] QList<int> waiting() const;
    /// The first few.
    [[nodiscard]] QString namesOf(const QList<int>& guests) const;

    PartyLink& m_link;
    QList<party::from_host::Entry> m_guests;
    QList<QTreeWidgetItem*> m_rows; ///< By guest, however the table is sorted.
    Banner* m_claim;
    Banner* m_waiting;
    QCheckBox* m_isOpen;
    QCheckBox* m_approves;
    QLineEdit* m_search;
    QTreeWidget* m_table;
    QAction* m_admit;
    QAction* m_rename;
    QAction* m_remove;
    QMenu* m_teams;
};

} // namespace puzzlewright
