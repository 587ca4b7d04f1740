#pragma once

#include "core/solver/board/layout.h"
#include "core/solver/support/large_stack.h"

#include <bit>
#include <cstring>
#include <functional>
#include <iterator>
#include <span>

namespace puzzlewright::solver {

using Word = std::uint64_t;
inline constexpr int wordBits = 64;
/// Every processor of today works on two words at once.
using WordPair [[gnu::vector_size(2 * sizeof(Word))]] = Word;

/// A set of squares, one bit each. Iterating gives them in rising order.
/// Inlining is forced, because with this many instances GCC runs out of its allowance for it.
template <int Words>
struct Bits {
    static_assert(Words == 1 || Words % 2 == 0);
    /// Small sets serve only boards whose rows are shorter than a word, which makes their shifts cheap.
    static constexpr bool hasShortRows = Words <= 10;

    std::array<Word, Words> words{};

    [[nodiscard]] static constexpr bool fits(const Layout& layout)
    {
        return layout.size <= Words * wordBits && (!hasShortRows || layout.stride < wordBits);
    }
    [[nodiscard]] static Bits of(Square square)
    {
        Bits bits;
        bits.add(square);
        return bits;
    }
    [[nodiscard]] static Bits of(std::span<const Square> squares)
    {
        Bits bits;
        for (const Square square : squares) {
            bits.add(square);
        }
        return bits;
    }

    /// False beyond either end.
    [[nodiscard]] bool has(Square square) const
    {
        const auto place = static_cast<unsigned>(square);
        return place < Words * wordBits && (words[place / wordBits] & maskOf(square)) != 0;
    }
    void add(Square square) { setLane(placeOf(square), lane(placeOf(square)) | laneOf(square)); }
    void remove(Square square) { setLane(placeOf(square), lane(placeOf(square)) & ~laneOf(square)); }
    [[nodiscard, gnu::always_inline]] Bits after(Step step) const
    {
        Bits moved = *this;
        moved.remove(step.from);
        moved.add(step.to);
        return moved;
    }

    [[nodiscard, gnu::always_inline]] bool any() const { return anyOf(*this, std::bit_and()); }
    [[nodiscard, gnu::always_inline]] bool meets(const Bits& other) const { return anyOf(other, std::bit_and()); }
    [[nodiscard, gnu::always_inline]] bool isWithin(const Bits& other) const { return !anyOf(other, Without()); }
    [[nodiscard]] int count() const
    {
        // std::popcount is a library call unless the build may assume the instruction.
        Lane shorts{};
#pragma GCC unroll 5
        for (int i = 0; i < lanes; ++i) {
            Lane sums = lane(i) - (lane(i) >> 1 & 0x5555555555555555);
            sums = (sums & 0x3333333333333333) + (sums >> 2 & 0x3333333333333333);
            sums = (sums + (sums >> 4)) & 0x0f0f0f0f0f0f0f0f;
            shorts += (sums + (sums >> 8)) & 0x00ff00ff00ff00ff;
        }
        const Word total = folded(shorts, std::plus());
        const Word halves = (total + (total >> 16)) & 0x0000ffff0000ffff;
        return static_cast<int>(static_cast<std::uint32_t>(halves + (halves >> 32)));
    }
    /// The set must not be empty.
    [[nodiscard]] Square first() const { return *begin(); }
    void listInto(std::vector<Square>& squares) const
    {
        squares.clear();
        for (const Square square : *this) {
            squares.push_back(square);
        }
    }
    [[nodiscard]] std::vector<Square> list() const
    {
        std::vector<Square> squares;
        listInto(squares);
        return squares;
    }
    [[nodiscard]] Word hash(Word seed = 0) const
    {
#pragma GCC unroll 10
        for (const Word word : words) {
            seed = (std::rotl(seed, 29) ^ word ^ word >> 32) * 0x9e3779b97f4a7c15;
        }
        return (seed ^ seed >> 32) * 0xbf58476d1ce4e5b9;
    }

    /// Every square moved by `offset`, which leads to one of its neighbours.
    [[nodiscard, gnu::always_inline]] Bits shifted(int offset) const
    {
        return offset > 0 ? *this << offset : *this >> -offset;
    }
    [[gnu::always_inline]] Bits operator<<(int distance) const
    {
        if constexpr (hasShortRows) {
            Bits bits;
#pragma GCC unroll 5
            for (int i = 0; i < lanes; ++i) {
                bits.setLane(i, lane(i) << distance | between(laneAt(i - 1), lane(i), false) >> (wordBits - distance));
            }
            return bits;
        } else {
            return shiftedFar(-distance);
        }
    }
    [[gnu::always_inline]] Bits operator>>(int distance) const
    {
        if constexpr (hasShortRows) {
            Bits bits;
#pragma GCC unroll 5
            for (int i = 0; i < lanes; ++i) {
                bits.setLane(i, lane(i) >> distance | between(lane(i), laneAt(i + 1), true) << (wordBits - distance));
            }
            return bits;
        } else {
            return shiftedFar(distance);
        }
    }
    [[gnu::always_inline]] Bits operator&(const Bits& other) const { return combined(other, std::bit_and()); }
    [[gnu::always_inline]] Bits operator|(const Bits& other) const { return combined(other, std::bit_or()); }
    [[gnu::always_inline]] Bits operator-(const Bits& other) const { return combined(other, Without()); }
    [[gnu::always_inline]] Bits& operator&=(const Bits& other) { return *this = *this & other; }
    [[gnu::always_inline]] Bits& operator|=(const Bits& other) { return *this = *this | other; }
    [[gnu::always_inline]] Bits& operator-=(const Bits& other) { return *this = *this - other; }
    [[gnu::always_inline]] bool operator==(const Bits& other) const { return !anyOf(other, std::bit_xor()); }

    struct Iterator {
        const Word* words;
        int index;
        Word rest;

        void skipEmpty()
        {
            while (rest == 0 && index + 1 < Words) {
                rest = words[++index];
            }
        }
        Square operator*() const { return index * wordBits + std::countr_zero(rest); }
        Iterator& operator++()
        {
            rest &= rest - 1;
            skipEmpty();
            return *this;
        }
        bool operator==(std::default_sentinel_t) const { return rest == 0; }
    };
    [[nodiscard]] Iterator begin() const
    {
        Iterator iterator{words.data(), 0, words[0]};
        iterator.skipEmpty();
        return iterator;
    }
    [[nodiscard]] std::default_sentinel_t end() const { return {}; }

private:
    /// The words that one instruction works on.
    static constexpr int laneWords = Words > 2 ? 2 : 1;
    static constexpr int lanes = Words / laneWords;
    using Lane = std::conditional_t<laneWords == 2, WordPair, Word>;

    struct Without {
        [[gnu::always_inline]] Lane operator()(Lane one, Lane other) const { return one & ~other; }
    };

    static Word maskOf(Square square) { return Word{1} << (static_cast<unsigned>(square) % wordBits); }
    static unsigned placeOf(Square square)
    {
        const unsigned place = static_cast<unsigned>(square) / (laneWords * wordBits);
        return lanes <= 2 ? place % lanes : place; // GCC 12 cannot otherwise see that it is in range.
    }
    /// A whole lane is written for one square, since reading it would stall after a write to half of it.
    [[gnu::always_inline]] static Lane laneOf(Square square)
    {
        if constexpr (laneWords == 1) {
            return maskOf(square);
        } else {
            const Word upper = (square & wordBits) != 0 ? maskOf(square) : 0;
            return Lane{maskOf(square) ^ upper, upper};
        }
    }

    [[nodiscard, gnu::always_inline]] Lane lane(std::size_t index) const
    {
        Lane value;
        std::memcpy(&value, words.data() + laneWords * index, sizeof(Lane));
        return value;
    }
    [[nodiscard, gnu::always_inline]] Lane laneAt(int index) const
    {
        return index >= 0 && index < lanes ? lane(index) : Lane{};
    }
    [[gnu::always_inline]] void setLane(std::size_t index, Lane value)
    {
        std::memcpy(words.data() + laneWords * index, &value, sizeof(Lane));
    }
    /// The words one place below those of `upper`, or with `isAbove` one place above those of `lower`.
    [[gnu::always_inline]] static Lane between(Lane lower, Lane upper, bool isAbove)
    {
        if constexpr (laneWords == 1) {
            return isAbove ? upper : lower;
        } else {
            return __builtin_shufflevector(lower, upper, 1, 2);
        }
    }
    template <typename Operation>
    [[gnu::always_inline]] static Word folded(Lane value, Operation operation)
    {
        if constexpr (laneWords == 1) {
            return value;
        } else {
            return operation(Word{value[0]}, Word{value[1]});
        }
    }

    template <typename Operation>
    [[nodiscard, gnu::always_inline]] bool anyOf(const Bits& other, Operation operation) const
    {
        Lane found{};
        if constexpr (hasShortRows) {
#pragma GCC unroll 5 // At -O2 the loop would stay rolled.
            for (int i = 0; i < lanes; ++i) {
                found |= operation(lane(i), other.lane(i));
            }
        } else {
            for (int i = 0; i < lanes; ++i) {
                found |= operation(lane(i), other.lane(i));
            }
        }
        return folded(found, std::bit_or()) != 0;
    }
    template <typename Operation>
    [[nodiscard, gnu::always_inline]] Bits combined(const Bits& other, Operation operation) const
    {
        if constexpr (hasShortRows) {
            Bits bits;
#pragma GCC unroll 5
            for (int i = 0; i < lanes; ++i) {
                bits.setLane(i, operation(lane(i), other.lane(i)));
            }
            return bits;
        } else {
            return combinedMany(other, operation);
        }
    }

    // Large sets are not inlined: a call is cheap beside such a loop, and compiles far sooner.
    template <typename Operation>
    [[nodiscard, gnu::noinline]] Bits combinedMany(const Bits& other, Operation operation) const
    {
        Bits bits;
        for (int i = 0; i < lanes; ++i) {
            bits.setLane(i, operation(lane(i), other.lane(i)));
        }
        return bits;
    }
    /// Toward lower squares, or higher ones if `distance` is negative.
    [[nodiscard, gnu::noinline]] Bits shiftedFar(int distance) const
    {
        const int part = distance & (wordBits - 1);
        const int whole = (distance - part) / wordBits;
        const auto wordAt = [this](int index) { return index >= 0 && index < Words ? words[index] : 0; };
        Bits bits;
        for (int i = 0; i < Words; ++i) {
            bits.words[i] = wordAt(i + whole) >> part | wordAt(i + whole + 1) << 1 << (wordBits - 1 - part);
        }
        return bits;
    }
};

/// Calls `visit.operator()<Words>()` with the first word count that holds the layout. The last one must.
template <int Words, int... Larger, typename Visit>
auto withSmallestBits(const Layout& layout, Visit visit)
{
    if constexpr (sizeof...(Larger) > 0) {
        if (!Bits<Words>::fits(layout)) {
            return withSmallestBits<Larger...>(layout, visit);
        }
    }
    if constexpr (Words > 64) {
        return onLargeStack([&] { return visit.template operator()<Words>(); });
    } else {
        return visit.template operator()<Words>();
    }
}

} // namespace puzzlewright::solver
