#include "player/session/play_session.h"

#include "core/pack/piece_choices.h"
#include "core/play/ranking.h"
#include "core/report/score_text.h"
#include "player/session/play_views.h"
#include "player/session/reward_strip.h"
#include "player/ui/banner.h"
#include "player/ui/controls.h"
#include "player/ui/notes_strip.h"
#include "player/ui/pack_dress.h"
#include "player/ui/widgets.h"

#include <QBoxLayout>
#include <QCoreApplication>
#include <QDialog>
#include <QKeyEvent>
#include <QLabel>
#include <QPointer>
#include <QToolBar>
#include <QToolButton>

#include <algorithm>

namespace puzzlewright {

PlaySession::PlaySession(const QString& leaveText, QWidget* parent)
    : QWidget(parent)
    , m_leaveText(leaveText)
    , m_toolBar(new QToolBar)
    , m_title(headingLabel())
    , m_notes(new NotesStrip)
    , m_reward(new RewardStrip)
    , m_header(new QHBoxLayout)
    , m_previous(makeAction(this, "chevron-left", tr("Previous Level"), {Qt::Key_PageUp}))
    , m_next(makeAction(this, "chevron-right", tr("Next Level"), {Qt::Key_PageDown}))
    , m_banner(new Banner)
    , m_layout(new QVBoxLayout(this))
{
    QAction* leave = makeAction(this, "back", leaveText);
    leave->setToolTip(tr("%1 (Esc)").arg(leaveText));
    connect(leave, &QAction::triggered, this, &PlaySession::leaveRequested);
    connect(m_previous, &QAction::triggered, this, [this] { startLevel(m_index - 1); });
    connect(m_next, &QAction::triggered, this, [this] { startLevel(m_index + 1); });

    m_title->setAlignment(Qt::AlignCenter);
    m_title->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_toolBar->addActions({m_previous, m_next});
    m_header->setContentsMargins(6, 2, 4, 2);
    m_header->addWidget(toolButton(leave, Qt::ToolButtonTextBesideIcon));
    m_header->addWidget(m_title, 1);
    m_header->addWidget(m_toolBar);

    m_layout->setContentsMargins({});
    m_layout->setSpacing(0);
    m_layout->addLayout(m_header);
    m_layout->addWidget(m_notes);
    m_layout->addWidget(divider());
    m_layout->addWidget(m_banner);
    m_layout->addWidget(m_reward);
}

void PlaySession::play(Pack pack, int index)
{
    endLevel();
    m_pack = std::move(pack);
    dress(*this, m_pack.details.look);
    startLevel(index);
}

void PlaySession::stop()
{
    endLevel();
    m_pack = {};
    m_level = {};
}

void PlaySession::setLook(Look look)
{
    m_look = look;
    if (m_view) {
        m_view->setSkin(Skin(m_pack.details.tiles, look));
    }
}

void PlaySession::startAgain()
{
    endLevel();
    startGame();
}

void PlaySession::startLevel(int index)
{
    endLevel();
    m_index = index;
    m_level = m_firstChoice ? m_firstChoice(m_pack.levels.at(index)) : m_pack.levels.at(index);
    showHeading();
    offerCounts();
    startGame();
}

/// A pack of one level opens without its list of levels, so what that would say stands here.
void PlaySession::showHeading()
{
    const bool isAlone = m_pack.levels.size() == 1;
    const PackDetails& details = m_pack.details;
    const QString title = level().title.simplified();
    const QString author = (isAlone && level().author.isEmpty() ? details.author : level().author).simplified();
    QStringList parts{isAlone ? QString() : tr("Level %1 of %2").arg(m_index + 1).arg(m_pack.levels.size()),
                      isAlone && title.isEmpty() ? details.title.simplified() : title,
                      author.isEmpty() ? author : tr("by %1").arg(author)};
    parts.removeAll(QString());
    m_title->setText(parts.join("  ·  "));
    QStringList notes = isAlone ? QStringList{details.look.welcome, details.notes} : QStringList();
    notes.removeAll(QString());
    m_notes->setNotes((notes << level().notes).join(u'\n'));
    m_previous->setVisible(!isAlone);
    m_next->setVisible(!isAlone);
    m_previous->setEnabled(m_index > 0);
    m_next->setEnabled(m_index + 1 < m_pack.levels.size());
}

void PlaySession::offerCounts()
{
    delete std::exchange(m_counts, nullptr);
    QList<Level> choices = choicesOf(m_pack.levels.at(m_index));
    if (choices.size() < 2) {
        return;
    }
    std::ranges::sort(choices, {}, pieceCountOf);
    QStringList texts;
    for (const Level& choice : std::as_const(choices)) {
        texts << tr("%Ln piece(s)", nullptr, pieceCountOf(choice));
    }
    m_counts = new Choice(texts);
    m_counts->setChosen(static_cast<int>(std::ranges::find(choices, level().puzzle, &Level::puzzle) - choices.begin()));
    m_header->insertWidget(m_header->indexOf(m_toolBar), m_counts);
    connect(m_counts, &Choice::chosen, this, [this, choices](int index) {
        if (choices[index].puzzle != level().puzzle) {
            endLevel();
            m_level = choices[index];
            startGame();
        }
    });
}

void PlaySession::startGame()
{
    PlayOptions options{m_pack.details.help, Skin(m_pack.details.tiles, m_look)};
    if (m_savedGames) {
        m_savedGames(level(), options);
    }
    m_view = createPlayView(level(), options);
    connect(m_view, &PlayView::stateChanged, m_reward, &RewardStrip::clear);
    connect(m_view, &PlayView::won, this, &PlaySession::celebrate);
    connect(m_view, &PlayView::stateChanged, m_banner, &Banner::hide);
    m_layout->addWidget(m_view, 1);
    m_view->show();
    m_view->setFocus();
    QCoreApplication::instance()->installEventFilter(this);
    emit levelStarted();
}

void PlaySession::endLevel()
{
    if (!m_view) {
        return;
    }
    m_view->hide(); // Which stops its clock.
    emit levelEnding();
    m_banner->hide();
    m_reward->clear();
    m_view->blockSignals(true);
    m_view->deleteLater();
    m_view = nullptr;
}

void PlaySession::celebrate()
{
    const Score result = scoreOf(*m_view->playthrough());
    const QString moves = tr("%n move(s)", nullptr, result.moves);
    const QString solved = level().traits().countsPushes
                               ? tr("Solved in %1 and %2.").arg(moves, tr("%n push(es)", nullptr, result.pushes))
                               : tr("Solved in %1, with %2.").arg(timeText(result.time), moves);
    if (m_next->isEnabled()) {
        m_banner->showMessage(Tone::Good, solved);
        m_banner->offerMain(tr("Next Level"), [this] { m_next->trigger(); });
    } else {
        m_banner->showMessage(Tone::Good,
                              m_index == 0 ? solved : tr("Congratulations, that was the last level! %1").arg(solved));
        m_banner->offerMain(m_leaveText, [this] { emit leaveRequested(); });
    }
    m_reward->reveal(level().gift, level().traits().isCut);
    m_reward->addMessage(m_pack.details.look.winMessage);
    emit won();
}

void PlaySession::revealFinalMessage()
{
    m_reward->addMessage(m_pack.details.look.finalMessage);
}

int PlaySession::pauseFor(QDialog& dialog)
{
    const QPointer<PlayView> view = m_view;
    QSizePolicy keepsItsRoom = view->sizePolicy();
    keepsItsRoom.setRetainSizeWhenHidden(true);
    view->setSizePolicy(keepsItsRoom);
    view->hide();
    const int result = dialog.exec();
    if (view && view == m_view) {
        view->show();
        view->setFocus();
    }
    return result;
}

/// Until the first click. A double click whose first half opened the level must make no move in it.
bool PlaySession::eventFilter(QObject* watched, QEvent* event)
{
    const bool isDouble = event->type() == QEvent::MouseButtonDblClick;
    const auto* widget =
        isDouble || event->type() == QEvent::MouseButtonPress ? qobject_cast<QWidget*>(watched) : nullptr;
    if (widget) {
        QCoreApplication::instance()->removeEventFilter(this);
    }
    return isDouble && m_view && m_view->isAncestorOf(widget);
}

void PlaySession::keyPressEvent(QKeyEvent* event)
{
    const bool isEnter = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    if (isEnter && m_banner->isVisible()) {
        m_banner->confirm();
    } else if (event->key() == Qt::Key_Escape) {
        emit leaveRequested();
    } else {
        QWidget::keyPressEvent(event);
    }
}

} // namespace puzzlewright
