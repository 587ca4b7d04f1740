#include "core/formats/native/features_json.h"
#include "core/formats/native/pack_file.h"
#include "editor/board/brush_strip.h"
#include "editor/board/edit_canvas.h"
#include "editor/board/links_item.h"
#include "editor/manual/manual_window.h"
#include "editor/sokoban/verdict_badge.h"
#include "player/sokoban/overlays.h"
#include "tests/editor/editor_rig.h"
#include "tests/support/boards.h"
#include "tests/support/input.h"

#include <QApplication>
#include <QClipboard>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QMenu>
#include <QTest>
#include <QTextBrowser>
#include <QTimer>

using namespace puzzlewright;
using namespace puzzlewright::test;

namespace {

/// Such as "ice 1,0; door red 2,0".
QString featuresText(const Board& board)
{
    QStringList texts;
    for (const auto& entry : featuresJson(board)) {
        const QJsonObject feature = entry.toObject();
        const QString detail =
            feature["colour"].toString() + feature["towards"].toString() + feature["name"].toString();
        texts << QStringLiteral("%1 %2 %3,%4")
                     .arg(feature["is"].toString(), detail)
                     .arg(feature["cell"][0].toInt())
                     .arg(feature["cell"][1].toInt())
                     .simplified();
    }
    return texts.join("; ");
}

QString features(EditorRig& rig)
{
    return featuresText(rig.puzzle().board);
}

/// Does something in the menu that 7 opens, which runs an event loop of its own.
void inMoreMenu(EditorRig& rig, const std::function<void(QMenu&)>& act)
{
    bool isDone = false;
    QTimer timer;
    timer.callOnTimeout([&] {
        if (auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget())) {
            timer.stop();
            act(*menu);
            isDone = true;
        }
    });
    timer.start(5);
    typeText("7");
    QTRY_VERIFY(isDone);
    activate(rig.window());
    QCoreApplication::processEvents(); // The strip takes its room.
}

void takeBrush(EditorRig& rig, const QString& name)
{
    inMoreMenu(rig, [&name](QMenu& menu) {
        for (qsizetype left = menu.actions().size(); left > 0; --left) {
            QTest::keyClick(&menu, Qt::Key_Down);
            if (menu.activeAction()->text().startsWith(name)) {
                return QTest::keyClick(&menu, Qt::Key_Return);
            }
        }
        menu.close();
        QFAIL(qPrintable(name));
    });
}

void paintWith(EditorRig& rig, const QString& brush, const QList<Point>& stroke)
{
    takeBrush(rig, brush);
    rig.stroke(stroke);
}

QString textsOf(const EditorRig& rig, const QString& name)
{
    QStringList texts;
    const auto* list = rig.find<QListWidget>(name);
    for (int row = 0; row < list->count(); ++row) {
        texts << list->item(row)->text();
    }
    return texts.join(u'|');
}

QString verdict(const EditorRig& rig)
{
    return rig.find<VerdictBadge>()->headline();
}

bool hasMark(const EditorRig& rig, Point cell)
{
    return std::ranges::any_of(rig.canvas().scene()->items(), [cell](QGraphicsItem* item) {
        const auto* marks = dynamic_cast<MarksItem*>(item);
        return marks && marks->isVisible() && std::ranges::count(marks->cells(), cell) > 0;
    });
}

std::vector<LinksItem::Link> linksOnShow(const EditorRig& rig)
{
    for (QGraphicsItem* item : rig.canvas().scene()->items()) {
        if (const auto* links = dynamic_cast<LinksItem*>(item); links && links->isVisible()) {
            return links->links();
        }
    }
    return {};
}

void clickRow(const EditorRig& rig, const QString& name, int row)
{
    const auto* list = rig.find<QListWidget>(name);
    QCoreApplication::processEvents();
    clickMouse(list->viewport(), list->visualItemRect(list->item(row)).center());
}

} // namespace

class MechanicsEditingTest : public QObject {
    Q_OBJECT

private slots:
    void eachBrushPaintsIsPickedAndIsErased_data()
    {
        QTest::addColumn<QString>("brush");
        QTest::addColumn<QString>("keys");
        QTest::addColumn<QString>("feature");
        QTest::newRow("ice") << "Ice" << "" << "ice";
        QTest::newRow("hole") << "Hole" << "" << "hole";
        QTest::newRow("one-way") << "One" << "8" << "one-way down";
        QTest::newRow("switch") << "Switch" << "8" << "switch blue";
        QTest::newRow("door") << "Door" << "88" << "door green";
        QTest::newRow("teleport") << "Teleport" << "888" << "teleport yellow";
        QTest::newRow("exit") << "Exit" << "" << "exit";
        QTest::newRow("box") << "Coloured box" << "8888" << "box-colour purple";
        QTest::newRow("target") << "Coloured target" << "88888" << "target-colour red";
        QTest::newRow("marker") << "Marker" << "" << "marker marker";
    }

    void eachBrushPaintsIsPickedAndIsErased()
    {
        QFETCH(QString, brush);
        QFETCH(QString, keys);
        QFETCH(QString, feature);
        EditorRig rig({"----"});
        QVERIFY(!rig.find<BrushStrip>()->isVisible());
        takeBrush(rig, brush);
        QVERIFY(rig.find<QLabel>("brushRule")->isVisible() && rig.find<QLabel>("brushRule")->text().endsWith(u'.'));
        typeText(keys);
        rig.stroke({{1, 0}});
        QCOMPARE(features(rig), feature + " 1,0");

        typeText("81i");
        QCoreApplication::processEvents();
        QVERIFY(!rig.find<BrushStrip>()->isVisible());
        rig.stroke({{1, 0}});
        QCoreApplication::processEvents();
        rig.stroke({{3, 0}});
        QCOMPARE(features(rig), feature + " 1,0; " + feature + " 3,0");

        rig.stroke({{1, 0}}, Qt::RightButton);
        QCOMPARE(features(rig), feature + " 3,0");
        typeText("m");
        rig.stroke({{3, 0}, {2, 0}});
        QCOMPARE(features(rig), feature + " 2,0");
        pressKeys({"Ctrl+Z, Ctrl+Z, Ctrl+Z, Ctrl+Z"});
        QCOMPARE(rig.puzzle().board, exactBoardOf("----"));
    }

    void everyToolPaintsThem_data()
    {
        QTest::addColumn<QString>("tool");
        QTest::addColumn<int>("cells");
        QTest::newRow("brush") << "b" << 6;
        QTest::newRow("line") << "l" << 6;
        QTest::newRow("rectangle") << "r" << 10;
        QTest::newRow("filled rectangle") << "f" << 12;
        QTest::newRow("flood fill") << "g" << 12;
    }

    void everyToolPaintsThem()
    {
        QFETCH(QString, tool);
        QFETCH(int, cells);
        EditorRig rig({"----|----|----"});
        typeText(tool);
        paintWith(rig, "Ice", {{0, 0}, {3, 2}});
        QCOMPARE(std::ssize(rig.puzzle().board.cellsWith(Feature::Kind::Ice)), cells);
        QCOMPARE(rig.document().undoStack().count(), 1);
        pressKeys({"Ctrl+Z"});
        paintWith(rig, "Teleport", {{0, 0}, {1, 1}, {3, 2}});
        QCOMPARE(features(rig), "teleport red 0,0; teleport red 3,2");
    }

    void theStripChoosesADirectionAndAMirrorTurnsIt()
    {
        EditorRig rig({"----|----"});
        takeBrush(rig, "One");
        QVERIFY(clickButton(*rig.find<BrushStrip>(), "Leftward"));
        typeText("x");
        rig.stroke({{0, 0}});
        QCOMPARE(features(rig), "one-way left 0,0; one-way right 3,0");
        pressKeys({"Ctrl+R"});
        QCOMPARE(features(rig), "one-way up 1,0; one-way down 1,3");
    }

    void aMarkerTakesTheNameThatIsTyped()
    {
        EditorRig rig({"---"});
        takeBrush(rig, "Marker");
        auto* name = rig.find<QLineEdit>("markerName");
        clickMouse(name, name->rect().center());
        pressKeys({"Ctrl+A"});
        typeText("bat 12");
        pressKeys({"Return"});
        QVERIFY(rig.canvas().hasFocus());
        rig.stroke({{2, 0}});
        QCOMPARE(features(rig), "marker bat 12 2,0");
    }

    void aStrokeShowsBeforeItEnds()
    {
        EditorRig rig({"-----"});
        takeBrush(rig, "Hole");
        const auto colourAt = [&rig](Point cell) {
            return rig.canvas().viewport()->grab().toImage().pixel(rig.canvas().centreOf(cell));
        };
        const QRgb floor = colourAt({1, 0});
        moveMouse(rig.canvas().viewport(), rig.canvas().centreOf({1, 0}));
        const QRgb ghost = colourAt({1, 0});
        pressMouse(rig.canvas().viewport(), rig.canvas().centreOf({1, 0}));
        QVERIFY(ghost != floor && colourAt({1, 0}) != floor && colourAt({1, 0}) != ghost);
        pressKeys({"Esc"});
        releaseMouse(rig.canvas().viewport(), rig.canvas().centreOf({1, 0}));
        QCOMPARE(features(rig), "");
    }

    void aDoorIsFaultedUntilItHasASwitchAndThenShowsIt()
    {
        EditorRig rig({"########|#@-$--.#|#------#|########"});
        paintWith(rig, "Door", {{5, 2}});
        QTRY_COMPARE(verdict(rig), "Not ready");
        QTRY_VERIFY(hasMark(rig, {5, 2}));
        QVERIFY2(textsOf(rig, "problems").contains(QRegularExpression(R"(no switch.*\(6,.3\))")),
                 qPrintable(textsOf(rig, "problems")));
        QCOMPARE(packFromBytes(*packToBytes(rig.document().pack()))->levels[0].sokoban()->board, rig.puzzle().board);

        paintWith(rig, "Switch", {{1, 2}});
        paintWith(rig, "Teleport", {{2, 2}, {4, 2}});
        QTRY_VERIFY(!hasMark(rig, {5, 2}));
        QVERIFY((linksOnShow(rig) ==
                 std::vector<LinksItem::Link>{{{5, 2}, {1, 2}, Colour::Red}, {{2, 2}, {4, 2}, Colour::Red}}));
        typeText("n");
        QVERIFY(linksOnShow(rig).empty());
    }

    void selectionsAndTheClipboardCarryThem()
    {
        EditorRig rig({"------|------", "------|------"});
        paintWith(rig, "One", {{0, 0}});
        paintWith(rig, "Coloured box", {{1, 0}});
        typeText("s");
        rig.stroke({{0, 0}, {1, 0}});
        rig.stroke({{0, 0}, {2, 1}});
        QCOMPARE(features(rig), "one-way right 2,1; box-colour red 3,1");
        pressKeys({"Shift+X"});
        QCOMPARE(features(rig), "box-colour red 2,1; one-way left 3,1");
        pressKeys({"Ctrl+X"});
        QCOMPARE(features(rig), "");
        QCOMPARE(QGuiApplication::clipboard()->text(), ""); // As rows it would be another level.
        pressKeys({"Ctrl+PgDown, Ctrl+V"});
        rig.stroke({{5, 0}});
        QCOMPARE(rig.document().currentRow(), 1);
        QCOMPARE(features(rig), "box-colour red 4,0; one-way left 5,0");
    }

    void twoBoxesWithOneTargetAreOfferedSpareBoxes()
    {
        EditorRig rig({"######|#@$-.#|#-$--#|######"});
        QTRY_COMPARE(verdict(rig), "Not ready");
        QVERIFY(clickButton(rig.window(), "Allow Spare Boxes"));
        QVERIFY(rig.puzzle().board.hasSpareBoxes());
        QTRY_COMPARE(verdict(rig), "Solvable");
        rig.canvas().setFocus();
        takeBrush(rig, "Spare boxes");
        QTRY_COMPARE(verdict(rig), "Not ready");
        pressKeys({"Ctrl+Z"});
        QVERIFY(rig.puzzle().board.hasSpareBoxes());
    }

    void aComparisonTellsOfFeaturesMarkersAndSpareBoxes()
    {
        EditorRig rig({"#######|#@$--.#|#######"});
        paintWith(rig, "Ice", {{3, 1}});
        paintWith(rig, "Marker", {{4, 1}});
        takeBrush(rig, "Spare boxes");
        QString summary;
        onDialog("puzzlewright::VersionsDialog", [&summary](QWidget& dialog) {
            const auto* label = dialog.findChild<QLabel*>("difference");
            summary = QTest::qWaitFor([label] { return !label->text().isEmpty(); }) ? label->text() : "None";
            dialog.close();
        });
        pressKeys({"Ctrl+H"});
        QTRY_VERIFY(!summary.isEmpty());
        QVERIFY2(summary.contains(QRegularExpression("^1 cell.*spare boxes.*markers differ on 1 ")),
                 qPrintable(summary));
    }

    void nobodyStartsAPlayTestInAHole()
    {
        EditorRig rig({"#######|#@$-.-#|#######"});
        paintWith(rig, "Hole", {{5, 1}});
        typeText("p");
        rig.stroke({{5, 1}});
        QVERIFY(!rig.playView());
    }

    void anArrowThatForbidsNothingHasNoEffect()
    {
        EditorRig rig({"########|#@$---.#|########"});
        rig.showTab("Intent");
        paintWith(rig, "One", {{4, 1}});
        QVERIFY(clickButton(*rig.find<BrushStrip>(), "Rightward"));
        rig.stroke({{4, 1}});
        QTRY_VERIFY2(textsOf(rig, "needs").endsWith("No effect"), qPrintable(textsOf(rig, "needs")));
        QVERIFY(hasMark(rig, {4, 1}));
    }

    void aNeedlessMechanicIsMarkedWatchedAndRequired()
    {
        // The box has to cross the ice, and nobody need enter the arrow.
        EditorRig rig({"########|#@$---.#|#-######|########"});
        rig.showTab("Intent");
        QVERIFY(!rig.find<QListWidget>("needs")->isVisible());
        paintWith(rig, "Ice", {{4, 1}});
        paintWith(rig, "One", {{1, 2}});
        QTRY_VERIFY2(textsOf(rig, "needs").contains(QRegularExpression("^Ice – Needed\\|One.* – Not needed$")),
                     qPrintable(textsOf(rig, "needs")));
        QVERIFY(hasMark(rig, {1, 2}) && !hasMark(rig, {4, 1}));

        QVERIFY(clickButton(rig.window(), "Watch Without"));
        QTRY_VERIFY(rig.playView());
        pressKeys({"Esc"});
        QTRY_VERIFY(textsOf(rig, "needs").contains("Not needed"));
        clickRow(rig, "needs", 0);
        QVERIFY(clickButton(rig.window(), "Require"));
        QTRY_VERIFY2(verdict(rig).contains("proved"), qPrintable(verdict(rig)));
        clickRow(rig, "needs", 1);
        QVERIFY(clickButton(rig.window(), "Require"));
        QVERIFY((rig.puzzle().rules == Rules{Rule::uses(Mechanic::Ice), Rule::uses(Mechanic::OneWay)}));
        QTRY_VERIFY2(verdict(rig).contains("bypassed", Qt::CaseInsensitive), qPrintable(verdict(rig)));
    }

    void f1OpensTheirPage()
    {
        EditorRig rig({"---"});
        const auto page = [&rig] {
            auto* manual = rig.find<ManualWindow>();
            const QString name =
                manual && manual->isVisible() ? manual->findChild<QTextBrowser*>()->source().fileName() : "";
            delete manual;
            activate(rig.window());
            return name;
        };
        inMoreMenu(rig, [](QMenu& menu) { QTest::keyClick(&menu, Qt::Key_F1); });
        QCOMPARE(page(), "mechanics.md");
        takeBrush(rig, "Ice");
        pressKeys({"F1"});
        QCOMPARE(page(), "mechanics.md");
        pressKeys({"1, F1"});
        QCOMPARE(page(), "sokoban-editor.md");
    }
};

QTEST_MAIN(MechanicsEditingTest)
#include "mechanics_editing_test.moc"
