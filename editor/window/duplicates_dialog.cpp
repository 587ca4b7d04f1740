#include "editor/window/duplicates_dialog.h"

#include "core/report/kind_report.h"
#include "core/report/length_text.h"
#include "core/report/pooling.h"
#include "player/ui/controls.h"
#include "player/ui/theme.h"
#include "player/ui/widgets.h"

#include <QDialogButtonBox>
#include <QGridLayout>
#include <QLabel>
#include <QListWidget>
#include <QPainter>
#include <QPushButton>
#include <QStyledItemDelegate>

namespace puzzlewright {
namespace {

constexpr int candidateSide = 72;

/// A radio button, the level's thumbnail, and its text. The entries hold only rows, so a large set costs little.
class CandidateDelegate : public QStyledItemDelegate {
public:
    using Content = std::function<std::pair<QImage, QString>(int row)>;

    CandidateDelegate(Content content, QObject* parent)
        : QStyledItemDelegate(parent)
        , m_content(std::move(content))
    {
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        const bool stays = option.state.testFlag(QStyle::State_Selected);
        const QRect area = option.rect.adjusted(10, 6, -6, -6);
        painter->save();
        if (stays) {
            painter->fillRect(option.rect, withAlpha(option.palette.highlight().color(), 0.18F));
        }
        QStyleOptionButton radio;
        radio.palette = option.palette;
        radio.rect = {area.left(), area.center().y() - 8, 16, 16};
        radio.state = QStyle::State_Enabled | (stays ? QStyle::State_On : QStyle::State_Off);
        option.widget->style()->drawPrimitive(QStyle::PE_IndicatorRadioButton, &radio, painter, option.widget);

        const auto [thumbnail, text] = m_content(index.data(Qt::UserRole).toInt());
        QRect place({}, thumbnail.size().scaled(candidateSide, candidateSide, Qt::KeepAspectRatio));
        place.moveCenter({area.left() + 28 + candidateSide / 2, area.center().y()});
        painter->setRenderHint(QPainter::SmoothPixmapTransform);
        painter->drawImage(place, thumbnail);

        const QRect words = area.adjusted(candidateSide + 40, 0, 0, 0);
        QStringList lines = text.split(u'\n');
        for (QString& line : lines) {
            line = option.fontMetrics.elidedText(line, Qt::ElideRight, words.width());
        }
        painter->setPen(option.palette.text().color());
        painter->drawText(words, Qt::AlignVCenter, lines.join(u'\n'));
        painter->restore();
    }

    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& /*index*/) const override
    {
        return {candidateSide, std::max(candidateSide, 4 * option.fontMetrics.lineSpacing()) + 12};
    }

private:
    Content m_content;
};

} // namespace

DuplicatesDialog::DuplicatesDialog(const Pack& pack, const Arrivals& arrivals, QList<DuplicateSet> sets,
                                   QWidget* parent)
    : QDialog(parent)
    , m_pack(pack)
    , m_arrivals(arrivals)
    , m_sets(std::move(sets))
    , m_setList(new QListWidget)
    , m_levelList(new QListWidget)
    , m_outcome(sideList(tr("What the level that stays gains")))
    , m_thumbnails({2 * candidateSide, 2 * candidateSide}, [this] { m_levelList->viewport()->update(); })
{
    setWindowTitle(tr("Duplicates"));
    m_setList->setObjectName("sets");
    m_setList->setAccessibleName(windowTitle());
    m_setList->setSpacing(2);
    m_levelList->setObjectName("candidates");
    m_levelList->setAccessibleName(tr("The level that stays"));
    m_levelList->setItemDelegate(new CandidateDelegate(
        [this](int row) {
            return std::pair(m_thumbnails.find(m_pack.levels.at(row), m_pack.details.tiles), describeLevel(row));
        },
        this));
    for (QListWidget* list : {m_setList, m_levelList}) {
        list->setUniformItemSizes(true);
        list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    }
    m_outcome->setObjectName("outcome");
    m_outcome->setSelectionMode(QAbstractItemView::NoSelection);
    m_outcome->setFixedHeight(7 * fontMetrics().height());
    for (const DuplicateSet& set : std::as_const(m_sets)) {
        (new QListWidgetItem(describeSet(set), m_setList))->setCheckState(Qt::Checked);
    }
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    m_remove = buttons->addButton(QString(), QDialogButtonBox::AcceptRole);

    auto* layout = new QGridLayout(this);
    layout->setSpacing(10);
    layout->setColumnStretch(0, 2);
    layout->setColumnStretch(1, 3);
    layout->addWidget(headingLabel(tr("%Ln puzzle(s) with copies", nullptr, static_cast<int>(m_sets.size()))), 0, 0);
    layout->addWidget(m_setList, 1, 0, 2, 1);
    layout->addWidget(headingLabel(m_levelList->accessibleName()), 0, 1);
    layout->addWidget(m_levelList, 1, 1);
    layout->addWidget(m_outcome, 2, 1);
    layout->addWidget(quietLabel(tr("A copy may be turned or mirrored. Untick a puzzle to keep all of its copies.")), 3,
                      0, 1, 2);
    layout->addWidget(buttons, 4, 0, 1, 2);
    m_remove->setDefault(true);
    resize(760, 520);

    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(m_setList, &QListWidget::currentRowChanged, this, &DuplicatesDialog::showSet);
    connect(m_setList, &QListWidget::itemChanged, this, &DuplicatesDialog::showOutcome);
    connect(m_levelList, &QListWidget::currentRowChanged, this, &DuplicatesDialog::chooseSurvivor);
    connect(m_levelList, &QListWidget::itemSelectionChanged, this, [this] {
        if (QListWidgetItem* item = m_levelList->currentItem(); item && m_levelList->selectedItems().isEmpty()) {
            item->setSelected(true); // One always stays, even after a click with Ctrl.
        }
    });
    m_setList->setCurrentRow(0);
}

QList<DuplicateSet> DuplicatesDialog::chosenSets() const
{
    QList<DuplicateSet> chosen;
    for (int index = 0; index < m_sets.size(); ++index) {
        if (m_setList->item(index)->checkState() == Qt::Checked) {
            chosen << m_sets[index];
        }
    }
    return chosen;
}

QString DuplicatesDialog::nameOf(int row) const
{
    const QString title = m_pack.levels.at(row).title.simplified();
    return title.isEmpty() ? tr("Level %1").arg(row + 1) : tr("Level %1, “%2”").arg(row + 1).arg(title);
}

QString DuplicatesDialog::describeSet(const DuplicateSet& set) const
{
    QStringList others;
    for (const int row : set.rows) {
        if (row != set.survivor) {
            others << QString::number(row + 1);
        }
    }
    return nameOf(set.survivor) + u'\n' +
           tr("Also as level(s) %1", nullptr, static_cast<int>(others.size())).arg(abridged(others));
}

QString DuplicatesDialog::describeLevel(int row) const
{
    const Level& level = m_pack.levels.at(row);
    const QString author = (level.author.isEmpty() ? m_pack.details.author : level.author).simplified();
    const SokobanPuzzle* puzzle = level.sokoban();
    QStringList work{puzzle ? tr("%n solution(s)", nullptr, static_cast<int>(puzzle->solutions.size()))
                            : kindTitleOf(level.puzzle)};
    if (!level.notes.isEmpty() || !level.designNotes.isEmpty()) {
        work << tr("Notes");
    }
    if (!level.tags.isEmpty()) {
        work << abridged(level.tags).simplified();
    }
    QStringList lines{nameOf(row), author.isEmpty() ? author : tr("by %1").arg(author), work.join("  ·  "),
                      m_arrivals.value(level.id) > 0 ? tr("Added since the pack was opened") : QString()};
    lines.removeAll(QString());
    return lines.join(u'\n');
}

void DuplicatesDialog::showSet()
{
    const DuplicateSet& set = m_sets.at(m_setList->currentRow());
    const QSignalBlocker quiet(m_levelList);
    m_levelList->clear();
    for (const int row : set.rows) {
        (new QListWidgetItem(nameOf(row), m_levelList))->setData(Qt::UserRole, row);
    }
    m_levelList->setCurrentRow(static_cast<int>(set.rows.indexOf(set.survivor)));
    showOutcome();
}

void DuplicatesDialog::chooseSurvivor(int index)
{
    DuplicateSet& set = m_sets[m_setList->currentRow()];
    set.survivor = set.rows.value(index, set.survivor);
    m_setList->currentItem()->setText(describeSet(set)); // Which shows the outcome anew.
}

void DuplicatesDialog::showOutcome()
{
    int count = 0;
    for (const DuplicateSet& set : chosenSets()) {
        count += static_cast<int>(set.rows.size()) - 1;
    }
    m_remove->setText(tr("Remove %Ln Duplicate(s)", nullptr, count));
    m_remove->setEnabled(count > 0);

    const bool isTicked = m_setList->currentItem()->checkState() == Qt::Checked;
    m_levelList->setEnabled(isTicked);
    m_outcome->clear();
    m_job.cancel();
    if (!isTicked) {
        m_outcome->addItem(tr("All of these stay as they are."));
        return;
    }
    m_job.start([pack = m_pack, set = m_sets.at(m_setList->currentRow())](
                    const std::stop_token&) { return pooled(pack, set).remarks; },
                [this](const QStringList& remarks) {
                    m_outcome->addItems(
                        remarks.isEmpty() ? QStringList(tr("It has all the work of the others already.")) : remarks);
                });
}

} // namespace puzzlewright
