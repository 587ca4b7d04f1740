#include "editor/assist/push_marks.h"

#include "player/sokoban/board_view.h"
#include "player/sokoban/overlays.h"
#include "player/ui/theme.h"
#include "player/ui/widgets.h"

#include <QMouseEvent>
#include <QPainter>
#include <QToolTip>

#include <ranges>

namespace puzzlewright {
namespace {

constexpr qreal labelHeight = 0.34;

QPointF stepOf(Direction direction)
{
    const Point step = Point() + direction;
    return {static_cast<qreal>(step.x), static_cast<qreal>(step.y)};
}

} // namespace

PushMarks::PushMarks(BoardView& canvas, const QColor& colour)
    : m_canvas(canvas)
    , m_colour(colour)
{
    setZValue(2);
    canvas.scene()->addItem(this);
    canvas.viewport()->installEventFilter(this);
}

void PushMarks::setMarks(QList<Mark> marks)
{
    prepareGeometryChange();
    m_marks = std::move(marks);
    m_bounds = {};
    for (const Mark& mark : std::as_const(m_marks)) {
        m_bounds = m_bounds.including(mark.box).including(mark.box + mark.direction);
    }
}

QPointF PushMarks::labelOf(int mark) const
{
    // To one side, so that opposite pushes across one edge stay apart.
    const QPointF along = stepOf(m_marks[mark].direction);
    return QPointF(m_marks[mark].box.x + 0.5, m_marks[mark].box.y + 0.5) + 0.27 * along +
           0.2 * QPointF(-along.y(), along.x());
}

QRectF PushMarks::boundingRect() const
{
    return sceneRectOf(m_bounds.grownBy(1));
}

void PushMarks::paint(QPainter* painter, const QStyleOptionGraphicsItem* /*option*/, QWidget* /*widget*/)
{
    painter->setRenderHint(QPainter::Antialiasing);
    for (const Mark& mark : std::as_const(m_marks)) {
        painter->fillRect(QRectF(mark.box.x, mark.box.y, 1, 1),
                          withAlpha(m_colour, 0.55F * static_cast<float>(mark.heat)));
    }
    const QTransform toView = painter->worldTransform();
    for (auto mark = static_cast<int>(m_marks.size()) - 1; mark >= 0; --mark) {
        const QPointF along = stepOf(m_marks[mark].direction);
        const QPointF across(-along.y(), along.x());
        const QPointF from = labelOf(mark);
        const QPointF tip = from + 0.5 * along;
        for (const auto& [colour, width] : {std::pair(QColor(Qt::white), 0.13), {m_colour, 0.07}}) {
            painter->setPen(QPen(colour, width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
            painter->drawLine(from, tip);
            painter->drawPolyline(QPolygonF{tip - 0.14 * (along + across), tip, tip - 0.14 * (along - across)});
        }
        painter->setWorldTransform({}); // Text is laid out in pixels.
        drawPill(painter, toView.map(from), std::max(10.0, labelHeight * toView.m11()), m_marks[mark].label, m_colour);
        painter->setWorldTransform(toView);
    }
}

int PushMarks::markAt(QPoint point) const
{
    for (int mark = 0; mark < m_marks.size(); ++mark) {
        if (QLineF(labelOf(mark), m_canvas.mapToScene(point)).length() <= 0.7 * labelHeight) {
            return mark;
        }
    }
    return -1;
}

bool PushMarks::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() == QEvent::MouseButtonPress) {
        const auto* press = static_cast<QMouseEvent*>(event);
        if (const int mark = markAt(press->pos()); mark >= 0 && press->button() == Qt::LeftButton) {
            emit clicked(mark);
            return true;
        }
    } else if (event->type() == QEvent::ToolTip) {
        const auto* help = static_cast<QHelpEvent*>(event);
        if (const int mark = markAt(help->pos()); mark >= 0) {
            QToolTip::showText(help->globalPos(), plainToolTip(m_marks[mark].toolTip + u'\n' + tr("Click to watch.")),
                               m_canvas.viewport());
            return true;
        }
    }
    return false;
}

} // namespace puzzlewright
