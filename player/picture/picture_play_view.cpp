#include "player/picture/picture_play_view.h"

#include "core/report/score_text.h"
#include "player/picture/finale.h"
#include "player/picture/swap/swap_surface.h"
#include "player/picture/table/table_surface.h"
#include "player/picture/tray/tray_surface.h"
#include "player/ui/widgets.h"

#include <QAction>
#include <QGridLayout>
#include <QLabel>
#include <QPushButton>
#include <QTimer>
#include <QToolBar>
#include <QToolButton>

namespace puzzlewright {

PicturePlayView::PicturePlayView(const Puzzle& puzzle, const PlayOptions& options)
    : m_puzzle(puzzle)
    , m_contest(options.contest)
    , m_isMystery(options.isMystery)
    , m_undo(makeAction(this, "undo", tr("Undo"), {Qt::Key_Z, Qt::Key_Backspace, Qt::CTRL | Qt::Key_Z}))
    , m_restart(makeAction(this, "shuffle", tr("Shuffle Again"), {Qt::CTRL | Qt::Key_R}))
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
    m_hint->setVisible(options.help.hints);
    m_restart->setVisible(!m_contest);
    m_pause->setVisible(!m_contest);
    connect(m_restart, &QAction::triggered, this, &PicturePlayView::restart);
    connect(m_undo, &QAction::triggered, this, &PicturePlayView::undo);
    connect(m_pause, &QAction::toggled, this, &PicturePlayView::showState);
    connect(m_resume, &QPushButton::clicked, m_pause, &QAction::toggle);
    connect(m_hint, &QAction::triggered, this, [this] {
        recorder().recordAid(Aid::Hint);
        m_surface->showHint();
    });
    auto* ticker = new QTimer(this);
    connect(ticker, &QTimer::timeout, this, &PicturePlayView::showCounters);
    ticker->start(250);
    buildLayout();
    showState();

    load(options.saved, options.viewpoint);
}

std::optional<Viewpoint> PicturePlayView::viewpoint() const
{
    // An attempt that a restart ends is saved when its surface is gone.
    return m_surface ? m_surface->view().viewpoint() : m_putAside.value(m_putAside.size() - 1).second;
}

void PicturePlayView::load(const std::optional<Attempt>& saved, std::optional<Viewpoint> viewpoint, bool goesBack)
{
    using Loaded = std::pair<PieceSet, std::shared_ptr<Playthrough>>;
    m_loading.start(
        [puzzle = m_puzzle, saved, known = m_pieces, isContest = m_contest.has_value()](const std::stop_token&) {
            return (known ? *known : PieceSet::prepare(*pictureOf(puzzle), cutPlanOf(puzzle)))
                .and_then([&](const PieceSet& pieces) {
                    return (isContest ? Playthrough::replay(puzzle, *saved)
                                      : Playthrough::resume(puzzle, saved, pieces.lookalikes))
                        .map([&pieces](Playthrough play) {
                            return Loaded(pieces, std::make_shared<Playthrough>(std::move(play)));
                        });
                });
        },
        [this, viewpoint, goesBack](const Result<Loaded>& loaded) {
            m_noticeText->setText(loaded ? tr("Paused") : loaded.error().message);
            if (loaded) {
                m_pieces = loaded->first;
                if (goesBack) {
                    m_putAside.removeLast();
                }
                present(std::move(*loaded->second), goesBack);
                if (viewpoint && playthrough()->isUnderWay()) {
                    m_surface->view().lookFrom(*viewpoint);
                }
                if (goesBack) {
                    emit stateChanged();
                }
            }
        });
}

void PicturePlayView::buildLayout()
{
    setFocusPolicy(Qt::StrongFocus);
    setAccessibleName(tr("Picture puzzle"));
    m_noticeText->setAlignment(Qt::AlignCenter);
    makePrimary(m_resume);
    auto* notice = new QVBoxLayout(m_notice);
    notice->addStretch();
    notice->addWidget(m_noticeText);
    notice->addWidget(m_resume, 0, Qt::AlignCenter);
    notice->addStretch();
    m_stage->addWidget(m_notice, 0, 0);

    m_toolBar->setAccessibleName(tr("Game controls"));
    m_toolBar->addActions({m_undo, m_restart, m_pause, m_hint});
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

GameSurface* PicturePlayView::createSurface()
{
    if (const auto* swap = std::get_if<SwapPuzzle>(&m_puzzle)) {
        return new SwapSurface(*m_pieces, *swap, recorder());
    }
    if (std::get<JigsawPuzzle>(m_puzzle).mode == JigsawMode::Table) {
        return new TableSurface(*m_pieces, recorder());
    }
    return new TraySurface(*m_pieces, recorder());
}

void PicturePlayView::present(Playthrough play, bool goesBack)
{
    const bool hadFocus = hasFocus() || isAncestorOf(window()->focusWidget()) || !window()->focusWidget();
    setFocusProxy(nullptr);
    delete std::exchange(m_finale, nullptr);
    delete std::exchange(m_surface, nullptr);
    begin(std::move(play), goesBack);
    m_surface = createSurface();
    if (m_contest) {
        m_surface->limitAidsTo(*m_contest);
    }
    if (m_isMystery) {
        m_surface->withholdPicture();
    }
    m_stage->addWidget(m_surface, 0, 0);
    m_toolBar->addActions(m_surface->actions());
    for (QToolButton* button : m_toolBar->findChildren<QToolButton*>()) {
        button->setPopupMode(QToolButton::InstantPopup);
    }
    connect(m_surface, &GameSurface::moved, this, &PicturePlayView::afterMove);
    m_pause->setChecked(false);
    showState();
    if (hadFocus) {
        setFocus();
    }
}

void PicturePlayView::undo()
{
    if (recorder().record(Event::Type::Undo, {1})) {
        m_surface->refresh();
        afterMove();
    } else if (!m_putAside.isEmpty() && playthrough()->game().counts().moves == 0) {
        load(m_putAside.last().first, m_putAside.last().second, true);
    }
}

void PicturePlayView::restart()
{
    m_loading.cancel();
    if (playthrough()->isUnderWay()) {
        recorder().record(Event::Type::Pause);
        m_putAside.append({playthrough()->attempt(), viewpoint()});
    }
    present(*Playthrough::resume(m_puzzle, {}, m_pieces->lookalikes));
    emit stateChanged();
}

void PicturePlayView::afterMove()
{
    const bool isSolved = playthrough()->game().isSolved();
    if (isSolved) {
        auto* finale = new Finale(m_pieces->picture, *m_surface);
        m_finale = finale;
        m_stage->addWidget(finale, 0, 0);
        finale->show();
        connect(finale, &Finale::covered, m_surface, &QWidget::hide);
        showState();
    }
    showCounters();
    emit stateChanged();
    if (isSolved) {
        emit won();
    }
}

void PicturePlayView::showState()
{
    const bool hadFocus = isAncestorOf(window()->focusWidget());
    const bool isPaused = m_pause->isChecked();
    const bool isPlaying = isInPlay() && !isPaused;
    setCovered(isPaused);
    m_restart->setEnabled(m_surface != nullptr);
    m_pause->setEnabled(isInPlay());
    m_hint->setEnabled(isPlaying);
    m_undo->setEnabled(isPlaying);
    // Pausing hides the puzzle, or it would be free thinking time.
    m_notice->setVisible(!m_surface || isPaused);
    m_resume->setVisible(isPaused);
    if (m_surface) {
        m_surface->setVisible(!isPaused);
        for (QAction* tool : m_surface->actions()) {
            tool->setEnabled(isPlaying);
        }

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
        const Counts counts = playthrough()->game().counts();
        const bool mayGoBack = !m_putAside.isEmpty() && counts.moves == 0;
        const QString advice = mayGoBack ? tr("Undo brings back the game before.") : m_surface->instructions();
        m_instructions->setToolTip(advice);
        m_instructions->setText(m_undo->isEnabled()
                                    ? fontMetrics().elidedText(advice, Qt::ElideRight, m_instructions->width())
                                    : QString());
        QStringList counters{tr("%L1 of %L2").arg(counts.done).arg(counts.total),
                             tr("%Ln move(s)", nullptr, counts.moves)};
        if (!m_contest) {
            counters << clockText(recorder().clock());
        }
        m_counters->setText(counters.join("   ·   "));
    }
}

} // namespace puzzlewright
