#include "editor/versions/version_pane.h"

#include "core/pack/snapshots.h"
#include "core/report/assist_text.h"
#include "core/report/intent_text.h"
#include "core/report/length_text.h"
#include "core/report/problem_text.h"
#include "core/report/rating.h"
#include "core/sokoban/reshape.h"
#include "editor/board/links_item.h"
#include "editor/document/document.h"
#include "player/sokoban/board_view.h"
#include "player/sokoban/overlays.h"
#include "player/ui/controls.h"
#include "player/ui/preferences.h"
#include "player/ui/widgets.h"

#include <QComboBox>
#include <QGridLayout>
#include <QLabel>
#include <QListView>
#include <QPushButton>
#include <QToolButton>

namespace puzzlewright {

VersionPane::VersionPane(Document& document, QAbstractItemModel* levels, QList<int> rows)
    : m_document(document)
    , m_rows(std::move(rows))
    , m_level(new QComboBox)
    , m_version(new QComboBox)
    , m_view(new BoardView)
    , m_links(addItem<LinksItem>(m_view->scene()))
    , m_changes(addItem<MarksItem>(m_view->scene(), MarksItem::Shape::Frame, overlayAmber))
    , m_scenery(addItem<MarksItem>(m_view->scene(), MarksItem::Shape::Hatching, overlayAmber))
    , m_grade(plainLabel())
    , m_length(headingLabel())
    , m_restore(new QPushButton)
    , m_rename(makeAction(this, "rename", tr("Rename This Snapshot…")))
    , m_remove(makeAction(this, "delete", tr("Delete This Snapshot")))
{
    m_level->setAccessibleName(tr("Level"));
    m_version->setAccessibleName(tr("Version"));
    m_version->setObjectName("version");
    m_length->setObjectName("length");
    for (QComboBox* box : {m_level, m_version}) {
        auto* list = new QListView;
        list->setUniformItemSizes(true);
        box->setView(list);
        box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    }
    for (QLabel* label : {m_length, m_grade}) {
        label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    }
    m_level->setModel(levels);
    m_view->setSkin(Skin(document.pack().details.tiles, Preferences::look()));
    m_view->setFocusPolicy(Qt::NoFocus);
    m_restore->setAutoDefault(false);

    auto* layout = new QGridLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_level, 0, 0, 1, 4);
    layout->addWidget(m_version, 1, 0, 1, 4);
    layout->addWidget(m_view, 2, 0, 1, 4);
    layout->addWidget(m_length, 3, 0);
    layout->addWidget(m_grade, 4, 0, 1, 4);
    layout->addWidget(toolButton(m_rename), 3, 1);
    layout->addWidget(toolButton(m_remove), 3, 2);
    layout->addWidget(m_restore, 3, 3);
    layout->setColumnStretch(0, 1);

    connect(m_level, &QComboBox::activated, this, [this] { listVersions(now); });
    connect(m_version, &QComboBox::activated, this, &VersionPane::showVersion);
    connect(m_restore, &QPushButton::clicked, this, &VersionPane::restore);
    connect(m_rename, &QAction::triggered, this, &VersionPane::rename);
    connect(m_remove, &QAction::triggered, this, &VersionPane::remove);
}

void VersionPane::choose(int row, int snapshot)
{
    m_level->setCurrentIndex(static_cast<int>(m_rows.indexOf(row)));
    listVersions(snapshot);
}

int VersionPane::row() const
{
    return m_rows.at(m_level->currentIndex());
}

int VersionPane::snapshot() const
{
    return m_version->currentData().toInt();
}

const SokobanPuzzle& VersionPane::puzzle() const
{
    return m_shown ? m_shown->puzzle : *level().sokoban();
}

void VersionPane::showDifference(Point origin, Rect frame, const BoardDifference& difference)
{
    const Board shown = reframed(puzzle().board, frame.movedBy(-origin));
    m_view->setBoard(shown, frame.topLeft());
    m_links->setBoard(shown);
    m_links->setPos(sceneRectOf(frame).topLeft());
    m_view->view().zoomToFit();
    m_changes->setCells(difference.inPlay);
    m_scenery->setCells(difference.inPlay.empty() ? difference.scenery : std::vector<Point>());
}

ZoomPan& VersionPane::view() const
{
    return m_view->view();
}

void VersionPane::setOtherRow(int row)
{
    m_otherRow = row;
    const bool isCopy = snapshot() == now && row != this->row();
    m_restore->setText(isCopy ? tr("Copy into Level %1").arg(row + 1) : tr("Restore"));
    m_restore->setEnabled(puzzle() != *m_document.pack().levels.at(isCopy ? row : this->row()).sokoban());
}

const Level& VersionPane::level() const
{
    return m_document.pack().levels.at(row());
}

void VersionPane::listVersions(int snapshot)
{
    const QList<Snapshot>& snapshots = level().snapshots;
    m_version->clear();
    m_version->addItem(tr("As it is now"), now);
    for (auto index = static_cast<int>(snapshots.size()) - 1; index >= 0; --index) {
        const QDateTime taken = snapshots[index].taken.toLocalTime();
        const QString name = snapshots[index].name.simplified();
        m_version->addItem(name.isEmpty()
                               ? tr("Before the edits of %1").arg(locale().toString(taken.date(), QLocale::LongFormat))
                               : name + QStringLiteral(" · ") + locale().toString(taken, QLocale::ShortFormat),
                           index);
    }
    m_version->setCurrentIndex(std::max(0, m_version->findData(snapshot)));
    showVersion();
}

void VersionPane::refresh()
{
    listVersions(m_shown ? static_cast<int>(level().snapshots.indexOf(*m_shown)) : now);
}

void VersionPane::showVersion()
{
    m_shown = snapshot() == now ? std::nullopt : std::optional(level().snapshots.at(snapshot()));
    m_rename->setEnabled(snapshot() != now);
    m_remove->setEnabled(snapshot() != now);
    m_length->setText(tr("Rating…"));
    m_grade->clear();
    m_job.start([puzzle = puzzle()](const std::stop_token& stop) { return ratingOf(puzzle, stop); },
                [this](const Rating& rating) {
                    const assist::Difficulty& difficulty = rating.difficulty;
                    QStringList facts{difficulty.solution.empty() ? measuresText(difficulty) : gradeText(difficulty),
                                      summaryOf(rating.intent)};
                    facts.removeAll(QString());
                    m_length->setText(difficulty.solution.empty() ? verdictText(difficulty.verdict)
                                                                  : lengthText(difficulty.solution));
                    m_grade->setText(facts.join(QStringLiteral(" · ")));
                });
    emit changed();
}

void VersionPane::restore()
{
    const int into = snapshot() == now ? m_otherRow : row();
    m_document.setCurrentRow(into);
    m_document.changeLevel(tr("Restore"), into,
                           restored(m_document.pack().levels.at(into), puzzle(), tr("Before restoring")));
}

void VersionPane::rename()
{
    Level changed = level();
    if (const std::optional<QString> name =
            askName(this, tr("Rename Snapshot"), changed.snapshots.at(snapshot()).name)) {
        changed.snapshots[snapshot()].name = m_shown->name = *name;
        m_document.changeLevel(tr("Rename Snapshot"), row(), std::move(changed));
    }
}

void VersionPane::remove()
{
    Level changed = level();
    changed.snapshots.removeAt(snapshot());
    m_document.changeLevel(tr("Delete Snapshot"), row(), std::move(changed));
}

} // namespace puzzlewright
