#include "player/picture/zoom_canvas.h"

#include <QVariantAnimation>

#include <algorithm>

namespace puzzlewright {

ZoomCanvas::ZoomCanvas(QWidget* parent)
    : QWidget(parent)
{
    setAttribute(Qt::WA_OpaquePaintEvent);
    setFocusPolicy(Qt::StrongFocus);
    setMinimumSize(160, 120);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    connect(&m_view, &ZoomPan::zoomed, this, qOverload<>(&QWidget::update));
    // Qt moves the pixels that stay in view, and asks only for the strip that comes into it.
    connect(&m_view, &ZoomPan::panned, this, [this](QPoint distance) { scroll(distance.x(), distance.y()); });
}

void ZoomCanvas::setWorld(const QRectF& world, QSizeF detail)
{
    constexpr double largestDetail = 480;
    const bool isAnother = world != m_view.world().extent;
    m_view.setWorld(
        {.extent = world, .margin = 20, .largestScale = largestDetail / std::max(detail.width(), detail.height())});
    if (isAnother) {
        m_view.zoomToFit();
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

} // namespace puzzlewright
