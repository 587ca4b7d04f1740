#include "core/formats/print/pdf_line_art.h"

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

} // namespace

void drawLineArt(QPainter& painter, const Board& board)
{
    drawGround(painter, board);
    for (const Point point : board.bounds()) {
        if (const Cell cell = board.at(point); hasBox(cell) || hasTarget(cell) || hasStart(cell)) {
            drawThings(painter, cell, QPointF(point.x, point.y));
        }
    }
}

} // namespace puzzlewright::pdf
