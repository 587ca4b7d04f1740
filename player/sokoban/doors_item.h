#pragma once

#include "core/sokoban/board.h"

#include <QGraphicsItem>
#include <QVariantAnimation>

namespace puzzlewright {

class BoardView;

/// The shut doors of a board that is drawn with all of them open. They sink into the floor, and rise from it.
class DoorsItem : public QGraphicsItem {
public:
    explicit DoorsItem(const BoardView& view);

    void jumpTo(const Board& position);
    /// The position must be of the same level.
    void moveTo(const Board& position);

    [[nodiscard]] QRectF boundingRect() const override;
    void paint(QPainter* painter, const QStyleOptionGraphicsItem* option, QWidget* widget) override;

private:
    struct Door {
        Point cell;
        Colour colour = Colour::None;
        bool hasMarker = false;
        bool isShut = false;
        qreal firstHeight = 0; ///< When the animation began, from 0 for open to 1 for shut.
    };

    [[nodiscard]] qreal heightOf(const Door& door) const;

    const BoardView& m_view;
    std::vector<Door> m_doors;
    Rect m_bounds;
    QVariantAnimation m_animation;
};

} // namespace puzzlewright
