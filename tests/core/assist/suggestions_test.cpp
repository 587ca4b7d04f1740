#include "core/assist/difficulty.h"
#include "core/assist/optimiser.h"
#include "core/assist/solved_start.h"
#include "core/assist/suggestions.h"
#include "core/assist/what_if.h"
#include "core/sokoban/game.h"
#include "core/sokoban/validation.h"
#include "core/solver/board/walking.h"
#include "core/solver/shorten.h"
#include "core/solver/shortest/reorder.h"
#include "tests/core/solver/oracle.h"
#include "tests/support/boards.h"
#include "tests/support/effort.h"

#include <QTest>

using namespace puzzlewright;
using namespace puzzlewright::assist;
using namespace puzzlewright::test;

namespace {

/// As the level is played, so a solved start needs some.
std::optional<int> fewestPushes(const Board& board)
{

    if (!board.isSolved()) {
        return Oracle(board).states.front().fewestPushes;
    }
    if (!canBeBypassed(Rule::atLeast(INT_MAX), board)) {
        return std::nullopt;
    }
    int pushes = 1;
    while (!canBeBypassed(Rule::atLeast(pushes + 1), board)) {
        ++pushes;
    }
    return pushes;
}

/// Seeded, and either all lost or all solvable with some push.
std::vector<Board> randomLevels(int count, bool areSolvable)
{
    Random random(areSolvable ? 1 : 2);
    std::vector<Board> levels;
    while (std::ssize(levels) < scaled(count)) {
        const Board board = randomLevel(random);
        if (!board.isSolved() && fewestPushes(board).has_value() == areSolvable) {
            levels.push_back(board);
        }
    }
    return levels;
}

/// A solution that begins with aimless moves.
Moves ramblingSolution(const Board& level, Random& random)
{
    Board board = level;
    std::string lurd;
    for (int count = 0; count < 150; ++count) {
        const char letter = "lurd"[random.below(4)];
        Board next = board;
        if (stepForward(next, *directionOf(letter)) && !solver::solve(next).solution.empty()) {
            board = next;
            lurd += letter;
        }
    }
    return replay(level, lurd + lurdOf(solver::solve(board).solution)).moves;
}

/// Lanes one above the other, each with a box three pushes from its target, and `margin` more columns of floor.
Board boardOfLanes(int lanes, int margin)
{
    QStringList rows;
    for (int lane = 0; lane < lanes; ++lane) {
        for (const char* row : {"------", lane == 0 ? "-@$--." : "--$--.", "------"}) {
            rows << row + QString(margin, '-');
        }
    }
    rows << rows.front();
    return exactBoardOf(rows.join('|'));
}

/// Five pushes in each lane, which take the box a step aside and back.
Moves lanesWithDetours(const Board& board)
{
    std::string lurd = "RurDldRdrUluR";
    for (int lane = 1; lane < board.boxCount(); ++lane) {
        lurd += "llldddRurDldRdrUluR";
    }
    return replay(board, lurd).moves;
}

Outcome exhaustiveOutcome(const Board& board, std::optional<int> before, Point cell, Brush brush,
                          std::optional<Point> partner)
{
    Sketch sketch(board);
    paint(sketch, std::array{cell}, {.brush = brush});
    if (partner) {
        const bool isBox = hasBox(board.at(cell));
        sketch = edited(
            board, std::array{Edit{Edit::Kind::RemoveBoxAndTarget, isBox ? cell : *partner, isBox ? *partner : cell}});
    }
    if (sketch.board() == board) {
        return {};
    }
    if (!isComplete(sketch.board())) {
        return {Effect::Incomplete};
    }
    const std::optional<int> after = fewestPushes(sketch.board());
    if (!after || !before) {
        return after ? Outcome{Effect::Solvable, *after} : Outcome{Effect::Breaks};
    }
    const int change = *after - *before;
    return {change == 0 ? Effect::Same : (change > 0 ? Effect::Longer : Effect::Shorter), *after, change};
}

Board resultOf(const Board& board, const Suggestion& suggestion)
{
    return edited(board, suggestion.edits).board();
}

bool isProved(const Board& board, const Suggestion& suggestion)
{
    return replay(resultOf(board, suggestion), lurdOf(suggestion.solution)).solves;
}

} // namespace

class SuggestionsTest : public QObject {
    Q_OBJECT

private slots:
    void aSolvedStartIsJudgedAsItIsPlayed()
    {
        QCOMPARE(solveAsPlayed(boardOf("######|#@*--#|######"), {}).verdict, solver::Verdict::Unsolvable);

        Game game(boardOf("#######|#@----#|#--*--#|#######"));
        const solver::Result result = solveAsPlayed(game.level(), {});
        QCOMPARE(pushCount(result.solution), 2);
        game.load(lurdOf(result.solution));
        game.seek(static_cast<int>(result.solution.size()));
        QVERIFY(game.isWon());
    }

    void theWhatIfMapAgreesWithExhaustiveSearch()
    {
        std::set<Effect> seen;
        for (const bool isSolvable : {true, false}) {
            for (const Board& board : randomLevels(40, isSolvable)) {
                const std::optional<int> before = fewestPushes(board);
                for (const Brush brush : {Brush::Wall, Brush::Floor, Brush::Start, Brush::Eraser}) {
                    const WhatIfMap map = whatIf(board, {.brush = brush});
                    for (const Point cell : board.bounds()) {
                        if (isGround(board.at(cell)) || map.at(cell).effect != Effect::None) {
                            Outcome outcome = map.at(cell);
                            const std::optional<Point> partner = std::exchange(outcome.partner, {});
                            QVERIFY2(outcome == exhaustiveOutcome(board, before, cell, brush, partner),
                                     qPrintable(textOf(board)));
                            seen.insert(map.at(cell).effect);
                        }
                    }
                }
            }
        }
        QCOMPARE(seen.size(), 7U); // All but undecided and bypassing.
    }

    void theMapTakesAwayABoxTogetherWithATarget()
    {
        const WhatIfMap map = whatIf(boardOf("##########|#. $ @ $.#|##########"), {.brush = Brush::Eraser});
        QVERIFY(map.at({3, 1}) ==
                (Outcome{.effect = Effect::Shorter, .pushes = 1, .change = -2, .partner = Point{1, 1}}));
        QVERIFY(map.at({8, 1}) ==
                (Outcome{.effect = Effect::Shorter, .pushes = 2, .change = -1, .partner = Point{7, 1}}));
    }

    void aCancelledMapClaimsNothing()
    {
        std::stop_source stop;
        stop.request_stop();
        const WhatIfMap map = whatIf(boardOf("######|#@$ .#|######"), {}, {}, {.stop = stop.get_token()});
        QCOMPARE(map.at({3, 1}).effect, Effect::Undecided);
    }

    void repairsAreProvedAndSmallestFirst()
    {
        int repaired = 0;
        for (const Board& board : randomLevels(40, false)) {
            const Suggestions found = repairs(board, {}, {});
            repaired += found.empty() ? 0 : 1;
            for (const Suggestion& suggestion : found) {
                QVERIFY2(isProved(board, suggestion), qPrintable(textOf(board)));
                QVERIFY(!suggestion.solution.empty());
            }
        }
        QVERIFY(repaired >= scaled(36));

        const Board cornered = boardOf("######|#$   #|#  @.#|#    #|######");
        const Suggestions found = repairs(cornered, {}, {});
        QCOMPARE(found.front().edits.size(), 1U);
        QCOMPARE(found.front().edits.front().kind, Edit::Kind::MoveBox);
        QCOMPARE(found.front().edits.front().to, (Point{2, 2}));
    }

    void severalFaultsAreMendedTogether()
    {
        const Board board = boardOf("#########|#$     $#|#  ...  #|#   @   #|#$      #|#########");
        const Suggestions found = repairs(board, {}, {});
        QCOMPARE(found.front().edits.size(), 3U);
        QVERIFY(isProved(board, found.front()));
    }

    void tighteningKeepsTheOptimalSolution()
    {
        for (const Board& board : randomLevels(60, true)) {
            const Suggestion suggestion = tightened(board, {}, {}).value();
            QVERIFY(isProved(board, suggestion));
            QCOMPARE(pushCount(suggestion.solution), fewestPushes(board));
            QCOMPARE(fewestPushes(resultOf(board, suggestion)), fewestPushes(board));
        }
        const Board roomy = boardOf("######|#@$ .#|# *  #|######");
        QCOMPARE(resultOf(roomy, *tightened(roomy, {.locks = {{1, 2}}}, {})), boardOf("######|#@$ .#|# ####|######"));
    }

    void evenAPlainLevelCanBeMadeHarder()
    {
        const Board board = boardOf("#########|#       #|#  $    #|#       #|#     . #|#@      #|#########");
        QVERIFY(!harderVariants(board, {}, {}).value().empty());
    }

    void harderVariantsAreHarderAndLeaveLockedCells()
    {
        const Board board = boardOf("#######|#     #|# $ $ #|# .@. #|#     #|#######");
        const Locks locks{{2, 2}, {2, 3}, {3, 3}, {3, 2}};
        const Suggestions found = harderVariants(board, {locks}, {}).value();
        QCOMPARE(found.size(), mostSuggestions);
        for (const Suggestion& suggestion : found) {
            QVERIFY(isProved(board, suggestion));
            QVERIFY(difficultyOf(resultOf(board, suggestion)).score() > difficultyOf(board).score());
            for (const Point cell : locks) {
                QCOMPARE(edited(board, suggestion.edits).at(cell), board.at(cell));
            }
        }
    }

    void theOptimiserReachesAndProvesTheOptimum()
    {
        for (const Board& board : randomLevels(60, true)) {
            const Oracle::State best = Oracle(board).states.front();
            const Moves first = solver::solve(board).solution;
            const Shortened byPushes = optimised(board, first, {.goal = solver::Goal::FewestPushes});
            const Shortened byMoves = optimised(board, first, {.goal = solver::Goal::FewestMoves});
            QVERIFY(byPushes.isOptimal && byMoves.isOptimal);
            QVERIFY(replay(board, lurdOf(byPushes.moves)).solves && replay(board, lurdOf(byMoves.moves)).solves);
            QCOMPARE(pushCount(byPushes.moves), best.fewestPushes);
            QCOMPARE(static_cast<int>(byMoves.moves.size()), best.fewestMoves);
        }
    }

    void detoursAloneReachTheOptimumOfSmallLevels()
    {
        Random random(3);
        int shortened = 0;
        for (const Board& board : randomLevels(60, true)) {
            const Oracle::State best = Oracle(board).states.front();
            const Moves first = ramblingSolution(board, random);
            const auto shortenedBy = [&](solver::Goal goal) {
                const std::array efforts{solver::Effort{.width = 64, .mostStrays = 4, .shakes = 1}};
                return solver::improveByDetours(board, first, efforts, {.goal = goal}).solution;
            };
            const Moves byPushes = shortenedBy(solver::Goal::FewestPushes);
            const Moves byMoves = shortenedBy(solver::Goal::FewestMoves);
            QVERIFY(replay(board, lurdOf(byPushes)).solves && replay(board, lurdOf(byMoves)).solves);
            QCOMPARE(pushCount(byPushes), best.fewestPushes);
            QCOMPARE(static_cast<int>(byMoves.size()), best.fewestMoves);
            shortened += pushCount(byPushes) < pushCount(first) ? 1 : 0;
        }
        QCOMPARE_GT(shortened, scaled(10));
    }

    void reorderingMovesAStretchOfManyBoxes()
    {
        // The player passes three boxes on the way to the last, and comes back for them.
        const Board board = exactBoardOf("@---------|-$-$-$---$|-.-.-.---.");
        const Moves first = replay(board, "rrrrrrrrrDullllllllDurrDurrD").moves;
        const solver::Options unlimited;
        solver::Budget budget(unlimited);
        solver::Meter meter(budget);
        const solver::Layout layout(board, board.playArea());
        solver::Walks walks(layout, meter);
        solver::EmptyFloor floor(layout, meter);
        solver::Script script = solver::Script::of(pushesOf(layout, first), layout, walks).value();
        QVERIFY(reorder(script, layout, floor, meter));
        QCOMPARE(script.moveCount(), std::ssize(std::string("rDurrDurrDurrrrD")));
        QCOMPARE(script.walks, solver::Script::of(script.steps, layout, walks).value().walks);
        QVERIFY(!reorder(script, layout, floor, meter));
    }

    void polishingCutsEveryDetourOnABoardOfAnySize()
    {
        for (const int margin : {0, 200}) {
            const Board board = boardOfLanes(20, margin);
            const Moves first = lanesWithDetours(board);
            QCOMPARE(pushCount(first), 20 * 5);
            const Moves best = polished(board, first, {.goal = solver::Goal::FewestPushes});
            QVERIFY(replay(board, lurdOf(best)).solves);
            QCOMPARE(pushCount(best), 20 * 3);
            QCOMPARE(best.size(), 3U + 19 * 9);
        }
    }

    void aLimitLeavesTheGainsSoFar()
    {
        const Board board = boardOfLanes(20, 0);
        const Moves first = lanesWithDetours(board);
        const auto within = [&](const solver::Options& options) {
            return solver::improveByDetours(board, first, std::array{solver::Effort{64, 4, 1}}, options);
        };
        int partlyShortened = 0;
        for (std::uint64_t nodes = 1; nodes < 20'000; nodes *= 2) {
            const solver::Improvement best = within({.nodeLimit = nodes});
            QCOMPARE(best.exhausted, 0);
            QVERIFY(replay(board, lurdOf(best.solution)).solves);
            QCOMPARE(lurdOf(within({.nodeLimit = nodes}).solution), lurdOf(best.solution));
            partlyShortened += pushCount(best.solution) > 20 * 3 && pushCount(best.solution) < 20 * 5 ? 1 : 0;
        }
        QCOMPARE_GT(partlyShortened, 0);

        const solver::Improvement cramped = within({.memoryBudget = 100'000});
        QCOMPARE(cramped.exhausted, 0);
        QVERIFY(replay(board, lurdOf(cramped.solution)).solves);

        std::stop_source stop;
        stop.request_stop();
        QCOMPARE(lurdOf(within({.stop = stop.get_token()}).solution), lurdOf(first));
    }
};

QTEST_GUILESS_MAIN(SuggestionsTest)
#include "suggestions_test.moc"
