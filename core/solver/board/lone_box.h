#pragma once

#include "core/solver/board/obstacles.h"

namespace puzzlewright::solver {

using Distance = std::uint16_t;
inline constexpr Distance unreachable = 0xffff;

/// How one box travels when it is alone on the floor. Removing boxes never makes the rest harder, so what a lone box
/// cannot do, no box can.
class LoneBox {
public:
    /// The `fixed` squares count as walls, and no push lands on `barred`.
    explicit LoneBox(const Layout& layout, std::span<const Square> fixed = {}, Square barred = noSquare);

    /// For each square, the fewest steps that take a box from there to one of `ends`, with the player starting on
    /// the best side. A longer way than fits counts as the longest that does.
    [[nodiscard]] std::vector<Distance> distancesTo(std::span<const Square> ends, Sense sense) const;

    /// About what building this or one search costs, in the units of `Meter`.
    [[nodiscard]] static std::int64_t workFor(const Layout& layout) { return 2 * std::ssize(layout.floor); }

private:
    const Layout& m_layout;
    Square m_barred;
    SquareMap<std::array<std::uint8_t, 4>> m_linked;
};

} // namespace puzzlewright::solver
