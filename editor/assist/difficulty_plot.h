#pragma once

#include <QWidget>

namespace puzzlewright {

class Document;
class PackRatings;

/// The pack's ramp: a bar for the difficulty of each level, with a flag on each jump, and a dot for how
/// testers found it. A click goes to that level.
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
    [[nodiscard]] QRectF plotArea() const;
    [[nodiscard]] qreal widthOfRow() const;
    /// -1 beyond the bars.
    [[nodiscard]] int rowAt(qreal x) const;
    [[nodiscard]] QRectF barOf(int row, double score, qreal width) const;
    void drawScale(QPainter& painter) const;
    void drawBars(QPainter& painter) const;
    void drawJumps(QPainter& painter) const;
    void drawMeasured(QPainter& painter) const;

    Document& m_document;
    const PackRatings& m_ratings;
};

} // namespace puzzlewright
