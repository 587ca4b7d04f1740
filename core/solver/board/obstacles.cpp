#include "core/solver/board/obstacles.h"

#include <algorithm>
#include <bit>
#include <utility>

namespace puzzlewright::solver {

constexpr Obstacles::Ring Obstacles::ringOf(unsigned blocked)
{
    constexpr std::array<std::uint8_t, 8> clockwise{3, 0, 1, 2,
                                                    5, 8, 7, 6}; // From the left, so sides come at even turns.
    const auto isBlocked = [&](int turn) { return (blocked >> clockwise[turn % 8] & 1) != 0; };
    int first = 0;
    while (first < 8 && !isBlocked(first)) {
        ++first;
    }
    Ring ring;
    std::uint8_t sides = 0;
    std::uint8_t freeSides = 0;
    for (int turn = first + 1; turn <= first + 8; ++turn) {
        if (!isBlocked(turn) && turn % 2 == 0) {
            sides |= 1 << (turn % 8 / 2);
        }
        if (sides != 0 && (isBlocked(turn) || turn == first + 8)) {
            ring.sides[ring.arcs] = sides;
            ring.barrier[ring.arcs++] = clockwise[turn % 8];
            freeSides |= sides;
            sides = 0;
        }
    }
    ring.apart = {.freeSides = freeSides, .regions = static_cast<std::uint8_t>(ring.arcs)};
    ring.together = {.freeSides = freeSides, .regions = static_cast<std::uint8_t>(std::min(ring.arcs, 1))};
    for (int arc = 0; arc < ring.arcs; ++arc) {
        for (int side = 0; side < 4; ++side) {
            if ((ring.sides[arc] >> side & 1) != 0) {
                ring.apart.linked[side] = ring.sides[arc];
                ring.together.linked[side] = freeSides;
            }
        }
    }
    return ring;
}

constinit const std::array<Obstacles::Ring, 512> Obstacles::rings = [] {
    std::array<Ring, 512> all;
    for (unsigned blocked = 0; blocked < all.size(); ++blocked) {
        all[blocked] = ringOf(blocked);
    }
    return all;
}();

Obstacles::Obstacles(const Layout& layout, std::span<const Square> walls)
    : m_layout(layout)
    , m_places{-layout.stride - 1, -layout.stride, -layout.stride + 1, -1, 0, 1,
               layout.stride - 1,  layout.stride,  layout.stride + 1}
    , m_blockedInRow(layout)
    , m_number(layout)
{
    setWalls(walls);
}

void Obstacles::setWalls(std::span<const Square> squares)
{
    m_blockedInRow.fill(7);
    for (const std::span<const Square> toggled : {std::span(m_layout.floor), squares}) {
        for (const Square square : toggled) {
            toggle(square);
        }
    }
    m_boxes.clear();
    m_lifted = noSquare;
    m_clumps.setWalls(numberWalls());
}

int Obstacles::numberWalls()
{
    // Each wall joins those before it: to its left, and in the row above. Number 0 is the outside, like the margin.
    const int stride = m_layout.stride;
    m_parents.assign(1, 0);
    const auto rootOf = [this](int number) {
        while (m_parents[number] != number) {
            number = m_parents[number] = m_parents[m_parents[number]];
        }
        return number;
    };
    for (Square square = 0; square < m_layout.size; ++square) {
        if (isFree(square)) {
            continue;
        }
        int number = square + stride < m_layout.size ? -1 : 0;
        for (unsigned rest = blockedRound(square) & 15; rest != 0; rest &= rest - 1) {
            const int other = rootOf(m_number[square + m_places[std::countr_zero(rest)]]);
            number = number < 0 ? other : number;
            m_parents[std::max(number, other)] = std::min(number, other);
            number = std::min(number, other);
        }
        m_number[square] = number < 0 ? m_parents.emplace_back(std::ssize(m_parents)) : number;
    }
    int count = 0;
    for (int number = 0; number < std::ssize(m_parents); ++number) { // A parent comes before its children.
        m_parents[number] = m_parents[number] == number ? count++ : m_parents[m_parents[number]];
    }
    for (Square square = 0; square < m_layout.size; ++square) {
        m_number[square] = isFree(square) ? 0 : m_parents[m_number[square]];
    }
    return count;
}

void Obstacles::toggle(Square square)
{
    m_blockedInRow[square - 1] ^= 4;
    m_blockedInRow[square] ^= 2;
    m_blockedInRow[square + 1] ^= 1;
}

void Obstacles::setBoxes(std::span<const Square> boxes)
{
    if (m_lifted != noSquare) {
        toggle(std::exchange(m_lifted, noSquare));
    }
    for (const Square box : m_boxes) {
        toggle(box);
    }
    m_boxes.assign(boxes.begin(), boxes.end());
    int number = m_clumps.begin(std::ssize(boxes));
    for (const Square box : boxes) {
        int last = -1;
        for (unsigned rest = blockedRound(box); rest != 0; rest &= rest - 1) {
            const int other = m_number[box + m_places[std::countr_zero(rest)]];
            if (other != std::exchange(last, other)) {
                m_clumps.touch(number, other);
            }
        }
        toggle(box);
        m_number[box] = number++;
    }
    m_clumps.end();
}

void Obstacles::lift(Square box)
{
    if (m_lifted != noSquare) {
        toggle(m_lifted);
    }
    toggle(m_lifted = box);
    m_clumps.lift(m_number[box]);
}

Split Obstacles::splitAmongArcs(Square square, const Ring& ring) const
{
    const auto clumpAfter = [&](int arc) { return m_clumps.of(m_number[square + m_places[ring.barrier[arc]]]); };
    std::array<Clumps::Clump, 4> clumps{clumpAfter(0), clumpAfter(1)};
    if (ring.arcs == 2) {
        Split split = clumps[0] == clumps[1] ? ring.apart : ring.together;
        split.cutLoops = static_cast<int>(clumps[0] != clumps[1]) & clumps[0].hasWall() & clumps[1].hasWall();
        return split;
    }
    // Two barriers of one clump close a loop, which parts the arcs between them from the rest.
    Split split = ring.together;
    int walls = clumps[0].hasWall();
    for (int last = 1; last < ring.arcs; ++last) {
        clumps[last] = clumpAfter(last);
        std::uint8_t inside = 0;
        int first = last - 1;
        for (; first >= 0; --first) {
            inside |= ring.sides[first + 1];
            if (clumps[first] == clumps[last]) {
                break;
            }
        }
        if (first < 0) {
            walls += clumps[last].hasWall();
            continue;
        }
        for (int side = 0; side < 4; ++side) {
            split.linked[side] &= (inside >> side & 1) != 0 ? inside : ~inside;
        }
        ++split.regions;
    }
    split.cutLoops = std::max(0, walls - 1);
    return split;
}

} // namespace puzzlewright::solver
