// Reads and analyses 10,000 attempts by testers who wander. See docs/performance.md.

#include "core/base/random.h"
#include "core/formats/formats.h"
#include "core/play/sokoban_game.h"
#include "core/playtest/evidence.h"
#include "core/solver/solver.h"
#include "tests/bench/figures.h"

#include <QCoreApplication>

#include <cstdio>

using namespace puzzlewright;
using namespace std::chrono_literals;

namespace {

/// Follows the solution for a while, strays, and then undoes or restarts: three times over.
Attempt wander(const Level& level, const Moves& solution, Random& random)
{
    Attempt attempt{level.key()};
    const auto add = [&attempt](Event::Type type, const QList<int>& values) {
        attempt.events.append({attempt.events.size() * 300ms, type, values});
    };
    for (int round = 0; round < 3; ++round) {
        const int length = static_cast<int>(solution.size());
        const bool wins = round == 2 && random.below(2) == 0;
        for (const Move move : std::span(solution).first(wins ? length : random.below(length))) {
            add(Event::Type::Move, {static_cast<int>(move.direction)});
        }
        for (int step = 0; step < 40 && !wins; ++step) {
            random.below(10) == 0 ? add(Event::Type::Undo, {1}) : add(Event::Type::Move, {random.below(4)});
        }
        if (round < 2) {
            add(Event::Type::Restart, {});
        }
    }
    return attempt;
}

} // namespace

int main(int argc, char* argv[])
{
    const QCoreApplication application(argc, argv);
    const Result<OpenedPack> opened = readPack(QCoreApplication::arguments().value(1));
    if (!opened) {
        std::puts("Usage: playtest_bench LEVELS");
        return 2;
    }
    const Pack pack{{}, opened->pack.levels.mid(0, 100)};
    Random random(1);
    playtest::Playtest played;
    qsizetype events = 0;
    for (const Level& level : pack.levels) {
        const Moves solution = solver::solve(level.sokoban()->board).solution;
        for (int tester = 0; tester < 10'000 / pack.levels.size(); ++tester) {
            played.trials.append({{QString::number(tester)}, level.id, {}, wander(level, solution, random)});
            events += played.trials.last().attempt.events.size();
        }
    }
    const QByteArray bytes = toBytes(played);
    QElapsedTimer timer;
    timer.start();
    const playtest::Playtest read = playtest::fromBytes(bytes).value();
    const double reading = bench::millisecondsOf(timer);
    const playtest::Evidence evidence = evidenceOf(pack, read);
    qsizetype losses = 0;
    int undecided = 0;
    for (const playtest::LevelEvidence& level : evidence.levels) {
        undecided += level.undecided;
        for (const playtest::Pitfall& pitfall : level.pitfalls) {
            losses += pitfall.losses.size();
        }
    }
    std::printf("%d attempts, %lld events, %lld losses, %d undecided: %.0f ms, of which %.0f to read\n",
                evidence.attempts, events, losses, undecided, bench::millisecondsOf(timer), reading);
}
