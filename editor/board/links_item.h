#pragma once

#include "core/sokoban/board.h"

#include <QGraphicsItem>

namespace puzzlewright {

/// Joins each door to its switches and each teleport to its twin, and names the markers.
class LinksItem : public QGraphicsItem {
public:
    struct Link {
        Point from;
        Point to;
        Colour colour = Colour::None;

        bool operator==(const Link&) const = default;
    };

    LinksItem();

    void setBoard(const Board& board);
    [[nodiscard]] const std::vector<Link>& links() const { return m_links; }

    [[nodiscard]] QRectF boundingRect() const override;
    void paint(QPainter* painter, const QStyleOptionGraphicsItem* option, QWidget* widget) override;

private:
    void drawNames(QPainter* painter, Rect exposed) const;

    std::vector<Link> m_links;
    std::map<Point, Markers> m_markers;
    Rect m_bounds;
};

} // namespace puzzlewright
