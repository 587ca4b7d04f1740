#pragma once

#include "player/party/party_link.h"

#include <QPointer>
#include <QTimer>
#include <QWidget>

class QHBoxLayout;
class QStackedWidget;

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
    /// At the host's own computer, whose controls it covers: shows the ranking, and lets the organiser answer a claim.
    void standInFor(PartyLink& controls);

signals:
    void left();

protected:
    bool focusNextPrevChild(bool isForwards) override;
    void closeEvent(QCloseEvent* event) override;

private:
    void nextPlayer();
    [[nodiscard]] bool isOrganiser();
    void follow();
    void followStranger(const QJsonObject& state);
    /// False once the game is to go.
    [[nodiscard]] bool celebrates(const QJsonObject& state);
    void say(const QString& text);
    void deal(const QJsonObject& game);
    void endGame();
    /// Unless the card of that identity is showing.
    void showCard(const QJsonValue& identity, const std::function<void(SeatCard&)>& fill);
    void fillDoor(SeatCard& card, const QJsonObject& state);
    void fillReclaim(SeatCard& card);
    void fillClaim(SeatCard& card, const QJsonValue& claim);
    void fillTeams(SeatCard& card, const QJsonObject& state);
    void askForFeedback(const QJsonObject& round);
    void fillRounds(SeatCard& card, const QJsonObject& state);
    void addRound(SeatCard& card, const QJsonObject& round, const QJsonObject& state);
    [[nodiscard]] const Level* levelOf(const QJsonObject& round);

    Pack m_pack;
    QHash<PuzzleKey, int> m_rows;
    QString m_code;
    Dial m_dial;
    PartyLink* m_link = nullptr;
    PartyLink* m_controls = nullptr;
    QString m_name; ///< As it was entered.
    QString m_refusal;
    QJsonValue m_shown;
    QTimer m_countdown;
    Banner* m_offline;
    QStackedWidget* m_pages;
    QHBoxLayout* m_cards;
    QPointer<SeatCard> m_card;
    QPointer<SeatGame> m_game;
};

} // namespace puzzlewright
