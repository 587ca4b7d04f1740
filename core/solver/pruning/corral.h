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
        Set missing;
        for (const int offset : maze.layout.offsets) {
            const Set pushable = fence & outside.shifted(offset) & landing.shifted(-offset);
            const Set ready = pushable & reach.shifted(offset);
            missing |= (pushable - ready).shifted(-offset) | (ready.shifted(offset) - inside);
        }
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
    const Set unfinished = hasAllBoxes ? (boxes | maze.ends) - (boxes & maze.ends) : boxes - maze.ends;
    const Set touched = maze.around(reach);
    int fewest = maze.layout.size;
    maze.forEachRegion(maze.floor - boxes - reach, meter, [&](const Set& region) {
        const std::optional<Set> corral = closeCorral(maze, boxes, reach, region, meter);
        if (corral && corral->meets(unfinished)) {
            const int count = (*corral & touched).count();
            if (count < fewest) {
                fewest = count;
                best = *corral & boxes;
            }
        }
    });
    return best;
}

} // namespace puzzlewright::solver
