#include "player/app/score_keeper.h"

#include "player/play_session.h"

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
    m_key = puzzleKey(m_session.level());
    m_isWon = false;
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
    const Score score{m_name, result.time, result.moves, result.pushes, QDateTime::currentDateTime()};
    m_isWon = true;
    report(m_store.addScore(m_key, score));
    save();
    showRecord();
    const QList<Score> ranking = m_store.ranking(m_key, rankingOrder(m_session.level()));
    if (const auto place = ranking.indexOf(score); place >= 0) {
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
