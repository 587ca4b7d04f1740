#include "editor/assist/what_if_section.h"

#include "core/assist/limits.h"
#include "core/pack/solutions.h"
#include "core/report/assist_text.h"
#include "core/sokoban/validation.h"
#include "editor/assist/board_items.h"
#include "editor/assist/job_status.h"
#include "editor/board/analysis.h"
#include "editor/board/edit_canvas.h"
#include "player/sokoban/overlays.h"
#include "player/ui/widgets.h"

#include <QCheckBox>
#include <QGridLayout>
#include <QHelpEvent>
#include <QLabel>
#include <QPainter>
#include <QToolTip>

namespace puzzlewright {
namespace {

using assist::Effect;

constexpr std::chrono::seconds timeForMap{60};

class Swatch : public QWidget {
public:
    explicit Swatch(Effect effect)
        : m_effect(effect)
    {
        setFixedSize(18, 18);
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        QPainter painter(this);
        drawOutcome(&painter, rect(), {m_effect});
    }

private:
    Effect m_effect;
};

int countOf(const assist::WhatIfMap& map, Effect effect)
{
    int count = 0;
    for (const Point cell : map.bounds()) {
        count += map.at(cell).effect == effect ? 1 : 0;
    }
    return count;
}

int triedCells(const assist::WhatIfMap& map)
{
    return map.bounds().width * map.bounds().height - countOf(map, Effect::None);
}

} // namespace

WhatIfSection::WhatIfSection(EditCanvas& canvas, const Analysis& analysis)
    : m_canvas(canvas)
    , m_analysis(analysis)
    , m_toggle(makeAction(&canvas, "what-if", tr("Show What the Brush Would Do"), {Qt::Key_W}))
    , m_legend(new QWidget)
    , m_status(new JobStatus)
    , m_item(addItem<WhatIfItem>(canvas.scene()))
{
    auto* legend = new QGridLayout(m_legend);
    legend->setContentsMargins({});
    legend->setVerticalSpacing(3);
    const std::array<std::pair<Effect, QString>, 7> keys{{{Effect::Longer, {}},
                                                          {Effect::Shorter, {}},
                                                          {Effect::Same, tr("No change")},
                                                          {Effect::Breaks, tr("Unsolvable")},
                                                          {Effect::Solvable, tr("Solvable")},
                                                          {Effect::Undecided, tr("Undecided")},
                                                          {Effect::Bypasses, tr("Bypasses or blocks the intent")}}};
    for (int index = 0; index < std::ssize(keys); ++index) {
        legend->addWidget(new Swatch(keys[index].first), index / 2, index % 2 * 2);
        m_keys << plainLabel(keys[index].second);
        legend->addWidget(m_keys.last(), index / 2, index % 2 * 2 + 1, 1, index == 6 ? 3 : 1);
    }
    auto* box = new QCheckBox(tr("Show what the brush would do"));
    box->setToolTip(m_toggle->toolTip());
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(box);
    layout->addWidget(m_legend);
    layout->addWidget(m_status);

    m_toggle->setCheckable(true);
    connect(box, &QCheckBox::toggled, m_toggle, &QAction::setChecked);
    connect(m_toggle, &QAction::toggled, box, &QCheckBox::setChecked);
    connect(m_toggle, &QAction::toggled, this, &WhatIfSection::refresh);
    connect(&analysis, &Analysis::puzzleChanged, this, &WhatIfSection::refresh);
    connect(&canvas, &EditCanvas::paintSettingsChanged, this, &WhatIfSection::refresh);
    connect(m_status, &JobStatus::stopRequested, this, [this] {
        m_job.cancel();
        finish();
    });
    canvas.viewport()->installEventFilter(this);
    refresh();
}

const assist::WhatIfMap& WhatIfSection::map() const
{
    return m_item->map();
}

bool WhatIfSection::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() == QEvent::Show || event->type() == QEvent::Hide) {
        QMetaObject::invokeMethod(this, &WhatIfSection::refresh, Qt::QueuedConnection);
    } else if (event->type() == QEvent::ToolTip && m_toggle->isChecked()) {
        const auto* help = static_cast<QHelpEvent*>(event);
        const Point cell = m_canvas.cellAt(help->pos());
        QToolTip::showText(help->globalPos(), describe(map().at(cell), m_analysis.puzzle().board), m_canvas.viewport(),
                           m_canvas.mapFromScene(QRectF(cell.x, cell.y, 1, 1)).boundingRect());
        return true;
    }
    return false;
}

void WhatIfSection::refresh()
{
    m_job.cancel();
    const bool countsMoves = assist::measureOf(m_analysis.puzzle().board) == solver::Goal::FewestMoves;
    m_keys[0]->setText(countsMoves ? tr("More moves") : tr("More pushes"));
    m_keys[1]->setText(countsMoves ? tr("Fewer moves") : tr("Fewer pushes"));
    m_legend->setVisible(m_toggle->isChecked());
    m_item->setMap({});
    m_item->setPos(sceneRectOf(m_canvas.boardBounds()).topLeft());
    m_status->showIdle();
    if (!m_toggle->isChecked() || !m_canvas.isVisible()) {
        return;
    }
    m_job.stream<assist::WhatIfMap>(
        [puzzle = m_analysis.puzzle(), settings = m_canvas.paintSettings()](const std::stop_token& stop,
                                                                            const auto& report) {
            report(assist::whatIf(puzzle.board, settings, intentOf(puzzle), {.timeLimit = timeForMap, .stop = stop},
                                  report));
        },
        [this](assist::WhatIfMap map) { showMap(std::move(map)); }, [this] { finish(); });
}

void WhatIfSection::showMap(assist::WhatIfMap map)
{
    const int total = triedCells(map);
    m_status->showRunning(tr("Trying each cell…"), total - countOf(map, Effect::Undecided), total);
    m_item->setMap(std::move(map));
}

void WhatIfSection::finish()
{
    const int undecided = countOf(map(), Effect::Undecided);
    if (undecided > 0) {
        m_status->showIdle(tr("%n cell(s) undecided.", nullptr, undecided));
    } else if (countOf(map(), Effect::Incomplete) * 2 <= triedCells(map())) {
        m_status->showIdle();
    } else if (m_canvas.paintSettings().brush == Brush::Box) {
        m_status->showIdle(tr("Another box needs another target. Paint that first, to see where the box can go."));
    } else if (m_canvas.paintSettings().brush == Brush::Target) {
        m_status->showIdle(tr("Another target needs another box. Paint that first, to see where the target can go."));
    } else if (m_canvas.paintSettings().brush == Brush::Feature && isComplete(m_analysis.puzzle().board)) {
        m_status->showIdle(
            tr("A door needs a switch, and a teleport just one twin. Paint that first, to see where this can go."));
    } else if (const Board& board = m_analysis.puzzle().board; !board.isClassic() && !isComplete(board)) {
        m_status->showIdle(tr("The level is not ready, and this brush does not make it so."));
    } else {
        m_status->showIdle(tr("The level needs a start, and a target for each box."));
    }
}

} // namespace puzzlewright
