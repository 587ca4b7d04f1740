#include "core/assist/difficulty.h"
#include "core/assist/planner.h"
#include "core/assist/position_graph.h"
#include "core/assist/simulated_player.h"
#include "core/assist/traps.h"
#include "core/sokoban/reshape.h"
#include "core/sokoban/validation.h"
#include "tests/support/boards.h"

#include <QTest>

using namespace puzzlewright;
using namespace puzzlewright::assist;
using namespace puzzlewright::test;

namespace {

/// Its targets have to be filled from the far end.
const QString alley = "#########|#...    #|#### $$ #|   # $  #|   #  @ #|   ######";
/// From the tutorial. The box has to go two cells the wrong way before the player can get behind it.
const QString stepBack = "    #####|#####   #|#. @$   #|#####   #|    #####";
const QString makeRoom = " ####|##. #|# . ###|# @   ##|##  $$ #| ###   #|   #  ##|   ####";

/// Each box is a push from its target.
Board rowOfBoxes(int count)
{
    const QString wall(count + 3, u'#');
    return boardOf(wall + "|#@" + QString(count, u' ') + "#|# " + QString(count, u'$') + "#|# " + QString(count, u'.') +
                   "#|" + wall);
}

} // namespace

class DifficultyTest : public QObject {
    Q_OBJECT

private slots:
    void itCountsWhatItSays()
    {
        const Difficulty two = difficultyOf(boardOf("#########|#.$ @ $.#|#########"));
        QCOMPARE(QList({pushCount(two.solution), two.boxChanges, two.playing.pushesAway}), QList({2, 1, 0}));
        QVERIFY(two.playing.restarts == 0 && two.playing.followedToWin == 1 && two.score() < 0.1);
        const Board open = boardOf("######|#    #|# $. #|#@   #|######");
        QCOMPARE(losingShare(open, difficultyOf(open).solution), 0.75);
        QCOMPARE(difficultyOf(boardOf("######|#@$ .#|######")).playing.narrowness, 1.0);
        const std::array<std::optional<double>, 4> scores{3.0, std::nullopt, 1.0, 3.0};
        QCOMPARE(easiestFirst(scores), (std::vector{2, 0, 3, 1}));
    }

    void onlyASolvedLevelIsRated()
    {
        QVERIFY(!difficultyOf(boardOf("#####|#$@.#|#####")).score());
        QVERIFY(!Difficulty{.verdict = solver::Verdict::Unknown}.score());
        QVERIFY(difficultyOf(boardOf("#######|#     #|#@ *  #|#     #|#######")).score());
    }

    void manyBoxesThatAreEachAPushFromHomeAreVeryEasy()
    {
        for (const int count : {8, 24}) {
            QCOMPARE(difficultyOf(rowOfBoxes(count)).grade(), Grade::VeryEasy);
        }
        QVERIFY(difficultyOf(boardOf(alley)).score() > 0.5);
        QVERIFY(difficultyOf(boardOf(makeRoom)).score() > 3.0);
    }

    void aPushAwayFromTheTargetIsHarderThanNone()
    {
        const Difficulty away = difficultyOf(boardOf(stepBack));
        QCOMPARE(away.playing.pushesAway, 2);
        for (const char* rows : {"  ####|  # .#|###  ##|#@$   #|###   #|  #####", // Each goes round a corner.
                                 "########|#      #|#      #|#@ $ # ##|#   ##. #|#########",
                                 "   #####|   #   #|#### # #|#@ $   #|###### #|     #.#|     ###"}) {
            const Difficulty plain = difficultyOf(boardOf(rows));
            QCOMPARE(plain.playing.pushesAway, 0);
            QCOMPARE_GT(*away.score(), *plain.score() + 0.5);
        }
        const Difficulty once = difficultyOf(boardOf("    #####|#####   #|#.  @$  #|#####   #|    #####"));
        QCOMPARE(once.playing.pushesAway, 1);
        QVERIFY(once.score() < away.score());
        const auto scoreOfCorridor = [](int length) {
            const QString wall(length + 5, u'#');
            return difficultyOf(boardOf(wall + "|#@$" + QString(length, u' ') + ".#|" + wall)).score();
        };
        QVERIFY(scoreOfCorridor(2) < scoreOfCorridor(20) && scoreOfCorridor(20) < once.score());
    }

    void onlyHowALevelPlaysCounts()
    {
        for (const QString& rows : {alley, makeRoom}) {
            Board board = boardOf(rows);
            const Difficulty first = difficultyOf(board);
            QCOMPARE_GT(first.playing.restarts, 0);
            for (int step = 1; step <= 8; ++step) {
                board = turned(board, step % 4 == 0 ? Turn::FlipLeftRight : Turn::Clockwise);
                const Difficulty difficulty = difficultyOf(board);
                QVERIFY(difficulty.playing == first.playing && difficulty.searchNodes == first.searchNodes);
                QCOMPARE(difficulty.solution.size(), first.solution.size());
                QVERIFY(replay(board, lurdOf(difficulty.solution)).solves);
                Board decorated = reframed(board, board.bounds().grownBy(2));
                decorated.set({0, 1}, Cell::Wall);
                QVERIFY(difficultyOf(decorated).playing == first.playing);
            }
        }
    }

    void aStoredSolutionStandsInWhicheverWayTheLevelLies()
    {
        std::stop_source stopped;
        stopped.request_stop();
        Board board = boardOf(alley);
        for (int step = 1; step <= 8; ++step) {
            board = turned(board, step % 4 == 0 ? Turn::FlipLeftRight : Turn::Clockwise);
            const Difficulty hurried =
                difficultyOf(board, {.stop = stopped.get_token(), .previousSolution = solver::solve(board).solution});
            QVERIFY(hurried.wasHurried && hurried.playing.followedToWin == 0);
            QVERIFY(replay(board, lurdOf(hurried.solution)).solves);
        }
    }

    void aPlanMovesOneBoxAsFarAsThePlayerLooks()
    {
        const Board board = boardOf("###############|#.   $ @ $   .#|###############");
        const Limits limits({});
        const auto estimatesWith = [&](int lookAhead) {
            Planner planner(board, lookAhead, limits);
            QList<int> estimates;
            for (const Planner::Plan& plan : planner.plansFrom(0)) {
                estimates << plan.estimate;
            }
            std::ranges::sort(estimates);
            return estimates;
        };
        QCOMPARE(estimatesWith(0), QList({7, 7}));
        QCOMPARE(estimatesWith(2), QList({5, 6, 7, 7}));
        QCOMPARE(estimatesWith(99), QList({4, 4, 5, 5, 6, 6, 7, 7}));
    }

    void aLevelThatStartsSolvedHasToBeLeft()
    {
        const Playing playing = difficultyOf(boardOf("#######|#     #|#@ *  #|#     #|#######")).playing;
        QVERIFY(playing.followedToWin == 1 && playing.pushesAway == 1);
    }

    void aLevelTooLargeToPlayIsEstimated()
    {
        const Playing playing = playingOf(ordealOf(rowOfBoxes(251), Limits({})));
        QVERIFY(playing.followedToWin == 0 && playing.failure > 0.2 && playing.failure < 1);
    }

    void aPushThatPlainlyLosesDoesLose()
    {
        Random random(1);
        int checked = 0;
        for (int round = 0; round < 3000; ++round) {
            Board board = boardOf("#######|#     #|#     #|#     #|#     #|#######");
            std::vector<Point> floor = board.cellsWhere(isGround);
            random.shuffle(floor);
            for (const Cell cell :
                 {Cell::Start, Cell::Wall, Cell::Box, Cell::Box, Cell::BoxOnTarget, Cell::Target, Cell::Target}) {
                board.set(floor.back(), cell);
                floor.pop_back();
            }
            if (solver::solve(board).verdict != solver::Verdict::Solvable) {
                continue;
            }
            const auto graph = PositionGraph::of(board);
            graph->expand(0);
            for (const auto& [player, move, to, box] : (*graph)[0].choices) {
                Board pushed = board;
                pushed.set(player, withStart(board.at(player)));
                QVERIFY(stepForward(pushed, move.direction));
                QVERIFY2(to >= 0 || solver::solve(pushed).verdict == solver::Verdict::Unsolvable,
                         qPrintable(textOf(pushed)));
                checked += to < 0 ? 1 : 0;
            }
        }
        QCOMPARE_GT(checked, 100);
    }

    void eachTrapIsThePushThatLoses()
    {
        const Board board = boardOf("########|#   #  #|# $  $ #|#.#  #.#|#  $@ .#|########");
        const std::vector<Trap> traps = trapsOf(board, solver::solve(board).solution);
        QVERIFY(!traps.empty() && std::ranges::is_sorted(traps, std::greater(), &Trap::hiddenFor));
        for (const Trap& trap : traps) {
            Board position = board;
            for (const Move move : trap.moves) {
                QCOMPARE(solver::solve(position).verdict, solver::Verdict::Solvable);
                QVERIFY(stepForward(position, move.direction));
            }
            QCOMPARE(solver::solve(position).verdict, solver::Verdict::Unsolvable);
            QVERIFY(position.start() == trap.cell && trap.moves.back().direction == trap.direction);
        }
    }
};

QTEST_GUILESS_MAIN(DifficultyTest)
#include "difficulty_test.moc"
