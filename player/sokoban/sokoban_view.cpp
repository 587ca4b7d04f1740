#include "player/sokoban/sokoban_view.h"

#include "core/formats/formats.h"
#include "core/pack/solutions.h"
#include "core/play/sokoban_game.h"
#include "core/report/problem_text.h"
#include "core/sokoban/mechanics.h"
#include "player/sokoban/advice.h"
#include "player/sokoban/mechanics_guide.h"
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

/// A click on a teleport means to go into it or to come out of it, whichever is sooner done.
std::optional<Moves> walkForClick(const Board& position, Point cell)
{
    std::optional<Moves> walk = walkTo(position, cell);
    const bool isTeleport = position.featureAt(cell).kind == Feature::Kind::Teleport;
    if (const std::optional<Point> twin = isTeleport ? twinOf(position, cell) : std::nullopt) {
        if (auto into = walkTo(position, *twin); into && !into->empty() && (!walk || into->size() < walk->size())) {
            return into;
        }
    }
    return walk;
}

} // namespace

SokobanView::SokobanView(const SokobanPuzzle& puzzle, const PlayOptions& options, QWidget* parent)
    : PlayView(parent)
    , m_board(new PlayBoard(std::bind_front(&SokobanView::game, this)))
    , m_animator(*m_board)
    , m_timeline(new Timeline(options.help.solutions ? puzzle.solutions : QList<Solution>{}))
    , m_banner(new Banner)
    , m_guide(new MechanicsGuide(puzzle.board))
    , m_counts(headingLabel())
    , m_record(plainLabel())
    , m_undo(makeAction(this, "undo", tr("Undo"), {Qt::Key_Z, Qt::Key_Backspace, Qt::CTRL | Qt::Key_Z}))
    , m_redo(makeAction(this, "redo", tr("Redo"), {Qt::Key_Y, Qt::CTRL | Qt::Key_Y, Qt::CTRL | Qt::SHIFT | Qt::Key_Z}))
    , m_hint(makeAction(this, "hint", tr("Hint"), {Qt::Key_H}))
    , m_reverse(makeAction(this, "reverse", tr("Reverse"), {Qt::Key_V}))
{
    begin(
        *(options.contest ? Playthrough::replay(puzzle, *options.saved) : Playthrough::resume(puzzle, options.saved)));
    m_board->setSkin(options.skin);
    m_guide->setSkin(options.skin);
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
    layout->addWidget(m_guide);
    layout->addWidget(m_timeline);

    connect(m_board, &PlayBoard::movesRequested, this, &SokobanView::makeMoves);
    connect(m_board, &PlayBoard::cellClicked, this, &SokobanView::goTo);
    connect(m_board, &PlayBoard::cellPointedAt, m_guide, &MechanicsGuide::explain);
    connect(m_board, &PlayBoard::boxRefused, m_guide, [this] {
        m_guide->remark(tr("A box can be sent only to a lit cell: one where it comes to rest while the others stay."));
    });
    connect(m_timeline, &Timeline::seekRequested, this, &SokobanView::seek);
    connect(m_timeline, &Timeline::stepRequested, this, [this](int moveCount, std::chrono::milliseconds within) {
        stepThroughHistory(moveCount, within, BoardAnimator::Pace::ToTheBeat);
    });
    connect(m_timeline, &Timeline::solutionChosen, this, [this](const std::string& lurd) { watch(lurd); });

    const bool canBeWon = isComplete(puzzle.board);
    m_reverse->setEnabled(canBeWon);
    m_reverse->setVisible(!options.contest);
    m_timeline->setHidden(options.contest.has_value());
    m_hint->setVisible(canBeWon && options.help.hints);
    if (!canBeWon) {
        m_banner->showMessage(Tone::Warning, describe(findProblems(puzzle.board).front(), puzzle.board));
    } else if (options.help.hints || options.help.lostWarning) {
        addAdvice(puzzle);
        m_advice->setWarnsUnasked(options.help.lostWarning && !options.contest);
    }
    addClipboardActions(options.help.solutions && !options.contest);
    showAtOnce();
}

QToolBar* SokobanView::createToolBar()
{
    QAction* restart = makeAction(this, "to-start", tr("Restart"), {Qt::Key_R, Qt::Key_Home});
    connect(restart, &QAction::triggered, this, &SokobanView::restart);
    for (const auto& [action, step] : {std::pair(m_undo, -1), std::pair(m_redo, 1)}) {
        connect(action, &QAction::triggered, this, [this, step = step] {
            m_timeline->setPlaying(false);
            stepThroughHistory(step, keyStepTime, BoardAnimator::Pace::Natural);
        });
    }
    m_reverse->setCheckable(true);
    m_reverse->setToolTip(tr("Pull the boxes from the targets back to their places (V)"));
    connect(m_reverse, &QAction::toggled, this,
            [this](bool isOn) { setMode(isOn ? PlayMode::Reverse : PlayMode::Forward); });
    if (!canPlayInReverse(game().level())) { // It stays enabled, so that its key gets an answer.
        const QString reason = tr("Only a level of plain Sokoban can be played in reverse.");
        m_reverse->setCheckable(false);
        m_reverse->setToolTip(reason);
        connect(m_reverse, &QAction::triggered, m_guide, [this, reason] { m_guide->remark(reason); });
    }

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
    m_advice = new Advice(std::bind_front(&SokobanView::game, this), shownSolution(puzzle), *m_board, *m_banner, this);
    connect(m_hint, &QAction::triggered, m_advice, &Advice::hint);
    connect(m_advice, &Advice::movesRequested, this, &SokobanView::makeMoves);
    connect(m_advice, &Advice::aidGiven, this, [this](Aid aid) { recorder().recordAid(aid); });
    connect(m_advice, &Advice::seekRequested, this, [this](int move) {
        m_board->setFocus();
        seek(move);
    });
}

void SokobanView::addClipboardActions(bool allowsPasting)
{
    connect(makeAction(this, "copy", tr("Copy Moves"), {QKeySequence::Copy}), &QAction::triggered, this, [this] {
        const Moves made(game().movesMade().begin(), game().movesMade().end());
        if (game().isWon() || (game().mode() == PlayMode::Forward && !made.empty())) {
            QGuiApplication::clipboard()->setText(
                QString::fromStdString(lurdOf(game().isWon() ? game().solution() : made)));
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
    if (lurd && replay(game().level(), *lurd).isLegal) {
        watch(*lurd);
    } else {
        m_banner->showMessage(Tone::Warning, tr("The clipboard holds no moves that fit this level from its start."));
        m_banner->offerDismiss();
    }
}

const Game& SokobanView::game() const
{
    return m_study ? *m_study : recorder().game<SokobanGame>().state();
}

void SokobanView::watch(const std::string& lurd, int from)
{
    m_reverse->setChecked(false);
    recorder().recordAid(Aid::Solution);
    m_study = Game(game().level());
    m_study->load(lurd);
    m_study->seek(from);
    showAtOnce();
    m_timeline->setPlaying(true, std::chrono::milliseconds(from > 0 ? 1200 : 200)); // Time to take in the position.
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

void SokobanView::setSkin(const Skin& skin)
{
    m_board->setSkin(skin);
    m_guide->setSkin(skin);
}

void SokobanView::makeMoves(const Moves& moves)
{
    m_timeline->setPlaying(false);
    const int before = game().moves();
    if (!(game().mode() == PlayMode::Reverse ? moveInReverse(moves) : moveForward(moves))) {
        return;
    }
    m_animator.animate(game().motionsSince(before), game().position(), moves.size() == 1 ? keyStepTime : routeStepTime,
                       BoardAnimator::Pace::Natural);
    refresh();
    if (game().isWon()) {
        announceWin();
    }
}

void SokobanView::announceWin()
{
    const Counts counts = playthrough()->game().counts();
    setRecord(counts.moves, counts.pushes);
    emit won();
}

bool SokobanView::moveForward(const Moves& moves)
{
    if (m_study) { // The player takes over from the solution, unless this move leads nowhere.
        Board position = m_study->position();
        if (m_study->isWon() || moves.empty() || !stepForward(position, moves.front().direction)) {
            return false;
        }
        startOverWith(m_study->movesMade());
        m_study.reset();
    }
    return recorder().record(Event::Type::Move, SokobanGame::code(moves));
}

bool SokobanView::moveInReverse(const Moves& moves)
{
    const int before = m_study->moves();
    for (const Move move : moves) {
        if (!m_study->isWon()) {
            std::ignore = m_study->apply(move);
        }
    }
    if (m_study->moves() > before && m_study->isWon()) {
        recorder().recordAid(Aid::Reverse);
        startOverWith(m_study->solution());
    }
    return m_study->moves() > before;
}

void SokobanView::startOverWith(std::span<const Move> moves)
{
    if (playthrough()->game().counts().moves > 0) {
        recorder().record(Event::Type::Restart);
    }
    recorder().record(Event::Type::Move, SokobanGame::code(moves));
}

void SokobanView::goTo(Point cell)
{
    if (m_study && m_study->jumpTo(cell)) {
        showAtOnce();
    } else if (const auto walk = walkForClick(game().position(), cell)) {
        makeMoves(*walk);
    } else if (isGround(game().position().at(cell))) {
        m_guide->remark(tr("No walk from here comes to rest on that cell."));
    }
}

void SokobanView::goToMove(int move)
{
    if (m_study) {
        m_study->seek(move);
    } else {
        recorder().record(move < game().moves() ? Event::Type::Undo : Event::Type::Redo,
                          {std::abs(move - game().moves())});
    }
}

void SokobanView::stepThroughHistory(int moveCount, std::chrono::milliseconds within, BoardAnimator::Pace pace)
{
    const int before = game().moves();
    goToMove(before + moveCount);
    if (game().moves() != before) {
        m_animator.animate(game().motionsSince(before), game().position(), within / std::abs(moveCount), pace);
        refresh();
        if (!m_study && game().isWon()) {
            announceWin();
        }
    }
}

void SokobanView::seek(int move)
{
    goToMove(move);
    showAtOnce();
}

void SokobanView::restart()
{
    m_timeline->setPlaying(false);
    if (!m_study) {
        startOverWith({});
    }
    seek(0);
}

void SokobanView::setMode(PlayMode mode)
{
    m_timeline->setPlaying(false);
    m_study = mode == PlayMode::Reverse ? std::optional(Game(game().level(), mode)) : std::nullopt;
    m_banner->hide();
    showAtOnce();
}

void SokobanView::showAtOnce()
{
    m_animator.jumpTo(game().position());
    refresh();
}

void SokobanView::refresh()
{
    const auto length = static_cast<int>(game().history().size());
    const bool isForward = game().mode() == PlayMode::Forward;
    m_board->dropChoice();
    m_guide->follow(game().position());
    if (const auto player = game().position().start(); player && isVisible()) {
        m_board->reveal(*player);
    }
    m_timeline->setPosition(game().moves(), length);
    m_undo->setEnabled(game().moves() > 0);
    m_redo->setEnabled(game().moves() < length);
    m_hint->setEnabled(isForward && !game().isWon());
    m_counts->setText((isForward ? tr("Moves %1    Pushes %2") : tr("Moves %1    Pulls %2"))
                          .arg(game().moves())
                          .arg(game().pushes()));
    if (m_advice) {
        m_advice->update();
    }
    if (!isForward) {
        m_banner->showMessage(Tone::Neutral, tr("Step away from a box to pull it; hold Shift to leave it. Before the "
                                                "first pull, click any cell to begin there."));
        m_banner->setVisible(game().pushes() == 0);
    }
    emit stateChanged();
}

} // namespace puzzlewright
