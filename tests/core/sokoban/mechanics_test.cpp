#include "core/sokoban/game.h"
#include "core/sokoban/intent.h"
#include "core/sokoban/paths.h"
#include "tests/core/sokoban/mechanic_boards.h"

#include <QTest>

#include <deque>
#include <unordered_set>

using namespace puzzlewright;
using namespace puzzlewright::test;

namespace {

QString namesIn(MechanicSet mechanics)
{
    QStringList names;
    for (const Mechanic mechanic : allMechanics) {
        if (mechanics.contains(mechanic)) {
            names << QString::fromStdString(std::string(nameOf(mechanic)));
        }
    }
    return names.join(' ');
}

/// By trying every key: where the player rests with no push, and the fewest pushes that leave the box in each cell.
struct Tried {
    std::set<Point> walks;
    std::map<Point, int> pushes;
};

Tried tryEverything(const Board& level, Point box)
{
    Tried tried;
    std::unordered_set<Position> seen;
    std::deque<std::tuple<Position, Point, int>> pending{{Position(level), box, 0}};
    while (!pending.empty()) {
        const auto [position, boxAt, pushes] = pending.front();
        pending.pop_front();
        if (!seen.insert(position).second) {
            continue;
        }
        if (pushes == 0) {
            tried.walks.insert(position.player());
        }
        for (const Direction direction : directions) {
            Position next = position;
            const auto motion = step(level, next, direction);
            if (motion && !motion->box) {
                pending.emplace_front(next, boxAt, pushes);
            } else if (motion && motion->box->from == boxAt) {
                tried.pushes.emplace(motion->box->to, pushes + 1);
                if (!motion->fillsHole) {
                    pending.emplace_back(next, motion->box->to, pushes + 1);
                }
            }
        }
    }
    tried.pushes.erase(box);
    return tried;
}

} // namespace

class MechanicsTest : public QObject {
    Q_OBJECT

private slots:
    void playsByTheRules_data()
    {
        for (const char* column : {"rows", "layers", "keys", "legal", "after", "used"}) {
            QTest::addColumn<QString>(column);
        }
        const auto add = [](const char* name, const QStringList& values) {
            QTestData& row = QTest::newRow(name);
            for (const QString& value : values) {
                row << value;
            }
        };
        add("the player slides off the ice", {"@----", " ii", "r", "r", "---@-", "ice"});
        add("a wall stops a slide", {"@--#", " ii", "r", "r", "--@#", "ice"});
        add("sliding never pushes", {"@-$-", " i", "r", "r", "-@$-", ""});
        add("a box slides, and the player stays", {"@$---", "  ii", "r", "R", "-@--$", "ice"});
        add("the player slides after the box", {"@$---", " iii", "r", "R", "---@$", "ice"});
        add("a box slides over a target", {"@$.-", "  i", "r", "R", "-@.$", "ice"});
        add("a hole keeps the player out", {"@--", " o", "r", "", "@--", ""});
        add("a slide ends before a hole", {"@---", " iio", "r", "r", "--@-", "ice"});
        add("a filled hole is floor", {"@$--", "  o", "rrr", "Rrr", "---@", "hole"});
        add("a second box crosses it", {"@$--|--$-|----", "  o", "rrrddlu", "RrrddlU", "--$-|--@-|----", "hole"});
        add("the player slides into the hole just filled", {"@$---", " iio", "r", "R", "---@-", "ice hole"});
        add("one way in, and any way out", {"@--|---", " >", "rdu", "rd", "---|-@-", "one-way"});
        add("no box against the arrow", {"@$-", "  <", "r", "", "@$-", ""});
        add("a slide ends before an arrow", {"@---", " ii<", "r", "r", "--@-", "ice"});
        add("a shut door", {"@--", " ds", "r", "", "@--", ""});
        add("the player's own switch opens it for a move", {"@---", " sd", "rrr", "rrr", "---@", "door"});
        add("every switch has to be held", {"@---", " sds", "rr", "r", "-@--", ""});
        add("a switch of another colour does not count", {"@---", " sdS", "rr", "rr", "--@-", "door"});
        add("a box holds a switch", {"@--$", " d s", "r", "r", "-@-$", "door"});
        add("a box holds the door that it is in", {"@$--", " d s", "r", "R", "-@$-", "door"});
        add("doors are judged before the move", {"@$--", " sd", "r", "R", "-@$-", "door"});
        add("a shut door stops a sliding box", {"@$---", "  ids", "r", "R", "-@$--", ""});
        add("a teleport carries the player, once", {"@-#--", " t t", "r", "r", "--#@-", "teleport"});
        add("and a box", {"@$-#-", "  t t", "r", "R", "-@-#$", "teleport"});
        add("not onto a box", {"@-#$", " t t", "r", "r", "-@#$", ""});
        add("a box goes where the player was", {"@$-", "t t", "r", "R", "$@-", "teleport"});
        add("the pusher blocks the twin, and then the box does", {"@$-", " tt", "r", "R", "-@$", ""});
        add("the pusher goes on as if just arrived", {"@$-#-", " t  t", "r", "R", "--$#@", "teleport"});
        add("a slide ends at the twin", {"@--#---", " it ti", "r", "r", "---#@--", "ice teleport"});
        add("pairs are by colour", {"@----", " tTtT", "r", "r", "---@-", "teleport"});
        add("an exit", {"@-", " x", "r", "r", "-@", "exit"});
        add("a coloured box", {"@$.", " r", "r", "R", "-@*", "colour"});
    }

    void playsByTheRules()
    {
        QFETCH(QString, rows);
        QFETCH(QString, layers);
        QFETCH(QString, keys);
        const Board level = layered(rows, layers);
        const Moves moves = replay(level, keys.toStdString()).moves;
        Game game(level);
        game.load(lurdOf(moves));
        game.seek(static_cast<int>(moves.size()));
        QTEST(QString::fromStdString(lurdOf(moves)), "legal");
        QTEST(textOf(game.position()), "after");
        QTEST(namesIn(mechanicsUsedBy(level, moves)), "used");
    }

    void aWinNeedsTheColoursAndTheExit()
    {
        QVERIFY(replay(layered("@$.", " rR"), "r").solves);
        QVERIFY(replay(layered("@$.", " r"), "r").solves);
        QVERIFY(!replay(layered("@$.", " bR"), "r").solves);
        QVERIFY(!replay(layered("@$.", "  R"), "r").solves);
        QVERIFY(!replay(layered("@$.", "x"), "r").solves);
        QCOMPARE(lurdOf(untilSolved(layered("@$.", "x"), replay(layered("@$.", "x"), "rlr").moves)), "Rl");

        Game walk(layered("@-", " x"));
        QVERIFY(walk.apply({Direction::Right}) && walk.isWon());
    }

    void aBoardWithItsLastHoleFilledIsNotTakenForClassic()
    {
        Board lost = layered("*@$-.", "   o");
        QVERIFY(step(lost, Direction::Right) && !lost.isSolved());

        Board spare = layered("$.$@$-", "     o");
        QVERIFY(step(spare, Direction::Right) && isComplete(spare));
        QVERIFY(step(spare, Direction::Left) && step(spare, Direction::Left) && spare.isSolved());
    }

    void motionsTellTheWayBothWays()
    {
        Game game(layered("@$--#-", "  it t"));
        QVERIFY(game.apply({Direction::Right}));
        const Motion motion = game.motionsSince(0).at(0);
        QVERIFY(motion.box == Travel({{1, 0}, {3, 0}, {5, 0}}) && !motion.isUndone);
        QVERIFY(motion.box->cells() == (std::vector<Point>{{2, 0}, {3, 0}, {5, 0}}));
        QCOMPARE(pointsOf(cellsUsedBy(game.level(), game.history())).size(), 5U);
        QCOMPARE(boxPaths(game.level(), game.history()).at(0).size(), 4U);
        game.undo();
        const Motion back = game.motionsSince(1).at(0);
        QVERIFY(back.box == Travel({{5, 0}, {3, 0}, {1, 0}}) && back.isUndone);
        QVERIFY(Game(game.level(), PlayMode::Reverse).mode() == PlayMode::Forward);
    }

    void rulesFollowSlides()
    {
        using enum Rule::Kind;
        const Board level = layered("@-$--.|-#####", " i ii|o");
        const Moves moves = replay(level, "rr").moves;
        for (const Rule& rule :
             {Rule{BoxCrosses, {4, 0}}, Rule{FillsLast, {5, 0}}, Rule{BoxMoves, {2, 0}}, Rule::uses(Mechanic::Ice)}) {
            QVERIFY(rule.isKeptBy(moves, level));
        }
        for (const Rule& rule : {Rule{PlayerVisits, {3, 0}}, Rule{BoxCrosses, {2, 0}}, Rule::uses(Mechanic::Hole)}) {
            QVERIFY(rule.fits(level) && !rule.isKeptBy(moves, level));
        }
        QVERIFY(!Rule::uses(Mechanic::Door).fits(level));
    }

    void boardsPositionsAndUndoAgree()
    {
        Random random(1);
        for (int round = 0; round < 200; ++round) {
            const Board level = randomLayered(random);
            Game game(level);
            Position position(level);
            std::vector<Board> boards{level};
            for (int key = 0; key < 100; ++key) {
                const Direction direction = directions[random.below(4)];
                Board board = boards.back();
                const auto motion = step(board, direction);
                QVERIFY(motion == step(level, position, direction));
                QCOMPARE(game.apply({direction}).has_value(), motion.has_value());
                if (motion) {
                    QVERIFY(board == position.shownOn(level) && board == game.position());
                    QCOMPARE(position.isSolved(level), board.isSolved());
                    boards.push_back(board);
                }
            }
            for (int jump = 0; jump < 20; ++jump) {
                game.seek(random.below(static_cast<int>(boards.size())));
                QVERIFY(game.position() == boards[game.moves()]);
                QCOMPARE(game.pushes(), pushCount(game.movesMade()));
            }
        }
    }

    void clicksGoWhereverKeysDo()
    {
        Random random(2);
        for (int round = 0; round < 200; ++round) {
            const Board level = randomLayered(random);
            const Point box = level.cellsWhere(hasBox).front();
            const Tried tried = tryEverything(level, box);
            const BoxRoutes routes(level, box, PlayMode::Forward);
            for (const Point cell : level.bounds()) {
                const std::optional<Moves> walk = walkTo(level, cell);
                QCOMPARE(walk.has_value(), tried.walks.contains(cell));
                Point player = *level.start();
                traceMoves(level, walk.value_or(Moves()),
                           [&player](const Motion& motion) { player = motion.player.to; });
                QVERIFY(!walk || player == cell);
                QCOMPARE(routes.reaches(cell), tried.pushes.contains(cell));
            }
            for (const auto& [cell, pushes] : tried.pushes) {
                const Moves moves = routes.movesTo(cell);
                QVERIFY(replay(level, lurdOf(moves)).moves == moves);
                QCOMPARE(pushCount(moves), pushes);
                QVERIFY(boxPaths(level, moves).at(0).back() == cell);
            }
        }
    }

    void theTableIsInTheOrderOfTheKinds()
    {
        for (const FeatureType* type : featureTypes()) {
            QCOMPARE(&typeOf(type->kind), type);
        }
    }
};

QTEST_APPLESS_MAIN(MechanicsTest)
#include "mechanics_test.moc"
