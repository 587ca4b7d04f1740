#include "editor/board/canvas_guides.h"

#include "player/sokoban/board_view.h"
#include "player/sokoban/overlays.h"
#include "player/ui/theme.h"

#include <QPainter>

#include <cmath>

namespace puzzlewright {
namespace {

constexpr qreal smallestGridCell = 8;

QPen screenPen(const QColor& colour, qreal width, const QPainter* painter, Qt::PenStyle style = Qt::SolidLine)
{
    QPen pen(colour, width * painter->device()->devicePixelRatio(), style, Qt::FlatCap, Qt::MiterJoin);
    pen.setCosmetic(true);
    return pen;
}

/// As opaque rectangles: Qt blends translucent lines on other threads, and then waits behind the solver.
void drawGridLines(QPainter* painter, const QRectF& area, const QColor& ground, const QColor& ink)
{
    const QTransform toView = painter->worldTransform();
    if (toView.m11() < smallestGridCell || area.isEmpty()) {
        return;
    }
    const auto mixed = [](float under, float over) { return std::lerp(under, over, 0.07F); };
    const QColor colour = QColor::fromRgbF(mixed(ground.redF(), ink.redF()), mixed(ground.greenF(), ink.greenF()),
                                           mixed(ground.blueF(), ink.blueF()));
    const qreal width = 1 / (toView.m11() * painter->device()->devicePixelRatio());
    const Rect cells = cellsCovering(area);
    for (int x = cells.left; x < cells.left + cells.width; ++x) {
        painter->fillRect(QRectF(x, area.top(), width, area.height()), colour);
    }
    for (int y = cells.top; y < cells.top + cells.height; ++y) {
        painter->fillRect(QRectF(area.left(), y, area.width(), width), colour);
    }
}

} // namespace

void drawGrid(QPainter* painter, const QRectF& exposed, Rect board, const QPalette& palette)
{
    const QRectF onBoard = sceneRectOf(board).intersected(exposed);
    const QColor ink = palette.color(QPalette::WindowText);
    drawGridLines(painter, exposed, canvasColour(palette), ink);
    painter->fillRect(onBoard, palette.window());
    drawGridLines(painter, onBoard, palette.color(QPalette::Window), ink);
}

void drawGhost(QPainter* painter, const QRectF& exposed, const Sketch& sketch, const TileAtlas& atlas,
               const QPalette& palette)
{
    const Rect area = sketch.touched().intersected(cellsCovering(exposed));
    Board changes(area.width, area.height);
    for (const Point cell : area) {
        if (const CellLayers layers = sketch.layersAt(cell); layers != sketch.original().layersAt(cell)) {
            changes.setLayers(cell - area.topLeft(), layers);
        }
    }
    QImage image = atlas.draw(changes, changes.bounds());
    if (image.isNull()) {
        return;
    }
    QPainter eraser(&image);
    eraser.scale(atlas.side(), atlas.side());
    for (const Point cell : area) {
        if (sketch.at(cell) == Cell::Void && sketch.original().at(cell) != Cell::Void) {
            eraser.fillRect(cell.x - area.left, cell.y - area.top, 1, 1, palette.window());
        }
    }
    eraser.end();
    painter->setOpacity(0.55);
    drawUnscaled(painter, sceneRectOf(area).topLeft(), std::move(image));
    painter->setOpacity(1);
}

void drawMirrorAxes(QPainter* painter, const QRectF& exposed, Rect board, const PaintSettings& settings)
{
    const QPointF middle = sceneRectOf(board).center();
    painter->setPen(screenPen(overlayAmber, 2, painter));
    if (settings.mirrorsLeftRight) {
        painter->drawLine(QLineF(middle.x(), exposed.top(), middle.x(), exposed.bottom()));
    }
    if (settings.mirrorsTopBottom) {
        painter->drawLine(QLineF(exposed.left(), middle.y(), exposed.right(), middle.y()));
    }
}

void drawPointer(QPainter* painter, Point cell)
{
    painter->setPen(screenPen(overlayBlue, 2, painter));
    painter->drawRect(QRectF(cell.x, cell.y, 1, 1));
}

void drawSelection(QPainter* painter, Rect cells)
{
    if (cells.isEmpty()) {
        return;
    }
    painter->fillRect(sceneRectOf(cells), withAlpha(overlayBlue, 0.14F));
    painter->setPen(screenPen(Qt::white, 2, painter));
    painter->drawRect(sceneRectOf(cells));
    painter->setPen(screenPen(overlayBlue, 2, painter, Qt::DashLine));
    painter->drawRect(sceneRectOf(cells));
}

} // namespace puzzlewright
