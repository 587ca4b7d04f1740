#pragma once

#include "core/pack/pack.h"
#include "core/play/attempt.h"

#include <QTimer>
#include <QWidget>

class QLabel;
class QPushButton;

namespace puzzlewright {

class Banner;
class NotesStrip;
class PartyLink;
class PlayView;

/// One guest's attempt at a seat. It goes on without a connection, and sends what the host has yet to hear.
class SeatGame : public QWidget {
    Q_OBJECT

public:
    /// `game` is the host's message of that name. Its attempt must replay on `level`.
    SeatGame(const Level& level, const PackDetails& details, const QJsonObject& round, const QJsonObject& game,
             PartyLink& link);

    [[nodiscard]] int attemptId() const { return m_attemptId; }
    [[nodiscard]] int round() const { return m_round; }
    [[nodiscard]] bool isSolved() const;
    /// Sends again all after so many. False if the host has heard what was not played here.
    bool resumeAt(int heard);
    /// Says so above the finished puzzle, which stays until the guest has had enough.
    void showWin(const QString& result);

signals:
    void dismissed();

private:
    [[nodiscard]] QLayout* createHeader(const QJsonObject& round);
    void follow(const QJsonObject& state);
    void flush();

    PartyLink& m_link;
    int m_attemptId;
    int m_round;
    int m_base; ///< So many events were played before `m_log`.
    int m_heard;
    int m_sent;
    QList<Event> m_log;
    bool m_isPaused = false;
    QString m_winMessage;
    QTimer m_beat;
    QLabel* m_clock;
    QPushButton* m_giveUp;
    Banner* m_banner;
    NotesStrip* m_message;
    PlayView* m_view;
};

} // namespace puzzlewright
