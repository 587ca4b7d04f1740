#include "core/assist/simulated_player.h"

#include "core/assist/planner.h"
#include "core/assist/upright.h"
#include "core/base/random.h"
#include "core/sokoban/reshape.h"

#include <bit>
#include <cmath>
#include <queue>

namespace puzzlewright::assist {
namespace {

// These bound the work, and are no part of the player.
constexpr int mostPlayers = 200;
constexpr int enoughPlayers = 12;
constexpr int mostRestarts = 200;
constexpr std::int64_t ampleWork = 6'000'000; ///< No more than enough players start after this much.
constexpr std::int64_t mostWork = 100'000'000;
constexpr double mostPushesAway = 12;

/// To a plan. In whole numbers, so that every machine chooses alike.
using Reluctance = std::int64_t;
constexpr int reluctanceForEachPush = 1024;

/// In 1024ths, by Gumbel's distribution: added to each reluctance, it makes the least a choice by the softmax rule.
int drawWhim(Random& random)
{
    constexpr int steps = 1024;
    static const auto quantiles = [] {
        std::array<int, steps> table{};
        for (int step = 0; step < steps; ++step) {
            table[step] =
                static_cast<int>(std::lround(reluctanceForEachPush * std::log(-std::log((step + 0.5) / steps))));
        }
        return table;
    }();
    return quantiles[random.below(steps)];
}

class SimulatedPlayer {
public:
    SimulatedPlayer(Planner& planner, double whim, int persistence, std::uint64_t seed)
        : m_planner(planner)
        , m_whim(whim)
        , m_persistence(persistence)
        , m_random(seed)
        , m_hasBeenAt{true}
        , m_tries(planner.pushKinds())
        , m_nearest(planner.estimateAtStart())
        , m_nearestInAttempt(m_nearest)
    {
    }

    [[nodiscard]] bool hasFinished() const { return m_hasFinished; }
    [[nodiscard]] int restarts() const { return m_restarts; }
    /// From 0 at the start to 1 at the win.
    [[nodiscard]] double progress() const
    {
        return 1 - static_cast<double>(m_nearest + 1) / (m_planner.estimateAtStart() + 1);
    }

    /// Carries out one plan, after starting over if need be.
    void act()
    {
        std::optional<Planner::Plan> plan = choose(m_position);
        if (plan && !plan->wins() && m_idlePlans >= m_persistence) {
            m_forks.emplace(reluctanceTo(*plan), m_position);
            plan.reset();
        }
        if (!plan) {
            plan = startOver();
        }
        if (!plan || plan->wins()) { // With nothing left to try, only a walk can have been needed.
            m_hasFinished = true;
            return;
        }
        m_position = plan->to;
        m_hasBeenAt[plan->to] = true;
        ++m_tries[plan->lastPush];
        m_idlePlans = plan->estimate < m_nearestInAttempt ? 0 : m_idlePlans + 1;
        m_nearestInAttempt = std::min(m_nearestInAttempt, plan->estimate);
        m_nearest = std::min(m_nearest, plan->estimate);
    }

private:
    [[nodiscard]] Reluctance reluctanceTo(const Planner::Plan& plan)
    {
        const int pushes = plan.estimate + 2 * plan.pushesAway; // Each has to be made up for.
        const int staleness = 2 * reluctanceForEachPush * static_cast<int>(std::bit_width(m_tries[plan.lastPush]));
        return Reluctance{reluctanceForEachPush} * pushes +
               static_cast<Reluctance>(m_whim * (staleness + drawWhim(m_random)));
    }

    /// Among those that lead somewhere new. If there is a second, it notes the position as a fork.
    std::optional<Planner::Plan> choose(int position)
    {
        const std::vector<Planner::Plan>& plans = m_planner.plansFrom(position);
        m_hasBeenAt.resize(m_planner.positionCount());
        constexpr Reluctance endless = INT64_MAX;
        std::optional<Planner::Plan> best;
        Reluctance least = endless;
        Reluctance second = endless;
        for (const Planner::Plan& plan : plans) {
            if (plan.wins()) {
                return plan;
            }
            if (!m_hasBeenAt[plan.to]) {
                const Reluctance reluctance = reluctanceTo(plan);
                second = std::min(second, std::max(least, reluctance));
                best = reluctance < least ? plan : best;
                least = std::min(least, reluctance);
            }
        }
        if (second != endless) {
            m_forks.emplace(second, position);
        }
        return best;
    }

    std::optional<Planner::Plan> startOver()
    {
        while (!m_forks.empty()) {
            const int position = m_forks.top().second;
            m_forks.pop();
            if (const std::optional<Planner::Plan> plan = choose(position)) {
                ++m_restarts;
                m_nearestInAttempt = INT32_MAX;
                return plan;
            }
        }
        return std::nullopt;
    }

    using Fork =
        std::pair<Reluctance, int>; ///< To the best plan that was passed over in a position, and that position.

    Planner& m_planner;
    double m_whim;
    int m_persistence;
    Random m_random;
    std::vector<bool> m_hasBeenAt; ///< By position.
    std::vector<unsigned> m_tries; ///< By a plan's last push, wherever the other boxes stood.
    std::priority_queue<Fork, std::vector<Fork>, std::greater<>> m_forks;
    int m_position = 0;
    int m_nearest;
    int m_nearestInAttempt;
    int m_idlePlans = 0;
    int m_restarts = 0;
    bool m_hasFinished = false;
};

double narrownessOf(const Board& board)
{
    const CellSet area = board.playArea();
    const std::vector<Point> floor = pointsOf(area);
    const auto isNarrow = [&area](Point point) {
        return std::ranges::count_if(directions, [&](Direction way) { return area.at(point + way); }) <= 2;
    };
    return static_cast<double>(std::ranges::count_if(floor, isNarrow)) / static_cast<double>(floor.size());
}

/// Of a player who was stopped, and is taken to go on as it began. It counts as having dealt with one box at least.
double restartsToCome(int restarts, double progress, const Board& board)
{
    return (restarts + 1) / std::max(progress, 1.0 / (board.boxCount() + 1)) - 1;
}

} // namespace

Ordeal ordealOf(const Board& level, const Limits& limits, const Temperament& temperament)
{
    // Chance falls by the order of the cells, which neither the orientation nor the decoration may change.
    const Upright upright(trimmed(onlyWhatPlays(level)));
    const Board& board = upright.board();
    Ordeal ordeal{.narrowness = narrownessOf(board)};
    if (!Planner::canPlan(board)) {
        ordeal.restarts.push_back(restartsToCome(0, 0, board));
        return ordeal;
    }
    Planner planner(board, temperament.lookAhead, limits);
    const auto mustStop = [&] { return planner.work() > mostWork || limits.areReached(); };
    // More boxes offer more idle plans, among which the same whim would never let a player finish.
    const double whim = static_cast<double>(temperament.whim) / std::max(1, board.boxCount());
    Random seeds(1);
    for (int count = 0; count < (planner.work() < ampleWork ? mostPlayers : enoughPlayers); ++count) {
        // The first has none, so that a plain way is seen even where there is time for few players.
        SimulatedPlayer player(planner, count == 0 ? 0 : whim, temperament.persistence, seeds.next());
        while (!player.hasFinished() && player.restarts() < mostRestarts && !mustStop()) {
            player.act();
        }
        if (player.hasFinished()) {
            ordeal.restarts.push_back(player.restarts());
            ++ordeal.wins;
        } else if (count == 0 || !mustStop()) { // A later one who is cut short says less than those before.
            ordeal.restarts.push_back(restartsToCome(player.restarts(), player.progress(), board));
        }
        if (mustStop()) {
            break;
        }
    }
    ordeal.pushesToDo = planner.estimateAtStart();
    ordeal.pushesAway = planner.fewestPushesAway();
    return ordeal;
}

Playing playingOf(const Ordeal& ordeal, const Temperament& temperament)
{
    const auto players = static_cast<double>(ordeal.restarts.size());
    const auto meanLogarithm = [&](double weight) {
        double sum = 0;
        for (const double restarts : ordeal.restarts) {
            sum += std::log1p(weight * restarts);
        }
        return sum / players;
    };
    const double restarts = std::expm1(meanLogarithm(1));
    // Where nobody saw a win, the pushes away are taken to be as many as the restarts.
    const double pushesAway = std::min(mostPushesAway, ordeal.pushesAway ? *ordeal.pushesAway : restarts);
    // Length orders the levels at which nothing misleads, and never counts as much as one push away.
    const double length = static_cast<double>(ordeal.pushesToDo) / (ordeal.pushesToDo + temperament.lookAhead);
    const double weariness =
        meanLogarithm(1 + temperament.cramp * ordeal.narrowness * ordeal.narrowness) + std::log1p(pushesAway + length);
    return {.failure = -std::expm1(-temperament.impatience * weariness),
            .restarts = restarts,
            .followedToWin = ordeal.wins / players,
            .pushesAway = ordeal.pushesAway.value_or(0),
            .narrowness = ordeal.narrowness};
}

} // namespace puzzlewright::assist
