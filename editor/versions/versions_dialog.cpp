#include "editor/versions/versions_dialog.h"

#include "core/pack/snapshots.h"
#include "core/sokoban/difference.h"
#include "core/sokoban/reshape.h"
#include "editor/document/document.h"
#include "editor/versions/version_pane.h"
#include "player/ui/controls.h"
#include "player/ui/icons.h"
#include "player/ui/widgets.h"

#include <QDialogButtonBox>
#include <QGridLayout>
#include <QLabel>
#include <QPushButton>
#include <QStringListModel>

namespace puzzlewright {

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

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    QPushButton* take = buttons->addButton(tr("Take a Snapshot…"), QDialogButtonBox::ActionRole);
    take->setIcon(themedIcon("snapshot"));
    buttons->button(QDialogButtonBox::Close)->setDefault(true);
    auto* layout = new QGridLayout(this);
    layout->setHorizontalSpacing(16);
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
    }
    compare();
    resize(parent->window()->size() * 0.85);
}

void VersionsDialog::compare()
{
    m_left->setOtherRow(m_right->row());
    m_right->setOtherRow(m_left->row());
    m_left->markCells({});
    m_right->markCells({});
    m_job.start(
        [left = m_left->puzzle().board, right = m_right->puzzle().board](const std::stop_token&) {
            return std::pair(differenceOf(left, right), canonicalForm(left) == canonicalForm(right));
        },
        [this](const std::pair<BoardDifference, bool>& found) {
            const auto& [difference, isSamePuzzle] = found;
            const auto count = static_cast<int>(difference.inFirst.size());
            m_left->markCells(difference.inFirst);
            m_right->markCells(difference.inSecond);
            m_summary->setText(
                count == 0 ? tr("The boards are the same.")
                : isSamePuzzle
                    ? tr("%n cell(s) differ, but it is the same puzzle, perhaps turned or mirrored.", nullptr, count)
                    : tr("%n cell(s) differ.", nullptr, count));
        });
}

bool takeSnapshot(Document& document, int row, QWidget* parent)
{
    Level level = document.pack().levels.at(row);
    const auto named =
        std::ranges::count_if(level.snapshots, [](const Snapshot& each) { return !each.name.isEmpty(); });
    const std::optional<QString> name =
        askName(parent, VersionsDialog::tr("Take a Snapshot"), VersionsDialog::tr("Version %1").arg(named + 1));
    if (name) {
        level.snapshots << snapshotOf(*level.sokoban(), *name);
        document.changeLevel(VersionsDialog::tr("Take a Snapshot"), row, std::move(level));
    }
    return name.has_value();
}

} // namespace puzzlewright
