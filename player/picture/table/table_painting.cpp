// How a TableCanvas is drawn.
#include "player/picture/drawing/cut_painter.h"
#include "player/picture/table/table_canvas.h"
#include "player/ui/theme.h"

#include <QPainter>

namespace puzzlewright {

void TableCanvas::drawTable(QPainter& painter) const
{
    QRectF middle(QPointF(), m_pieces.cut.size());
    middle.moveCenter(m_game.table().center());
    const QRect mat = toWidget().mapRect(middle).toRect();
    const QRect table = toWidget().mapRect(m_game.table()).toRect();
    for (const QRect& floor : QRegion(rect()) - table) {
        painter.fillRect(floor, palette().window());
    }
    const QColor colour = m_colour.isValid() ? m_colour : canvasColour(palette());
    painter.fillRect(table, colour);
    painter.fillRect(mat, withAlpha(Qt::white, colour.lightness() > 170 ? 0.5F : 0.1F));
    if (m_showsGhost) {
        painter.setOpacity(0.28);
        m_pieces.picture.draw(painter, mat);
        painter.setOpacity(1);
    }
}

void TableCanvas::drawSelectionMark(QPainter& painter, const PieceGroup& group) const
{
    const int room = qRound(m_pieces.cut.overhang() * 0.8 * scale()) + 2;
    const QRect box = toWidget()
                          .mapRect(group.bounds().translated(m_held.value_or(QPointF())))
                          .toRect()
                          .adjusted(-room, -room, room, room);
    const QColor tint = withAlpha(palette().highlight().color(), 0.4F);
    // Thousands of tiny pieces may be selected at once, and they need no round corners.
    if (box.width() < 40) {
        painter.fillRect(box, tint);
    } else {
        QPainterPath rounded;
        rounded.addRoundedRect(box, 7, 7);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.fillPath(rounded, tint);
        painter.setRenderHint(QPainter::Antialiasing, false);
    }
}

void TableCanvas::drawGroup(QPainter& painter, SpriteCache::Frame& frame, const PieceGroup& group,
                            const QRectF& exposed, bool isChosen) const
{
    const bool isLifted = m_held && isChosen;
    const QPointF lift = isLifted ? *m_held : QPointF();
    if (!group.bounds().translated(lift).intersects(exposed) || !isShown(group)) {
        return;
    }
    QList<int> visible = group.pieces;
    if (visible.size() > 1) {
        const QRect area = group.toTable().inverted().mapRect(exposed.translated(-lift)).toAlignedRect();
        visible.removeIf([&](int piece) { return !m_pieces.cut.cell(piece).intersects(area); });
    }
    if (isChosen && (!m_grip || m_selection.size() > 1)) {
        drawSelectionMark(painter, group);
    }
    const QPointF origin = toWidget().map(group.offset + lift);
    for (const int piece : std::as_const(visible)) {
        frame.drawShadow(painter, piece, origin, group.turns, isLifted);
    }
    for (const int piece : std::as_const(visible)) {
        frame.drawFace(painter, piece, origin, group.turns);
    }
}

void TableCanvas::paintEvent(QPaintEvent* event)
{
    if (paintsByStrips(event->region(), [this](QPaintEvent* strip) { paintEvent(strip); })) {
        return;
    }
    constexpr int mostPiecesToZoomLive = 2000;
    QPainter painter(this);
    const bool isWhole = event->rect() == rect();
    const bool keepsFrame = isWhole || (!m_lastFrame.isNull() && m_lastFrameView == toWidget());
    if (m_pieces.cut.count() <= mostPiecesToZoomLive || !keepsFrame) {
        m_lastFrame = m_held ? QImage() : m_lastFrame; // After a mere pan, it is still true.
        drawArea(painter, event->rect());
    } else if (isWhole && m_zooming.isActive() && !m_lastFrame.isNull() && !m_held) {
        const QRect covered =
            (m_lastFrameView.inverted() * toWidget()).mapRect(QRectF({}, m_lastFrame.deviceIndependentSize())).toRect();
        painter.drawImage(covered, m_lastFrame);
        for (const QRect& strip : QRegion(rect()) - covered) {
            drawArea(painter, strip);
        }
    } else {
        if (m_lastFrame.size() != size() * devicePixelRatio()) {
            m_lastFrame = QImage(size() * devicePixelRatio(), QImage::Format_RGB32);
            m_lastFrame.setDevicePixelRatio(devicePixelRatio());
        }
        m_lastFrameView = toWidget();
        QPainter keeper(&m_lastFrame);
        drawArea(keeper, event->rect());
        painter.drawImage(QPoint(), m_lastFrame);
    }
}

void TableCanvas::drawArea(QPainter& painter, const QRect& area)
{
    painter.setClipRect(area);
    drawTable(painter);
    // Grown by as much as a piece reaches beyond its cell.
    const QRectF exposed = toWidget().inverted().mapRect(QRectF(onWidget(toWidget().inverted().mapRect(QRectF(area)))));
    SpriteCache::Frame frame(m_sprites, scale(), m_zooming.isActive());
    QList<const PieceGroup*> lifted;
    for (const PieceGroup& group : m_game.groups()) {
        const bool isChosen = !m_selected.isEmpty() && isSelected(group);
        if (m_held && isChosen) {
            lifted.append(&group);
        } else {
            drawGroup(painter, frame, group, exposed, isChosen);
        }
    }
    for (const PieceGroup* group : std::as_const(lifted)) {
        drawGroup(painter, frame, *group, exposed, true);
    }

    if (const double remaining = valueOf(m_pointing); remaining > 0 && !m_held) {
        const bool isHint = m_pointedOut.size() > 1;
        const int tableHue = (m_colour.isValid() ? m_colour : canvasColour(palette())).hue();
        const QColor hintColour =
            tableHue > 70 && tableHue < 190 ? QColor(0xffc233) : toneColour(Tone::Good, palette());
        const QColor colour = isHint ? hintColour : QColor(Qt::white);
        for (const int piece : std::as_const(m_pointedOut)) {
            drawPieceMark(painter, m_pieces.cut, piece, m_game.groupOf(piece).toTable() * toWidget(), colour,
                          std::min(1.0, remaining * 2));
            if (isHint) {
                drawBeacon(painter, toWidget().map(m_game.centreOf(piece)),
                           m_pieces.cut.meanCellSize().width() * scale() + 10, colour, remaining);
            }
        }
    }
    if (m_bandStart) {
        painter.setPen(palette().highlight().color());
        painter.setBrush(withAlpha(palette().highlight().color(), 0.12F));
        painter.drawRect(toWidget().mapRect(band()).toRect());
    }
}

} // namespace puzzlewright
