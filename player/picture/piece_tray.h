#pragma once

#include "player/picture/drawing/sprite_cache.h"

#include <QListView>

namespace puzzlewright {

/// Loose pieces, as a scrolling grid from which they are dragged.
class PieceTray : public QListView {
    Q_OBJECT

public:
    struct Source {
        std::function<QList<int>()> pieces;
        std::function<int(int piece)> turnsOf;
        bool mayBeTurned = false;
    };

    PieceTray(PieceSet pieces, Source source);

    /// Follows the game, keeping the scroll position and the current row.
    void refresh();
    void setShowsEdgesOnly(bool isOn);
    void setSortsByColour(bool isOn);

    /// In the order shown.
    [[nodiscard]] const QList<int>& shownPieces() const;
    /// `Cut::none` if there is none.
    [[nodiscard]] int currentPiece() const;
    void setCurrentPiece(int piece);
    /// In the viewport.
    [[nodiscard]] QRect rectOf(int piece) const;

    /// Lets the user drag the piece, drawn at `scale`, and returns once it is dropped.
    void drag(int piece, double scale);
    /// The piece that is being dragged out of this tray, or `Cut::none`.
    [[nodiscard]] int draggedPiece() const { return m_dragged; }
    /// The piece as it is turned now; the middle of its cell is at `hotSpot`.
    [[nodiscard]] QPixmap pixmapOf(int piece, double scale, QPoint& hotSpot) const;

signals:
    void dragRequested(int piece);
    /// By the keyboard or a double click.
    void pickedUp(int piece);
    void turnRequested(int piece);

protected:
    void startDrag(Qt::DropActions actions) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    class Model;
    class Delegate;

    void paintPiece(QPainter& painter, const QRect& rect, int piece, bool isCurrent) const;

    PieceSet m_pieces;
    Source m_source;
    Model* m_model;
    SpriteCache m_sprites;
    SpriteCache::Frame* m_frame = nullptr; ///< During a paint event.
    int m_dragged = Cut::none;
    bool m_showsEdgesOnly = false;
    bool m_sortsByColour = false;
};

} // namespace puzzlewright
