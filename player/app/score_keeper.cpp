#include "player/app/score_keeper.h"

#include "player/session/feedback_dialog.h"
#include "player/session/play_session.h"
#include "player/ui/widgets.h"

#include <QAction>
#include <QScopedValueRollback>
#include <QSettings>
#include <QToolBar>

namespace puzzlewright {
namespace {

void keepViewpoint(const PuzzleKey& key, std::optional<Viewpoint> viewpoint)
{
    if (viewpoint) {
        QSettings().setValue("viewpoints/" + key, QVariantList{viewpoint->centre, viewpoint->scale});
    } else {
        QSettings().remove("viewpoints/" + key);
    }
}

std::optional<Viewpoint> keptViewpoint(const PuzzleKey& key)
{
    const QVariantList kept = QSettings().value("viewpoints/" + key).toList();
    return kept.size() == 2 ? std::optional(Viewpoint{kept[0].toPointF(), kept[1].toDouble()}) : std::nullopt;
}

} // namespace

ScoreKeeper::ScoreKeeper(ProgressStore& store, PlaySession& session)
    : QObject(&session)
    , m_store(store)
    , m_session(session)
    , m_newPlayer(makeAction(&session, {}, tr("New Player")))
{
    m_saveSoon.setSingleShot(true);
    m_saveSoon.setInterval(std::chrono::seconds(1));
    connect(&m_saveSoon, &QTimer::timeout, this, [this] { save(); });
    connect(&session, &PlaySession::levelStarted, this, &ScoreKeeper::follow);
    connect(&session, &PlaySession::levelEnding, this, &ScoreKeeper::save);
    connect(&session, &PlaySession::won, this, &ScoreKeeper::score);
    m_newPlayer->setToolTip(tr("Begin with a clock at zero and no help used"));
    session.toolBar()->insertAction(session.toolBar()->actions().value(0), m_newPlayer);
    connect(m_newPlayer, &QAction::triggered, this, [this] {
        save();
        startAfresh();
    });
    QAction* feedback = makeAction(&session, "comment", tr("Rate and Comment…"), {Qt::CTRL | Qt::Key_M});
    session.toolBar()->addAction(feedback);
    connect(feedback, &QAction::triggered, this, &ScoreKeeper::askForFeedback);
    session.setSavedGames([this](const Level& level, PlayOptions& options) {
        options.saved = savedGameOf(level);
        options.viewpoint = keptViewpoint(m_key);
    });
}

std::optional<Attempt> ScoreKeeper::savedGameOf(const Level& level)
{
    m_key = level.key();
    const auto saved = m_store.savedGame(m_key);
    m_hasSavedGame = saved.has_value();
    m_receipt = saved ? saved->receipt : ProgressStore::Receipt();
    return saved ? std::optional(saved->attempt) : std::nullopt;
}

void ScoreKeeper::follow()
{
    m_lastScore.reset();
    m_putAside.clear();
    report(m_store.rememberPack(m_packPath, m_key));
    showRecord();
    offerNewPlayer();
    connect(m_session.view(), &PlayView::stateChanged, this, &ScoreKeeper::noteChange);
    connect(m_session.view(), &PlayView::attemptEnding, this, [this](bool goesBack) {
        save();
        if (!goesBack && m_session.view()->playthrough()->isUnderWay()) {
            m_putAside << m_receipt;
        }
        m_receipt = goesBack ? m_putAside.takeLast() : ProgressStore::Receipt();
    });
}

void ScoreKeeper::noteChange()
{
    const Playthrough* play = m_session.view()->playthrough();
    const bool isRestarted =
        play && !play->attempt().events.isEmpty() && play->attempt().events.last().type == Event::Type::Restart;
    if (m_lastScore && isRestarted) { // The next game may be someone else's.
        startAfresh();
        return;
    }
    offerNewPlayer();
    if (!m_saveSoon.isActive()) {
        m_saveSoon.start();
    }
}

/// Only a restart that keeps the attempt needs it, and only at the start, where no move is lost by it.
void ScoreKeeper::offerNewPlayer()
{
    const Playthrough* play = m_session.view()->playthrough();
    m_newPlayer->setVisible(m_session.level().sokoban() && play && play->isUnderWay() && !play->game().isBegun());
}

void ScoreKeeper::startAfresh()
{
    report(m_store.forgetSavedGame(m_key));
    const QScopedValueRollback leavesUnsaved(m_startsAfresh, true);
    m_session.startAgain();
}

void ScoreKeeper::save()
{
    m_saveSoon.stop();
    const Playthrough* play = m_session.view()->playthrough();
    if (!play || m_startsAfresh) {
        return; // Its picture is still loading, or it is being left for good.
    }
    if (play->isUnderWay() || m_receipt.id != 0) {
        if (const Result<void> kept = m_store.keep(play->attempt(), m_name, m_receipt); !kept) {
            emit failed(kept.error());
            return;
        }
    }
    // The game before a new deal stays the saved one until that deal is begun.
    const bool isUnbegunDeal = !m_putAside.isEmpty() && m_receipt.id == 0 && !play->game().isSolved();
    if (play->isUnderWay()) {
        m_hasSavedGame = true;
        report(m_store.setSavedGame(m_key, m_receipt));
        keepViewpoint(m_key, m_session.view()->viewpoint());
    } else if (!isUnbegunDeal && m_hasSavedGame) {
        m_hasSavedGame = false;
        report(m_store.forgetSavedGame(m_key));
        keepViewpoint(m_key, std::nullopt);
    }
}

void ScoreKeeper::score()
{
    const Playthrough& play = *m_session.view()->playthrough();
    const RankBy order = rankingOrder(m_session.level().puzzle);
    const Counts counts = play.game().counts();
    // Taking the last move back and making it again is no new win.
    const bool isRepeat = order == RankBy::Moves && m_lastScore && counts.moves == m_lastScore->moves &&
                          counts.pushes == m_lastScore->pushes;
    if (!isRepeat) {
        m_lastScore.reset();
        report(m_store.addWin(play, m_name, m_receipt).map([this](const Score& added) { m_lastScore = added; }));
    }
    save();
    showRecord();
    const QList<Score> ranking = m_store.ranking(m_key, order);
    if (const auto place = m_lastScore ? ranking.indexOf(*m_lastScore) : -1; place >= 0) {
        emit scored(static_cast<int>(place) + 1, static_cast<int>(ranking.size()));
    }
}

void ScoreKeeper::showRecord()
{
    if (const auto best = m_store.best(m_key)) {
        m_session.view()->setRecord(best->moves, best->pushes);
    }
}

void ScoreKeeper::askForFeedback()
{
    FeedbackDialog dialog(m_store.feedbackOn(m_key).value_or(Feedback()),
                          tr("It stays on this device until you save a playtest file for the designer."), &m_session);
    if (m_session.pauseFor(dialog) == QDialog::Accepted) {
        report(m_store.setFeedback(m_key, dialog.feedback()));
    }
}

void ScoreKeeper::report(const Result<void>& result)
{
    if (!result) {
        emit failed(result.error());
    }
}

} // namespace puzzlewright
