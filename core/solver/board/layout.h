#pragma once

#include "core/sokoban/board.h"

#include <array>
#include <cstdint>
#include <vector>

namespace puzzlewright::solver {

/// A cell's number: row by row, with one spare column so that no row wraps into the next.
using Square = int;
inline constexpr Square noSquare = -1;

/// Which way time runs in a search: pushing from the start, or pulling from the solved board.
enum class Sense : std::uint8_t { Push, Pull };

[[nodiscard]] constexpr Sense reversed(Sense sense)
{
    return sense == Sense::Push ? Sense::Pull : Sense::Push;
}

/// A box's move by one square.
struct Step {
    Square from = 0;
    Square to = 0;

    bool operator==(const Step&) const = default;
};

using Steps = std::vector<Step>;

/// Steps from one end of a solution.
struct Line {
    Sense sense = Sense::Push;
    Steps steps;
};

/// The pulls that undo pushes, or the pushes that undo pulls.
[[nodiscard]] Steps undoing(Steps steps);

/// The part of a board that takes part in play, in squares.
struct Layout {
    Layout(const Board& board, const CellSet& area);

    [[nodiscard]] Square squareAt(Point point) const { return (point.y - origin.y) * stride + point.x - origin.x; }
    [[nodiscard]] Point pointOf(Square square) const { return origin + Point{square % stride, square / stride}; }
    [[nodiscard]] Rect bounds() const { return {origin.x, origin.y, stride - 1, size / stride}; }

    Point origin;
    int stride = 2;
    int size = 0;
    std::array<int, 4> offsets{}; ///< Indexed by Direction, so `side ^ 2` is the opposite side.
    std::vector<Square> floor;
    std::vector<Square> boxes;
    std::vector<Square> targets;
    Square player = 0;
    Square finish = noSquare; ///< If any, the player has to end in its region.
};

/// A value for each square, with a margin so that looking two steps beyond the floor needs no test.
template <typename Value>
class SquareMap {
public:
    explicit SquareMap(const Layout& layout, Value initial = {})
        : m_margin(2 * layout.stride)
        , m_values(layout.size + 2 * m_margin, initial)
    {
    }
    SquareMap(const Layout& layout, const std::vector<Square>& marked)
        : SquareMap(layout)
    {
        for (const Square square : marked) {
            (*this)[square] = 1;
        }
    }

    Value& operator[](Square square) { return m_values[square + m_margin]; }
    const Value& operator[](Square square) const { return m_values[square + m_margin]; }
    void fill(Value value) { std::ranges::fill(m_values, value); }

private:
    std::ptrdiff_t m_margin;
    std::vector<Value> m_values;
};

using SquareFlags = SquareMap<std::uint8_t>;

} // namespace puzzlewright::solver
