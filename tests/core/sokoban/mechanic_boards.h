#pragma once

#include "core/sokoban/mechanics.h"
#include "tests/support/boards.h"

#include <QStringList>

namespace puzzlewright::test {

/// Exact rows, and a second picture of the same size with their other layers: `i` ice, `o` hole, `<^>v` one-way, `s`
/// switch, `d` door and `t` teleport (red, or blue as capitals), `x` exit, `r` and `b` a red and a blue box, `R` and
/// `B` such targets, `m` a marker. Nothing is moved out of a feature's way.
inline Board layered(const QString& rows, const QString& layers)
{
    using enum Feature::Kind;
    const std::map<QChar, Feature> features{{'i', {Ice}},
                                            {'o', {Hole}},
                                            {'x', {Exit}},
                                            {'<', Feature::oneWay(Direction::Left)},
                                            {'^', Feature::oneWay(Direction::Up)},
                                            {'>', Feature::oneWay(Direction::Right)},
                                            {'v', Feature::oneWay(Direction::Down)},
                                            {'s', {Switch, Colour::Red}},
                                            {'S', {Switch, Colour::Blue}},
                                            {'d', {Door, Colour::Red}},
                                            {'D', {Door, Colour::Blue}},
                                            {'t', {Teleport, Colour::Red}},
                                            {'T', {Teleport, Colour::Blue}}};
    Board board = exactBoardOf(rows);
    const QStringList lines = layers.split('|');
    for (const Point point : board.bounds()) {
        const QChar symbol = lines.value(point.y).leftJustified(board.width())[point.x];
        CellLayers cell = board.layersAt(point);
        if (features.contains(symbol)) {
            cell.feature = features.at(symbol);
        } else if (symbol == 'm') {
            cell.markers = {"coin"};
        } else if (symbol != ' ') {
            (symbol.isUpper() ? cell.targetColour : cell.boxColour) =
                symbol.toLower() == 'r' ? Colour::Red : Colour::Blue;
        }
        board.setLayers(point, cell);
    }
    return board;
}

/// A room with a start and every mechanic mixed. The counts of its boxes and targets are left to chance.
inline Board randomLayered(Random& random)
{
    using enum Feature::Kind;
    Board board(5 + random.below(3), 4 + random.below(3));
    const auto anyColour = [&random] { return static_cast<Colour>(random.below(3)); };
    std::vector<Point> cells;
    for (const Point point : board.bounds()) {
        board.set(point, random.below(10) == 0 ? Cell::Wall : Cell::Floor);
        cells.push_back(point);
    }
    random.shuffle(cells);
    const std::vector<Feature> features{{Ice},
                                        {Ice},
                                        {Ice},
                                        {Ice},
                                        {Ice},
                                        {Hole},
                                        {Hole},
                                        Feature::oneWay(directions[random.below(4)]),
                                        {Switch, Colour::Red},
                                        {Switch, allColours[random.below(2)]},
                                        {Door, Colour::Red},
                                        {Teleport, Colour::Red},
                                        {Teleport, Colour::Red},
                                        {random.below(3) == 0 ? Exit : Ice}};
    for (std::size_t index = 0; index < features.size(); ++index) {
        board.setFeature(cells[index], features[index]);
    }
    const auto placeFor = [&](Cell (*with)(Cell)) {
        random.shuffle(cells);
        const Point point = *std::ranges::find_if(cells, [&](Point cell) {
            return isFree(board.at(cell)) && fitsOn(board.featureAt(cell), with(board.at(cell)));
        });
        board.set(point, with(board.at(point)));
        return point;
    };
    board.setTargetColour(placeFor(withTarget), anyColour());
    for (int boxes = 1 + random.below(4); boxes > 0; --boxes) {
        board.setBoxColour(placeFor(withBox), anyColour());
    }
    board.setMarkers(placeFor(withStart), {"coin"});
    return board;
}

} // namespace puzzlewright::test
