#include "core/solver/board/walking.h"
#include "core/solver/parts/parts.h"
#include "core/solver/prover/prover.h"
#include "core/solver/prover/refuter.h"
#include "core/solver/pruning/memory.h"
#include "core/solver/relay/dive.h"
#include "core/solver/relay/lead.h"
#include "core/solver/shortest/optimal_search.h"
#include "tests/core/solver/oracle.h"
#include "tests/support/boards.h"
#include "tests/support/effort.h"

#include <QTest>

#include <rapidcheck.h>

#include <map>

using namespace puzzlewright;
using namespace puzzlewright::solver;
using namespace puzzlewright::test;

namespace {

template <int Words>
struct Setting {
    explicit Setting(const Layout& own)
        : layout(own)
    {
    }
    explicit Setting(const Board& board)
        : layout(board, board.playArea())
    {
    }

    /// With all prunings on from the first position.
    std::optional<Answer> prove(int threads, std::int64_t work = INT64_MAX)
    {
        typename Prover<Words>::Worker first(puzzle, meter);
        Prover<Words> prover(puzzle, first);
        prover.turnGreedy();
        if (threads == 1) {
            return prover.advanceTo(first, work);
        }
        return race(threads, meter, [&](int, Meter& own) {
            typename Prover<Words>::Worker worker(puzzle, own);
            return prover.advanceTo(worker, work).value();
        });
    }

    Options options;
    Budget budget{options};
    Meter meter{budget};
    Layout layout;
    Puzzle puzzle{layout, meter};
    Maze<Words> maze{layout, puzzle.forward};
};

/// Every position that pushes lead to, with no pruning, and the fewest pushes left in those that are not lost.
struct Census {
    explicit Census(const Setting<1>& setting)
    {
        const Maze<1>& maze = setting.maze;
        std::map<std::pair<Word, Square>, int> numbers;
        std::vector<std::vector<int>> parents;
        const auto numberOf = [&](const Bits<1>& boxes, Square player) {
            const solver::Position<1> position{boxes, maze.reach(boxes, player).first()};
            const auto [entry, isNew] = numbers.try_emplace({boxes.words[0], position.player}, positions.size());
            if (isNew) {
                positions.push_back(position);
                parents.emplace_back();
            }
            return entry->second;
        };
        numberOf(Bits<1>::of(setting.layout.boxes), setting.layout.player);
        std::vector<int> won;
        for (int at = 0; at < std::ssize(positions); ++at) {
            RC_PRE(at < 20'000);
            const auto [boxes, player] = positions[at];
            const Bits<1> reach = maze.reach(boxes, player);
            for (const Square box : boxes) {
                for (const int offset : setting.layout.offsets) {
                    if (reach.has(box - offset) && (maze.floor - boxes).has(box + offset)) {
                        const int next = numberOf(boxes.after({box, box + offset}), box);
                        parents[next].push_back(at);
                    }
                }
            }
            pushesLeft.push_back(boxes == maze.ends ? std::optional(0) : std::nullopt);
            won.insert(won.end(), boxes == maze.ends ? 1 : 0, at);
        }
        for (std::size_t next = 0; next < won.size(); ++next) {
            for (const int parent : parents[won[next]]) {
                if (!pushesLeft[parent]) {
                    pushesLeft[parent] = *pushesLeft[won[next]] + 1;
                    won.push_back(parent);
                }
            }
        }
    }

    std::vector<solver::Position<1>> positions;
    std::vector<std::optional<int>> pushesLeft;
};

Layout startingFrom(const solver::Position<1>& position, Layout layout)
{
    layout.boxes = position.boxes.list();
    layout.player = position.player;
    return layout;
}

bool isPlayable(const Board& board)
{
    const Layout layout(board, board.playArea());
    return layout.boxes.size() >= 4 && layout.boxes.size() == layout.targets.size() && layout.boxes != layout.targets;
}

Board crowdedLevel(Random& random)
{
    while (true) {
        if (Board board = randomLevel(random, 6); isPlayable(board)) {
            return board;
        }
    }
}

template <int Words>
bool isCalledDead(Deadlocks<Words>& deadlocks, const Bits<Words>& boxes, Square player)
{
    const Bits<Words> reach = deadlocks.maze.reach(boxes, player);
    bool isDead = deadlocks.isDead(boxes, reach, deadlocks.maze.ends) ||
                  deadlocks.isDeadNear(Bits<Words>::of(boxes.first()), boxes, reach);
    for (const Square box : boxes) {
        isDead = isDead || deadlocks.isKnownDead(boxes, box, player);
    }
    return isDead;
}

/// What play can reach is alive for pulls, and what can be won is alive for pushes. Gives the count of those caught.
int checkDeadlocks(Setting<1>& setting)
{
    const Census census(setting);
    Deadlocks<1> pushes(setting.puzzle, Sense::Push, setting.meter);
    Deadlocks<1> pulls(setting.puzzle, Sense::Pull, setting.meter);
    int caught = 0;
    for (std::size_t at = 0; at < census.positions.size(); ++at) {
        const auto [boxes, player] = census.positions[at];
        const bool isDead = isCalledDead(pushes, boxes, player);
        RC_ASSERT(!(isDead && census.pushesLeft[at]));
        RC_ASSERT(!census.pushesLeft[at] || !isCalledDead(pulls, boxes, player));
        caught += static_cast<int>(isDead);
    }
    return caught;
}

} // namespace

class ProofTest : public QObject {
    Q_OBJECT

private slots:
    void verdictsHoldOnFourToSixBoxesWithAllPruningsAndThreads()
    {
        int won = 0;
        int lost = 0;
        QVERIFY(rc::check([&](std::uint64_t seed) {
            Random random(seed);
            const Setting<1> whole(crowdedLevel(random));
            const Census census(whole);
            for (int pick = 0; pick < 12; ++pick) {
                const int at = pick == 0 ? 0 : random.below(std::min(200, static_cast<int>(census.positions.size())));
                const Layout layout = startingFrom(census.positions[at], whole.layout);
                const std::optional<int> left = census.pushesLeft[at];
                if (left == 0) {
                    continue;
                }
                Setting<1> setting(layout);
                const std::optional<Steps> pushes = setting.prove(1 + pick % 3).value().pushes;
                RC_ASSERT(pushes.has_value() == left.has_value());
                RC_ASSERT((!pushes || withWalking(layout, *pushes, setting.meter)));
                ++(left ? won : lost);

                OptimalSearch<1>::Worker first(setting.puzzle, 1, setting.meter);
                OptimalSearch<1> search(setting.puzzle, Goal::FewestPushes, 1000, first);
                const Answer best = race(2, setting.meter, [&](int, Meter& own) {
                    OptimalSearch<1>::Worker worker(setting.puzzle, 8, own);
                    return search.advanceTo(worker, INT64_MAX).value();
                });
                RC_ASSERT((best.pushes ? std::ssize(*best.pushes) : -1) == left.value_or(-1));
            }
        }));
        QVERIFY(test::isSmallSample() ? won > 0 && lost > 0 : won > 100 && lost > 100);
    }

    void aFewBoxesRefuteOnlyWhatIsLost()
    {
        int refuted = 0;
        QVERIFY(rc::check([&](std::uint64_t seed) {
            Random random(seed);
            const Setting<1> whole(crowdedLevel(random));
            const Census census(whole);
            for (int pick = 0; pick < 12; ++pick) {
                const int at = random.below(std::min(1 << pick, static_cast<int>(census.positions.size())));
                const Layout layout = startingFrom(census.positions[at], whole.layout);
                Setting<1> setting(layout);
                Refuter<1> refuter(setting.puzzle, seed, setting.meter);
                const bool isRefuted = refuter.advanceTo(setting.meter.work() + 10'000).has_value();
                RC_ASSERT(!(isRefuted && census.pushesLeft[at]));
                refuted += static_cast<int>(isRefuted);
            }
        }));
        QCOMPARE_GT(refuted, 0);
    }

    void whatIsLearntStaysTrueThroughEdits()
    {
        int caught = 0;
        std::size_t carried = 0;
        int recalled = 0;
        QVERIFY(rc::check([&](std::uint64_t seed) {
            Random random(seed);
            Memory memory;
            Board board = crowdedLevel(random);
            for (int stroke = 0; stroke < 4; ++stroke) {
                Setting<1> setting(board);
                const bool isLost = !Census(setting).pushesLeft[0];
                RC_ASSERT(isLost || !memory.knowsUnsolvable(setting.layout));
                recalled += static_cast<int>(memory.knowsUnsolvable(setting.layout));
                memory.recall(setting.layout, setting.puzzle.learnt, setting.meter);
                carried += setting.puzzle.learnt->front().count();
                caught += checkDeadlocks(setting);
                if (isLost) {
                    memory.noteUnsolvable(*setting.puzzle.learnt);
                }
                // A wall comes or goes, or two cells change places.
                Board edited = board;
                const Point one{random.below(board.width()), random.below(board.height())};
                const Point other{random.below(board.width()), random.below(board.height())};
                if (const Cell cell = board.at(one); cell == Cell::Floor || cell == Cell::Wall) {
                    edited.set(one, cell == Cell::Floor ? Cell::Wall : Cell::Floor);
                } else {
                    edited.set(one, board.at(other));
                    edited.set(other, cell);
                }
                board = edited.start() && isPlayable(edited) ? edited : board;
            }
        }));
        QVERIFY(test::isSmallSample() || (caught > 0 && carried > 0 && recalled > 0));
    }

    void whatSolvesTheRestOfALeadJoinsItsEnds()
    {
        int joined = 0;
        QVERIFY(rc::check([&](std::uint64_t seed) {
            Random random(seed);
            Setting<1> whole(crowdedLevel(random));
            const std::optional<Steps> known = whole.prove(1).value().pushes;
            if (!known) {
                return;
            }
            const Lead lead = Lead{*known, undoing(*known)}.shortenedBy(55 + random.below(45));
            Setting<1> rest(lead.restOf(whole.layout));
            if (rest.layout.boxes != rest.layout.targets) {
                const std::optional<Steps> middle = rest.prove(1).value().pushes;
                RC_ASSERT(middle.has_value());
                RC_ASSERT(withWalking(whole.layout, lead.joinedBy(*middle), whole.meter).has_value());
                ++joined;
            }
        }));
        QVERIFY(test::isSmallSample() || joined > 0);
    }

    void aDiveBaresTheTargetsThatStartEmpty()
    {
        int through = 0;
        QVERIFY(rc::check([&](std::uint64_t seed) {
            Random random(seed);
            Setting<1> whole(crowdedLevel(random));
            if (const std::optional<Steps> pulls = Dive<1>(whole.puzzle, seed, whole.meter).advanceTo(100'000)) {
                Layout back = Lead{.pulls = *pulls}.restOf(whole.layout);
                RC_ASSERT(!Bits<1>::of(back.targets).meets(whole.maze.ends - Bits<1>::of(back.boxes)));
                back.boxes = std::exchange(back.targets, whole.layout.targets);
                back.player = back.finish;
                RC_ASSERT(withWalking(back, undoing(*pulls), whole.meter).has_value());
                ++through;
            }
        }));
        QCOMPARE_GT(through, 0);
    }

    void aPartRefutesOnlyWhatIsUnsolvable()
    {
        int refuted = 0;
        int solved = 0;
        QVERIFY(rc::check([&](std::uint64_t seed) {
            Random random(seed);
            // Small rooms side by side, each with a door to a corridor.
            Board board(31, 6);
            for (const Point point : board.bounds()) {
                const bool isWall = point.y < 5 && (point.x % 6 == 0 || (point.y == 4 && point.x % 6 != 1));
                board.set(point, isWall ? Cell::Wall : Cell::Floor);
            }
            board.set({0, 5}, Cell::Start);
            for (int item = 0; item < 20;) {
                if (const Point point{item / 4 * 6 + 2 + random.below(3), 1 + random.below(2)};
                    board.at(point) == Cell::Floor) {
                    board.set(point, item++ % 2 == 0 ? Cell::Box : Cell::Target);
                }
            }
            for (int walls = random.below(12); walls > 0; --walls) {
                const Point wall{1 + random.below(29), random.below(4)};
                board.set(wall, board.at(wall) == Cell::Floor ? Cell::Wall : board.at(wall));
            }
            Setting<4> setting(board);
            RC_PRE(setting.layout.boxes.size() == 10U && setting.layout.targets.size() == 10U &&
                   Bits<4>::of(setting.layout.boxes).isWithin(setting.maze.live));
            const auto search = [](const Layout& part) { return Setting<4>(part).prove(1); };
            const std::optional<Answer> answer = solveInParts(setting.puzzle, search, setting.meter);
            if (answer && answer->pushes) {
                RC_ASSERT(withWalking(setting.layout, *answer->pushes, setting.meter).has_value());
                ++solved;
            } else if (answer) {
                RC_ASSERT(!setting.prove(1, 300'000).value_or(Answer{}).pushes);
                ++refuted;
            }
        }));
        QCOMPARE_GT(solved, 10);
        QCOMPARE_GT(refuted, 0);
    }

    void noPositionOnTheWayToALargeSolutionIsCalledDead()
    {
        Index learnt = 0;
        for (const char* rows :
             {"####################|#.....#            #|#.....# $ $ $ $ $  #|#.....#  $ $ # $ $ #|"
              "#.....  $ # $ $ $  #|##  ###  $ $ # $ $ #| #      # $   $ $  #| #######@          #|"
              "       #############",
              "  ####  ####|###..#  #@ ###|# $ .####$$$ #|# #$. ##   # #|#   . ##$  $ #|"
              "#  #      #$ #|# $#..  $ #  #|# $ . ##   . #|#     ##$... #|####      ####|   ########"}) {
            const Board board = boardOf(rows);
            const Moves solution = solve(board).solution;
            QVERIFY(!solution.empty());
            Setting<4> setting(board);
            std::ignore = setting.prove(1, 3'000'000);
            Deadlocks<4> pushes(setting.puzzle, Sense::Push, setting.meter);
            Deadlocks<4> pulls(setting.puzzle, Sense::Pull, setting.meter);
            Bits<4> boxes = Bits<4>::of(setting.layout.boxes);
            for (const Step step : pushesOf(setting.layout, solution)) {
                boxes = boxes.after(step);
                for (int request = 0; request < 64; ++request) { // Each fourfold earns a longer search.
                    QVERIFY(!isCalledDead(pushes, boxes, step.from) && !isCalledDead(pulls, boxes, step.from));
                }
            }
            Refuter<4> refuter(setting.puzzle, 1, setting.meter);
            QVERIFY(!refuter.advanceTo(setting.meter.work() + 500'000));
            learnt += pushes.patterns.count() + pulls.patterns.count();
        }
        QVERIFY(test::isSmallSample() || learnt > 0);
    }
};

QTEST_APPLESS_MAIN(ProofTest)
#include "proof_test.moc"
