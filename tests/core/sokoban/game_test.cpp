#include "core/sokoban/game.h"
#include "core/sokoban/implied_level.h"
#include "core/sokoban/paths.h"
#include "tests/support/boards.h"

#include <QTest>

#include <rapidcheck.h>

#include <set>

using namespace puzzlewright;
using namespace puzzlewright::test;

namespace {

/// Every cell that the box gets to when all single steps are tried and no other box moves.
std::set<Point> destinationsByTrying(const Game& game, Point box)
{
    std::set<Point> found;
    std::set<std::pair<Point, Point>> seen;
    std::vector<std::pair<Game, Point>> pending{{game, box}};
    while (!pending.empty()) {
        const auto [before, boxAt] = pending.back();
        pending.pop_back();
        for (int choice = 0; choice < 8; ++choice) {
            Game after = before;
            const auto motion = after.apply({directions[choice % 4], choice >= 4}).map([&](Move) {
                return after.motionsSince(after.moves() - 1).front();
            });
            if (!motion || (motion->box && motion->box->from != boxAt)) {
                continue;
            }
            const Point boxNow = motion->box ? motion->box->to : boxAt;
            if (seen.insert({motion->player.to, boxNow}).second) {
                found.insert(boxNow);
                pending.emplace_back(after, boxNow);
            }
        }
    }
    found.erase(box);
    return found;
}

Board roomyDraft(Random& random)
{
    Board board(6, 6);
    for (const Point point : board.bounds()) {
        const int roll = random.below(10);
        board.set(point, roll < 2 ? Cell::Wall : (roll == 2 ? Cell::BoxOnTarget : Cell::Floor));
    }
    board.set({random.below(6), random.below(6)}, Cell::Start);
    return board;
}

} // namespace

class GameTest : public QObject {
    Q_OBJECT

private slots:
    void repeatingAnUndoneMoveKeepsTheRestOfTheHistory()
    {
        Game game(exactBoardOf("@-$.|----"));
        game.load("rR");
        QVERIFY(game.apply({Direction::Right}));
        QCOMPARE(lurdOf(game.history()), "rR");
        QVERIFY(game.apply({Direction::Down}));
        QCOMPARE(lurdOf(game.history()), "rd");
    }

    void aSolvedStartIsWonOnlyAfterAPush()
    {
        Game game(exactBoardOf("@*--|----"));
        QVERIFY(!game.isWon());
        game.load("RdrruL");
        game.seek(6);
        QVERIFY(game.isWon());
        QCOMPARE(game.pushes(), 2);
    }

    void aWinInReverseGivesAForwardSolution()
    {
        const Board level = exactBoardOf("@-$-.-");
        Game game(level, PlayMode::Reverse);
        QCOMPARE(textOf(game.position()), "@-.-$-");
        QVERIFY(game.jumpTo({3, 0}));
        QVERIFY(game.apply({Direction::Left, true}));
        QVERIFY(!game.jumpTo({5, 0}));
        QVERIFY(!game.isWon());
        QVERIFY(game.apply({Direction::Left, true}));
        QVERIFY(game.isWon());
        QCOMPARE(lurdOf(game.solution()), "rRR");
    }

    void reverseIsNotWonWithThePlayerCutOffFromTheStart()
    {
        Game game(exactBoardOf("@.$-"), PlayMode::Reverse);
        QVERIFY(game.jumpTo({2, 0}));
        QVERIFY(game.apply({Direction::Right, true}));
        QVERIFY(game.position().isSolved());
        QVERIFY(!game.isWon());
    }

    void motionsAreSeenForwardsAndUndone()
    {
        Game game(exactBoardOf("@-$-."));
        game.load("rR");
        const auto columnsSince = [&game](int moveCount) {
            QList<int> columns;
            for (const Motion& motion : game.motionsSince(moveCount)) {
                columns += {motion.player.from.x, motion.player.to.x, motion.box ? motion.box->from.x : -1};
            }
            return columns;
        };
        game.seek(2);
        QCOMPARE(columnsSince(0), QList({0, 1, -1, 1, 2, 2}));
        game.seek(0);
        QCOMPARE(columnsSince(2), QList({2, 1, 3, 1, 0, -1}));
    }

    void movesImplyALevel()
    {
        QCOMPARE(textOf(levelImpliedBy("rRR").value()), "#######|#@-$-.#|#######");
        QVERIFY(!levelImpliedBy("rrr"));
        QVERIFY(!levelImpliedBy("Rr"));
        QVERIFY(!levelImpliedBy("rlR"));
        QVERIFY(!levelImpliedBy(std::string(300, 'R')));
    }

    void boxPathsFollowEachBox()
    {
        const Board level = exactBoardOf("@$-.|-$.-");
        const auto paths = boxPaths(level, replay(level, "RldRuR").moves);
        QCOMPARE(paths, (std::vector<std::vector<Point>>{{{1, 0}, {2, 0}, {3, 0}}, {{1, 1}, {2, 1}}}));
    }

    void undoingEverythingGivesBackTheLevel()
    {
        QVERIFY(rc::check([](std::uint64_t seed, bool isReverse) {
            Random random(seed);
            Game game(roomyDraft(random), isReverse ? PlayMode::Reverse : PlayMode::Forward);
            const Board first = game.position();
            for (int step = 0; step < 80; ++step) {
                std::ignore = game.apply({directions[random.below(4)], random.below(2) == 0});
            }
            const Board last = game.position();
            game.seek(0);
            RC_ASSERT(game.position() == first && game.pushes() == 0);
            game.seek(80);
            RC_ASSERT(game.position() == last && game.pushes() == pushCount(game.history()));
        }));
    }

    void boxRoutesAreExactlyWhatCanBePlayed()
    {
        QVERIFY(rc::check([](std::uint64_t seed, bool isReverse) {
            Random random(seed);
            const Game game(roomyDraft(random), isReverse ? PlayMode::Reverse : PlayMode::Forward);
            for (const Point box : game.position().cellsWhere(hasBox)) {
                const BoxRoutes routes(game.position(), box, game.mode());
                const std::vector<Point> destinations = routes.destinations();
                RC_ASSERT(std::set(destinations.begin(), destinations.end()) == destinationsByTrying(game, box));
                for (const Point goal : destinations) {
                    Game played = game;
                    for (const Move move : routes.movesTo(goal)) {
                        RC_ASSERT(played.apply(move).has_value());
                    }
                    RC_ASSERT(hasBox(played.position().at(goal)) && !hasBox(played.position().at(box)));
                }
            }
        }));
    }
};

QTEST_APPLESS_MAIN(GameTest)
#include "game_test.moc"
