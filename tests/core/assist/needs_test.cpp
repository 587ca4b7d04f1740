#include "core/assist/needs.h"
#include "core/assist/truths.h"
#include "core/sokoban/mechanics.h"
#include "tests/core/solver/mechanics_oracle.h"
#include "tests/support/boards.h"

#include <QTest>

using namespace puzzlewright;
using namespace puzzlewright::assist;
using namespace puzzlewright::test;

namespace {

using Kind = Feature::Kind;

/// The box must cross the ice. The teleports are only a way round.
Board icyLane()
{
    Board board = boardOf("########|#@ $  .#|# ######|#   ####|########");
    board.setFeature({4, 1}, {Kind::Ice});
    board.setFeature({1, 3}, {Kind::Teleport, Colour::Red});
    board.setFeature({3, 3}, {Kind::Teleport, Colour::Red});
    return board;
}

} // namespace

class NeedsTest : public QObject {
    Q_OBJECT

private slots:
    void agreesWithExhaustiveSearch()
    {
        Random random(5);
        std::array<int, 3> seen{};
        for (int index = 0; index < 600; ++index) {
            const Board board = randomBoardWithMechanics(random);
            const Needs needs = checkNeeds(board, {}, {});
            QCOMPARE(needs.empty(), !exhaust(board) || mechanicsOf(board).isEmpty());
            for (const Need& need : needs) {
                ++seen[static_cast<int>(need.standing)];
                QCOMPARE(need.standing, exhaust(board, need.rule) ? Standing::Bypassed : Standing::Proved);
                if (need.standing == Standing::Bypassed) {
                    QVERIFY(replay(board, lurdOf(need.bypass)).solves && !need.rule.isKeptBy(need.bypass, board));
                }
            }
        }
        QVERIFY(seen[static_cast<int>(Standing::Proved)] > 20 && seen[static_cast<int>(Standing::Bypassed)] > 20);
    }

    void tellsWhatIsOnlyMetFromWhatMatters()
    {
        const auto isIdle = [](const Board& board) {
            const Needs needs = checkNeeds(board, {}, {});
            return needs.at(0).standing == Standing::Proved && needs.at(0).makesNoDifference;
        };
        Board lane = boardOf("#######|#@$  .#|#######");
        lane.setFeature({3, 1}, Feature::oneWay(Direction::Right));
        QVERIFY(isIdle(lane));
        lane.setFeature({3, 1}, {Kind::Ice});
        QVERIFY(!isIdle(lane));

        Board room = boardOf("#######|#     #|#@$  .#|# $  .#|#     #|#######");
        room.setBoxColour({2, 2}, Colour::Red);
        QVERIFY(isIdle(room));
        room.setTargetColour({5, 3}, Colour::Red);
        QVERIFY(!isIdle(room));

        Board walk = boardOf("#####|#@  #|#####");
        walk.setFeature({3, 1}, {Kind::Exit});
        QVERIFY(!isIdle(walk));
    }

    void claimsNothingWithoutASolution()
    {
        std::stop_source source;
        source.request_stop();
        const Needs needs = checkNeeds(icyLane(), {}, {.stop = source.get_token()});
        QCOMPARE(std::ranges::count(needs, Standing::Undecided, &Need::standing), 2);
    }

    void offersANeededMechanicAsARule()
    {
        const Board board = icyLane();
        const Rules truths = truthsOf(board, solver::solve(board).solution, {}).rules;
        QCOMPARE(std::ranges::count(worthOffering(truths, {}), Rule::uses(Mechanic::Ice)), 1);
        QCOMPARE(std::ranges::count(truths, Rule::uses(Mechanic::Teleport)), 0);
    }

    void seesAShortcutAndABlockedSolution()
    {
        Board board = boardOf("########|#@ $  .#|########");
        const Intent intent{.rules = {Rule::uses(Mechanic::Ice)}, .solution = replay(board, "rRRR").moves};
        IntentReport report = checkIntent(board, intent, {}, {});
        QCOMPARE(report.rules.front().standing, Standing::Bypassed);
        QCOMPARE(report.shortcut->standing, Standing::Proved);

        board.setFeature({4, 1}, Feature::oneWay(Direction::Left));
        QVERIFY(checkIntent(board, intent, {}, {}).isIntendedBlocked);

        board = boardOf("#########|#@$    .#|#       #|#       #|#########");
        const Intent along{.solution = replay(board, "RRRRR").moves};
        board.setFeature({2, 2}, {Kind::Teleport, Colour::Red});
        board.setFeature({7, 2}, {Kind::Teleport, Colour::Red});
        QCOMPARE(checkIntent(board, along, {}, {}).shortcut->standing, Standing::Proved);
        board = boardOf("#########|#       #|#@$    .#|#       #|#       #|#########");
        board.setFeature({2, 3}, {Kind::Teleport, Colour::Red});
        board.setFeature({7, 3}, {Kind::Teleport, Colour::Red});
        report = checkIntent(board, along, {}, {});
        QCOMPARE(report.shortcut->standing, Standing::Bypassed);
        QCOMPARE(pushCount(report.shortcut->bypass), 2);
    }
};

QTEST_APPLESS_MAIN(NeedsTest)
#include "needs_test.moc"
