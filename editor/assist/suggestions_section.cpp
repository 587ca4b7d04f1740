#include "editor/assist/suggestions_section.h"

#include "core/pack/solutions.h"
#include "editor/assist/job_status.h"
#include "editor/assist/proposals.h"
#include "editor/board/analysis.h"
#include "editor/board/edit_canvas.h"
#include "editor/document/document.h"
#include "player/ui/controls.h"
#include "player/ui/widgets.h"

#include <QBoxLayout>
#include <QToolButton>

namespace puzzlewright {
namespace {

constexpr std::chrono::seconds timeLimit{20};

} // namespace

SuggestionsSection::SuggestionsSection(Document& document, EditCanvas& canvas, const Analysis& analysis,
                                       QAction* lockAction)
    : m_document(document)
    , m_canvas(canvas)
    , m_analysis(analysis)

    , m_repair(makeAction(this, {}, tr("Repair")))
    , m_tighten(makeAction(this, {}, tr("Tighten")))
    , m_harder(makeAction(this, {}, tr("Make Harder")))
    , m_status(new JobStatus)
    , m_proposals(new Proposals(document, canvas))
{
    m_repair->setToolTip(tr("Find the smallest edits that make an unsolvable level solvable"));
    m_tighten->setToolTip(tr("Find the floor and boxes that the best solution does not need"));
    m_harder->setToolTip(tr("Find nearby edits that make a solvable level harder"));
    auto* commandRow = new QHBoxLayout;
    commandRow->setSpacing(4);
    for (QAction* command : commands()) {
        commandRow->addWidget(textButton(command));
    }
    commandRow->addWidget(toolButton(lockAction));

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addLayout(commandRow);
    layout->addWidget(m_status);
    layout->addWidget(m_proposals);

    connect(m_repair, &QAction::triggered, this, [this] { start(m_repair->text(), findRepairs); });
    connect(m_tighten, &QAction::triggered, this, [this] { start(m_tighten->text(), findSpareCells, true); });
    connect(m_harder, &QAction::triggered, this, [this] { start(m_harder->text(), findHarder); });
    connect(m_status, &JobStatus::stopRequested, this, [this] {
        m_job.cancel();
        m_status->showIdle();
    });
    connect(m_proposals, &Proposals::dismissed, this, &SuggestionsSection::reset);
    connect(&document, &Document::currentLevelChanged, this, &SuggestionsSection::followLevel);
    connect(&analysis, &Analysis::resultChanged, this, &SuggestionsSection::enableCommands);
    enableCommands();
}

void SuggestionsSection::closeBypassOf(const Rule& rule)
{
    start(tr("Close the Shortcut"), [rule](const Board& board, const Intent& intent, const solver::Options& options,
                                           const assist::SuggestionReport& report) {
        assist::closings(rule, board, intent, options, report);
        return rule.fits(board)
                   ? tr("No small edit was found that closes it and keeps the rest of the intent.")
                   : tr("The rule's cell is no longer what the rule is about. Paint it back, or delete the rule.");
    });
}

QString SuggestionsSection::findRepairs(const Board& board, const Intent& intent, const solver::Options& options,
                                        const assist::SuggestionReport& report)
{
    assist::repairs(board, intent, options, report);
    return intent.rules.empty() && intent.solution.empty()
               ? tr("No small repair was found.")
               : tr("No small repair was found that keeps the level's intent.");
}

QString SuggestionsSection::findSpareCells(const Board& board, const Intent& intent, const solver::Options& options,
                                           const assist::SuggestionReport& report)
{
    const std::optional<assist::Suggestion> suggestion = assist::tightened(board, intent, options);
    if (suggestion && !suggestion->edits.empty()) {
        report({*suggestion});
    }
    return !board.isClassic() ? tr("Nothing can go. Features, markers, locked cells and floor where a wall would stop "
                                   "a slide all stay.")
                              : tr("Nothing can go: the solution needs all the floor that is not locked.");
}

QString SuggestionsSection::findHarder(const Board& board, const Intent& intent, const solver::Options& options,
                                       const assist::SuggestionReport& report)
{
    return assist::harderVariants(board, intent, options, report)
               ? tr("No nearby edit was found to make it harder.")
               : tr("The level is too large for its fewest pushes to be proved, so edits cannot be compared.");
}

void SuggestionsSection::start(const QString& command, const Search& search, bool offersEachEdit)
{
    const Moves found = m_analysis.result().value_or(solver::Result{}).solution;
    reset();
    m_status->showRunning(tr("Searching…"));
    const auto textIfNone = std::make_shared<QString>();
    m_job.stream<assist::Suggestions>(
        [search, textIfNone, puzzle = m_puzzle, found](const std::stop_token& stop, const auto& report) {
            const Moves stored = bestSolution(puzzle);
            *textIfNone = search(
                puzzle.board, intentOf(puzzle),
                {.timeLimit = timeLimit, .stop = stop, .previousSolution = stored.empty() ? found : stored}, report);
        },
        [this, command, offersEachEdit](const assist::Suggestions& suggestions) {
            if (offersEachEdit) {
                m_proposals->offerEach(command, suggestions.front().edits);
            } else {
                m_proposals->offer(command, suggestions);
            }
        },
        [this, textIfNone, offersEachEdit] {
            const QString advice = offersEachEdit ? tr("Click a cell on the board to leave it as it is.") : QString();
            m_status->showIdle(m_proposals->isEmpty() ? *textIfNone : advice);
        });
}

void SuggestionsSection::followLevel()
{
    const Level* level = m_document.currentLevel();
    const SokobanPuzzle puzzle = level && level->sokoban() ? *level->sokoban() : SokobanPuzzle();
    const QUuid id = level ? level->id : QUuid();
    const bool isSame = id == m_levelId && puzzle == m_puzzle;
    m_levelId = id;
    m_puzzle = puzzle;
    if (!isSame) {
        reset();
    }
}

void SuggestionsSection::reset()
{
    m_job.cancel();
    m_status->showIdle();
    m_proposals->clear();
}

void SuggestionsSection::enableCommands()
{
    if (m_canvas.isShowingProposal()) {
        return; // The verdict is not the level's own.
    }
    const std::optional<solver::Result>& result = m_analysis.result();
    m_repair->setEnabled(result && result->verdict == solver::Verdict::Unsolvable);
    m_tighten->setEnabled(result && !result->solution.empty() && !m_analysis.puzzle().board.isSolved());
    m_harder->setEnabled(m_tighten->isEnabled());
}

} // namespace puzzlewright
