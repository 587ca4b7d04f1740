#include "core/render/sprite.h"

#include "core/sokoban/mechanics.h"

#include <algorithm>

namespace puzzlewright {

const QStringList& spriteNames()
{
    static const QStringList names = [] {
        QStringList all{"wall",          "floor",  "target",      "wall-front", "box",
                        "box-on-target", "player", "player-left", "player-up",  "player-right",
                        "ice",           "hole",   "exit",        "marker",     "target-mark"};
        const auto addEach = [&all](const QString& family, const auto& variants) {
            for (const auto variant : variants) {
                all << family + u'-' + QString::fromStdString(std::string(nameOf(variant)));
            }
        };
        addEach("one-way", directions);
        for (const char* family : {"switch", "door", "door-open", "teleport", "target", "box", "box-on-target"}) {
            addEach(family, allColours);
        }
        return all;
    }();
    return names;
}

Sprite inColour(Sprite family, Colour colour)
{
    return static_cast<Sprite>(static_cast<int>(family) + std::max(0, static_cast<int>(colour) - 1));
}

Colour colourOf(Sprite sprite)
{
    const int index = static_cast<int>(sprite) - static_cast<int>(Sprite::Switch);
    return index < 0 ? Colour::None : allColours[index % allColours.size()];
}

Sprite oneWaySprite(Direction towards)
{
    return static_cast<Sprite>(static_cast<int>(Sprite::OneWayLeft) + static_cast<int>(towards));
}

Sprite playerSprite(Direction facing)
{
    constexpr std::array players{Sprite::PlayerLeft, Sprite::PlayerUp, Sprite::PlayerRight, Sprite::Player};
    return players[static_cast<int>(facing)];
}

Sprite boxSprite(Colour colour)
{
    return colour == Colour::None ? Sprite::Box : inColour(Sprite::ColouredBox, colour);
}

QPolygonF emblemOf(Colour colour)
{
    switch (colour) {
    case Colour::Blue:
        return QList<QPointF>{{-8.5, -8.5}, {8.5, -8.5}, {8.5, 8.5}, {-8.5, 8.5}};
    case Colour::Green:
        return QList<QPointF>{{0, -11}, {11, 8}, {-11, 8}};
    case Colour::Yellow:
        return QList<QPointF>{{0, -12}, {3.2, -4.4}, {11.4, -3.7}, {5.2, 1.7},    {7.1, 9.7},
                              {0, 5.5}, {-7.1, 9.7}, {-5.2, 1.7},  {-11.4, -3.7}, {-3.2, -4.4}};
    case Colour::Purple:
        return QList<QPointF>{{0, -12}, {9, 0}, {0, 12}, {-9, 0}};
    case Colour::None:
    case Colour::Red:
        break;
    }
    return {};
}

QList<Sprite> spritesOf(Cell cell, Cell below)
{
    if (cell == Cell::Void) {
        return {};
    }
    if (cell == Cell::Wall) {
        return {below == Cell::Wall ? Sprite::Wall : Sprite::WallFront};
    }
    QList<Sprite> sprites{hasTarget(cell) ? Sprite::Target : Sprite::Floor};
    if (hasBox(cell)) {
        sprites << (hasTarget(cell) ? Sprite::BoxOnTarget : Sprite::Box);
    } else if (hasStart(cell)) {
        sprites << Sprite::Player;
    }
    return sprites;
}

BoardSprites::BoardSprites(const Board& board, DoorLook doors)
    : m_board(board)
{
    if (doors == DoorLook::AllOpen) {
        m_isOpen.fill(true);
        return;
    }
    // The empty doors of a colour are all open or all shut, so the rules are asked about one of each.
    decltype(m_isOpen) isToAsk{};
    for (const Point cell : board.cellsWith(Feature::Kind::Switch)) {
        isToAsk[static_cast<int>(board.featureAt(cell).colour)] = true;
    }
    for (const Point door : board.cellsWith(Feature::Kind::Door)) {
        const auto colour = static_cast<int>(board.featureAt(door).colour);
        if (isToAsk[colour] && !hasBox(board.at(door)) && !hasStart(board.at(door))) {
            m_isOpen[colour] = isDoorOpen(board, door);
            isToAsk[colour] = false;
        }
    }
}

bool BoardSprites::isShutDoor(Point point) const
{
    const Feature feature = m_board.featureAt(point);
    return feature.kind == Feature::Kind::Door && !m_isOpen[static_cast<int>(feature.colour)] &&
           !hasBox(m_board.at(point)) && !hasStart(m_board.at(point));
}

std::optional<Sprite> BoardSprites::featureAt(Point point) const
{
    const Feature feature = m_board.featureAt(point);
    switch (feature.kind) {
    case Feature::Kind::Ice:
        return Sprite::Ice;
    case Feature::Kind::Hole:
        return Sprite::Hole;
    case Feature::Kind::OneWay:
        return oneWaySprite(feature.towards);
    case Feature::Kind::Switch:
        return inColour(Sprite::Switch, feature.colour);
    case Feature::Kind::Door:
        return inColour(isShutDoor(point) ? Sprite::Door : Sprite::DoorOpen, feature.colour);
    case Feature::Kind::Teleport:
        return inColour(Sprite::Teleport, feature.colour);
    case Feature::Kind::Exit:
        return Sprite::Exit;
    case Feature::Kind::None:
        break;
    }
    return std::nullopt;
}

QList<Sprite> BoardSprites::at(Point point) const
{
    const Cell cell = m_board.at(point);
    const std::optional<Sprite> feature = featureAt(point);
    const Colour target = m_board.targetColourAt(point);
    const bool hasMark = hasTarget(cell) && (feature || target != Colour::None);
    QList<Sprite> sprites = spritesOf(hasMark ? Cell::Floor : vacated(cell), m_board.at(point + Direction::Down));
    if (feature) {
        sprites << *feature;
    }
    if (hasMark) {
        sprites << (target == Colour::None ? Sprite::TargetMark : inColour(Sprite::ColouredTarget, target));
    }
    if (const Colour box = m_board.boxColourAt(point); m_board.isCovered(point)) {
        sprites << (box == Colour::None ? Sprite::BoxOnTarget : inColour(Sprite::ColouredBoxOnTarget, box));
    } else if (hasBox(cell)) {
        sprites << boxSprite(box);
    } else if (hasStart(cell)) {
        sprites << Sprite::Player;
    }
    if (m_board.markers().contains(point)) {
        sprites << Sprite::Marker;
    }
    return sprites;
}

QList<Sprite> spritesAt(const Board& board, Point point)
{
    return BoardSprites(board).at(point);
}

} // namespace puzzlewright
