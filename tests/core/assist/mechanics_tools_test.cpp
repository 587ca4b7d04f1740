#include "core/assist/coaching.h"
#include "core/assist/difficulty.h"
#include "core/assist/generator.h"
#include "core/assist/intent_check.h"
#include "core/assist/limits.h"
#include "core/assist/neighbourhood.h"
#include "core/assist/optimiser.h"
#include "core/assist/position_graph.h"
#include "core/assist/reach.h"
#include "core/assist/suggestions.h"
#include "core/assist/traps.h"
#include "core/assist/what_if.h"
#include "core/sokoban/game.h"
#include "core/sokoban/reshape.h"
#include "core/sokoban/validation.h"
#include "tests/core/solver/mechanics_oracle.h"
#include "tests/support/boards.h"
#include "tests/support/effort.h"

#include <QTest>

using namespace puzzlewright;
using namespace puzzlewright::assist;
using namespace puzzlewright::test;
using solver::Goal;
using Kind = Feature::Kind;

namespace {

QByteArray shown(const Board& board)
{
    return textOf(board).toUtf8() + ' ' + mechanicsText(board).c_str();
}

std::vector<Board> randomLevels(int count, bool areSolvable)
{
    Random random(areSolvable ? 1 : 2);
    std::vector<Board> levels;
    while (std::ssize(levels) < scaled(count)) {
        const Board board = randomBoardWithMechanics(random);
        const std::optional<Fewest> fewest = exhaust(board);
        if (areSolvable ? fewest && fewest->moves > 3 : !fewest) {
            levels.push_back(board);
        }
    }
    return levels;
}

Board with(Board board, Feature feature, std::initializer_list<Point> cells)
{
    for (const Point cell : cells) {
        board.setFeature(cell, feature);
    }
    return board;
}

std::optional<int> shortest(const Board& board, Goal measure)
{
    const std::optional<Fewest> fewest = exhaust(board);
    return fewest ? std::optional(measure == Goal::FewestMoves ? fewest->moves : fewest->pushes) : std::nullopt;
}

bool isLost(const Board& position)
{
    return !position.isSolved() && !exhaust(position);
}

bool solves(const Moves& moves, const Board& board)
{
    const Replay played = replay(board, lurdOf(moves));
    return played.solves && played.moves == moves;
}

/// Legal moves that never win.
Moves wander(Board& position, int tries, Random& random)
{
    Moves moves;
    for (; tries > 0; --tries) {
        Board next = position;
        if (const auto move = stepForward(next, directions[random.below(4)]); move && !next.isSolved()) {
            position = next;
            moves.push_back(*move);
        }
    }
    return moves;
}

Outcome exhaustiveOutcome(const Board& board, const Board& after)
{
    if (after == board) {
        return {};
    }
    if (!isComplete(after)) {
        return {Effect::Incomplete};
    }
    const std::optional<int> was = shortest(board, measureOf(board));
    const std::optional<int> is = shortest(after, measureOf(board));
    if (!was || !is) {
        return is ? Outcome{Effect::Solvable, *is} : Outcome{Effect::Breaks};
    }
    return {*is == *was ? Effect::Same : (*is > *was ? Effect::Longer : Effect::Shorter), *is, *is - *was};
}

Board afterClick(const Board& board, Point cell, const PaintSettings& settings, std::optional<Point> partner)
{
    if (partner) {
        const bool isBox = hasBox(board.at(cell));
        return edited(board, std::array{Edit{Edit::Kind::RemoveBoxAndTarget, isBox ? cell : *partner,
                                             isBox ? *partner : cell}})
            .board();
    }
    Sketch sketch(board);
    paint(sketch, std::array{cell}, settings);
    return sketch.board();
}

} // namespace

class MechanicsToolsTest : public QObject {
    Q_OBJECT

private slots:
    void theWhatIfMapAgreesWithExhaustiveSearch()
    {
        const std::vector<PaintSettings> brushes{{.brush = Brush::Wall},
                                                 {.brush = Brush::Floor},
                                                 {.brush = Brush::Eraser},
                                                 {.brush = Brush::Box},
                                                 {.brush = Brush::Feature, .feature = {Kind::Ice}},
                                                 {.brush = Brush::Feature, .feature = {Kind::Hole}},
                                                 {.brush = Brush::Feature, .feature = Feature::oneWay(Direction::Up)}};
        std::vector<Board> levels = randomLevels(40, true);
        std::ranges::copy(randomLevels(10, false), std::back_inserter(levels));
        std::set<Effect> seen;
        int shortenedByWalls = 0;
        for (const Board& board : levels) {
            for (const PaintSettings& settings : brushes) {
                const WhatIfMap map = whatIf(board, settings);
                for (const Point cell : board.cellsWhere(isGround)) {
                    Outcome outcome = map.at(cell);
                    const Board after = afterClick(board, cell, settings, std::exchange(outcome.partner, {}));
                    QVERIFY2(outcome == exhaustiveOutcome(board, after), shown(board) + " to " + shown(after));
                    seen.insert(outcome.effect);
                    shortenedByWalls += settings.brush == Brush::Wall && outcome.effect == Effect::Shorter ? 1 : 0;
                }
            }
        }
        QCOMPARE(seen.size(), 7U);
        QCOMPARE_GT(shortenedByWalls, 0);
    }

    void editsKeepColoursFeaturesAndMarkers()
    {
        constexpr std::array kinds{Edit::Kind::MoveBox, Edit::Kind::MoveTarget, Edit::Kind::MoveStart,
                                   Edit::Kind::MoveFeature};
        const auto inventory = [](const Board& board) {
            std::multiset<std::tuple<int, int, Colour, Direction>> things;
            for (const Point cell : board.bounds()) {
                const Feature feature = board.featureAt(cell);
                things.emplace(0, static_cast<int>(feature.kind), feature.colour, feature.towards);
                things.emplace(1, hasBox(board.at(cell)), board.boxColourAt(cell), Direction::Left);
                things.emplace(2, hasTarget(board.at(cell)), board.targetColourAt(cell), Direction::Left);
            }
            return things;
        };
        for (Board board : randomLevels(40, true)) {
            for (const Point cell : board.cellsWhere(isGround)) {
                board.setMarkers(cell, {"lamp"});
            }
            for (const Edit& edit : nextEdits(board, {}, {}, kinds, 2)) {
                const Board after = edited(board, std::span(&edit, 1)).board();
                QVERIFY2(isComplete(after) && after != board && inventory(after) == inventory(board) &&
                             after.markers() == board.markers(),
                         shown(board) + " to " + shown(after));
            }
        }
    }

    void repairsSolve()
    {
        int repaired = 0;
        std::set<Edit::Kind> kinds;
        for (const Board& board : randomLevels(40, false)) {
            const Suggestions found = repairs(board, {}, {});
            repaired += found.empty() ? 0 : 1;
            for (const Suggestion& suggestion : found) {
                const Board after = edited(board, suggestion.edits).board();
                QVERIFY2(isComplete(after) && solves(suggestion.solution, after), shown(after));
                QCOMPARE(lengthBy(measureOf(after), suggestion.solution), shortest(after, measureOf(after)));
                kinds.insert(suggestion.edits.front().kind);
            }
        }
        QCOMPARE_GE(repaired, scaled(30));
        QVERIFY(kinds.contains(Edit::Kind::MoveFeature) && kinds.contains(Edit::Kind::RemoveFeature));
    }

    void aWallThatStopsASlideIsARepair()
    {
        const Board board = with(exactBoardOf("@$-.-"), {Kind::Ice}, {{2, 0}, {3, 0}});
        const Suggestions found = repairs(board, {}, {});
        QVERIFY(std::ranges::count(found, Edits{{Edit::Kind::AddWall, {4, 0}, {4, 0}}}, &Suggestion::edits) == 1);
    }

    void anyPartOfATighteningKeepsTheSolutionAndOpensNoShorterWay()
    {
        Random random(3);
        std::size_t walls = 0;
        for (const Board& board : randomLevels(300, true)) {
            const Suggestion suggestion = tightened(board, {}, {}).value_or(Suggestion());
            QVERIFY2(solves(suggestion.solution, board), shown(board));
            walls += suggestion.edits.size();
            for (Edits edits = suggestion.edits; !edits.empty();
                 edits.erase(edits.begin() + random.below(static_cast<int>(edits.size())))) {
                const Board after = edited(board, edits).board();
                QVERIFY2(isComplete(after) && solves(suggestion.solution, after), shown(board) + " to " + shown(after));
                QCOMPARE(shortest(after, measureOf(board)), shortest(board, measureOf(board)));
            }
        }
        QVERIFY(std::cmp_greater(walls, scaled(300)));
    }

    void harderVariantsAreHarder()
    {
        int improved = 0;
        for (const Board& board : randomLevels(10, true)) {
            const Suggestions found = harderVariants(board, {}, {}).value();
            improved += found.empty() ? 0 : 1;
            for (const Suggestion& suggestion : found) {
                const Board after = edited(board, suggestion.edits).board();
                QVERIFY2(isComplete(after) && solves(suggestion.solution, after), shown(after));
                QCOMPARE(lengthBy(measureOf(after), suggestion.solution), shortest(after, measureOf(after)));
                QCOMPARE_GT(*suggestion.score, *difficultyOf(board).score());
            }
        }
        QCOMPARE_GE(improved, scaled(5));
    }

    void aClosingLeavesNoWayRoundTheMechanic()
    {
        int closed = 0;
        for (const Board& board : randomLevels(40, true)) {
            for (const Mechanic mechanic : {Mechanic::Ice, Mechanic::Door, Mechanic::Teleport}) {
                const Rule rule = Rule::uses(mechanic);
                if (!rule.fits(board) || !exhaust(board, rule)) {
                    continue;
                }
                for (const Suggestion& suggestion : closings(rule, board, {}, {})) {
                    const Board after = edited(board, suggestion.edits).board();
                    QVERIFY2(solves(suggestion.solution, after) && !exhaust(after, rule), shown(after));
                    ++closed;
                }
            }
        }
        QCOMPARE_GT(closed, scaled(20));
    }

    void detoursAreTakenOut()
    {
        Random random(4);
        int shortened = 0;
        for (const Board& board : randomLevels(100, true)) {
            Board position = board;
            Moves moves = wander(position, 12, random);
            if (isLost(position)) {
                continue;
            }
            std::ranges::copy(solver::solve(position).solution, std::back_inserter(moves));
            for (const Goal goal : {Goal::FewestPushes, Goal::FewestMoves}) {
                const Shortened best = optimised(board, moves, {.goal = goal});
                QVERIFY2(best.isOptimal && solves(best.moves, board), shown(board));
                QCOMPARE(lengthBy(goal, best.moves), shortest(board, goal));
                QCOMPARE(
                    lengthBy(goal, improveByStepping(board, moves, std::array{1'000'000}, {.goal = goal}).solution),
                    shortest(board, goal));
                const Moves hurried = improveByStepping(board, moves, std::array{3}, {.goal = goal}).solution;
                QVERIFY(solves(hurried, board) && !solver::isShorter(moves, hurried, goal));
                shortened += hurried.size() < moves.size() ? 1 : 0;
            }
        }
        QCOMPARE_GT(shortened, scaled(40));
    }

    void theLosingMoveIsFoundThoughItIsNoPush()
    {
        Random random(5);
        int steps = 0;
        int fallen = 0;
        for (const Board& board : randomLevels(300, true)) {
            Board end = board;
            const Moves moves = wander(end, 30, random);
            Board position = board;
            int kept = 0;
            while (kept < std::ssize(moves) && stepForward(position, moves[kept].direction) && !isLost(position)) {
                ++kept;
            }
            QVERIFY2(movesBeforeLosing(board, moves, {}) == kept, shown(board) + lurdOf(moves).c_str());
            steps += kept < std::ssize(moves) && !moves[kept].movesBox ? 1 : 0;
            fallen += isComplete(position) ? 0 : 1;
        }
        QVERIFY(isSmallSample() || (steps > 0 && fallen > 0));
    }

    void hintsLeadToTheWinFromWhereverThePlayerHasWalked()
    {
        Random random(6);
        for (const Board& board : randomLevels(150, true)) {
            Board position = board;
            for (int hints = 0; !position.isSolved(); ++hints) {
                QVERIFY2(hints < 50, shown(board));
                const Board studied = position;
                const Moves solution = solver::solve(studied, {.goal = Goal::FewestPushes}).solution;
                QVERIFY2(!solution.empty(), shown(board));
                const std::vector<Point> region = Reach(studied, Position(studied), Reach::Extent::Region).cells();
                const Point cell = region[random.below(static_cast<int>(region.size()))];
                position.set(cell, withStart(position.at(cell)));
                QVERIFY(differOnlyInPlayer(position, studied) && isInRegion(position, *studied.start()));
                const Moves hint = hintFrom(position, studied, solution).value();
                for (const Move move : hint) {
                    QVERIFY(stepForward(position, move.direction) == move);
                }
            }
        }
    }

    void theGraphHasAWinExactlyWhereTheLevelHas()
    {
        for (const bool isSolvable : {true, false}) {
            for (const Board& board : randomLevels(200, isSolvable)) {
                const auto graph = PositionGraph::of(board);
                bool hasWin = false;
                for (int node = 0; node < graph->size(); ++node) {
                    graph->expand(node);
                    hasWin = hasWin || (*graph)[node].isSolved();
                }
                QVERIFY2(hasWin == isSolvable, shown(board));
            }
        }
    }

    void eachTrapIsTheMoveThatLoses()
    {
        std::set<bool> kinds;
        for (const Board& board : randomLevels(300, true)) {
            const Difficulty difficulty = difficultyOf(board);
            QVERIFY2(difficulty.hasMechanics && difficulty.playing.followedToWin > 0, shown(board));
            for (const Trap& trap : trapsOf(board, difficulty.solution)) {
                Board position = board;
                Point player;
                for (const Move move : trap.moves) {
                    player = *position.start();
                    QVERIFY2(!isLost(position) && stepForward(position, move.direction) == move, shown(board));
                }
                QVERIFY2(isLost(position) && trap.cell == (trap.isPush() ? player + trap.direction : player),
                         shown(board));
                kinds.insert(trap.isPush());
            }
        }
        QCOMPARE(kinds.size(), 2U);
    }

    void turningALevelLeavesItsRating()
    {
        for (Board board : randomLevels(60, true)) {
            const Playing playing = difficultyOf(board).playing;
            for (int step = 1; step < 8; ++step) {
                board = turned(board, step == 4 ? Turn::FlipLeftRight : Turn::Clockwise);
                const Difficulty difficulty = difficultyOf(board);
                QVERIFY2(difficulty.playing == playing && solves(difficulty.solution, board), shown(board));
            }
        }
    }

    void aBoxThatSlidesIsStillTheSameBox()
    {
        const Difficulty difficulty = difficultyOf(with(exactBoardOf("@$---."), {Kind::Ice}, {{2, 0}, {3, 0}}));
        QCOMPARE(QList({pushCount(difficulty.solution), difficulty.boxChanges}), QList({2, 0}));
    }

    void aMazeWithoutBoxesIsHarderForItsDeadEnds()
    {
        const Board open = with(with(exactBoardOf("--@----"), {Kind::Exit}, {{6, 0}}),
                                Feature::oneWay(Direction::Right), {{3, 0}, {5, 0}});
        QCOMPARE(difficultyOf(open).playing.restarts, 0.0);
        QCOMPARE_GT(*difficultyOf(with(open, Feature::oneWay(Direction::Left), {{1, 0}})).score(),
                    *difficultyOf(open).score() + 0.2);
    }

    void theGeneratorRefusesARoomWithMechanics()
    {
        Recipe recipe{.boxes = 1, .room = exactBoardOf("######|#----#|#----#|#----#|######")};
        QVERIFY(!problemWith(recipe));
        recipe.room->setFeature({2, 2}, {Kind::Ice});
        QVERIFY(problemWith(recipe) == RecipeProblem::HasMechanics);
    }
};

QTEST_GUILESS_MAIN(MechanicsToolsTest)
#include "mechanics_tools_test.moc"
