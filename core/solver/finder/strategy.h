#pragma once

#include "core/solver/board/layout.h"

#include <cstdint>
#include <vector>

namespace puzzlewright::solver {

/// How a `SinkJudge` lets boxes vanish.
struct SinkStyle {
    int shortestTrip = 5;
    bool needsLargestGroup = true;
    /// Which box vanishes first, by the length of its trip.
    enum class Order { Longest, Shortest, Random } order = Order::Longest;
    bool usesFarthestSink = false;
};

/// A pair of searches. The scout goes from one end, and its best position guides the driver from the other.
struct Strategy {
    enum class Scout {
        Sink,   ///< Takes boxes off the board, and the driver packs them in the opposite order.
        Spread, ///< Loosens the position, and the driver steers for it.
    };

    Sense sense = Sense::Push; ///< The driver's.
    Scout scout = Scout::Sink;
    SinkStyle sinkStyle;
    bool parks = true;    ///< The plan includes squares on which a box only waits.
    bool isEager = false; ///< A driver that packs cares more for getting closer than for keeping the floor open.
    int share = 1;        ///< Of the finder's time.
    /// Gives way to a variation after a few turns. How long a plan takes varies wildly, so many short tries pay.
    bool roves = false;
    std::uint64_t seed = 0;
};

/// One thread's strategies. Each `round` has other seeds.
[[nodiscard]] std::vector<Strategy> strategiesFor(int thread, int threads, int round);
/// All of them, in a random order that favours those with a large share.
[[nodiscard]] std::vector<Strategy> shuffledStrategies(std::uint64_t seed);
/// A random successor to a strategy that roves.
[[nodiscard]] Strategy variationOf(const Strategy& strategy);

} // namespace puzzlewright::solver
