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

} // namespace

BoardView::BoardView(QWidget* parent, qreal fitMargin)
    : QGraphicsView(parent)
    , m_fitMargin(fitMargin)
    , m_atlas({}, 1)
{
    setScene(new QGraphicsScene(-planeReach, -planeReach, 2 * planeReach, 2 * planeReach, this));
    scene()->setItemIndexMethod(QGraphicsScene::NoIndex);
    setFrameShape(QFrame::NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setTransformationAnchor(NoAnchor);
    setResizeAnchor(NoAnchor);
    setInteractive(false);
    setAcceptDrops(false);
    setMouseTracking(true);
    setMinimumSize(200, 160);
    connect(&m_view, &ZoomPan::zoomed, this, &BoardView::showView);
    connect(&m_view, &ZoomPan::panned, this, &BoardView::showView);
    setBoard({});
}

void BoardView::setSkin(const Skin& skin)
{
    m_atlas = TileAtlas(skin, m_atlas.side());
    viewport()->update();
}

void BoardView::setBoard(const Board& board, Point origin, std::optional<Rect> changed)
{
    const bool staysInPlace = board.bounds().movedBy(origin) == boardBounds();
    m_board = board;
    m_origin = origin;
    m_view.setWorld({.extent = sceneRect(),
                     .subject = sceneRectOf(boardBounds()) + QMarginsF(1, 1, 1, 1) * m_fitMargin,
                     .largestScale = largestCell,
                     .largestFittedScale = largestFittedCell,
                     .hasWholePixels = true});
    const bool mayMoveDoors = m_doorLook == DoorLook::AsTheyStand && board.has(Feature::Kind::Door);
    if (changed && staysInPlace && !mayMoveDoors) {
        repaintCells(*changed);
    } else {
        viewport()->update();
    }
}

void BoardView::follow(Point shift)
{
    m_view.follow(QPointF(shift.x, shift.y));
}

void BoardView::reveal(Point cell)
{
    m_view.reveal(sceneRectOf(Rect::spanning(cell, cell)) + QMarginsF(1, 1, 1, 1) * 0.1);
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

void BoardView::showView()
{
    if (const int pixels = qRound(cellSide() * devicePixelRatio()); pixels != m_atlas.side()) {
        m_atlas = TileAtlas(m_atlas.skin(), pixels);
    }
    const QTransform toWidget = m_view.toWidget();
    setTransform(QTransform::fromScale(cellSide(), cellSide()));
    horizontalScrollBar()->setValue(-qRound(toWidget.dx()));
    verticalScrollBar()->setValue(-qRound(toWidget.dy()));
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
    drawUnscaled(painter, sceneRectOf(cells).topLeft(), m_atlas.draw(m_board, cells.movedBy(-m_origin), m_doorLook));
}

void BoardView::repaintCells(Rect cells)
{
    if (!cells.isEmpty()) {
        // One cell more, since how a wall looks depends on the cell below it; and room for an outline.
        viewport()->update(mapFromScene(sceneRectOf(cells.grownBy(1))).boundingRect().adjusted(-2, -2, 2, 2));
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
