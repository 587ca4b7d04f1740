#include "player/session/play_session.h"

#include "core/play/ranking.h"
#include "core/report/score_text.h"
#include "player/session/play_views.h"
#include "player/ui/banner.h"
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

namespace puzzlewright {

PlaySession::PlaySession(const QString& leaveText, QWidget* parent)
    : QWidget(parent)
    , m_leaveText(leaveText)
    , m_toolBar(new QToolBar)
    , m_title(headingLabel())
    , m_notes(new NotesStrip)
    , m_message(messageStrip())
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
    auto* header = new QHBoxLayout;
    header->setContentsMargins(6, 2, 4, 2);
    header->addWidget(toolButton(leave, Qt::ToolButtonTextBesideIcon));
    header->addWidget(m_title, 1);
    header->addWidget(m_toolBar);

    m_layout->setContentsMargins({});
    m_layout->setSpacing(0);
    m_layout->addLayout(header);
    m_layout->addWidget(m_notes);
    m_layout->addWidget(divider());
    m_layout->addWidget(m_banner);
    m_layout->addWidget(m_message);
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
}

void PlaySession::setLook(Look look)
{
    m_look = look;
    if (m_view) {
        m_view->setSkin(Skin(m_pack.details.tiles, look));
    }
}

void PlaySession::startLevel(int index)
{
    endLevel();
    m_index = index;
    const QString author = level().author.simplified();
    QStringList parts{tr("Level %1 of %2").arg(index + 1).arg(m_pack.levels.size()), level().title.simplified(),
                      author.isEmpty() ? author : tr("by %1").arg(author)};
    parts.removeAll(QString());
    m_title->setText(parts.join("  ·  "));
    m_notes->setNotes(level().notes);
    m_previous->setEnabled(index > 0);
    m_next->setEnabled(index + 1 < m_pack.levels.size());

    PlayOptions options{m_pack.details.help, Skin(m_pack.details.tiles, m_look)};
    if (m_savedGames) {
        m_savedGames(level(), options);
    }
    m_view = createPlayView(level(), options);
    connect(m_view, &PlayView::stateChanged, m_message, &QWidget::hide);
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
    m_message->hide();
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
        m_banner->showMessage(Tone::Good, tr("Congratulations, that was the last level! %1").arg(solved));
        m_banner->offerMain(m_leaveText, [this] { emit leaveRequested(); });
    }
    m_message->setNotes(m_pack.details.look.winMessage);
    emit won();
}

void PlaySession::revealFinalMessage()
{
    m_message->setNotes(m_pack.details.look.winMessage + u'\n' + m_pack.details.look.finalMessage);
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
