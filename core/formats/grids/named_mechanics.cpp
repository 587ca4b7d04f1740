#include "core/formats/grids/named_mechanics.h"

#include "core/formats/grids/legend.h"

#include <algorithm>

namespace puzzlewright::grids {
namespace {

using FeatureKind = Feature::Kind;

std::vector<Point> cellsOf(const Board& board, Feature feature)
{
    std::vector<Point> cells;
    std::ranges::copy_if(board.cellsWith(feature.kind), std::back_inserter(cells),
                         [&](Point point) { return board.featureAt(point) == feature; });
    return cells;
}

void demote(Board& board, const std::vector<Point>& cells)
{
    for (const Point point : cells) {
        CellLayers layers = board.layersAt(point);
        layers.markers.insert(featureName(std::exchange(layers.feature, {}).kind).toStdString());
        board.setLayers(point, layers);
    }
}

void settleTargets(Board& board)
{
    for (const FeatureKind kind : {FeatureKind::Hole, FeatureKind::Switch, FeatureKind::Exit}) {
        const std::vector<Point> cells(board.cellsWith(kind).begin(), board.cellsWith(kind).end());
        const bool opensDoors = kind == FeatureKind::Switch && board.has(FeatureKind::Door);
        const bool leadsOut = kind == FeatureKind::Hole && board.has(FeatureKind::Exit);
        if (board.targetCount() == 0 && std::ssize(cells) == board.boxCount() && !opensDoors && !leadsOut) {
            for (const Point point : cells) {
                board.setFeature(point, {});
                board.set(point, withTarget(board.at(point)));
            }
        }
    }
}

/// Colours are a rule if the targets have several, and there are boxes for them.
void settleColours(Board& board)
{
    std::map<Colour, int> spareBoxes;
    std::set<Colour> ofTargets;
    for (const Point point : board.bounds()) {
        spareBoxes[board.boxColourAt(point)] += hasBox(board.at(point)) ? 1 : 0;
        if (hasTarget(board.at(point))) {
            --spareBoxes[board.targetColourAt(point)];
            ofTargets.insert(board.targetColourAt(point));
        }
    }
    if (ofTargets.size() > 1 && std::ranges::all_of(allColours, [&](Colour each) { return spareBoxes[each] >= 0; })) {
        return;
    }
    for (const Point point : board.bounds()) {
        board.setBoxColour(point, Colour::None);
        board.setTargetColour(point, Colour::None);
    }
}

} // namespace

void settleNamedMechanics(Board& board)
{
    if (board.isClassic()) {
        return;
    }
    settleTargets(board);
    settleColours(board);
    for (const Colour colour : allColours) {
        const std::vector<Point> doors = cellsOf(board, {FeatureKind::Door, colour});
        const std::vector<Point> switches = cellsOf(board, {FeatureKind::Switch, colour});
        if (doors.empty() || switches.empty()) {
            demote(board, doors);
            demote(board, switches);
        }
        if (const std::vector<Point> teleports = cellsOf(board, {FeatureKind::Teleport, colour});
            teleports.size() != 2) {
            demote(board, teleports);
        }
    }
}

} // namespace puzzlewright::grids
