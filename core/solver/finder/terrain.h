#pragma once

#include "core/solver/board/maze.h"
#include "core/solver/board/puzzle.h"

namespace puzzlewright::solver {

/// What the judges know of the empty board, for one sense.
template <int Words>
class Terrain {
public:
    using Set = Bits<Words>;

    Terrain(const Puzzle& puzzle, const Maze<Words>& maze, Meter& meter)
        : m_endsInReach(puzzle.layout.size)
        , m_distance(puzzle.layout.size)
        , m_maze(maze)
        , m_meter(meter)
        , m_allowance(meter, 2 * sizeof(int) * puzzle.layout.size)
    {
        const EndDistances& distances = maze.distances;
        const EndDistances& back = puzzle.distances(reversed(maze.sense));
        const std::size_t count = distances.ends().size();
        for (const Square square : puzzle.layout.floor) {
            m_distance[square] = back.toNearest(square) == unreachable ? 0 : back.toNearest(square);
            if (distances.knowsEachEnd()) {
                meter.spend(static_cast<std::int64_t>(count / 4));
                m_endsInReach[square] =
                    count - std::ranges::count(std::span(distances.toEach(square), count), unreachable);
            }
        }
    }

    /// Whether a box that goes from one square to the other keeps all the ends that it could reach.
    [[nodiscard]] bool losesNothing(Square from, Square to) const { return m_endsInReach[to] >= m_endsInReach[from]; }
    /// How far a box on this square has come, at least, since the search began.
    [[nodiscard]] int travelled(Square square) const { return m_distance[square]; }
    [[nodiscard]] int travelled(std::span<const Square> boxes) const
    {
        constexpr int most = 1 << 24;
        int sum = 0;
        for (const Square box : boxes) {
            sum = std::min(most, sum + m_distance[box]);
        }
        return sum;
    }

    /// For each square, those on which another box would keep a box from some end. Empty if that takes too long.
    const std::vector<Set>& blockers()
    {
        const Layout& layout = m_maze.layout;
        const Set squares = m_maze.live - m_maze.ends;
        const std::vector<Square>& ends = m_maze.distances.ends();
        // With many ends, a sample of them tells as much.
        const std::size_t skip = 1 + ends.size() / 10;
        constexpr int largestFloor = 500;
        if (!m_blockers.empty() || std::ssize(layout.floor) > largestFloor || layout.size > 8 * largestFloor) {
            return m_blockers;
        }
        m_allowance.add(layout.size * sizeof(Set));
        std::vector<Set> blockers(layout.size);
        const LoneBox free(layout);
        std::vector<Set> sources;
        for (std::size_t end = 0; end < ends.size(); end += skip) {
            sources.push_back(m_maze.reached(free.distancesTo({&ends[end], 1}, m_maze.sense)));
        }
        for (const Square blocker : squares) {
            const LoneBox hindered(layout, {&blocker, 1});
            Set blocked;
            for (std::size_t end = 0; end < ends.size(); end += skip) {
                m_meter.spend(LoneBox::workFor(layout));
                blocked |= sources[end / skip] - m_maze.reached(hindered.distancesTo({&ends[end], 1}, m_maze.sense));
            }
            blocked.remove(blocker);
            for (const Square square : blocked& squares) {
                blockers[square].add(blocker);
            }
        }
        return m_blockers = std::move(blockers);
    }

private:
    std::vector<int> m_endsInReach;
    std::vector<int> m_distance;
    const Maze<Words>& m_maze;
    Meter& m_meter;
    Allowance m_allowance;
    std::vector<Set> m_blockers;
};

} // namespace puzzlewright::solver
