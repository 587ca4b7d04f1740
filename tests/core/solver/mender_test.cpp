#include "core/solver/board/walking.h"
#include "core/solver/mender/mender.h"
#include "tests/core/solver/oracle.h"
#include "tests/support/boards.h"
#include "tests/support/effort.h"

#include <QTest>

#include <rapidcheck.h>

using namespace puzzlewright;
using namespace puzzlewright::solver;
using namespace puzzlewright::test;

namespace {

constexpr int words = 4;
using Set = Bits<words>;

struct Setting {
    explicit Setting(const Board& board)
        : layout(board, board.playArea())
    {
    }

    /// Starts again from nothing whenever it is spent.
    std::optional<Steps> mend(const Lead& lead, std::uint64_t seed, std::int64_t work)
    {
        const std::int64_t end = meter.work() + work;
        Mender<words> mender(puzzle, seed, meter);
        mender.begin(lead);
        std::optional<Steps> pushes = mender.advanceTo(end);
        while (!pushes && meter.work() < end) {
            mender.begin({});
            pushes = mender.advanceTo(end);
        }
        return pushes;
    }

    [[nodiscard]] Step step(Point from, Point to) const { return {layout.squareAt(from), layout.squareAt(to)}; }

    Options options;
    Budget budget{options};
    Meter meter{budget};
    Layout layout;
    Puzzle puzzle{layout, meter};
    Maze<words> pushing{layout, puzzle.forward};
    Maze<words> pulling{layout, puzzle.backward};
};

/// Whether the game's rules allow the pushes, and they take the boxes from one set of squares to the other.
bool leadsBetween(const Steps& pushes, const Set& from, const Set& to, Square player, Setting& setting)
{
    Layout layout = setting.layout;
    layout.boxes = from.list();
    layout.targets = to.list();
    layout.player = player;
    return pushes.empty() ? from == to : withWalking(layout, pushes, setting.meter).has_value();
}

Board yard()
{
    return boardOf("###############|"
                   "#@  #     #   #|"
                   "# $   $#$   $ #|"
                   "#  .# . . #.  #|"
                   "## ### # ### ##|"
                   "#  .# . . #.  #|"
                   "# $   $#$   $ #|"
                   "#   #     #   #|"
                   "###############");
}

} // namespace

class MenderTest : public QObject {
    Q_OBJECT

private slots:
    void rewindingKeepsTheLaterStepsThatDidNotNeedIt()
    {
        Setting setting(boardOf("########|#@     #|# $ .  #|#      #|# $ .  #|#      #|########"));
        const Steps upper{setting.step({2, 2}, {3, 2})};
        const Steps lower{setting.step({2, 4}, {3, 4}), setting.step({3, 4}, {4, 4})};
        Trail<words> trail(setting.pushing, Set::of(setting.layout.boxes), setting.meter);
        trail.leap(upper);
        trail.leap(lower);
        Random random(1);
        trail.rewindAt(Set::of(upper.front().to), random);
        QVERIFY(trail.steps() == lower);
        QVERIFY(trail.boxes() == (Set::of(upper.front().from) | Set::of(lower.back().to)));
    }

    void aBoxThatComesBackNeverLeft()
    {
        Setting setting(boardOf("########|#@     #|#  $.  #|#      #|# $ .  #|#      #|########"));
        const Steps other{setting.step({2, 4}, {3, 4})};
        Trail<words> trail(setting.pushing, Set::of(setting.layout.boxes), setting.meter);
        trail.leap({setting.step({3, 2}, {4, 2})});
        trail.leap(other);
        trail.leap({setting.step({4, 2}, {3, 2})});
        QVERIFY(trail.steps() == other);
    }

    void aTrailCanBePlayedWhateverIsTakenOut()
    {
        QVERIFY(rc::check([](std::uint64_t seed) {
            Random random(seed);
            Setting setting(yard());
            const bool isPulled = random.below(2) == 0;
            const Maze<words>& maze = isPulled ? setting.pulling : setting.pushing;
            const Set origin = Set::of(isPulled ? setting.layout.targets : setting.layout.boxes);
            const Spots<words> spots(maze, random, setting.meter);
            Trail<words> trail(maze, origin, setting.meter);
            Steps steps;
            for (int round = 0; round < 60; ++round) {
                maze.listSteps(trail.boxes(), trail.reach(), trail.boxes(), steps);
                if (steps.empty() || random.below(6) == 0) {
                    trail.rewindAt(spots.widened(Set::of(spots.anyOf(trail.boxes()))), random);
                } else {
                    trail.leap({steps[random.below(static_cast<int>(steps.size()))]});
                }
                const bool isPlayable =
                    isPulled
                        ? leadsBetween(undoing(trail.steps()), trail.boxes(), origin, trail.reach().first(), setting)
                        : leadsBetween(trail.steps(), origin, trail.boxes(), setting.layout.player, setting);
                RC_ASSERT(isPlayable);
            }
        }));
    }

    void itSolvesSmallBoardsAlone()
    {
        int solvable = 0;
        int solved = 0;
        QVERIFY(rc::check([&](std::uint64_t seed) {
            Random random(seed);
            const Board board = randomLevel(random, 6);
            const Result known = solve(board);
            if (known.solution.empty() && known.cause != Cause::SearchExhausted) {
                return; // It is given only boards that have passed the first tests.
            }
            Setting setting(board);
            const std::optional<Steps> pushes = setting.mend({}, seed, 400'000);
            RC_ASSERT((!pushes || withWalking(setting.layout, *pushes, setting.meter)));
            solvable += static_cast<int>(known.verdict == Verdict::Solvable);
            solved += static_cast<int>(pushes.has_value());
        }));
        QCOMPARE_GT(solvable, isSmallSample() ? 0 : 20);
        QCOMPARE_GE(10 * solved, 9 * solvable);
    }

    void anEarlierSolutionIsMendedWhereAWallNowBlocksIt()
    {
        const Board open = boardOf("###############|#@            #|# $ $ $ $ $ $ #|#             #|#             #|"
                                   "#             #|#             #|# . . . . . . #|#             #|###############");
        const Setting before(open);
        Steps earlier;
        for (int x = 2; x <= 12; x += 2) {
            for (int y = 2; y < 7; ++y) {
                earlier.push_back(before.step({x, y}, {x, y + 1}));
            }
        }
        Board walled = open;
        walled.set({2, 5}, Cell::Wall);
        Setting setting(walled);
        const Steps pushes = setting.mend({.pushes = earlier}, 1, 400'000).value_or(Steps());
        QVERIFY(withWalking(setting.layout, pushes, setting.meter));
        const Steps lastBoxes(earlier.end() - 15, earlier.end());
        QVERIFY(!std::ranges::search(pushes, lastBoxes).empty());
    }
};

QTEST_APPLESS_MAIN(MenderTest)
#include "mender_test.moc"
