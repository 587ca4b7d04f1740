#pragma once

#include "core/solver/board/walking.h"
#include "core/solver/mender/mender_runner.h"
#include "core/solver/prover/refuter.h"
#include "core/solver/pruning/memory.h"
#include "core/solver/relay/relay.h"
#include "core/solver/rota.h"
#include "core/solver/support/race.h"

#include <deque>

namespace puzzlewright::solver {

/// One thread's part in the search for any solution: its team, a refuter, a mender, and a relay from their best lines.
template <int Words>
[[nodiscard]] Answer runPortfolio(Team<Words>& team, const Puzzle& puzzle, const Steps& earlier, int thread,
                                  Meter& meter)
{
    Relay<Words> relay(puzzle, thread, meter);
    MenderRunner<Words> mender(puzzle, earlier, thread, meter);
    Helper<Refuter<std::max(Words, 2)>> refuter(puzzle, thread, meter);
    const auto takeTurn = [&](Rota::Search search) {
        std::optional<Answer> answer;
        std::optional<Steps> pushes;
        switch (search) {
        case Rota::Search::Refuter:
            refuter.takeTurn([&](auto& own) { answer = own.advanceTo(meter.work() + tuning::shortestTurn); });
            break;
        case Rota::Search::Mender:
            pushes = mender.takeTurn(team, relay);
            break;
        case Rota::Search::Team:
            answer = team.playRound();
            break;
        case Rota::Search::Relay:
            pushes = relay.takeTurn(team);
            break;
        }
        return pushes ? Answer{std::move(pushes)} : answer;
    };
    Rota rota({std::ssize(puzzle.layout.boxes), relay.onlyDives(), !earlier.empty()}, meter.work());
    while (team.canGoOn()) {
        const Rota::Search search = rota.next();
        const std::int64_t before = meter.work();
        if (std::optional<Answer> answer = takeTurn(search)) {
            return std::move(*answer);
        }
        rota.charge(search, meter.work() - before);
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
    const Steps earlier = pushesOf(puzzle.layout, options.previousSolution);
    first.beginInEarnest(earlier);
    // Often the two ends of the earlier solution are only a few pushes apart.
    if (std::optional<Answer> answer = first.prove(earlier.empty() ? 0 : tuning::workAfterEdit)) {
        return std::move(*answer);
    }
    std::deque<Disposable<Prover<Words>>> loans;
    for (int thread = 1; thread < threads; ++thread) {
        first.lendProverTo(loans.emplace_back(meter.budget()));
    }
    return race(threads, meter, [&](int thread, Meter& own) {
        if (thread == 0) {
            return runPortfolio(first, puzzle, earlier, thread, own);
        }
        Team<Words> other(puzzle, strategiesOf(thread), own);
        other.borrowProver(loans[thread - 1]);
        return runPortfolio(other, puzzle, earlier, thread, own);
    });
}

} // namespace puzzlewright::solver
