#include "editor/assist/optimiser_section.h"

#include "core/pack/solutions.h"
#include "core/report/assist_text.h"
#include "editor/assist/job_status.h"
#include "editor/board/analysis.h"
#include "editor/document/document.h"
#include "player/ui/controls.h"

#include <QComboBox>
#include <QGridLayout>
#include <QPushButton>
#include <QSpinBox>

namespace puzzlewright {

namespace {

/// `rival` may be empty.
Moves shorterOf(const Moves& own, const Moves& rival, solver::Goal goal)
{
    return !rival.empty() && solver::isShorter(rival, own, goal) ? rival : own;
}

} // namespace

OptimiserSection::OptimiserSection(Document& document, const Analysis& analysis)
    : m_document(document)
    , m_analysis(analysis)
    , m_solution(new QComboBox)
    , m_goal(new QComboBox)
    , m_seconds(numberBox(tr("Time limit"), 1, 3600))
    , m_start(new QPushButton(tr("Shorten")))
    , m_status(new JobStatus)
{
    m_solution->setAccessibleName(tr("Stored solution"));
    m_solution->setPlaceholderText(tr("Solver's solution"));
    m_goal->setAccessibleName(tr("Goal"));
    m_goal->addItems({tr("By pushes"), tr("By moves")});
    for (QComboBox* box : {m_solution, m_goal}) {
        box->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    }
    m_seconds->setValue(5);
    m_seconds->setSuffix(tr(" s"));
    auto* layout = new QGridLayout(this);
    layout->setContentsMargins({});
    layout->setColumnStretch(0, 1);
    layout->addWidget(m_solution, 0, 0);
    layout->addWidget(m_seconds, 0, 1);
    layout->addWidget(m_goal, 1, 0);
    layout->addWidget(m_start, 1, 1);
    layout->addWidget(m_status, 2, 0, 1, 2);

    connect(m_start, &QPushButton::clicked, this, &OptimiserSection::start);
    connect(m_status, &JobStatus::stopRequested, this, [this] { m_enough.request_stop(); });
    connect(&document, &Document::currentLevelChanged, this, &OptimiserSection::showLevel);
    connect(&analysis, &Analysis::resultChanged, this, &OptimiserSection::enableStart);
}

Moves OptimiserSection::solversSolution() const
{
    return m_analysis.result() && m_analysis.puzzle().board == m_puzzle.board ? m_analysis.result()->solution : Moves();
}

void OptimiserSection::enableStart()
{
    m_start->setEnabled(!m_puzzle.solutions.isEmpty() || !solversSolution().empty());
}

void OptimiserSection::showLevel()
{
    const Level* level = m_document.currentLevel();
    if (!level || !level->sokoban()) {
        m_job.cancel();
        m_levelId = QUuid();
        return;
    }
    if (m_levelId == level->id && *level->sokoban() == m_puzzle) {
        return;
    }
    m_levelId = level->id;
    m_job.cancel();
    m_status->showIdle();
    m_puzzle = *level->sokoban();
    m_solution->clear();
    for (const Solution& solution : std::as_const(m_puzzle.solutions)) {
        m_solution->addItem(solution.name.isEmpty() ? tr("Solution") : solution.name);
    }
    m_solution->setCurrentIndex(m_solution->count() - 1);
    enableStart();
}

void OptimiserSection::start()
{
    m_enough = {};
    const solver::Goal goal = m_goal->currentIndex() == 0 ? solver::Goal::FewestPushes : solver::Goal::FewestMoves;
    const solver::Options options{
        .timeLimit = std::chrono::seconds(m_seconds->value()), .goal = goal, .stop = m_enough.get_token()};
    m_status->showRunning(tr("Shortening…"));
    const Moves shown = solversSolution();
    const std::string lurd = m_puzzle.solutions.value(m_solution->currentIndex(), {.moves = lurdOf(shown)}).moves;
    m_job.start(
        [board = m_puzzle.board, lurd, shown, options, enough = m_enough](const std::stop_token& stop) mutable {
            const std::stop_callback passOn(stop, [&enough] { enough.request_stop(); });
            const Replay stored = replay(board, lurd);
            const Moves best = shorterOf(stored.moves, shown, options.goal);
            return std::pair(stored, stored.solves ? assist::optimised(board, best, options) : assist::Shortened{});
        },
        [this, goal](const std::pair<Replay, assist::Shortened>& result) {
            if (result.first.solves) {
                finish(result.second, result.first.moves, goal);
            } else {
                m_status->showIdle(tr("That solution does not solve the level."));
            }
        });
}

void OptimiserSection::finish(assist::Shortened shortened, const Moves& before, solver::Goal goal)
{
    shortened.moves = shorterOf(shortened.moves, solversSolution(), goal); // That search has gone on meanwhile.
    const bool isGain = m_puzzle.solutions.isEmpty() || solver::isShorter(shortened.moves, before, goal);
    if (isGain && isNewSolution(m_puzzle, shortened.moves)) {
        m_document.changeCurrentPuzzle(tr("Shorten Solution"),
                                       withSolution(m_puzzle, solutionName(shortened, goal), shortened.moves));
    }
    m_status->showIdle(describe(shortened, before, goal));
}

} // namespace puzzlewright
