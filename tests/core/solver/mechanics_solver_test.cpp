#include "core/sokoban/mechanics.h"
#include "core/solver/mechanics/attempt.h"
#include "core/solver/mechanics/search.h"
#include "tests/core/solver/mechanics_oracle.h"
#include "tests/support/boards.h"
#include "tests/support/effort.h"

#include <QTest>

using namespace puzzlewright;
using namespace puzzlewright::solver;
using namespace puzzlewright::test;

namespace {

using Kind = Feature::Kind;

QByteArray shown(const Board& board)
{
    return textOf(board).toUtf8() + ' ' + QByteArray::fromStdString(mechanicsText(board));
}

bool plays(const Moves& moves, const Board& board)
{
    return !moves.empty() && untilSolved(board, moves) == moves;
}

Rules everyRule(const Board& board)
{
    Rules rules;
    for (const Mechanic mechanic : allMechanics) {
        rules.push_back(Rule::uses(mechanic));
    }
    for (const Point cell : board.cellsWhere(isGround)) {
        for (const auto kind :
             {Rule::Kind::BoxCrosses, Rule::Kind::PlayerVisits, Rule::Kind::BoxMoves, Rule::Kind::FillsLast}) {
            if (const Rule rule{kind, cell}; rule.fits(board)) {
                rules.push_back(rule);
            }
        }
    }
    return rules;
}

/// Far too many ways to play, and no proof that none works: the exit is behind a door whose switch is walled in.
Board endlessBoard()
{
    Board board = boardOf("##############|#@           #|# $ $ $ $ $  #|#            #|# $ $ $ $ $  #|"
                          "#            #|# .          #|############ #|# #          #|##############");
    board.setSpareBoxes(true);
    board.setFeature({12, 7}, {Kind::Door, Colour::Red});
    board.setFeature({1, 8}, {Kind::Switch, Colour::Red});
    board.setFeature({3, 8}, {Kind::Exit});
    return board;
}

} // namespace

class MechanicsSolverTest : public QObject {
    Q_OBJECT

private slots:
    void agreesWithExhaustiveSearch()
    {
        Random random(1);
        int solvable = 0;
        const int count = scaled(1500);
        for (int index = 0; index < count; ++index) {
            const Board board = randomBoardWithMechanics(random, true);
            const std::optional<Fewest> truth = exhaust(board);
            solvable += truth ? 1 : 0;
            for (const Goal goal : {Goal::AnySolution, Goal::FewestPushes, Goal::FewestMoves}) {
                const Result result = mechanics::solveAsPlayed(board, {.goal = goal});
                QVERIFY2(result.verdict == (truth ? Verdict::Solvable : Verdict::Unsolvable), shown(board));
                QVERIFY2(!truth || plays(result.solution, board), shown(board));
                QCOMPARE(result.isOptimal, truth && goal != Goal::AnySolution);
                if (result.isOptimal) {
                    QVERIFY2(goal == Goal::FewestMoves ? std::ssize(result.solution) == truth->moves
                                                       : pushCount(result.solution) == truth->pushes,
                             shown(board));
                }
            }
        }
        QVERIFY(solvable > count / 10 && solvable < count * 9 / 10);
    }

    /// Boards as small as these never get as far as the search backward.
    void eitherEndAgreesWithExhaustiveSearch()
    {
        Random random(6);
        const Options options;
        Budget budget(options);
        Meter meter(budget);
        for (int index = 0; index < scaled(1500); ++index) {
            const Board board = randomBoardWithMechanics(random);
            const Rules rules = everyRule(board);
            const std::optional<Rule> broken =
                index % 2 == 0 ? std::nullopt : std::optional(rules[random.below(static_cast<int>(rules.size()))]);
            mechanics::Course course(board);
            if (broken) {
                course.ban(*broken, board);
            }
            mechanics::LooseRules loose(course, meter);
            const bool isSolvable = exhaust(board, broken).has_value();
            for (const std::int64_t workAlone : {std::int64_t{0}, -(std::int64_t{1} << 40)}) {
                const auto found = mechanics::Search(course, loose, meter, Goal::AnySolution, 10'000).run(workAlone);
                QVERIFY2(found.has_value() == isSolvable, shown(board));
                QVERIFY2(!found || (plays(*found, board) && !(broken && broken->isKeptBy(*found, board))),
                         shown(board));
            }
        }
    }

    void provesJustTheRulesThatHold()
    {
        Random random(2);
        for (int left = scaled(100); left > 0;) {
            const Board board = randomBoardWithMechanics(random, true);
            const std::optional<Fewest> truth = exhaust(board);
            if (!truth) {
                continue;
            }
            --left;
            const Options options{.previousSolution = left % 2 == 0 ? solve(board).solution : Moves()};
            for (const Rule& rule : everyRule(board)) {
                const Result result = solveBreaking(rule, board, options);
                const bool isBroken = exhaust(board, rule).has_value();
                QVERIFY2(result.verdict == (isBroken ? Verdict::Solvable : Verdict::Unsolvable), shown(board));
                QVERIFY(!isBroken || (plays(result.solution, board) && !rule.isKeptBy(result.solution, board)));
            }
            QCOMPARE(solveBreaking(Rule::atLeast(truth->pushes), board, options).verdict, Verdict::Unsolvable);
            QCOMPARE(solveBreaking(Rule::atLeast(truth->pushes + 1), board, options).verdict, Verdict::Solvable);
        }
    }

    void noSolutionLeavesABoxOnADeadSquare()
    {
        Random random(3);
        int marked = 0;
        for (int index = 0; index < scaled(1500); ++index) {
            Board board = randomBoardWithMechanics(random);
            const CellSet dead = deadSquares(board);
            if (std::ranges::any_of(board.cellsWhere(hasBox), [&](Point box) { return dead.at(box); })) {
                ++marked;
                QVERIFY2(!exhaust(board), shown(board));
            }
        }
        QVERIFY(marked > scaled(50));
    }

    void aSolutionKeepsItsPushesWhenWalkedAnew()
    {
        Random random(4);
        for (int index = 0; index < scaled(600); ++index) {
            const Board board = randomBoardWithMechanics(random);
            const Moves solution = solve(board).solution;
            QVERIFY2(withNewWalking(board, solution) == solution, shown(board));
            QVERIFY(solution.empty() || solve(board, {.previousSolution = solution}).nodes == 0);
        }
    }

    void walksAnewAfterAnEdit()
    {
        Board board = boardOf("########|#@   $.#|#      #|########");
        board.setFeature({6, 2}, {Kind::Exit});
        const Moves solution = replay(board, "rrrRdr").moves;
        Board walled = board;
        walled.set({2, 1}, Cell::Wall);
        QCOMPARE(pushCount(withNewWalking(walled, solution)), 1);
        Board icy = board;
        icy.setFeature({2, 1}, {Kind::Ice});
        QCOMPARE(lurdOf(withNewWalking(icy, solution)), "rrRdr");
        board.set({4, 2}, Cell::Start);
        QCOMPARE(lurdOf(withNewWalking(board, solution)), "uRdr");
        board.setFeature({5, 2}, Feature::oneWay(Direction::Up));
        QVERIFY(withNewWalking(board, solution).empty());
    }

    void namesTheCellsOfALocalCause()
    {
        Board board = boardOf("#######|#@$  .#|#######");
        board.setFeature({3, 1}, Feature::oneWay(Direction::Left));
        Result result = solve(board);
        QCOMPARE(result.cause, Cause::BoxOnDeadSquare);
        QCOMPARE(result.cells, (std::vector<Point>{{2, 1}}));
        board.setFeature({3, 1}, {Kind::Hole});
        result = solve(board);
        QCOMPARE(result.cause, Cause::TargetUnreachable);
        QCOMPARE(result.cells, (std::vector<Point>{{5, 1}}));
    }

    void keepsToItsLimits()
    {
        const Board board = endlessBoard();
        const Result first = solve(board, {.nodeLimit = 3000});
        QCOMPARE(first.cause, Cause::OutOfTime);
        QVERIFY(first.nodes >= 3000 && first.nodes < 3500);
        QCOMPARE(solve(board, {.nodeLimit = 3000}).nodes, first.nodes);
        QCOMPARE(solve(board, {.timeLimit = std::chrono::milliseconds(5)}).cause, Cause::OutOfTime);
        QCOMPARE(solve(board, {.memoryBudget = 2 << 20}).cause, Cause::OutOfMemory);
        std::stop_source source;
        source.request_stop();
        QCOMPARE(solve(board, {.stop = source.get_token()}).cause, Cause::Cancelled);
    }
};

QTEST_APPLESS_MAIN(MechanicsSolverTest)
#include "mechanics_solver_test.moc"
