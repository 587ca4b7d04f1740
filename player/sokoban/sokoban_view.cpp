#include "player/sokoban/sokoban_view.h"

#include "core/formats/formats.h"
#include "core/pack/solutions.h"
#include "core/report/problem_text.h"
#include "player/sokoban/advice.h"
#include "player/sokoban/play_board.h"
#include "player/sokoban/timeline.h"
#include "player/ui/banner.h"
#include "player/ui/widgets.h"

#include <QBoxLayout>
#include <QClipboard>
#include <QGuiApplication>
#include <QLabel>
#include <QToolBar>

namespace puzzlewright {
namespace {

constexpr std::chrono::milliseconds keyStepTime{85};
constexpr std::chrono::milliseconds routeStepTime{45};

} // namespace

SokobanView::SokobanView(const SokobanPuzzle& puzzle, const PlayOptions& options, QWidget* parent)
    : PlayView(parent)
    , m_game(puzzle.board)
    , m_board(new PlayBoard(m_game))
    , m_animator(*m_board)
    , m_timeline(new Timeline(options.allowsHints ? puzzle.solutions : QList<Solution>{}))
    , m_banner(new Banner)
    , m_counts(headingLabel())
    , m_record(plainLabel())
    , m_undo(makeAction(this, "undo", tr("Undo"), {Qt::Key_Z, Qt::Key_Backspace, Qt::CTRL | Qt::Key_Z}))
    , m_redo(makeAction(this, "redo", tr("Redo"), {Qt::Key_Y, Qt::CTRL | Qt::Key_Y, Qt::CTRL | Qt::SHIFT | Qt::Key_Z}))
    , m_hint(makeAction(this, "hint", tr("Hint"), {Qt::Key_H}))
    , m_reverse(makeAction(this, "reverse", tr("Reverse"), {Qt::Key_V}))
{
    m_board->setSkin(options.skin);
    setFocusProxy(m_board);
    // The banner lies over the board, so that the board stays still when it comes and goes.
    auto* overlay = new QVBoxLayout(m_board);
    overlay->setContentsMargins({});
    overlay->addStretch();
    overlay->addWidget(m_banner);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(createToolBar());
    layout->addWidget(m_board, 1);
    layout->addWidget(m_timeline);

    connect(m_board, &PlayBoard::movesRequested, this, &SokobanView::makeMoves);
    connect(m_board, &PlayBoard::cellClicked, this, &SokobanView::goTo);
    connect(m_timeline, &Timeline::seekRequested, this, &SokobanView::seek);
    connect(m_timeline, &Timeline::stepRequested, this, &SokobanView::stepThroughHistory);
    connect(m_timeline, &Timeline::solutionChosen, this, &SokobanView::watch);

    const bool canBeWon = isComplete(puzzle.board);
    m_reverse->setEnabled(canBeWon);
    m_hint->setVisible(canBeWon && options.allowsHints);
    if (!canBeWon) {
        m_banner->showMessage(Tone::Warning, describe(findProblems(puzzle.board).front(), puzzle.board));
    } else if (options.allowsHints) {
        addAdvice(puzzle);
    }
    addClipboardActions(options.allowsHints);
    m_clock.start();
    seek(0);
}

QToolBar* SokobanView::createToolBar()
{
    QAction* restart = makeAction(this, "restart", tr("Restart"), {Qt::Key_R, Qt::Key_Home});
    connect(restart, &QAction::triggered, this, [this] {
        m_timeline->setPlaying(false);
        seek(0);
    });
    for (const auto& [action, step] : {std::pair(m_undo, -1), std::pair(m_redo, 1)}) {
        connect(action, &QAction::triggered, this, [this, step = step] {
            m_timeline->setPlaying(false);
            stepThroughHistory(step, keyStepTime);
        });
    }
    m_reverse->setCheckable(true);
    m_reverse->setToolTip(tr("Pull the boxes from the targets back to their places (V)"));
    connect(m_reverse, &QAction::toggled, this,
            [this](bool isOn) { setMode(isOn ? PlayMode::Reverse : PlayMode::Forward); });

    m_record->setForegroundRole(QPalette::PlaceholderText);
    m_record->setContentsMargins(0, 0, 18, 0);
    m_counts->setContentsMargins(0, 0, 10, 0);
    m_counts->setObjectName("counts");
    auto* bar = new QToolBar;
    bar->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    bar->addActions({m_undo, m_redo, restart});
    bar->addSeparator();
    bar->addActions({m_hint, m_reverse});
    bar->addWidget(spacer());
    bar->addWidget(m_record);
    bar->addWidget(m_counts);
    return bar;
}

void SokobanView::addAdvice(const SokobanPuzzle& puzzle)
{
    m_advice = new Advice(m_game, bestSolution(puzzle), *m_board, *m_banner, this);
    connect(m_hint, &QAction::triggered, m_advice, &Advice::hint);
    connect(m_advice, &Advice::movesRequested, this, &SokobanView::makeMoves);
    connect(m_advice, &Advice::seekRequested, this, [this](int move) {
        m_board->setFocus();
        seek(move);
    });
}

void SokobanView::addClipboardActions(bool allowsPasting)
{
    connect(makeAction(this, "copy", tr("Copy Moves"), {QKeySequence::Copy}), &QAction::triggered, this, [this] {
        const Moves made(m_game.movesMade().begin(), m_game.movesMade().end());
        if (m_game.isWon() || (m_game.mode() == PlayMode::Forward && !made.empty())) {
            QGuiApplication::clipboard()->setText(
                QString::fromStdString(lurdOf(m_game.isWon() ? m_game.solution() : made)));
        }
    });
    if (allowsPasting) {
        connect(makeAction(this, "paste", tr("Paste Moves"), {QKeySequence::Paste}), &QAction::triggered, this,
                &SokobanView::pasteMoves);
    }
}

void SokobanView::pasteMoves()
{
    const Result<std::string> lurd = movesFromText(QGuiApplication::clipboard()->text());
    if (lurd && replay(m_game.level(), *lurd).isLegal) {
        watch(*lurd);
    } else {
        m_banner->showMessage(Tone::Warning, tr("The clipboard holds no moves that fit this level from its start."));
        m_banner->offerDismiss();
    }
}

void SokobanView::watch(const std::string& lurd)
{
    m_reverse->setChecked(false);
    setOwnGameAside();
    m_game.load(lurd);
    seek(0);
    m_timeline->setPlaying(true);
}

QJsonObject SokobanView::saveState() const
{
    const Game& game = m_ownGame ? *m_ownGame : m_game;
    if (game.moves() == 0 || game.isWon()) {
        return {};
    }
    return {{"moves", QString::fromStdString(lurdOf(game.movesMade()))},
            {"milliseconds", qint64{timePlayed().count()}}};
}

void SokobanView::restoreState(const QJsonObject& state)
{
    const std::string lurd = state["moves"].toString().toStdString();
    if (!lurd.empty() && replay(m_game.level(), lurd).isLegal) {
        m_game.load(lurd);
        m_timeBeforeResuming = std::chrono::milliseconds(state["milliseconds"].toInteger());
        seek(static_cast<int>(m_game.history().size()));
    }
}

void SokobanView::setRecord(int moves, int pushes)
{
    const auto least = [](int best, int count) { return best > 0 ? std::min(best, count) : count; };
    if (moves > 0) {
        m_bestMoves = least(m_bestMoves, moves);
        m_bestPushes = least(m_bestPushes, pushes);
        m_record->setText(
            tr("Best: %1, %2").arg(tr("%n move(s)", nullptr, m_bestMoves), tr("%n push(es)", nullptr, m_bestPushes)));
    }
}

void SokobanView::setSkin(Skin skin)
{
    m_board->setSkin(skin);
}

void SokobanView::makeMoves(const Moves& moves)
{
    m_timeline->setPlaying(false);
    std::vector<Motion> motions;
    for (const Move move : moves) {
        if (m_game.isWon()) {
            break;
        }
        if (const auto motion = m_game.apply(move)) {
            motions.push_back(*motion);
        }
    }
    if (motions.empty()) {
        return;
    }
    if (m_game.mode() == PlayMode::Forward) {
        m_ownGame.reset(); // The player has taken over from the solution.
    }
    m_animator.animate(std::move(motions), m_game.position(), moves.size() == 1 ? keyStepTime : routeStepTime);
    refresh();
    if (m_game.isWon()) {
        const Moves solution = m_game.solution();
        const PlayResult result{timePlayed(), static_cast<int>(solution.size()), pushCount(solution), lurdOf(solution)};
        setRecord(result.moves, result.pushes);
        emit won(result);
    }
}

void SokobanView::goTo(Point cell)
{
    if (m_game.jumpTo(cell)) {
        seek(0);
    } else if (const auto walk = walkTo(m_game.position(), cell)) {
        makeMoves(*walk);
    }
}

void SokobanView::stepThroughHistory(int moveCount, std::chrono::milliseconds within)
{
    std::vector<Motion> motions;
    for (int step = 0; step < std::abs(moveCount); ++step) {
        if (const auto motion = moveCount > 0 ? m_game.redo() : m_game.undo()) {
            motions.push_back(*motion);
        }
    }
    if (!motions.empty()) {
        m_animator.animate(std::move(motions), m_game.position(), within / std::abs(moveCount));
        refresh();
    }
}

void SokobanView::seek(int move)
{
    m_game.seek(move);
    m_animator.jumpTo(m_game.position());
    refresh();
}

void SokobanView::setMode(PlayMode mode)
{
    m_timeline->setPlaying(false);
    setOwnGameAside();
    m_game = mode == PlayMode::Forward ? std::exchange(m_ownGame, {}).value() : Game(m_game.level(), mode);
    m_banner->hide();
    seek(m_game.moves());
}

void SokobanView::setOwnGameAside()
{
    if (!m_ownGame) {
        m_ownGame = m_game;
    }
}

void SokobanView::refresh()
{
    const auto length = static_cast<int>(m_game.history().size());
    const bool isForward = m_game.mode() == PlayMode::Forward;
    m_board->dropChoice();
    if (const auto player = m_game.position().start(); player && isVisible()) {
        m_board->reveal(*player);
    }
    m_timeline->setPosition(m_game.moves(), length);
    m_undo->setEnabled(m_game.moves() > 0);
    m_redo->setEnabled(m_game.moves() < length);
    m_hint->setEnabled(isForward && !m_game.isWon());
    m_counts->setText((isForward ? tr("Moves %1    Pushes %2") : tr("Moves %1    Pulls %2"))
                          .arg(m_game.moves())
                          .arg(m_game.pushes()));
    if (m_advice) {
        m_advice->update();
    }
    if (!isForward) {
        m_banner->showMessage(Tone::Neutral, tr("Step away from a box to pull it; hold Shift to leave it. Before the "
                                                "first pull, click any cell to begin there."));
        m_banner->setVisible(m_game.pushes() == 0);
    }
    emit stateChanged();
}

std::chrono::milliseconds SokobanView::timePlayed() const
{
    return m_timeBeforeResuming + std::chrono::milliseconds(m_clock.elapsed());
}

} // namespace puzzlewright
