#pragma once

#include <algorithm>
#include <cstdint>

namespace puzzlewright::solver {

/// A position's features packed into one number, the weightiest first. Lower is better.
using Rank = std::uint64_t;

/// A feature, clamped to `Bits` bits.
template <int Bits>
struct Field {
    int value = 0;
};

template <int... Bits>
[[nodiscard]] constexpr Rank rankOf(Field<Bits>... fields)
{
    static_assert((Bits + ...) <= 60, "The last four bits break ties at random");
    Rank rank = 0;
    ((rank = rank << Bits | static_cast<Rank>(std::clamp(fields.value, 0, (1 << Bits) - 1))), ...);
    return rank;
}

/// For a feature of which more is better.
template <int Bits>
[[nodiscard]] constexpr Field<Bits> moreOf(int value)
{
    return {(1 << Bits) - 1 - value};
}

} // namespace puzzlewright::solver
