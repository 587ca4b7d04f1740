#include "core/formats/grids/enclosure.h"

#include "core/base/limits.h"
#include "core/sokoban/grid.h"

#include <algorithm>

namespace puzzlewright::grids {
namespace {

/// Zero where a short row has nothing, or the void is certain.
using Field = Grid<Symbol>;

struct Plot {
    const FoundGrid* grid = nullptr;
    Field field;
    std::map<Point, Cell> listed;
};

Plot plotOf(const FoundGrid& grid, Shaping shaping, const Findings& findings)
{
    std::vector<Row> room;
    const std::vector<Row>& rows = grid.shaped(shaping, room);
    const Rect bounds{0, 0, widthOf(rows), static_cast<int>(rows.size())};
    Plot plot{&grid, Field(std::max(bounds.width, bounds.height) > limits::boardSide ? Rect() : bounds)};
    QHash<Symbol, Symbol> standIns;
    for (const Symbol symbol : grid.symbols) {
        if (const Meaning* meaning = findings.certainMeaningOf(symbol)) {
            standIns[symbol] = meaning->cell == Cell::Wall ? certainWall : *meaning == Meaning() ? 0 : certainFloor;
        }
    }
    for (const Point point : plot.field.bounds()) {
        const Symbol symbol = point.x < std::ssize(rows[point.y]) ? rows[point.y][point.x] : 0;
        plot.field.set(point, standIns.value(symbol, symbol));
    }
    for (const Thing& thing : grid.things) {
        const Meaning* meaning = findings.certainMeaningOf(thing.symbol);
        const Cell cell = meaning ? meaning->cell : Cell::Void;
        if (cell == Cell::Wall && plot.field.bounds().contains(thing.cell)) {
            plot.field.set(thing.cell, certainWall);
        } else if (cell > Cell::Floor) {
            plot.listed[thing.cell] = stacked(plot.listed[thing.cell], cell);
        }
    }
    return plot;
}

std::vector<Plot> plotsOf(const Sample& sample, Shaping shaping, const Findings& findings)
{
    std::vector<Plot> plots;
    plots.reserve(sample.size());
    for (const FoundGrid* grid : sample) {
        plots.push_back(plotOf(*grid, shaping, findings));
    }
    return plots;
}

struct Outside {
    CellSet cells;
    Row touched;
};

Outside outsideOf(const Field& field, Symbol filler)
{
    Outside outside;
    outside.cells = flood(field.bounds().grownBy(1), {-1, -1}, [&](Point point) {
        const Symbol symbol = field.at(point);
        const bool isOpen = symbol == 0 || symbol == U' ' || symbol == filler;
        if (!isOpen) {
            gather(outside.touched, {&symbol, 1});
        }
        return isOpen;
    });
    return outside;
}

/// The one with the most kinds of things in it: the others are sealed off, as decoration.
Enclosure::Counts mainRoomOf(const Plot& plot, CellSet seen, const Row& walls)
{
    const Field& field = plot.field;
    Enclosure::Counts main;
    std::size_t mostKinds = 0;
    std::vector<Point> pending;
    const auto visit = [&](Point point) {
        if (field.bounds().contains(point) && !seen.at(point) && !holds(walls, field.at(point))) {
            seen.set(point, true);
            pending.push_back(point);
        }
    };
    for (const Point first : field.bounds()) {
        Enclosure::Counts room;
        std::size_t listed = 0;
        for (visit(first); !pending.empty();) {
            const Point point = pending.back();
            pending.pop_back();
            ++room[field.at(point)];
            listed += plot.listed.count(point);
            std::ranges::for_each(directions, [&](Direction side) { visit(point + side); });
        }
        if (room.size() + listed > mostKinds) {
            mostKinds = room.size() + listed;
            main = std::move(room);
        }
    }
    return main;
}

/// It is none if something is listed outside, or on a wall.
void addRoom(Enclosure& enclosure, const Plot& plot, const CellSet& outside)
{
    Enclosure::Room room{plot.grid};
    for (const auto& [point, cell] : plot.listed) {
        if (!plot.field.bounds().contains(point) || outside.at(point) || holds(enclosure.walls, plot.field.at(point))) {
            return;
        }
        ++room.listed[{plot.field.at(point), cell}];
    }
    for (const Point point : plot.field.bounds()) {
        ++room.inGrid[plot.field.at(point)];
    }
    room.counts = mainRoomOf(plot, outside, enclosure.walls);
    enclosure.rooms.push_back(std::move(room));
}

Enclosure enclosureWith(Symbol filler, const std::vector<Plot>& plots)
{
    std::vector<Outside> outsides;
    std::map<Symbol, int> lead; // Of grids in which it is touched over those in which it is not: one may be a draft.
    for (const Plot& plot : plots) {
        const Outside& outside = outsides.emplace_back(outsideOf(plot.field, filler));
        for (const Symbol symbol : plot.grid->symbols) {
            lead[symbol] += holds(outside.touched, symbol) ? 1 : -1;
        }
    }
    Enclosure enclosure{filler, {certainWall}};
    for (const auto& [symbol, votes] : lead) {
        enclosure.walls += votes > 0 ? Row{symbol} : Row();
    }
    for (std::size_t index = 0; index < plots.size(); ++index) {
        if (outsides[index].touched.find_first_not_of(enclosure.walls) == Row::npos) {
            addRoom(enclosure, plots[index], outsides[index].cells);
        }
    }
    return enclosure;
}

} // namespace

std::vector<Enclosure> closedEnclosuresOf(const Sample& sample, Shaping shaping, const Findings& findings)
{
    constexpr std::size_t mostFillers = 6;
    const std::vector<Plot> plots = plotsOf(sample, shaping, findings);
    Row fillers = U" ";
    for (const Plot& plot : plots) {
        const Rect bounds = plot.field.bounds();
        for (const Point corner : {Point(), bounds.bottomRight(), {0, bounds.height - 1}, {bounds.width - 1, 0}}) {
            gather(fillers, Row{plot.field.at(corner) == 0 ? U' ' : plot.field.at(corner)});
        }
    }
    for (const Plot& plot : plots) {
        gather(fillers, outsideOf(plot.field, U' ').touched);
    }
    std::erase(fillers, certainWall);
    std::vector<Enclosure> enclosures;
    for (const Symbol filler : fillers.substr(0, mostFillers)) {
        enclosures.push_back(enclosureWith(filler, plots));
    }
    return enclosures;
}

std::vector<Enclosure> openEnclosuresOf(const Sample& sample, Shaping shaping, const Findings& findings)
{
    constexpr std::size_t mostWalls = 9;
    const std::vector<Plot> plots = plotsOf(sample, shaping, findings);
    Row walls{certainWall};
    for (const FoundGrid* grid : sample) {
        gather(walls, grid->symbols);
    }
    std::erase(walls, U' ');
    std::vector<Enclosure> enclosures;
    for (const Symbol wall : walls.size() > mostWalls ? Row() : walls) {
        Enclosure& enclosure = enclosures.emplace_back(Enclosure{U' ', {0, certainWall, wall}});
        for (const Plot& plot : plots) {
            addRoom(enclosure, plot, CellSet(plot.field.bounds()));
        }
    }
    return enclosures;
}

} // namespace puzzlewright::grids
