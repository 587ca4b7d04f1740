#pragma once

#include "core/sokoban/cell.h"
#include "core/sokoban/geometry.h"

#include <optional>
#include <set>
#include <string>
#include <string_view>

namespace puzzlewright {

enum class Colour : std::uint8_t { None, Red, Blue, Green, Yellow, Purple };

inline constexpr std::array allColours{Colour::Red, Colour::Blue, Colour::Green, Colour::Yellow, Colour::Purple};

/// What a level can teach, and a solution can use. A door and its switches are one, and so are all colours.
enum class Mechanic : std::uint8_t { Ice, Hole, OneWay, Door, Teleport, Exit, Colour };

inline constexpr std::array allMechanics{Mechanic::Ice,      Mechanic::Hole, Mechanic::OneWay, Mechanic::Door,
                                         Mechanic::Teleport, Mechanic::Exit, Mechanic::Colour};

class MechanicSet {
public:
    constexpr void insert(Mechanic mechanic) { m_bits |= bitOf(mechanic); }
    constexpr void insert(MechanicSet others) { m_bits |= others.m_bits; }
    [[nodiscard]] constexpr bool contains(Mechanic mechanic) const { return (m_bits & bitOf(mechanic)) != 0; }
    [[nodiscard]] constexpr bool isEmpty() const { return m_bits == 0; }
    bool operator==(const MechanicSet&) const = default;

private:
    static constexpr unsigned bitOf(Mechanic mechanic) { return 1U << static_cast<unsigned>(mechanic); }

    unsigned m_bits = 0;
};

/// What is built into a cell's floor. A field that its kind does not have stays at its default.
struct Feature {
    enum class Kind : std::uint8_t { None, Ice, Hole, OneWay, Switch, Door, Teleport, Exit };

    Kind kind = Kind::None;
    Colour colour = Colour::None;
    Direction towards = Direction::Left;

    [[nodiscard]] static constexpr Feature oneWay(Direction towards) { return {Kind::OneWay, Colour::None, towards}; }

    explicit constexpr operator bool() const { return kind != Kind::None; }
    bool operator==(const Feature&) const = default;
};

/// Names, in UTF-8, for things in the designer's own game. They are no rule.
using Markers = std::set<std::string>;

/// All the layers of one cell.
struct CellLayers {
    Cell cell = Cell::Void; ///< The ground, and what stands on it.
    Feature feature;
    Colour boxColour = Colour::None;
    Colour targetColour = Colour::None;
    Markers markers;

    [[nodiscard]] bool isClassic() const
    {
        return !feature && boxColour == Colour::None && targetColour == Colour::None;
    }
    /// `cell` says it all.
    [[nodiscard]] bool isPlain() const { return isClassic() && markers.empty(); }
    bool operator==(const CellLayers&) const = default;
};

/// The names in files and on the command line. `Colour::None` has an empty one.
[[nodiscard]] std::string_view nameOf(Colour colour);
[[nodiscard]] std::string_view nameOf(Direction direction);
[[nodiscard]] std::string_view nameOf(Mechanic mechanic);
[[nodiscard]] std::optional<Colour> colourNamed(std::string_view name);
[[nodiscard]] std::optional<Direction> directionNamed(std::string_view name);
[[nodiscard]] std::optional<Mechanic> mechanicNamed(std::string_view name);

} // namespace puzzlewright
