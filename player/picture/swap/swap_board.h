#pragma once

#include "core/play/swap_game.h"
#include "player/picture/drawing/sprite_cache.h"
#include "player/picture/zoom_canvas.h"

namespace puzzlewright {

/// The tiles of a swap puzzle. They follow a finger or the mouse, and slide the rest of the way.
class SwapBoard : public ZoomCanvas {
    Q_OBJECT

public:
    SwapBoard(PieceSet pieces, const SwapGame& game);

    void setShowsNumbers(bool isOn);
    void showHint(SwapGame::Move move);
    /// On this widget.
    [[nodiscard]] QRectF rectOf(int slot) const;

signals:
    void swapRequested(puzzlewright::SwapGame::Move move);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    /// A slot's tile, part of the way to a neighbour whose tile comes the other way.
    struct Exchange {
        SwapGame::Move move;
        double share = 0;
    };

    [[nodiscard]] Exchange exchangeFor(QPointF drag) const;
    void swap(SwapGame::Move move, double shareDone);
    void settle(Exchange from);
    void tap(int slot);
    void drawTile(QPainter& painter, SpriteCache::Frame& frame, int slot, QPointF centre, bool isLifted) const;
    void drawMarks(QPainter& painter, QPointF cursorCentre) const;

    PieceSet m_pieces;
    const SwapGame& m_game;
    SpriteCache m_sprites;
    bool m_showsNumbers = false;
    int m_cursor = 0;
    bool m_showsCursor = false;
    bool m_isHolding = false; ///< The tile under the cursor goes with the next arrow key or tap.
    int m_pressedSlot = Cut::none;
    QPointF m_pressPoint;
    Exchange m_exchange;
    QVariantAnimation* m_settling;
    SwapGame::Move m_hinted;
    QVariantAnimation* m_hint;
};

} // namespace puzzlewright
