#pragma once

#include "player/party/party_link.h"

#include <QPointer>
#include <QTimer>
#include <QWidget>

class QHBoxLayout;
class QStackedWidget;
class QVBoxLayout;

namespace puzzlewright {

class Banner;
class SeatCard;
class SeatGame;

/// Event Mode: one computer at which a party's guests play in turn. It fills the screen, and keeps input from the
/// program's other windows.
class SeatWindow : public QWidget {
    Q_OBJECT

public:
    using Dial = std::function<PartyLink*(const QByteArray& token, QObject* parent)>;

    /// Rounds are played from `pack`, which must hold their puzzles. Leaving takes `code`, unless that is empty.
    SeatWindow(Pack pack, QString code, Dial dial);

    /// Nothing if the organiser cancelled.
    [[nodiscard]] static std::optional<QString> askCode(QWidget* parent);
    /// That of a seat which was never left, because its program was killed.
    [[nodiscard]] static QString unspentCode();
    /// Shows the top ten beside the cards.
    void showRanking(PartyLink& screen);

signals:
    void left();

protected:
    bool focusNextPrevChild(bool isForwards) override;
    void closeEvent(QCloseEvent* event) override;

private:
    void nextPlayer();
    void admit(const QString& name, const QString& team);
    void dial(const QByteArray& token);
    void follow();
    void deal(const QJsonObject& game);
    void endGame();
    /// Unless the card of that identity is showing.
    void showCard(const QJsonValue& identity, const std::function<void(SeatCard&)>& fill);
    void fillDoor(SeatCard& card, const QJsonObject& state);
    void askForFeedback(const QJsonObject& round);
    void fillRounds(SeatCard& card, const QJsonObject& state);
    void addRound(SeatCard& card, const QJsonObject& round, const QJsonObject& state);
    [[nodiscard]] const Level* levelOf(const QJsonObject& round);

    Pack m_pack;
    QHash<PuzzleKey, int> m_rows;
    QString m_code;
    Dial m_dial;
    PartyLink* m_link = nullptr;
    QJsonObject m_request;  ///< The name and team that were entered. Empty at the door.
    bool m_isKnown = false; ///< The player is the guest whose name it is.
    QString m_refusal;
    QJsonValue m_shown;
    QTimer m_linger;
    Banner* m_offline;
    QStackedWidget* m_pages;
    QHBoxLayout* m_cards;
    QPointer<SeatCard> m_card;
    QPointer<SeatGame> m_game;
};

} // namespace puzzlewright
