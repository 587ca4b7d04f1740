#pragma once

#include "core/photo/caption.h"

#include <QObject>

#include <optional>

class QKeyEvent;

namespace puzzlewright {

class PictureCanvas;

/// Choosing a caption on the canvas, and moving, turning and scaling it there.
class CaptionTool : public QObject {
    Q_OBJECT

public:
    explicit CaptionTool(PictureCanvas& canvas);

    /// -1 for none.
    [[nodiscard]] int chosen() const;
    void choose(int caption);
    void paint(QPainter& painter) const;

signals:
    void choiceChanged();
    void moved(const puzzlewright::Caption& caption, bool isNudge);
    void removalRequested();
    void typingRequested();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    struct Drag {
        Caption before;
        QPointF from; ///< On the widget.
        bool hasHandle = false;
    };

    [[nodiscard]] const QList<Caption>& captions() const;
    [[nodiscard]] QTransform toWidget(const Caption& caption) const;
    [[nodiscard]] QPointF handleOf(const Caption& caption) const;
    [[nodiscard]] bool isOnHandle(QPointF point) const;
    [[nodiscard]] int captionAt(QPointF point) const;
    [[nodiscard]] Caption shifted(Caption caption, QPointF onWidget) const;

    bool press(QPointF point);
    bool moveTo(QPointF point);
    bool release();
    bool pressKey(const QKeyEvent& event);

    PictureCanvas& m_canvas;
    int m_chosen = -1;
    std::optional<Drag> m_drag;
};

} // namespace puzzlewright
