#pragma once

#include <QWidget>

namespace puzzlewright {

class Document;
class PackRatings;

/// A bar for the difficulty of each level of the pack. A click goes to that level.
class DifficultyPlot : public QWidget {
    Q_OBJECT

public:
    DifficultyPlot(Document& document, const PackRatings& ratings);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override { mousePressEvent(event); }

private:
    [[nodiscard]] qreal widthOfRow() const;
    /// -1 beyond the last bar.
    [[nodiscard]] int rowAt(qreal x) const;
    void drawBar(QPainter& painter, int row, qreal width) const;

    Document& m_document;
    const PackRatings& m_ratings;
};

} // namespace puzzlewright
