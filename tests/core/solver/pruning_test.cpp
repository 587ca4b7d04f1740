#include "core/solver/board/puzzle.h"
#include "core/solver/pruning/assignment.h"
#include "core/solver/pruning/deadlocks.h"
#include "tests/core/solver/oracle.h"
#include "tests/support/boards.h"

#include <QTest>

#include <rapidcheck.h>

#include <map>

using namespace puzzlewright;
using namespace puzzlewright::solver;
using namespace puzzlewright::test;

namespace {

using Set = Bits<1>;

Layout wholeLayoutOf(const Board& board)
{
    CellSet ground(board.bounds());
    for (const Point point : board.bounds()) {
        ground.set(point, isGround(board.at(point)));
    }
    return {board, ground};
}

/// A random level, with the true number of pushes left in each position that play can reach.
struct Trial {
    explicit Trial(Random random)
        : board(randomLevel(random))
    {
        for (const Oracle::State& state : Oracle(board).states) {
            const Layout now = wholeLayoutOf(state.board);
            const Set boxes = Set::of(now.boxes);
            pushesLeft[{boxes.words[0], maze.reach(boxes, now.player).first()}] = state.fewestPushes;
        }
    }

    Board board;
    Options options;
    Budget budget{options};
    Meter meter{budget};
    Layout layout = wholeLayoutOf(board);
    Puzzle puzzle{layout, meter};
    Maze<1> maze{layout, puzzle.forward};
    std::map<std::pair<Word, Square>, std::optional<int>> pushesLeft;
};

/// Holds flood fills on bits, and splits read from a square's neighbours, against the plain flood fill.
template <int Words>
void checkRegions(Random& random, int width, int height)
{
    Board board(width, height);
    for (const Point point : board.bounds()) {
        const int roll = random.below(10);
        board.set(point, roll < 2 ? Cell::Wall : (roll < 4 ? Cell::BoxOnTarget : Cell::Floor));
    }
    const Point centre{random.below(width), random.below(height)};
    board.set(centre, Cell::Floor);
    const Layout layout = wholeLayoutOf(board);
    Obstacles obstacles(layout);
    std::vector<Square> boxes = layout.boxes;
    random.shuffle(boxes);
    boxes.push_back(layout.squareAt(centre));
    // It makes no difference which boxes count as walls, nor which was lifted before.
    const std::size_t fixed = random.below(static_cast<int>(boxes.size()));
    obstacles.setWalls(std::span(boxes).first(fixed));
    obstacles.setBoxes(std::span(boxes).subspan(fixed));
    obstacles.lift(boxes[fixed]);
    obstacles.lift(boxes.back());
    const Split split = obstacles.splitAt(boxes.back());

    const Options options;
    Budget budget(options);
    Meter meter(budget);
    const EndDistances distances(layout, LoneBox(layout), Sense::Push, {}, meter);
    const Maze<Words> maze(layout, distances);
    board.set(centre, Cell::Box);
    for (int side = 0; side < 4; ++side) {
        const Point start = centre + directions[side];
        const CellSet expected = flood(board.bounds(), start, [&](Point point) { return isFree(board.at(point)); });
        for (int other = 0; other < 4; ++other) {
            RC_ASSERT(((split.linked[side] >> other & 1) != 0) == expected.at(centre + directions[other]));
        }
        if (isFree(board.at(start))) {
            const Bits<Words> reach = maze.reach(Bits<Words>::of(boxes), layout.squareAt(start));
            RC_ASSERT(std::ranges::all_of(
                layout.floor, [&](Square square) { return reach.has(square) == expected.at(layout.pointOf(square)); }));
        }
    }
}

} // namespace

class PruningTest : public QObject {
    Q_OBJECT

private slots:
    void regionsAreThoseOfAPlainFloodFill()
    {
        QVERIFY(rc::check([](std::uint64_t seed) {
            Random random(seed);
            for (int round = 0; round < 10; ++round) {
                checkRegions<1>(random, 1 + random.below(7), 1 + random.below(8));
            }
            checkRegions<6>(random, 10 + random.below(10), 16);
            checkRegions<2>(random, 5 + random.below(6), 10);
            checkRegions<16>(random, 20 + random.below(10), 30);
            checkRegions<64>(random, 61 + random.below(5), 8);
            checkRegions<64>(random, 126 + random.below(4), 4);
        }));
    }

    void tightnessIsRegionsLessLoops()
    {
        const auto tightnessOf = [](const char* rows) {
            const Options options;
            Budget budget(options);
            Meter meter(budget);
            const Layout layout = wholeLayoutOf(boardOf(rows));
            const Puzzle puzzle(layout, meter);
            return Maze<1>(layout, puzzle.forward).tightnessOf(Set::of(layout.boxes));
        };
        QCOMPARE(tightnessOf("#######|#@   *#|#     #|#     #|#######"), 1);
        QCOMPARE(tightnessOf("#######|#@    #|# * * #|#     #|#######"), -1);
        QCOMPARE(tightnessOf("#######|#@  * #|# * # #|#   # #|#######"), 1);
        QCOMPARE(tightnessOf("#######|#@ *  #|# * * #|#* #  #|#######"), 4);
    }

    void noSolvablePositionIsCalledDead()
    {
        int caught = 0;
        int learnt = 0;
        QVERIFY(rc::check([&](std::uint64_t seed) {
            Trial trial{Random(seed)};
            Deadlocks<1> deadlocks(trial.puzzle, Sense::Push, trial.meter);
            for (int pass = 0; pass < 2; ++pass) { // The second meets all that the first has learnt.
                for (const auto& [position, left] : trial.pushesLeft) {
                    const Set boxes{{position.first}};
                    bool isDead = deadlocks.isDead(boxes, trial.maze.reach(boxes, position.second), trial.maze.ends);
                    for (const Square box : boxes) {
                        isDead = isDead || deadlocks.isKnownDead(boxes, box, position.second);
                    }
                    RC_ASSERT(!(isDead && left));
                    caught += static_cast<int>(isDead);
                }
            }
            learnt += static_cast<int>(deadlocks.patterns.count());
        }));
        QVERIFY(caught > 0);
        QVERIFY(learnt > 0);
    }

    void corralsKeepABestPushAndTheBoundIsNeverTooHigh()
    {
        int pruned = 0;
        QVERIFY(rc::check([&](std::uint64_t seed) {
            Trial trial{Random(seed)};
            const Maze<1>& maze = trial.maze;
            Assignment assignment(trial.layout, trial.puzzle.forward, trial.meter);
            for (const auto& [position, left] : trial.pushesLeft) {
                const Set boxes{{position.first}};
                const std::optional<int> bound = assignment.costOf(boxes.list());
                RC_ASSERT(bound == Assignment(trial.layout, trial.puzzle.forward, trial.meter).costOf(boxes.list()));
                if (left.value_or(0) == 0) {
                    continue;
                }
                RC_ASSERT(bound && *bound <= *left);
                const Set reach = maze.reach(boxes, position.second);
                const Set urgent = urgentBoxes(maze, boxes, reach, true, trial.meter);
                pruned += static_cast<int>(urgent != boxes);
                Steps steps;
                maze.listSteps(boxes, reach, urgent, steps);
                const int wanted = *left - 1;
                RC_ASSERT(std::ranges::any_of(steps, [&](Step step) {
                    const Set after = boxes.after(step);
                    return trial.pushesLeft.at({after.words[0], maze.reachAfter(step, reach, after).first()}) == wanted;
                }));
            }
        }));
        QVERIFY(pruned > 0);
    }
};

QTEST_APPLESS_MAIN(PruningTest)
#include "pruning_test.moc"
