#pragma once

#include "core/solver/board/spots.h"
#include "core/solver/mender/patcher.h"
#include "core/solver/relay/lead.h"

namespace puzzlewright::solver {

/// Local search on a pair of trails, one of pushes and one of pulls, until both lead to the same position.
///
/// A tree search can undo a mistake only with all that came after it. This takes out a few leaps round one square,
/// whenever they were made, and keeps the rest; so the trouble spots of a large board are settled one by one.
template <int Words>
class Mender {
public:
    Mender(const Puzzle& puzzle, std::uint64_t seed, Meter& meter)
        : m_layout(puzzle.layout)
        , m_meter(meter)
        , m_allowance(meter, sizeof(Mender) + 4 * sizeof(int) * m_layout.size)
        , m_random(seed)
        , m_deadlocks{{{puzzle, Sense::Push, meter}, {puzzle, Sense::Pull, meter}}}
        , m_patchers{{{m_deadlocks[0], meter}, {m_deadlocks[1], meter}}}
        , m_maze(m_deadlocks[0].maze)
        , m_spots(m_maze, m_random, meter)
        , m_trails{{{m_maze, m_deadlocks[1].maze.ends, meter}, {m_deadlocks[1].maze, m_maze.ends, meter}}}
        , m_weights(m_layout.size, tuning::troubleWeight)
        , m_lastingWeights(m_weights)
        , m_costs(m_layout.size)
    {
    }

    /// It has not come nearer for a long time.
    [[nodiscard]] bool isSpent() const
    {
        return m_stale > tuning::menderPatience + tuning::menderPatienceForBox * std::ssize(m_layout.boxes);
    }
    [[nodiscard]] bool hasBegun() const { return m_rounds > 0; }
    [[nodiscard]] Lead lead() const { return {m_trails[0].steps(), m_trails[1].steps()}; }
    /// Where the trails were nearest, since it last started.
    [[nodiscard]] const Lead& bestLead() const { return m_bestLead; }

    /// Starts anew from a lead. The squares that it has failed on weigh more from now on.
    void begin(const Lead& lead)
    {
        for (int& weight : m_lastingWeights) {
            weight = cooled(weight, tuning::troubleWeight);
        }
        for (const Square square : isSpent() ? differing(m_trails) : Set()) {
            m_lastingWeights[square] += tuning::weightForRestart;
        }
        m_weights = m_lastingWeights;
        for (const int side : {0, 1}) {
            m_trails[side].shortenTo(0);
            m_trails[side].play(side == 0 ? lead.pushes : lead.pulls);
        }
        m_patternsSeen = {};
        m_bestLead = this->lead();
        m_leastGap = std::numeric_limits<int>::max();
        m_stale = 0;
    }

    /// Searches until the meter reads `work`, or it is spent. Gives the pushes of a solution once it has one.
    std::optional<Steps> advanceTo(std::int64_t work)
    {
        while (!areJoined(m_trails) && !isSpent() && m_meter.work() < work) {
            m_meter.spend(50 + (std::ssize(m_trails[0].steps()) + std::ssize(m_trails[1].steps())) / 30);
            if (!revive(0) && !revive(1)) {
                tryChange();
            }
            if (++m_rounds % tuning::roundsBetweenCooling == 0) {
                m_meter.spend(m_layout.size / 8);
                std::ranges::transform(m_weights, m_lastingWeights, m_weights.begin(), cooled);
            }
            ++m_stale;
        }
        return areJoined(m_trails) ? std::optional(lead().joinedBy({})) : std::nullopt;
    }

private:
    using Set = Bits<Words>;
    using Trails = std::array<Trail<Words>, 2>; ///< By `Sense`.

    /// A square on which the trails differ, or a box that shuts floor off on one of them.
    struct Trouble {
        Square square = noSquare;
        std::optional<int> side;
    };

    static int cooled(int weight, int toward) { return toward + (weight - toward) * 3 / 4; }

    static Set differing(const Trails& trails)
    {
        return (trails[0].boxes() | trails[1].boxes()) - (trails[0].boxes() & trails[1].boxes());
    }

    static bool areJoined(const Trails& trails)
    {
        return trails[0].boxes() == trails[1].boxes() && trails[0].reach().meets(trails[1].reach());
    }

    [[nodiscard]] int regionsOf(const Trails& trails) const
    {
        return m_maze.countRegions(m_maze.floor - trails[0].boxes(), m_meter) +
               m_maze.countRegions(m_maze.floor - trails[1].boxes(), m_meter);
    }

    [[nodiscard]] int costOf(const Trails& trails) const
    {
        int cost = tuning::regionCost * regionsOf(trails);
        for (const Square square : differing(trails)) {
            cost += m_weights[square];
        }
        return cost + tuning::trailStepCost * static_cast<int>(trails[0].steps().size() + trails[1].steps().size());
    }

    /// Whether a trail is found dead where it differs from the present one.
    [[nodiscard]] bool hasDied(const Trails& trails, int side)
    {
        const Trail<Words>& trail = trails[side];
        const Set changed = trail.boxes() - m_trails[side].boxes();
        Deadlocks<Words>& deadlocks = m_deadlocks[side];
        return changed.any() && !trail.steps().empty() &&
               (deadlocks.patterns.matchSince(0, trail.boxes(), trail.reach().first()).any() ||
                deadlocks.isDeadNear(changed, trail.boxes(), trail.reach()));
    }

    /// Rewinds a trail that has proved dead. It is tested again and again, since a corral that keeps coming up gets a
    /// longer search.
    bool revive(int side)
    {
        Trail<Words>& trail = m_trails[side];
        Deadlocks<Words>& deadlocks = m_deadlocks[side];
        std::optional<Index>& seen = m_patternsSeen[side];
        if (trail.steps().empty() || (seen && m_rounds % tuning::roundsBetweenTests != 0)) {
            return false;
        }
        const Square player = trail.reach().first();
        const Index since = std::exchange(seen, deadlocks.patterns.count()).value_or(0);
        if (!deadlocks.patterns.matchSince(since, trail.boxes(), player).any() &&
            !deadlocks.isDead(trail.boxes(), trail.reach(), deadlocks.maze.ends)) {
            return false;
        }
        Set blamed = deadlocks.patterns.matchSince(0, trail.boxes(), player);
        if (!blamed.any()) { // Any box that has moved.
            blamed = (trail.boxes() - m_deadlocks[1 - side].maze.ends) | Set::of(trail.steps().back().to);
        }
        const Set square = Set::of(m_spots.anyOf(blamed));
        trail.rewindAt(m_spots.grown(square, trail.boxes(), m_random.below(tuning::mostBoxesAtDeadlock)), m_random);
        seen.reset();
        return true;
    }

    void tryChange()
    {
        const int before = costOf(m_trails);
        const Trouble trouble = troubleOf(m_trails, m_maze.floor);
        int effort = 0;
        while (effort < tuning::mostEffort && 1 << effort < m_stale &&
               m_random.below(100) < tuning::percentToTryHarder) {
            ++effort;
        }
        Trails trails = m_trails;
        if (m_stale > tuning::roundsBeforeRewinding && m_random.below(100) < tuning::percentToRewind) {
            redo(trails, trouble, effort, before);
        } else {
            patch(trails, trouble.square, trouble.side.value_or(m_random.below(100) < tuning::percentOnPulls), effort);
        }
        const int after = costOf(trails);
        if (after >= before && !trouble.side) { // So that in time it is traded for other trouble.
            m_weights[trouble.square] += tuning::weightForFailure;
        }
        if (areJoined(trails) || (after <= before && !hasDied(trails, 0) && !hasDied(trails, 1))) {
            m_trails = std::move(trails);
            const int gap = differing(m_trails).count() + tuning::gapForRegion * regionsOf(m_trails);
            if (gap < m_leastGap) {
                m_leastGap = gap;
                m_stale = 0;
                m_bestLead = lead();
            }
        }
    }

    /// Rewinds one trail or both round the trouble, and patches what that opens.
    void redo(Trails& trails, const Trouble& trouble, int effort, int costBefore)
    {
        Set spot = m_random.below(100) < tuning::percentAtOneSquare ? Set::of(trouble.square)
                                                                    : wayFrom(trouble.square, trails);
        if (m_random.below(2) == 0) {
            spot =
                m_spots.grown(spot, trails[0].boxes() | trails[1].boxes(), 1 + m_random.below(tuning::mostBoxesInSpot));
        }
        if (m_random.below(2) == 0) {
            spot = m_spots.widened(spot);
        }
        const int side = trouble.side.value_or(m_random.below(2));
        const bool takesBoth = !trouble.side && m_random.below(2) == 0;
        trails[side].rewindAt(spot, m_random);
        if (takesBoth) {
            trails[1 - side].rewindAt(spot, m_random);
        }
        for (int patches = 0;
             patches < tuning::patchesAfterRewinding && !areJoined(trails) && costOf(trails) >= costBefore; ++patches) {
            const Set among = patches == 0 ? m_spots.widened(spot) : differing(trails) - differing(m_trails);
            const Square square = troubleOf(trails, among).square;
            patch(trails, square, takesBoth ? m_random.below(2) : side, effort);
        }
    }

    /// One `among` those squares, if there is any. The trails must not be joined.
    Trouble troubleOf(const Trails& trails, const Set& among)
    {
        const auto narrowed = [&](const Set& squares) { return squares.meets(among) ? squares & among : squares; };
        const Set squares = differing(trails);
        if (!squares.any() || m_random.below(100) < tuning::percentAtFence) {
            const int side = trails[1].steps().empty() && !squares.any() ? 0 : m_random.below(2);
            const Trail<Words>& trail = trails[side];
            const Set shut = m_maze.floor - trail.boxes() - trail.reach();
            const Set fence = m_maze.around(shut) & m_maze.around(trail.reach()) & trail.boxes();
            if (fence.meets(among) || !squares.any()) {
                return {m_spots.anyOf(narrowed(fence.any() ? fence : trail.boxes())), side};
            }
        }
        return {m_spots.anyOf(narrowed(squares))};
    }

    /// The way from a square that only one trail fills to the nearest that only the other does.
    Set wayFrom(Square square, const Trails& trails)
    {
        const Set squares = differing(trails);
        if (!squares.has(square)) {
            return Set::of(square);
        }
        const int side = trails[0].boxes().has(square) ? 0 : 1;
        const Set others = squares & trails[1 - side].boxes();
        return m_spots.walk(Set::of(square), others);
    }

    void patch(Trails& trails, Square square, int side, int effort)
    {
        Trail<Words>& trail = trails[side];
        const Set& aim = trails[1 - side].boxes();
        const Set reach = m_maze.flood(Set::of(m_spots.anyOf(trail.reach())), trail.reach());
        Set window = wayFrom(square, trails);
        window |= m_spots.walk(reach, window);
        window = m_spots.grown(window, trail.boxes(), tuning::boxesInWindow + tuning::boxesForEffort * effort);

        const EndDistances& fromOrigin = m_deadlocks[1 - side].maze.distances;
        m_meter.spend(LoneBox::workFor(m_layout) / 2);
        for (const Square floor : m_layout.floor) {
            m_costs[floor] =
                (aim.has(floor) ? -m_weights[floor] : m_weights[floor]) -
                tuning::departureGain * std::min<int>(fromOrigin.toNearest(floor), tuning::farthestDeparture);
        }
        // A box that comes nearer to a square that lacks one is progress, though as many squares differ.
        addSlope(aim - trail.boxes(), tuning::slopeCost);
        addSlope(trail.boxes() - aim, -tuning::slopeCost);
        m_patchers[side].patch(trail, {window, reach, aim, m_costs, effort, m_random.next()});
    }

    void addSlope(Set wave, int step)
    {
        Set unseen = m_maze.floor;
        for (int cost = 0; wave.any(); cost += step) {
            m_meter.spend(Words / 2);
            for (const Square square : wave) {
                m_costs[square] += cost;
            }
            unseen -= wave;
            wave = m_maze.around(wave) & unseen;
        }
    }

    const Layout& m_layout;
    Meter& m_meter;
    Allowance m_allowance;
    Random m_random;
    std::array<Deadlocks<Words>, 2> m_deadlocks;
    std::array<Patcher<Words>, 2> m_patchers;
    const Maze<Words>& m_maze;
    Spots<Words> m_spots;

    Trails m_trails;
    /// Those that the trails are known not to match. Nothing while a trail is untested.
    std::array<std::optional<Index>, 2> m_patternsSeen;
    std::vector<int> m_weights;        ///< By square: what it costs if the trails differ there.
    std::vector<int> m_lastingWeights; ///< What those cool down to.
    std::vector<int> m_costs;
    Lead m_bestLead;
    int m_leastGap = std::numeric_limits<int>::max();
    int m_stale = 0; ///< The rounds since the trails were nearest.
    int m_rounds = 0;
};

} // namespace puzzlewright::solver
