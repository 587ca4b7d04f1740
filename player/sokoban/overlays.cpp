#include "player/sokoban/overlays.h"

#include "player/sokoban/board_view.h"
#include "player/ui/theme.h"

#include <QPainter>
#include <QStyleOptionGraphicsItem>

#include <algorithm>
#include <array>

namespace puzzlewright {
namespace {

constexpr qreal smallestSign = 10;

QPen roundPen(const QColor& colour, qreal width)
{
    return {colour, width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin};
}

/// In a unit square.
void drawSign(QPainter& painter, MarksItem::Shape shape, const QColor& colour)
{
    const QRectF frame(0.05, 0.05, 0.9, 0.9);
    switch (shape) {
    case MarksItem::Shape::Hatching:
        painter.fillRect(QRectF(0, 0, 1, 1), withAlpha(colour, 0.1F));
        painter.setPen(roundPen(withAlpha(colour, 0.4F), 0.03));
        for (int line = 1; line < 8; ++line) {
            painter.drawLine(QLineF(line / 4.0, 0, 0, line / 4.0));
        }
        break;
    case MarksItem::Shape::Frame:
        painter.setPen(roundPen(colour, 0.07));
        painter.setBrush(withAlpha(colour, 0.12F));
        painter.drawRoundedRect(frame, 0.12, 0.12);
        break;
    case MarksItem::Shape::Alert:
        drawSign(painter, MarksItem::Shape::Frame, colour);
        painter.setBrush(colour);
        painter.drawEllipse({0.77, 0.23}, 0.18, 0.18);
        painter.setPen(roundPen(Qt::white, 0.07));
        painter.drawLine(QLineF(0.77, 0.11, 0.77, 0.24));
        painter.drawPoint(QPointF(0.77, 0.35));
        break;
    case MarksItem::Shape::Dot:
        painter.setPen(Qt::NoPen);
        painter.setBrush(withAlpha(colour, 0.18F));
        painter.drawRoundedRect(frame, 0.12, 0.12);
        painter.setBrush(colour);
        painter.drawEllipse({0.5, 0.5}, 0.1, 0.1);
        break;
    case MarksItem::Shape::Cross:
        painter.fillRect(frame, withAlpha(colour, 0.2F));
        painter.setPen(roundPen(colour, 0.07));
        painter.drawLines(QList<QLineF>{{0.36, 0.36, 0.64, 0.64}, {0.64, 0.36, 0.36, 0.64}});
        break;
    case MarksItem::Shape::Padlock:
        painter.setPen(roundPen(Qt::white, 0.03));
        painter.setBrush(colour);
        painter.drawRoundedRect(QRectF(0.04, 0.56, 0.4, 0.4), 0.08, 0.08);
        painter.fillRect(QRectF(0.13, 0.74, 0.22, 0.15), Qt::white);
        painter.drawArc(QRectF(0.17, 0.64, 0.14, 0.2), 0, 180 * 16);
        break;
    case MarksItem::Shape::Sleep:
        painter.setPen(roundPen(Qt::white, 0.03));
        painter.setBrush(colour);
        painter.drawEllipse({0.76, 0.76}, 0.2, 0.2);
        painter.setPen(roundPen(Qt::white, 0.045));
        painter.drawPolyline(QPolygonF{{0.68, 0.68}, {0.84, 0.68}, {0.68, 0.84}, {0.84, 0.84}});
        break;
    }
}

/// Through the middles of cells. A teleport's leap is dotted.
void drawWay(QPainter& painter, const QPolygonF& line)
{
    const QPen solid = painter.pen();
    QPen dotted = solid;
    dotted.setDashPattern({0.001 / solid.widthF(), 0.2 / solid.widthF()});
    for (qsizetype end = 1; end < line.size(); ++end) {
        painter.setPen((line[end] - line[end - 1]).manhattanLength() > 1.5 ? dotted : solid);
        painter.drawLine(line[end - 1], line[end]);
    }
    painter.setPen(solid);
}

} // namespace

void drawPill(QPainter* painter, QPointF centre, qreal height, const QString& text, const QColor& colour)
{
    QFont font = painter->font();
    font.setPixelSize(qRound(height * 0.74));
    font.setBold(true);
    QRectF pill(0, 0, std::max(QFontMetricsF(font).horizontalAdvance(text) + height * 0.4, height), height);
    pill.moveCenter(centre);
    painter->setRenderHint(QPainter::Antialiasing);
    painter->setPen(Qt::NoPen);
    painter->setBrush(colour);
    painter->drawRoundedRect(pill, height / 2, height / 2);
    painter->setFont(font);
    painter->setPen(Qt::white);
    painter->drawText(pill, Qt::AlignCenter, text);
}

MarksItem::MarksItem(Shape shape, const QColor& colour)
    : m_shape(shape)
    , m_colour(colour)
{
    setFlag(ItemUsesExtendedStyleOption);
}

void MarksItem::setCells(const std::vector<Point>& cells)
{
    Rect bounds;
    for (const Point cell : cells) {
        bounds = bounds.including(cell);
    }
    CellSet marked(bounds);
    for (const Point cell : cells) {
        marked.set(cell, true);
    }
    if (marked == m_cells) {
        return;
    }
    prepareGeometryChange();
    m_cells = std::move(marked);
    m_pixelPerCell = QImage(bounds.width, bounds.height, QImage::Format_ARGB32_Premultiplied);
    m_pixelPerCell.fill(Qt::transparent);
    const QRgb tint = qPremultiply(withAlpha(m_colour, 0.5F).rgba());
    for (const Point cell : cells) {
        m_pixelPerCell.setPixel(cell.x - bounds.left, cell.y - bounds.top, tint);
    }
}

QRectF MarksItem::boundingRect() const
{
    return sceneRectOf(m_cells.bounds());
}

void MarksItem::paint(QPainter* painter, const QStyleOptionGraphicsItem* option, QWidget* /*widget*/)
{
    const qreal side = painter->worldTransform().m11();
    if (side < smallestSign) {
        painter->drawImage(boundingRect(), m_pixelPerCell);
        return;
    }
    const QImage image = sign(qRound(side * painter->device()->devicePixelRatio()));
    for (const Point cell : cellsCovering(option->exposedRect)) {
        if (m_cells.at(cell)) {
            painter->drawImage(QRectF(cell.x, cell.y, 1, 1), image);
        }
    }
}

QImage MarksItem::sign(int pixels) const
{
    QImage image(pixels, pixels, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.scale(pixels, pixels);
    drawSign(painter, m_shape, m_colour);
    return image;
}

void PathsItem::setPaths(std::vector<std::vector<Point>> paths)
{
    prepareGeometryChange();
    m_paths = std::move(paths);
    m_bounds = {};
    for (const auto& path : m_paths) {
        for (const Point cell : path) {
            m_bounds = m_bounds.including(cell);
        }
    }
}

QRectF PathsItem::boundingRect() const
{
    const qreal margin = m_isBold ? 0.5 : 0;
    return sceneRectOf(m_bounds).adjusted(-margin, -margin, margin, margin);
}

void PathsItem::paint(QPainter* painter, const QStyleOptionGraphicsItem* /*option*/, QWidget* /*widget*/)
{
    constexpr std::array<QRgb, 5> colours{overlayBlue, 0xc2338f, 0x6a3fd1, 0x0a7f96, 0x8a4b12};
    constexpr std::array<qreal, 5> lanes{0, 0.11, -0.11, 0.22, -0.22}; // Boxes that share a corridor stay apart.
    const qreal weight = m_isBold ? std::clamp(44 / painter->worldTransform().m11(), 1.0, 6.0) : 1;
    painter->setRenderHint(QPainter::Antialiasing);
    for (std::size_t index = 0; index < m_paths.size(); ++index) {
        const QColor colour = colours[index % colours.size()];
        const qreal lane = 0.5 + lanes[index % lanes.size()];
        QPolygonF line;
        for (const Point cell : m_paths[index]) {
            line << QPointF(cell.x + lane, cell.y + lane);
        }
        const QPointF tip = line.last();
        const QLineF last(line[line.size() - 2], tip);
        const QPointF along = (tip - last.p1()) * 0.17 * std::min(weight, 3.0) / std::max(1.0, last.length());
        const QPointF across(-along.y(), along.x());
        const QPolygonF head{{tip - along + across, tip, tip - along - across}};
        for (const QPen& pen : {roundPen(Qt::white, 0.12 * weight), roundPen(colour, 0.065 * weight)}) {
            painter->setPen(pen);
            drawWay(*painter, line);
            painter->drawPolyline(head);
            painter->drawEllipse(line.first(), 0.035, 0.035);
        }
    }
    const QTransform toView = painter->worldTransform();
    if (m_paths.size() < 2 || toView.m11() < 2 * smallestSign) {
        return;
    }
    painter->setWorldTransform({}); // Text is laid out in pixels.
    for (std::size_t index = 0; index < m_paths.size(); ++index) {
        const Point box = m_paths[index].front();
        const qreal lane = 0.5 + lanes[index % lanes.size()] / 2;
        drawPill(painter, toView.map(QPointF(box.x + lane, box.y + lane)), std::max(13.0, toView.m11() * 0.4),
                 QString::number(index + 1), colours[index % colours.size()]);
    }
    painter->setWorldTransform(toView);
}

} // namespace puzzlewright
