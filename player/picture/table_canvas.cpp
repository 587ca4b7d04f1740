#include "player/picture/table_canvas.h"

#include "player/picture/cut_painter.h"
#include "player/picture/game_surface.h"
#include "player/ui/theme.h"

#include <QKeyEvent>
#include <QPainter>
#include <QVariantAnimation>

#include <algorithm>

namespace puzzlewright {

TableCanvas::TableCanvas(PieceSet pieces, const TableGame& game)
    : m_pieces(std::move(pieces))
    , m_game(game)
    , m_sprites(m_pieces, this)
    , m_pointing(makeFade(0, [this] { return pointedOutArea(); }))
{
    setAccessibleName(tr("Jigsaw table"));
    setMouseTracking(true);
    setWorld(game.table(), m_pieces.cut.meanCellSize());
    m_edgeScrolling.setInterval(std::chrono::milliseconds(16));
    m_edgeScrolling.callOnTimeout(this, &TableCanvas::scrollAtEdge);
}

void TableCanvas::setShowsGhost(bool isOn)
{
    m_showsGhost = isOn;
    update();
}

void TableCanvas::select(const QList<int>& pieces)
{
    update(heldRect());
    m_selection.clear();
    m_selected.clear();
    for (const int piece : pieces) {
        if (const int first = m_game.groupOf(piece).pieces.first(); !m_selected.contains(first)) {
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
        order.append(group.pieces.first());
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
    const int piece = m_selection.size() == 1 ? m_selection.first() : m_game.pieceAt(m_pointer);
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

void TableCanvas::gather()
{
    drop();
    emit moveRequested(TableGame::Gather{m_selection, toWorld(rect().center())});
}

void TableCanvas::pointOut(const QList<int>& pieces, int milliseconds)
{
    update(pointedOutArea());
    m_pointedOut = pieces;
    m_pointing->stop();
    m_pointing->setDuration(milliseconds);
    m_pointing->start();
}

QRect TableCanvas::onWidget(const QRectF& cells) const
{
    constexpr int shadowRoom = 16;
    const int room = qRound(m_pieces.cut.overhang() * scale()) + shadowRoom;
    return toWidget().mapRect(cells).toAlignedRect().adjusted(-room, -room, room, room);
}

QRegion TableCanvas::pointedOutArea() const
{
    const int reach = qRound(m_pieces.cut.meanCellSize().width() * scale()) + beaconSweep;
    QRegion area;
    for (const int piece : m_pointedOut) {
        area += onWidget(m_game.groupOf(piece).toTable().mapRect(QRectF(m_pieces.cut.cell(piece))))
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
    return onWidget(bounds.translated(m_held.value_or(QPointF())));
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
    if (const auto by = std::exchange(m_held, std::nullopt)) {
        emit moveRequested(TableGame::Slide{m_selection, *by});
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
    if (!m_grip || step.isNull()) {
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
        update(onWidget(band()));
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

void TableCanvas::mousePressEvent(QMouseEvent* event)
{
    m_pointer = toWorld(event->position());
    if (event->button() == Qt::RightButton && m_grip) {
        turn();
        return;
    }
    drop();
    const int piece = m_game.pieceAt(m_pointer);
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
        select({});
        m_held.reset();
        m_grip.reset();
        update();
    } else {
        ZoomCanvas::keyPressEvent(event);
    }
}

void TableCanvas::drawTable(QPainter& painter) const
{
    QRectF middle(QPointF(), m_pieces.cut.size());
    middle.moveCenter(m_game.table().center());
    const QRect mat = toWidget().mapRect(middle).toRect();
    const QRect table = toWidget().mapRect(m_game.table()).toRect();
    for (const QRect& floor : QRegion(rect()) - table) {
        painter.fillRect(floor, palette().window());
    }
    painter.fillRect(table, canvasColour(palette()).darker(isDark(palette()) ? 100 : 104));
    painter.fillRect(mat, withAlpha(palette().window().color(), 0.55F));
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
    if (!group.bounds().translated(lift).intersects(exposed)) {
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
        frame.drawShadow(painter, piece, origin, group.quarterTurns, isLifted);
    }
    for (const int piece : std::as_const(visible)) {
        frame.drawFace(painter, piece, origin, group.quarterTurns);
    }
}

void TableCanvas::paintEvent(QPaintEvent* event)
{
    if (paintsByStrips(event->region(), [this](QPaintEvent* strip) { paintEvent(strip); })) {
        return;
    }
    QPainter painter(this);
    painter.setClipRect(event->rect());
    drawTable(painter);
    // Grown by as much as a piece reaches beyond its cell.
    const QRectF exposed =
        toWidget().inverted().mapRect(QRectF(onWidget(toWidget().inverted().mapRect(QRectF(event->rect())))));
    SpriteCache::Frame frame(m_sprites, scale());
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
        const QColor colour = isHint ? toneColour(Tone::Good, palette()) : QColor(Qt::white);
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
