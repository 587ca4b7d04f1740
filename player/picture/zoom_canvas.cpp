#include "player/picture/zoom_canvas.h"

#include <QMouseEvent>
#include <QVariantAnimation>

#include <algorithm>
#include <cmath>

namespace puzzlewright {
namespace {

constexpr double margin = 20;
constexpr double zoomStep = 1.25;
constexpr double largestDetail = 480;

/// Where the world's near end may lie along one axis: centred if it fits, else leaving no gap past the margin.
double confined(double wanted, double length, double room)
{
    return length + 2 * margin <= room ? (room - length) / 2 : std::clamp(wanted, room - margin - length, margin);
}

} // namespace

ZoomCanvas::ZoomCanvas(QWidget* parent)
    : QWidget(parent)
{
    setAttribute(Qt::WA_OpaquePaintEvent);
    setFocusPolicy(Qt::StrongFocus);
    setMinimumSize(160, 120);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

QTransform ZoomCanvas::toWidget() const
{
    return {m_scale, 0, 0, m_scale, m_origin.x(), m_origin.y()};
}

void ZoomCanvas::setWorld(const QRectF& world, QSizeF detail)
{
    m_largestScale = largestDetail / std::max(detail.width(), detail.height());
    if (world != m_world) {
        m_world = world;
        zoomToFit();
    }
}

double ZoomCanvas::fittingScale(QSizeF area) const
{
    return std::min((width() - 2 * margin) / area.width(), (height() - 2 * margin) / area.height());
}

QPointF ZoomCanvas::allowedOrigin(QPointF wanted) const
{
    const QPointF corner = m_world.topLeft() * m_scale;
    const QPointF allowed(confined(wanted.x() + corner.x(), m_world.width() * m_scale, width()),
                          confined(wanted.y() + corner.y(), m_world.height() * m_scale, height()));
    return (allowed - corner).toPoint();
}

void ZoomCanvas::place(QPointF origin)
{
    m_origin = allowedOrigin(origin);
    update();
}

void ZoomCanvas::scrollTo(QPointF origin)
{
    // Qt moves the pixels that stay in view, and asks only for the strip that comes into it.
    const QPoint distance = (allowedOrigin(origin) - m_origin).toPoint();
    m_origin += distance;
    scroll(distance.x(), distance.y());
}

void ZoomCanvas::zoomToFit()
{
    m_isFitted = true;
    m_scale = fittingScale(m_world.size());
    place({});
}

void ZoomCanvas::zoomAbout(QPointF anchor, double factor)
{
    const QPointF held = toWorld(anchor);
    const double smallest = fittingScale(m_world.size());
    m_scale = std::clamp(m_scale * factor, smallest, std::max(smallest, m_largestScale));
    m_isFitted = m_scale == smallest;
    place(anchor - held * m_scale);
}

void ZoomCanvas::zoomBy(double steps)
{
    zoomAbout(QRectF(rect()).center(), std::pow(zoomStep, steps));
}

void ZoomCanvas::panBy(QPointF distance)
{
    scrollTo(m_origin + distance);
}

void ZoomCanvas::reveal(const QRectF& area)
{
    if (const double fitting = fittingScale(area.size()); fitting < m_scale) {
        zoomAbout({}, fitting / m_scale);
    }
    const QRectF shown = toWidget().mapRect(area).adjusted(-margin, -margin, margin, margin);
    const QPointF distance(std::max(-shown.left(), std::min(0.0, width() - shown.right())),
                           std::max(-shown.top(), std::min(0.0, height() - shown.bottom())));
    if (!distance.isNull()) {
        panBy(distance);
    }
}

void ZoomCanvas::startPanning(const QMouseEvent& press)
{
    if (!m_isFitted && !m_panGrip) {
        m_panGrip = press.position() - m_origin;
        m_cursorBeforePan = cursor();
        setCursor(Qt::ClosedHandCursor);
    }
}

QVariantAnimation* ZoomCanvas::makeFade(int milliseconds, std::function<QRegion()> area)
{
    auto* fade = new QVariantAnimation(this);
    fade->setStartValue(1.0);
    fade->setEndValue(0.0);
    fade->setDuration(milliseconds);
    connect(fade, &QVariantAnimation::valueChanged, this,
            [this, area = std::move(area)] { update(area ? area() : rect()); });
    return fade;
}

double ZoomCanvas::valueOf(const QVariantAnimation* fade)
{
    return fade->state() == QAbstractAnimation::Running ? fade->currentValue().toDouble() : 0;
}

bool ZoomCanvas::pan(const QMouseEvent& event)
{
    if (event.type() == QEvent::MouseButtonPress && event.button() == Qt::MiddleButton) {
        startPanning(event);
        return true;
    }
    if (!m_panGrip) {
        return false;
    }
    scrollTo(event.position() - *m_panGrip);
    if (event.type() == QEvent::MouseButtonRelease) {
        m_panGrip.reset();
        setCursor(m_cursorBeforePan);
    }
    return true;
}

bool ZoomCanvas::event(QEvent* event)
{
    switch (event->type()) {
    case QEvent::MouseButtonPress:
    case QEvent::MouseMove:
    case QEvent::MouseButtonRelease:
        if (pan(*static_cast<QMouseEvent*>(event))) {
            return true;
        }
        break;
    case QEvent::NativeGesture:
        if (const auto* pinch = static_cast<QNativeGestureEvent*>(event);
            pinch->gestureType() == Qt::ZoomNativeGesture) {
            zoomAbout(pinch->position(), 1 + pinch->value());
            return true;
        }
        break;
    default:
        break;
    }
    return QWidget::event(event);
}

void ZoomCanvas::resizeEvent(QResizeEvent* /*event*/)
{
    if (m_isFitted) {
        zoomToFit();
    } else {
        zoomBy(0);
    }
}

void ZoomCanvas::wheelEvent(QWheelEvent* event)
{
    const bool isTouchpadScroll = event->phase() != Qt::NoScrollPhase && !(event->modifiers() & Qt::ControlModifier);
    if (isTouchpadScroll) {
        panBy(event->pixelDelta());
    } else {
        zoomAbout(event->position(), std::pow(zoomStep, event->angleDelta().y() / 120.0));
    }
}

} // namespace puzzlewright
