#pragma once

#include "core/pack/level.h"

#include <QListView>

#include <functional>

namespace puzzlewright {

struct Card {
    const Level* cover = nullptr;
    QString title;
    QString detail;
    double done = 0;         ///< From 0 to 1.
    Photo tiles;             ///< Of the cover's pack.
    bool isCoverWon = false; ///< Until then, a mystery is wrapped.
};

/// A grid of pictures with captions. Cards are asked for, and their thumbnails drawn, only as they come into view.
class CardView : public QListView {
    Q_OBJECT

public:
    CardView(const QString& accessibleName, std::function<Card(int row)> cardAt);

    /// Shows so many cards afresh.
    void setCount(int count, int currentRow = 0);

signals:
    /// By one click, or by Enter.
    void chosen(int row);

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    class Model;
    class Delegate;

    Model* m_model;
};

} // namespace puzzlewright
