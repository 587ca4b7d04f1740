#include "player/app/score_keeper.h"

#include "player/session/play_session.h"

namespace puzzlewright {

ScoreKeeper::ScoreKeeper(ProgressStore& store, PlaySession& session)
    : QObject(&session)
    , m_store(store)
    , m_session(session)
{
    m_saveSoon.setSingleShot(true);
    m_saveSoon.setInterval(std::chrono::seconds(1));
    connect(&m_saveSoon, &QTimer::timeout, this, &ScoreKeeper::save);
    connect(&session, &PlaySession::levelStarted, this, &ScoreKeeper::resume);
    connect(&session, &PlaySession::levelEnding, this, &ScoreKeeper::save);
    connect(&session, &PlaySession::won, this, &ScoreKeeper::score);
}

void ScoreKeeper::setPlayer(const QString& name, bool isGuest)
{
    m_name = name;
    m_isGuest = isGuest;
}

void ScoreKeeper::resume()
{
    m_key = m_session.level().key();
    m_isWon = false;
    m_lastScore.reset();
    report(m_store.rememberPack(m_packPath, m_key));
    if (const QJsonObject saved = m_store.savedGame(m_key); !saved.isEmpty() && !m_isGuest) {
        m_session.view()->restoreState(saved);
    }
    showRecord();
    connect(m_session.view(), &PlayView::stateChanged, this, [this] {
        m_isWon = false;
        if (!m_saveSoon.isActive()) {
            m_saveSoon.start();
        }
    });
}

void ScoreKeeper::save()
{
    m_saveSoon.stop();
    if (!m_isGuest) {
        report(m_store.saveGame(m_key, m_isWon ? QJsonObject() : m_session.view()->saveState()));
    }
}

void ScoreKeeper::score(const PlayResult& result)
{
    m_isWon = true;
    // Taking the last move back and making it again is no new win.
    const bool isRepeat = m_session.level().sokoban() && m_lastScore && result.moves >= m_lastScore->moves &&
                          result.pushes >= m_lastScore->pushes;
    if (!isRepeat) {
        m_lastScore = {m_name, result.time, result.moves, result.pushes, QDateTime::currentDateTime()};
        report(m_store.addScore(m_key, *m_lastScore));
    }
    save();
    showRecord();
    const QList<Score> ranking = m_store.ranking(m_key, rankingOrder(m_session.level()));
    if (const auto place = ranking.indexOf(*m_lastScore); place >= 0) {
        emit scored(static_cast<int>(place) + 1, static_cast<int>(ranking.size()));
    }
}

void ScoreKeeper::showRecord()
{
    if (const auto best = m_store.best(m_key)) {
        m_session.view()->setRecord(best->moves, best->pushes);
    }
}

void ScoreKeeper::report(const Result<void>& result)
{
    if (!result) {
        emit failed(result.error());
    }
}

} // namespace puzzlewright
