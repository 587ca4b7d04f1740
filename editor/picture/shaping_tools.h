#pragma once

#include "core/cut/shaped/shaping.h"

#include <QObject>

#include <optional>

class QKeyEvent;
class QPainter;

namespace puzzlewright {

class PictureCanvas;

/// Shaping a jigsaw's cut with the mouse: moving figures, flipping tabs, dragging corners and painting what is kept
/// whole.
class ShapingTools : public QObject {
    Q_OBJECT

public:
    enum class Tool { Crop, Hand, Keep };

    explicit ShapingTools(PictureCanvas& canvas);

    [[nodiscard]] Tool tool() const { return m_tool; }
    [[nodiscard]] bool isDragging() const { return m_drag.has_value(); }
    void setTool(Tool tool);
    void chooseFigure(int figure);
    void paint(QPainter& painter) const;

signals:
    /// `text` names the step.
    void edited(const puzzlewright::Shaping& shaping, const QString& text);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    enum class Grip { Figure, Handle, Corner, Brush, Eraser };

    struct Drag {
        Grip grip;
        Shaping before;
        QPointF from; ///< On the photo.
    };

    [[nodiscard]] Shaping shaping() const;
    [[nodiscard]] QTransform photoToWidget() const;
    [[nodiscard]] bool hasChosenFigure() const { return m_figure >= 0 && m_figure < shaping().figures.size(); }
    /// On the photo. Dragging it turns and scales the figure.
    [[nodiscard]] static QPointF handleOf(const Figure& figure);
    [[nodiscard]] int figureAt(QPointF point) const;
    /// Each takes a point of the widget, and gives one of the photo.
    [[nodiscard]] std::optional<QPointF> cornerAt(QPointF point) const;
    [[nodiscard]] std::optional<QPointF> tabAt(QPointF point) const;

    bool press(QPointF point, bool erases);
    void dragTo(QPointF point);
    void release();
    void flip(QPointF tab);
    bool pressKey(const QKeyEvent& event);

    PictureCanvas& m_canvas;
    Tool m_tool = Tool::Crop;
    int m_figure = -1;
    std::optional<Drag> m_drag;
    std::optional<QPointF> m_pointer;
};

} // namespace puzzlewright
