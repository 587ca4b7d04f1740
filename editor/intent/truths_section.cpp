#include "editor/intent/truths_section.h"

#include "core/report/intent_text.h"
#include "editor/board/analysis.h"
#include "editor/board/edit_canvas.h"
#include "editor/intent/rule_tool.h"
#include "player/sokoban/overlays.h"
#include "player/ui/controls.h"
#include "player/ui/icons.h"
#include "player/ui/widgets.h"

#include <QBoxLayout>
#include <QEvent>
#include <QLabel>
#include <QListWidget>

namespace puzzlewright {

TruthsSection::TruthsSection(Document& document, EditCanvas& canvas, const Analysis& analysis)
    : m_analysis(analysis)
    , m_canvas(canvas)
    , m_list(fittedList(tr("Rules that hold now")))
    , m_remark(quietLabel())
    , m_idle(quietLabel())
    , m_pointed(addItem<MarksItem>(canvas.scene(), MarksItem::Shape::Frame, overlayBlue))
    , m_sleepers(addItem<MarksItem>(canvas.scene(), MarksItem::Shape::Sleep, overlayGrey))
{
    m_list->setObjectName("truths");
    m_list->setMouseTracking(true);
    m_list->viewport()->setCursor(Qt::PointingHandCursor);
    m_list->installEventFilter(this);
    m_idle->setObjectName("idleBoxes");

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(headingLabel(tr("True now")));
    layout->addWidget(m_remark);
    layout->addWidget(m_list);
    layout->addWidget(m_idle);

    const auto pin = [this, &document](const QListWidgetItem* item) {
        addRule(document, Rule(m_offers.at(m_list->row(item))));
    };
    connect(m_list, &QListWidget::itemClicked, this, pin);
    auto* byKey = makeAction(m_list, {}, {}, {Qt::Key_Return, Qt::Key_Enter, Qt::Key_Space});
    byKey->setShortcutContext(Qt::WidgetShortcut);
    connect(byKey, &QAction::triggered, this, [this, pin] {
        if (m_list->currentItem()) {
            pin(m_list->currentItem());
        }
    });
    connect(m_list, &QListWidget::entered, this, [this](const QModelIndex& index) { pointAt(index.row()); });
    connect(m_list, &QListWidget::currentRowChanged, this, &TruthsSection::pointAt);
    connect(&analysis, &Analysis::resultChanged, this, &TruthsSection::search);
}

void TruthsSection::showEvent(QShowEvent* /*event*/)
{
    search();
}

void TruthsSection::hideEvent(QHideEvent* /*event*/)
{
    search();
}

bool TruthsSection::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() == QEvent::Leave || event->type() == QEvent::FocusOut) {
        pointAt(-1);
    }
    return false;
}

void TruthsSection::search()
{
    const Board board = isVisible() ? m_analysis.puzzle().board : Board();
    const Moves solution = isVisible() && m_analysis.result() ? m_analysis.result()->solution : Moves();
    if (m_board != board) {
        m_board = board;
        m_job.cancel();
        m_solution.clear();
        m_truths = {};
    }
    if (!solution.empty() && (m_solution.empty() || pushCount(solution) < pushCount(m_solution))) {
        m_solution = solution;
        m_job.start(
            [board, solution](const std::stop_token& stop) {
                return assist::truthsOf(board, solution, {.timeLimit = std::chrono::seconds(3), .stop = stop});
            },
            [this](assist::Truths truths) {
                m_truths = std::move(truths);
                showTruths();
            });
    }
    showTruths();
}

void TruthsSection::showTruths()
{
    if (Rules offers = assist::worthOffering(m_truths.rules, m_analysis.puzzle().rules); offers != m_offers) {
        m_offers = std::move(offers);
        m_list->clear();
        for (const Rule& rule : m_offers) {
            new QListWidgetItem(themedIcon("add"), describeForList(rule), m_list);
        }
        pointAt(-1);
    }
    m_list->setHidden(m_offers.empty());
    if (!m_offers.empty()) {
        m_remark->setText(tr("Click one to make it a rule."));
    } else if (m_job.isRunning() || !m_analysis.result()) {
        m_remark->setText(tr("Searching…"));
    } else {
        m_remark->setText(m_solution.empty() ? tr("The level needs a solution first.")
                                             : tr("Nothing more was proved."));
    }
    const auto idle = static_cast<int>(m_truths.idleBoxes.size());
    m_idle->setText(tr("%n box(es), marked Z, need never move.", nullptr, idle));
    m_idle->setHidden(idle == 0);
    m_sleepers->setCells(m_truths.idleBoxes);
    m_sleepers->setPos(sceneRectOf(m_canvas.boardBounds()).topLeft());
}

void TruthsSection::pointAt(int row)
{
    const bool hasCell = row >= 0 && row < std::ssize(m_offers) && m_offers[row].hasCell();
    m_pointed->setCells(hasCell ? std::vector{m_offers[row].cell} : std::vector<Point>());
}

} // namespace puzzlewright
