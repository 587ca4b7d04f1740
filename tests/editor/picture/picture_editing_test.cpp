#include "core/cut/tabs/tab.h"
#include "core/formats/formats.h"
#include "core/pack/level.h"
#include "editor/document/selected.h"
#include "editor/picture/crop_geometry.h"
#include "editor/picture/picture_canvas.h"
#include "player/picture/tray/tray_board.h"
#include "player/ui/controls.h"
#include "player/view/play_view.h"
#include "tests/editor/editor_rig.h"
#include "tests/support/drag.h"
#include "tests/support/input.h"
#include "tests/support/pictures.h"

#include <QApplication>
#include <QClipboard>
#include <QDir>
#include <QGuiApplication>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QMessageBox>
#include <QSignalSpy>
#include <QTest>
#include <QTimer>

#include <rapidcheck.h>

using namespace puzzlewright;
using namespace puzzlewright::test;

namespace {

/// The real window, with a jigsaw just made from a photo of 600 × 400 through the menu's dialog.
class PictureRig : public EditorRig {
public:
    explicit PictureRig(const QImage& image = busyImage({600, 400}))
        : EditorRig({"#@$.#"})
    {
        image.save(filePath("Holiday.png"));
        onFileDialog(filePath("Holiday.png"));
        pressKeys(Qt::CTRL | Qt::Key_2);
        QTRY_VERIFY(picture()->hasPhoto());
        activate(window());
    }

    [[nodiscard]] PictureCanvas* picture() const { return find<PictureCanvas>(); }
    [[nodiscard]] JigsawPuzzle jigsaw() { return std::get<JigsawPuzzle>(document().currentLevel()->puzzle); }
    [[nodiscard]] QString summary() const { return find<QLabel>("cutSummary")->text().simplified(); }
    [[nodiscard]] QPoint onCanvas(QPointF inFrame) const { return picture()->toWidget().map(inFrame).toPoint(); }

    void focus(const QString& accessibleName)
    {
        const auto widgets = window().findChildren<QWidget*>();
        const auto found = std::ranges::find_if(widgets, [&](const QWidget* widget) {
            return widget->isVisible() && widget->accessibleName() == accessibleName;
        });
        QVERIFY(found != widgets.end());
        (*found)->setFocus(Qt::TabFocusReason);
    }

    void type(const QString& accessibleName, const QString& text)
    {
        focus(accessibleName);
        typeText(text);
    }
};

/// How much of their bounds the letters fill in their dialog's preview.
double woodShareOf(const QImage& preview)
{
    QRect bounds;
    int count = 0;
    for (int y = 0; y < preview.height(); ++y) {
        for (int x = 0; x < preview.width(); ++x) {
            if (const QRgb pixel = preview.pixel(x, y); qRed(pixel) - qBlue(pixel) > 40) {
                bounds |= QRect(x, y, 1, 1);
                ++count;
            }
        }
    }
    return 1.0 * count / (bounds.width() * bounds.height());
}

} // namespace

class PictureEditingTest : public QObject {
    Q_OBJECT

private slots:
    void aCaptionIsTypedDraggedScaledAndUndone()
    {
        PictureRig rig;
        const auto captions = [&rig] { return rig.jigsaw().picture.captions; };
        pressKeys(Qt::Key_T);
        typeText("To Ann");
        QCOMPARE(captions().value(0).text, "To Ann");
        QCOMPARE(captions().first(), captions().first().typeset());
        QVERIFY(clickButton(rig.window(), "Italic"));
        QVERIFY(captions().first().isItalic);

        const auto drag = [&rig](QPointF from, QPointF to) {
            pressMouse(rig.picture(), rig.onCanvas(from));
            moveMouse(rig.picture(), rig.onCanvas(to));
            releaseMouse(rig.picture(), rig.onCanvas(to));
        };
        drag({300, 340}, {150, 200});
        const Caption moved = captions().first();
        QCOMPARE_LT(QLineF(moved.centre, {0.25, 0.5}).length(), 0.01);
        const QPointF handle = moved.placeOn({600, 400}).map(moved.bounds().topRight());
        drag(handle, 2 * handle - QPointF(150, 200));
        QVERIFY(qAbs(captions().first().size - 0.2) < 0.01 && captions().first().angle == 0);
        QVERIFY(rig.jigsaw().picture.crop.isNull());

        pressKeys({Qt::Key_Escape, Qt::Key_BracketRight, Qt::Key_Backslash});
        pressKeys({Qt::SHIFT | Qt::Key_T, Qt::Key_Delete});
        QVERIFY(captions().isEmpty());
        pressKeys({"Ctrl+Z, Ctrl+Z, Ctrl+Z, Ctrl+Z"});
        QCOMPARE(captions(), QList{moved});
    }

    void aGiftChangesOnlyWhatWasTouchedInEachSelectedLevel()
    {
        PictureRig rig;
        Level own = *rig.document().currentLevel();
        own.gift.message = "Mine";
        rig.document().changeLevel({}, 1, own);
        rig.document().select({0, 1}, 1);
        rig.showTab("Puzzle");
        onDialog("puzzlewright::GiftDialog", [](QWidget& dialog) {
            const QList<QLineEdit*> fields = dialog.findChildren<QLineEdit*>();
            QVERIFY(!fields[0]->isVisible() && clickButton(dialog, "Show the picture nowhere before the win"));
            QVERIFY(fields[0]->isVisible());
            fields[0]->setFocus();
            pressKeys(Qt::CTRL | Qt::Key_A);
            typeText("For Ann");
            fields[1]->setFocus();
            typeText("6, 48");
            fields[2]->setFocus();
            typeText("javascript:alert(1)");
            pressKeys(Qt::Key_Return);
            QVERIFY(dialog.isVisible());
            pressKeys(Qt::CTRL | Qt::Key_A);
            typeText("mailto:ann@example.org");
            pressKeys(Qt::Key_Return);
        });
        QVERIFY(clickButton(rig.window(), "Mystery, Message and Counts…"));
        const QList<Level> levels = rig.document().pack().levels;
        QCOMPARE(levels[0].gift, (Gift{.link = "mailto:ann@example.org"}));
        QCOMPARE(levels[1].gift, (Gift{true, "Mine", "mailto:ann@example.org"}));
        QVERIFY(levels[0].title != "For Ann" && levels[1].title == "For Ann");
        QVERIFY(levels[0].otherCounts.isEmpty() && levels[1].otherCounts == QList<OtherCount>({{6}, {48}}));
    }

    void aCutTurnsWithItsPictureAndOutlastsAChangeOfKind()
    {
        PictureRig rig;
        rig.type("Columns", "7");
        rig.picture()->setFocus();
        pressKeys(Qt::Key_BracketRight);
        const JigsawPuzzle turned = rig.jigsaw();
        QCOMPARE(turned.cutPlan().grid(), (GridSize{4, 7}));
        QVERIFY(clickButton(rig.window(), "Swap"));
        QVERIFY(clickButton(rig.window(), "Jigsaw"));
        QVERIFY(rig.jigsaw() == turned);
    }

    void aTabFlipsAndACornerMovesByHandWithUndo()
    {
        PictureRig rig;
        QTRY_VERIFY(rig.picture()->cut());
        const Cut before = *rig.picture()->cut();
        const int edge = before.ring(8)[static_cast<int>(Side::Top)];
        const Curve curve = before.curve(edge);
        const QTransform toWidget = rig.picture()->pictureToWidget();
        pressKeys(Qt::Key_A);
        const QPointF neck = (curve.points[Tab::neckBefore] + curve.points[Tab::neckAfter]) / 2;
        clickMouse(rig.picture(), toWidget.map((neck + curve.points[Tab::tip]) / 2).toPoint());
        const auto holdsTip = [&](const Cut& cut) {
            return cut.outline(8).contains((neck + curve.points[Tab::tip]) / 2);
        };
        QVERIFY(holdsTip(rig.jigsaw().cutPlan().cut().value()) != holdsTip(before));

        QTRY_VERIFY(!rig.picture()->isCutting());
        const QPoint corner = toWidget.map(curve.points.front()).toPoint();
        pressMouse(rig.picture(), corner);
        moveMouse(rig.picture(), corner + QPoint(12, 12));
        releaseMouse(rig.picture(), corner + QPoint(12, 12));
        QCOMPARE(rig.jigsaw().shaping.corners.size(), 1);
        pressKeys(QKeySequence::Undo);
        QVERIFY(rig.jigsaw().shaping.corners.isEmpty() && rig.jigsaw().shaping.flips.size() == 1);
        pressKeys(QKeySequence::Undo);
        QVERIFY(rig.jigsaw().shaping == Shaping());
    }

    void aPaintedAreaStaysInOnePiece()
    {
        PictureRig rig;
        const QTransform toWidget = rig.picture()->pictureToWidget();
        pressKeys(Qt::Key_K);
        pressMouse(rig.picture(), toWidget.map(QPoint(170, 150)));
        moveMouse(rig.picture(), toWidget.map(QPoint(330, 250)));
        releaseMouse(rig.picture(), toWidget.map(QPoint(330, 250)));
        const Cut cut = rig.jigsaw().cutPlan().cut().value();
        QVERIFY(std::ranges::any_of(cut.piecesIn({170, 150, 1, 1}), [&cut](int piece) {
            return cut.outline(piece).contains(QPointF(170, 150)) && cut.outline(piece).contains(QPointF(330, 250));
        }));
        clickMouse(rig.picture(), toWidget.map(QPoint(250, 200)), Qt::RightButton);
        QVERIFY(rig.jigsaw().shaping.kept.isEmpty());
    }

    void aFamilyAndAnOutlineAreChosenByKeysAndAContourStoresItsGuide()
    {
        PictureRig rig;
        rig.focus("Shape");
        pressKeys(Qt::Key_End);
        QTRY_COMPARE(rig.jigsaw().style.family->name, QString("flowing-contour"));
        QVERIFY(rig.jigsaw().shaping.guide.width > 0);
        activate(rig.window());
        rig.focus("Outline");
        pressKeys(Qt::Key_H);
        QTRY_VERIFY(rig.picture()->cut() && rig.picture()->cut()->hasOutline());
        QCOMPARE(rig.jigsaw().shaping.outline, Outline::Heart);
    }

    void choosesAConnectorAndWhichPartsOfADrawingToCut()
    {
        PictureRig rig;
        rig.focus("Connector");
        pressKeys(Qt::Key_H);
        QCOMPARE(rig.jigsaw().style.connector, Connector::Hook);

        QFile land(rig.filePath("land.svg"));
        QVERIFY(land.open(QIODevice::WriteOnly));
        land.write("<svg viewBox='0 0 100 50'><path d='M0 0H50V50H0ZM80 0H100V20H80Z'/></svg>");
        land.close();
        onFileDialog(land.fileName());
        QTimer answer;
        answer.callOnTimeout([&] {
            if (const QWidget* dialog = QApplication::activeModalWidget(); dialog && dialog->findChild<Choice*>()) {
                answer.stop();
                QVERIFY(dialog->findChild<QLabel*>("notes")->text().contains("left out"));
                QVERIFY(clickButton(*dialog, "Join All") && clickButton(*dialog, "OK"));
            }
        });
        answer.start(10);
        rig.focus("Outline");
        pressKeys({Qt::Key_H, Qt::Key_Down}); // The file comes after the heart.
        QTRY_COMPARE(rig.jigsaw().shaping.outline, Outline::Drawn);
        QCOMPARE_LT(shapes::bounds(rig.jigsaw().shaping.rings).height(), 0.6); // The larger part is square.
    }

    void theLettersDialogShowsAndSaysWhatIsCut()
    {
        PictureRig rig;
        JigsawPuzzle small = rig.jigsaw();
        small.millimetresWide = 60;
        small.leastNeck = 3;
        rig.document().changeCurrentPuzzle({}, small);
        double shown = 0;
        QString said;
        onDialog("QDialog", [&](QWidget& dialog) {
            dialog.findChild<QLineEdit*>()->setText("Bobby");
            const auto* warning = dialog.findChild<QLabel*>("warning");
            std::ignore = QTest::qWaitFor([warning] { return !warning->text().isEmpty(); });
            said = warning->text();
            shown = woodShareOf(dialog.findChild<QWidget*>("preview")->grab().toImage());
            QVERIFY(clickButton(dialog, "OK"));
        });
        const auto actions = rig.window().findChildren<QAction*>();
        QMenu* menu = (*std::ranges::find(actions, "Add a Figure Piece", &QAction::text))->menu();
        emit menu->aboutToShow();
        const auto entries = menu->actions();
        (*std::ranges::find(entries, "&Letters…", &QAction::text))->trigger();
        QVERIFY2(said.contains("too small to cut"), qPrintable(said));
        QTRY_VERIFY(rig.banners().contains(said));

        const CutPlan plan = rig.jigsaw().cutPlan();
        const Shape drawn = shapes::mapped(plan.shaping.figures.at(0).placed(), plan.fromPhoto);
        const Cut& cut = *rig.picture()->cut();
        const QList<int> pieces = cut.piecesIn(shapes::bounds(drawn));
        const QPolygonF word = cut.polygon(std::ranges::max(
            pieces, {}, [&](int piece) { return shapes::area(shapes::intersected({cut.polygon(piece)}, drawn)); }));
        const auto shareOf = [](const Shape& shape) {
            return shapes::area(shape) / (shapes::bounds(shape).width() * shapes::bounds(shape).height());
        };
        QCOMPARE_LT(std::abs(shown - shareOf({word})), 0.02);
        QCOMPARE_GT(shown - shareOf(drawn), 0.1);
    }

    void aWideFiguresHandleIsAtTheCornerOfItsFrame()
    {
        PictureRig rig;
        JigsawPuzzle puzzle = rig.jigsaw();
        puzzle.shaping.figures = {{{QRectF(-0.5, -0.1, 1, 0.2)}, {0.5, 0.3}, 0.3}};
        rig.document().changeCurrentPuzzle({}, puzzle);
        pressKeys(Qt::Key_A);
        pressMouse(rig.picture(), rig.onCanvas({300, 180}));
        releaseMouse(rig.picture(), rig.onCanvas({300, 180}));
        pressMouse(rig.picture(), rig.onCanvas({401, 151}));
        moveMouse(rig.picture(), rig.onCanvas({451, 137}));
        releaseMouse(rig.picture(), rig.onCanvas({451, 137}));
        const Figure figure = rig.jigsaw().shaping.figures.at(0);
        QCOMPARE_LT(std::abs(figure.size - 0.45), 0.01);
        QCOMPARE_LT(std::abs(std::remainder(figure.turns, 1)), 0.01);
    }

    void offersToMendAnOlderFigureAndToRedrawADrawing()
    {
        PictureRig rig;
        JigsawPuzzle older = rig.jigsaw();
        older.picture = {Photo::fromBytes("<svg width='300' height='200'><circle r='90'/></svg>").value()};
        older.shaping.figures = {{{QList<QPointF>{{0, -0.5}, {0.5, 0.4}, {-0.5, 0.4}}}, {0.5, 0.3}, 0.2}};
        older.millimetresWide = 50.8;
        older.leastNeck = 1;
        rig.document().changeCurrentPuzzle({}, older);
        for (const char* offer : {"Keep Figures Slim", "Redraw for Print"}) {
            QVERIFY(clickButton(rig.window(), offer));
        }
        QTRY_COMPARE(rig.jigsaw().size(), QSize(600, 400));
        QVERIFY(rig.jigsaw().shaping.figures.at(0).keepsDetail);
    }

    void setsTheCutInThreeWays()
    {
        PictureRig rig;
        QCOMPARE(rig.document().currentLevel()->title, "Holiday");
        QVERIFY(rig.picture()->hasFocus());
        QVERIFY(rig.summary().startsWith("24 piece"));
        rig.type("Piece width in pixels", "55");
        rig.type("Piece height in pixels", "130");
        QCOMPARE(rig.jigsaw().cutSize, CutSize(PieceSize{55, 130}));
        QVERIFY(rig.summary().contains("11 × 3"));
        rig.type("Columns", "100");
        QVERIFY(rig.banners().contains("too small"));
        rig.type("Number of pieces", "150");
        QCOMPARE(rig.jigsaw().cutPlan().grid(), (GridSize{15, 10}));
        QVERIFY(!rig.banners().contains("too small"));

        rig.focus("Cut size");
        pressKeys(Qt::Key_PageUp);
        QCOMPARE_GT(rig.jigsaw().cutPlan().grid().count(), 150);
        QVERIFY(clickButton(rig.window(), "Hard"));
        QCOMPARE(rig.jigsaw().mode, JigsawMode::Table);
        const quint32 seed = rig.jigsaw().style.seed;
        QVERIFY(clickButton(rig.window(), "Recut"));
        QVERIFY(rig.jigsaw().style.seed != seed);
        QVERIFY(clickButton(rig.window(), "Swap"));
        QVERIFY(rig.summary().contains("3 × 3"));
        rig.type("Rows", "5");
        QCOMPARE(cutPlanOf(rig.document().currentLevel()->puzzle).grid(), (GridSize{3, 5}));
    }

    void cropsAndRotatesUndoably()
    {
        PictureRig rig;
        const JigsawPuzzle before = rig.jigsaw();
        pressMouse(rig.picture(), rig.onCanvas({600, 200}));
        moveMouse(rig.picture(), rig.onCanvas({500, 200}));
        moveMouse(rig.picture(), rig.onCanvas({270, 200}));
        QVERIFY(rig.summary().contains("4 × 6"));
        QCOMPARE(rig.jigsaw(), before);
        releaseMouse(rig.picture(), rig.onCanvas({270, 200}));
        QCOMPARE_LE(std::abs(rig.jigsaw().size().width() - 270), 2);

        pressKeys(Qt::Key_BracketRight);
        QCOMPARE(rig.jigsaw().size().width(), 400);
        rig.focus("Crop ratio");
        pressKeys(Qt::Key_Down);
        pressKeys(Qt::Key_Down);
        QCOMPARE(rig.jigsaw().size(), QSize(400, 400));
        rig.picture()->setFocus();
        pressKeys(Qt::SHIFT | Qt::Key_Left);
        QVERIFY(rig.jigsaw().size().width() < 400 && rig.jigsaw().size().width() == rig.jigsaw().size().height());

        for (int step = 0; step < 5; ++step) {
            pressKeys(QKeySequence::Undo);
        }
        QCOMPARE(rig.jigsaw(), before);
    }

    void aRealSizeOutlastsCroppingAndHasItsThinnestPartMarked()
    {
        PictureRig rig;
        rig.document().changeSelected(editOf<JigsawPuzzle>("Order", [](JigsawPuzzle& puzzle) {
            puzzle.millimetresWide = 400;
            cropToRealSize(puzzle, {400, 300});
        }));
        const QRect largest = rig.jigsaw().picture.area();
        for (const int pull : {47, 61}) {
            const QPoint edge(rig.jigsaw().picture.area().right(), rig.jigsaw().picture.area().center().y());
            pressMouse(rig.picture(), rig.onCanvas(edge));
            moveMouse(rig.picture(), rig.onCanvas(edge - QPoint(pull, 0)));
            releaseMouse(rig.picture(), rig.onCanvas(edge - QPoint(pull, 0)));
            QCOMPARE(rig.jigsaw().size().width() * 3, rig.jigsaw().size().height() * 4);
        }
        QCOMPARE_LT(rig.jigsaw().size().width(), largest.width() - 100);
        pressKeys(Qt::Key_BracketRight);
        pressKeys(Qt::Key_Backslash);
        QCOMPARE(realSizeOf(rig.jigsaw()), QSizeF(400, 300));
        QCOMPARE(rig.jigsaw().size(), largest.size());

        QTRY_VERIFY(rig.picture()->making() && rig.picture()->making()->scale == 400.0 / largest.width());
        pressKeys(Qt::Key_L);
        const QImage lines = rig.picture()->grab().toImage();
        const QTransform toWidget = rig.picture()->pictureToWidget();
        QCOMPARE(lines.pixelColor(toWidget.map(QPoint(12, 12))), Qt::white);
        const QColor mark = lines.pixelColor(toWidget.map(rig.picture()->making()->thinnestPart->center()).toPoint());
        QCOMPARE_GT(mark.green(), mark.red() + 20);
    }

    void aTinyPieceIsWarnedOfWithoutARealSize()
    {
        PictureRig rig(busyImage({120, 80}));
        rig.document().changeSelected(editOf<JigsawPuzzle>("Speck", [](JigsawPuzzle& puzzle) {
            puzzle.shaping.figures = {{{QList<QPointF>{{-1, -1}, {1, -1}, {1, 1}, {-1, 1}}}, {0.4, 0.25}, 2.5 / 120}};
        }));
        QTRY_VERIFY(rig.banners().contains("only 5.0 pixels across"));
        QCOMPARE(rig.picture()->making()->tinyPieces.size(), 1);
        pressKeys(QKeySequence::Undo);
        QVERIFY(!rig.banners().contains("pixels across"));
    }

    void aNumberIsNotRewrittenWhileItIsTypedForLevelsThatDiffer()
    {
        PictureRig rig;
        Level tilted{.puzzle = rig.jigsaw()};
        pictureOf(tilted.puzzle)->tilt = 4;
        rig.document().addLevels("Add", {tilted});
        rig.document().select({1, 2}, 2);
        rig.type("Straighten", "1.5");
        QCOMPARE(rig.jigsaw().picture.tilt, 1.5);
    }

    void aDraggedCropStaysInItsFrame()
    {
        QVERIFY(rc::check([](qint16 x, qint16 y) {
            const QRect frame(0, 0, 300, 200);
            const double ratio = *rc::gen::element(0.0, 1.5);
            const Qt::Edges grip = *rc::gen::element<Qt::Edges>({}, Qt::LeftEdge, Qt::RightEdge) |
                                   *rc::gen::element<Qt::Edges>({}, Qt::TopEdge, Qt::BottomEdge);
            const QRect crop = draggedCrop({40, 90, 120, 80}, grip, {x % 400, y % 400}, frame, ratio);
            RC_ASSERT(!crop.isEmpty() && frame.contains(crop));
            RC_ASSERT(ratio == 0 || std::abs(crop.width() - crop.height() * ratio) <= 1.5);
        }));
    }

    void shadesFlatPieces()
    {
        const PictureRig rig(skyImage({600, 400}, 140));
        QTRY_COMPARE(rig.picture()->flatPieceCount(), 6);
        const QImage shaded = rig.picture()->grab().toImage();
        pressKeys(Qt::Key_F);
        const QImage plain = rig.picture()->grab().toImage();
        QVERIFY(shaded.pixel(rig.onCanvas({50, 50})) != plain.pixel(rig.onCanvas({50, 50})));
        QCOMPARE(shaded.pixel(rig.onCanvas({50, 350})), plain.pixel(rig.onCanvas({50, 350})));
    }

    void takesDropsFoldersAndPastes()
    {
        PictureRig rig;
        QVERIFY(QDir(rig.filePath({})).mkdir("trip"));
        busyImage({90, 60}).save(rig.filePath("trip/10.JPG"), "jpeg");
        busyImage({60, 90}).save(rig.filePath("trip/9.png"));
        QVERIFY(QFile(rig.filePath("trip/empty.png")).open(QIODevice::WriteOnly));

        dropFile(rig.picture(), rig.filePath("trip/9.png"));
        QTRY_COMPARE(rig.jigsaw().size(), QSize(60, 90));
        QCOMPARE(rig.document().pack().levels.size(), 2);

        QString complaint;
        onDialog("QMessageBox", [&](QWidget& box) {
            complaint = static_cast<QMessageBox&>(box).text();
            box.close();
        });
        dropFile(rig.picture(), rig.filePath("trip"));
        QTRY_VERIFY(complaint.contains("empty.png"));
        QCOMPARE(rig.document().pack().levels.size(), 4);
        QCOMPARE(rig.document().pack().levels[2].title, "9");
        QCOMPARE(rig.document().pack().levels[3].title, "10");

        activate(rig.window());
        QGuiApplication::clipboard()->setImage(busyImage({120, 80}));
        pressKeys(QKeySequence::Paste);
        QTRY_COMPARE(rig.jigsaw().size(), QSize(120, 80));
    }

    void playsTheDraftAndLeavesItAlone()
    {
        PictureRig rig;
        rig.type("Number of pieces", "2");
        const Pack draft = rig.document().pack();
        const int steps = rig.document().undoStack().count();
        pressKeys(Qt::Key_F5);
        QTRY_VERIFY(rig.find<PieceTray>() && rig.find<PieceTray>()->hasFocus());
        QCoreApplication::processEvents();
        const QSignalSpy wins(rig.playView(), &PlayView::won);
        for (const int piece : {1, 0}) {
            dragAndDrop(rig.find<PieceTray>()->viewport(), rig.find<PieceTray>()->rectOf(piece).center(),
                        rig.find<TrayBoard>(), rig.find<TrayBoard>()->centreOf(piece));
        }
        QCOMPARE(wins.size(), 1);
        pressKeys(Qt::Key_Escape);
        QVERIFY(!rig.playView());
        QCOMPARE(rig.document().pack(), draft);
        QCOMPARE(rig.document().undoStack().count(), steps);

        onFileDialog(rig.filePath("out.pwpack"));
        pressKeys(QKeySequence::Save);
        QTRY_VERIFY(!rig.document().isModified());
        QVERIFY(QFile::remove(rig.filePath("Holiday.png")));
        QCOMPARE(readPack(rig.filePath("out.pwpack"))->pack, draft);
    }
};

QTEST_MAIN(PictureEditingTest)
#include "picture_editing_test.moc"
