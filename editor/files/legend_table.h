#pragma once

#include "core/formats/grids/legend.h"

#include <QWidget>

class QButtonGroup;

namespace puzzlewright {

/// A row for each of a file's symbols, with a button for each thing that it could be.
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
    QStringList m_symbols;
    QList<QButtonGroup*> m_rows;
};

} // namespace puzzlewright
