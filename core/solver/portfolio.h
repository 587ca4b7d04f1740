#pragma once

#include "core/solver/board/walking.h"
#include "core/solver/pruning/memory.h"
#include "core/solver/relay/relay.h"
#include "core/solver/support/race.h"

#include <deque>

namespace puzzlewright::solver {

/// One thread's part in the search for any solution: its team, and a relay from the team's best lines.
template <int Words>
[[nodiscard]] Answer runPortfolio(Team<Words>& team, const Puzzle& puzzle, int thread, Meter& meter)
{
    Relay<Words> relay(puzzle, thread, meter);
    while (team.canGoOn()) {
        if (std::optional<Answer> answer = team.playRound()) {
            return std::move(*answer);
        }
        while (relay.isDue()) {
            if (std::optional<Steps> pushes = relay.takeTurn(team)) {
                return {std::move(pushes)};
            }
        }
    }
    throw Interrupted{Cause::OutOfMemory};
}

template <int Words>
[[nodiscard]] Answer findAnySolution(const Puzzle& puzzle, Meter& meter)
{
    const Options& options = meter.budget().options();
    const int threads = threadsOf(options);
    const auto strategiesOf = [threads](int thread) { return std::bind_front(strategiesFor, thread, threads); };
    Team<Words> first(puzzle, strategiesOf(0), meter);
    first.makeProver();
    // The prover alone settles most small boards, before anything else is set up.
    const std::int64_t boxes = std::ssize(puzzle.layout.boxes);
    if (std::optional<Answer> answer =
            first.prove(tuning::quickWork / std::max<std::int64_t>(1, 1 + boxes - tuning::boxesInQuickTry))) {
        return std::move(*answer);
    }
    if (options.memory) {
        options.memory->recall(puzzle.layout, puzzle.learnt, meter);
    }
    first.beginInEarnest(pushesOf(puzzle.layout, options.previousSolution));
    std::deque<Disposable<Prover<Words>>> loans;
    for (int thread = 1; thread < threads; ++thread) {
        first.lendProverTo(loans.emplace_back(meter.budget()));
    }
    return race(threads, meter, [&](int thread, Meter& own) {
        if (thread == 0) {
            return runPortfolio(first, puzzle, thread, own);
        }
        Team<Words> other(puzzle, strategiesOf(thread), own);
        other.borrowProver(loans[thread - 1]);
        return runPortfolio(other, puzzle, thread, own);
    });
}

} // namespace puzzlewright::solver
