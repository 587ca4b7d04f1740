#include "core/formats/grids/enclosure.h"

#include "core/base/limits.h"
#include "core/sokoban/grid.h"

#include <algorithm>

namespace puzzlewright::grids {
namespace {

/// Zero where a short row has nothing.
using Field = Grid<Symbol>;

Field fieldOf(const std::vector<Row>& rows)
{
    const Rect bounds{0, 0, widthOf(rows), static_cast<int>(rows.size())};
    Field field(std::max(bounds.width, bounds.height) > limits::boardSide ? Rect() : bounds);
    for (const Point point : field.bounds()) {
        field.set(point, point.x < std::ssize(rows[point.y]) ? rows[point.y][point.x] : 0);
    }
    return field;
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
Enclosure::Counts mainRoomOf(const Field& field, CellSet seen, const Row& walls)
{
    Enclosure::Counts main;
    std::vector<Point> pending;
    const auto visit = [&](Point point) {
        if (field.bounds().contains(point) && !seen.at(point) && !holds(walls, field.at(point))) {
            seen.set(point, true);
            pending.push_back(point);
        }
    };
    for (const Point first : field.bounds()) {
        Enclosure::Counts room;
        for (visit(first); !pending.empty();) {
            const Point point = pending.back();
            pending.pop_back();
            ++room[field.at(point)];
            std::ranges::for_each(directions, [&](Direction side) { visit(point + side); });
        }
        if (room.size() > main.size()) {
            main = std::move(room);
        }
    }
    return main;
}

Enclosure::Counts countsOf(const Field& field)
{
    Enclosure::Counts counts;
    for (const Point point : field.bounds()) {
        ++counts[field.at(point)];
    }
    return counts;
}

Enclosure enclosureWith(Symbol filler, std::span<const FoundGrid* const> sample, const std::vector<Field>& fields)
{
    std::vector<Outside> outsides;
    std::map<Symbol, int> lead; // Of grids in which it is touched over those in which it is not: one may be a draft.
    for (std::size_t index = 0; index < sample.size(); ++index) {
        const Outside& outside = outsides.emplace_back(outsideOf(fields[index], filler));
        for (const Symbol symbol : sample[index]->symbols) {
            lead[symbol] += holds(outside.touched, symbol) ? 1 : -1;
        }
    }
    Enclosure enclosure{filler};
    for (const auto& [symbol, votes] : lead) {
        enclosure.walls += votes > 0 ? Row{symbol} : Row();
    }
    for (std::size_t index = 0; index < sample.size(); ++index) {
        if (outsides[index].touched.find_first_not_of(enclosure.walls) == Row::npos) {
            enclosure.rooms.push_back({sample[index], mainRoomOf(fields[index], outsides[index].cells, enclosure.walls),
                                       countsOf(fields[index])});
        }
    }
    return enclosure;
}

} // namespace

std::vector<Enclosure> enclosuresOf(std::span<const FoundGrid* const> sample, Shaping shaping)
{
    constexpr std::size_t mostFillers = 6;
    std::vector<Field> fields;
    Row fillers = U" ";
    for (const FoundGrid* grid : sample) {
        const Field& field = fields.emplace_back(fieldOf(grid->shaped(shaping)));
        for (const Point corner : {Point(), field.bounds().bottomRight(), Point{0, field.bounds().height - 1},
                                   Point{field.bounds().width - 1, 0}}) {
            gather(fillers, Row{field.at(corner) == 0 ? U' ' : field.at(corner)});
        }
    }
    for (const Field& field : fields) {
        gather(fillers, outsideOf(field, U' ').touched);
    }
    std::vector<Enclosure> enclosures;
    for (const Symbol filler : fillers.substr(0, mostFillers)) {
        enclosures.push_back(enclosureWith(filler, sample, fields));
    }
    return enclosures;
}

} // namespace puzzlewright::grids
