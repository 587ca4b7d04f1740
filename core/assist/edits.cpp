#include "core/assist/edits.h"

#include "core/sokoban/mechanics.h"
#include "core/sokoban/painting.h"

#include <cstdlib>

namespace puzzlewright::assist {
namespace {

int distance(Point a, Point b)
{
    return std::abs(a.x - b.x) + std::abs(a.y - b.y);
}

Cell withoutTarget(Cell cell)
{
    if (hasBox(cell)) {
        return Cell::Box;
    }
    return hasStart(cell) ? Cell::Start : Cell::Floor;
}

void apply(Sketch& sketch, const Edit& edit)
{
    const CellLayers from = sketch.layersAt(edit.from);
    CellLayers to = sketch.layersAt(edit.to);
    switch (edit.kind) {
    case Edit::Kind::RemoveWall:
        paint(sketch, std::array{edit.from}, {.brush = Brush::Floor, .addsWalls = true});
        break;
    case Edit::Kind::AddWall:
    case Edit::Kind::WallUpBox:
        sketch.set(edit.from, Cell::Wall);
        break;
    case Edit::Kind::MoveBox:
        to.cell = withBox(to.cell);
        to.boxColour = from.boxColour;
        sketch.set(edit.from, vacated(from.cell));
        sketch.setLayers(edit.to, to);
        notePieceCarry(sketch, Layer::Box, edit.from, edit.to);
        break;
    case Edit::Kind::MoveStart:
        sketch.set(edit.from, vacated(from.cell));
        sketch.set(edit.to, withStart(to.cell));
        break;
    case Edit::Kind::MoveTarget:
        to.cell = withTarget(to.cell);
        to.targetColour = from.targetColour;
        sketch.set(edit.from, withoutTarget(from.cell));
        sketch.setLayers(edit.to, to);
        notePieceCarry(sketch, Layer::Target, edit.from, edit.to);
        break;
    case Edit::Kind::MoveFeature:
        sketch.setFeature(edit.from, {});
        sketch.setFeature(edit.to, from.feature);
        break;
    case Edit::Kind::RemoveFeature:
        sketch.setFeature(edit.from, {});
        break;
    case Edit::Kind::RemoveBoxAndTarget:
        sketch.set(edit.from, vacated(sketch.at(edit.from)));
        sketch.set(edit.to, withoutTarget(sketch.at(edit.to)));
        break;
    }
}

Feature featureOn(const Sketch& sketch, Point point)
{
    return sketch.board().featureAt(point - sketch.bounds().topLeft());
}

bool canStartAt(const Sketch& sketch, Edit::Kind kind, Point from)
{
    const Cell cell = sketch.at(from);
    const Feature::Kind feature = featureOn(sketch, from).kind;
    switch (kind) {
    case Edit::Kind::RemoveWall:
        return cell == Cell::Wall && std::ranges::any_of(directions, [&](Direction direction) {
                   return isGround(sketch.at(from + direction));
               });
    case Edit::Kind::AddWall:
        return cell == Cell::Floor && (feature == Feature::Kind::None || feature == Feature::Kind::Ice) &&
               sketch.layersAt(from).markers.empty();
    case Edit::Kind::MoveFeature: // Ice is ground, and no one thing.
        return feature != Feature::Kind::None && feature != Feature::Kind::Ice;
    case Edit::Kind::RemoveFeature: // The goal stays.
        return feature != Feature::Kind::None && feature != Feature::Kind::Exit;
    case Edit::Kind::MoveBox:
        return hasBox(cell);
    case Edit::Kind::MoveTarget:
        return hasTarget(cell);
    case Edit::Kind::MoveStart:
        return hasStart(cell);
    case Edit::Kind::RemoveBoxAndTarget:
        return hasBox(cell) && sketch.board().boxCount() > 1;
    case Edit::Kind::WallUpBox:
        break;
    }
    return cell == Cell::BoxOnTarget;
}

bool canEndAt(const Sketch& sketch, const Edit& edit)
{
    const Cell cell = sketch.at(edit.to);
    const Feature feature = featureOn(sketch, edit.to);
    switch (edit.kind) {
    case Edit::Kind::MoveBox:
    case Edit::Kind::MoveStart:
        return isFree(cell) && !hasStart(cell) && (!feature || fitsOn(feature, withBox(cell)));
    case Edit::Kind::MoveTarget:
        return isGround(cell) && !hasTarget(cell) && (!feature || fitsOn(feature, withTarget(cell)));
    case Edit::Kind::MoveFeature:
        return !feature && fitsOn(featureOn(sketch, edit.from), cell);
    case Edit::Kind::RemoveBoxAndTarget:
        return hasTarget(cell);
    default:
        return edit.to == edit.from;
    }
}

} // namespace

int Edit::size() const
{
    constexpr int sizeOfRemoval = 100; // A level with a box less is another level.
    constexpr int sizeOfFeature = 2;
    return kind == Kind::RemoveFeature
               ? sizeOfFeature
               : (kind == Kind::RemoveBoxAndTarget ? sizeOfRemoval : 0) + std::max(1, distance(from, to));
}

Sketch edited(const Board& board, std::span<const Edit> edits)
{
    Sketch sketch(board);
    for (const Edit& edit : edits) {
        apply(sketch, edit);
    }
    return sketch;
}

bool wallOnlyBlocks(const Board& board, Point cell)
{
    return !board.featureAt(cell) && std::ranges::none_of(directions, [&](Direction side) {
        return board.featureAt(cell + side).kind == Feature::Kind::Ice && isGround(board.at(cell + side + side));
    });
}

Edits nextEdits(const Board& board, const Edits& earlier, const Locks& locks, std::span<const Edit::Kind> kinds,
                int reach)
{
    Locks fixed = locks;
    for (const Edit& edit : earlier) {
        fixed.insert({edit.from, edit.to});
    }
    const Sketch sketch = edited(board, earlier);
    Edits edits;
    for (const Edit::Kind kind : kinds) {
        for (const Point from : sketch.bounds()) {
            if (!canStartAt(sketch, kind, from) || fixed.contains(from)) {
                continue;
            }
            const bool isOfFeature = kind == Edit::Kind::MoveFeature || kind == Edit::Kind::RemoveFeature;
            const Feature::Kind feature = isOfFeature ? featureOn(sketch, from).kind : Feature::Kind::None;
            for (const Point to : Rect::spanning(from, from).grownBy(reach)) {
                const Edit edit{kind, from, to, feature};
                if (distance(from, to) <= reach && canEndAt(sketch, edit) && !fixed.contains(to)) {
                    edits.push_back(edit);
                }
            }
        }
    }
    std::ranges::stable_sort(edits, {}, &Edit::size);
    return edits;
}

} // namespace puzzlewright::assist
