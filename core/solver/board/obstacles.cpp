#include "core/solver/board/obstacles.h"

#include <bit>
#include <numeric>

namespace puzzlewright::solver {
namespace {

/// The ring around a square as arcs of linked free sides, each followed by a barrier.
struct Ring {
    int arcs = 0;
    std::array<std::uint8_t, 4> sides{};   ///< Each arc's mask of sides.
    std::array<std::uint8_t, 4> barrier{}; ///< A blocked place between each arc and the next.
    Split apart;                           ///< If no arc is linked to another.
    Split together;                        ///< If all are.
};

constexpr Ring ringOf(unsigned blocked)
{
    const auto isBlocked = [&](int place) { return (blocked >> (place % 8) & 1) != 0; };
    Ring ring;
    const int first = std::countr_zero(blocked | 256U);
    std::uint8_t sides = 0;
    std::uint8_t freeSides = 0;
    for (int place = first + 1; place <= first + 8; ++place) {
        if (!isBlocked(place) && place % 2 == 0) {
            sides |= 1 << (place % 8 / 2);
        }
        if (sides != 0 && (isBlocked(place) || place == first + 8)) {
            ring.sides[ring.arcs] = sides;
            ring.barrier[ring.arcs++] = place % 8;
            freeSides |= sides;
            sides = 0;
        }
    }
    for (int arc = 0; arc < ring.arcs; ++arc) {
        for (int side = 0; side < 4; ++side) {
            if ((ring.sides[arc] >> side & 1) != 0) {
                ring.apart.linked[side] = ring.sides[arc];
                ring.together.linked[side] = freeSides;
            }
        }
    }
    ring.apart.regions = ring.arcs;
    ring.together.regions = std::min(ring.arcs, 1);
    return ring;
}

constexpr auto rings = [] {
    std::array<Ring, 256> all;
    for (unsigned blocked = 0; blocked < all.size(); ++blocked) {
        all[blocked] = ringOf(blocked);
    }
    return all;
}();

/// Two barriers of one clump close a loop, which parts the arcs between them from the rest.
Split splitByLoops(const Ring& ring, const std::array<int, 4>& clumps)
{
    Split split = ring.together;
    for (int last = 1; last < ring.arcs; ++last) {
        std::uint8_t inside = 0;
        for (int first = last - 1; first >= 0; --first) {
            inside |= ring.sides[first + 1];
            if (clumps[first] != clumps[last]) {
                continue;
            }
            for (int side = 0; side < 4; ++side) {
                split.linked[side] &= (inside >> side & 1) != 0 ? inside : ~inside;
            }
            ++split.regions;
            break;
        }
    }
    return split;
}

} // namespace

Obstacles::Obstacles(const Layout& layout)
    : m_ring{-1, -layout.stride - 1, -layout.stride, -layout.stride + 1,
             1,  layout.stride + 1,  layout.stride,  layout.stride - 1}
    , m_clump(layout, 1)
    , m_parent{0, 1}
{
    // Clump 1 is the outside. Each wall joins those of its neighbours that came before it.
    for (const Square square : layout.floor) {
        m_clump[square] = 0;
    }
    for (Square square = 0; square < layout.size; ++square) {
        if (isFree(square)) {
            continue;
        }
        int clump = square + layout.stride >= layout.size ? rootOf(1) : 0;
        for (int place = 0; place < 4; ++place) {
            const int other = rootOf(m_clump[square + m_ring[place]]);
            if (clump == 0) {
                clump = other;
            } else if (other != 0) {
                m_parent[std::max(clump, other)] = std::min(clump, other);
                clump = std::min(clump, other);
            }
        }
        if (clump == 0) {
            clump = ++m_wallClumps;
            m_parent.push_back(clump);
        }
        m_clump[square] = clump;
    }
    for (Square square = 0; square < layout.size; ++square) {
        m_clump[square] = rootOf(m_clump[square]);
    }
}

void Obstacles::setBoxes(std::span<const Square> boxes)
{
    for (const Square box : m_boxes) {
        m_clump[box] = 0;
    }
    m_boxes.assign(boxes.begin(), boxes.end());
    m_parent.resize(m_wallClumps + 1 + boxes.size());
    m_contacts.clear();
    m_liftedNumber = 0;
    int number = m_wallClumps;
    for (const Square box : boxes) {
        m_clump[box] = ++number;
        int last = 0;
        for (const int offset : m_ring) {
            const int neighbour = m_clump[box + offset];
            if (neighbour != 0 && neighbour != last) {
                last = neighbour;
                m_contacts.emplace_back(number, neighbour);
            }
        }
    }
    std::iota(m_parent.begin(), m_parent.end(), 0);
    m_cutLoops = 0;
    for (const auto& [box, neighbour] : m_contacts) {
        m_cutLoops += join(box, neighbour);
    }
    flatten();
    m_wholeRoots = m_parent;
    m_wholeCutLoops = m_cutLoops;
    m_isParted = false;
}

void Obstacles::lift(Square box)
{
    if (m_liftedNumber != 0) {
        m_clump[m_lifted] = m_liftedNumber;
    }
    m_lifted = box;
    m_liftedNumber = std::exchange(m_clump[box], 0);
    // Only a box between two barriers can be what holds a clump together.
    const bool joins = rings[blockedRound(box)].arcs > 1;
    if (joins || m_isParted) {
        std::ranges::copy(m_wholeRoots, m_parent.begin());
        m_cutLoops = m_wholeCutLoops;
    }
    m_isParted = joins;
    if (joins) {
        rejoin(m_wholeRoots[m_liftedNumber]);
    }
}

int Obstacles::join(int one, int other)
{
    one = rootOf(one);
    other = rootOf(other);
    m_parent[std::max(one, other)] = std::min(one, other);
    return static_cast<int>(one != other && hasWall(std::max(one, other)));
}

void Obstacles::flatten()
{
    for (int& parent : m_parent) { // A parent comes before its children.
        parent = m_parent[parent];
    }
}

void Obstacles::rejoin(int root)
{
    for (int clump = root; clump < std::ssize(m_parent); ++clump) {
        if (m_wholeRoots[clump] == root) {
            m_parent[clump] = clump;
            m_cutLoops -= static_cast<int>(clump != root && hasWall(clump));
        }
    }
    for (const auto& [box, neighbour] : m_contacts) {
        if (m_wholeRoots[box] == root && box != m_liftedNumber && neighbour != m_liftedNumber) {
            m_cutLoops += join(box, neighbour);
        }
    }
    flatten();
}

unsigned Obstacles::blockedRound(Square square) const
{
    const int* centre = &m_clump[square];
    const auto bit = [&](int place) { return static_cast<unsigned>(centre[m_ring[place]] != 0) << place; };
    return bit(0) | bit(1) | bit(2) | bit(3) | bit(4) | bit(5) | bit(6) | bit(7);
}

Split Obstacles::splitAt(Square square) const
{
    const Ring& ring = rings[blockedRound(square)];
    if (ring.arcs < 2) {
        return ring.together;
    }
    std::array<int, 4> clumps{};
    for (int arc = 0; arc < ring.arcs; ++arc) {
        clumps[arc] = m_parent[m_clump[square + m_ring[ring.barrier[arc]]]];
    }
    if (ring.arcs == 2 && clumps[0] == clumps[1]) {
        return ring.apart;
    }
    Split split = ring.arcs == 2 ? ring.together : splitByLoops(ring, clumps);
    int walls = 0;
    for (int arc = 0; arc < ring.arcs; ++arc) {
        const bool isFirst = std::ranges::find(clumps, clumps[arc]) == clumps.begin() + arc;
        walls += static_cast<int>(isFirst && hasWall(clumps[arc]));
    }
    split.cutLoops = std::max(0, walls - 1);
    return split;
}

int Obstacles::rootOf(int clump)
{
    while (m_parent[clump] != clump) {
        clump = m_parent[clump] = m_parent[m_parent[clump]];
    }
    return clump;
}

} // namespace puzzlewright::solver
