#include "player/picture/swap/swap_board.h"

#include "player/picture/drawing/cut_painter.h"
#include "player/picture/game_surface.h"
#include "player/ui/theme.h"

#include <QApplication>
#include <QKeyEvent>
#include <QPainter>
#include <QVariantAnimation>

#include <algorithm>

namespace puzzlewright {
namespace {

/// A swipe this long swaps even the largest tiles; smaller ones need a third of their size.
constexpr double swipeLength = 28;

Side opposite(Side side)
{
    return allSides[(static_cast<int>(side) + 2) % 4];
}

} // namespace

SwapBoard::SwapBoard(PieceSet pieces, const SwapGame& game)
    : m_pieces(std::move(pieces))
    , m_game(game)
    , m_sprites(m_pieces, this)
    , m_settling(makeFade(170))
    , m_hint(makeFade(2000))
{
    setAccessibleName(tr("Swap board"));
    m_settling->setEasingCurve(QEasingCurve::OutCubic);
    setWorld({QPointF(), m_pieces.cut.size()}, m_pieces.cut.meanCellSize());
}

void SwapBoard::setShowsNumbers(bool isOn)
{
    m_showsNumbers = isOn;
    update();
}

void SwapBoard::showHint(SwapGame::Move move)
{
    m_hinted = move;
    view().reveal(m_pieces.cut.cell(move.slot));
    m_hint->stop();
    m_hint->start();
}

QRectF SwapBoard::rectOf(int slot) const
{
    return toWidget().mapRect(QRectF(m_pieces.cut.cell(slot)));
}

SwapBoard::Exchange SwapBoard::exchangeFor(QPointF drag) const
{
    const bool isSideways = std::abs(drag.x()) >= std::abs(drag.y());
    const Side towards =
        isSideways ? (drag.x() < 0 ? Side::Left : Side::Right) : (drag.y() < 0 ? Side::Top : Side::Bottom);
    const QRectF tile = rectOf(m_pressedSlot);
    const double share = isSideways ? std::abs(drag.x()) / tile.width() : std::abs(drag.y()) / tile.height();
    const bool hasNeighbour = m_game.grid().neighbour(m_pressedSlot, towards) != Cut::none;
    return {{m_pressedSlot, towards}, hasNeighbour ? std::min(share, 1.0) : 0};
}

void SwapBoard::settle(Exchange from)
{
    m_exchange = from;
    m_settling->stop();
    m_settling->start();
}

void SwapBoard::swap(SwapGame::Move move, double shareDone)
{
    const int other = m_game.grid().neighbour(move.slot, move.towards);
    if (other == Cut::none) {
        return;
    }
    m_cursor = other;
    m_hint->stop();
    settle({{other, opposite(move.towards)}, 1 - shareDone});
    emit swapRequested(move);
}

void SwapBoard::tap(int slot)
{
    const auto* side = std::ranges::find_if(
        allSides, [&](Side towards) { return m_game.grid().neighbour(m_cursor, towards) == slot; });
    if (m_isHolding && side != allSides.end()) {
        m_isHolding = false;
        swap({m_cursor, *side}, 0);
    } else {
        m_isHolding = !m_isHolding || slot != m_cursor;
        m_cursor = slot;
    }
}

void SwapBoard::mousePressEvent(QMouseEvent* event)
{
    m_pressedSlot = event->button() == Qt::LeftButton ? m_pieces.cut.pieceAt(toWorld(event->position())) : Cut::none;
    m_pressPoint = event->position();
    m_showsCursor = false;
    m_settling->stop();
    m_exchange = {};
    if (m_pressedSlot == Cut::none) {
        view().startPanning(*event);
    }
    update();
}

void SwapBoard::mouseMoveEvent(QMouseEvent* event)
{
    if (m_pressedSlot != Cut::none) {
        m_exchange = exchangeFor(event->position() - m_pressPoint);
        update();
    }
}

void SwapBoard::mouseReleaseEvent(QMouseEvent* event)
{
    if (m_pressedSlot == Cut::none) {
        return;
    }
    const QPointF drag = event->position() - m_pressPoint;
    const double length = std::max(std::abs(drag.x()), std::abs(drag.y()));
    const Exchange exchange = exchangeFor(drag);
    m_pressedSlot = Cut::none;
    settle(exchange);
    if (length >= swipeLength || exchange.share > 1.0 / 3) {
        m_isHolding = false;
        swap(exchange.move, exchange.share);
    } else if (length < QApplication::startDragDistance()) {
        tap(exchange.move.slot);
    }
}

void SwapBoard::keyPressEvent(QKeyEvent* event)
{
    if (const auto side = sideOfKey(event->key())) {
        if (m_isHolding || event->modifiers().testFlag(Qt::ShiftModifier)) {
            swap({m_cursor, *side}, 0);
        } else if (const int next = m_game.grid().neighbour(m_cursor, *side); next != Cut::none) {
            m_cursor = next;
        }
        view().reveal(m_pieces.cut.cell(m_cursor));
    } else if (isConfirmKey(event->key())) {
        m_isHolding = !m_isHolding;
    } else if (event->key() == Qt::Key_Escape && m_isHolding) {
        m_isHolding = false;
    } else {
        ZoomCanvas::keyPressEvent(event);
        return;
    }
    m_showsCursor = true;
    setAccessibleDescription(tr("Tile %1 in place %2").arg(m_game.tileIn(m_cursor) + 1).arg(m_cursor + 1));
    update();
}

void SwapBoard::drawTile(QPainter& painter, SpriteCache::Frame& frame, int slot, QPointF centre, bool isLifted) const
{
    const int tile = m_game.tileIn(slot);
    frame.drawLoose(painter, tile, centre, 0, isLifted);
    const QSizeF size = rectOf(slot).size();
    if (!m_showsNumbers || std::min(size.width(), size.height()) < 40) {
        return;
    }
    // A lookalike in a right place takes that place's number, so a solved picture counts up in order.
    const QString number = QString::number((m_game.isRight(slot) ? slot : tile) + 1);
    const double height = painter.fontMetrics().height() + 5;
    const QRectF badge(centre - QPointF(size.width() / 2 - 8, size.height() / 2 - 8),
                       QSizeF(std::max(height, painter.fontMetrics().horizontalAdvance(number) + 10.0), height));
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(0, 0, 0, 150));
    painter.drawRoundedRect(badge, height / 2, height / 2);
    painter.setPen(Qt::white);
    painter.drawText(badge, Qt::AlignCenter, number);
    painter.restore();
}

void SwapBoard::drawMarks(QPainter& painter, QPointF cursorCentre) const
{
    painter.setRenderHint(QPainter::Antialiasing);
    if (m_showsCursor || m_isHolding) {
        QRectF box = rectOf(m_cursor).adjusted(2, 2, -2, -2);
        box.moveCenter(cursorCentre);
        painter.setBrush(m_isHolding ? withAlpha(palette().highlight().color(), 0.22F) : QColor(Qt::transparent));
        painter.setPen(QPen(Qt::white, 6));
        painter.drawRoundedRect(box, 3, 3);
        painter.setBrush(Qt::NoBrush);
        painter.setPen(QPen(palette().highlight(), 4));
        painter.drawRoundedRect(box, 3, 3);
    }
    if (const double remaining = valueOf(m_hint); remaining > 0) {
        const QPointF from = rectOf(m_hinted.slot).center();
        const QPointF to = rectOf(m_game.grid().neighbour(m_hinted.slot, m_hinted.towards)).center();
        painter.setOpacity(std::min(1.0, remaining * 4));
        painter.translate((from + to) / 2);
        painter.rotate(-QLineF(from, to).angle());
        painter.setPen(QPen(Qt::white, 2.5, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        painter.setBrush(palette().highlight());
        painter.drawEllipse(QPointF(), 21, 21);
        painter.drawLine(-11, 0, 11, 0);
        painter.drawPolyline(QPolygon({{4, -7}, {11, 0}, {4, 7}}));
    }
}

void SwapBoard::paintEvent(QPaintEvent* event)
{
    const Cut& cut = m_pieces.cut;
    QPainter painter(this);
    painter.fillRect(event->rect(), canvasColour(palette()));
    QFont bold = font();
    bold.setWeight(QFont::DemiBold);
    painter.setFont(bold);

    const double share = m_exchange.share * (m_pressedSlot == Cut::none ? valueOf(m_settling) : 1);
    const int leading = share > 0 ? m_exchange.move.slot : Cut::none;
    const int yielding = share > 0 ? m_game.grid().neighbour(leading, m_exchange.move.towards) : Cut::none;
    const QPointF way = share > 0 ? (rectOf(yielding).center() - rectOf(leading).center()) * share : QPointF();

    // Drawn a little small, which leaves a joint between the tiles.
    const QSizeF tile = cut.meanCellSize() * scale();
    SpriteCache::Frame frame(m_sprites, scale() * std::max(0.9, 1 - 4 / std::max(tile.width(), tile.height())));
    for (const int slot : cut.piecesIn(toWidget().inverted().mapRect(QRectF(rect())))) {
        if (slot != leading && slot != yielding) {
            drawTile(painter, frame, slot, rectOf(slot).center(), false);
        }
    }
    if (share > 0) {
        drawTile(painter, frame, yielding, rectOf(yielding).center() - way, false);
        drawTile(painter, frame, leading, rectOf(leading).center() + way, true);
    }
    drawMarks(painter, rectOf(m_cursor).center() + (m_cursor == leading ? way : QPointF()));
}

} // namespace puzzlewright
