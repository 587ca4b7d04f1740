#pragma once

#include "core/solver/relay/dive.h"
#include "core/solver/relay/lead.h"
#include "core/solver/team.h"

#include <limits>

namespace puzzlewright::solver {

/// Takes a promising line for granted, and starts all searches anew on what it leaves, with the boxes that have
/// settled as walls. The best line of that leg, from either end, leads to the next. So each room of a large board
/// can fall to the strategy that suits it. A leg that cannot be solved proves nothing about the board.
template <int Words>
class Relay {
public:
    Relay(const Puzzle& puzzle, std::uint64_t seed, Meter& meter)
        : m_puzzle(puzzle)
        , m_forward(puzzle.layout, puzzle.forward)
        , m_backward(puzzle.layout, puzzle.backward)
        , m_meter(meter)
        , m_random(seed)
        , m_dive(meter.budget())
        , m_dives(seed)
    {
        const Set empty = m_forward.ends - m_backward.ends;
        if (empty.count() * tuning::boxesForEmptyTarget <= m_forward.ends.count()) {
            const bool isDeep = depthOf(empty, m_forward.ends, m_backward, meter) >= tuning::deepestBurial;
            m_source = isDeep ? Source::Dive : Source::Both;
        }
    }

    [[nodiscard]] bool onlyDives() const { return m_source == Source::Dive; }

    /// It may take this lead when it has given up the present one.
    void offer(Lead lead) { m_offer = std::move(lead); }

    /// Gives the pushes of a solution, if this turn finds one.
    std::optional<Steps> takeTurn(Team<Words>& team)
    {
        std::optional<Steps> pushes;
        const bool hasRoom = fitsInMemory([&] {
            if (m_patience > 0) {
                pushes = runLeg();
            } else if (m_source == Source::Dive || (m_source == Source::Both && m_leads % 2 == 0)) {
                dive();
            } else if (m_offer && m_random.below(100) < tuning::percentToTakeOffer) {
                takeOffer();
            } else {
                chooseLead(team.bestLines());
            }
        });
        if (!hasRoom) {
            m_dive.reset();
        }
        return pushes;
    }

private:
    using Set = Bits<Words>;

    /// Of the leads. Dives are for boards on which nearly all boxes start on targets.
    enum class Source { Team, Both, Dive };

    struct RatedLead {
        Lead lead;
        int gap = 0; ///< How much it leaves to do.
    };

    void dive()
    {
        const std::int64_t before = m_meter.work();
        if (!m_dive || m_dive->isExhausted() || m_diveWork > m_diveEnd) {
            m_dive.reset();
            m_dive.emplace(m_puzzle, m_dives++, m_meter);
            m_diveEnd = m_diveWork + std::max(tuning::shortestDive, m_diveWork / tuning::diveDivisor);
        }
        if (std::optional<Steps> pulls = m_dive->advanceTo(before + tuning::roundWork)) {
            m_dive.reset();
            ++m_leads;
            follow({{.pulls = std::move(*pulls)}, std::numeric_limits<int>::max()});
        }
        m_diveWork += m_meter.work() - before;
    }

    void takeOffer()
    {
        ++m_leads;
        if (const std::optional<Layout> rest = layoutLeftBy(*m_offer)) {
            follow({std::move(*m_offer), gapOf(*rest)});
        }
        m_offer.reset();
    }

    void chooseLead(const std::vector<Line>& lines)
    {
        std::vector<RatedLead> leads = bestFirst({}, lines);
        ++m_leads;
        std::size_t chosen = 0;
        while (chosen + 1 < leads.size() && m_random.below(100) < tuning::percentToPassLead) {
            ++chosen;
        }
        if (!leads.empty()) {
            follow(std::move(leads[chosen]));
        }
    }

    void follow(RatedLead lead)
    {
        m_best = std::move(lead);
        m_setbacks = 0;
        m_patience = tuning::relayPatience;
    }

    std::optional<Steps> runLeg()
    {
        // The last leaps of a line are the likeliest to be wrong.
        const int retreat = m_setbacks * tuning::percentToRetreat;
        const Lead lead = m_best.lead.shortenedBy(std::min(90, retreat / 2 + m_random.below(retreat)));
        ++m_setbacks;
        --m_patience;
        const std::optional<Layout> layout = layoutLeftBy(lead);
        if (!layout) {
            return std::nullopt;
        }
        const std::int64_t end = m_meter.work() + std::max(tuning::shortestLeg, m_meter.work() / tuning::legDivisor);
        const Puzzle puzzle(*layout, m_meter);
        Team<Words> team(puzzle, [this](int) { return shuffledStrategies(m_random.next()); }, m_meter);
        team.makeProver();
        team.beginInEarnest({});
        std::optional<Answer> answer = team.prove(tuning::workToRefuteLeg);
        while (!answer && team.canGoOn() && m_meter.work() < end) {
            answer = team.playRound();
        }
        if (answer) {
            return answer->pushes ? std::optional(lead.joinedBy(*answer->pushes)) : std::nullopt;
        }
        m_patience -= tuning::patienceForLeg;
        std::vector<RatedLead> leads = bestFirst(lead, team.bestLines());
        if (!leads.empty() && leads.front().gap < m_best.gap) {
            follow(std::move(leads.front()));
        }
        return std::nullopt;
    }

    std::vector<RatedLead> bestFirst(const Lead& base, const std::vector<Line>& lines) const
    {
        std::vector<RatedLead> leads;
        for (const Line& line : lines) {
            Lead lead = base.followedBy(line);
            if (const std::optional<Layout> rest = line.steps.empty() ? std::nullopt : layoutLeftBy(lead)) {
                leads.push_back({std::move(lead), gapOf(*rest)});
            }
        }
        std::ranges::stable_sort(leads, {}, &RatedLead::gap);
        return leads;
    }

    [[nodiscard]] int gapOf(const Layout& rest) const
    {
        const Set floor = Set::of(rest.floor);
        const Set boxes = Set::of(rest.boxes);
        const Set targets = Set::of(rest.targets);
        const int regions =
            m_forward.countRegions(floor - boxes, m_meter) + m_forward.countRegions(floor - targets, m_meter);
        return 2 * ((boxes - targets).count() + regions) + boxes.count();
    }

    /// Without the boxes that are frozen at either end, and the floor behind them. Nothing if the ends cannot meet.
    [[nodiscard]] std::optional<Layout> layoutLeftBy(const Lead& lead) const
    {
        m_meter.spend(4 * LoneBox::workFor(m_puzzle.layout) + std::ssize(lead.pushes) + std::ssize(lead.pulls));
        Layout rest = lead.restOf(m_puzzle.layout);
        const Set boxes = Set::of(rest.boxes);
        const Set targets = Set::of(rest.targets);
        const Set settled = m_forward.frozen(boxes, boxes) | m_backward.frozen(targets, targets);
        if (settled.has(rest.player) || boxes == targets) {
            return std::nullopt;
        }
        const Set floor = m_forward.reach(settled, rest.player);
        if (boxes - floor != targets - floor || (rest.finish != noSquare && !floor.has(rest.finish))) {
            return std::nullopt;
        }
        rest.floor = floor.list();
        rest.boxes = (boxes & floor).list();
        rest.targets = (targets & floor).list();
        return rest;
    }

    const Puzzle& m_puzzle;
    Maze<Words> m_forward;
    Maze<Words> m_backward;
    Meter& m_meter;
    Random m_random;
    Source m_source = Source::Team;
    int m_leads = 0;
    std::optional<Lead> m_offer;

    RatedLead m_best;
    int m_setbacks = 0; ///< The legs that have not improved on it.
    int m_patience = 0;

    Disposable<Dive<Words>> m_dive;
    std::uint64_t m_dives;
    std::int64_t m_diveWork = 0;
    std::int64_t m_diveEnd = 0; ///< The present dive then gives way to another.
};

} // namespace puzzlewright::solver
