#include "core/formats/tiled/tile_stacks.h"

#include "core/sokoban/grid.h"

#include <QSet>

namespace puzzlewright::tiled {
namespace {

using Stack = QList<quint32>;

/// The tiles that lie under another, where one of the two is too common to be a piece or a target.
QSet<quint32> backgroundsOf(const Grid<Stack>& stacks, const std::vector<PlacedTile>& tiles)
{
    constexpr int mostCellsToOne = 6;
    QHash<quint32, int> counts;
    for (const PlacedTile& tile : tiles) {
        ++counts[tile.number];
    }
    const int cells = stacks.bounds().width * stacks.bounds().height;
    QSet<quint32> backgrounds;
    for (const Point point : stacks.bounds()) {
        const Stack stack = stacks.at(point);
        if (stack.size() > 1 && mostCellsToOne * std::max(counts.value(stack[0]), counts.value(stack[1])) >= cells) {
            backgrounds << stack.front();
        }
    }
    return backgrounds;
}

} // namespace

grids::Findings stacksIn(Rect area, const std::vector<PlacedTile>& tiles, const Tilesets& tilesets)
{
    constexpr qsizetype highestStack = 8;
    Grid<Stack> stacks(area);
    for (const PlacedTile& tile : tiles) {
        stacks.set(tile.place, stacks.at(tile.place).mid(0, highestStack) << tile.number);
    }
    const QSet<quint32> backgrounds = backgroundsOf(stacks, tiles);
    grids::Findings findings;
    grids::FoundGrid grid{.form = grids::FoundGrid::Form::Cells, .isListed = true};
    grid.rows.resize(area.height);
    for (const Point point : area) {
        Stack stack = stacks.at(point);
        if (stack.size() > 1 && backgrounds.contains(stack.front())) {
            stack.removeFirst();
        }
        QStringList numbers;
        for (const quint32 tile : std::as_const(stack)) {
            numbers << QString::number(tile);
        }
        const QString spelling = numbers.isEmpty() ? "0" : numbers.join(u'+');
        grid.rows[point.y - area.top] += findings.alphabet.symbolFor(spelling);
        if (stack.size() == 1 && (tilesets.cells.contains(stack.front()) || backgrounds.contains(stack.front()))) {
            findings.suggested.emplace(spelling, tilesets.cells.value(stack.front(), Cell::Floor));
        }
    }
    grid.noteSymbols();
    findings.grids.push_back(std::move(grid));
    return findings;
}

} // namespace puzzlewright::tiled
