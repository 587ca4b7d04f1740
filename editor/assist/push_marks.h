#pragma once

#include "core/sokoban/geometry.h"

#include <QGraphicsObject>

namespace puzzlewright {

class BoardView;

/// Pushes on the canvas: each an arrow from its box's cell, with a label that can be clicked.
class PushMarks : public QGraphicsObject {
    Q_OBJECT

public:
    struct Mark {
        Point box;
        Direction direction = Direction::Left;
        QString label;
        QString toolTip;
        double heat = 0; ///< From 0 to 1: how strongly the cell is tinted.
    };

    /// The canvas's scene owns it.
    PushMarks(BoardView& canvas, const QColor& colour);

    void setMarks(QList<Mark> marks);
    /// In the scene.
    [[nodiscard]] QPointF labelOf(int mark) const;

    [[nodiscard]] QRectF boundingRect() const override;
    void paint(QPainter* painter, const QStyleOptionGraphicsItem* option, QWidget* widget) override;

signals:
    void clicked(int mark);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    /// -1 if there is none at that point of the viewport.
    [[nodiscard]] int markAt(QPoint point) const;

    BoardView& m_canvas;
    QColor m_colour;
    QList<Mark> m_marks;
    Rect m_bounds;
};

} // namespace puzzlewright
