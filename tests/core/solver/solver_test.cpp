#include "core/base/random.h"
#include "core/solver/rota.h"
#include "core/solver/solver.h"
#include "tests/core/solver/oracle.h"
#include "tests/support/boards.h"

#include <QTest>
#include <QThread>

#include <rapidcheck.h>

#include <future>

using namespace puzzlewright;
using namespace puzzlewright::solver;
using namespace puzzlewright::test;

namespace {

bool solves(const Board& board, const Result& result)
{
    const Replay replayed = replay(board, lurdOf(result.solution));
    return result.verdict == Verdict::Solvable && replayed.solves && replayed.moves == result.solution;
}

/// Twenty boxes must pass a door and fill a room from the back: far beyond the prover alone.
Board warehouse()
{
    return boardOf("####################|"
                   "#.....#            #|"
                   "#.....# $ $ $ $ $  #|"
                   "#.....#  $ $ # $ $ #|"
                   "#.....  $ # $ $ $  #|"
                   "##  ###  $ $ # $ $ #|"
                   " #      # $   $ $  #|"
                   " #######@          #|"
                   "       #############");
}

/// Every box has to make way, and come back.
Board chain()
{
    return boardOf("################|"
                   "#              #|"
                   "# +*********** #|"
                   "#            * #|"
                   "############ * #|"
                   "############ * #|"
                   "############ * #|"
                   "############ * #|"
                   "#            * #|"
                   "#   $********* #|"
                   "#              #|"
                   "#    ###########|"
                   "#    #|"
                   "######");
}

/// Hundreds of boxes, which no search settles within the limits that these tests set.
Board endless()
{
    Board board(60, 60);
    for (const Point point : board.bounds()) {
        const bool isInside = board.bounds().grownBy(-2).contains(point) && point.x % 2 == 0 && point.y % 2 == 0;
        board.set(point, !isInside ? Cell::Floor : (point.y < 30 ? Cell::Box : Cell::Target));
    }
    board.set({0, 0}, Cell::Start);
    return board;
}

Board openFloor(int width, int height)
{
    Board board(width, height);
    for (const Point point : board.bounds()) {
        board.set(point, Cell::Floor);
    }
    board.set({0, 0}, Cell::Start);
    board.set({1, 1}, Cell::Box);
    board.set({width - 1, height - 1}, Cell::Target);
    return board;
}

} // namespace

class SolverTest : public QObject {
    Q_OBJECT

private slots:
    void verdictsAndBestLengthsMatchExhaustiveSearch()
    {
        int solvable = 0;
        int exhausted = 0;
        QVERIFY(rc::check([&](std::uint64_t seed) {
            Random random(seed);
            const Oracle oracle(randomLevel(random));
            for (int pick = 0; pick < 30; ++pick) {
                const Oracle::State& state =
                    oracle.states[pick == 0 ? 0 : random.below(static_cast<int>(oracle.states.size()))];
                RC_LOG() << textOf(state.board).toStdString() << '\n';
                const Result any = solve(state.board);
                exhausted += static_cast<int>(any.cause == Cause::SearchExhausted);
                if (!state.fewestPushes) {
                    RC_ASSERT(any.verdict == Verdict::Unsolvable);
                    continue;
                }
                ++solvable;
                const Result byPushes = solve(state.board, {.goal = Goal::FewestPushes});
                const Result byMoves = solve(state.board, {.goal = Goal::FewestMoves});
                RC_ASSERT(solves(state.board, any) && solves(state.board, byPushes) && solves(state.board, byMoves));
                RC_ASSERT(byPushes.isOptimal && byMoves.isOptimal);
                RC_ASSERT(pushCount(byPushes.solution) == *state.fewestPushes);
                RC_ASSERT(std::ssize(byMoves.solution) == *state.fewestMoves);
            }
        }));
        QVERIFY(solvable > 100);
        QVERIFY(exhausted > 10);
    }

    void incompleteBoardsAreInvalidAndASolvedStartNeedsNoMoves()
    {
        for (const char* rows : {"-$.", "@--", "@$$.", "@$.."}) {
            QCOMPARE(solve(exactBoardOf(rows)).verdict, Verdict::Invalid);
        }
        QCOMPARE(solve(Board()).verdict, Verdict::Invalid);
        const Result solved = solve(exactBoardOf("@*"));
        QCOMPARE(solved.verdict, Verdict::Solvable);
        QVERIFY(solved.solution.empty());
        QCOMPARE(lurdOf(solve(exactBoardOf("@$.#*")).solution), "R");
    }

    void aLocalCauseComesWithItsCells()
    {
        const auto shows = [](const char* rows, Cause cause, const std::vector<Point>& cells) {
            const Result result = solve(exactBoardOf(rows));
            return result.verdict == Verdict::Unsolvable && result.cause == cause && result.cells == cells;
        };
        QVERIFY(shows("@.$", Cause::BoxOnDeadSquare, {{2, 0}}));
        QVERIFY(shows("@-.#$-", Cause::BoxOnDeadSquare, {{4, 0}}));
        QVERIFY(shows("@$-#.", Cause::TargetUnreachable, {{4, 0}}));
        QVERIFY(shows("-$$-..|@-----", Cause::FrozenBoxes, {{1, 0}, {2, 0}}));
        QVERIFY(shows("-$-$-.|@-.---|------", Cause::TargetUnreachable, {{2, 1}}));
        QVERIFY(shows("-$-$-.|@-----|-$..--|------", Cause::TooFewTargets, {{1, 0}, {3, 0}}));
        QVERIFY(shows("-$@.", Cause::SearchExhausted, {}));
    }

    void deadSquaresNeedNoStartAndNoBox()
    {
        const Board draft = exactBoardOf("----|-.--|---#");
        const CellSet dead = deadSquares(draft);
        for (const Point point : draft.bounds()) {
            const bool isLive = point == Point{1, 1} || point == Point{2, 1};
            QCOMPARE(dead.at(point), isGround(draft.at(point)) && !isLive);
        }
        QVERIFY(!deadSquares(exactBoardOf("--")).at({0, 0}));
    }

    void thePreviousPushesAreReusedWithNewWalking()
    {
        Board board = warehouse();
        const Options options{.previousSolution = solve(board).solution};
        board.set({18, 1}, Cell::Start);
        const Result again = solve(board, options);
        QVERIFY(solves(board, again));
        QCOMPARE(again.nodes, 0U);

        const Board other = exactBoardOf("@$-.");
        QCOMPARE(lurdOf(solve(other, options).solution), "RR");
    }

    void theFinderPacksARoomTheSameWayEachTime()
    {
        const Result first = solve(warehouse(), {.nodeLimit = 200'000});
        QVERIFY(solves(warehouse(), first));
        const Result second = solve(warehouse(), {.nodeLimit = 200'000});
        QCOMPARE(second.nodes, first.nodes);
        QVERIFY(second.solution == first.solution);
    }

    void aChainOfBoxesMakesWayForTheTargetAtItsEnd()
    {
        QVERIFY(solves(chain(), solve(chain(), {.nodeLimit = 35'000})));
    }

    void everyBoardSizeIsTaken()
    {
        for (const auto& [width, height] :
             {std::pair{7, 8}, {8, 8}, {63, 3}, {64, 3}, {19, 16}, {23, 24}, {50, 50}, {3, 256}, {256, 256}}) {
            const Board board = openFloor(width, height);
            QVERIFY(solves(board, solve(board)));
        }
    }

    void theWidestBoardsNeedLittleOfTheCallersStack()
    {
        Board board = openFloor(256, 20);
        board.set({2, 2}, Cell::Box);
        board.set({200, 2}, Cell::Target);
        std::promise<Result> result;
        const std::unique_ptr<QThread> thread(QThread::create([&] { result.set_value(solve(board)); }));
        thread->setStackSize(192 << 10);
        thread->start();
        thread->wait();
        QVERIFY(solves(board, result.get_future().get()));
    }

    void thousandsOfBoxesBesideTheirTargetsAreEasy()
    {
        Board board(256, 256);
        for (const Point point : board.bounds()) {
            const int place = point.y % 2 == 1 && point.y < 180 ? point.x % 3 : 0;
            board.set(point, std::array{Cell::Floor, Cell::Box, Cell::Target}[place]);
        }
        board.set({0, 0}, Cell::Start);
        QVERIFY(solves(board, solve(board, {.nodeLimit = 30'000})));
    }

    void scatteredBoxesLeaveEachOtherTheirTargets()
    {
        constexpr int boxes = 500;
        Random random(1);
        Board board(100, 100);
        for (const Point point : board.bounds()) {
            board.set(point, Cell::Floor);
        }
        board.set({0, 0}, Cell::Start);
        Board taken = board;
        for (int placed = 0; placed < boxes;) {
            const Point box{2 + random.below(96), 2 + random.below(96)};
            const Point step = std::array{Point{1, 0}, Point{0, 1}, Point{-1, 0}, Point{0, -1}}[random.below(4)];
            const std::array cells{box - step, box, box + step};
            if (std::ranges::all_of(cells, [&](Point cell) { return taken.at(cell) == Cell::Floor; })) {
                std::ranges::for_each(cells, [&](Point cell) { taken.set(cell, Cell::Wall); });
                board.set(box, Cell::Box);
                board.set(box + step, Cell::Target);
                ++placed;
            }
        }
        const auto result = solve(board, {.nodeLimit = 5'000});
        QVERIFY(solves(board, result));
        QCOMPARE(pushCount(result.solution), boxes);
    }

    void roomsAreSolvedOrRefutedOneByOne()
    {
        const auto row = [](const char* room) { return QByteArray(room).repeated(12) + "#|"; };
        const QByteArray rooms = row("#########") + row("##  .   #") + row("## $ $# #") + row("#  .$   #") +
                                 row("# #  .  #") + row("# #######") + "#@" + QByteArray(106, ' ') + "#|" +
                                 row("#########");
        Board board = boardOf(rooms.chopped(1).constData());
        QVERIFY(solves(board, solve(board, {.nodeLimit = 2'000})));
        for (const Point wall : {Point{99 + 2, 1}, {99 + 7, 2}, {99 + 5, 3}}) {
            board.set(wall, Cell::Wall);
        }
        const Result lost = solve(board, {.nodeLimit = 2'000});
        QCOMPARE(lost.verdict, Verdict::Unsolvable);
    }

    void aFaultInOneRoomIsProvedWhateverTheOtherAllows()
    {
        for (const std::vector<Point>& walls : {std::vector<Point>{{7, 6}}, {{12, 5}, {9, 2}}}) {
            Board board = warehouse();
            for (const Point wall : walls) {
                board.set(wall, Cell::Wall);
            }
            const Result result = solve(board, {.nodeLimit = 100'000});
            QCOMPARE(result.verdict, Verdict::Unsolvable);
            QCOMPARE(result.cause, Cause::SearchExhausted);
        }
    }

    void noSearchStarvesTheOthers()
    {
        for (const Rota::Case& board : {Rota::Case{8}, {50}, {50, true, true}, {500, false, true}}) {
            constexpr int turns = 10'000;
            Rota rota(board, 0);
            std::array<int, 4> counts{};
            for (int turn = 0; turn < turns; ++turn) {
                ++counts[static_cast<std::size_t>(rota.next())];
                rota.charge(rota.next(), 400'000);
            }
            QCOMPARE_GT(counts[static_cast<std::size_t>(Rota::Search::Team)], turns / 12);
            QCOMPARE_GT(std::ranges::min(counts), turns / 50);
        }
    }

    void aBlockedSolutionIsKeptWhereItStillHolds()
    {
        Board edited = chain();
        edited.set({4, 9}, Cell::Floor);
        edited.set({3, 9}, Cell::Box);
        const Result helped = solve(edited, {.previousSolution = solve(chain()).solution});
        QVERIFY(solves(edited, helped));
        QCOMPARE_GT(helped.nodes, 0U); // The old pushes alone do not solve it.
        QCOMPARE_LT(2 * helped.nodes, solve(edited).nodes);
    }

    void severalThreadsFindTheSameFewestPushes()
    {
        const Board board = boardOf("##########|#   #    #|# $ $ $  #|#  # ## .#|# $ $ ...#|#@ #  $..#|##########");
        const Result alone = solve(board, {.goal = Goal::FewestPushes});
        const Result together = solve(board, {.threads = 3, .goal = Goal::FewestPushes});
        QVERIFY(solves(board, together) && together.isOptimal);
        QCOMPARE(pushCount(together.solution), pushCount(alone.solution));
    }

    void aLimitGivesUnknownOrASolutionThatIsNotOptimal()
    {
        const auto endsWith = [](const Options& options, Cause cause) {
            const Result result = solve(endless(), options);
            return result.verdict == Verdict::Unknown && result.cause == cause;
        };
        QVERIFY(endsWith({.timeLimit = std::chrono::milliseconds(20)}, Cause::OutOfTime));
        QVERIFY(endsWith({.nodeLimit = 2}, Cause::OutOfTime));
        QVERIFY(endsWith({.memoryBudget = 1000}, Cause::OutOfMemory));
        QVERIFY(endsWith({.memoryBudget = 2 << 20, .threads = 2}, Cause::OutOfMemory));

        const Result rough = solve(warehouse(), {.memoryBudget = 20 << 20, .goal = Goal::FewestMoves});
        QVERIFY(solves(warehouse(), rough));
        QVERIFY(!rough.isOptimal);
    }

    void aCancelStopsEveryThread()
    {
        std::stop_source source;
        std::atomic<std::uint64_t> nodes = 0;
        auto search = std::async(std::launch::async, [&] {
            return solve(endless(), {.threads = 3, .stop = source.get_token(), .nodesSoFar = &nodes});
        });
        while (nodes < 4 && search.wait_for(std::chrono::milliseconds(1)) != std::future_status::ready) {
        }
        source.request_stop();
        const Result result = search.get();
        QCOMPARE(result.cause, Cause::Cancelled);
        QCOMPARE(result.nodes, nodes.load());
    }

    void severalCallsMayEachUseSeveralThreads()
    {
        const Board board = warehouse();
        auto other = std::async(std::launch::async, [&] { return solve(board, {.threads = 9}); });
        QVERIFY(solves(board, solve(board, {.threads = 2})));
        QVERIFY(solves(board, other.get()));
    }
};

QTEST_APPLESS_MAIN(SolverTest)
#include "solver_test.moc"
