#include "player/sokoban/board_view.h"

#include "player/ui/theme.h"

#include <QMouseEvent>
#include <QScrollBar>

#include <cmath>

namespace puzzlewright {
namespace {

constexpr qreal planeReach = 4000;
constexpr int largestFittedCell = 64;
constexpr int largestCell = 160;
constexpr qreal zoomStep = 1.2;

} // namespace

BoardView::BoardView(QWidget* parent)
    : QGraphicsView(parent)
    , m_atlas(Skin::Warehouse, 1)
{
    setScene(new QGraphicsScene(-planeReach, -planeReach, 2 * planeReach, 2 * planeReach, this));
    scene()->setItemIndexMethod(QGraphicsScene::NoIndex);
    setFrameShape(QFrame::NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setTransformationAnchor(NoAnchor);
    setResizeAnchor(AnchorViewCenter);
    setInteractive(false);
    setAcceptDrops(false);
    setMouseTracking(true);
    setMinimumSize(200, 160);
}

void BoardView::setSkin(Skin skin)
{
    m_atlas = TileAtlas(skin, m_atlas.side());
    viewport()->update();
}

void BoardView::setBoard(const Board& board, Point origin, std::optional<Rect> changed)
{
    const bool staysInPlace = board.bounds().movedBy(origin) == boardBounds();
    m_board = board;
    m_origin = origin;
    if (changed && staysInPlace) {
        repaintCells(*changed);
    } else {
        viewport()->update();
    }
}

void BoardView::zoomBy(int steps)
{
    zoomAround(QRectF(viewport()->rect()).center(), steps);
}

void BoardView::zoomToFit()
{
    const qreal margin = fitMargin();
    const QRectF shown = sceneRectOf(boardBounds()).adjusted(-margin, -margin, margin, margin);
    const qreal side = std::min(viewport()->width() / shown.width(), viewport()->height() / shown.height());
    setCellPixels(static_cast<int>(std::min<qreal>(side, largestFittedCell) * devicePixelRatio()));
    centerOn(shown.center());
    m_isFitted = true;
}

void BoardView::follow(Point shift)
{
    const bool wasFitted = m_isFitted;
    scrollBy(QPointF(shift.x, shift.y) * cellSide());
    m_isFitted = wasFitted;
}

void BoardView::reveal(Point cell)
{
    ensureVisible(sceneRectOf(Rect::spanning(cell, cell)), 4, 4);
}

Point BoardView::cellAt(QPointF viewportPosition) const
{
    const QPointF position = viewportTransform().inverted().map(viewportPosition);
    return {static_cast<int>(std::floor(position.x())), static_cast<int>(std::floor(position.y()))};
}

QPoint BoardView::centreOf(Point cell) const
{
    return mapFromScene(cell.x + 0.5, cell.y + 0.5);
}

/// A cell is always a whole number of device pixels, so that tiles are sharp and have no seams.
void BoardView::setCellPixels(int pixels)
{
    pixels = std::clamp(pixels, 1, static_cast<int>(largestCell * devicePixelRatio()));
    if (pixels != m_atlas.side()) {
        m_atlas = TileAtlas(m_atlas.skin(), pixels);
    }
    const qreal side = pixels / devicePixelRatio();
    setTransform(QTransform::fromScale(side, side));
}

void BoardView::zoomAround(QPointF anchor, int steps)
{
    const QPointF held = viewportTransform().inverted().map(anchor);
    const qreal wanted = m_atlas.side() * std::pow(zoomStep, steps);
    setCellPixels(static_cast<int>(steps > 0 ? std::ceil(wanted) : std::floor(wanted)));
    scrollBy(viewportTransform().map(held) - anchor);
}

void BoardView::scrollBy(QPointF pixels)
{
    horizontalScrollBar()->setValue(horizontalScrollBar()->value() + qRound(pixels.x()));
    verticalScrollBar()->setValue(verticalScrollBar()->value() + qRound(pixels.y()));
    m_isFitted = false;
}

void BoardView::drawPlane(QPainter* painter, const QRectF& exposed)
{
    painter->fillRect(exposed, canvasColour(palette()));
}

void BoardView::drawBackground(QPainter* painter, const QRectF& exposed)
{
    if (std::abs(cellSide() * devicePixelRatio() - m_atlas.side()) > 0.01) { // Moved to a screen of another scale.
        m_atlas = TileAtlas(m_atlas.skin(), std::max(1, qRound(cellSide() * devicePixelRatio())));
    }
    drawPlane(painter, exposed);
    const Rect cells = cellsCovering(exposed).intersected(boardBounds());
    drawUnscaled(painter, sceneRectOf(cells).topLeft(), m_atlas.draw(m_board, cells.movedBy(-m_origin)));
}

void BoardView::repaintCells(Rect cells)
{
    if (!cells.isEmpty()) {
        // One cell more, since how a wall looks depends on the cell below it; and room for an outline.
        viewport()->update(mapFromScene(sceneRectOf(cells.grownBy(1))).boundingRect().adjusted(-2, -2, 2, 2));
    }
}

void BoardView::startPanning(const QMouseEvent* event)
{
    m_panPosition = event->pos();
    viewport()->setCursor(Qt::ClosedHandCursor);
}

void BoardView::mousePressEvent(QMouseEvent* event)
{
    if (event->button() == Qt::MiddleButton) {
        startPanning(event);
    }
}

void BoardView::mouseMoveEvent(QMouseEvent* event)
{
    if (m_panPosition) {
        scrollBy(*m_panPosition - event->pos());
        m_panPosition = event->pos();
    }
}

void BoardView::mouseReleaseEvent(QMouseEvent* /*event*/)
{
    m_panPosition.reset();
    viewport()->unsetCursor();
}

void BoardView::wheelEvent(QWheelEvent* event)
{
    const bool isTouchpadScroll =
        event->phase() != Qt::NoScrollPhase && !event->modifiers().testFlag(Qt::ControlModifier);
    if (isTouchpadScroll) {
        scrollBy(-event->pixelDelta());
        return;
    }
    m_wheelAngle += event->angleDelta().y();
    if (const int steps = m_wheelAngle / QWheelEvent::DefaultDeltasPerStep; steps != 0) {
        m_wheelAngle %= QWheelEvent::DefaultDeltasPerStep;
        zoomAround(event->position(), steps);
    }
}

void BoardView::resizeEvent(QResizeEvent* event)
{
    QGraphicsView::resizeEvent(event);
    if (m_isFitted) {
        zoomToFit();
    }
}

void BoardView::showEvent(QShowEvent* event)
{
    QGraphicsView::showEvent(event);
    if (m_isFitted && !event->spontaneous()) {
        zoomToFit();
    }
}

QRectF sceneRectOf(Rect cells)
{
    return QRect(cells.left, cells.top, cells.width, cells.height);
}

Rect cellsCovering(const QRectF& sceneRect)
{
    const QRect covered = sceneRect.toAlignedRect();
    return {covered.x(), covered.y(), covered.width(), covered.height()};
}

void drawUnscaled(QPainter* painter, QPointF scenePosition, QImage image)
{
    const QTransform zoom = painter->worldTransform();
    image.setDevicePixelRatio(painter->device()->devicePixelRatio());
    painter->setWorldTransform({});
    painter->drawImage(zoom.map(scenePosition), image);
    painter->setWorldTransform(zoom);
}

} // namespace puzzlewright
