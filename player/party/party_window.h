#pragma once

#include "player/party/party_link.h"

#include <QMainWindow>
#include <QPointer>

class QLabel;
class QPushButton;

namespace puzzlewright {

class Banner;
class NetworkPanel;
class SeatWindow;

/// A party as its organiser runs it: the rounds, and beside them the guests. Closing it stops the host.
class PartyWindow : public QMainWindow {
    Q_OBJECT

public:
    explicit PartyWindow(PartyLink::Server server);
    ~PartyWindow() override;
    Q_DISABLE_COPY_MOVE(PartyWindow)

    [[nodiscard]] const party::PartyServer& server() const { return *m_server; }
    void listen();
    /// It opens the first rounds if nobody else can. Without a code, anyone may leave it.
    SeatWindow* takeSeat(const QString& code);
    /// Asks for the code, and takes the seat.
    void offerSeat();
    /// Says that the party is one that was begun earlier, and offers a new one.
    void announceReturn();
    /// Offers an earlier party of the same title.
    void mentionUnfinished(const party::PartySettings& earlier);

signals:
    void newPartyRequested();
    void unfinishedRequested();
    /// Every few seconds while guests make moves, and once at the start and on closing.
    void playedOn();

protected:
    bool focusNextPrevChild(bool isForwards) override;
    void closeEvent(QCloseEvent* event) override;

private:
    [[nodiscard]] QWidget* createControls();
    [[nodiscard]] QWidget* createTools();
    /// A playtest is no contest, and is not worded as one.
    [[nodiscard]] QString worded(const QString& inParty, const QString& inPlaytest) const;
    [[nodiscard]] QString headline() const;
    [[nodiscard]] bool awaitsSeat() const;
    [[nodiscard]] QString nextStep() const;
    void showState();
    void showTrouble();
    void showNotices(const QJsonObject& controls);
    void openForSeat();
    void goOn();
    void project();
    void saveResults(const QByteArray& csv);

    PartyLink::Server m_server;
    PartyLink* m_link;
    QLabel* m_round;
    QLabel* m_status;
    QPushButton* m_next;
    QPushButton* m_pause;
    NetworkPanel* m_network;
    Banner* m_news;
    Banner* m_notices;
    Banner* m_trouble;
    QString m_networkTrouble;
    QElapsedTimer m_listeningFor;
    bool m_opensForSeat = false;
    QPointer<SeatWindow> m_seat;
};

} // namespace puzzlewright
