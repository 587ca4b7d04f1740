#include "player/sokoban/mechanics_guide.h"
#include "player/sokoban/overlays.h"
#include "player/sokoban/play_board.h"
#include "player/sokoban/sokoban_view.h"
#include "tests/support/drag.h"
#include "tests/support/grand_tour.h"
#include "tests/support/input.h"

#include <QSlider>
#include <QTest>

using namespace puzzlewright;
using namespace puzzlewright::test;

namespace {

struct ViewRig {
    explicit ViewRig(const Board& level = grandTour())
        : view(SokobanPuzzle{level}, PlayOptions())
    {
        view.resize(900, 400);
        activate(view);
        view.setFocus();
        QCoreApplication::processEvents();
    }

    [[nodiscard]] PlayBoard& board() const { return *view.findChild<PlayBoard*>(); }
    [[nodiscard]] MechanicsGuide& guide() const { return *view.findChild<MechanicsGuide*>(); }
    [[nodiscard]] QString moves() const { return QString::fromStdString(lurdOf(view.game().movesMade())); }

    void click(Point cell) const { clickMouse(board().viewport(), board().centreOf(cell)); }

    /// Whether the middle of the cell is on the screen as it is in a picture of that position.
    [[nodiscard]] bool shows(const Board& position, Point cell) const
    {
        const int side = board().atlas().side();
        const QColor seen = board().viewport()->grab().toImage().pixelColor(board().centreOf(cell));
        const QColor wanted =
            renderBoard(position, side).pixelColor(cell.x * side + side / 2, cell.y * side + side / 2);
        return qAbs(seen.red() - wanted.red()) + qAbs(seen.green() - wanted.green()) +
                   qAbs(seen.blue() - wanted.blue()) <
               30;
    }
    [[nodiscard]] bool isTrueAt(Point cell) const { return shows(view.game().position(), cell); }

    [[nodiscard]] std::vector<std::vector<Point>> arrows() const
    {
        for (const QGraphicsItem* item : board().scene()->items()) {
            if (const auto* paths = dynamic_cast<const PathsItem*>(item)) {
                return paths->paths();
            }
        }
        return {};
    }

    SokobanView view;
};

} // namespace

class MechanicsPlayTest : public QObject {
    Q_OBJECT

private slots:
    void theScreenFollowsKeysUndoAndTheTimeline()
    {
        const ViewRig rig;
        QVERIFY(rig.isTrueAt({4, 0}) && rig.isTrueAt({9, 0}));
        pressKeys({"Right"});
        QTRY_VERIFY(rig.isTrueAt({4, 0}) && !rig.shows(grandTour(), {4, 0}));
        pressKeys({"Z"});
        QTRY_VERIFY(rig.shows(grandTour(), {4, 0}) && rig.shows(grandTour(), {1, 0}));
        pressKeys({"Y, Right, Right, Right"}); // Onto the switch.
        QTRY_VERIFY(rig.isTrueAt({9, 0}) && !rig.shows(grandTour(), {9, 0}));
        pressKeys({"Right, Right"});
        QTRY_VERIFY(rig.shows(grandTour(), {9, 0}));
        pressKeys({"Right"});
        QVERIFY(!rig.view.game().isWon());
        pressKeys({"Down"});
        QVERIFY(rig.view.playthrough()->game().isSolved());

        rig.view.findChild<QSlider*>()->setFocus();
        pressKeys({"Left, Left, Left, Left"});
        QCOMPARE(rig.moves(), "Rrrr");
        QVERIFY(rig.isTrueAt({9, 0}) && rig.isTrueAt({4, 0}) && rig.isTrueAt({11, 0}));
    }

    void aClickWalksOverIceAndIntoATeleportOrSaysWhyNot()
    {
        const ViewRig rig;
        pressKeys({"Right"});
        rig.click({3, 0});
        QVERIFY(rig.moves() == "R" && rig.guide().text().contains("No walk"));
        rig.click({5, 0});
        QCOMPARE(rig.view.game().position().start(), (Point{7, 0}));
        QVERIFY(!rig.guide().text().contains("No walk"));
        rig.click({10, 0});
        QCOMPARE(rig.moves(), "Rrrrrr");
    }

    void aBoxIsDraggedOnlyToWhereItRests()
    {
        const ViewRig rig;
        PlayBoard& board = rig.board();
        dragAndDrop(board.viewport(), board.centreOf({1, 0}), board.viewport(), board.centreOf({3, 0}));
        QVERIFY(rig.moves().isEmpty() && rig.guide().text().contains("lit cell"));
        dragAndDrop(board.viewport(), board.centreOf({1, 0}), board.viewport(), board.centreOf({4, 0}));
        QCOMPARE(rig.moves(), "R");
    }

    void reverseSaysThatItCannotApply()
    {
        const ViewRig rig;
        pressKeys({"Right, V"});
        QVERIFY(rig.guide().isVisible() && rig.guide().text().contains("in reverse"));
        pressKeys({"Right"});
        QCOMPARE(rig.view.playthrough()->game().counts().moves, 2);
    }

    void eachMechanicIsExplainedAsItIsMetOrPointedAt()
    {
        const ViewRig rig;
        QStringList told;
        for (int move = 0; move < 8; ++move) {
            told << rig.guide().text().section(':', 0, 0);
            pressKeys({"Right"});
        }
        told.removeDuplicates();
        QCOMPARE(told.join(", "), "Ice, Hole, Teleport, Switch and door, One-way floor, Coloured box, Exit");
        moveMouse(rig.board().viewport(), rig.board().centreOf({5, 0}));
        QVERIFY(rig.guide().text().startsWith("Teleport"));
        QVERIFY(!ViewRig(exactBoardOf("@$.")).guide().isVisible());
    }

    void hintsLeadToTheExit()
    {
        const ViewRig rig;
        using Arrow = std::vector<Point>;
        for (const Arrow& last : {Arrow{{1, 0}, {2, 0}, {3, 0}, {4, 0}}, {{11, 0}, {12, 0}}, {{11, 0}, {11, 1}}}) {
            QVERIFY(QTest::qWaitFor([&rig] {
                if (rig.arrows().empty()) {
                    pressKeys({"H"});
                }
                return !rig.arrows().empty();
            }));
            QVERIFY(rig.arrows().back() == last);
            if (rig.arrows().size() == 2) { // The walk comes first, and keeps up with the player.
                pressKeys({"Right"});
                QTRY_VERIFY(rig.arrows().size() == 2);
                QCOMPARE(rig.arrows().front().front(), (Point{4, 0}));
            }
            pressKeys({"H"});
        }
        QCOMPARE(rig.moves(), grandTourSolution);
    }
};

QTEST_MAIN(MechanicsPlayTest)
#include "mechanics_play_test.moc"
