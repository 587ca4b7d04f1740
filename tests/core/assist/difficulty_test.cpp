#include "core/assist/difficulty.h"
#include "core/assist/position_graph.h"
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

} // namespace

class DifficultyTest : public QObject {
    Q_OBJECT

private slots:
    void itCountsWhatItSays()
    {
        const Difficulty two = difficultyOf(boardOf("#########|#.$ @ $.#|#########"));
        QCOMPARE(QList({pushCount(two.solution), two.boxChanges, two.returns, two.unpackings}), QList({2, 1, 0, 0}));
        QVERIFY(two.risk == 0 && two.grade() == Grade::VeryEasy);
        const Board open = boardOf("######|#    #|# $. #|#@   #|######");
        QCOMPARE(losingShare(open, difficultyOf(open).solution), 0.75);
        QCOMPARE(difficultyOf(boardOf("#######|#     #|#@$ *.#|#######")).unpackings, 1);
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
            const QString wall(count + 3, u'#');
            const QString rows = wall + "|#@" + QString(count, u' ') + "#|# " + QString(count, u'$') + "#|# " +
                                 QString(count, u'.') + "#|" + wall;
            QCOMPARE(difficultyOf(boardOf(rows)).grade(), Grade::VeryEasy);
        }
        QVERIFY(difficultyOf(boardOf(alley)).score() > 1.5);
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
            for (const auto& [player, move, to] : (*graph)[0].choices) {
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
