#include "editor/versions/versions_dialog.h"

#include "core/base/languages.h"
#include "core/pack/snapshots.h"
#include "core/sokoban/difference.h"
#include "core/sokoban/reshape.h"
#include "editor/document/document.h"
#include "editor/document/selected.h"
#include "editor/versions/version_pane.h"
#include "player/ui/controls.h"
#include "player/ui/icons.h"
#include "player/ui/widgets.h"
#include "player/ui/zoom_pan.h"

#include <QDialogButtonBox>
#include <QGridLayout>
#include <QLabel>
#include <QPushButton>
#include <QScopedValueRollback>
#include <QStringListModel>

namespace puzzlewright {
namespace {

std::optional<QString> askSnapshotName(const Level& level, QWidget* parent)
{
    const auto named =
        std::ranges::count_if(level.snapshots, [](const Snapshot& each) { return !each.name.isEmpty(); });
    return askName(parent, VersionsDialog::tr("Take a Snapshot"), VersionsDialog::tr("Version %1").arg(named + 1));
}

QString differenceText(const BoardDifference& difference, bool isSamePuzzle)
{
    const auto inPlay = static_cast<int>(difference.inPlay.size());
    const auto scenery = static_cast<int>(difference.scenery.size());
    if (inPlay == 0) {
        return scenery == 0 ? VersionsDialog::tr("The boards are the same.")
                            : VersionsDialog::tr("They play the same. %n cell(s) differ where the player cannot go.",
                                                 nullptr, scenery);
    }
    if (isSamePuzzle) {
        return VersionsDialog::tr("%n cell(s) differ, but it is the same puzzle, perhaps turned or mirrored.", nullptr,
                                  inPlay);
    }
    const QString text = VersionsDialog::tr("%n cell(s) differ.", nullptr, inPlay);
    return scenery == 0
               ? text
               : text + u' ' + VersionsDialog::tr("Not marked: %n more where the player cannot go.", nullptr, scenery);
}

/// Markers are no rule, but neither are they out of the player's reach. So they are taken out of the scenery.
std::vector<Point> takeMarkerCells(BoardDifference& difference, const Board& left, const Board& right)
{
    const auto ofMarkers = std::ranges::stable_partition(difference.scenery, [&](Point cell) {
        return left.layersAt(cell).markers == right.layersAt(cell + difference.shift).markers;
    });
    std::vector<Point> cells(ofMarkers.begin(), ofMarkers.end());
    difference.scenery.erase(ofMarkers.begin(), ofMarkers.end());
    return cells;
}

QString comparisonText(const BoardDifference& difference, bool isSamePuzzle, int markerCells)
{
    QStringList sentences;
    if (difference.inSpareBoxes) {
        sentences << VersionsDialog::tr("Only one of them allows spare boxes.");
    }
    if (markerCells > 0) {
        sentences << VersionsDialog::tr("The markers differ on %n cell(s).", nullptr, markerCells);
    }
    if (sentences.isEmpty() || !difference.inPlay.empty()) {
        sentences.prepend(differenceText(difference, isSamePuzzle));
    }
    return paragraphOf(sentences);
}

} // namespace

VersionsDialog::VersionsDialog(Document& document, int leftRow, int rightRow, QWidget* parent)
    : QDialog(parent)
    , m_summary(plainLabel())
{
    setWindowTitle(tr("Versions"));
    const QList<Level>& levels = document.pack().levels;
    QList<int> rows;
    QStringList names;
    for (int row = 0; row < levels.size(); ++row) {
        if (levels[row].traits().hasSnapshots) {
            rows << row;
            names << QString::number(row + 1) + "  " +
                         (levels[row].title.isEmpty() ? tr("Untitled") : levels[row].title.simplified());
        }
    }
    auto* model = new QStringListModel(names, this);
    m_left = new VersionPane(document, model, rows);
    m_right = new VersionPane(document, model, rows);
    const QList<Snapshot>& snapshots = levels[leftRow].snapshots;
    auto latest = static_cast<int>(leftRow == rightRow ? snapshots.size() : 0) - 1;
    while (latest > 0 && snapshots[latest].puzzle.board == levels[leftRow].sokoban()->board) {
        --latest; // It would show nothing.
    }
    m_left->choose(leftRow, latest);
    m_right->choose(rightRow, VersionPane::now);
    m_summary->setObjectName("difference");
    m_summary->setWordWrap(true);

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    QPushButton* take = buttons->addButton(tr("Take a Snapshot…"), QDialogButtonBox::ActionRole);
    take->setIcon(themedIcon("snapshot"));
    buttons->button(QDialogButtonBox::Close)->setDefault(true);
    auto* layout = new QGridLayout(this);
    layout->setVerticalSpacing(10);
    layout->addWidget(m_left, 0, 0);
    layout->addWidget(m_right, 0, 1);
    layout->addWidget(divider(), 1, 0, 1, 2);
    layout->addWidget(m_summary, 2, 0);
    layout->addWidget(buttons, 2, 1);
    layout->setColumnStretch(0, 1);
    layout->setColumnStretch(1, 1);
    layout->setRowStretch(0, 1);

    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(take, &QPushButton::clicked, this, [this, &document] {
        if (const int row = m_right->row(); takeSnapshot(document, row, this)) {
            m_left->choose(row, static_cast<int>(document.pack().levels[row].snapshots.size()) - 1);
        }
    });
    for (VersionPane* pane : {m_left, m_right}) {
        connect(pane, &VersionPane::changed, this, &VersionsDialog::compare);
        connect(&document, &Document::levelChanged, pane, &VersionPane::refresh);
        const auto lead = [this, pane] { follow(pane->view(), (pane == m_left ? m_right : m_left)->view()); };
        connect(&pane->view(), &ZoomPan::zoomed, this, lead);
        connect(&pane->view(), &ZoomPan::panned, this, lead, Qt::QueuedConnection); // By then it is no longer fitted.
    }
    compare();
    resize(parent->window()->size() * 0.85);
}

void VersionsDialog::compare()
{
    m_left->setOtherRow(m_right->row());
    m_right->setOtherRow(m_left->row());
    const Board left = m_left->puzzle().board;
    const Board right = m_right->puzzle().board;
    m_job.start(
        [left, right](const std::stop_token&) {
            return std::pair(differenceOf(left, right), canonicalForm(left) == canonicalForm(right));
        },
        [this, left, right](const std::pair<BoardDifference, bool>& found) {
            auto [difference, isSamePuzzle] = found;
            const std::vector<Point> markers = takeMarkerCells(difference, left, right);
            m_summary->setText(comparisonText(difference, isSamePuzzle, static_cast<int>(markers.size())));
            difference.inPlay.insert(difference.inPlay.end(), markers.begin(), markers.end());
            const Rect frame = usedArea(left).united(usedArea(right).movedBy(-difference.shift));
            m_left->showDifference({}, frame, difference);
            m_right->showDifference(-difference.shift, frame, difference);
        });
}

void VersionsDialog::follow(const ZoomPan& leader, ZoomPan& follower)
{
    if (!m_isFollowing) {
        const QScopedValueRollback following(m_isFollowing, true);
        const std::optional<Viewpoint> viewpoint = leader.viewpoint();
        viewpoint ? follower.lookFrom(*viewpoint) : follower.zoomToFit();
    }
}

void VersionsDialog::resizeEvent(QResizeEvent* /*event*/)
{
    // The gap takes an odd pixel, which could make one side's cells larger than the other's.
    static_cast<QGridLayout*>(layout())->setHorizontalSpacing(16 + width() % 2);
}

bool takeSnapshot(Document& document, int row, QWidget* parent)
{
    Level level = document.pack().levels.at(row);
    const std::optional<QString> name = askSnapshotName(level, parent);
    if (name) {
        level.snapshots << snapshotOf(*level.sokoban(), *name);
        document.changeLevel(VersionsDialog::tr("Take a Snapshot"), row, std::move(level));
    }
    return name.has_value();
}

bool takeSnapshots(Document& document, QWidget* parent)
{
    const std::optional<QString> name = askSnapshotName(*document.currentLevel(), parent);
    if (name) {
        LevelEdit edit = editOf<Level>(VersionsDialog::tr("Take a Snapshot"), [&name](Level& level) {
            level.snapshots << snapshotOf(*level.sokoban(), *name);
        });
        edit.suits = [](const Level& level) { return level.traits().hasSnapshots; };
        document.changeSelected(edit);
    }
    return name.has_value();
}

} // namespace puzzlewright
