#pragma once

#include "core/assist/difficulty.h"

#include <QAbstractTableModel>

namespace puzzlewright {

class Document;
class LevelFilter;
class PackEvidence;
class PackRatings;

/// The levels that the search shows, in figures and in an order of its own. One that is not rated yet sorts last.
class OverviewModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column { Number, Title, Pushes, MoveCount, Difficulty, Testers, IntentState, Tags, ColumnCount };

    OverviewModel(Document& document, const PackRatings& ratings, const PackEvidence& evidence,
                  const LevelFilter& filter, QObject* parent);

    /// The document's rows, as they are shown.
    [[nodiscard]] const QList<int>& order() const { return m_order; }
    /// All of the document's rows, with those shown in that order, in the places that they have between them.
    [[nodiscard]] QList<int> packOrder() const;

    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] int columnCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;
    [[nodiscard]] Qt::ItemFlags flags(const QModelIndex& index) const override;
    void sort(int column, Qt::SortOrder direction) override;
    void sortAgain() { sort(m_sortColumn, m_direction); }

private:
    [[nodiscard]] QString textAt(int row, int column) const;
    [[nodiscard]] std::optional<double> numberAt(int row, int column) const;
    [[nodiscard]] std::optional<double> jumpAt(int row) const;
    [[nodiscard]] bool isOneOfSeveral(int row) const;
    void arrange();

    Document& m_document;
    const PackRatings& m_ratings;
    const PackEvidence& m_evidence;
    const LevelFilter& m_filter;
    QList<int> m_order;
    std::vector<assist::Jump> m_jumps;
    int m_sortColumn = Number;
    Qt::SortOrder m_direction = Qt::AscendingOrder;
};

} // namespace puzzlewright
