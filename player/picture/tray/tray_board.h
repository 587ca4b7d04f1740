#pragma once

#include "core/play/slot_rows.h"
#include "core/play/tray_game.h"
#include "player/picture/piece_tray.h"
#include "player/picture/zoom_canvas.h"

namespace puzzlewright {

/// The slots of a tray jigsaw. It takes drops from its tray, and lets the keyboard carry a piece about.
class TrayBoard : public ZoomCanvas {
    Q_OBJECT

public:
    enum class Flash { Placed, Missed, Hint };

    TrayBoard(PieceSet pieces, const TrayGame& game, const PieceTray& tray);

    void setShowsGhost(bool isOn);
    void flash(int slot, Flash kind);
    /// Takes the keyboard, and shows the piece over a free slot until it is put down.
    void carry(int piece);
    /// The slot under a drag or a carried piece, or `Cut::none`.
    [[nodiscard]] int litSlot() const { return m_litSlot; }
    /// On this widget.
    [[nodiscard]] QPoint centreOf(int slot) const;

signals:
    void dropped(int piece, int slot);
    void carryingEnded();

protected:
    void paintEvent(QPaintEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dragMoveEvent(QDragMoveEvent* event) override;
    void dragLeaveEvent(QDragLeaveEvent* event) override;
    void dropEvent(QDropEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

private:
    [[nodiscard]] int freeSlotAt(QPointF point) const;
    [[nodiscard]] QRect surroundingsOf(int slot, int margin) const;
    void light(int slot);
    void carryTo(int slot);
    void putDown(int slot);
    void drawPlacedPieces(QPainter& painter, SpriteCache::Frame& frame, const QRect& exposed) const;

    PieceSet m_pieces;
    const TrayGame& m_game;
    const PieceTray& m_tray;
    SlotRows m_rows;
    SpriteCache m_sprites;
    bool m_showsGhost = false;
    int m_litSlot = Cut::none;
    int m_carried = Cut::none;
    int m_lastCarriedTo = 0;
    int m_flashSlot = 0;
    Flash m_flashKind = Flash::Placed;
    QVariantAnimation* m_flash;
};

} // namespace puzzlewright
