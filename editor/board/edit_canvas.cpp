#include "editor/board/edit_canvas.h"

#include "core/base/limits.h"
#include "editor/board/canvas_guides.h"
#include "player/sokoban/keys.h"

#include <QMouseEvent>
#include <QScopedValueRollback>

#include <utility>

namespace puzzlewright {

EditCanvas::EditCanvas(QWidget* parent)
    : BoardView(parent, 1.5)
{
    setAccessibleName(tr("Level canvas"));
    setAccessibleDescription(
        tr("The arrow keys move a cursor, Enter paints and Backspace erases. Hold Shift to drag."));
}

void EditCanvas::showBoard(const Board& board)
{
    m_isDragging = false;
    if (isShowingProposal()) {
        if (board == m_original) {
            return;
        }
        m_takesClick = nullptr;
    }
    m_relocation = shiftedBy({});
    const bool isAlreadyShown = board == shownBoard() && boardBounds() == board.bounds();
    if (isAlreadyShown && board == m_original) {
        return;
    }
    // After an undo, the frame would lie around other cells than those that were selected.
    const bool losesSelection = !m_isCommitting && board != m_original;
    m_original = board;
    m_previewed = {};
    setBoard(board, {}, isAlreadyShown ? std::optional(Rect{}) : std::nullopt);
    if (!m_stamp) {
        select(losesSelection ? Rect{} : m_selection.intersected(board.bounds()));
    }
    emit boardShown(board, {});
    refreshHover();
}

void EditCanvas::followShift(Point shift)
{
    follow(shift);
    m_selection = m_selection.movedBy(shift);
    m_pointer = m_pointer + shift;
}

void EditCanvas::setTool(Tool* tool)
{
    cancel();
    m_tool = tool;
    refreshHover();
}

void EditCanvas::setPaintSettings(const PaintSettings& settings)
{
    m_settings = settings;
    refreshHover();
    viewport()->update();
    emit paintSettingsChanged();
}

void EditCanvas::showProposal(const Sketch& sketch, std::function<bool(Point)> takesClick)
{
    if (!m_isDragging && !m_stamp) {
        m_takesClick = std::move(takesClick);
        previewDrag(sketch);
        refreshHover();
    }
}

void EditCanvas::dropProposal()
{
    if (m_takesClick) {
        m_takesClick = nullptr;
        showBoard(m_original);
        emit proposalDropped();
    }
}

void EditCanvas::startPasting(Board clip)
{
    dropProposal();
    cancel();
    m_stamp.emplace(*this, std::move(clip));
    setFocus();
    pointAt(m_isPointing ? m_pointer : cellAt(viewport()->rect().center()));
    refreshHover();
}

bool EditCanvas::turnSelection(Turn turn, const QString& text)
{
    if (m_stamp) {
        m_stamp->clip() = turned(m_stamp->clip(), turn);
        refreshHover();
        return true;
    }
    if (m_selection.isEmpty()) {
        return false;
    }
    const Rect clip = turned(Board(m_selection.width, m_selection.height), turn).bounds();
    const Point centring{(m_selection.width - clip.width) / 2, (m_selection.height - clip.height) / 2};
    const Rect landing = clip.movedBy(m_selection.topLeft() + centring);
    Sketch sketch(m_original);
    carry(sketch, m_selection, landing.topLeft(), turn);
    select(landing);
    commit(sketch, text);
    return true;
}

void EditCanvas::previewClick(const Sketch& sketch)
{
    m_ghost = sketch;
    repaintCells(sketch.touched());
}

void EditCanvas::previewDrag(const Sketch& sketch)
{
    m_relocation = sketch.relocation();
    if (sketch.board() == shownBoard() && sketch.bounds() == boardBounds()) {
        return;
    }
    // Changed cells are found by comparing, so a long stroke does not redraw its whole trail at each step.
    Rect changed;
    for (const Point cell : m_previewed.united(sketch.touched())) {
        if (sketch.layersAt(cell) != shownBoard().layersAt(cell - boardBounds().topLeft())) {
            changed = changed.including(cell);
        }
    }
    m_previewed = sketch.touched();
    setBoard(sketch.board(), sketch.bounds().topLeft(), changed);
    emit boardShown(sketch.board(), sketch.bounds().topLeft());
}

void EditCanvas::commit(const Sketch& sketch, const QString& text)
{
    if (sketch.hitLimit()) {
        emit statusChanged(tr("A board can be at most %1 × %1 cells.").arg(limits::boardSide));
    }
    const QScopedValueRollback committing(m_isCommitting, true);
    emit edited(sketch.patch(), text);
}

void EditCanvas::select(Rect area)
{
    repaintCells(m_selection);
    m_selection = area;
    repaintCells(m_selection);
}

void EditCanvas::drawPlane(QPainter* painter, const QRectF& exposed)
{
    BoardView::drawPlane(painter, exposed);
    drawGrid(painter, exposed, boardBounds(), palette());
}

void EditCanvas::drawForeground(QPainter* painter, const QRectF& exposed)
{
    if (m_ghost) {
        drawGhost(painter, exposed, *m_ghost, atlas(), palette());
    }
    drawMirrorAxes(painter, exposed, m_original.bounds(), m_settings);
    if (m_isPointing) {
        drawPointer(painter, m_pointer);
    }
    drawSelection(painter, m_selection);
}

void EditCanvas::mousePressEvent(QMouseEvent* event)
{
    if (m_isDragging && !m_isDraggingByKeys) {
        cancel(); // A second button calls the stroke off.
    } else if (m_isSpaceHeld) {
        view().startPanning(*event);
    } else if (event->button() == Qt::LeftButton || event->button() == Qt::RightButton) {
        release();
        pointAt(cellAt(event->position()));
        press(event->button() == Qt::RightButton);
    }
}

void EditCanvas::mouseMoveEvent(QMouseEvent* event)
{
    if (!m_isDragging || !m_isDraggingByKeys) {
        pointAt(cellAt(event->position()));
    }
}

void EditCanvas::mouseReleaseEvent(QMouseEvent* event)
{
    pointAt(cellAt(event->position()));
    release();
}

void EditCanvas::keyPressEvent(QKeyEvent* event)
{
    const int key = event->key();
    if (const std::optional<Direction> direction = arrowDirection(key)) {
        if (event->modifiers().testFlag(Qt::ShiftModifier) && !m_isDragging) {
            press(false);
            m_isDraggingByKeys = true;
        }
        pointAt(m_pointer + *direction);
        reveal(m_pointer);
    } else if ((key == Qt::Key_Return || key == Qt::Key_Enter || key == Qt::Key_Backspace) && !m_isDragging) {
        press(key == Qt::Key_Backspace);
        release();
    } else if (key == Qt::Key_Escape) {
        if (!m_isDragging) {
            select({});
        }
        dropProposal();
        cancel();
    } else if (key == Qt::Key_Space) {
        m_isSpaceHeld = true;
        viewport()->setCursor(view().isPanning() ? Qt::ClosedHandCursor : Qt::OpenHandCursor);
    } else {
        event->ignore();
    }
}

void EditCanvas::keyReleaseEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Shift && m_isDraggingByKeys) {
        release();
    } else if (event->key() == Qt::Key_Space && !event->isAutoRepeat()) {
        m_isSpaceHeld = false;
        viewport()->unsetCursor();
    }
}

void EditCanvas::leaveEvent(QEvent* /*event*/)
{
    if (!m_isDragging && !m_stamp) {
        clearHover();
        m_isPointing = false;
    }
}

void EditCanvas::focusInEvent(QFocusEvent* event)
{
    const bool isByTab = event->reason() == Qt::TabFocusReason || event->reason() == Qt::BacktabFocusReason;
    if (isByTab && window()->testAttribute(Qt::WA_KeyboardFocusChange)) {
        pointAt(m_original.bounds().contains(m_pointer) ? m_pointer : Point()); // Shows where Enter would paint.
    }
    BoardView::focusInEvent(event);
}

void EditCanvas::focusOutEvent(QFocusEvent* event)
{
    m_isSpaceHeld = false;
    viewport()->unsetCursor();
    release();
    if (!underMouse() && !m_stamp) {
        clearHover();
        m_isPointing = false;
    }
    BoardView::focusOutEvent(event);
}

void EditCanvas::pointAt(Point cell)
{
    if (cell == m_pointer && m_isPointing) {
        return;
    }
    clearHover();
    m_pointer = cell;
    m_isPointing = true;
    emit statusChanged(m_original.bounds().contains(cell) ? tr("Column %1, row %2").arg(cell.x + 1).arg(cell.y + 1)
                                                          : QString());
    if (m_isDragging) {
        tool().drag(cell);
    }
    refreshHover();
}

void EditCanvas::refreshHover()
{
    clearHover();
    if (m_isPointing && !m_isDragging && m_tool && !isShowingProposal()) {
        tool().hover(m_pointer);
    }
}

void EditCanvas::clearHover()
{
    repaintCells(Rect::spanning(m_pointer, m_pointer));
    if (m_ghost) {
        repaintCells(m_ghost->touched());
        m_ghost.reset();
    }
}

void EditCanvas::press(bool isErasing)
{
    if (m_stamp && isErasing) {
        cancel();
        return;
    }
    if (isShowingProposal() && std::function(m_takesClick)(m_pointer)) { // A copy, since it may show another.
        return;
    }
    dropProposal();
    clearHover();
    m_isDragging = true;
    m_isDraggingByKeys = false;
    m_selectionBeforeDrag = m_selection;
    tool().press(m_pointer, isErasing);
}

void EditCanvas::release()
{
    if (!m_isDragging) {
        return;
    }
    m_isDragging = false;
    m_isPointing = false; // No preview until the pointer moves on: it would hide what was just done.
    tool().release();
    showBoard(m_original);
    if (m_stamp) {
        m_stamp.reset();
        emit pasted();
    }
}

void EditCanvas::cancel()
{
    if (m_stamp) {
        m_stamp.reset();
        select({});
    } else if (m_isDragging) {
        select(m_selectionBeforeDrag);
        m_isPointing = false;
    }
    clearHover();
    showBoard(m_original);
}

} // namespace puzzlewright
