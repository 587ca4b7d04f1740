#include "player/picture/finale.h"
#include "player/picture/picture_play_view.h"
#include "player/picture/reference_picture.h"
#include "player/picture/swap/swap_board.h"
#include "player/picture/swap/swap_surface.h"
#include "player/picture/table/holders.h"
#include "player/picture/table/table_canvas.h"
#include "player/picture/table/table_surface.h"
#include "player/picture/tray/tray_board.h"
#include "player/picture/tray/tray_surface.h"
#include "player/ui/banner.h"
#include "tests/support/drag.h"
#include "tests/support/input.h"
#include "tests/support/pictures.h"

#include <QAbstractButton>
#include <QLabel>
#include <QPainter>
#include <QSignalSpy>
#include <QTest>

using namespace puzzlewright;
using namespace puzzlewright::test;

namespace {

JigsawPuzzle jigsaw(GridSize grid, JigsawMode mode = JigsawMode::Tray, bool rotates = false)
{
    return {{photoOf(busyImage(QSize(grid.columns, grid.rows) * 60))}, grid, {}, mode, rotates};
}

SwapPuzzle swapPuzzle()
{
    return {{photoOf(busyImage({240, 180}))}, {4, 3}};
}

/// A view on show, with its picture ready.
template <typename Surface, typename Canvas>
struct Playing {
    explicit Playing(const Puzzle& puzzle, const std::optional<Attempt>& saved = {})
        : view(puzzle, {.saved = saved})
    {
        view.resize(900, 640);
        activate(view);
        QTRY_VERIFY(view.surface() && canvas()->isVisible());
        QCoreApplication::processEvents();
    }

    [[nodiscard]] const auto& game() const { return static_cast<Surface*>(view.surface())->game(); }
    [[nodiscard]] Canvas* canvas() const { return view.template findChild<Canvas*>(); }
    [[nodiscard]] PieceTray* tray() const { return view.template findChild<PieceTray*>(); }

    PicturePlayView view;
    QSignalSpy wins{&view, &PlayView::won};
};

using TrayPlay = Playing<TraySurface, TrayBoard>;
using TablePlay = Playing<TableSurface, TableCanvas>;
using SwapPlay = Playing<SwapSurface, SwapBoard>;

void dragToSlot(const TrayPlay& play, int piece, int slot, const std::function<void()>& whileOver = {})
{
    dragAndDrop(play.tray()->viewport(), play.tray()->rectOf(piece).center(), play.canvas(),
                play.canvas()->centreOf(slot), whileOver);
}

void drag(QWidget* widget, QPointF from, QPointF to)
{
    pressMouse(widget, from.toPoint());
    moveMouse(widget, ((from + to) / 2).toPoint());
    moveMouse(widget, to.toPoint());
    releaseMouse(widget, to.toPoint());
}

void dragOnTable(const TablePlay& play, QPointF from, QPointF to)
{
    drag(play.canvas(), play.canvas()->toWidget().map(from), play.canvas()->toWidget().map(to));
}

/// Pieces 0 and 1, in the middle of the table.
void joinTwo(const TablePlay& play)
{
    dragOnTable(play, play.game().centreOf(0), play.game().table().center());
    dragOnTable(play, play.game().centreOf(1), play.game().centreOf(0) + QPointF(60, 0));
}

QString remarkOn(const TablePlay& play)
{
    const auto* banner = play.view.surface()->findChild<Banner*>();
    return banner->isVisible() ? banner->text() : QString();
}

void pressArrows(QPoint steps, Qt::KeyboardModifiers modifiers = {})
{
    for (int step = 0; step < std::abs(steps.x()); ++step) {
        pressKeys(QKeyCombination(modifiers, steps.x() < 0 ? Qt::Key_Left : Qt::Key_Right));
    }
    for (int step = 0; step < std::abs(steps.y()); ++step) {
        pressKeys(QKeyCombination(modifiers, steps.y() < 0 ? Qt::Key_Up : Qt::Key_Down));
    }
}

} // namespace

class PicturePlayTest : public QObject {
    Q_OBJECT

private slots:
    void trayIsWonByRealDrags()
    {
        const TrayPlay play(jigsaw({3, 2}));
        int lit = Cut::none;
        dragToSlot(play, 0, 4, [&] { lit = play.canvas()->litSlot(); });
        QCOMPARE(lit, 4);
        QCOMPARE(play.canvas()->litSlot(), Cut::none);
        QCOMPARE(play.tray()->shownPieces().size(), 6);

        for (int piece = 0; piece < 6; ++piece) {
            QCOMPARE(play.wins.size(), 0);
            dragToSlot(play, piece, piece);
            QVERIFY(play.game().isFilled(piece) && !play.tray()->shownPieces().contains(piece));
        }
        QCOMPARE(play.wins.size(), 1);
        QCOMPARE(play.view.playthrough()->game().counts().moves, 7);
        QVERIFY(!play.view.playthrough()->isUnderWay());
    }

    void trayIsWonByKeyboardAlone()
    {
        const JigsawPuzzle puzzle = jigsaw({3, 2}, JigsawMode::Tray, true);
        const Cut cut = *puzzle.cutPlan().cut();
        const TrayPlay play(puzzle);
        pressKeys(Qt::Key_Return);
        QCOMPARE(play.canvas()->litSlot(), 0);
        pressKeys(Qt::Key_Escape);
        QCOMPARE(play.canvas()->litSlot(), Cut::none);
        pressKeys(Qt::Key_Right);
        QCOMPARE(play.tray()->currentPiece(), play.game().tray()[1]);

        for (int placed = 0; placed < 6; ++placed) {
            const int piece = play.tray()->currentPiece();
            pressKeys(Qt::Key_Space);
            for (int turns = play.game().turnsOf(piece); turns % 4 != 0; ++turns) {
                pressKeys(Qt::Key_R);
            }
            pressArrows(cut.placeOf(piece) - cut.placeOf(play.canvas()->litSlot()));
            pressKeys(Qt::Key_Return);
            QVERIFY(play.game().isFilled(piece));
        }
        QCOMPARE(play.wins.size(), 1);
    }

    void theArrowsReachEverySlotOfEveryCut()
    {
        for (const CutFamily& family : cutFamilies()) {
            const JigsawPuzzle puzzle{{photoOf(busyImage({360, 240}))}, PieceCount{24}, {&family}};
            const int count = puzzle.cutPlan().count();
            const TrayPlay play(puzzle);
            QSet<int> reached;
            const auto walk = [&](Qt::Key key) {
                for (int before = Cut::none; before != play.canvas()->litSlot(); pressKeys(key)) {
                    before = play.canvas()->litSlot();
                    reached << before;
                }
            };
            pressKeys(Qt::Key_Return);
            walk(Qt::Key_Up);
            for (int row = 0; row < count && reached.size() < count; ++row) {
                walk(Qt::Key_Left);
                walk(Qt::Key_Right);
                pressKeys(Qt::Key_Down);
            }
            QVERIFY2(reached.size() == count, family.name);
        }
    }

    void aHintTurnsThePieceUprightAndRNeverRestarts()
    {
        const TrayPlay play(jigsaw({3, 2}, JigsawMode::Tray, true));
        const int piece = play.game().tray().first();
        clickMouse(play.tray()->viewport(), play.tray()->rectOf(piece).center());
        pressKeys(Qt::Key_H);
        pressKeys(Qt::Key_R);
        QCOMPARE(play.game().turnsOf(piece), 1);
        pressKeys(Qt::Key_H);
        QCOMPARE(play.game().turnsOf(piece), 0);
    }

    void slotsShowOnADarkBoard()
    {
        const TrayPlay play(jigsaw({3, 2}));
        play.canvas()->setPalette(QPalette(QColor(0x23262d)));
        const QRect across(play.canvas()->centreOf(0), play.canvas()->centreOf(1));
        const QImage line = play.canvas()->grab(across).toImage();
        int lightest = 0;
        for (int x = 0; x < line.width(); ++x) {
            lightest = std::max(lightest, qGray(line.pixel(x, 0)));
        }
        QCOMPARE_GT(lightest, qGray(line.pixel(0, 0)) + 30);
    }

    void aTableWonUpsideDownIsShownUpright()
    {
        JigsawPuzzle puzzle = jigsaw({2, 1}, JigsawMode::Table, true);
        QImage image = busyImage({120, 60});
        QPainter(&image).fillRect(0, 0, 120, 25, Qt::blue);
        puzzle.picture.photo = photoOf(image);
        const TablePlay play(puzzle);
        for (const int piece : {0, 1}) {
            for (int turns = play.game().groupOf(piece).turns; turns % 4 != 2; ++turns) {
                clickMouse(play.canvas(), play.canvas()->toWidget().map(play.game().centreOf(piece)).toPoint(),
                           Qt::RightButton);
            }
        }
        dragOnTable(play, play.game().centreOf(0), play.game().table().center());
        dragOnTable(play, play.game().centreOf(1), play.game().centreOf(0) - QPointF(60, 0));
        QTRY_VERIFY(!play.view.surface()->isVisible());
        auto* finale = play.view.findChild<Finale*>();
        QTRY_COMPARE(finale->grab().toImage().pixelColor(finale->rect().center() - QPoint(0, 100)), QColor(Qt::blue));
    }

    void aLoosePieceStaysOnTopOfTheJoinedPart()
    {
        const TablePlay play(jigsaw({4, 3}, JigsawMode::Table));
        joinTwo(play);
        const QPointF spot = play.game().centreOf(0);
        const auto seen = [&] {
            std::ignore =
                QTest::qWaitFor([&] { return !play.canvas()->grab().isNull() && !play.canvas()->isRendering(); });
            return play.canvas()->grab({play.canvas()->toWidget().map(spot).toPoint(), QSize(4, 4)}).toImage();
        };
        const QImage bare = seen();
        dragOnTable(play, play.game().centreOf(11), spot);
        const QImage covered = seen();
        QVERIFY(covered != bare);
        dragOnTable(play, play.game().centreOf(2), play.game().centreOf(1) + QPointF(60, 0));
        QCOMPARE(play.game().groupOf(0).pieces.size(), 3);
        QCOMPARE(seen(), covered);
        dragOnTable(play, spot, spot + QPointF(0, -70));
        QCOMPARE(play.game().centreOf(0), spot);
        QCOMPARE_LT(play.game().centreOf(11).y(), spot.y() - 60);
    }

    void trayFiltersSortsAndZooms()
    {
        JigsawPuzzle puzzle = jigsaw({4, 3});
        puzzle.picture.photo = photoOf(skyImage({240, 180}, 60));
        const TrayPlay play(puzzle);
        pressKeys(Qt::Key_E);
        QCOMPARE(play.tray()->shownPieces().size(), 10);
        QVERIFY(!play.tray()->shownPieces().contains(5) && !play.tray()->shownPieces().contains(6));
        pressKeys(Qt::Key_C);
        QCOMPARE(std::ranges::max(play.tray()->shownPieces().last(4)), 3);

        const QImage bare = play.canvas()->grab().toImage();
        pressKeys(Qt::Key_G);
        QVERIFY(play.canvas()->grab().toImage() != bare);
        pressKeys(Qt::Key_H);
        QVERIFY(play.view.playthrough()->tally().aids == Aids({Aid::Hint, Aid::Ghost}));

        const double fitted = play.canvas()->scale();
        pressKeys(Qt::Key_Plus);
        QCOMPARE_GT(play.canvas()->scale(), fitted);
        const QPoint before = play.canvas()->centreOf(5);
        drag(play.canvas(), {300, 300}, {260, 300});
        QCOMPARE(play.canvas()->centreOf(5), before - QPoint(40, 0));
    }

    void tableIsWonByDragging()
    {
        const TablePlay play(jigsaw({3, 2}, JigsawMode::Table, true));
        const auto upright = [&](int piece) {
            for (int turns = play.game().groupOf(piece).turns; turns % 4 != 0; ++turns) {
                clickMouse(play.canvas(), play.canvas()->toWidget().map(play.game().centreOf(piece)).toPoint(),
                           Qt::RightButton);
            }
        };
        const QPointF first = play.game().table().center() - QPointF(60, 30);
        for (int piece = 0; piece < 6; ++piece) {
            upright(piece);
            const QPoint place(piece % 3, piece / 3);
            dragOnTable(play, play.game().centreOf(piece), first + place * 60 + QPointF(piece, -piece));
            QCOMPARE(play.game().groupOf(0).pieces.size(), piece + 1);
        }
        QCOMPARE(play.wins.size(), 1);
    }

    void tableScrollsWhileAPieceIsHeldAtItsEdge()
    {
        const TablePlay play(jigsaw({3, 2}, JigsawMode::Table));
        TableCanvas* canvas = play.canvas();
        dragOnTable(play, play.game().centreOf(0), play.game().table().center());
        pressKeys({Qt::Key_Equal, Qt::Key_Equal});
        const QPoint edge(canvas->width() - 3, canvas->height() / 2);
        const double before = canvas->toWorld(edge).x();
        pressMouse(canvas, canvas->toWidget().map(play.game().centreOf(0)).toPoint());
        moveMouse(canvas, edge);
        QTRY_VERIFY(canvas->toWorld(edge).x() > before + 5);
        releaseMouse(canvas, edge);
    }

    void tableMovesARubberBandSelection()
    {
        const TablePlay play(jigsaw({3, 2}, JigsawMode::Table));
        drag(play.canvas(), {2, 2}, play.canvas()->rect().bottomRight() - QPoint(2, 2));
        QCOMPARE(play.canvas()->selection().size(), 6);
        const QPointF apart = play.game().centreOf(5) - play.game().centreOf(0);
        const QPointF before = play.game().centreOf(0);
        dragOnTable(play, before, before + QPointF(0, 5000));
        QCOMPARE_GT(play.game().centreOf(0).y(), before.y());
        QCOMPARE((play.game().centreOf(5) - play.game().centreOf(0) - apart).toPoint(), QPoint());
        for (int piece = 0; piece < 6; ++piece) {
            QVERIFY(play.game().table().contains(play.game().centreOf(piece)));
        }
    }

    void piecesGoIntoHoldersAndComeOutAgain()
    {
        const TablePlay play(jigsaw({3, 2}, JigsawMode::Table));
        TableCanvas* canvas = play.canvas();
        const QAbstractButton* second = play.view.findChild<Holders*>()->findChildren<QAbstractButton*>().at(1);
        drag(canvas, canvas->toWidget().map(play.game().centreOf(4)),
             canvas->mapFromGlobal(second->mapToGlobal(second->rect().center())));
        QCOMPARE(play.game().groupOf(4).holder, 1);
        QCOMPARE(second->text(), "2 (1)");
        pressKeys({Qt::Key_N, Qt::Key_2});
        QCOMPARE(play.tray()->shownPieces().size(), 2);

        QCoreApplication::processEvents();
        const QPoint middle = canvas->rect().center();
        dragAndDrop(play.tray()->viewport(), play.tray()->rectOf(4).center(), canvas, middle, [&] {
            const auto* shown = play.view.findChild<QLabel*>("draggedPiece");
            QVERIFY(shown->isVisible() && shown->geometry().contains(canvas->mapTo(&play.view, middle)));
        });
        QCOMPARE(play.game().pieceAt(canvas->toWorld(middle)), 4);
        QVERIFY(clickButton(play.view, "Lay Them on the Table"));
        QVERIFY(std::ranges::all_of(play.game().groups(), &PieceGroup::isOnTable));
        pressKeys({Qt::Key_Z, Qt::Key_Z});
        QCOMPARE(play.tray()->shownPieces().size(), 2);
    }

    void aHolderSaysWhyItTakesNoJoinedPieces()
    {
        const TablePlay play(jigsaw({3, 2}, JigsawMode::Table));
        joinTwo(play);
        const QJsonObject before = play.game().save();
        const QAbstractButton* holder = play.view.findChild<Holders*>()->findChild<QAbstractButton*>();
        drag(play.canvas(), play.canvas()->toWidget().map(play.game().centreOf(0)),
             play.canvas()->mapFromGlobal(holder->mapToGlobal(holder->rect().center())));
        QVERIFY(remarkOn(play).contains("only loose pieces"));
        QCOMPARE(play.game().save(), before);
    }

    void sortingLeavesWhatLiesInTheFrameUnlessItIsSelected()
    {
        const TablePlay play(jigsaw({3, 3}, JigsawMode::Table));
        dragOnTable(play, play.game().centreOf(4), play.game().table().center() + QPointF(11, 7));
        const QPointF laid = play.game().centreOf(4);
        for (const Qt::Key key : {Qt::Key_S, Qt::Key_T, Qt::Key_C}) {
            pressKeys(key);
            QCOMPARE(play.game().centreOf(4), laid);
        }
        QVERIFY(remarkOn(play).contains("inside the frame"));
        pressKeys(Qt::Key_Escape);
        for (int tried = 0; tried < 9 && play.canvas()->selection() != QList{4}; ++tried) {
            pressKeys(Qt::Key_N);
        }
        pressKeys(Qt::Key_C);
        QVERIFY(!play.game().frame().contains(play.game().centreOf(4)));
    }

    void finishedWorkIsLockedAndFreed()
    {
        const TablePlay play(jigsaw({3, 2}, JigsawMode::Table));
        joinTwo(play);
        pressKeys(Qt::Key_L);
        const QPointF place = play.game().centreOf(0);
        dragOnTable(play, place, place + QPointF(25, 25));
        QVERIFY(remarkOn(play).contains("are locked"));
        QCOMPARE(play.game().centreOf(0), place);
        dragOnTable(play, play.game().centreOf(3), place + QPointF(0, 60));
        QVERIFY(play.game().groupOf(3).isLocked);
        {
            const TablePlay resumed(jigsaw({3, 2}, JigsawMode::Table), play.view.playthrough()->attempt());
            QVERIFY(resumed.game().groupOf(3).isLocked);
        }
        activate(*play.canvas()->window());
        pressKeys(Qt::Key_L);
        dragOnTable(play, place, place + QPointF(25, 25));
        QCOMPARE_GT(play.game().centreOf(0).x(), place.x() + 20);
    }

    void theTableKeepsItsColourAtTheWin()
    {
        const TablePlay play(jigsaw({2, 1}, JigsawMode::Table));
        play.canvas()->setColour(Qt::darkGreen);
        joinTwo(play);
        QTRY_VERIFY(!play.view.surface()->isVisible());
        QCOMPARE(play.view.findChild<Finale*>()->grab().toImage().pixelColor(1, 1), QColor(Qt::darkGreen));
    }

    void onlyTheEdgePiecesAreShownTakenAndSorted()
    {
        const TablePlay play(jigsaw({3, 3}, JigsawMode::Table));
        const QPointF inner = play.game().centreOf(4);
        const auto shown = [&] {
            return play.canvas()->grab().toImage().pixel(play.canvas()->toWidget().map(inner).toPoint());
        };
        const QRgb piece = shown();
        pressKeys(Qt::Key_E);
        QVERIFY(shown() != piece);
        dragOnTable(play, inner, inner + QPointF(5, 5));
        for (const Qt::Key key : {Qt::Key_S, Qt::Key_C, Qt::Key_T}) {
            const QJsonObject before = play.game().save();
            dragOnTable(play, play.game().centreOf(0), play.game().centreOf(0) + QPointF(20, 20));
            pressKeys(key);
            QVERIFY(play.game().save() != before && play.game().centreOf(4) == inner);
            pressKeys(Qt::Key_Escape);
        }
    }

    void undoTakesBackMovesAndThenARestart()
    {
        const TablePlay play(jigsaw({3, 2}, JigsawMode::Table));
        pressKeys({Qt::Key_N, Qt::Key_3}); // Sorting alone is worth keeping.
        const QJsonObject begun = play.game().save();
        pressKeys(Qt::CTRL | Qt::Key_R);
        QCoreApplication::processEvents();
        dragOnTable(play, play.game().centreOf(1), play.game().table().center());
        pressKeys(Qt::Key_Z);
        QCOMPARE(play.game().moves(), 0);
        pressKeys(Qt::Key_Z);
        QTRY_COMPARE(play.game().save(), begun);
        QVERIFY(!play.view.playthrough()->isPaused());
    }

    void theReferenceZoomsByItself()
    {
        const TablePlay play(jigsaw({3, 2}, JigsawMode::Table));
        auto* reference = play.view.findChild<ReferencePicture*>();
        const std::pair before(4 * reference->scale(), play.canvas()->scale());
        QTest::mouseDClick(reference, Qt::LeftButton);
        QCOMPARE(std::pair(reference->scale(), play.canvas()->scale()), before);
    }

    void aLargeTableIsDrawnInPlaceDuringAndAfterAZoom()
    {
        QImage red(1200, 800, QImage::Format_RGB32);
        red.fill(Qt::red);
        const TablePlay play(JigsawPuzzle{.picture = {photoOf(red)},
                                          .cutSize = GridSize{60, 40},
                                          .style = {squareFamily()},
                                          .mode = JigsawMode::Table});
        const auto isRedWherePiecesLie = [&play] {
            const QImage shown = play.canvas()->grab().toImage();
            const auto isRed = [&](QPointF point) {
                const QColor colour = shown.pixelColor(play.canvas()->toWidget().map(point).toPoint());
                return colour.red() > colour.green() + 40;
            };
            QRectF covered;
            for (const PieceGroup& group : play.game().groups()) {
                covered |= group.bounds();
            }
            const auto red = std::ranges::count_if(
                play.game().groups(), [&](const PieceGroup& group) { return isRed(group.bounds().center()); });
            return red > 2000 && !isRed(covered.center()) && !isRed(covered.topLeft() + QPointF(-60, 300));
        };
        QTRY_VERIFY(!play.canvas()->isRendering() && isRedWherePiecesLie());
        pressKeys(Qt::Key_Minus);
        QVERIFY(isRedWherePiecesLie());
        QTRY_VERIFY(!play.canvas()->isRendering());
        QVERIFY(isRedWherePiecesLie());
    }

    void tableIsWonByKeyboardAlone()
    {
        const TablePlay play(jigsaw({2, 1}, JigsawMode::Table));
        for (const int piece : {0, 1}) {
            for (int tries = 0; tries < 2 && play.canvas()->selection() != QList{piece}; ++tries) {
                pressKeys(Qt::Key_N);
            }
            const QPointF goal =
                piece == 0 ? play.game().table().center() - QPointF(30, 0) : play.game().centreOf(0) + QPointF(60, 0);
            pressArrows(((goal - play.game().centreOf(piece)) / 15).toPoint());
            pressKeys(Qt::Key_Return);
        }
        QCOMPARE(play.wins.size(), 1);
    }

    void swapIsWonBySwipes()
    {
        const SwapPlay play(swapPuzzle());
        const QPointF edge = play.canvas()->rectOf(3).center();
        drag(play.canvas(), edge, edge + QPointF(50, 0));
        QCOMPARE(play.game().moves(), 0);
        for (int moves = 1; !play.game().isSolved(); ++moves) {
            const SwapGame::Move move = play.game().hint();
            const QPointF from = play.canvas()->rectOf(move.slot).center();
            drag(play.canvas(), from, from + stepTowards(move.towards) * (moves % 2 == 0 ? 40 : 150));
            QCOMPARE(play.game().moves(), moves);
        }
        QCOMPARE(play.wins.size(), 1);
    }

    void swapTakesTouchTapsAndKeys()
    {
        SwapPlay play(swapPuzzle());
        const int tile = play.game().tileIn(0);
        pressArrows({1, 0}, Qt::ShiftModifier);
        QCOMPARE(play.game().tileIn(1), tile);
        pressKeys(Qt::Key_Space);
        pressArrows({0, 1});
        pressKeys(Qt::Key_Space);
        QCOMPARE(play.game().tileIn(5), tile);

        const auto centre = [&](int slot) { return play.canvas()->rectOf(slot).center().toPoint(); };
        clickMouse(play.canvas(), centre(5));
        clickMouse(play.canvas(), centre(6));
        QCOMPARE(play.game().tileIn(6), tile);

        const std::unique_ptr<QPointingDevice> screen(QTest::createTouchDevice());
        QWindow* window = play.view.windowHandle();
        const QPoint finger = play.canvas()->mapTo(&play.view, centre(6));
        QTest::touchEvent(window, screen.get()).press(0, finger);
        QTest::touchEvent(window, screen.get()).move(0, finger + QPoint(0, 60));
        QTest::touchEvent(window, screen.get()).release(0, finger + QPoint(0, 60));
        QTRY_COMPARE(play.game().tileIn(10), tile);
    }

    void pauseStopsTheClockAndAGameResumes()
    {
        const SwapPlay play(swapPuzzle());
        const Playthrough& played = *play.view.playthrough();
        pressArrows({1, 0}, Qt::ShiftModifier);
        pressKeys(Qt::Key_P);
        QVERIFY(!play.canvas()->isVisible() && played.isPaused());
        pressKeys(Qt::Key_P);
        QVERIFY(play.canvas()->hasFocus() && !played.isPaused());

        Attempt saved = played.attempt();
        saved.events.append({played.tally().at + std::chrono::minutes(62), Event::Type::Pause});
        const SwapPlay resumed(swapPuzzle(), saved);
        QVERIFY(!resumed.view.playthrough()->isPaused());
        QCOMPARE(resumed.game().save(), play.game().save());
        QVERIFY(resumed.view.findChild<QLabel*>("counters")->text().contains("1:02:0"));
        pressKeys(Qt::CTRL | Qt::Key_R);
        QCOMPARE(resumed.game().moves(), 0);
    }

    void saysWhyALevelCannotBePlayed()
    {
        const auto says = [](const auto& puzzle, const QString& words) {
            const PicturePlayView view(puzzle, {});
            QTRY_VERIFY(std::ranges::any_of(view.findChildren<QLabel*>(),
                                            [&](const QLabel* label) { return label->text().contains(words); }));
            QVERIFY(!view.surface());
        };
        says(JigsawPuzzle(), "no picture");
        says(SwapPuzzle{{photoOf(busyImage({20, 20}))}}, "too small");
        says(SwapPuzzle{{photoOf(skyImage({90, 90}, 90))}}, "look the same");
    }
};

QTEST_MAIN(PicturePlayTest)
#include "picture_play_test.moc"
