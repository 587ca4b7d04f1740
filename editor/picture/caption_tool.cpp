#include "editor/picture/caption_tool.h"

#include "editor/picture/picture_canvas.h"
#include "editor/picture/shaping_tools.h"
#include "player/picture/game_surface.h"

#include <QKeyEvent>
#include <QPainter>

#include <algorithm>
#include <cmath>

namespace puzzlewright {
namespace {

/// Four decimals are finer than the eye, and keep a pack's file readable.
double tidyShare(double share, double least = 0)
{
    return std::clamp(std::round(share * 1e4) / 1e4, least, 1.0);
}

Caption turnedAndScaled(Caption caption, double degrees, double factor)
{
    caption.angle = std::round(std::remainder(caption.angle + degrees, 360));
    caption.size = tidyShare(caption.size * factor, Caption::smallestSize);
    return caption;
}

} // namespace

CaptionTool::CaptionTool(PictureCanvas& canvas)
    : QObject(&canvas)
    , m_canvas(canvas)
{
    canvas.installEventFilter(this);
}

const QList<Caption>& CaptionTool::captions() const
{
    return pictureOf(m_canvas.puzzle())->captions;
}

int CaptionTool::chosen() const
{
    return m_chosen < captions().size() ? m_chosen : -1;
}

void CaptionTool::choose(int caption)
{
    m_chosen = caption;
    m_drag.reset();
    m_canvas.update();
    emit choiceChanged();
}

QTransform CaptionTool::toWidget(const Caption& caption) const
{
    return caption.placeOn(pictureOf(m_canvas.puzzle())->size()) * m_canvas.pictureToWidget();
}

QPointF CaptionTool::handleOf(const Caption& caption) const
{
    return toWidget(caption).map(caption.bounds().topRight());
}

bool CaptionTool::isOnHandle(QPointF point) const
{
    return chosen() >= 0 && QLineF(point, handleOf(captions()[chosen()])).length() < 10;
}

int CaptionTool::captionAt(QPointF point) const
{
    auto index = static_cast<int>(captions().size()) - 1;
    while (index >= 0 && !captions()[index].bounds().contains(toWidget(captions()[index]).inverted().map(point))) {
        --index;
    }
    return index;
}

Caption CaptionTool::shifted(Caption caption, QPointF onWidget) const
{
    const QSizeF shown = m_canvas.pictureToWidget().mapRect(QRectF({}, pictureOf(m_canvas.puzzle())->size())).size();
    caption.centre = {tidyShare(caption.centre.x() + onWidget.x() / shown.width()),
                      tidyShare(caption.centre.y() + onWidget.y() / shown.height())};
    return caption;
}

bool CaptionTool::eventFilter(QObject* /*watched*/, QEvent* event)
{
    const auto* mouse = dynamic_cast<QMouseEvent*>(event);
    const bool isKey = event->type() == QEvent::KeyPress;
    if (!(mouse || isKey) || !m_canvas.hasPhoto() || m_canvas.tools().tool() != ShapingTools::Tool::Crop) {
        return false;
    }
    switch (event->type()) {
    case QEvent::MouseButtonPress:
        return mouse->button() == Qt::LeftButton && press(mouse->position());
    case QEvent::MouseButtonDblClick:
        if (chosen() >= 0) {
            emit typingRequested();
        }
        return chosen() >= 0;
    case QEvent::MouseMove:
        return (m_drag || mouse->buttons() == Qt::NoButton) && moveTo(mouse->position());
    case QEvent::MouseButtonRelease:
        return release();
    default:
        return isKey && pressKey(*static_cast<QKeyEvent*>(event));
    }
}

/// A new choice may resize the canvas, so it is told when the drag has ended, and a click that ends one crops nothing.
bool CaptionTool::press(QPointF point)
{
    const bool hasHandle = isOnHandle(point);
    const int pressed = hasHandle ? chosen() : captionAt(point);
    if (pressed < 0) {
        const bool hadChoice = chosen() >= 0;
        choose(-1);
        return hadChoice;
    }
    m_chosen = pressed;
    m_drag = {captions()[pressed], point, hasHandle};
    m_canvas.update();
    return true;
}

bool CaptionTool::moveTo(QPointF point)
{
    if (!m_drag || chosen() < 0) {
        const bool isOver = isOnHandle(point) || captionAt(point) >= 0;
        if (isOver) {
            m_canvas.setCursor(isOnHandle(point) ? Qt::CrossCursor : Qt::OpenHandCursor);
        }
        return isOver;
    }
    Caption caption = shifted(m_drag->before, point - m_drag->from);
    if (m_drag->hasHandle) {
        const QPointF centre = toWidget(m_drag->before).map(QPointF());
        const QLineF was(centre, m_drag->from);
        const QLineF now(centre, point);
        caption = turnedAndScaled(m_drag->before, now.angleTo(was), now.length() / std::max(1.0, was.length()));
        caption.angle = std::abs(caption.angle) < 3 ? 0 : caption.angle; // Or scaling would always tilt it.
    }
    m_canvas.previewCaption(chosen(), caption);
    return true;
}

bool CaptionTool::release()
{
    const std::optional<Drag> drag = std::exchange(m_drag, std::nullopt);
    if (drag && chosen() >= 0 && drag->before != captions()[chosen()]) {
        emit moved(Caption(captions()[chosen()]), false);
    }
    if (drag) {
        emit choiceChanged();
    }
    return drag.has_value();
}

bool CaptionTool::pressKey(const QKeyEvent& event)
{
    if (chosen() < 0) {
        return false;
    }
    const Caption caption = captions()[chosen()];
    const std::optional<Side> side = sideOfKey(event.key());
    if (m_drag) {
        if (event.key() == Qt::Key_Escape) {
            m_canvas.previewCaption(chosen(), std::exchange(m_drag, std::nullopt)->before);
            emit choiceChanged();
        }
    } else if (side) {
        const QPoint step = stepTowards(*side);
        emit moved(event.modifiers().testFlag(Qt::ShiftModifier)
                       ? turnedAndScaled(caption, 5 * step.x(), 1 - 0.05 * step.y())
                       : shifted(caption, 4 * step),
                   true);
    } else if (event.key() == Qt::Key_Escape) {
        choose(-1);
    } else if (event.key() == Qt::Key_Delete || event.key() == Qt::Key_Backspace) {
        emit removalRequested();
    } else if (event.key() == Qt::Key_Return || event.key() == Qt::Key_Enter) {
        emit typingRequested();
    } else {
        return false;
    }
    return true;
}

void CaptionTool::paint(QPainter& painter) const
{
    if (chosen() < 0) {
        return;
    }
    const Caption& caption = captions()[chosen()];
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(m_canvas.palette().highlight(), 2));
    painter.setBrush(Qt::NoBrush);
    painter.drawPolygon(toWidget(caption).map(QPolygonF(caption.bounds())));
    painter.setBrush(Qt::white);
    painter.drawEllipse(handleOf(caption), 6, 6);
}

} // namespace puzzlewright
