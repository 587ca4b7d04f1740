#pragma once

#include <QListView>

namespace puzzlewright {

class Document;
class LevelFilter;
class LevelModel;
class PackVerdicts;

/// The pack's levels. Its current row is the document's, and dragging reorders the selection.
class LevelList : public QListView {
    Q_OBJECT

public:
    LevelList(Document& document, PackVerdicts& verdicts, const LevelFilter& filter);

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
    class ShownLevels;

    void refilter();
    [[nodiscard]] QModelIndex indexOfRow(int row) const;
    void followDocument();
    void tellDocument();

    Document& m_document;
    LevelModel* m_levels;
    ShownLevels* m_filter;
    bool m_isFiltering = false;
};

} // namespace puzzlewright
