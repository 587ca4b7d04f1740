#pragma once

#include "core/formats/grids/legend.h"
#include "core/render/tile_atlas.h"

#include <QWidget>

class QButtonGroup;
class QComboBox;
class QGridLayout;

namespace puzzlewright {

/// A row for each of a file's symbols, with a button for each cell that it could be, and a list of the mechanics.
class LegendTable : public QWidget {
    Q_OBJECT

public:
    explicit LegendTable(const QStringList& symbols, QWidget* parent = nullptr);

    /// A symbol that it lacks is shown as floor. It sends no signal.
    void setLegend(const Legend& legend);
    [[nodiscard]] Legend legend() const;

signals:
    void changed();

private:
    struct Row {
        QString symbol;
        QButtonGroup* cells;
        QComboBox* others;
        QList<Meaning> otherMeanings;
    };

    void addRow(const QString& symbol, QGridLayout& grid);
    void showMeaning(Row& row, const Meaning& meaning);

    TileAtlas m_atlas;
    QList<Row> m_rows;
};

} // namespace puzzlewright
