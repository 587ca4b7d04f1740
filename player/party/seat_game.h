#pragma once

#include "core/pack/pack.h"
#include "core/play/attempt.h"

#include <QTimer>
#include <QWidget>

class QLabel;

namespace puzzlewright {

class Banner;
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
    [[nodiscard]] bool isSolved() const;
    /// Sends again all after so many. False if the host has heard what was not played here.
    bool resumeAt(int heard);

private:
    [[nodiscard]] QLayout* createHeader(const QJsonObject& round);
    void follow(const QJsonObject& state);
    void flush();

    PartyLink& m_link;
    int m_attemptId;
    int m_base; ///< So many events were played before `m_log`.
    int m_heard;
    int m_sent;
    QList<Event> m_log;
    bool m_isPaused = false;
    QTimer m_beat;
    QLabel* m_clock;
    Banner* m_banner;
    PlayView* m_view;
};

} // namespace puzzlewright
