#pragma once

#include "core/solver/board/bits.h"
#include "core/solver/board/end_distances.h"

#include <algorithm>

namespace puzzlewright::solver {

/// Boxes, and the player's region by its lowest square.
template <int Words>
struct Position {
    Bits<Words> boxes;
    Square player = 0;

    [[nodiscard]] Word hash() const { return boxes.hash(static_cast<Word>(player + 1) * 0xd6e8feb86659fd93); }
    bool operator==(const Position&) const = default;
};

/// The rules as operations on sets of squares, for searching in one sense.
template <int Words>
class Maze {
public:
    using Set = Bits<Words>;
    /// About what a flood fill costs, in the units of `Meter`.
    static constexpr int floodWork = Set::hasShortRows ? Words + std::min(3, Words + 1) : 2 * Words;

    Maze(const Layout& layout, const EndDistances& distances)
        : layout(layout)
        , distances(distances)
        , sense(distances.sense())
        , stride(layout.stride)
        , floor(Set::of(layout.floor))
        , ends(Set::of(distances.ends()))
        , live(reached(distances.toNearest()))
        , m_leadsAcross(live << 1 | live >> 1)
        , m_leadsAlong(live << stride | live >> stride)
    {
    }

    /// The floor that is not `unreachable`.
    [[nodiscard]] Set reached(const std::vector<Distance>& distances) const
    {
        Set squares;
        for (const Square square : layout.floor) {
            if (distances[square] != unreachable) {
                squares.add(square);
            }
        }
        return squares;
    }

    [[nodiscard, gnu::always_inline]] Set around(const Set& squares) const
    {
        return squares << 1 | squares >> 1 | squares << stride | squares >> stride;
    }

    /// The squares of `open` that are joined to `seeds`, which lie in it.
    [[nodiscard]] Set flood(Set seeds, const Set& open) const
    {
        if constexpr (Words == 1) {
            seeds.words[0] = floodWord(seeds.words[0], open.words[0]);
        } else if constexpr (Set::hasShortRows) {
            floodShortRows(seeds, open);
        } else {
            floodLongRows(seeds, open);
        }
        return seeds;
    }
    [[nodiscard]] Set reach(const Set& boxes, Square player) const { return flood(Set::of(player), floor - boxes); }

    /// Calls `visit` with each region of `open`.
    template <typename Visit>
    void forEachRegion(Set open, Meter& meter, Visit visit) const
    {
        while (open.any()) {
            meter.spend(floodWork);
            const Set region = flood(Set::of(open.first()), open);
            visit(region);
            open -= region;
        }
    }

    /// Calls `visit` with each region in which the player may be once the boxes are on the `targets`.
    template <typename Visit>
    void forEachFinish(const Set& targets, Meter& meter, Visit visit) const
    {
        forEachRegion(layout.finish == noSquare ? floor - targets : reach(targets, layout.finish), meter, visit);
    }

    [[nodiscard]] int countRegions(const Set& open, Meter& meter) const
    {
        int count = 0;
        forEachRegion(open, meter, [&](const Set&) { ++count; });
        return count;
    }

    /// The regions of free floor less the loops in it, which is Euler's number and needs no flood fill.
    [[nodiscard]] int tightnessOf(const Set& boxes) const
    {
        const Set open = floor - boxes;
        const Set pairs = open & open >> 1;
        const Set runs = open - pairs;
        const Set joins = open & open >> stride;
        return runs.count() - (joins - (joins >> 1)).count();
    }

    [[nodiscard]] Square playerAfter(Step step) const
    {
        return sense == Sense::Push ? step.from : 2 * step.to - step.from;
    }
    /// The player's region after a step, given the whole one before it and the boxes after it.
    [[nodiscard]] Set reachAfter(Step step, const Set& reachBefore, const Set& boxes) const
    {
        const Set open = floor - boxes;
        Set known = reachBefore;
        known.add(step.from);
        if (known.has(step.to) && mayPart(known, step.to)) {
            return flood(Set::of(playerAfter(step)), open);
        }
        known.remove(step.to);
        const Set unknown = open - known;
        const bool opensMore =
            std::ranges::any_of(layout.offsets, [&](int offset) { return unknown.has(step.from + offset); });
        return opensMore ? flood(known, open) : known;
    }

    /// The boxes that the player can move by `offset` onto a live square.
    [[nodiscard]] Set movable(const Set& boxes, const Set& reach, int offset) const
    {
        if (sense == Sense::Push) {
            return boxes & reach.shifted(offset) & (live - boxes).shifted(-offset);
        }
        return boxes & (reach & live & reach.shifted(-offset)).shifted(-offset);
    }

    /// The same for all of the layout's offsets, which share much of the work.
    [[nodiscard]] std::array<Set, 4> movableBySide(const Set& boxes, const Set& reach) const
    {
        if (sense == Sense::Push) {
            const Set landing = live - boxes;
            return {boxes & reach >> 1 & landing << 1, boxes & reach >> stride & landing << stride,
                    boxes & reach << 1 & landing >> 1, boxes & reach << stride & landing >> stride};
        }
        const Set landing = reach & live;
        return {boxes & (landing & reach << 1) << 1, boxes & (landing & reach << stride) << stride,
                boxes & (landing & reach >> 1) >> 1, boxes & (landing & reach >> stride) >> stride};
    }

    [[nodiscard]] Set movable(const Set& boxes, const Set& reach) const
    {
        const auto [left, up, right, down] = movableBySide(boxes, reach);
        return left | up | right | down;
    }
    /// A mask of the box's sides that are in reach.
    [[nodiscard]] std::uint8_t sidesOf(Square box, const Set& reach) const
    {
        std::uint8_t sides = 0;
        for (int side = 0; side < 4; ++side) {
            sides |= static_cast<int>(reach.has(box + layout.offsets[side])) << side;
        }
        return sides;
    }

    /// The boxes that the player can push without leaving the floor that is in reach.
    [[nodiscard]] Set pushableWithin(const Set& boxes, const Set& reach) const
    {
        return boxes & ((reach << 1 & reach >> 1 & m_leadsAcross) | (reach << stride & reach >> stride & m_leadsAlong));
    }

    /// Replaces `steps` with those that the player can make with one of the `chosen` boxes.
    void listSteps(const Set& boxes, const Set& reach, const Set& chosen, Steps& steps) const
    {
        steps.clear();
        const std::array<Set, 4> sets = movableBySide(boxes, reach);
        for (int side = 0; side < 4; ++side) {
            for (const Square box : sets[side] & chosen) {
                steps.push_back({box, box + layout.offsets[side]});
            }
        }
    }

    /// The squares from which a box could make a step if only `open` were free.
    [[nodiscard, gnu::always_inline]] Set withRoom(const Set& open) const
    {
        if (sense == Sense::Push) {
            return (open << 1 & open >> 1 & m_leadsAcross) | (open << stride & open >> stride & m_leadsAlong);
        }
        const Set landing = open & live;
        return (landing & open << 1) << 1 | (landing & open >> 1) >> 1 | (landing & open << stride) << stride |
               (landing & open >> stride) >> stride;
    }

    /// The boxes that can never move: all are held frozen, and any that then has room is released, until none has.
    /// Gives nothing as soon as all the `watched` boxes are released.
    [[nodiscard]] Set frozen(Set boxes, const Set& watched) const
    {
        constexpr int mostRounds = 40; // Bounds the time on huge boards. To find nothing is always safe.
        for (int round = 0; round < mostRounds && boxes.meets(watched); ++round) {
            const Set released = boxes & withRoom(floor - boxes);
            if (!released.any()) {
                return boxes;
            }
            boxes -= released;
        }
        return {};
    }
    /// Whether the box that has just come to `square` freezes a box that is not on an end.
    [[nodiscard]] bool freezes(const Set& boxes, Square square) const
    {
        return !frozen(boxes, Set::of(square)).isWithin(ends);
    }

    const Layout& layout;
    const EndDistances& distances;
    Sense sense;
    int stride;
    Set floor;
    Set ends;
    Set live; ///< The squares from which a lone box can reach an end.

private:
    /// False if the sides of `square` that are in the region stay linked round it.
    [[nodiscard]] bool mayPart(const Set& region, Square square) const
    {
        const auto bit = [&](int offset) { return static_cast<int>(region.has(square + offset)); };
        const int left = bit(-1);
        const int up = bit(-stride);
        const int right = bit(1);
        const int down = bit(stride);
        const int links = (left & up & bit(-stride - 1)) + (up & right & bit(1 - stride)) +
                          (right & down & bit(stride + 1)) + (down & left & bit(stride - 1));
        return left + up + right + down - links > 1;
    }

    [[nodiscard]] Word floodWord(Word filled, Word open) const
    {
        const int row = Set::hasShortRows || stride < wordBits ? stride : 0;
        const auto spread = [&](Word bits) {
            // The sum carries each bit to the upper end of its run of open squares.
            return (bits | ((open + bits) ^ open) | bits >> 1 | bits << row | bits >> row) & open;
        };
        while (true) {
            const Word half = spread(spread(filled));
            filled = spread(half);
            if (filled == half) {
                return filled;
            }
        }
    }

    void floodShortRows(Set& filled, const Set& open) const
    {
        unsigned pending = 0;
        for (int i = 0; i < Words; ++i) {
            pending |= static_cast<unsigned>(filled.words[i] != 0) << i;
        }
        const auto spill = [&](int i, Word bits) {
            const Word fresh = bits & open.words[i] & ~filled.words[i];
            filled.words[i] |= fresh;
            pending |= static_cast<unsigned>(fresh != 0) << i;
        };
        while (pending != 0) {
            const int i = std::countr_zero(pending);
            pending &= pending - 1;
            const Word word = filled.words[i] = floodWord(filled.words[i], open.words[i]);
            if (i + 1 < Words) {
                spill(i + 1, word >> (wordBits - 1) | word >> (wordBits - stride));
            }
            if (i > 0) {
                spill(i - 1, word << (wordBits - 1) | word << (wordBits - stride));
            }
        }
    }

    void floodLongRows(Set& filled, const Set& open) const
    {
        std::array<int, Words> pending;
        std::array<bool, Words> isPending{};
        int count = 0;
        for (int i = 0; i < Words; ++i) {
            if (filled.words[i] != 0) {
                isPending[i] = true;
                pending[count++] = i;
            }
        }
        const auto spill = [&](int i, Word bits) {
            if (i < 0 || i >= Words || (bits & open.words[i] & ~filled.words[i]) == 0) {
                return;
            }
            filled.words[i] |= bits & open.words[i];
            if (!isPending[i]) {
                isPending[i] = true;
                pending[count++] = i;
            }
        };
        const int whole = stride / wordBits;
        const int part = stride % wordBits;
        while (count > 0) {
            const int i = pending[--count];
            isPending[i] = false;
            const Word word = filled.words[i] = floodWord(filled.words[i], open.words[i]);
            spill(i + 1, word >> (wordBits - 1));
            spill(i - 1, word << (wordBits - 1));
            spill(i + whole, word << part);
            spill(i - whole, word >> part);
            if (part != 0) {
                spill(i + whole + 1, word >> (wordBits - part));
                spill(i - whole - 1, word << (wordBits - part));
            }
        }
    }

    Set m_leadsAcross; ///< The squares with a live one to the left or the right.
    Set m_leadsAlong;
};

} // namespace puzzlewright::solver
