#pragma once

#include <cstdint>
#include <iterator>
#include <utility>

namespace puzzlewright {

/// SplitMix64 with our own ranges and shuffle: the standard distributions differ between libraries,
/// and a saved seed must mean the same puzzle everywhere.
class Random {
public:
    explicit constexpr Random(std::uint64_t seed)
        : m_state(seed)
    {
    }

    constexpr std::uint64_t next()
    {
        std::uint64_t mixed = m_state += 0x9e3779b97f4a7c15;
        mixed = (mixed ^ (mixed >> 30)) * 0xbf58476d1ce4e5b9;
        mixed = (mixed ^ (mixed >> 27)) * 0x94d049bb133111eb;
        return mixed ^ (mixed >> 31);
    }

    /// A whole number from 0 up to, but not including, `bound`.
    constexpr int below(int bound)
    {
        return static_cast<int>(((next() >> 32) * static_cast<std::uint64_t>(bound)) >> 32);
    }

    constexpr double between(double low, double high)
    {
        return low + (high - low) * static_cast<double>(next() >> 11) * 0x1p-53;
    }

    template <typename Sequence>
    constexpr void shuffle(Sequence& items)
    {
        for (auto count = static_cast<int>(std::size(items)); count > 1; --count) {
            std::swap(items[count - 1], items[below(count)]);
        }
    }

private:
    std::uint64_t m_state;
};

} // namespace puzzlewright
