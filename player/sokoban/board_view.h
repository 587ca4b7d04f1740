#pragma once

#include "core/render/tile_atlas.h"
#include "player/ui/zoom_pan.h"

#include <QGraphicsView>

namespace puzzlewright {

/// Shows a board on an endless plane, with zoom and pan. In the scene a cell is one unit square.
/// The board is drawn as the background, exposed cells only; marks and moving pieces are items above it.
class BoardView : public QGraphicsView {
    Q_OBJECT

public:
    /// `fitMargin` is the cells of room around a fitted board.
    explicit BoardView(QWidget* parent = nullptr, qreal fitMargin = 0.5);

    void setSkin(const Skin& skin);
    void setDoorLook(DoorLook look) { m_doorLook = look; }
    /// At the present zoom.
    [[nodiscard]] const TileAtlas& atlas() const { return m_atlas; }

    /// Only `changed` is drawn again, if it is given and the board stays where it was.
    void setBoard(const Board& board, Point origin = {}, std::optional<Rect> changed = {});
    [[nodiscard]] const Board& shownBoard() const { return m_board; }
    [[nodiscard]] Rect boardBounds() const { return m_board.bounds().movedBy(m_origin); }

    [[nodiscard]] ZoomPan& view() { return m_view; }
    /// Scrolls so that cells which moved by `shift` stay where they are on the screen.
    void follow(Point shift);
    void reveal(Point cell);

    [[nodiscard]] Point cellAt(QPointF viewportPosition) const;
    [[nodiscard]] QPoint centreOf(Point cell) const;
    /// In the viewport's pixels.
    [[nodiscard]] qreal cellSide() const { return m_view.scale(); }

protected:
    /// Draws what lies under the board.
    virtual void drawPlane(QPainter* painter, const QRectF& exposed);

    void repaintCells(Rect cells);

    void drawBackground(QPainter* painter, const QRectF& exposed) final;

private:
    void showView();

    qreal m_fitMargin;
    Board m_board;
    Point m_origin;
    TileAtlas m_atlas;
    DoorLook m_doorLook = DoorLook::AsTheyStand;
    ZoomPan m_view{*viewport()};
};

[[nodiscard]] QRectF sceneRectOf(Rect cells);
[[nodiscard]] Rect cellsCovering(const QRectF& sceneRect);
/// Draws an image that was made at the view's zoom, pixel for pixel.
void drawUnscaled(QPainter* painter, QPointF scenePosition, QImage image);

} // namespace puzzlewright
