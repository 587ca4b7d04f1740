#include "editor/assist/traps_section.h"

#include "core/report/assist_text.h"
#include "editor/assist/job_status.h"
#include "editor/assist/push_marks.h"
#include "editor/board/analysis.h"
#include "editor/board/edit_canvas.h"
#include "player/sokoban/overlays.h"
#include "player/ui/controls.h"
#include "player/ui/widgets.h"

#include <QAction>
#include <QCheckBox>
#include <QListWidget>
#include <QVBoxLayout>

namespace puzzlewright {

TrapsSection::TrapsSection(EditCanvas& canvas, const Analysis& analysis)
    : m_canvas(canvas)
    , m_analysis(analysis)
    , m_toggle(makeAction(&canvas, "trap", tr("Show Traps"), {Qt::SHIFT | Qt::Key_W}))
    , m_list(fittedList(tr("Traps")))
    , m_status(new JobStatus)
    , m_marks(new PushMarks(canvas, overlayPurple))
{
    auto* box = new QCheckBox(tr("Show tempting pushes that lose"));
    box->setToolTip(m_toggle->toolTip());
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(box);
    layout->addWidget(m_list);
    layout->addWidget(m_status);

    m_toggle->setCheckable(true);
    connect(box, &QCheckBox::toggled, m_toggle, &QAction::setChecked);
    connect(m_toggle, &QAction::toggled, box, &QCheckBox::setChecked);
    connect(m_toggle, &QAction::toggled, this, [this] {
        forget();
        search();
    });
    connect(&analysis, &Analysis::puzzleChanged, this, &TrapsSection::forget);
    connect(&analysis, &Analysis::resultChanged, this, &TrapsSection::search);
    connect(m_status, &JobStatus::stopRequested, box, &QCheckBox::toggle);
    connect(m_marks, &PushMarks::clicked, this, &TrapsSection::watch);
    for (const auto signal : {&QListWidget::itemClicked, &QListWidget::itemActivated}) {
        connect(m_list, signal, this, [this](const QListWidgetItem* item) { watch(m_list->row(item)); });
    }
    forget();
}

void TrapsSection::forget()
{
    m_job.cancel();
    m_hasSearched = false;
    showTraps({});
    m_status->showIdle();
}

void TrapsSection::search()
{
    using namespace std::chrono_literals;
    const std::optional<solver::Result>& result = m_analysis.result();
    if (!m_toggle->isChecked() || !result || m_hasSearched) {
        return;
    }
    if (result->solution.empty()) {
        m_status->showIdle(tr("Traps are found once the level has a solution."));
        return;
    }
    m_hasSearched = true;
    m_status->showRunning(tr("Looking for traps…"));
    m_job.start(
        [board = m_analysis.puzzle().board, solution = result->solution](const std::stop_token& stop) {
            return assist::trapsOf(board, solution, {.timeLimit = 20s, .stop = stop});
        },
        [this](std::vector<assist::Trap> traps) {
            m_status->showIdle(traps.empty() ? tr("No tempting push was found whose loss stays hidden.") : QString());
            showTraps(std::move(traps));
        });
}

void TrapsSection::showTraps(std::vector<assist::Trap> traps)
{
    m_traps = std::move(traps);
    m_list->clear();
    QList<PushMarks::Mark> marks;
    for (const assist::Trap& trap : m_traps) {
        marks.append({trap.cell + m_canvas.boardBounds().topLeft(), trap.direction, QString::number(marks.size() + 1),
                      describe(trap)});
        m_list->addItem(marks.last().label + ". " + describe(trap));
    }
    m_marks->setMarks(marks);
    m_list->setHidden(m_traps.empty());
}

void TrapsSection::watch(int trap)
{
    const Moves& moves = m_traps[trap].moves;
    emit watchRequested(lurdOf(moves), static_cast<int>(moves.size()) - 1);
}

} // namespace puzzlewright
