#pragma once

#include <QJsonArray>
#include <QJsonObject>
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
    void showClaim(const QJsonObject& claim);
    void showGuests(const QJsonArray& guests);
    void showChoice();
    void setStatus(const QList<int>& guests, const char* status);
    [[nodiscard]] QList<int> chosen() const;
    [[nodiscard]] QList<int> waiting() const;
    /// The first few.
    [[nodiscard]] QString namesOf(const QList<int>& guests) const;
    void rename(int guest, const std::optional<QString>& name, const std::optional<QString>& team);

    PartyLink& m_link;
    QJsonArray m_guests;
    QList<QTreeWidgetItem*> m_rows; ///< By guest, however the table is sorted.
    QJsonObject m_shownClaim;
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
