#include "editor/levels/level_list.h"

#include "editor/document/document.h"
#include "editor/levels/level_delegate.h"
#include "editor/levels/level_filter.h"
#include "editor/levels/level_model.h"

#include <QDropEvent>
#include <QPainter>
#include <QScopedValueRollback>
#include <QSortFilterProxyModel>

#include <algorithm>
#include <numeric>

namespace puzzlewright {

class LevelList::ShownLevels : public QSortFilterProxyModel {
public:
    ShownLevels(const LevelFilter& filter, QObject* parent)
        : QSortFilterProxyModel(parent)
        , m_filter(filter)
    {
        setDynamicSortFilter(false);
    }

    using QSortFilterProxyModel::invalidateRowsFilter;
    [[nodiscard]] bool mayGrow() const { return m_filter.openCount() > 0; }

protected:
    [[nodiscard]] bool filterAcceptsRow(int row, const QModelIndex& /*parent*/) const override
    {
        return m_filter.shows(row);
    }

private:
    const LevelFilter& m_filter;
};

LevelList::LevelList(Document& document, PackVerdicts& verdicts, const LevelFilter& filter)
    : m_document(document)
    , m_levels(new LevelModel(document, verdicts, this))
    , m_filter(new ShownLevels(filter, this))
{
    m_filter->setSourceModel(m_levels);
    setModel(m_filter);
    setItemDelegate(new LevelDelegate(this));
    setAccessibleName(tr("Levels"));
    setUniformItemSizes(true);
    setFrameShape(QFrame::NoFrame);
    viewport()->setAutoFillBackground(false);
    viewport()->setAttribute(Qt::WA_Hover);
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setSelectionMode(ExtendedSelection);
    setEditTriggers(DoubleClicked);
    setDragDropMode(DragDrop);
    setDefaultDropAction(Qt::MoveAction);

    connect(&filter, &LevelFilter::queryChanged, this, &LevelList::refilter);
    connect(&filter, &LevelFilter::rowsFound, this, &LevelList::refilter);
    connect(&filter, &LevelFilter::progressChanged, viewport(), qOverload<>(&QWidget::update));
    connect(m_levels, &LevelModel::decorationsChanged, viewport(), qOverload<>(&QWidget::update));
    connect(&document, &Document::selectionChanged, this, &LevelList::followDocument);
    connect(selectionModel(), &QItemSelectionModel::currentChanged, this, &LevelList::tellDocument);
    connect(selectionModel(), &QItemSelectionModel::selectionChanged, this, &LevelList::tellDocument);
}

void LevelList::refilter()
{
    const QScopedValueRollback filtering(m_isFiltering, true);
    m_filter->invalidateRowsFilter();
    followDocument();
}

QList<int> LevelList::selectedRows() const
{
    QList<int> rows;
    for (const QModelIndex& index : selectedIndexes()) {
        rows << m_filter->mapToSource(index).row();
    }
    std::ranges::sort(rows);
    return rows.isEmpty() && m_document.currentLevel() ? QList{m_document.currentRow()} : rows;
}

void LevelList::selectRows(const QList<int>& rows)
{
    QItemSelection selection;
    for (const int row : rows) {
        const QModelIndex index = indexOfRow(row);
        if (!selection.isEmpty() && selection.last().bottom() + 1 == index.row()) {
            selection.last() = {selection.last().topLeft(), index};
        } else {
            selection.select(index, index);
        }
    }
    selectionModel()->select(selection, QItemSelectionModel::ClearAndSelect);
}

void LevelList::moveSelectionBefore(int row)
{
    QList<int> moved = selectedRows();
    const auto isMoved = [&moved](int candidate) { return std::ranges::binary_search(moved, candidate); };
    QList<int> order(m_levels->rowCount());
    std::iota(order.begin(), order.end(), 0);
    const auto place = order.begin() + std::clamp(row, 0, m_levels->rowCount());
    const auto first = std::stable_partition(order.begin(), place, std::not_fn(isMoved));
    std::stable_partition(place, order.end(), isMoved);
    std::iota(moved.begin(), moved.end(), static_cast<int>(first - order.begin()));
    m_document.reorderLevels(tr("Reorder Levels"), std::move(order));
    selectRows(moved);
}

void LevelList::dragEnterEvent(QDragEnterEvent* event)
{
    if (event->source() == this) {
        QListView::dragEnterEvent(event);
    } else {
        event->ignore(); // Files are the window's to take.
    }
}

void LevelList::dropEvent(QDropEvent* event)
{
    const QPoint position = event->position().toPoint();
    const QModelIndex target = indexAt(position);
    const int after = position.y() > visualRect(target).center().y() ? 1 : 0;
    stopAutoScroll();
    setState(NoState);
    moveSelectionBefore(target.isValid() ? m_filter->mapToSource(target).row() + after : m_levels->rowCount());
    // Told of a move, the view would go on to remove the dragged rows.
    event->setDropAction(Qt::IgnoreAction);
    event->accept();
    viewport()->update();
}

void LevelList::paintEvent(QPaintEvent* event)
{
    QListView::paintEvent(event);
    if (m_filter->rowCount() == 0 && !m_filter->mayGrow()) {
        QPainter painter(viewport());
        painter.setPen(palette().color(QPalette::PlaceholderText));
        painter.drawText(viewport()->rect().adjusted(12, 24, -12, 0), Qt::AlignHCenter | Qt::TextWordWrap,
                         m_levels->rowCount() == 0 ? tr("No levels yet.") : tr("No level matches."));
    }
}

QModelIndex LevelList::indexOfRow(int row) const
{
    return m_filter->mapFromSource(m_levels->index(row));
}

void LevelList::followDocument()
{
    const QModelIndex index = indexOfRow(m_document.currentRow());
    QList<int> rows = m_document.selectedRows();
    // What the search hides must not be edited unseen.
    rows.removeIf(
        [&](int row) { return row != m_document.currentRow() && !(index.isValid() && indexOfRow(row).isValid()); });
    if (rows != m_document.selectedRows()) {
        m_document.select(rows);
    } else if (!selectionModel()->isSelected(index) || rows != selectedRows()) {
        const QScopedValueRollback following(m_isFiltering, true);
        selectionModel()->setCurrentIndex(index, QItemSelectionModel::ClearAndSelect);
        if (rows.size() > 1) {
            selectRows(rows);
        }
    }
}

void LevelList::tellDocument()
{
    if (!m_isFiltering) {
        const int current = m_filter->mapToSource(currentIndex()).row();
        const QList<int> alone{current < 0 ? m_document.currentRow() : current};
        m_document.select(selectionModel()->hasSelection() ? selectedRows() : alone, current);
    }
}

} // namespace puzzlewright
