#include "editor/overview/overview_page.h"

#include "editor/assist/difficulty_plot.h"
#include "editor/assist/job_status.h"
#include "editor/assist/pack_ratings.h"
#include "editor/document/document.h"
#include "editor/levels/level_filter.h"
#include "editor/overview/overview_model.h"
#include "editor/playtests/pack_evidence.h"
#include "player/ui/theme.h"
#include "player/ui/widgets.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QHideEvent>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QPainter>
#include <QPushButton>
#include <QScopedValueRollback>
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

    /// The view asks for this whenever a figure comes in.
    void setEditorData(QWidget* editor, const QModelIndex& index) const override
    {
        if (!static_cast<QLineEdit*>(editor)->isModified()) {
            QStyledItemDelegate::setEditorData(editor, index);
        }
    }

    /// A summary breaks only between its parts.
    [[nodiscard]] QString displayText(const QVariant& value, const QLocale& locale) const override
    {
        QStringList parts = QStyledItemDelegate::displayText(value, locale).split(" · ");
        return (parts.size() > 1 ? parts.replaceInStrings(" ", u"\u00a0") : parts).join(u"\u00a0· ");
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
    , m_column(OverviewModel::Title)
{
    setUpTable();
    setFocusProxy(m_table);
    showTesters(false);
    connect(&evidence, &PackEvidence::changed, this, [this, &evidence] { showTesters(!evidence.isEmpty()); });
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
    connect(&document, &Document::selectionChanged, this, &OverviewPage::followDocument);
    connect(&filter, &LevelFilter::finished, this, &OverviewPage::sortUnlessTyping);
    connect(&ratings, &PackRatings::changed, this, &OverviewPage::followRatings);
}

void OverviewPage::setUpTable()
{
    m_table->setModel(m_model);
    m_table->setItemDelegate(new RowDelegate(m_table));
    m_table->setAccessibleName(tr("The pack at a glance"));
    m_table->setSelectionBehavior(QAbstractItemView::SelectRows);
    m_table->setSelectionMode(QAbstractItemView::ExtendedSelection);
    m_table->setEditTriggers(QAbstractItemView::DoubleClicked | QAbstractItemView::SelectedClicked |
                             QAbstractItemView::AnyKeyPressed);
    m_table->setShowGrid(false);
    m_table->setTabKeyNavigation(false);
    m_table->setAlternatingRowColors(true);
    m_table->setFrameShape(QFrame::NoFrame);
    m_table->sortByColumn(OverviewModel::Number, Qt::AscendingOrder);
    m_table->setSortingEnabled(true);
    m_table->verticalHeader()->hide();
    QHeaderView* header = m_table->horizontalHeader();
    header->setHighlightSections(false);
    // By column, with 0 for those that share the rest. To fit them to the rows would read them all.
    constexpr std::array digitsWide{7, 0, 10, 9, 26, 34, 19, 0};
    for (int column = 0; column < std::ssize(digitsWide); ++column) {
        header->resizeSection(column, digitsWide[column] * fontMetrics().horizontalAdvance(u'0'));
        header->setSectionResizeMode(column, digitsWide[column] == 0 ? QHeaderView::Stretch : QHeaderView::Interactive);
    }

    m_table->installEventFilter(this);
    connect(m_table->selectionModel(), &QItemSelectionModel::selectionChanged, this, &OverviewPage::tellDocument);
    connect(m_table->selectionModel(), &QItemSelectionModel::currentChanged, this, [this](const QModelIndex& index) {
        m_column = index.isValid() ? index.column() : m_column;
        tellDocument();
    });
    const auto sortIfDue = [this] {
        if (m_isSortDue) {
            sortUnlessTyping();
        }
    };
    connect(m_table->itemDelegate(), &QAbstractItemDelegate::closeEditor, this, sortIfDue, Qt::QueuedConnection);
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

/// Their summary may need two lines.
void OverviewPage::showTesters(bool hasAttempts)
{
    m_table->setColumnHidden(OverviewModel::Testers, !hasAttempts);
    m_table->setWordWrap(hasAttempts);
    m_table->verticalHeader()->setDefaultSectionSize(fontMetrics().height() * (hasAttempts ? 10 : 7) / 4);
}

/// A letter begins a tag, even one that is also the key of a command.
bool OverviewPage::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() == QEvent::ShortcutOverride && m_column == OverviewModel::Tags) {
        const auto* key = static_cast<QKeyEvent*>(event);
        if (key->modifiers() == Qt::ShiftModifier && key->key() >= Qt::Key_A && key->key() <= Qt::Key_Z) {
            event->accept();
            return true;
        }
    }
    return false;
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

QList<int> OverviewPage::selectedRows() const
{
    QList<int> rows;
    for (const QItemSelectionRange& range : m_table->selectionModel()->selection()) {
        rows << m_model->order().sliced(range.top(), range.height());
    }
    std::ranges::sort(rows);
    return rows;
}

void OverviewPage::followDocument()
{
    if (!isVisible()) {
        return;
    }
    const QScopedValueRollback following(m_isFollowing, true);
    const QList<int>& order = m_model->order();
    const auto current = static_cast<int>(order.indexOf(m_document.currentRow()));
    if (current != m_table->currentIndex().row()) {
        const int column = m_table->isColumnHidden(m_column) ? OverviewModel::Title : m_column;
        m_table->selectionModel()->setCurrentIndex(m_model->index(current, column), QItemSelectionModel::NoUpdate);
    }
    if (selectedRows() == m_document.selectedRows()) {
        return;
    }
    const auto isSelected = [&](int place) {
        return place < order.size() && std::ranges::binary_search(m_document.selectedRows(), order[place]);
    };
    QItemSelection selection;
    for (int place = 0, first = 0; place <= order.size(); ++place) {
        if (isSelected(place)) {
            continue;
        }
        if (first < place) {
            selection.select(m_model->index(first, 0), m_model->index(place - 1, OverviewModel::ColumnCount - 1));
        }
        first = place + 1;
    }
    m_table->selectionModel()->select(selection, QItemSelectionModel::ClearAndSelect);
}

void OverviewPage::tellDocument()
{
    if (!m_isFollowing) {
        const int current = m_model->order().value(m_table->currentIndex().row(), -1);
        const QList<int> rows = selectedRows();
        m_document.select(rows.isEmpty() ? QList{current} : rows, current);
    }
}

/// A sort would close the field, and what was typed would be lost.
void OverviewPage::sortUnlessTyping()
{
    m_isSortDue = m_table->indexWidget(m_table->currentIndex()) != nullptr;
    if (!m_isSortDue) {
        m_model->sortAgain();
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
        sortUnlessTyping();
    }
}

void OverviewPage::rateRowsInView()
{
    const int rows = m_table->viewport()->height() / m_table->verticalHeader()->defaultSectionSize() + 1;
    m_ratings.setRowsInView(isVisible() ? m_model->order().mid(std::max(0, m_table->rowAt(0)), rows) : QList<int>());
}

} // namespace puzzlewright
