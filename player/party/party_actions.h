#pragma once

#include "core/party/party_folder.h"

#include <QObject>
#include <QPointer>

class QAction;
class QMenu;

namespace puzzlewright {

class PartyWindow;

/// The Party menu, which the editor and the player share. A program hosts one party at a time.
class PartyActions : public QObject {
    Q_OBJECT

public:
    PartyActions(QWidget& window, std::function<Pack()> pack);
    ~PartyActions() override;
    Q_DISABLE_COPY_MOVE(PartyActions)

    [[nodiscard]] QMenu* menu() const { return m_menu; }
    [[nodiscard]] QAction* hostAction() const { return m_forPack.first(); }
    void setHasPack(bool hasPack);
    /// Event Mode with nothing behind it: leaving the seat closes the program's windows.
    void dedicateToEvent();
    /// For the program that can show what came of one.
    void offerPlaytests();

signals:
    /// The party may have new attempts.
    void playedOn(const puzzlewright::party::PartyFolder& folder, const puzzlewright::Pack& pack);

private:
    enum class Age { Latest, New };

    /// False if the organiser keeps the party that is going on.
    [[nodiscard]] bool makeRoom();
    PartyWindow* host(Pack pack, party::Venue venue, Age age);
    PartyWindow* open(const std::function<Result<party::FoundParty>(const Monitor&)>& find, party::Venue venue);
    void startEventMode();
    void choosePastParty();
    void reopen(const party::PastParty& past);
    void joinAsSeat();

    QWidget& m_window;
    std::function<Pack()> m_pack;
    QMenu* m_menu;
    QList<QAction*> m_forPack;
    QPointer<PartyWindow> m_party;
    party::Venue m_venue = party::Venue::Phones;
};

} // namespace puzzlewright
