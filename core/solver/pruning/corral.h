#pragma once

#include "core/solver/board/maze.h"

#include <optional>

namespace puzzlewright::solver {

/// Grows an area that the player cannot enter, with its fence, until the first push of any of its boxes must go
/// inward and can be made now. Nothing if one of them could be pushed on the outside.
template <int Words>
std::optional<Bits<Words>> closeCorral(const Maze<Words>& maze, const Bits<Words>& boxes, const Bits<Words>& reach,
                                       Bits<Words> inside, Meter& meter)
{
    using Set = Bits<Words>;
    const Set unreached = maze.floor - boxes - reach;
    Set fence = maze.around(inside) & boxes;
    while (true) {
        meter.spend(2 * maze.floodWork);
        const Set outside = maze.floor - inside - fence;
        const Set landing = maze.live - fence;
        const auto lacking = [&](int distance) {
            const Set up = fence & outside << distance & landing >> distance;
            const Set down = fence & outside >> distance & landing << distance;
            const Set readyUp = up & reach << distance;
            const Set readyDown = down & reach >> distance;
            return (up - readyUp) >> distance | (down - readyDown) << distance |
                   ((readyUp << distance | readyDown >> distance) - inside);
        };
        const Set missing = lacking(1) | lacking(maze.stride);
        if (missing.meets(reach)) {
            return std::nullopt;
        }
        if (!missing.any()) {
            return inside | fence;
        }
        inside |= maze.flood(missing & unreached, unreached);
        fence |= (missing | maze.around(inside)) & boxes;
    }
}

/// The boxes worth pushing now (PI-corral pruning). If a closed corral is unfinished, every solution pushes one of its
/// boxes in at some time. That push only frees a square outside, so it can come first, at no cost in pushes.
/// With `hasAllBoxes` false some boxes were taken off the board, so an empty target means nothing.
template <int Words>
Bits<Words> urgentBoxes(const Maze<Words>& maze, const Bits<Words>& boxes, const Bits<Words>& reach, bool hasAllBoxes,
                        Meter& meter)
{
    using Set = Bits<Words>;
    Set best = boxes;
    if (maze.sense == Sense::Pull) {
        return best;
    }
    Set unreached = maze.floor - boxes - reach;
    if (!unreached.any()) {
        return best;
    }
    // Most areas have a box in their fence that can be pushed on the outside, and all of those go at once.
    meter.spend(maze.floodWork);
    unreached -= maze.flood(maze.around(maze.pushableWithin(boxes, reach)) & unreached, unreached);
    const Set unfinished = hasAllBoxes ? (boxes | maze.ends) - (boxes & maze.ends) : boxes - maze.ends;
    const Set touched = maze.around(reach) & boxes;
    int fewest = maze.layout.size;
    for (Set seeds = maze.around(touched) & unreached; fewest > 1 && seeds.any();) {
        meter.spend(maze.floodWork);
        const Set region = maze.flood(Set::of(seeds.first()), unreached);
        const std::optional<Set> corral = closeCorral(maze, boxes, reach, region, meter);
        seeds -= corral.value_or(region);
        if (corral && corral->meets(unfinished)) {
            const int count = (*corral & touched).count();
            if (count < fewest) {
                fewest = count;
                best = *corral & boxes;
            }
        }
    }
    return best;
}

} // namespace puzzlewright::solver
