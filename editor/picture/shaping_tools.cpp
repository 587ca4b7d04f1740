#include "editor/picture/shaping_tools.h"

#include "core/cut/geometry/plane.h"
#include "editor/picture/picture_canvas.h"
#include "player/picture/game_surface.h"
#include "player/ui/theme.h"

#include <QKeyEvent>
#include <QPainter>

namespace puzzlewright {
namespace {

constexpr double handleReach = 9;
constexpr double brushRadius = 22; // On the screen, so zooming in gives a finer brush.

/// Five decimals are finer than any pixel, and keep a pack's file readable.
QPointF tidied(QPointF point)
{
    return QPointF((point * 1e5).toPoint()) / 1e5;
}

/// Round a figure, in its own coordinates. The handle is at its top right.
QRectF frameOf(const Figure& figure)
{
    return shapes::bounds(figure.shape) + QMarginsF(1, 1, 1, 1) * 0.06;
}

} // namespace

ShapingTools::ShapingTools(PictureCanvas& canvas)
    : QObject(&canvas)
    , m_canvas(canvas)
{
    canvas.installEventFilter(this);
}

void ShapingTools::setTool(Tool tool)
{
    m_tool = tool;
    m_canvas.unsetCursor();
    m_canvas.update();
}

void ShapingTools::chooseFigure(int figure)
{
    m_figure = figure;
    m_canvas.update();
}

Shaping ShapingTools::shaping() const
{
    return cutPlanOf(m_canvas.puzzle()).shaping;
}

QTransform ShapingTools::photoToWidget() const
{
    return cutPlanOf(m_canvas.puzzle()).fromPhoto * m_canvas.pictureToWidget();
}

QPointF ShapingTools::handleOf(const Figure& figure)
{
    Figure frame = figure;
    frame.shape = {QPolygonF(QList{frameOf(figure).topRight()})};
    return frame.placed().first().first();
}

int ShapingTools::figureAt(QPointF point) const
{
    const QList<Figure> figures = shaping().figures;
    auto figure = static_cast<int>(figures.size()) - 1;
    while (figure >= 0 && !shapes::pathOf(shapes::mapped(figures[figure].placed(), photoToWidget())).contains(point)) {
        --figure;
    }
    return figure;
}

std::optional<QPointF> ShapingTools::cornerAt(QPointF point) const
{
    const Cut* cut = m_canvas.cut();
    const QTransform toWidget = m_canvas.pictureToWidget();
    const QRectF around = toWidget.inverted().mapRect(QRectF(point, QSizeF()) + QMarginsF(1, 1, 1, 1) * handleReach);
    std::optional<QPointF> found;
    for (const int piece : cut ? cut->piecesIn(around) : QList<int>()) {
        for (const int edge : cut->ring(piece)) {
            for (const QPointF end : {cut->curve(edge).points.front(), cut->curve(edge).points.back()}) {
                if (around.contains(end) && cut->edges()[edge].left == Cut::none) {
                    return std::nullopt; // The border stays as it is.
                }
                found = around.contains(end) ? photoToWidget().inverted().map(toWidget.map(end)) : found;
            }
        }
    }
    return found;
}

std::optional<QPointF> ShapingTools::tabAt(QPointF point) const
{
    const Cut* cut = m_canvas.cut();
    const QPointF inPicture = m_canvas.pictureToWidget().inverted().map(point);
    for (const int piece : cut ? cut->piecesIn({inPicture, QSizeF(1, 1)}) : QList<int>()) {
        for (const int edge : cut->ring(piece)) {
            if (cut->edges()[edge].tabOwner != Cut::none) {
                if (const QLineF tab = cut->tabAxis(edge);
                    plane::length(inPicture - tab.center()) < 0.8 * tab.length()) {
                    return cutPlanOf(m_canvas.puzzle()).fromPhoto.inverted().map(tab.p1());
                }
            }
        }
    }
    return std::nullopt;
}

bool ShapingTools::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (m_tool == Tool::Crop || !std::holds_alternative<JigsawPuzzle>(m_canvas.puzzle()) || !m_canvas.hasPhoto()) {
        return false;
    }
    const auto* mouse = dynamic_cast<QMouseEvent*>(event);
    switch (event->type()) {
    case QEvent::MouseButtonPress:
    case QEvent::MouseButtonDblClick:
        if (!m_drag &&
            (mouse->button() == Qt::MiddleButton || !press(mouse->position(), mouse->button() == Qt::RightButton))) {
            m_canvas.view().startPanning(*mouse);
        }
        return true;
    case QEvent::MouseMove:
        dragTo(mouse->position());
        return m_drag || mouse->buttons() == Qt::NoButton;
    case QEvent::MouseButtonRelease:
        release();
        return false;
    case QEvent::Leave:
        m_pointer.reset();
        m_canvas.update();
        return false;
    case QEvent::KeyPress:
        return pressKey(*static_cast<QKeyEvent*>(event));
    default:
        return false;
    }
}

bool ShapingTools::press(QPointF point, bool erases)
{
    const auto grip = [&](Grip held, std::optional<QPointF> from = {}) {
        m_drag = {held, shaping(), tidied(from.value_or(photoToWidget().inverted().map(point)))};
        if (m_tool == Tool::Keep) {
            dragTo(point);
        }
    };
    if (m_tool == Tool::Keep) {
        grip(erases ? Grip::Eraser : Grip::Brush);
    } else if (hasChosenFigure() &&
               plane::length(photoToWidget().map(handleOf(shaping().figures.at(m_figure))) - point) <= handleReach) {
        grip(Grip::Handle);
    } else if (chooseFigure(figureAt(point)); hasChosenFigure()) {
        grip(Grip::Figure);
    } else if (const std::optional<QPointF> corner = cornerAt(point)) {
        grip(Grip::Corner, corner);
    } else if (const std::optional<QPointF> tab = tabAt(point)) {
        flip(*tab);
        return true;
    }
    return m_drag.has_value();
}

void ShapingTools::flip(QPointF tab)
{
    const CutPlan plan = cutPlanOf(m_canvas.puzzle());
    Shaping flipped = plan.shaping;
    const double reach = m_canvas.cut()->overhang() / 2;
    if (flipped.flips.removeIf([&](QPointF other) {
            return plane::length(plan.fromPhoto.map(other) - plan.fromPhoto.map(tab)) < reach;
        }) == 0) {
        flipped.flips << tidied(tab);
    }
    emit edited(flipped, tr("Flip a Tab"));
}

void ShapingTools::dragTo(QPointF point)
{
    m_pointer = point;
    m_canvas.update();
    if (!m_drag) {
        const bool isOnSomething = m_tool == Tool::Hand && (figureAt(point) >= 0 || cornerAt(point));
        m_canvas.setCursor(m_tool == Tool::Keep ? Qt::CrossCursor
                           : isOnSomething      ? Qt::SizeAllCursor
                           : tabAt(point)       ? Qt::PointingHandCursor
                                                : Qt::ArrowCursor);
        return;
    }
    const QPointF at = tidied(photoToWidget().inverted().map(point));
    const double radius = plane::length(photoToWidget().inverted().map(point + QPointF(brushRadius, 0)) - at);
    Shaping now = m_tool == Tool::Keep ? shaping() : m_drag->before;
    switch (m_drag->grip) {
    case Grip::Figure:
        now.figures[m_figure].centre += at - m_drag->from;
        break;
    case Grip::Handle: {
        Figure& figure = now.figures[m_figure];
        const QLineF arm({}, frameOf(figure).topRight());
        figure.size = std::max(radius, plane::length(at - figure.centre) / arm.length());
        figure.turns = (arm.angle() - QLineF(figure.centre, at).angle()) / 360;
        break;
    }
    case Grip::Corner: {
        const auto moved = std::ranges::find_if(now.corners, [&](const MovedCorner& corner) {
            return plane::length(corner.to - m_drag->from) < radius / 2;
        });
        (moved == now.corners.end() ? now.corners.emplaceBack(MovedCorner{m_drag->from}) : *moved).to = at;
        break;
    }
    case Grip::Brush:
        if (now.kept.size() == m_drag->before.kept.size()) {
            now.kept.append({QList{at}, tidied({radius, 0}).x()});
        } else if (plane::length(now.kept.last().line.last() - at) > radius / 4) {
            now.kept.last().line << at;
        }
        break;
    case Grip::Eraser:
        now.kept.removeIf([at](const BrushStroke& stroke) {
            return plane::distance(at, stroke.line + stroke.line.last(1)) < stroke.radius;
        });
        break;
    }
    m_canvas.previewShaping(now);
}

void ShapingTools::release()
{
    const std::optional<Drag> drag = std::exchange(m_drag, std::nullopt);
    if (drag && drag->before != shaping()) {
        emit edited(shaping(), drag->grip == Grip::Corner ? tr("Move a Corner")
                               : m_tool == Tool::Keep     ? tr("Paint What Is Kept Whole")
                                                          : tr("Move a Figure"));
    } else if (drag) { // What was measured meanwhile has yet to be shown.
        m_canvas.previewShaping(drag->before);
    }
}

bool ShapingTools::pressKey(const QKeyEvent& event)
{
    if (m_drag) {
        if (event.key() == Qt::Key_Escape) {
            m_canvas.previewShaping(std::exchange(m_drag, std::nullopt)->before);
        }
        return true;
    }
    const std::optional<Side> side = sideOfKey(event.key());
    if (!hasChosenFigure() || m_tool != Tool::Hand) {
        return side.has_value(); // They would move the crop.
    }
    Shaping now = shaping();
    if (event.key() == Qt::Key_Delete || event.key() == Qt::Key_Backspace) {
        now.figures.removeAt(std::exchange(m_figure, -1));
        emit edited(now, tr("Delete a Figure"));
        return true;
    }
    if (side) {
        Figure& figure = now.figures[m_figure];
        const QPoint step = stepTowards(*side);
        if (event.modifiers().testFlag(Qt::ShiftModifier)) {
            figure.turns = std::remainder(figure.turns + step.x() / 72.0, 1);
            figure.size *= 1 - 0.05 * step.y();
        } else {
            figure.centre = tidied(photoToWidget().inverted().map(photoToWidget().map(figure.centre) + 4 * step));
        }
        emit edited(now, tr("Move a Figure"));
    }
    return side.has_value();
}

void ShapingTools::paint(QPainter& painter) const
{
    const QColor accent = m_canvas.palette().highlight().color();
    const QTransform toWidget = photoToWidget();
    painter.setRenderHint(QPainter::Antialiasing);
    if (m_tool != Tool::Crop) {
        Shape painted;
        for (const BrushStroke& stroke : shaping().kept) {
            painted << shapes::brushed(toWidget.map(stroke.line),
                                       toWidget.map(QLineF(0, 0, stroke.radius, 0)).length());
        }
        painter.fillPath(shapes::pathOf(shapes::united(painted)),
                         withAlpha(accent, m_tool == Tool::Keep ? 0.4F : 0.2F));
    }
    if (m_tool == Tool::Keep) {
        painter.setPen(QPen(accent, 1.5));
        painter.setBrush(Qt::NoBrush);
        painter.drawEllipse(m_pointer.value_or(QPointF(-99, -99)), brushRadius, brushRadius);
    } else if (m_tool == Tool::Hand && hasChosenFigure()) {
        const Figure figure = shaping().figures.at(m_figure);
        painter.setPen(QPen(accent, 2));
        // What is cut may be wider than the figure, or clipped. So its own shape shows only until the cut follows.
        if (m_canvas.isCutting()) {
            painter.setBrush(withAlpha(accent, 0.25F));
            painter.drawPath(shapes::pathOf(shapes::mapped(figure.placed(), toWidget)));
        }
        Figure frame = figure;
        frame.shape = {QPolygonF(frameOf(figure))};
        painter.strokePath(shapes::pathOf(shapes::mapped(frame.placed(), toWidget)), QPen(accent, 1.5, Qt::DashLine));
        painter.setBrush(Qt::white);
        painter.drawEllipse(toWidget.map(handleOf(figure)), 6, 6);
    }
}

} // namespace puzzlewright
