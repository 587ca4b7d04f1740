#include "core/sokoban/feature.h"

namespace puzzlewright {
namespace {

// Each is indexed by its enum.
constexpr std::array colourNames{"", "red", "blue", "green", "yellow", "purple"};
constexpr std::array directionNames{"left", "up", "right", "down"};
constexpr std::array mechanicNames{"ice", "hole", "one-way", "door", "teleport", "exit", "colour"};
static_assert(mechanicNames.size() == allMechanics.size());

template <typename Value, std::size_t Count>
std::optional<Value> valueNamed(const std::array<Value, Count>& values, std::string_view name)
{
    const auto found = std::ranges::find(values, name, [](Value value) { return nameOf(value); });
    return found == values.end() ? std::nullopt : std::optional(*found);
}

} // namespace

std::string_view nameOf(Colour colour)
{
    return colourNames[static_cast<std::size_t>(colour)];
}

std::string_view nameOf(Direction direction)
{
    return directionNames[static_cast<std::size_t>(direction)];
}

std::string_view nameOf(Mechanic mechanic)
{
    return mechanicNames[static_cast<std::size_t>(mechanic)];
}

std::optional<Colour> colourNamed(std::string_view name)
{
    return valueNamed(allColours, name);
}

std::optional<Direction> directionNamed(std::string_view name)
{
    return valueNamed(directions, name);
}

std::optional<Mechanic> mechanicNamed(std::string_view name)
{
    return valueNamed(allMechanics, name);
}

} // namespace puzzlewright
