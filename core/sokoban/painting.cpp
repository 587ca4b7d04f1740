#include "core/sokoban/painting.h"

#include "core/sokoban/mechanics.h"

#include <cstdlib>

namespace puzzlewright {
namespace {

/// What is left when `area` is taken away: void if there is some at a side, so that none is ever walled in.
template <typename Plane>
Cell groundUnder(const Plane& plane, Rect area)
{
    for (const Point point : rectanglePoints(area, false)) {
        for (const Direction side : directions) {
            if (!area.contains(point + side) && plane.at(point + side) == Cell::Void) {
                return Cell::Void;
            }
        }
    }
    return Cell::Floor;
}

/// It must have a piece.
CellLayers withoutTop(CellLayers layers)
{
    if (!layers.markers.empty()) {
        layers.markers.clear();
    } else if (layers.cell != vacated(layers.cell)) {
        layers.cell = vacated(layers.cell);
        layers.boxColour = Colour::None;
    } else if (hasTarget(layers.cell)) {
        layers = {Cell::Floor, layers.feature};
    } else {
        layers = {layers.cell};
    }
    return layers;
}

CellLayers erased(const Sketch& sketch, Point point)
{
    const Board& board = sketch.original();
    const Cell cell = board.at(point);
    if (const CellLayers layers = board.layersAt(point); hasPiece(layers)) {
        return withoutTop(layers);
    }
    if (cell == Cell::Wall) {
        // Void follows a stroke from outside through solid wall, and stops at the wall of a room.
        const Rect own = Rect::spanning(point, point);
        const bool bordersRoom = std::ranges::any_of(rectanglePoints(own.grownBy(1), false),
                                                     [&](Point around) { return isGround(board.at(around)); });
        return {bordersRoom ? groundUnder(board, own) : groundUnder(sketch, own)};
    }
    return {};
}

/// Sets the cell, and then one of its other layers.
template <typename Value>
void setWith(Sketch& sketch, Point point, Cell cell, Value CellLayers::* layer, const Value& value)
{
    sketch.set(point, cell);
    CellLayers layers = sketch.layersAt(point);
    layers.*layer = value;
    sketch.setLayers(point, layers);
}

void paintCell(Sketch& sketch, Point point, const PaintSettings& settings)
{
    const Cell cell = sketch.at(point);
    switch (settings.brush) {
    case Brush::Wall:
        return sketch.setLayers(point, {Cell::Wall});
    case Brush::Floor:
        return sketch.setLayers(point, {Cell::Floor});
    case Brush::Target:
        return setWith(sketch, point, withTarget(cell), &CellLayers::targetColour, settings.colour);
    case Brush::Box:
        return setWith(sketch, point, withBox(cell), &CellLayers::boxColour, settings.colour);
    case Brush::Start:
        return sketch.set(point, withStart(cell));
    case Brush::Eraser:
        return sketch.setLayers(point, erased(sketch, point));
    case Brush::Feature:
        return sketch.setFeature(point, settings.feature);
    case Brush::Marker:
        if (!settings.marker.empty()) {
            setWith(sketch, point, isGround(cell) ? cell : Cell::Floor, &CellLayers::markers, Markers{settings.marker});
        }
    }
}

/// A cell to paint, and the feature as it looks from there.
struct Dab {
    Point point;
    Feature feature;
};

std::vector<Dab> dabsOf(std::span<const Point> points, Rect bounds, const PaintSettings& settings)
{
    // There is one start: it goes where the stroke ends, and has no mirror image.
    if (settings.brush == Brush::Start) {
        return {{points.back()}};
    }
    std::vector<Dab> dabs;
    for (const Point point : points) {
        dabs.push_back({point, settings.feature});
    }
    const auto mirror = [&](Turn flip) {
        for (const Dab& dab : std::vector(dabs)) {
            if (const Point image = turnedPoint(dab.point, bounds, flip); image != dab.point) {
                dabs.push_back({image, turnedFeature(dab.feature, flip)});
            }
        }
    };
    if (settings.mirrorsLeftRight) {
        mirror(Turn::FlipLeftRight);
    }
    if (settings.mirrorsTopBottom) {
        mirror(Turn::FlipTopBottom);
    }
    return dabs;
}

/// Whether the top layer that `piece` paints can go there without replacing anything.
bool hasRoomFor(const PaintSettings& piece, const CellLayers& there)
{
    switch (piece.brush) {
    case Brush::Target:
        return !hasTarget(there.cell) && fitsOn(there.feature, withTarget(there.cell));
    case Brush::Feature:
        return !there.feature && fitsOn(piece.feature, there.cell);
    case Brush::Marker:
        return there.markers.empty();
    default:
        return there.cell == vacated(there.cell) && fitsOn(there.feature, withBox(there.cell));
    }
}

void addWallsAround(Sketch& sketch, Point point)
{
    for (const Point around : Rect::spanning(point, point).grownBy(1)) {
        if (sketch.at(around) == Cell::Void) {
            sketch.set(around, Cell::Wall);
        }
    }
}

} // namespace

void paint(Sketch& sketch, std::span<const Point> points, const PaintSettings& settings)
{
    if (points.empty()) {
        return;
    }
    const std::vector<Dab> dabs = dabsOf(points, sketch.original().bounds(), settings);
    if (settings.brush != Brush::Eraser) {
        Rect area;
        for (const Dab& dab : dabs) {
            area = area.including(dab.point);
        }
        sketch.makeRoomFor(area);
    }
    PaintSettings mirrored = settings;
    for (const Dab& dab : dabs) {
        mirrored.feature = dab.feature;
        paintCell(sketch, dab.point, mirrored);
    }
    if (settings.addsWalls && settings.brush != Brush::Eraser) {
        for (const Dab& dab : dabs) {
            if (isGround(sketch.at(dab.point))) {
                addWallsAround(sketch, dab.point);
            }
        }
    }
}

Brush brushOf(Cell cell)
{
    if (hasBox(cell)) {
        return Brush::Box;
    }
    if (hasStart(cell)) {
        return Brush::Start;
    }
    if (isGround(cell)) {
        return hasTarget(cell) ? Brush::Target : Brush::Floor;
    }
    return cell == Cell::Wall ? Brush::Wall : Brush::Eraser;
}

bool hasPiece(Cell cell)
{
    return isGround(cell) && cell != Cell::Floor;
}

bool hasPiece(const CellLayers& layers)
{
    return hasPiece(layers.cell) || !layers.isPlain();
}

PaintSettings pickedFrom(const CellLayers& layers, PaintSettings settings)
{
    settings.brush = brushOf(layers.cell);
    settings.colour = hasBox(layers.cell) ? layers.boxColour : layers.targetColour;
    if (!layers.markers.empty()) {
        settings.brush = Brush::Marker;
        settings.marker = *layers.markers.begin();
    } else if (layers.feature && !hasPiece(layers.cell)) {
        settings.brush = Brush::Feature;
        settings.feature = layers.feature;
    }
    return settings;
}

bool movePiece(Sketch& sketch, Point from, Point to)
{
    const CellLayers source = sketch.layersAt(from);
    const PaintSettings piece = pickedFrom(source);
    const bool isBare = !hasPiece(source.cell) && !source.feature && source.markers.empty();
    if (isBare || !isGround(sketch.at(to)) || !hasRoomFor(piece, sketch.layersAt(to))) {
        return false;
    }
    sketch.setLayers(from, withoutTop(source));
    if (piece.brush == Brush::Marker) {
        setWith(sketch, to, sketch.at(to), &CellLayers::markers, source.markers);
    } else {
        paintCell(sketch, to, piece);
    }
    if (piece.brush == Brush::Box || piece.brush == Brush::Target) {
        notePieceCarry(sketch, piece.brush == Brush::Box ? Layer::Box : Layer::Target, from, to);
    }
    return true;
}

void notePieceCarry(Sketch& sketch, Layer piece, Point from, Point to)
{
    sketch.noteCarry([=](Point cell, Layer layer) { return cell == from && layer == piece ? to : cell; });
}

Board lift(Sketch& sketch, Rect area)
{
    const Cell left = groundUnder(sketch.original(), area);
    for (const Point point : area) {
        sketch.setLayers(point, {left});
    }
    return reframed(sketch.original(), area);
}

void stamp(Sketch& sketch, const Board& clip, Point topLeft)
{
    sketch.makeRoomFor(usedArea(clip).movedBy(topLeft));
    for (const Point point : clip.bounds()) {
        if (const CellLayers layers = clip.layersAt(point); layers != CellLayers()) {
            sketch.setLayers(point + topLeft, layers);
        }
    }
}

void carry(Sketch& sketch, Rect area, Point topLeft, std::optional<Turn> turn)
{
    const Board clip = lift(sketch, area);
    stamp(sketch, turn ? turned(clip, *turn) : clip, topLeft);
    sketch.noteCarry([=, bounds = clip.bounds()](Point cell, Layer) {
        const Point inClip = cell - area.topLeft();
        return area.contains(cell) ? topLeft + (turn ? turnedPoint(inClip, bounds, *turn) : inClip) : cell;
    });
}

std::vector<Point> linePoints(Point from, Point to)
{
    const int across = std::abs(to.x - from.x);
    const int down = std::abs(to.y - from.y);
    std::vector<Point> points{from};
    for (int x = 0, y = 0; x < across || y < down;) {
        // Cross whichever cell border the true line meets first.
        if ((2 * x + 1) * down < (2 * y + 1) * across) {
            ++x;
        } else {
            ++y;
        }
        points.push_back({from.x + (to.x < from.x ? -x : x), from.y + (to.y < from.y ? -y : y)});
    }
    return points;
}

std::vector<Point> rectanglePoints(Rect area, bool isFilled)
{
    std::vector<Point> points;
    const Point last = area.bottomRight();
    for (int y = area.top; y <= last.y; ++y) {
        const bool isWholeRow = isFilled || y == area.top || y == last.y || area.width == 1;
        for (int x = area.left; x <= last.x; x += isWholeRow ? 1 : area.width - 1) {
            points.push_back({x, y});
        }
    }
    return points;
}

std::vector<Point> fillPoints(const Board& board, Point seed)
{
    const CellLayers like = board.layersAt(seed);
    const CellSet region = flood(board.bounds(), seed, [&](Point point) { return board.layersAt(point) == like; });
    return pointsOf(region);
}

} // namespace puzzlewright
