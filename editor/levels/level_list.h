#pragma once

#include <QListView>

class QSortFilterProxyModel;

namespace puzzlewright {

class Document;
class LevelModel;

/// The pack's levels. Its current row is the document's, and dragging reorders the selection.
class LevelList : public QListView {
    Q_OBJECT

public:
    explicit LevelList(Document& document, QWidget* parent = nullptr);

    [[nodiscard]] LevelModel& levels() const { return *m_levels; }
    /// Shows only the levels whose number, title, author, notes or tags contain the text.
    void search(const QString& text);

    /// Rows of the document, ascending. Without a selection, the current one.
    [[nodiscard]] QList<int> selectedRows() const;
    void selectRows(const QList<int>& rows);
    /// Gathers the selected levels in front of `row`.
    void moveSelectionBefore(int row);

protected:
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    [[nodiscard]] QModelIndex indexOfRow(int row) const;
    void followDocument();
    void tellDocument();

    Document& m_document;
    LevelModel* m_levels;
    QSortFilterProxyModel* m_filter;
    bool m_isFiltering = false;
};

} // namespace puzzlewright
