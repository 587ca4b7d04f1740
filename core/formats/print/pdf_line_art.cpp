#include "core/formats/print/pdf_line_art.h"

#include "core/formats/print/pdf_mechanics.h"
#include "core/formats/print/pdf_text.h"

#include <QPainter>
#include <QPainterPath>

namespace puzzlewright::pdf {
namespace {

/// One shape, so that no viewer shows seams in it.
QPainterPath areaOf(const Board& board, bool (*matches)(Cell))
{
    QPainterPath area;
    for (int y = 0; y < board.height(); ++y) {
        for (int x = 0, start = 0; x <= board.width(); ++x) {
            if (!matches(board.at({x, y}))) {
                if (x > start) {
                    area.addRect(start, y, x - start, 1);
                }
                start = x + 1;
            }
        }
    }
    return area;
}

void drawGround(QPainter& painter, const Board& board)
{
    QPainterPath outline;
    QPainterPath grid;
    const auto addEdge = [&](Cell one, Cell other, QPointF from, QPointF to) {
        const bool isOutline = (one == Cell::Wall) != (other == Cell::Wall);
        if (isOutline || (one != Cell::Wall && (one != Cell::Void || other != Cell::Void))) {
            QPainterPath& path = isOutline ? outline : grid;
            path.moveTo(from);
            path.lineTo(to);
        }
    };
    for (int y = 0; y <= board.height(); ++y) {
        for (int x = 0; x <= board.width(); ++x) {
            const Cell cell = board.at({x, y});
            addEdge(cell, board.at({x - 1, y}), QPointF(x, y), QPointF(x, y + 1));
            addEdge(cell, board.at({x, y - 1}), QPointF(x, y), QPointF(x + 1, y));
        }
    }
    painter.fillPath(areaOf(board, isGround), Qt::white);
    painter.fillPath(areaOf(board, [](Cell cell) { return cell == Cell::Wall; }), QColor(0xb4bac4));
    painter.strokePath(grid, QPen(QColor(ruleInk), 0.02));
    painter.strokePath(outline, QPen(QColor(ink), 0.05, Qt::SolidLine, Qt::SquareCap));
}

void drawThings(QPainter& painter, Cell cell, QPointF corner)
{
    const QRectF square(corner, QSizeF(1, 1));
    painter.setPen(QPen(QColor(ink), 0.055, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    if (hasBox(cell)) {
        painter.setBrush(QColor(0xf3d9a6));
        painter.drawRoundedRect(square.adjusted(0.14, 0.14, -0.14, -0.14), 0.08, 0.08);
        // Its braces tell it from a lone wall on a printer without colour.
        const QRectF braces = square.adjusted(0.18, 0.18, -0.18, -0.18);
        QPainterPath cross(braces.topLeft());
        cross.lineTo(braces.bottomRight());
        cross.moveTo(braces.topRight());
        cross.lineTo(braces.bottomLeft());
        painter.strokePath(cross, QPen(QColor(ink), 0.03));
    }
    if (hasTarget(cell)) {
        const double radius = hasStart(cell) ? 0.43 : 0.18;
        painter.setBrush(Qt::white);
        painter.drawEllipse(square.center(), radius, radius);
    }
    if (hasStart(cell)) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(QColor(ink));
        painter.drawEllipse(corner + QPointF(0.5, 0.32), 0.15, 0.15);
        painter.drawRoundedRect(QRectF(corner + QPointF(0.26, 0.51), QSizeF(0.48, 0.28)), 0.13, 0.13);
    }
}

/// A colour's emblem is solid on a box or a feature, and hollow on a target. Under a piece, it moves to a corner.
void drawLayers(QPainter& painter, const CellLayers& layers)
{
    constexpr QPointF middle(0.5, 0.5);
    constexpr QPointF corner(0.8, 0.8);
    const bool isOccupied = hasBox(layers.cell) || hasStart(layers.cell);
    drawFeature(painter, layers.feature);
    if (layers.boxColour != Colour::None) {
        painter.setPen(QPen(QColor(ink), 0.055));
        painter.setBrush(paleShadeOf(layers.boxColour));
        painter.drawRoundedRect(QRectF(0.14, 0.14, 0.72, 0.72), 0.08, 0.08);
        drawEmblem(painter, layers.boxColour, middle, 0.34, QColor(ink));
        if (hasTarget(layers.cell) && layers.targetColour == Colour::None) {
            drawEmblem(painter, Colour::Red, corner, 0.28, Qt::white);
        }
    } else if (layers.targetColour == Colour::None) {
        drawThings(painter, layers.cell, {});
    } else if (isOccupied) {
        drawThings(painter, hasBox(layers.cell) ? Cell::Box : Cell::Start, {});
    }
    if (layers.targetColour != Colour::None) {
        const QPointF centre = isOccupied ? corner : middle;
        const double size = isOccupied ? 0.28 : 0.56;
        drawEmblem(painter, layers.targetColour, centre, size, paleShadeOf(layers.targetColour));
        drawEmblem(painter, layers.targetColour, centre, size * 0.4, Qt::white);
    }
    if (layers.feature.colour != Colour::None) {
        drawEmblem(painter, layers.feature.colour, isOccupied ? corner : middle, isOccupied ? 0.24 : 0.3, QColor(ink));
    }
    if (!layers.markers.empty()) {
        drawMarker(painter);
    }
}

} // namespace

void drawLineArt(QPainter& painter, const Board& board)
{
    drawGround(painter, board);
    for (const Point point : board.bounds()) {
        if (const CellLayers layers = board.layersAt(point); !layers.isPlain()) {
            painter.save();
            painter.translate(point.x, point.y);
            drawLayers(painter, layers);
            painter.restore();
        } else if (const Cell cell = layers.cell; hasBox(cell) || hasTarget(cell) || hasStart(cell)) {
            drawThings(painter, cell, QPointF(point.x, point.y));
        }
    }
}

} // namespace puzzlewright::pdf
