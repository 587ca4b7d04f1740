#pragma once

#include "player/picture/table/table_painter.h"

#include <QSet>
#include <QTimer>

namespace puzzlewright {

class Holders;

/// Loose pieces on a table. A drag in progress lives here; the game hears only of finished moves.
class TableCanvas : public ZoomCanvas {
    Q_OBJECT

public:
    TableCanvas(PieceSet pieces, const TableGame& game, Holders& holders);

    /// One piece for each selected group.
    [[nodiscard]] const QList<int>& selection() const { return m_selection; }
    void select(const QList<int>& pieces);
    /// Selects the next group, or the one before, in reading order, and brings it into view.
    void selectNext(bool backwards);
    /// Turns the group that is held or selected, or else the one under the pointer.
    void turn();
    /// Lets go of what is held, and gives the selection, or else the piece under the pointer.
    [[nodiscard]] QList<int> takeChosen();
    /// The locked piece under the pointer, unless another lies on it; or `Cut::none`.
    [[nodiscard]] int lockedPieceAtPointer() const;
    /// Drops what is held where it is.
    void drop();
    /// Points out these pieces for a moment.
    void pointOut(const QList<int>& pieces, int milliseconds);
    void setShowsGhost(bool isOn);
    /// Hides the loose pieces that are not from the border.
    void setShowsEdgesOnly(bool isOn);
    [[nodiscard]] bool isShown(const PieceGroup& group) const { return m_painter.isShown(group); }
    /// On show, and not locked.
    [[nodiscard]] bool isWithinReach(const PieceGroup& group) const { return isShown(group) && !group.isLocked; }
    [[nodiscard]] QColor colour() const { return m_painter.colour(); }
    /// An invalid colour stands for the usual backdrop of boards.
    void setColour(const QColor& colour);
    /// All the pieces, and not the room around them.
    void showAll() override;
    /// Whether some pieces are still drawn by stand-ins.
    [[nodiscard]] bool isRendering() const { return m_painter.isBusy() || m_zooming.isActive(); }

signals:
    void moveRequested(const puzzlewright::TableGame::Move& move);
    void stowRequested(int holder);
    void lockedPiecePressed();

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    [[nodiscard]] bool isSelected(const PieceGroup& group) const { return m_selected.contains(group.pieces.first()); }
    [[nodiscard]] int pieceAtPointer() const;
    [[nodiscard]] int lockedPieceAt(QPointF point) const;
    [[nodiscard]] QRegion pointedOutArea() const;
    [[nodiscard]] QRect heldRect() const;
    [[nodiscard]] QRectF band() const { return QRectF(*m_bandStart, m_pointer).normalized(); }
    void holdAt(QPointF displacement);
    void cancelHolding();
    void scrollAtEdge();
    void updateBand();
    void selectInBand();

    PieceSet m_pieces;
    const TableGame& m_game;
    Holders& m_holders;
    TablePainter m_painter;

    QList<int> m_selection;
    QSet<int> m_selected;          ///< The first piece of each selected group.
    QPointF m_pointer;             ///< On the table, as are the points below.
    std::optional<QPointF> m_held; ///< How far the selection is lifted from its place.
    std::optional<QPointF> m_grip; ///< Where the mouse took hold of it.
    std::optional<QPointF> m_bandStart;
    QList<int> m_selectionBeforeBand;
    QList<int> m_pointedOut;
    QVariantAnimation* m_pointing;
    QTimer m_edgeScrolling;
    QTimer m_zooming;
};

} // namespace puzzlewright
