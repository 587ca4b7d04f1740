#pragma once

#include <QMenu>

namespace puzzlewright {

/// The colour of the table, which is the player's to choose and is kept between runs.
class TableColourMenu : public QMenu {
    Q_OBJECT

public:
    explicit TableColourMenu(QWidget* parent);

    /// Invalid unless one was chosen.
    [[nodiscard]] static QColor colour();

signals:
    void colourChanged(const QColor& colour);

private:
    void choose(const QColor& colour);
};

} // namespace puzzlewright
