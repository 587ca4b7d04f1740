#include "editor/overview/overview_page.h"

#include "editor/assist/difficulty_plot.h"
#include "editor/assist/job_status.h"
#include "editor/assist/pack_ratings.h"
#include "editor/document/document.h"
#include "editor/overview/overview_model.h"
#include "editor/playtests/pack_evidence.h"
#include "player/ui/theme.h"
#include "player/ui/widgets.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QHideEvent>
#include <QLabel>
#include <QLineEdit>
#include <QPainter>
#include <QPushButton>
#include <QScrollBar>
#include <QStyledItemDelegate>
#include <QTableView>

namespace puzzlewright {

namespace {

/// A tint for the chosen row, on which the icons keep their colours.
class RowDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QWidget* createEditor(QWidget* parent, const QStyleOptionViewItem& /*option*/,
                          const QModelIndex& /*index*/) const override
    {
        return new QLineEdit(parent); // The standard one has no frame, and would look like the row.
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        QStyleOptionViewItem content = option;
        if (option.state.testFlag(QStyle::State_Selected)) {
            painter->fillRect(option.rect, option.palette.base());
            painter->fillRect(option.rect, withAlpha(option.palette.highlight().color(), 0.18F));
        }
        content.state.setFlag(QStyle::State_Selected, false);

        QStyledItemDelegate::paint(painter, content, index);
    }
};

} // namespace

OverviewPage::OverviewPage(Document& document, PackRatings& ratings, const PackEvidence& evidence,
                           const LevelFilter& filter)
    : m_document(document)
    , m_ratings(ratings)
    , m_model(new OverviewModel(document, ratings, evidence, filter, this))
    , m_plotHeading(headingLabel(tr("Difficulty across the pack")))
    , m_plot(new DifficultyPlot(document, ratings))
    , m_table(new QTableView)
    , m_status(new JobStatus)
    , m_useOrder(new QPushButton(tr("Put the Pack in This Order")))
{
    setUpTable();
    setFocusProxy(m_table);
    m_table->hideColumn(OverviewModel::Testers);
    connect(&evidence, &PackEvidence::changed, this,
            [this, &evidence] { m_table->setColumnHidden(OverviewModel::Testers, evidence.isEmpty()); });
    auto* footer = new QHBoxLayout;
    footer->addStrut(2 * fontMetrics().height());
    footer->addWidget(m_status, 1);
    footer->addSpacing(12);
    footer->addWidget(m_useOrder, 0, Qt::AlignRight);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(14, 10, 14, 8);
    layout->addWidget(m_plotHeading);
    layout->addWidget(m_plot);
    layout->addWidget(m_table, 1);
    layout->addLayout(footer);

    m_scrollRest.setSingleShot(true);
    m_scrollRest.setInterval(150);
    m_scrollRest.callOnTimeout(this, &OverviewPage::rateRowsInView);
    connect(m_table->verticalScrollBar(), &QScrollBar::valueChanged, &m_scrollRest, qOverload<>(&QTimer::start));
    connect(m_model, &OverviewModel::modelReset, this, [this] {
        m_useOrder->setEnabled(!std::ranges::is_sorted(m_model->order()));
        showWhatTheKindsHave();
        m_scrollRest.start();
        m_table->setAutoScroll(false); // After a sort, the top is what the designer wants to see.
        followDocument();
        m_table->setAutoScroll(true);
    });
    connect(m_model, &OverviewModel::rowsInserted, this, [this] {
        m_useOrder->setEnabled(false); // They are not sorted yet.
        m_scrollRest.start();
        followDocument();
    });
    connect(m_table->horizontalHeader(), &QHeaderView::sectionClicked, m_table, &QTableView::scrollToTop);
    connect(m_useOrder, &QPushButton::clicked, this, [this] {
        const QList<int> order = m_model->packOrder();
        m_table->sortByColumn(OverviewModel::Number, Qt::AscendingOrder);
        m_document.reorderLevels(tr("Reorder Levels"), order);
    });
    connect(m_status, &JobStatus::stopRequested, this,
            [this] { m_ratings.setScope(this, PackRatings::Scope::CurrentLevel); });
    connect(&document, &Document::currentLevelChanged, this, &OverviewPage::followDocument);
    connect(&ratings, &PackRatings::changed, this, &OverviewPage::followRatings);
}

void OverviewPage::setUpTable()
{
    m_table->setModel(m_model);
    m_table->setItemDelegate(new RowDelegate(m_table));
    m_table->setAccessibleName(tr("The pack at a glance"));
    m_table->setSelectionBehavior(QAbstractItemView::SelectRows);
    m_table->setSelectionMode(QAbstractItemView::SingleSelection);
    m_table->setEditTriggers(QAbstractItemView::DoubleClicked | QAbstractItemView::SelectedClicked |
                             QAbstractItemView::AnyKeyPressed);
    m_table->setShowGrid(false);
    m_table->setWordWrap(false);
    m_table->setTabKeyNavigation(false);
    m_table->setAlternatingRowColors(true);
    m_table->setFrameShape(QFrame::NoFrame);
    m_table->sortByColumn(OverviewModel::Number, Qt::AscendingOrder);
    m_table->setSortingEnabled(true);
    m_table->verticalHeader()->hide();
    m_table->verticalHeader()->setDefaultSectionSize(fontMetrics().height() * 7 / 4);
    QHeaderView* header = m_table->horizontalHeader();
    header->setHighlightSections(false);
    // By column, with 0 for those that share the rest. To fit them to the rows would read them all.
    constexpr std::array digitsWide{7, 0, 10, 9, 26, 29, 19, 0};
    for (int column = 0; column < std::ssize(digitsWide); ++column) {
        header->resizeSection(column, digitsWide[column] * fontMetrics().horizontalAdvance(u'0'));
        header->setSectionResizeMode(column, digitsWide[column] == 0 ? QHeaderView::Stretch : QHeaderView::Interactive);
    }

    connect(m_table->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
            [this](const QModelIndex& index) { m_document.setCurrentRow(m_model->order().value(index.row(), -1)); });
    connect(m_table, &QTableView::activated, this, [this](const QModelIndex& index) {
        if (index.column() != OverviewModel::Tags) {
            emit editRequested();
        }
    });
}

void OverviewPage::showWhatTheKindsHave()
{
    const bool isRated = m_document.pack().has(&KindTraits::hasSolutions);
    m_plotHeading->setVisible(isRated);
    m_plot->setVisible(isRated);
    for (const int column : {OverviewModel::Pushes, OverviewModel::MoveCount, OverviewModel::IntentState}) {
        m_table->setColumnHidden(column, !isRated);
    }
}

void OverviewPage::showEvent(QShowEvent* /*event*/)
{
    m_ratings.setScope(this, PackRatings::Scope::Pack);
    followDocument();
    m_scrollRest.start();
}

void OverviewPage::hideEvent(QHideEvent* event)
{
    if (!event->spontaneous()) {
        m_ratings.setScope(this, PackRatings::Scope::Nothing);
    }
}

void OverviewPage::followDocument()
{
    const auto row = static_cast<int>(isVisible() ? m_model->order().indexOf(m_document.currentRow()) : -1);
    if (row >= 0 && row != m_table->currentIndex().row()) {
        m_table->setCurrentIndex(m_model->index(row, OverviewModel::Title));
    }
}

void OverviewPage::followRatings()
{
    if (!isVisible()) {
        return;
    }
    const bool isComplete = m_ratings.isComplete();
    if (!isComplete && m_ratings.scope() == PackRatings::Scope::Pack) {
        m_status->showRunning(tr("Rating the pack…"), m_ratings.nextRow(),
                              static_cast<int>(m_document.pack().levels.size()));
    } else {
        m_status->showIdle(tr("Double-click a level to edit it, or its tags to change them."));
    }
    // Rows stay still while figures come in, and take their places at the end.
    const QHeaderView* header = m_table->horizontalHeader();
    const bool sortsByFigures =
        header->sortIndicatorSection() > OverviewModel::Title && header->sortIndicatorSection() < OverviewModel::Tags;
    const bool isJustComplete = isComplete && !m_wasComplete;
    m_wasComplete = isComplete;
    if (isJustComplete && sortsByFigures) {
        m_model->sort(header->sortIndicatorSection(), header->sortIndicatorOrder());
    }
}

void OverviewPage::rateRowsInView()
{
    const int rows = m_table->viewport()->height() / m_table->verticalHeader()->defaultSectionSize() + 1;
    m_ratings.setRowsInView(isVisible() ? m_model->order().mid(std::max(0, m_table->rowAt(0)), rows) : QList<int>());
}

} // namespace puzzlewright
