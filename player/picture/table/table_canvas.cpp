#include "player/picture/table/table_canvas.h"

#include "player/picture/drawing/cut_painter.h"
#include "player/picture/game_surface.h"
#include "player/picture/table/holders.h"

#include <QKeyEvent>
#include <QVariantAnimation>

#include <algorithm>

namespace puzzlewright {

TableCanvas::TableCanvas(PieceSet pieces, const TableGame& game, Holders& holders)
    : m_pieces(std::move(pieces))
    , m_game(game)
    , m_holders(holders)
    , m_painter(m_pieces, game, *this)
    , m_pointing(makeFade(0, [this] { return pointedOutArea(); }))
{
    setAccessibleName(tr("Jigsaw table"));
    setMouseTracking(true);
    setAcceptDrops(true);
    setWorld(game.table(), m_pieces.cut.meanCellSize());
    TableCanvas::showAll();
    m_zooming.setSingleShot(true);
    m_zooming.setInterval(std::chrono::milliseconds(120));
    m_zooming.callOnTimeout(this, qOverload<>(&QWidget::update));
    connect(&view(), &ZoomPan::zoomed, &m_zooming, qOverload<>(&QTimer::start));
    m_edgeScrolling.setInterval(std::chrono::milliseconds(16));
    m_edgeScrolling.callOnTimeout(this, &TableCanvas::scrollAtEdge);
}

void TableCanvas::setShowsGhost(bool isOn)
{
    m_painter.setShowsGhost(isOn);
    update();
}

void TableCanvas::setShowsEdgesOnly(bool isOn)
{
    drop();
    m_painter.setShowsEdgesOnly(isOn);
    select(QList(m_selection));
    update();
}

void TableCanvas::setColour(const QColor& colour)
{
    m_painter.setColour(colour);
    update();
}

void TableCanvas::showAll()
{
    ZoomPan::World world = view().world();
    world.subject = m_game.frame();
    for (const PieceGroup& group : m_game.groups()) {
        world.subject |=
            group.isOnTable() ? group.bounds() + QMarginsF(1, 1, 1, 1) * m_pieces.cut.overhang() : QRectF();
    }
    view().setWorld(world);
    view().zoomToFit();
}

int TableCanvas::pieceAtPointer() const
{
    return m_game.pieceAt(m_pointer, [this](const PieceGroup& group) { return isWithinReach(group); });
}

int TableCanvas::lockedPieceAt(QPointF point) const
{
    return m_game.pieceAt(point, [this](const PieceGroup& group) { return group.isLocked && isShown(group); });
}

int TableCanvas::lockedPieceAtPointer() const
{
    return underMouse() && pieceAtPointer() == Cut::none ? lockedPieceAt(m_pointer) : Cut::none;
}

void TableCanvas::select(const QList<int>& pieces)
{
    update(heldRect());
    m_selection.clear();
    m_selected.clear();
    for (const int piece : pieces) {
        if (const int first = m_game.groupOf(piece).pieces.first();
            !m_selected.contains(first) && isWithinReach(m_game.groupOf(piece))) {
            m_selected.insert(first);
            m_selection.append(piece);
        }
    }
    update(heldRect());
}

void TableCanvas::selectNext(bool backwards)
{
    drop();
    const double rowHeight = m_pieces.cut.meanCellSize().height() + 2 * m_pieces.cut.overhang();
    const auto rank = [&](int piece) {
        const QPointF centre = m_game.centreOf(piece);
        return std::tuple(qRound(centre.y() / rowHeight), centre.x(), piece);
    };
    QList<int> order;
    for (const PieceGroup& group : m_game.groups()) {
        if (isWithinReach(group)) {
            order.append(group.pieces.first());
        }
    }
    if (order.isEmpty()) {
        return;
    }
    std::ranges::sort(order, {}, rank);
    const qsizetype now =
        m_selection.isEmpty() ? -1 : order.indexOf(m_game.groupOf(m_selection.first()).pieces.first());
    const int next = order[(backwards ? std::max<qsizetype>(now, 0) - 1 + order.size() : now + 1) % order.size()];
    select({next});
    view().reveal(m_game.groupOf(next).bounds());
}

void TableCanvas::turn()
{
    const int piece = m_selection.size() == 1 ? m_selection.first() : pieceAtPointer();
    if (piece == Cut::none) {
        return;
    }
    const bool isGripped = m_grip.has_value();
    drop();
    emit moveRequested(TableGame::Turn{piece});
    if (isGripped && !m_selection.isEmpty()) {
        m_grip = m_pointer;
        holdAt({});
    }
}

QList<int> TableCanvas::takeChosen()
{
    const int pointedAt = underMouse() ? pieceAtPointer() : Cut::none;
    const QList<int> chosen = m_selection.isEmpty() && pointedAt != Cut::none ? QList{pointedAt} : m_selection;
    cancelHolding();
    return chosen;
}

void TableCanvas::cancelHolding()
{
    select({});
    m_held.reset();
    m_grip.reset();
    update();
}

void TableCanvas::pointOut(const QList<int>& pieces, int milliseconds)
{
    update(pointedOutArea());
    m_pointedOut = pieces;
    m_pointing->stop();
    m_pointing->setDuration(milliseconds);
    m_pointing->start();
}

QRegion TableCanvas::pointedOutArea() const
{
    const int reach = qRound(m_pieces.cut.meanCellSize().width() * scale()) + beaconSweep;
    QRegion area;
    for (const int piece : m_pointedOut) {
        area += m_painter.onWidget(m_game.groupOf(piece).toTable().mapRect(QRectF(m_pieces.cut.cell(piece))))
                    .adjusted(-reach, -reach, reach, reach);
    }
    return area;
}

QRect TableCanvas::heldRect() const
{
    QRectF bounds;
    for (const int piece : m_selection) {
        bounds |= m_game.groupOf(piece).bounds();
    }
    return m_painter.onWidget(bounds.translated(m_held.value_or(QPointF())));
}

void TableCanvas::holdAt(QPointF displacement)
{
    update(heldRect());
    m_held = m_game.allowed({m_selection, displacement});
    update(heldRect());
}

void TableCanvas::drop()
{
    m_grip.reset();
    update(heldRect());
    if (m_held) {
        const TableGame::Slide slide{m_selection, *m_held};
        m_held.reset();
        emit moveRequested(slide);
    }
}

void TableCanvas::scrollAtEdge()
{
    constexpr int rim = 24;
    const QPointF pointer = toWidget().map(m_pointer);
    const auto push = [](double at, int length) {
        return std::clamp(std::max(0.0, rim - at) - std::max(0.0, at - length + rim), -1.0 * rim, 1.0 * rim) / 2;
    };
    const QPointF step(push(pointer.x(), width()), push(pointer.y(), height()));
    if (!m_grip || step.isNull() || pointer.x() > width()) { // The holders lie there.
        m_edgeScrolling.stop();
        return;
    }
    view().panBy(step);
    m_pointer = toWorld(pointer);
    holdAt(m_pointer - *m_grip);
}

void TableCanvas::updateBand()
{
    if (m_bandStart) {
        update(m_painter.onWidget(band()));
    }
}

void TableCanvas::selectInBand()
{
    const QRectF area = band();
    QList<int> pieces = m_selectionBeforeBand;
    for (const PieceGroup& group : m_game.groups()) {
        if (area.contains(group.bounds().center())) {
            pieces.append(group.pieces.first());
        }
    }
    select(pieces);
}

void TableCanvas::paintEvent(QPaintEvent* event)
{
    if (!paintsByStrips(event->region(), [this](QPaintEvent* strip) { paintEvent(strip); })) {
        m_painter.paint(event->rect(), {.selected = m_selected,
                                        .held = m_held,
                                        .marksSelection = !m_grip || m_selection.size() > 1,
                                        .band = m_bandStart ? std::optional(band()) : std::nullopt,
                                        .pointedOut = m_pointedOut,
                                        .pointingLeft = valueOf(m_pointing),
                                        .isZooming = m_zooming.isActive()});
    }
}

void TableCanvas::mousePressEvent(QMouseEvent* event)
{
    m_pointer = toWorld(event->position());
    if (event->button() == Qt::RightButton && m_grip) {
        turn();
        return;
    }
    drop();
    const int piece = pieceAtPointer();
    const bool adds = event->modifiers().testAnyFlags(Qt::ShiftModifier | Qt::ControlModifier);
    if (event->button() != Qt::LeftButton) {
        if (piece != Cut::none && m_game.rotatesPieces()) {
            select({});
            turn();
        } else {
            view().startPanning(*event);
        }
    } else if (piece == Cut::none) {
        m_bandStart = m_pointer;
        m_selectionBeforeBand = adds ? m_selection : QList<int>();
        select(m_selectionBeforeBand);
        if (lockedPieceAt(m_pointer) != Cut::none) {
            emit lockedPiecePressed();
        }
    } else {
        select(QList{piece} + (adds || isSelected(m_game.groupOf(piece)) ? m_selection : QList<int>()));
        m_grip = m_pointer;
        holdAt({});
    }
}

void TableCanvas::mouseMoveEvent(QMouseEvent* event)
{
    updateBand();
    m_pointer = toWorld(event->position());
    updateBand();
    if (m_grip) {
        holdAt(m_pointer - *m_grip);
        const bool holdsLoose = std::ranges::any_of(std::as_const(m_selection),
                                                    [this](int piece) { return m_game.groupOf(piece).isLoose(); });
        m_holders.light(holdsLoose ? m_holders.holderAt(event->globalPosition().toPoint()) : -1);
        if (!m_edgeScrolling.isActive()) {
            m_edgeScrolling.start();
        }
    } else if (m_bandStart) {
        selectInBand();
    }
}

void TableCanvas::mouseReleaseEvent(QMouseEvent* event)
{
    if (event->button() != Qt::LeftButton) {
        return;
    }
    m_holders.light(-1);
    if (const int holder = m_holders.holderAt(event->globalPosition().toPoint()); m_grip && holder >= 0) {
        emit stowRequested(holder);
    }
    const bool wasLoneDrag = m_grip && m_selection.size() == 1 && event->modifiers() == Qt::NoModifier;
    updateBand();
    m_bandStart.reset();
    drop();
    select(wasLoneDrag ? QList<int>() : QList(m_selection));
}

void TableCanvas::keyPressEvent(QKeyEvent* event)
{
    if (const auto side = sideOfKey(event->key())) {
        const QPointF direction = stepTowards(*side);
        if (m_selection.isEmpty()) {
            view().panBy(direction * -80);
            return;
        }
        // The fine step is small enough that some stop always lies within snapping distance.
        const QSizeF cell = m_pieces.cut.meanCellSize();
        const double step =
            std::min(cell.width(), cell.height()) * (event->modifiers() & Qt::ShiftModifier ? 1.5 : 0.25);
        holdAt(m_held.value_or(QPointF()) + direction * step);
        view().reveal(
            {m_game.centreOf(m_selection.first()) + *m_held - QPointF(cell.width(), cell.height()), cell * 2});
    } else if (isConfirmKey(event->key()) && m_held) {
        drop();
    } else if (event->key() == Qt::Key_Escape && !m_selection.isEmpty()) {
        cancelHolding();
    } else {
        ZoomCanvas::keyPressEvent(event);
    }
}

void TableCanvas::dragEnterEvent(QDragEnterEvent* event)
{
    event->setAccepted(m_holders.draggedPiece() != Cut::none);
}

void TableCanvas::dropEvent(QDropEvent* event)
{
    const int piece = m_holders.draggedPiece();
    event->acceptProposedAction();
    select({});
    setFocus();
    emit moveRequested(TableGame::Slide{{piece}, toWorld(event->position()) - m_game.centreOf(piece)});
    update();
}

} // namespace puzzlewright
