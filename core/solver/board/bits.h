#pragma once

#include "core/solver/board/layout.h"

#include <bit>
#include <iterator>
#include <span>

namespace puzzlewright::solver {

using Word = std::uint64_t;
inline constexpr int wordBits = 64;

/// A set of squares, one bit each. Iterating gives them in rising order.
/// Inlining is forced, because with this many instances GCC runs out of its allowance for it.
template <int Words>
struct Bits {
    /// Small sets serve only boards whose rows are shorter than a word, which makes their shifts cheap.
    static constexpr bool hasShortRows = Words < 10;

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
    void add(Square square) { wordOf(square) |= maskOf(square); }
    void remove(Square square) { wordOf(square) &= ~maskOf(square); }
    [[nodiscard]] Bits after(Step step) const
    {
        Bits moved = *this;
        moved.remove(step.from);
        moved.add(step.to);
        return moved;
    }

    [[nodiscard]] bool any() const { return meets(*this); }
    [[nodiscard]] bool meets(const Bits& other) const
    {
        Word common = 0;
        eachWord([&](int i) { common |= words[i] & other.words[i]; });
        return common != 0;
    }
    [[nodiscard]] bool isWithin(const Bits& other) const
    {
        Word outside = 0;
        eachWord([&](int i) { outside |= words[i] & ~other.words[i]; });
        return outside == 0;
    }
    [[nodiscard]] int count() const
    {
        // std::popcount is a library call unless the build may assume the instruction.
        int total = 0;
        eachWord([&](int i) {
            Word sums = words[i] - (words[i] >> 1 & 0x5555555555555555);
            sums = (sums & 0x3333333333333333) + (sums >> 2 & 0x3333333333333333);
            total += static_cast<int>(((sums + (sums >> 4)) & 0x0f0f0f0f0f0f0f0f) * 0x0101010101010101 >> 56);
        });
        return total;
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
        eachWord([&](int i) { seed = (std::rotl(seed, 29) ^ words[i] ^ words[i] >> 32) * 0x9e3779b97f4a7c15; });
        return (seed ^ seed >> 32) * 0xbf58476d1ce4e5b9;
    }

    /// Every square moved by `offset`, which leads to one of its neighbours.
    [[nodiscard]] Bits shifted(int offset) const { return offset > 0 ? *this << offset : *this >> -offset; }
    [[gnu::always_inline]] Bits operator<<(int distance) const
    {
        const int whole = hasShortRows ? 0 : distance / wordBits;
        const int part = hasShortRows ? distance : distance % wordBits;
        return build([&](int i) {
            return wordAt(i - whole) << part |
                   (hasShortRows || part != 0 ? wordAt(i - whole - 1) >> (wordBits - part) : 0);
        });
    }
    [[gnu::always_inline]] Bits operator>>(int distance) const
    {
        const int whole = hasShortRows ? 0 : distance / wordBits;
        const int part = hasShortRows ? distance : distance % wordBits;
        return build([&](int i) {
            return wordAt(i + whole) >> part |
                   (hasShortRows || part != 0 ? wordAt(i + whole + 1) << (wordBits - part) : 0);
        });
    }
    [[gnu::always_inline]] Bits operator&(const Bits& other) const
    {
        return build([&](int i) { return words[i] & other.words[i]; });
    }
    [[gnu::always_inline]] Bits operator|(const Bits& other) const
    {
        return build([&](int i) { return words[i] | other.words[i]; });
    }
    [[gnu::always_inline]] Bits operator-(const Bits& other) const
    {
        return build([&](int i) { return words[i] & ~other.words[i]; });
    }
    [[gnu::always_inline]] Bits& operator&=(const Bits& other) { return *this = *this & other; }
    [[gnu::always_inline]] Bits& operator|=(const Bits& other) { return *this = *this | other; }
    [[gnu::always_inline]] Bits& operator-=(const Bits& other) { return *this = *this - other; }
    bool operator==(const Bits& other) const
    {
        Word difference = 0;
        eachWord([&](int i) { difference |= words[i] ^ other.words[i]; });
        return difference == 0;
    }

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
    static Word maskOf(Square square) { return Word{1} << (static_cast<unsigned>(square) % wordBits); }
    Word& wordOf(Square square) { return words[Words == 1 ? 0 : static_cast<unsigned>(square) / wordBits]; }
    [[nodiscard]] Word wordAt(int index) const { return index >= 0 && index < Words ? words[index] : 0; }

    template <typename Visit>
    [[gnu::always_inline]] static void eachWord(Visit visit)
    {
        if constexpr (hasShortRows) {
#pragma GCC unroll 9 // At -O2 the loop would stay rolled.
            for (int i = 0; i < Words; ++i) {
                visit(i);
            }
        } else {
            for (int i = 0; i < Words; ++i) {
                visit(i);
            }
        }
    }
    template <typename WordAt>
    [[gnu::always_inline, gnu::flatten]] static Bits build(WordAt wordAt)
    {
        if constexpr (hasShortRows) {
            Bits bits;
            eachWord([&](int i) { bits.words[i] = wordAt(i); });
            return bits;
        } else {
            return buildMany(wordAt);
        }
    }
    /// Large sets are not inlined: a call is cheap beside such a loop, and compiles far sooner.
    template <typename WordAt>
    [[gnu::noinline]] static Bits buildMany(WordAt wordAt)
    {
        Bits bits;
        for (int i = 0; i < Words; ++i) {
            bits.words[i] = wordAt(i);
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
    return visit.template operator()<Words>();
}

} // namespace puzzlewright::solver
