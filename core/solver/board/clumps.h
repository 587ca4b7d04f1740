#pragma once

#include <cstddef>
#include <vector>

namespace puzzlewright::solver {

/// Which walls and boxes hang together, and which still do once a box is lifted. They are numbered, walls first.
/// One depth-first search finds what each box holds on (Hopcroft and Tarjan), so that lifting it needs none.
class Clumps {
public:
    struct Clump {
        int code = 0;

        [[nodiscard]] bool hasWall() const { return (code & 1) != 0; }
        bool operator==(const Clump&) const = default;
    };

    /// Starts afresh, with so many walls and no box.
    void setWalls(int count);
    /// Replaces the boxes, and gives the first box's number. `touch` and `end` follow.
    int begin(std::ptrdiff_t boxes);
    void touch(int one, int other)
    {
        link(one, other);
        link(other, one);
    }
    void end();

    /// Puts back any box that was lifted before.
    void lift(int box);

    [[nodiscard]] Clump of(int member) const { return m_clumps[member]; }
    /// The walls, less the clumps that have any.
    [[nodiscard]] int joinedWalls() const { return m_joinedWalls; }

private:
    static constexpr int none = -1;

    struct Member {
        int nextLink = none;
        int parent = none;
        int place = none; ///< In the order of the search. Those below it in the tree follow, up to `endPlace`.
        int endPlace = 0;
        int lowest = 0;       ///< The earliest place that it or one below it touches.
        int walls = 0;        ///< Among it and those below it.
        int firstHeld = none; ///< Of the children that only it holds on to the rest.
        int nextHeld = none;
    };

    struct Link {
        int other = 0;
        int next = none;
    };

    void link(int from, int to)
    {
        m_links[m_linkCount] = {to, m_members[from].nextLink};
        m_members[from].nextLink = m_linkCount++;
    }
    void searchFrom(int root);
    /// Gives that clump to the member and those below it.
    void label(const Member& top, Clump clump);

    int m_walls = 0;
    int m_joinedWalls = 0;
    std::vector<Member> m_members;
    std::vector<Link> m_links;
    int m_linkCount = 0;
    std::vector<int> m_order;
    int m_placed = 0;
    std::vector<Clump> m_clumps; ///< By member.
    int m_lifted = none;
};

} // namespace puzzlewright::solver
