#include "editor/intent/needs_section.h"

#include "core/report/mechanic_text.h"
#include "core/report/needs_text.h"
#include "core/sokoban/mechanics.h"
#include "editor/board/analysis.h"
#include "editor/board/edit_canvas.h"
#include "editor/intent/rule_tool.h"
#include "editor/intent/standing_list.h"
#include "player/sokoban/overlays.h"
#include "player/ui/banner.h"
#include "player/ui/controls.h"
#include "player/ui/widgets.h"

#include <QGridLayout>
#include <QLabel>
#include <QListWidget>
#include <QToolButton>

namespace puzzlewright {

NeedsSection::NeedsSection(Document& document, EditCanvas& canvas, const Analysis& analysis)
    : m_analysis(analysis)
    , m_canvas(canvas)
    , m_body(new QWidget)
    , m_list(fittedList(tr("Mechanics")))
    , m_watch(makeAction(this, "play", tr("Watch Without")))
    , m_require(makeAction(this, "rule", tr("Require")))
    , m_needless(addItem<MarksItem>(canvas.scene(), MarksItem::Shape::Sleep, overlayAmber))
    , m_pointed(addItem<MarksItem>(canvas.scene(), MarksItem::Shape::Frame, overlayBlue))
{
    m_list->setObjectName("needs");
    auto* grid = new QGridLayout(m_body);
    grid->setContentsMargins({});
    grid->setSpacing(4);
    grid->addWidget(headingLabel(tr("Mechanics")), 0, 0, 1, 2);
    grid->addWidget(m_list, 1, 0, 1, 2);
    grid->addWidget(textButton(m_watch), 2, 0);
    grid->addWidget(textButton(m_require), 2, 1);
    grid->setRowMinimumHeight(3, 2);
    grid->addWidget(divider(), 4, 0, 1, 2);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_body);
    m_body->hide();

    connect(m_watch, &QAction::triggered, this, [this] { emit watchRequested(chosen()); });
    connect(m_require, &QAction::triggered, this, [this, &document] { addRule(document, chosen().rule); });
    connect(m_list, &QListWidget::activated, m_watch, &QAction::trigger);
    connect(m_list, &QListWidget::itemSelectionChanged, this, &NeedsSection::followSelection);
    connect(&analysis, &Analysis::puzzleChanged, this, &NeedsSection::search);
    connect(&analysis, &Analysis::resultChanged, this, &NeedsSection::search);
}

void NeedsSection::showEvent(QShowEvent* /*event*/)
{
    search();
}

void NeedsSection::hideEvent(QHideEvent* /*event*/)
{
    search();
}

void NeedsSection::search()
{
    const Board& shown = m_analysis.puzzle().board;
    if (const Board board = isVisible() && !shown.isClassic() ? shown : Board(); board != m_board) {
        m_board = board;
        m_job.cancel();
        m_isAsked = false;
        m_needs = assist::possibleNeeds(board);
    }
    const std::optional<solver::Result>& result = m_analysis.result();
    if (!m_isAsked && !m_needs.empty() && result && !result->solution.empty()) {
        m_isAsked = true;
        m_job.stream<assist::Needs>(
            [board = m_board, solution = result->solution](const std::stop_token& stop, const auto& report) {
                report(
                    assist::checkNeeds(board, solution, {.timeLimit = std::chrono::seconds(20), .stop = stop}, report));
            },
            [this](assist::Needs needs) {
                m_needs = std::move(needs);
                showNeeds();
            },
            [this] { showNeeds(); });
    }
    showNeeds();
}

QString NeedsSection::standingOf(const assist::Need& need) const
{
    if (need.standing == assist::Standing::Undecided && (m_job.isRunning() || !m_analysis.result())) {
        return tr("Checking…");
    }
    if (need.standing == assist::Standing::Bypassed) {
        return tr("Not needed");
    }
    if (need.makesNoDifference) {
        return tr("No effect");
    }
    return m_isAsked ? needText(need) : tr("No solution yet");
}

void NeedsSection::showNeeds()
{
    resizeList(m_list, std::ssize(m_needs));
    std::vector<Point> needless;
    for (int row = 0; row < m_list->count(); ++row) {
        const assist::Need& need = m_needs[row];
        const bool isOpen = need.standing == assist::Standing::Undecided && m_job.isRunning();
        m_list->item(row)->setText(titleOf(need.rule.mechanic) + QStringLiteral(" – ") + standingOf(need));
        m_list->item(row)->setToolTip(need.isDispensable() ? needText(need) : QString());
        m_list->item(row)->setIcon(standingIcon(isOpen ? std::nullopt : std::optional(need.standing), palette()));
        if (need.isDispensable()) {
            m_list->item(row)->setIcon(toneIcon(Tone::Warning, palette())); // It is no fault until a rule says so.
            std::ranges::copy(cellsOf(m_board, need.rule.mechanic), std::back_inserter(needless));
        }
    }
    m_body->setHidden(m_needs.empty());
    m_needless->setCells(needless);
    m_needless->setPos(sceneRectOf(m_canvas.boardBounds()).topLeft());
    followSelection();
}

assist::Need NeedsSection::chosen() const
{
    if (const int row = m_list->currentRow();
        !m_list->selectedItems().isEmpty() && row >= 0 && row < std::ssize(m_needs)) {
        return m_needs[row];
    }
    const auto needless = std::ranges::find(m_needs, assist::Standing::Bypassed, &assist::Need::standing);
    if (needless != m_needs.end()) {
        return *needless;
    }
    return m_needs.empty() ? assist::Need() : m_needs.front();
}

void NeedsSection::followSelection()
{
    const assist::Need need = chosen();
    const QString title = titleOf(need.rule.mechanic);
    m_watch->setEnabled(need.standing == assist::Standing::Bypassed);
    m_watch->setToolTip(tr("Watch a solution that does without: %1").arg(title));
    m_require->setEnabled(!m_needs.empty() && !m_canvas.isShowingProposal() &&
                          std::ranges::count(m_analysis.puzzle().rules, need.rule) == 0);
    m_require->setToolTip(tr("Make it a rule that every solution uses: %1").arg(title));
    m_pointed->setCells(m_list->selectedItems().isEmpty() ? std::vector<Point>()
                                                          : cellsOf(m_board, need.rule.mechanic));
    m_pointed->setPos(m_needless->pos());
}

} // namespace puzzlewright
