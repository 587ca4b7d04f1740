#include "editor/assist/suggestions_section.h"

#include "core/pack/solutions.h"
#include "core/report/assist_text.h"
#include "editor/assist/board_items.h"
#include "editor/assist/job_status.h"
#include "editor/assist/lock_tool.h"
#include "editor/board/analysis.h"
#include "editor/board/edit_canvas.h"
#include "editor/document/document.h"
#include "player/sokoban/overlays.h"
#include "player/ui/controls.h"
#include "player/ui/widgets.h"

#include <QBoxLayout>
#include <QListWidget>
#include <QPushButton>
#include <QToolButton>

namespace puzzlewright {
namespace {

constexpr std::chrono::seconds timeLimit{20};

} // namespace

SuggestionsSection::SuggestionsSection(Document& document, EditCanvas& canvas, const Analysis& analysis,
                                       const LockTool& lockTool, QAction* lockAction)
    : m_document(document)
    , m_canvas(canvas)
    , m_analysis(analysis)
    , m_lockTool(lockTool)
    , m_repair(makeAction(this, {}, tr("Repair")))
    , m_tighten(makeAction(this, {}, tr("Tighten")))
    , m_harder(makeAction(this, {}, tr("Make Harder")))
    , m_status(new JobStatus)
    , m_list(sideList(tr("Suggestions")))
    , m_apply(new QPushButton(tr("Apply")))
    , m_offers(new QWidget)
    , m_preview(addItem<EditsItem>(canvas.scene(), canvas))
    , m_padlocks(addItem<MarksItem>(canvas.scene(), MarksItem::Shape::Padlock, overlayBlue))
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

    m_list->setObjectName("suggestions");
    m_list->setMinimumHeight(10 * fontMetrics().height());
    makePrimary(m_apply);
    auto* dismiss = new QPushButton(tr("Dismiss"));
    auto* offers = new QGridLayout(m_offers);
    offers->setContentsMargins({});
    offers->addWidget(m_list, 0, 0, 1, 2);
    offers->addWidget(dismiss, 1, 0);
    offers->addWidget(m_apply, 1, 1);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addLayout(commandRow);
    layout->addWidget(m_status);
    layout->addWidget(m_offers);

    connect(m_repair, &QAction::triggered, this, [this] { start(m_repair, findRepairs); });
    connect(m_tighten, &QAction::triggered, this, [this] { start(m_tighten, findSpareCells); });
    connect(m_harder, &QAction::triggered, this, [this] { start(m_harder, findHarder); });
    connect(m_status, &JobStatus::stopRequested, this, [this] {
        m_job.cancel();
        m_status->showIdle();
    });
    connect(m_list, &QListWidget::currentRowChanged, this, &SuggestionsSection::preview);
    connect(m_list, &QListWidget::itemActivated, this, &SuggestionsSection::apply, Qt::QueuedConnection);
    connect(m_apply, &QPushButton::clicked, this, &SuggestionsSection::apply);
    connect(dismiss, &QPushButton::clicked, this, &SuggestionsSection::reset);
    // What was found holds for one board and its locks.
    connect(&canvas, &EditCanvas::boardShown, this, &SuggestionsSection::reset);
    connect(&document, &Document::currentLevelChanged, this, &SuggestionsSection::reset);
    connect(&lockTool, &LockTool::locksChanged, this, &SuggestionsSection::reset);
    connect(&analysis, &Analysis::resultChanged, this, &SuggestionsSection::enableCommands);
    reset();
    enableCommands();
}

QString SuggestionsSection::findRepairs(const Board& board, const assist::Locks& locks, const solver::Options& options,
                                        const assist::SuggestionReport& report)
{
    assist::repairs(board, locks, options, report);
    return tr("No small repair was found.");
}

QString SuggestionsSection::findSpareCells(const Board& board, const assist::Locks& locks,
                                           const solver::Options& options, const assist::SuggestionReport& report)
{
    const std::optional<assist::Suggestion> suggestion = assist::tightened(board, locks, options);
    if (suggestion && !suggestion->edits.empty()) {
        report({*suggestion});
    }
    return tr("Nothing can go: the best solution needs all the floor that is not locked.");
}

QString SuggestionsSection::findHarder(const Board& board, const assist::Locks& locks, const solver::Options& options,
                                       const assist::SuggestionReport& report)
{
    return assist::harderVariants(board, locks, options, report)
               ? tr("No nearby edit was found to make it harder.")
               : tr("The level is too large for its fewest pushes to be proved, so edits cannot be compared.");
}

void SuggestionsSection::showEvent(QShowEvent* /*event*/)
{
    m_preview->show();
    announcePreview();
}

void SuggestionsSection::hideEvent(QHideEvent* /*event*/)
{
    m_preview->hide(); // Without its list, it would look like the level itself.
    announcePreview();
}

void SuggestionsSection::start(const QAction* command, Search search)
{
    reset();
    m_undoText = command->text();
    m_status->showRunning(tr("Searching…"));
    const auto textIfNone = std::make_shared<QString>();
    m_job.stream<assist::Suggestions>(
        [search, textIfNone, puzzle = m_analysis.puzzle(), locks = m_lockTool.locks(),
         found = m_analysis.result().value_or(solver::Result{}).solution](const std::stop_token& stop,
                                                                          const auto& report) {
            const Moves stored = bestSolution(puzzle);
            *textIfNone = search(
                puzzle.board, locks,
                {.timeLimit = timeLimit, .stop = stop, .previousSolution = stored.empty() ? found : stored}, report);
        },
        [this](const assist::Suggestions& suggestions) { showSuggestions(suggestions); },
        [this, textIfNone] { m_status->showIdle(m_suggestions.empty() ? *textIfNone : QString()); });
}

void SuggestionsSection::reset()
{
    m_job.cancel();
    m_status->showIdle();
    showSuggestions({});
    const assist::Locks locks = m_lockTool.locks();
    m_padlocks->setCells({locks.begin(), locks.end()});
}

void SuggestionsSection::enableCommands()
{
    const std::optional<solver::Result>& result = m_analysis.result();
    m_repair->setEnabled(result && result->verdict == solver::Verdict::Unsolvable);
    m_tighten->setEnabled(result && !result->solution.empty() && !m_analysis.puzzle().board.isSolved());
    m_harder->setEnabled(m_tighten->isEnabled());
}

void SuggestionsSection::showSuggestions(const assist::Suggestions& suggestions)
{
    if (suggestions.empty() && m_suggestions.empty() && m_offers->isHidden()) {
        return;
    }
    // An entry that the designer has picked stays picked while better ones come in.
    const assist::Edits chosen = m_list->currentRow() > 0 ? m_preview->edits() : assist::Edits{};
    m_list->clear();
    m_suggestions = suggestions;
    for (const assist::Suggestion& suggestion : suggestions) {
        m_list->addItem(describe(suggestion));
    }
    const auto found = std::ranges::find(suggestions, chosen, &assist::Suggestion::edits);
    m_list->setCurrentRow(found == suggestions.end() ? 0 : static_cast<int>(found - suggestions.begin()));
    m_offers->setHidden(suggestions.empty());
    preview();
}

void SuggestionsSection::preview()
{
    const int row = m_list->currentRow();
    const bool isChosen = row >= 0 && row < std::ssize(m_suggestions);
    m_preview->setEdits(m_canvas.board(), isChosen ? m_suggestions[row].edits : assist::Edits{});
    announcePreview();
}

void SuggestionsSection::announcePreview()
{
    emit previewToggled(m_preview->isVisible() && !m_preview->edits().empty());
}

void SuggestionsSection::apply()
{
    m_document.patchCurrentBoard(m_undoText, assist::edited(m_canvas.board(), m_preview->edits()).patch());
}

} // namespace puzzlewright
