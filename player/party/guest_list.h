#pragma once

#include <QJsonArray>
#include <QWidget>

class QCheckBox;
class QLineEdit;
class QMenu;
class QTreeWidget;

namespace puzzlewright {

class PartyLink;

/// The door, and everyone who has come to it.
class GuestList : public QWidget {
    Q_OBJECT

public:
    GuestList(PartyLink& link, bool isPlaytest);

signals:
    void waitingChanged(int count);

private:
    void connectCommands();
    void showGuests(const QJsonArray& guests);
    void showChoice();
    [[nodiscard]] QList<int> chosen() const;
    [[nodiscard]] QList<int> waiting() const;
    void rename(int guest, const std::optional<QString>& name, const std::optional<QString>& team);

    PartyLink& m_link;
    QJsonArray m_guests;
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
