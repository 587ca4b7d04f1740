#pragma once

#include "core/sokoban/grid.h"

#include <QColor>
#include <QGraphicsItem>
#include <QGraphicsScene>
#include <QImage>

namespace puzzlewright {

// Overlays lie on the skin's light floor, so their colours do not follow the palette.
inline constexpr QRgb overlayBlue = 0x2459d6;
inline constexpr QRgb overlayRed = 0xdc2f26;
inline constexpr QRgb overlayGreen = 0x0b8a5c;
inline constexpr QRgb overlayAmber = 0xd97a00;
inline constexpr QRgb overlayPurple = 0x8a2fc2;
inline constexpr QRgb overlayGrey = 0x68717f;

/// Draws white text on a rounded patch about `centre`. The painter is in pixels.
void drawPill(QPainter* painter, QPointF centre, qreal height, const QString& text, const QColor& colour);

/// The same sign on each of a set of cells. Its shape, not only its colour, says what it means.
class MarksItem : public QGraphicsItem {
public:
    enum class Shape { Hatching, Frame, Alert, Dot, Cross, Padlock, Sleep };

    MarksItem(Shape shape, const QColor& colour);

    void setCells(const std::vector<Point>& cells);
    [[nodiscard]] std::vector<Point> cells() const { return pointsOf(m_cells); }

    [[nodiscard]] QRectF boundingRect() const override;
    void paint(QPainter* painter, const QStyleOptionGraphicsItem* option, QWidget* widget) override;

private:
    [[nodiscard]] QImage sign(int pixels) const;

    Shape m_shape;
    QColor m_colour;
    CellSet m_cells;
    QImage m_pixelPerCell; ///< For when the cells are too small for a sign.
};

/// Arrows along the ways that boxes go, numbered if there are several.
class PathsItem : public QGraphicsItem {
public:
    /// On small cells the arrows then shrink no further.
    void keepBold() { m_isBold = true; }
    void setPaths(std::vector<std::vector<Point>> paths);
    [[nodiscard]] const std::vector<std::vector<Point>>& paths() const { return m_paths; }

    [[nodiscard]] QRectF boundingRect() const override;
    void paint(QPainter* painter, const QStyleOptionGraphicsItem* option, QWidget* widget) override;

private:
    std::vector<std::vector<Point>> m_paths;
    Rect m_bounds;
    bool m_isBold = false;
};

/// Adds an item to a scene, which owns it from then on.
template <typename Item, typename... Arguments>
Item* addItem(QGraphicsScene* scene, Arguments&&... arguments)
{
    auto* item = new Item(std::forward<Arguments>(arguments)...);
    scene->addItem(item);
    return item;
}

} // namespace puzzlewright
