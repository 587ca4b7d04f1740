#include "player/picture/tray/tray_board.h"

#include "player/picture/drawing/cut_painter.h"
#include "player/picture/game_surface.h"
#include "player/ui/theme.h"

#include <QDropEvent>
#include <QPainter>
#include <QVariantAnimation>

namespace puzzlewright {
namespace {

constexpr int beaconRadius = 34;
constexpr int flashReach = beaconRadius + beaconSweep + 4;

} // namespace

TrayBoard::TrayBoard(PieceSet pieces, const TrayGame& game, const PieceTray& tray)
    : m_pieces(std::move(pieces))
    , m_game(game)
    , m_tray(tray)
    , m_rows(m_pieces.cut)
    , m_sprites(m_pieces, this)
    , m_flash(makeFade(0, [this] { return surroundingsOf(m_flashSlot, flashReach); }))
{
    setAccessibleName(tr("Jigsaw board"));
    setAcceptDrops(true);
    setMouseTracking(true);
    setFocusPolicy(Qt::NoFocus);
    setWorld({QPointF(), m_pieces.cut.size()}, m_pieces.cut.meanCellSize());
}

void TrayBoard::setShowsGhost(bool isOn)
{
    m_showsGhost = isOn;
    update();
}

QPoint TrayBoard::centreOf(int slot) const
{
    return toWidget().map(m_pieces.cut.centreOf(slot)).toPoint();
}

void TrayBoard::flash(int slot, Flash kind)
{
    update(surroundingsOf(m_flashSlot, flashReach));
    m_flashSlot = slot;
    m_flashKind = kind;
    m_flash->stop();
    m_flash->setDuration(kind == Flash::Hint ? 2500 : 450);
    m_flash->start();
    if (kind == Flash::Hint) {
        view().reveal(m_pieces.cut.cell(slot));
    }
    update(surroundingsOf(slot, flashReach));
}

int TrayBoard::freeSlotAt(QPointF point) const
{
    const int slot = m_pieces.cut.pieceAt(toWorld(point));
    return slot != Cut::none && !m_game.isFilled(slot) ? slot : Cut::none;
}

QRect TrayBoard::surroundingsOf(int slot, int margin) const
{
    // Room for a piece with its tabs, however it is turned.
    const QSizeF cell = m_pieces.cut.meanCellSize() * scale();
    const int reach = qRound(std::max(cell.width(), cell.height())) + margin;
    return QRect(centreOf(slot), QSize()).adjusted(-reach, -reach, reach, reach);
}

void TrayBoard::light(int slot)
{
    if (slot == m_litSlot) {
        return;
    }
    for (const int changed : {std::exchange(m_litSlot, slot), slot}) {
        if (changed != Cut::none) {
            update(surroundingsOf(changed, 24));
        }
    }
}

void TrayBoard::drawPlacedPieces(QPainter& painter, SpriteCache::Frame& frame, const QRect& exposed) const
{
    QList<int> placed =
        m_pieces.cut.piecesIn(toWidget().inverted().mapRect(QRectF(exposed.adjusted(-12, -12, 12, 12))));
    placed.removeIf([this](int slot) { return !m_game.isFilled(slot); });
    const QPointF origin = toWidget().map(QPointF());
    for (const int piece : std::as_const(placed)) {
        frame.drawShadow(painter, piece, origin);
    }
    for (const int piece : std::as_const(placed)) {
        frame.drawFace(painter, piece, origin);
    }
}

void TrayBoard::paintEvent(QPaintEvent* event)
{
    if (paintsByStrips(event->region(), [this](QPaintEvent* strip) { paintEvent(strip); })) {
        return;
    }
    const Cut& cut = m_pieces.cut;
    const QRect board = toWidget().mapRect(QRectF(QPointF(), cut.size())).toRect();
    QPainter painter(this);
    painter.setClipRect(event->rect());
    painter.fillRect(event->rect(), canvasColour(palette()));
    painter.fillRect(board.adjusted(-1, -1, 1, 1), palette().mid());
    painter.fillRect(board, palette().window());
    if (m_showsGhost) {
        painter.setOpacity(0.28);
        m_pieces.picture.draw(painter, board);
        painter.setOpacity(1);
    }
    drawCutLines(painter, cut, toWidget(), event->rect(), withAlpha(palette().windowText().color(), 0.3F));

    SpriteCache::Frame frame(m_sprites, scale());
    drawPlacedPieces(painter, frame, event->rect());
    if (m_litSlot != Cut::none) {
        drawPieceMark(painter, cut, m_litSlot, toWidget(), palette().highlight().color());
        if (m_carried != Cut::none) {
            frame.drawLoose(painter, m_carried, centreOf(m_litSlot) - QPoint(5, 7), m_game.turnsOf(m_carried), true);
        }
    }
    if (const double remaining = valueOf(m_flash); remaining > 0) {
        const QColor colour = m_flashKind == Flash::Placed
                                  ? QColor(Qt::white)
                                  : toneColour(m_flashKind == Flash::Hint ? Tone::Good : Tone::Bad, palette());
        drawPieceMark(painter, cut, m_flashSlot, toWidget(), colour, std::min(1.0, remaining * 2));
        if (m_flashKind == Flash::Hint && cut.meanCellSize().width() * scale() < 40) {
            drawBeacon(painter, centreOf(m_flashSlot), beaconRadius, colour, remaining);
        }
    }
}

void TrayBoard::dragEnterEvent(QDragEnterEvent* event)
{
    event->setAccepted(event->source() == &m_tray);
    light(event->isAccepted() ? freeSlotAt(event->position()) : Cut::none);
}

void TrayBoard::dragMoveEvent(QDragMoveEvent* event)
{
    light(freeSlotAt(event->position()));
    event->acceptProposedAction();
}

void TrayBoard::dragLeaveEvent(QDragLeaveEvent* /*event*/)
{
    light(Cut::none);
}

void TrayBoard::dropEvent(QDropEvent* event)
{
    light(Cut::none);
    if (const int slot = freeSlotAt(event->position()); slot != Cut::none) {
        event->acceptProposedAction();
        emit dropped(m_tray.draggedPiece(), slot);
    }
}

void TrayBoard::carry(int piece)
{
    m_carried = piece;
    setFocus();
    int slot = m_lastCarriedTo;
    while (m_game.isFilled(slot)) {
        slot = (slot + 1) % m_pieces.cut.count();
    }
    carryTo(slot);
}

void TrayBoard::carryTo(int slot)
{
    m_lastCarriedTo = slot;
    light(slot);
    view().reveal(m_pieces.cut.cell(slot));
    const QPoint place = m_rows.placeOf(slot) + QPoint(1, 1);
    setAccessibleDescription(tr("Column %1, row %2").arg(place.x()).arg(place.y()));
}

void TrayBoard::putDown(int slot)
{
    const int piece = std::exchange(m_carried, Cut::none);
    light(Cut::none);
    emit carryingEnded();
    if (slot != Cut::none) {
        emit dropped(piece, slot);
    }
}

void TrayBoard::mousePressEvent(QMouseEvent* event)
{
    if (m_carried != Cut::none && event->button() == Qt::LeftButton) {
        putDown(freeSlotAt(event->position()));
    } else {
        view().startPanning(*event);
    }
}

void TrayBoard::mouseMoveEvent(QMouseEvent* event)
{
    if (const int slot = freeSlotAt(event->position()); m_carried != Cut::none && slot != Cut::none) {
        m_lastCarriedTo = slot;
        light(slot);
    }
}

void TrayBoard::keyPressEvent(QKeyEvent* event)
{
    const auto side = sideOfKey(event->key());
    const bool isCarrying = m_carried != Cut::none;
    if (isCarrying && side) {
        carryTo(m_rows.towards(m_litSlot, *side));
    } else if (isCarrying && isConfirmKey(event->key())) {
        if (!m_game.isFilled(m_litSlot)) {
            putDown(m_litSlot);
        }
    } else if (isCarrying && event->key() == Qt::Key_Escape) {
        putDown(Cut::none);
    } else {
        ZoomCanvas::keyPressEvent(event);
    }
}

void TrayBoard::focusOutEvent(QFocusEvent* event)
{
    if (m_carried != Cut::none && event->reason() != Qt::ActiveWindowFocusReason) {
        m_carried = Cut::none;
        light(Cut::none);
    }
}

} // namespace puzzlewright
