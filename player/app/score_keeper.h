#pragma once

#include "core/pack/level.h"
#include "core/store/progress_store.h"

#include <QObject>
#include <QTimer>

class QAction;

namespace puzzlewright {

class PlaySession;

/// Resumes, keeps and scores the attempts of a session, and keeps what the player says of a level. The editor's
/// play-test has none, so it leaves no trace.
class ScoreKeeper : public QObject {
    Q_OBJECT

public:
    ScoreKeeper(ProgressStore& store, PlaySession& session);

    void setPackPath(const QString& path) { m_packPath = path; }
    void setPlayer(const QString& name) { m_name = name; }

signals:
    void scored(int rank, int of);
    void failed(const puzzlewright::Error& error);

private:
    [[nodiscard]] std::optional<Attempt> savedGameOf(const Level& level);
    void follow();
    void noteChange();
    void offerNewPlayer();
    /// Leaves the attempt for a new one, with its own clock and no aids.
    void startAfresh();
    void save();
    void score();
    void showRecord();
    void askForFeedback();
    void report(const Result<void>& result);

    ProgressStore& m_store;
    PlaySession& m_session;
    QString m_packPath;
    QString m_name;
    PuzzleKey m_key;
    ProgressStore::Receipt m_receipt;
    QList<ProgressStore::Receipt> m_putAside; ///< Of the games that the view can bring back.
    bool m_hasSavedGame = false;              ///< Of its own, not that of another window.
    std::optional<Score> m_lastScore;         ///< Since the level was opened.
    bool m_startsAfresh = false;
    QAction* m_newPlayer;
    QTimer m_saveSoon;
};

} // namespace puzzlewright
