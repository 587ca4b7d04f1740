#include "player/app/ranking_dialog.h"

#include "core/formats/common/file_io.h"
#include "core/report/score_text.h"
#include "core/store/ranking_csv.h"
#include "player/ui/widgets.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QHeaderView>
#include <QLabel>
#include <QPushButton>
#include <QTreeWidget>

#include <algorithm>

namespace puzzlewright {
namespace {

enum Column { Rank, Name, Time, MoveCount, PushCount, Help, Date };

} // namespace

RankingDialog::RankingDialog(const Level& level, QList<Score> ranking, QWidget* parent)
    : QDialog(parent)
    , m_ranking(std::move(ranking))
{
    setWindowTitle(tr("Ranking"));
    auto* table = new QTreeWidget;
    table->setAccessibleName(tr("Ranking"));
    table->setHeaderLabels(
        {tr("Rank"), tr("Name"), tr("Time"), tr("Moves"), tr("Pushes"), tr("Help used"), tr("Date")});
    table->setRootIsDecorated(false);
    table->setUniformRowHeights(true);
    table->setColumnHidden(PushCount, !level.traits().countsPushes);
    const bool hadHelp = std::ranges::any_of(m_ranking, [](const Score& score) { return !score.aids.empty(); });
    table->setColumnHidden(Help, !hadHelp);
    table->header()->setStretchLastSection(false);
    table->header()->setMinimumSectionSize(fontMetrics().horizontalAdvance(u'0') * 9);
    table->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    table->header()->setSectionResizeMode(Name, QHeaderView::Stretch);
    for (const Score& score : std::as_const(m_ranking)) {
        table->addTopLevelItem(
            new QTreeWidgetItem({QString::number(table->topLevelItemCount() + 1), score.name, timeText(score.time),
                                 QString::number(score.moves), QString::number(score.pushes), aidsText(score.aids),
                                 locale().toString(score.finishedAt, QLocale::ShortFormat)}));
        table->topLevelItem(table->topLevelItemCount() - 1)->setSizeHint(Rank, {0, fontMetrics().height() * 7 / 4});
    }
    const auto latest = std::ranges::max_element(m_ranking, {}, &Score::finishedAt) - m_ranking.begin();
    table->setCurrentItem(table->topLevelItem(static_cast<int>(latest)));

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    QPushButton* csv = buttons->addButton(tr("Export as CSV…"), QDialogButtonBox::ActionRole);
    csv->setEnabled(!m_ranking.isEmpty());
    buttons->button(QDialogButtonBox::Close)->setDefault(true);
    connect(csv, &QPushButton::clicked, this, &RankingDialog::exportCsv);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    const QString order =
        rankingOrder(level.puzzle) == RankBy::Time ? tr("The fastest first.") : tr("The fewest moves first.");
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(headingLabel(level.title.simplified().left(60)));
    layout->addWidget(quietLabel(m_ranking.isEmpty() ? tr("Nobody has solved this level here yet.") : order));
    layout->addWidget(table, 1);
    layout->addWidget(buttons);
    resize(hadHelp ? 820 : 640, 420);
}

void RankingDialog::exportCsv()
{
    const QString path =
        QFileDialog::getSaveFileName(this, tr("Export Ranking"), tr("Ranking") + ".csv", tr("CSV files (*.csv)"));
    if (const auto written = path.isEmpty() ? Result<void>() : writeFile(path, rankingCsv(m_ranking)); !written) {
        showFailure(this, tr("The ranking could not be exported."), written.error().text());
    }
}

} // namespace puzzlewright
