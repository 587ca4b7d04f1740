#pragma once

#include "core/render/tile_atlas.h"

#include <QGraphicsView>

namespace puzzlewright {

/// Shows a board on an endless plane, with zoom and pan. In the scene a cell is one unit square.
/// The board is drawn as the background, exposed cells only; marks and moving pieces are items above it.
class BoardView : public QGraphicsView {
    Q_OBJECT

public:
    explicit BoardView(QWidget* parent = nullptr);

    void setSkin(Skin skin);
    /// At the present zoom.
    [[nodiscard]] const TileAtlas& atlas() const { return m_atlas; }

    /// Only `changed` is drawn again, if it is given and the board stays where it was.
    void setBoard(const Board& board, Point origin = {}, std::optional<Rect> changed = {});
    [[nodiscard]] const Board& shownBoard() const { return m_board; }
    [[nodiscard]] Rect boardBounds() const { return m_board.bounds().movedBy(m_origin); }

    void zoomBy(int steps);
    /// Keeps fitting as the view is resized, until the user zooms or pans.
    void zoomToFit();
    /// Scrolls so that cells which moved by `shift` stay where they are on the screen.
    void follow(Point shift);
    void reveal(Point cell);

    [[nodiscard]] Point cellAt(QPointF viewportPosition) const;
    [[nodiscard]] QPoint centreOf(Point cell) const;
    /// In the viewport's pixels.
    [[nodiscard]] qreal cellSide() const { return transform().m11(); }

protected:
    /// Draws what lies under the board.
    virtual void drawPlane(QPainter* painter, const QRectF& exposed);
    /// The cells of room around a fitted board.
    [[nodiscard]] virtual qreal fitMargin() const { return 0.5; }

    void repaintCells(Rect cells);
    void startPanning(const QMouseEvent* event);
    /// While it pans, a subclass passes mouse events on to this class.
    [[nodiscard]] bool isPanning() const { return m_panPosition.has_value(); }

    void drawBackground(QPainter* painter, const QRectF& exposed) final;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void showEvent(QShowEvent* event) override;

private:
    void setCellPixels(int pixels);
    void zoomAround(QPointF anchor, int steps);
    void scrollBy(QPointF pixels);

    Board m_board;
    Point m_origin;
    TileAtlas m_atlas;
    bool m_isFitted = true;
    int m_wheelAngle = 0;
    std::optional<QPoint> m_panPosition;
};

[[nodiscard]] QRectF sceneRectOf(Rect cells);
[[nodiscard]] Rect cellsCovering(const QRectF& sceneRect);
/// Draws an image that was made at the view's zoom, pixel for pixel.
void drawUnscaled(QPainter* painter, QPointF scenePosition, QImage image);

} // namespace puzzlewright
