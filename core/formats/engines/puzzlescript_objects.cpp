#include "core/formats/engines/puzzlescript_objects.h"

#include <QRegularExpression>

#include <array>

namespace puzzlewright::puzzlescript {
namespace {

QString capitalised(std::string_view word)
{
    const QString text = QString::fromLatin1(word);
    return text.left(1).toUpper() + text.mid(1);
}

/// A light and a dark shade.
QString shadesOf(Colour colour)
{
    // Indexed by Colour.
    constexpr std::array shades{
        "", "#e0483e #8f241e", "#3f7fe8 #1f468f", "#3aa856 #1c6330", "#f2c230 #96730c", "#a05ad8 #5d2c87"};
    return shades[static_cast<std::size_t>(colour)];
}

Object arrowObject(Direction towards)
{
    const char* pixels = towards == Direction::Left    ? "..0..\n.0...\n00000\n.0...\n..0.."
                         : towards == Direction::Up    ? "..0..\n.000.\n0.0.0\n..0..\n..0.."
                         : towards == Direction::Right ? "..0..\n...0.\n00000\n...0.\n..0.."
                                                       : "..0..\n..0..\n0.0.0\n.000.\n..0..";
    return {nameWith(towards, "Arrow"),
            oneWaySprite(towards),
            QString("#8a7f68\n") + pixels,
            {.feature = Feature::oneWay(towards)}};
}

Object colouredObject(Colour colour, const char* noun, Sprite family, const char* pixels, CellLayers meaning = {})
{
    return {nameWith(colour, noun), inColour(family, colour), shadesOf(colour) + u'\n' + pixels, std::move(meaning)};
}

Objects objectsColoured(Colour colour)
{
    using Kind = Feature::Kind;
    return {colouredObject(colour, "Switch", Sprite::Switch, ".....\n.000.\n.000.\n.111.\n.....",
                           {.feature = {Kind::Switch, colour}}),
            colouredObject(colour, "Door", Sprite::Door, "11111\n01010\n01010\n01010\n11111",
                           {.feature = {Kind::Door, colour}}),
            colouredObject(colour, "Teleport", Sprite::Teleport, ".000.\n0...0\n0.1.0\n0...0\n.000.",
                           {.feature = {Kind::Teleport, colour}}),
            colouredObject(colour, "Target", Sprite::ColouredTarget, "..0..\n.010.\n01.10\n.010.\n..0..",
                           {.targetColour = colour}),
            colouredObject(colour, "Crate", Sprite::ColouredBox, "11111\n10001\n10.01\n10001\n11111",
                           {.boxColour = colour})};
}

} // namespace

QString nameWith(Colour colour, const QString& noun)
{
    return capitalised(nameOf(colour)) + noun;
}

QString nameWith(Direction direction, const QString& noun)
{
    return capitalised(nameOf(direction)) + noun;
}

const Objects& classicObjects()
{
    static const Objects objects{
        {"Floor", Sprite::Floor, "#ece4d4 #e2d8c4\n00001\n00001\n00001\n00001\n11111"},
        {"Target", Sprite::Target, "#2a9d6f\n.....\n.000.\n.0.0.\n.000.\n....."},
        {"Wall", Sprite::WallFront, "#5f6f8c #46536b\n00100\n11111\n00001\n11111\n00100"},
        {"Crate", Sprite::Box, "#9a6224 #e0a050\n00000\n01110\n01.10\n01110\n00000"},
        {"Player", Sprite::Player, "#f2b632 #f3c9a0 #2f6fde #2a3140\n.000.\n.111.\n22222\n.222.\n.3.3."},
    };
    return objects;
}

const Objects& mechanicObjects()
{
    static const Objects objects = [] {
        using Kind = Feature::Kind;
        Objects all{
            {"Ice", Sprite::Ice, "#bfe3f5 #f2fbff\n00010\n00100\n01000\n00001\n00010", {.feature = {Kind::Ice}}},
            {"Hole", Sprite::Hole, "#14161c #4a4438\n.111.\n10001\n00000\n00000\n.000.", {.feature = {Kind::Hole}}},
            {"Exit", Sprite::Exit, "#2a3140 #ffffff\n01010\n10101\n01010\n10101\n01010", {.feature = {Kind::Exit}}},
        };
        for (const Direction towards : directions) {
            all << arrowObject(towards);
        }
        for (const Colour colour : allColours) {
            all << objectsColoured(colour);
        }
        return all;
    }();
    return objects;
}

Object openDoorObject(Colour colour)
{
    return colouredObject(colour, "OpenDoor", Sprite::DoorOpen, "10.01\n0...0\n.....\n0...0\n10.01");
}

Object markerObject(const std::string& marker)
{
    static const QRegularExpression forbidden(R"([^A-Za-z0-9\x{4e00}-\x{9fff}]+)");
    return {markerPrefix.toString() + QString::fromStdString(marker).replace(forbidden, "_"), Sprite::Marker,
            "#e0489a\n...00\n...00\n.....\n.....\n....."};
}

QStringList namesIn(const CellLayers& layers)
{
    const Cell cell = layers.cell;
    QStringList names{isGround(cell) ? "Floor" : cell == Cell::Wall ? "Wall" : "Background"};
    for (const Object& object : layers.feature ? mechanicObjects() : Objects()) {
        if (object.meaning.feature == layers.feature) {
            names << object.name;
        }
    }
    if (hasTarget(cell)) {
        names << nameWith(layers.targetColour, "Target");
    }
    if (hasBox(cell) || hasStart(cell)) {
        names << (hasBox(cell) ? nameWith(layers.boxColour, "Crate") : "Player");
    }
    return names;
}

} // namespace puzzlewright::puzzlescript
