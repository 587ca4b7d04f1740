#include "player/sokoban/doors_item.h"

#include "player/sokoban/board_view.h"

#include <algorithm>
#include <cmath>

namespace puzzlewright {

DoorsItem::DoorsItem(const BoardView& view)
    : m_view(view)
{
    m_animation.setStartValue(0.0);
    m_animation.setEndValue(1.0);
    m_animation.setDuration(180);
    m_animation.setEasingCurve(QEasingCurve::OutQuad);
    QObject::connect(&m_animation, &QVariantAnimation::valueChanged, &m_animation, [this] { update(); });
}

void DoorsItem::jumpTo(const Board& position)
{
    prepareGeometryChange();
    m_animation.stop();
    m_doors.clear();
    m_bounds = {};
    const BoardSprites sprites(position);
    for (const Point cell : position.cellsWith(Feature::Kind::Door)) {
        const bool isShut = sprites.isShutDoor(cell);
        m_doors.push_back(
            {cell, position.featureAt(cell).colour, position.markers().contains(cell), isShut, isShut ? 1.0 : 0.0});
        m_bounds = m_bounds.including(cell);
    }
}

void DoorsItem::moveTo(const Board& position)
{
    const BoardSprites sprites(position);
    if (std::ranges::all_of(m_doors, [&](const Door& door) { return door.isShut == sprites.isShutDoor(door.cell); })) {
        return;
    }
    for (Door& door : m_doors) {
        door.firstHeight = heightOf(door);
        door.isShut = sprites.isShutDoor(door.cell);
    }
    m_animation.stop();
    m_animation.start();
}

qreal DoorsItem::heightOf(const Door& door) const
{
    return std::lerp(door.firstHeight, door.isShut ? 1.0 : 0.0, m_animation.currentValue().toReal());
}

QRectF DoorsItem::boundingRect() const
{
    return sceneRectOf(m_bounds);
}

void DoorsItem::paint(QPainter* painter, const QStyleOptionGraphicsItem* /*option*/, QWidget* /*widget*/)
{
    const TileAtlas& atlas = m_view.atlas();
    for (const Door& door : m_doors) {
        const int lines = qRound(heightOf(door) * atlas.side());
        if (lines == 0) {
            continue;
        }
        const QPointF corner(door.cell.x, door.cell.y);
        drawUnscaled(painter, corner + QPointF(0, 1 - 1.0 * lines / atlas.side()),
                     atlas.sprite(inColour(Sprite::Door, door.colour)).copy(0, 0, atlas.side(), lines));
        if (door.hasMarker) {
            drawUnscaled(painter, corner, atlas.sprite(Sprite::Marker));
        }
    }
}

} // namespace puzzlewright
