#include "editor/intent/intent_panel.h"

#include "core/base/limits.h"
#include "core/pack/solutions.h"
#include "core/report/intent_text.h"
#include "editor/board/analysis.h"
#include "editor/board/edit_canvas.h"
#include "editor/board/tool_box.h"
#include "editor/document/document.h"
#include "editor/intent/needs_section.h"
#include "editor/intent/rule_tool.h"
#include "editor/intent/rules_item.h"
#include "editor/intent/standing_list.h"
#include "editor/intent/truths_section.h"
#include "player/sokoban/overlays.h"
#include "player/ui/controls.h"
#include "player/ui/widgets.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QInputDialog>
#include <QLabel>
#include <QListWidget>
#include <QToolButton>

namespace puzzlewright {

using assist::Standing;

IntentPanel::IntentPanel(Document& document, EditCanvas& canvas, const Analysis& analysis, ToolBox& toolBox)
    : m_document(document)
    , m_canvas(canvas)
    , m_analysis(analysis)
    , m_intended(new QComboBox)
    , m_intendedStanding(fittedList(tr("Intended solution")))
    , m_rules(fittedList(tr("Rules")))
    , m_advice(quietLabel(tr("An intended solution guards only against shorter ones. A rule says what every solution "
                             "has to do, and each edit is checked against it.")))
    , m_bypassButtons(new QWidget)
    , m_watch(makeAction(&canvas, "play", tr("Watch the Shortcut"), {Qt::SHIFT | Qt::Key_F6}))
    , m_close(makeAction(&canvas, "close-shortcut", tr("Close the Shortcut"), {Qt::SHIFT | Qt::Key_F7}))
    , m_delete(makeAction(this, "delete", tr("Delete This Rule")))
    , m_marks(addItem<RulesItem>(canvas.scene()))
    , m_chosen(addItem<MarksItem>(canvas.scene(), MarksItem::Shape::Frame, overlayBlue))
{
    auto* truths = new TruthsSection(document, canvas, analysis);
    auto* needs = new NeedsSection(document, canvas, analysis);
    QAction* ruleTool = toolBox.addTool(std::make_unique<RuleTool>(canvas, document, truths->truths()), "rule",
                                        tr("Set a Rule on a Cell"), Qt::Key_T);
    m_intended->setObjectName("intended");
    m_intended->setAccessibleName(tr("Intended solution"));
    m_intended->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_intendedStanding->setObjectName("intendedStanding");
    m_rules->setObjectName("rules");
    m_rules->addActions({m_watch, m_close, m_delete});
    m_rules->setContextMenuPolicy(Qt::ActionsContextMenu);

    auto* bypassButtons = new QVBoxLayout(m_bypassButtons);
    bypassButtons->setContentsMargins({});
    bypassButtons->addWidget(textButton(m_watch));
    bypassButtons->addWidget(textButton(m_close));
    auto* layout = new QVBoxLayout(this);
    layout->setSpacing(8);
    layout->addWidget(needs);
    layout->addWidget(headingLabel(tr("Intended solution")));
    layout->addWidget(m_intended);
    layout->addWidget(m_intendedStanding);
    layout->addWidget(divider());
    layout->addLayout(createRulesHeading(ruleTool));
    layout->addWidget(m_advice);
    layout->addWidget(m_rules);
    layout->addWidget(m_bypassButtons);
    layout->addWidget(divider());
    layout->addWidget(truths);
    layout->addStretch();

    connect(ruleTool, &QAction::triggered, this, &IntentPanel::attentionWanted);
    connect(needs, &NeedsSection::watchRequested, this, &IntentPanel::watchRequested);
    connect(m_intended, &QComboBox::activated, this, &IntentPanel::chooseIntended);
    connect(m_watch, &QAction::triggered, this, [this] { emit watchRequested(chosenBypass().value()); });
    connect(m_close, &QAction::triggered, this, [this] { emit closeRequested(chosenBypass().value().rule); });
    connect(m_delete, &QAction::triggered, this, [this] {
        const Rule chosen = m_document.currentLevel()->sokoban()->rules.at(m_rules->currentRow());
        deleteRules(m_document, [&chosen](const Rule& rule) { return rule == chosen; });
    });
    connect(m_rules, &QListWidget::itemSelectionChanged, this, &IntentPanel::followSelection);
    connect(m_intendedStanding, &QListWidget::pressed, m_rules, &QListWidget::clearSelection);
    connect(m_rules, &QListWidget::activated, this, [this](const QModelIndex& index) {
        if (m_analysis.puzzle().rules.at(index.row()).kind == Rule::Kind::AtLeastPushes) {
            askForLeastPushes();
        }
    });
    m_intendedStanding->setSelectionMode(QAbstractItemView::NoSelection);
    connect(&analysis, &Analysis::resultChanged, this, &IntentPanel::refresh);
    connect(&analysis, &Analysis::puzzleChanged, this, &IntentPanel::refresh);
    refresh();
}

void IntentPanel::hideEvent(QHideEvent* /*event*/)
{
    m_rules->clearSelection();
}

QLayout* IntentPanel::createRulesHeading(QAction* ruleTool)
{
    QAction* onCell = makeAction(this, "rule", tr("On a Cell"));
    QAction* least = makeAction(this, "numbers", tr("Pushes…"));
    onCell->setToolTip(ruleTool->toolTip());
    least->setToolTip(tr("Ask for a least number of pushes"));
    connect(onCell, &QAction::triggered, this, [this, ruleTool] {
        ruleTool->trigger();
        m_canvas.setFocus();
        emit m_canvas.statusChanged(tr("Click the cell that the rule is about."));
    });
    connect(least, &QAction::triggered, this, &IntentPanel::askForLeastPushes);

    auto* grid = new QGridLayout;
    grid->setSpacing(4);
    grid->addWidget(headingLabel(tr("Rules")), 0, 0);
    grid->addWidget(textButton(onCell), 1, 0);
    grid->addWidget(textButton(least), 1, 1);
    grid->addWidget(toolButton(m_delete), 1, 2);
    return grid;
}

std::optional<assist::Ruling> IntentPanel::chosenBypass() const
{
    const std::optional<assist::IntentReport>& report = m_analysis.intent();
    const int row = m_rules->selectedItems().isEmpty() ? -1 : m_rules->currentRow();
    if (report && row >= 0 && row < std::ssize(report->rules) && report->rules[row].standing == Standing::Bypassed) {
        return report->rules[row];
    }
    return m_analysis.firstBypass();
}

/// The rows are none, each stored solution, and last perhaps the solver's.
void IntentPanel::chooseIntended(int row)
{
    SokobanPuzzle puzzle = *m_document.currentLevel()->sokoban();
    if (row > puzzle.solutions.size()) {
        const Moves found = m_analysis.result().value_or(solver::Result{}).solution;
        if (!isNewSolution(puzzle, found)) {
            return;
        }
        puzzle = withSolution(std::move(puzzle), tr("Solver's solution"), found);
    }
    m_document.changeCurrentPuzzle(tr("Choose the Intended Solution"), withIntended(std::move(puzzle), row - 1));
}

void IntentPanel::askForLeastPushes()
{
    const Rules& rules = m_analysis.puzzle().rules;
    const auto present = std::ranges::find(rules, Rule::Kind::AtLeastPushes, &Rule::kind);
    const int now = pushCount(m_analysis.result().value_or(solver::Result{}).solution);
    bool isAccepted = false;
    const int pushes = QInputDialog::getInt(
        this, tr("Least Pushes"), tr("Every solution must take at least so many pushes:"),
        present == rules.end() ? now : present->pushes, 1, limits::movesInSolution, 1, &isAccepted);
    if (isAccepted) {
        addRule(m_document, Rule::atLeast(pushes));
    }
}

void IntentPanel::refresh()
{
    showIntended();
    showRules();
    followSelection();
    const bool isBypassed = m_analysis.firstBypass().has_value();
    m_watch->setEnabled(isBypassed);
    m_close->setEnabled(isBypassed && !m_canvas.isShowingProposal());
    m_bypassButtons->setVisible(isBypassed);
}

void IntentPanel::showIntended()
{
    const SokobanPuzzle& puzzle = m_analysis.puzzle();
    QStringList names{tr("None")};
    for (const Solution& solution : puzzle.solutions) {
        names << (solution.name.isEmpty() ? tr("Solution") : solution.name);
    }
    const std::string found = m_analysis.result() ? lurdOf(m_analysis.result()->solution) : std::string();
    if (!found.empty() && std::ranges::count(puzzle.solutions, found, &Solution::moves) == 0) {
        names << tr("The solver's, as it is now");
    }
    for (int row = 0; row < std::max<qsizetype>(names.size(), m_intended->count()); ++row) {
        row < m_intended->count() ? m_intended->setItemText(row, names.value(row)) : m_intended->addItem(names[row]);
    }
    while (m_intended->count() > names.size()) {
        m_intended->removeItem(m_intended->count() - 1);
    }
    m_intended->setCurrentIndex(intendedIndex(puzzle) + 1);

    resizeList(m_intendedStanding, intendedIndex(puzzle) >= 0 ? 1 : 0);
    if (QListWidgetItem* item = m_intendedStanding->item(0)) {
        const std::optional<assist::IntentReport>& report = m_analysis.intent();
        const Standing standing = !report            ? Standing::Undecided
                                  : report->shortcut ? report->shortcut->standing
                                                     : Standing::Bypassed;
        const bool isOpen = standing == Standing::Undecided && m_analysis.isSearching();
        item->setIcon(standingIcon(isOpen ? std::nullopt : std::optional(standing), palette()));
        item->setText(isOpen ? tr("Checking…") : report ? intendedText(*report) : tr("There is no solution to check."));
    }
}

void IntentPanel::showRules()
{
    const SokobanPuzzle& puzzle = m_analysis.puzzle();
    const std::optional<assist::IntentReport>& report = m_analysis.intent();
    assist::Rulings rulings;
    resizeList(m_rules, std::ssize(puzzle.rules));
    for (int index = 0; index < m_rules->count(); ++index) {
        const assist::Ruling& ruling =
            rulings.emplace_back(report ? report->rules[index] : assist::Ruling{puzzle.rules[index]});
        const bool isOpen = ruling.standing == Standing::Undecided && m_analysis.isSearching();
        const QString standing = isOpen   ? tr("Checking…")
                                 : report ? standingText(ruling, puzzle.board)
                                          : tr("There is no solution to check.");
        m_rules->item(index)->setIcon(standingIcon(isOpen ? std::nullopt : std::optional(ruling.standing), palette()));
        m_rules->item(index)->setText(
            QStringLiteral("%1. %2\n%3").arg(index + 1).arg(describeForList(ruling.rule), standing));
    }
    m_advice->setVisible(puzzle.rules.empty());
    m_marks->setRulings(rulings);
    m_marks->setPos(sceneRectOf(m_canvas.boardBounds()).topLeft());
}

void IntentPanel::followSelection()
{
    const Rules& rules = m_analysis.puzzle().rules;
    const int row = m_rules->selectedItems().isEmpty() ? -1 : m_rules->currentRow();
    const bool isChosen = row >= 0 && row < std::ssize(rules);
    m_delete->setEnabled(isChosen);
    m_chosen->setCells(isChosen && rules[row].hasCell() ? std::vector{rules[row].cell} : std::vector<Point>());
    m_chosen->setPos(m_marks->pos());
}

} // namespace puzzlewright
