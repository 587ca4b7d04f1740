#include "player/picture/table/table_painter.h"

#include "player/picture/drawing/cut_painter.h"
#include "player/ui/icons.h"
#include "player/ui/theme.h"

#include <QPainter>

#include <algorithm>

namespace puzzlewright {

TablePainter::TablePainter(const PieceSet& pieces, const TableGame& game, ZoomCanvas& canvas)
    : m_pieces(pieces)
    , m_game(game)
    , m_canvas(canvas)
    , m_sprites(pieces, &canvas)
    , m_padlock(themedIcon("lock", Qt::white))
{
}

QColor TablePainter::colour() const
{
    return m_colour.isValid() ? m_colour : canvasColour(m_canvas.palette());
}

bool TablePainter::isShown(const PieceGroup& group) const
{
    return group.isOnTable() &&
           (!m_showsEdgesOnly || !group.isLoose() || m_pieces.cut.isEdgePiece(group.pieces.first()));
}

QRect TablePainter::onWidget(const QRectF& cells) const
{
    constexpr int shadowRoom = 16;
    const int room = qRound(m_pieces.cut.overhang() * m_canvas.scale()) + shadowRoom;
    return m_canvas.toWidget().mapRect(cells).toAlignedRect().adjusted(-room, -room, room, room);
}

void TablePainter::drawTable(QPainter& painter) const
{
    const QRect mat = m_canvas.toWidget().mapRect(m_game.frame()).toRect();
    const QRect table = m_canvas.toWidget().mapRect(m_game.table()).toRect();
    for (const QRect& floor : QRegion(m_canvas.rect()) - table) {
        painter.fillRect(floor, m_canvas.palette().window());
    }
    painter.fillRect(table, colour());
    painter.fillRect(mat, withAlpha(Qt::white, colour().lightness() > 170 ? 0.5F : 0.1F));
    if (m_showsGhost) {
        painter.setOpacity(0.28);
        m_pieces.picture.draw(painter, mat);
        painter.setOpacity(1);
    }
}

void TablePainter::drawPadlock(QPainter& painter, const PieceGroup& group) const
{
    const QSizeF cell = m_pieces.cut.meanCellSize();
    const double side = std::min(24.0, 0.8 * std::min(cell.width(), cell.height()) * m_canvas.scale());
    QRectF badge(0, 0, side, side);
    badge.moveCenter(m_canvas.toWidget().map(m_game.centreOf(std::ranges::min(group.pieces))));
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(withAlpha(Qt::black, 0.55F));
    painter.drawEllipse(badge);
    m_padlock.paint(&painter, (badge - QMarginsF(1, 1, 1, 1) * side / 6).toRect());
    painter.restore();
}

void TablePainter::drawSelectionMark(QPainter& painter, const PieceGroup& group, QPointF lift) const
{
    const int room = qRound(m_pieces.cut.overhang() * 0.8 * m_canvas.scale()) + 2;
    const QRect box =
        m_canvas.toWidget().mapRect(group.bounds().translated(lift)).toRect().adjusted(-room, -room, room, room);
    const QColor tint = withAlpha(m_canvas.palette().highlight().color(), 0.4F);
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

void TablePainter::drawGroup(QPainter& painter, SpriteCache::Frame& frame, const PieceGroup& group,
                             const QRectF& exposed, bool isChosen, const Interaction& now) const
{
    const bool isLifted = now.held && isChosen;
    const QPointF lift = isLifted ? *now.held : QPointF();
    if (!group.bounds().translated(lift).intersects(exposed)) {
        return;
    }
    QList<int> visible = group.pieces;
    if (visible.size() > 1) {
        const QRect area = group.toTable().inverted().mapRect(exposed.translated(-lift)).toAlignedRect();
        visible.removeIf([&](int piece) { return !m_pieces.cut.cell(piece).intersects(area); });
    }
    if (isChosen && now.marksSelection) {
        drawSelectionMark(painter, group, lift);
    }
    const QPointF origin = m_canvas.toWidget().map(group.offset + lift);
    for (const int piece : std::as_const(visible)) {
        frame.drawShadow(painter, piece, origin, group.turns, isLifted);
    }
    for (const int piece : std::as_const(visible)) {
        frame.drawFace(painter, piece, origin, group.turns);
    }
}

void TablePainter::paint(const QRect& area, const Interaction& now)
{
    constexpr int mostPiecesToZoomLive = 2000;
    QPainter painter(&m_canvas);
    const bool isWhole = area == m_canvas.rect();
    const bool keepsFrame = isWhole || (!m_lastFrame.isNull() && m_lastFrameView == m_canvas.toWidget());
    if (m_pieces.cut.count() <= mostPiecesToZoomLive || !keepsFrame) {
        m_lastFrame = now.held ? QImage() : m_lastFrame; // After a mere pan, it is still true.
        drawArea(painter, area, now);
    } else if (isWhole && now.isZooming && !m_lastFrame.isNull() && !now.held) {
        const QRect covered = (m_lastFrameView.inverted() * m_canvas.toWidget())
                                  .mapRect(QRectF({}, m_lastFrame.deviceIndependentSize()))
                                  .toRect();
        painter.drawImage(covered, m_lastFrame);
        for (const QRect& strip : QRegion(m_canvas.rect()) - covered) {
            drawArea(painter, strip, now);
        }
    } else {
        if (m_lastFrame.size() != m_canvas.size() * m_canvas.devicePixelRatio()) {
            m_lastFrame = QImage(m_canvas.size() * m_canvas.devicePixelRatio(), QImage::Format_RGB32);
            m_lastFrame.setDevicePixelRatio(m_canvas.devicePixelRatio());
        }
        m_lastFrameView = m_canvas.toWidget();
        QPainter keeper(&m_lastFrame);
        drawArea(keeper, area, now);
        painter.drawImage(QPoint(), m_lastFrame);
    }
}

void TablePainter::drawArea(QPainter& painter, const QRect& area, const Interaction& now)
{
    painter.setClipRect(area);
    drawTable(painter);
    // Grown by as much as a piece reaches beyond its cell.
    const QRectF exposed =
        m_canvas.toWidget().inverted().mapRect(QRectF(onWidget(m_canvas.toWidget().inverted().mapRect(QRectF(area)))));
    SpriteCache::Frame frame(m_sprites, m_canvas.scale(), now.isZooming);
    const auto isChosen = [&now](const PieceGroup* group) {
        return !now.selected.isEmpty() && now.selected.contains(group->pieces.first());
    };
    const auto isLifted = [&](const PieceGroup* group) { return now.held && isChosen(group); };
    QList<const PieceGroup*> stack;
    for (const PieceGroup& group : m_game.groups()) {
        if (isShown(group) && (isLifted(&group) || group.bounds().intersects(exposed))) {
            stack << &group;
        }
    }
    std::ranges::stable_sort(stack, [&](const PieceGroup* lower, const PieceGroup* upper) {
        return isLifted(lower) != isLifted(upper) ? isLifted(upper) : upper->liesOver(*lower);
    });
    for (const PieceGroup* group : std::as_const(stack)) {
        drawGroup(painter, frame, *group, exposed, isChosen(group), now);
        if (group->isLocked) {
            drawPadlock(painter, *group);
        }
    }

    if (const double remaining = now.pointingLeft; remaining > 0 && !now.held) {
        const bool isHint = now.pointedOut.size() > 1;
        const int tableHue = colour().hue();
        const QColor hintColour =
            tableHue > 70 && tableHue < 190 ? QColor(0xffc233) : toneColour(Tone::Good, m_canvas.palette());
        const QColor mark = isHint ? hintColour : QColor(Qt::white);
        for (const int piece : now.pointedOut) {
            drawPieceMark(painter, m_pieces.cut, piece, m_game.groupOf(piece).toTable() * m_canvas.toWidget(), mark,
                          std::min(1.0, remaining * 2));
            if (isHint) {
                drawBeacon(painter, m_canvas.toWidget().map(m_game.centreOf(piece)),
                           m_pieces.cut.meanCellSize().width() * m_canvas.scale() + 10, mark, remaining);
            }
        }
    }
    if (now.band) {
        painter.setPen(m_canvas.palette().highlight().color());
        painter.setBrush(withAlpha(m_canvas.palette().highlight().color(), 0.12F));
        painter.drawRect(m_canvas.toWidget().mapRect(*now.band).toRect());
    }
}

} // namespace puzzlewright
