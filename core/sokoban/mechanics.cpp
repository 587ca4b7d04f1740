#include "core/sokoban/mechanics.h"

namespace puzzlewright {

extern const FeatureType iceType, holeType, oneWayType, switchType, doorType, teleportType, exitType;

std::span<const FeatureType* const> featureTypes()
{
    static constexpr std::array table{&iceType,  &holeType,     &oneWayType, &switchType,
                                      &doorType, &teleportType, &exitType};
    return table;
}

const FeatureType& typeOf(Feature::Kind kind)
{
    return *featureTypes()[static_cast<std::size_t>(kind) - 1];
}

const FeatureType* featureTypeNamed(std::string_view name)
{
    const auto found = std::ranges::find(featureTypes(), name, &FeatureType::name);
    return found == featureTypes().end() ? nullptr : *found;
}

bool fitsOn(Feature feature, Cell cell)
{
    if (!feature) {
        return true;
    }
    const FeatureType& type = typeOf(feature.kind);
    return isGround(cell) && (type.sharesWithTarget || !hasTarget(cell)) &&
           (!type.startsEmpty || cell == vacated(cell));
}

MechanicSet mechanicsOf(const Board& board)
{
    MechanicSet mechanics;
    for (const FeatureType* type : featureTypes()) {
        if (board.has(type->kind)) {
            mechanics.insert(type->mechanic);
        }
    }
    if (!cellsOf(board, Mechanic::Colour).empty()) {
        mechanics.insert(Mechanic::Colour);
    }
    return mechanics;
}

std::vector<Point> cellsOf(const Board& board, Mechanic mechanic)
{
    std::vector<Point> cells;
    for (const Point cell : board.isClassic() ? Rect() : board.bounds()) {
        const Feature feature = board.featureAt(cell);
        const bool isColoured = board.boxColourAt(cell) != Colour::None || board.targetColourAt(cell) != Colour::None;
        if (mechanic == Mechanic::Colour ? isColoured : feature && typeOf(feature.kind).mechanic == mechanic) {
            cells.push_back(cell);
        }
    }
    return cells;
}

} // namespace puzzlewright
