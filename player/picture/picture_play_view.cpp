#include "player/picture/picture_play_view.h"

#include "player/picture/finale.h"
#include "player/picture/swap_surface.h"
#include "player/picture/table_surface.h"
#include "player/picture/tray_surface.h"
#include "player/ui/widgets.h"

#include <QAction>
#include <QGridLayout>
#include <QLabel>
#include <QMessageBox>
#include <QPushButton>
#include <QRandomGenerator>
#include <QTimer>
#include <QToolBar>

namespace puzzlewright {
namespace {

QString clockText(std::chrono::milliseconds time)
{
    const std::chrono::hh_mm_ss parts(time);
    const auto twoDigits = [](auto part) { return QStringLiteral(":%1").arg(part.count(), 2, 10, QChar('0')); };
    return (parts.hours().count() > 0 ? QString::number(parts.hours().count()) + twoDigits(parts.minutes())
                                      : QString::number(parts.minutes().count())) +
           twoDigits(parts.seconds());
}

} // namespace

PicturePlayView::PicturePlayView(const JigsawPuzzle& puzzle, const PlayOptions& options)
    : PicturePlayView(puzzle.picture, puzzle.cutPlan(), options,
                      [puzzle](const PieceSet& pieces, quint64 seed) -> GameSurface* {
                          if (puzzle.mode == JigsawMode::Table) {
                              return new TableSurface(pieces, puzzle.rotatesPieces, seed);
                          }
                          return new TraySurface(pieces, puzzle.rotatesPieces, seed);
                      })
{
}

PicturePlayView::PicturePlayView(const SwapPuzzle& puzzle, const PlayOptions& options)
    : PicturePlayView(puzzle.picture, puzzle.cutPlan(), options, [puzzle](const PieceSet& pieces, quint64 seed) {
        return pieces.lookalikes.areAllAlike() ? nullptr : new SwapSurface(pieces, puzzle, seed);
    })
{
}

PicturePlayView::PicturePlayView(const Picture& picture, const CutPlan& cut, const PlayOptions& options, Dealer dealer)
    : m_dealer(std::move(dealer))
    , m_restart(makeAction(this, "restart", tr("Shuffle Again"), {Qt::CTRL | Qt::Key_R}))
    , m_pause(makeAction(this, "pause", tr("Pause"), {Qt::Key_P}))
    , m_hint(makeAction(this, "hint", tr("Hint"), {Qt::Key_H}))
    , m_toolBar(new QToolBar)
    , m_instructions(quietLabel())
    , m_counters(headingLabel())
    , m_notice(new QWidget)
    , m_noticeText(quietLabel(tr("Cutting the picture…")))
    , m_resume(new QPushButton(tr("Resume")))
    , m_stage(new QGridLayout)
{
    m_pause->setCheckable(true);
    m_hint->setVisible(options.allowsHints);
    connect(m_restart, &QAction::triggered, this, &PicturePlayView::confirmRestart);
    connect(m_pause, &QAction::toggled, this, &PicturePlayView::showState);
    connect(m_resume, &QPushButton::clicked, m_pause, &QAction::toggle);
    connect(m_hint, &QAction::triggered, this, [this] { m_surface->showHint(); });
    auto* ticker = new QTimer(this);
    connect(ticker, &QTimer::timeout, this, &PicturePlayView::showCounters);
    ticker->start(250);
    buildLayout();
    showState();

    m_loading.start([picture, cut](const std::stop_token&) { return PieceSet::prepare(picture, cut); },
                    [this](const Result<PieceSet>& pieces) {
                        if (pieces) {
                            m_pieces = *pieces;
                            deal();
                            resume(std::exchange(m_stateToResume, {}));
                        } else {
                            m_noticeText->setText(pieces.error().message);
                        }
                    });
}

void PicturePlayView::buildLayout()
{
    setFocusPolicy(Qt::StrongFocus);
    m_noticeText->setAlignment(Qt::AlignCenter);
    makePrimary(m_resume);
    auto* notice = new QVBoxLayout(m_notice);
    notice->addStretch();
    notice->addWidget(m_noticeText);
    notice->addWidget(m_resume, 0, Qt::AlignCenter);
    notice->addStretch();
    m_stage->addWidget(m_notice, 0, 0);

    m_toolBar->setAccessibleName(tr("Game controls"));
    m_toolBar->addActions({m_restart, m_pause, m_hint});
    m_toolBar->addSeparator();
    m_instructions->setWordWrap(false);
    m_instructions->setAlignment(Qt::AlignCenter);
    m_instructions->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_counters->setObjectName("counters");
    auto* controls = new QHBoxLayout;
    controls->setContentsMargins(4, 2, 14, 2);
    controls->setSpacing(12);
    controls->addWidget(m_toolBar);
    controls->addWidget(m_instructions, 1);
    controls->addWidget(m_counters);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addLayout(m_stage, 1);
    layout->addWidget(divider());
    layout->addLayout(controls);
}

void PicturePlayView::deal()
{
    const bool hadFocus = hasFocus() || isAncestorOf(window()->focusWidget()) || !window()->focusWidget();
    setFocusProxy(nullptr);
    delete std::exchange(m_finale, nullptr);
    delete std::exchange(m_surface, nullptr);
    m_clock = GameClock();
    m_surface = m_dealer(*m_pieces, QRandomGenerator::global()->generate64());
    if (m_surface) {
        m_stage->addWidget(m_surface, 0, 0);
        m_toolBar->addActions(m_surface->actions());
        connect(m_surface, &GameSurface::moved, this, &PicturePlayView::afterMove);
    }
    m_noticeText->setText(m_surface ? tr("Paused") : tr("All the tiles look the same, so there is nothing to solve."));
    m_pause->setChecked(false);
    showState();
    if (hadFocus) {
        setFocus();
    }
}

void PicturePlayView::confirmRestart()
{
    // There is no undo, and a large puzzle is hours of work.
    constexpr int movesWorthAsking = 30;
    if (isInPlay() && m_surface->status().moves >= movesWorthAsking &&
        QMessageBox::question(this, m_restart->text(), tr("Give up this game and start again?")) != QMessageBox::Yes) {
        return;
    }
    deal();
    emit stateChanged();
}

QJsonObject PicturePlayView::saveState() const
{
    if (!isInPlay() || m_surface->status().moves == 0) {
        return m_stateToResume;
    }
    return {{"game", m_surface->save()}, {"milliseconds", static_cast<qint64>(m_clock.elapsed().count())}};
}

void PicturePlayView::restoreState(const QJsonObject& state)
{
    if (m_loading.isRunning()) {
        m_stateToResume = state;
    } else {
        resume(state);
    }
}

void PicturePlayView::resume(const QJsonObject& state)
{
    if (!isInPlay() || !m_surface->restore(state["game"].toObject())) {
        return;
    }
    if (m_surface->status().isSolved()) {
        deal();
    } else {
        m_clock = GameClock(std::chrono::milliseconds(std::max<qint64>(0, state["milliseconds"].toInteger())));
        showState();
    }
}

void PicturePlayView::afterMove()
{
    const GameSurface::Status status = m_surface->status();
    if (status.isSolved()) {
        auto* finale = new Finale(m_pieces->picture, *m_surface);
        m_finale = finale;
        m_stage->addWidget(finale, 0, 0);
        finale->show();
        connect(finale, &Finale::covered, m_surface, &QWidget::hide);
        showState();
    }
    showCounters();
    emit stateChanged();
    if (status.isSolved()) {
        emit won({.time = m_clock.elapsed(), .moves = status.moves});
    }
}

void PicturePlayView::showState()
{
    const bool hadFocus = isAncestorOf(window()->focusWidget());
    const bool isPaused = m_pause->isChecked();
    const bool isPlaying = isInPlay() && !isPaused;
    m_clock.setRunning(isPlaying && isVisible());
    m_restart->setEnabled(m_surface != nullptr);
    m_pause->setEnabled(isInPlay());
    m_hint->setEnabled(isPlaying);
    // Pausing hides the puzzle, or it would be free thinking time.
    m_notice->setVisible(!m_surface || isPaused);
    m_resume->setVisible(isPaused);
    if (m_surface) {
        m_surface->setVisible(!isPaused);
        for (QAction* tool : m_surface->actions()) {
            tool->setEnabled(isPlaying);
        }
        m_instructions->setText(isPlaying ? m_surface->instructions() : QString());
        setFocusProxy(m_finale ? m_finale : isPaused ? static_cast<QWidget*>(m_resume) : m_surface);
    }
    if (hadFocus) {
        setFocus();
    }
    showCounters();
}

void PicturePlayView::showCounters()
{
    if (m_surface) {
        const GameSurface::Status status = m_surface->status();
        m_counters->setText(QStringList{tr("%L1 of %L2").arg(status.done).arg(status.total),
                                        tr("%Ln move(s)", nullptr, status.moves), clockText(m_clock.elapsed())}
                                .join("   ·   "));
    }
}

void PicturePlayView::showEvent(QShowEvent* /*event*/)
{
    m_clock.setRunning(isInPlay() && !m_pause->isChecked());
}

void PicturePlayView::hideEvent(QHideEvent* /*event*/)
{
    m_clock.setRunning(false);
}

} // namespace puzzlewright
