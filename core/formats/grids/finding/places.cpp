#include "core/formats/grids/finding/places.h"

#include "core/base/limits.h"

#include <algorithm>
#include <cmath>

namespace puzzlewright::grids {
namespace {

using literals::Value;

bool isKeyAmong(QStringView key, std::initializer_list<QStringView> keys)
{
    return std::ranges::any_of(keys, [key](QStringView each) {
        return each.size() == key.size() &&
               (key.size() == 1 ? each[0] == key[0].toLower() : each.compare(key, Qt::CaseInsensitive) == 0);
    });
}

/// Far enough for pixels, and near enough for sums.
std::optional<int> coordinateOf(Value value)
{
    constexpr double farthest = 1 << 20;
    if (const std::optional<int> plain = literals::smallNumberIn(value.spelling()); plain && !value.isComputed()) {
        return plain;
    }
    const std::optional<double> number = value.isComputed() ? std::nullopt : value.toNumber();
    return number && std::abs(*number) < farthest ? std::optional(static_cast<int>(std::floor(*number))) : std::nullopt;
}

std::optional<Place> placeInText(QStringView text)
{
    constexpr qsizetype longest = 9;
    const qsizetype comma = text.size() <= longest ? text.indexOf(u',') : -1;
    bool hasX = false;
    bool hasY = false;
    const Point numbers{text.left(comma).toShort(&hasX), text.sliced(comma + 1).toShort(&hasY)};
    return comma > 0 && hasX && hasY ? std::optional(Place{numbers}) : std::nullopt;
}

std::optional<Place> placeInRecord(Value record)
{
    constexpr qsizetype longestDetail = 24;
    if (literals::smallNumberIn((*record.begin()).key())) { // A row of Lua's indexed cells.
        return std::nullopt;
    }
    if (const Value first = *record.begin(), second = record.at(1);
        record.weight() == 4 && first.key() == u"x" && second.key() == u"y") {
        const std::optional<int> x = coordinateOf(first); // The usual kind, by a short way.
        const std::optional<int> y = coordinateOf(second);
        return x && y ? std::optional(Place{{*x, *y}}) : std::nullopt;
    }
    std::optional<int> x;
    std::optional<int> y;
    Place place;
    for (const Value item : record) {
        const QStringView key = item.key();
        if (isKeyAmong(key, {u"x", u"col", u"column", u"c", u"j", u"gridx", u"tilex", u"posx"})) {
            x = coordinateOf(item);
        } else if (isKeyAmong(key, {u"y", u"row", u"r", u"i", u"gridy", u"tiley", u"posy"})) {
            y = coordinateOf(item);
            place.isSure = !key.endsWith(u'y', Qt::CaseInsensitive);
        } else if (isKeyAmong(key, {u"pos", u"position", u"cell", u"coord", u"at", u"location"})) {
            if (const std::optional<Place> inner = placeOf(item)) {
                std::tie(x, y, place.isSure) = std::tuple(inner->numbers.x, inner->numbers.y, inner->isSure);
            }
        } else if (isKeyAmong(key, {u"w", u"width", u"h", u"height"})) {
            (key.startsWith(u'w', Qt::CaseInsensitive) ? place.extent.x : place.extent.y) =
                std::max(1, coordinateOf(item).value_or(1)) - 1;
        } else if (item.weight() > 2 || item.spelling().size() > longestDetail) {
            return std::nullopt; // It is a level, and the place is its start's.
        } else if (isKeyAmong(key, {u"type", u"kind", u"tile", u"group", u"class"}) ||
                   (!place.type && isKeyAmong(key, {u"name", u"value"}))) {
            place.type = item;
        }
    }
    place.numbers = {x.value_or(0), y.value_or(0)};
    return x && y ? std::optional(place) : std::nullopt;
}

std::optional<Place> placeInTuple(Value tuple)
{
    constexpr int heaviest = 3;
    if (tuple.weight() == 2) {
        const std::optional<int> x = coordinateOf(*tuple.begin());
        const std::optional<int> y = x ? coordinateOf(*++tuple.begin()) : std::nullopt;
        return y && (*tuple.begin()).kind() == Value::Kind::Word ? std::optional(Place{{*x, *y}}) : std::nullopt;
    }
    if (++tuple.begin() == tuple.end()) { // As in `walls.add(Point(3, 4))`.
        return tuple.bracket() == u'(' && tuple.at(0).isGroup() ? placeOf(tuple.at(0)) : std::nullopt;
    }
    if (tuple.weight() > heaviest) {
        return std::nullopt;
    }
    std::vector<int> numbers;
    Place place;
    for (const Value item : tuple) {
        const std::optional<int> number = item.kind() == Value::Kind::Word ? coordinateOf(item) : std::nullopt;
        if (number) {
            numbers.push_back(*number);
        } else {
            place.type = item;
        }
    }
    const bool isOfSpace = numbers.size() == 3 && tuple.spelling().contains(u'3');
    if ((numbers.size() != 2 && !isOfSpace) || (place.type && place.type.spelling().size() < 3)) {
        return std::nullopt;
    }
    place.numbers = {numbers[0], isOfSpace && numbers[1] == 0 ? numbers[2] : numbers[1]};
    return place;
}

/// From one corner to the other. It is told from a row of a grid by its numbers, which are not all small.
std::optional<Place> blockOf(Value list)
{
    const auto numberAt = [list](int index) { return coordinateOf(list.at(index)); };
    if (list.weight() != 4 || !numberAt(0) || !numberAt(1) || numberAt(2) < numberAt(0) || numberAt(3) < numberAt(1)) {
        return std::nullopt;
    }
    const Point first{*numberAt(0), *numberAt(1)};
    return Place{.numbers = first, .extent = Point{*numberAt(2), *numberAt(3)} - first};
}

bool holdsBlocks(Value list)
{
    bool hasBlock = false;
    bool hasLongBlock = false;
    for (const Value item : list) {
        if (item.toSmallPair() || placeOf(item)) {
            continue;
        }
        if (!blockOf(item)) {
            return false;
        }
        hasBlock = true;
        hasLongBlock = hasLongBlock || item.at(2).toInt() > 1 || item.at(3).toInt() > 1;
    }
    return hasLongBlock || !hasBlock;
}

void addCells(std::vector<Point>& cells, Place place, const Form& form)
{
    constexpr std::size_t mostCells = limits::boardSide * limits::boardSide;
    if (place.extent == Point()) {
        cells.push_back(place.cellIn(form));
        return;
    }
    const Point first = place.numbers;
    // A size in pixels is that of one thing.
    const bool isOfPixels = place.extent.x == place.extent.y && place.extent.x >= 15;
    const Point extent = isOfPixels ? Point() : place.extent;
    for (const Point offset :
         Rect{0, 0, std::min(extent.x, limits::boardSide) + 1, std::min(extent.y, limits::boardSide) + 1}) {
        if (cells.size() > mostCells) {
            return;
        }
        place.numbers = first + offset;
        cells.push_back(place.cellIn(form));
    }
}

/// Without the calls around it, as in `new Set([...])`.
Value unwrapped(Value value)
{
    while (value.bracket() == u'(' && (*value.begin()).end() == value.end() && value.at(0).isGroup()) {
        value = value.at(0);
    }
    return value;
}

/// As opposed to a mask of ones and zeros, or a flat map.
bool holdsCoordinates(Value list)
{
    constexpr int smallestMap = 9;
    const auto isNumber = [](Value item) { return item.key().isEmpty() && coordinateOf(item); };
    const auto isSmall = [](Value item) { return item.toInt() <= 1; };
    return std::ranges::all_of(list, isNumber) &&
           (list.weight() < smallestMap || 2 * std::ranges::count_if(list, isSmall) < list.weight());
}

} // namespace

Point Place::cellIn(const Form& form) const
{
    const bool isSwapped = !isSure && form.order == Form::Order::RowFirst;
    return (isSwapped ? Point{numbers.y, numbers.x} : numbers) - Point{form.firstNumber, form.firstNumber};
}

std::optional<Place> placeOf(Value value)
{
    constexpr int heaviest = 30;
    if (value.kind() == Value::Kind::Text) {
        return placeInText(value.spelling());
    }
    if (value.weight() < 2 || value.weight() > heaviest) {
        return std::nullopt;
    }
    const auto second = ++value.begin();
    const bool hasKeys = !(*value.begin()).key().isEmpty() || (second != value.end() && !(*second).key().isEmpty());
    return hasKeys ? placeInRecord(value) : placeInTuple(value);
}

bool holdsPlaces(Value value)
{
    value = unwrapped(value);
    return placeOf(value) || (value.isGroup() && (holdsCoordinates(value) || holdsBlocks(value)));
}

bool holdsListsOfPlaces(Value value)
{
    const auto isList = [](Value item) {
        return item.isGroup() && std::ranges::all_of(item, [](Value each) { return placeOf(each).has_value(); });
    };
    return value.weight() > 0 && !placeOf(value.at(0)) && std::ranges::all_of(value, isList);
}

std::vector<Point> cellsAt(Value places, const Form& form, int width)
{
    places = unwrapped(places);
    std::vector<int> numbers;
    std::vector<Point> cells;
    cells.reserve(places.weight() / 3);
    const bool isIndexed = form.order == Form::Order::Index && width > 0;
    if (const std::optional<Place> place = placeOf(places); place && !(isIndexed && holdsCoordinates(places))) {
        return {place->cellIn(form)};
    }
    if (const std::optional<int> index = coordinateOf(places)) {
        numbers.push_back(*index);
    }
    for (const Value item : places) {
        if (const auto pair = item.toSmallPair()) { // A file may have millions of such.
            cells.push_back(Place{{pair->first, pair->second}}.cellIn(form));
        } else if (const std::optional<Place> place = placeOf(item); place || blockOf(item)) {
            addCells(cells, place ? *place : *blockOf(item), form);
        } else if (const std::optional<int> number = coordinateOf(item)) {
            numbers.push_back(*number);
        }
    }
    for (std::size_t at = 0; at + (isIndexed ? 0 : 1) < numbers.size(); at += isIndexed ? 1 : 2) {
        const int index = numbers[at] - form.firstNumber;
        cells.push_back(isIndexed ? Point{index % width, index / width}
                                  : Place{{numbers[at], numbers[at + 1]}}.cellIn(form));
    }
    return cells;
}

} // namespace puzzlewright::grids
