#pragma once

#include <QTransform>
#include <QWidget>

#include <functional>
#include <optional>

class QVariantAnimation;

namespace puzzlewright {

/// A view of a flat world that zooms with the wheel or a pinch and pans with the middle button.
/// Until it is zoomed, it shows the whole world at any size. The world cannot be panned out of sight.
class ZoomCanvas : public QWidget {
    Q_OBJECT

public:
    explicit ZoomCanvas(QWidget* parent = nullptr);

    [[nodiscard]] double scale() const { return m_scale; }
    [[nodiscard]] QTransform toWidget() const;
    [[nodiscard]] QPointF toWorld(QPointF point) const { return (point - m_origin) / m_scale; }

    void zoomBy(double steps);
    void zoomToFit();
    void panBy(QPointF distance);
    /// Pans, and zooms out if it must, no more than it takes to bring `area` into view.
    void reveal(const QRectF& area);

protected:
    /// Zooming stops when a `detail` of the world fills much of a screen.
    void setWorld(const QRectF& world, QSizeF detail);
    /// Lets the drag that `press` begins pan the view.
    void startPanning(const QMouseEvent& press);
    /// Runs from 1 down to 0 each time it is started, repainting `area` (by default, all) as it goes.
    [[nodiscard]] QVariantAnimation* makeFade(int milliseconds, std::function<QRegion()> area = {});
    /// 0 while it is not running.
    [[nodiscard]] static double valueOf(const QVariantAnimation* fade);

    bool event(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    [[nodiscard]] double fittingScale(QSizeF area) const;
    void zoomAbout(QPointF anchor, double factor);
    [[nodiscard]] QPointF allowedOrigin(QPointF wanted) const;
    void place(QPointF origin);
    void scrollTo(QPointF origin);
    bool pan(const QMouseEvent& event);

    QRectF m_world{0, 0, 1, 1};
    double m_largestScale = 1;
    double m_scale = 1;
    QPointF m_origin; ///< On a whole pixel, so that panning copies pixels and never resamples them.
    bool m_isFitted = true;
    std::optional<QPointF> m_panGrip; ///< From the origin to the pointer.
    QCursor m_cursorBeforePan;
};

} // namespace puzzlewright
