#include "core/solver/finder/strategy.h"

#include "core/base/random.h"
#include "core/solver/tuning.h"

#include <algorithm>

namespace puzzlewright::solver {
namespace {

using Scout = Strategy::Scout;
using Order = SinkStyle::Order;

constexpr SinkStyle anySink{.needsLargestGroup = false};

constexpr std::array<Strategy, 4> mainStrategies{{
    {.share = tuning::strategyShares[0]},
    {.sense = Sense::Pull, .isEager = true, .share = tuning::strategyShares[1]},
    {.scout = Scout::Spread, .share = tuning::strategyShares[2]},
    {.sinkStyle = anySink, .parks = false, .isEager = true, .share = tuning::strategyShares[3]},
}};

} // namespace

std::vector<Strategy> strategiesFor(int thread, int threads, int round)
{
    std::vector<Strategy> strategies;
    for (std::size_t index = thread; index < mainStrategies.size(); index += threads) {
        strategies.push_back(mainStrategies[index]);
    }
    strategies.push_back({.sinkStyle = anySink, .share = std::max(1, tuning::rovingShare / threads), .roves = true});
    Random random(static_cast<std::uint64_t>(round) << 32 | static_cast<unsigned>(thread));
    for (Strategy& strategy : strategies) {
        strategy.seed = random.next();
    }
    if (thread > 0) {
        strategies.back() = variationOf(strategies.back());
    }
    return strategies;
}

std::vector<Strategy> shuffledStrategies(std::uint64_t seed)
{
    Random random(seed);
    std::vector<Strategy> strategies = strategiesFor(0, 1, 0);
    for (Strategy& strategy : strategies) {
        strategy.seed = random.next();
    }
    strategies.back() = variationOf(strategies.back());
    std::ranges::stable_sort(strategies, {}, [](const Strategy& strategy) { return strategy.seed / strategy.share; });
    return strategies;
}

Strategy variationOf(const Strategy& strategy)
{
    Random random(strategy.seed);
    Strategy next = strategy;
    next.sense = random.below(5) == 0 ? Sense::Pull : Sense::Push;
    next.parks = random.below(4) != 0;
    next.isEager = random.below(2) == 0;
    next.sinkStyle = {.shortestTrip = 1 + random.below(8),
                      .needsLargestGroup = random.below(2) == 0,
                      .order = static_cast<Order>(std::min(2, random.below(4))),
                      .usesFarthestSink = random.below(3) == 0};
    next.seed = random.next();
    return next;
}

} // namespace puzzlewright::solver
