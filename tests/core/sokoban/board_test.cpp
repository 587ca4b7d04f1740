#include "core/sokoban/moves.h"
#include "core/sokoban/reshape.h"
#include "core/sokoban/validation.h"
#include "tests/support/boards.h"

#include <QTest>

#include <rapidcheck.h>

using namespace puzzlewright;
using namespace puzzlewright::test;

namespace {

std::vector<Problem::Kind> problemsOf(const QString& rows)
{
    std::vector<Problem::Kind> kinds;
    for (const Problem& problem : findProblems(boardOf(rows))) {
        kinds.push_back(problem.kind);
    }
    return kinds;
}

/// Random steps, of which the legal ones are kept.
Moves wander(Board board, Random& random)
{
    Moves moves;
    for (int step = 0; step < 60; ++step) {
        if (const auto move = stepForward(board, directions[random.below(4)])) {
            moves.push_back(*move);
        }
    }
    return moves;
}

} // namespace

class BoardTest : public QObject {
    Q_OBJECT

private slots:
    void aSecondStartMovesTheFirstAndLeavesItsTarget()
    {
        Board board = exactBoardOf("+-$");
        board.set({1, 0}, Cell::Start);
        QCOMPARE(textOf(board), ".@$");
        QCOMPARE(board.targetCount(), 1);
    }

    void textTellsVoidFromFloorByTheWalls()
    {
        QCOMPARE(textOf(boardOf("  ####|###_ #|#@$.-#|######")), "__####|###--#|#@$.-#|######");
        QCOMPARE(textOf(boardOf("#####|#@$. |#####")), "#####|#@$.-|#####");
        QCOMPARE(boardFromRows({"#@@#"}).error(), RowsError::SeveralStarts);
        QCOMPARE(boardFromRows({std::string(257, '#')}).error(), RowsError::TooLarge);
    }

    void steps_data()
    {
        QTest::addColumn<QString>("before");
        QTest::addColumn<QString>("after");
        QTest::newRow("walk") << "@-" << "-@";
        QTest::newRow("push off a target") << "+*-" << ".+$";
        QTest::newRow("a box is never pulled") << "$@-" << "$-@";
        QTest::newRow("two boxes") << "@$$-" << "@$$-";
        QTest::newRow("wall") << "@$#" << "@$#";
        QTest::newRow("void") << "@$_" << "@$_";
        QTest::newRow("the player does not wrap") << "-@|--" << "-@|--";
        QTest::newRow("a box does not wrap") << "@$|--" << "@$|--";
    }

    void steps()
    {
        QFETCH(QString, before);
        QFETCH(QString, after);
        Board board = exactBoardOf(before);
        QCOMPARE(stepForward(board, Direction::Right).has_value(), before != after);
        QCOMPARE(textOf(board), after);
    }

    void replayFindsThePushesWhateverTheCase()
    {
        const Board board = boardOf("######|#@ $.#|######");
        QCOMPARE(lurdOf(replay(board, "Rr").moves), "rR");
        QVERIFY(replay(board, "Rr").solves);
        QVERIFY(!replay(board, "r").solves);
        QVERIFY(!replay(board, "rRR").solves);
    }

    void problems()
    {
        using enum Problem::Kind;
        QCOMPARE(problemsOf("#####|#@$.#|#####"), std::vector<Problem::Kind>{});
        QCOMPARE(problemsOf("#######|#@$.#*#|#######"), std::vector<Problem::Kind>{});
        QCOMPARE(problemsOf("#####|# $$#|#####"), (std::vector{NoStart, CountsDiffer}));
        QCOMPARE(problemsOf("########|#@$.#$.#|########"), (std::vector{BoxOutOfReach, TargetOutOfReach}));
        QCOMPARE(problemsOf("####|#@*|####"), (std::vector{OpenEdge, AlreadySolved}));
        QCOMPARE(findProblems(boardOf("########|#@$.#$.#|########")).front().cells, (std::vector<Point>{{5, 1}}));
    }

    void tidyDropsWhatIsOutOfReachAndClosesTheWalls()
    {
        QCOMPARE(textOf(tidied(exactBoardOf("___##|@$.#-|___##"))), "#####|#@$.#|#####");
    }

    void differentPuzzlesAreNoDuplicates()
    {
        QCOMPARE(canonicalForm(boardOf("######|#@ $.#|######")), canonicalForm(boardOf("########|#.$@ #*#|########")));
        QVERIFY(canonicalForm(exactBoardOf("@$.-")) != canonicalForm(exactBoardOf("-$.@")));
    }

    void reshapingKeepsThePuzzle()
    {
        QVERIFY(rc::check([](std::uint64_t seed) {
            Random random(seed);
            const Board board = randomDraft(random);
            const Moves moves = wander(board, random);
            const auto turn = static_cast<Turn>(random.below(4));
            const std::string turnedLurd = turnedMoves(lurdOf(moves), turn);
            RC_ASSERT(lurdOf(replay(turned(board, turn), turnedLurd).moves) == turnedLurd);
            RC_ASSERT(canonicalForm(turned(board, turn)) == canonicalForm(board));
            RC_ASSERT(boardFromExactRows(exactRowsOf(board)) == board);
            RC_PRE(board.start().has_value());
            RC_ASSERT(canonicalForm(boardFromRows(rowsOf(walledIn(board))).value()) == canonicalForm(board));
            RC_ASSERT(replay(tidied(board), lurdOf(moves)).moves == moves);
        }));
    }
};

QTEST_APPLESS_MAIN(BoardTest)
#include "board_test.moc"
