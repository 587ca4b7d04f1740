#include "editor/scan/scan_view.h"

#include "player/ui/theme.h"

#include <QApplication>
#include <QKeyEvent>
#include <QMouseEvent>
#include <QPainter>

#include <algorithm>

namespace puzzlewright {
namespace {

constexpr Qt::Edges allEdges = Qt::LeftEdge | Qt::TopEdge | Qt::RightEdge | Qt::BottomEdge;
constexpr qreal gripReach = 6;

QRectF areaOf(const scan::Lattice& lattice)
{
    return {lattice.columns.start, lattice.rows.start, lattice.columns.length(), lattice.rows.length()};
}

Qt::CursorShape cursorFor(Qt::Edges edges)
{
    if (edges == allEdges || !edges) {
        return edges ? Qt::PointingHandCursor : Qt::ArrowCursor;
    }
    const bool isSideways = edges.testAnyFlags(Qt::LeftEdge | Qt::RightEdge);
    if (isSideways && edges.testAnyFlags(Qt::TopEdge | Qt::BottomEdge)) {
        return edges.testFlag(Qt::LeftEdge) == edges.testFlag(Qt::TopEdge) ? Qt::SizeFDiagCursor : Qt::SizeBDiagCursor;
    }
    return isSideways ? Qt::SizeHorCursor : Qt::SizeVerCursor;
}

/// With both ends it keeps its pitch, and some of it stays on the picture.
scan::Ruler movedRuler(scan::Ruler ruler, bool movesStart, bool movesEnd, qreal offset, int pixels)
{
    const double shortest = std::min(ruler.length(), 2.0 * ruler.count);
    if (movesStart && movesEnd) {
        ruler.start = std::clamp(ruler.start + offset, -ruler.length() / 2, pixels - ruler.length() / 2);
    } else if (movesStart || movesEnd) {
        const double length =
            std::clamp(ruler.length() + (movesEnd ? offset : -offset), shortest, shortest + 2 * pixels);
        ruler = {movesEnd ? ruler.start : ruler.end() - length, length / ruler.count, ruler.count};
    }
    return ruler;
}

/// Seen on any picture.
void drawOutline(QPainter& painter, const QRectF& area, const QColor& colour, qreal width)
{
    painter.setBrush(Qt::NoBrush);
    for (const QPen& pen : {QPen(Qt::white, width + 2), QPen(colour, width)}) {
        painter.setPen(pen);
        painter.drawRect(area);
    }
}

} // namespace

QString meaningName(Cell meaning)
{
    const QStringList names{
        ScanView::tr("Void"), ScanView::tr("Wall"),          ScanView::tr("Floor"), ScanView::tr("Target"),
        ScanView::tr("Box"),  ScanView::tr("Box on target"), ScanView::tr("Start"), ScanView::tr("Start on target")};
    return names[static_cast<int>(meaning)];
}

ScanView::ScanView(QImage picture, QWidget* parent)
    : QWidget(parent)
    , m_picture(std::move(picture))
    , m_framed(m_picture.rect())
{
    setAccessibleName(tr("Screenshot"));
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setMinimumSize(320, 240);
}

void ScanView::showBoard(const scan::ScannedBoard& scanned)
{
    m_scanned = scanned;
    if (!m_drag || !m_drag->hasMoved) {
        showLattice(scanned.lattice);
        frame();
        announceCursor();
    }
}

void ScanView::showLattice(const scan::Lattice& lattice)
{
    m_lattice = lattice;
    m_cursor = {std::min(m_cursor.x, lattice.columns.count - 1), std::min(m_cursor.y, lattice.rows.count - 1)};
    m_hovered = m_hovered && Rect{0, 0, lattice.columns.count, lattice.rows.count}.contains(*m_hovered) ? m_hovered
                                                                                                        : std::nullopt;
    update();
}

void ScanView::showWholePicture(bool isWhole)
{
    m_showsWhole = isWhole;
    m_framed = {};
    frame();
}

void ScanView::frame()
{
    // It holds still under small changes, so that it is the lattice that is seen to move.
    const QRectF area = areaOf(m_lattice);
    const QMarginsF cell(m_lattice.columns.pitch, m_lattice.rows.pitch, m_lattice.columns.pitch, m_lattice.rows.pitch);
    const QRectF wanted = ((m_showsWhole ? QRectF(m_picture.rect()) : area + cell) & m_picture.rect()) | area;
    if (m_showsWhole || !m_framed.contains(area) || !(wanted + 1.5 * cell).contains(m_framed)) {
        m_framed = wanted;
    }
    update();
}

QTransform ScanView::toWidget() const
{
    const qreal scale =
        std::min((width() - 4 * gripReach) / m_framed.width(), (height() - 4 * gripReach) / m_framed.height());
    return QTransform::fromTranslate(width() / 2.0, height() / 2.0)
        .scale(scale, scale)
        .translate(-m_framed.center().x(), -m_framed.center().y());
}

QRectF ScanView::placeOf(Point cell) const
{
    const auto& [columns, rows] = m_lattice;
    return toWidget().mapRect(QRectF(columns.at(cell.x), rows.at(cell.y), columns.pitch, rows.pitch));
}

std::optional<Point> ScanView::cellAt(QPointF position) const
{
    const QPointF place = toWidget().inverted().map(position);
    const auto& [columns, rows] = m_lattice;
    const Point cell{qFloor((place.x() - columns.start) / columns.pitch),
                     qFloor((place.y() - rows.start) / rows.pitch)};
    return Rect{0, 0, columns.count, rows.count}.contains(cell) ? std::optional(cell) : std::nullopt;
}

Qt::Edges ScanView::edgesAt(QPointF position) const
{
    const QRectF area = toWidget().mapRect(areaOf(m_lattice));
    if (!area.adjusted(-gripReach, -gripReach, gripReach, gripReach).contains(position)) {
        return {};
    }
    Qt::Edges edges;
    edges.setFlag(Qt::LeftEdge, position.x() < area.left() + gripReach / 2);
    edges.setFlag(Qt::TopEdge, position.y() < area.top() + gripReach / 2);
    edges.setFlag(Qt::RightEdge, position.x() > area.right() - gripReach / 2);
    edges.setFlag(Qt::BottomEdge, position.y() > area.bottom() - gripReach / 2);
    return edges ? edges : allEdges;
}

scan::Lattice ScanView::moved(const scan::Lattice& lattice, Qt::Edges edges, QPointF offset) const
{
    return {movedRuler(lattice.columns, edges.testFlag(Qt::LeftEdge), edges.testFlag(Qt::RightEdge), offset.x(),
                       m_picture.width()),
            movedRuler(lattice.rows, edges.testFlag(Qt::TopEdge), edges.testFlag(Qt::BottomEdge), offset.y(),
                       m_picture.height())};
}

void ScanView::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    painter.fillRect(rect(), canvasColour(palette()));
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.drawImage(toWidget().mapRect(QRectF(m_picture.rect())), m_picture);
    if (isRead()) {
        paintMeanings(painter);
    }
    paintLattice(painter);
    const bool showsCursor = m_showsCursor && hasFocus();
    if (isRead() && (showsCursor || m_hovered)) {
        paintGroup(painter, showsCursor ? m_cursor : *m_hovered);
    }
    if (showsCursor) {
        drawOutline(painter, placeOf(m_cursor), Qt::black, 3);
    }
}

void ScanView::paintMeanings(QPainter& painter)
{
    const QSizeF cellSize = placeOf({}).size();
    const qreal side = std::max(4.0, 0.48 * std::min(cellSize.width(), cellSize.height()));
    if (const int pixels = qRound(side * devicePixelRatio()); !m_badges || m_badges->side() != pixels) {
        m_badges.emplace(Skin(), pixels);
    }
    std::map<Cell, QImage> badges;
    for (const Point cell : m_scanned.groupAt.bounds()) {
        const Cell meaning = m_scanned.at(cell);
        const QRectF place = placeOf(cell);
        if (meaning == Cell::Void) {
            painter.fillRect(place, withAlpha(canvasColour(palette()), 0.7F));
        } else if (meaning != Cell::Floor) {
            if (!badges.contains(meaning)) {
                Board sample(1, 1);
                sample.set({}, meaning);
                badges[meaning] = m_badges->draw(sample, sample.bounds());
            }
            const QRect badge = QRectF(place.right() - side - 2, place.bottom() - side - 2, side, side).toRect();
            painter.fillRect(badge.adjusted(-1, -1, 1, 1), Qt::white);
            painter.drawImage(badge, badges[meaning]);
        }
    }
}

void ScanView::paintLattice(QPainter& painter) const
{
    const QRectF area = toWidget().mapRect(areaOf(m_lattice));
    QList<QLineF> lines;
    for (int column = 1; column < m_lattice.columns.count; ++column) {
        lines
            << QLineF(area.topLeft(), area.bottomLeft()).translated(column * area.width() / m_lattice.columns.count, 0);
    }
    for (int row = 1; row < m_lattice.rows.count; ++row) {
        lines << QLineF(area.topLeft(), area.topRight()).translated(0, row * area.height() / m_lattice.rows.count);
    }
    for (const QPen& pen : {QPen(QColor(0, 0, 0, 130)), QPen(QColor(255, 255, 255, 190), 1, Qt::DotLine)}) {
        painter.setPen(pen);
        painter.drawLines(lines);
    }
    const QColor accent = palette().color(QPalette::Highlight);
    drawOutline(painter, area, accent, 2);
    painter.setPen(QPen(accent, 2));
    painter.setBrush(Qt::white);
    for (const QPointF corner : {area.topLeft(), area.topRight(), area.bottomLeft(), area.bottomRight()}) {
        painter.drawRect(QRectF(corner - QPointF(4, 4), QSizeF(8, 8)));
    }
}

void ScanView::paintGroup(QPainter& painter, Point cell) const
{
    for (const Point other : m_scanned.groupAt.bounds()) {
        if (m_scanned.groupAt.at(other) == m_scanned.groupAt.at(cell)) {
            drawOutline(painter, placeOf(other).adjusted(2, 2, -2, -2), palette().color(QPalette::Highlight), 1);
        }
    }
}

void ScanView::mousePressEvent(QMouseEvent* event)
{
    if (const Qt::Edges edges = edgesAt(event->position()); edges && event->button() == Qt::LeftButton) {
        m_drag = Drag{event->position(), edges, m_lattice};
    }
}

void ScanView::mouseMoveEvent(QMouseEvent* event)
{
    m_showsCursor = false;
    m_hovered = cellAt(event->position());
    if (m_drag) {
        const QPointF offset = event->position() - m_drag->from;
        m_drag->hasMoved |=
            offset.manhattanLength() >= (m_drag->edges == allEdges ? QApplication::startDragDistance() : 1);
        if (m_drag->hasMoved) {
            showLattice(moved(m_drag->lattice, m_drag->edges, offset / toWidget().m11()));
        }
    } else {
        setCursor(cursorFor(edgesAt(event->position())));
    }
    update();
}

void ScanView::mouseReleaseEvent(QMouseEvent* event)
{
    if (!m_drag || event->button() != Qt::LeftButton) {
        return;
    }
    const Drag drag = *std::exchange(m_drag, std::nullopt);
    if (drag.hasMoved) {
        emit latticeDragged(m_lattice);
    } else if (const std::optional<Point> cell = cellAt(drag.from); cell && isRead()) {
        m_cursor = *cell;
        emit cellChosen(*cell, event->modifiers().testFlag(Qt::ShiftModifier));
    }
}

void ScanView::keyPressEvent(QKeyEvent* event)
{
    const bool hasShift = event->modifiers().testFlag(Qt::ShiftModifier);
    if (event->key() == Qt::Key_Escape && m_drag) {
        showLattice(std::exchange(m_drag, std::nullopt)->lattice);
    } else if (event->key() == Qt::Key_Space) {
        // The first press only shows which cell it would change.
        if (m_showsCursor && isRead()) {
            emit cellChosen(m_cursor, hasShift);
        }
        m_showsCursor = true;
    } else if (event->key() >= Qt::Key_Left && event->key() <= Qt::Key_Down) {
        const Point step = Point() + static_cast<Direction>(event->key() - Qt::Key_Left);
        if (event->modifiers().testFlag(Qt::ControlModifier)) {
            emit latticeNudged(
                moved(m_lattice, hasShift ? Qt::RightEdge | Qt::BottomEdge : allEdges, QPointF(step.x, step.y)));
        } else {
            m_cursor = Rect{0, 0, m_lattice.columns.count, m_lattice.rows.count}.contains(m_cursor + step)
                           ? m_cursor + step
                           : m_cursor;
            m_showsCursor = true;
            announceCursor();
        }
    } else {
        QWidget::keyPressEvent(event);
    }
    update();
}

void ScanView::leaveEvent(QEvent*)
{
    m_hovered.reset();
    update();
}

void ScanView::announceCursor()
{
    if (isRead()) {
        setAccessibleDescription(tr("Column %1, row %2: %3")
                                     .arg(m_cursor.x + 1)
                                     .arg(m_cursor.y + 1)
                                     .arg(meaningName(m_scanned.at(m_cursor))));
    }
}

} // namespace puzzlewright
