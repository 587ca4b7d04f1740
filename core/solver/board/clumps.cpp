#include "core/solver/board/clumps.h"

#include <algorithm>
#include <utility>

namespace puzzlewright::solver {

void Clumps::setWalls(int count)
{
    m_walls = count;
    begin(0);
    end();
}

int Clumps::begin(std::ptrdiff_t boxes)
{
    constexpr int mostLinksForBox = 16;
    m_members.assign(m_walls + boxes, {});
    m_order.resize(m_members.size());
    m_clumps.resize(m_members.size());
    m_links.resize(std::max<std::size_t>(m_links.size(), mostLinksForBox * boxes));
    m_linkCount = 0;
    m_lifted = none;
    return m_walls;
}

void Clumps::end()
{
    m_placed = 0;
    m_joinedWalls = m_walls;
    // Walls come first, so a clump that has one keeps it at its root, whichever box is lifted.
    for (int root = 0; root < std::ssize(m_members); ++root) {
        if (m_members[root].place == none) {
            searchFrom(root);
            m_joinedWalls -= static_cast<int>(root < m_walls);
        }
    }
}

void Clumps::searchFrom(int root)
{
    const Clump clump{2 * root + static_cast<int>(root < m_walls)};
    const auto enter = [&](int number, int parent) {
        Member& member = m_members[number];
        member.parent = parent;
        member.place = member.lowest = m_placed;
        member.walls = static_cast<int>(number < m_walls);
        m_order[m_placed++] = number;
        m_clumps[number] = clump;
    };
    enter(root, none);
    for (int number = root; number != none;) {
        Member& member = m_members[number];
        if (member.nextLink != none) {
            const Link link = m_links[member.nextLink];
            member.nextLink = link.next;
            if (const int place = m_members[link.other].place; place != none) {
                member.lowest = std::min(member.lowest, place);
            } else {
                enter(link.other, number);
                number = link.other;
            }
            continue;
        }
        member.endPlace = m_placed;
        if (member.parent != none) {
            Member& parent = m_members[member.parent];
            parent.lowest = std::min(parent.lowest, member.lowest);
            parent.walls += member.walls;
            member.nextHeld = parent.firstHeld;
            parent.firstHeld = member.lowest >= parent.place ? number : parent.firstHeld;
        }
        number = member.parent;
    }
}

void Clumps::lift(int box)
{
    if (m_lifted != none) {
        for (int held = m_members[m_lifted].firstHeld; held != none; held = m_members[held].nextHeld) {
            label(m_members[held], m_clumps[m_lifted]);
            m_joinedWalls += static_cast<int>(m_members[held].walls > 0);
        }
    }
    m_lifted = box;
    for (int held = m_members[box].firstHeld; held != none; held = m_members[held].nextHeld) {
        const int hasWall = static_cast<int>(m_members[held].walls > 0);
        label(m_members[held], {2 * held + hasWall});
        m_joinedWalls -= hasWall;
    }
}

void Clumps::label(const Member& top, Clump clump)
{
    for (int place = top.place, end = top.endPlace; place < end; ++place) {
        m_clumps[m_order[place]] = clump;
    }
}

} // namespace puzzlewright::solver
