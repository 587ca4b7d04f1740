#include "core/pack/presets.h"
#include "core/sokoban/reshape.h"
#include "editor/document/selected.h"
#include "editor/levels/level_list.h"
#include "editor/window/properties/selection_bar.h"
#include "tests/editor/editor_rig.h"
#include "tests/support/boards.h"
#include "tests/support/input.h"
#include "tests/support/pictures.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLineEdit>
#include <QMenu>
#include <QPushButton>
#include <QTest>
#include <QThread>

#include <atomic>

using namespace puzzlewright;
using namespace puzzlewright::test;

namespace {

Level jigsawLevel(QSize size, int pieces = 24)
{
    return {.puzzle = JigsawPuzzle{{photoOf(busyImage(size))}, PieceCount{pieces}}};
}

Level swapLevel()
{
    return {.puzzle = SwapPuzzle{{photoOf(busyImage({200, 200}))}}};
}

Level sokobanLevel(const QString& board = "#@$.#")
{
    return {.puzzle = SokobanPuzzle{exactBoardOf(board)}};
}

/// The window with all of these levels selected, and the first on show.
class SeveralRig : public EditorRig {
public:
    explicit SeveralRig(const QList<Level>& levels)
        : before{.levels = levels}
    {
        document().reset(before);
        showTab(levels.first().sokoban() ? "Level" : "Puzzle");
        selectAll();
    }

    void selectAll()
    {
        activate(window());
        find<LevelList>()->setFocus();
        pressKeys(QKeySequence::SelectAll);
        QCoreApplication::processEvents();
    }

    void clickRow(int row, Qt::KeyboardModifiers modifiers = {})
    {
        auto* list = find<LevelList>();
        QTest::mouseClick(list->viewport(), Qt::LeftButton, modifiers,
                          list->visualRect(list->model()->index(row, 0)).center());
    }

    [[nodiscard]] const Level& level(int row) { return document().pack().levels.at(row); }
    [[nodiscard]] const JigsawPuzzle& jigsaw(int row) { return std::get<JigsawPuzzle>(level(row).puzzle); }

    [[nodiscard]] QWidget* control(const QString& accessibleName)
    {
        const auto widgets = window().findChildren<QWidget*>();
        const auto found = std::ranges::find_if(widgets, [&](const QWidget* widget) {
            return widget->isVisible() && widget->accessibleName() == accessibleName;
        });
        return found == widgets.end() ? nullptr : *found;
    }

    void type(QWidget* field, const QString& text)
    {
        field->setFocus(Qt::TabFocusReason);
        typeText(text);
    }

    /// What the field shows, or else what it says in its place.
    [[nodiscard]] QString number(const QString& accessibleName)
    {
        const auto* field = control(accessibleName)->findChild<QLineEdit*>();
        return field->text().isEmpty() ? field->placeholderText() : field->text();
    }

    [[nodiscard]] bool isUndoneInOneStep()
    {
        activate(window());
        pressKeys(QKeySequence::Undo);
        return document().pack() == before && !document().undoStack().canUndo();
    }

    const Pack before;
};

} // namespace

class SeveralLevelsTest : public QObject {
    Q_OBJECT

private slots:
    void aSnapshotIsTakenOfEverySokobanLevel()
    {
        SeveralRig rig({sokobanLevel(), swapLevel(), sokobanLevel("#@$-.#")});
        onDialog("QInputDialog", [](QWidget& dialog) { QVERIFY(clickButton(dialog, "OK")); });
        pressKeys({"Ctrl+K"});
        for (const int row : {0, 2}) {
            QCOMPARE(rig.level(row).snapshots.value(0).puzzle, *rig.level(row).sokoban());
        }
        QVERIFY(rig.isUndoneInOneStep());
    }

    void aPresetChangesEveryPictureAndSaysWhatItPassedOver()
    {
        SeveralRig rig({jigsawLevel({600, 400}), jigsawLevel({300, 500}, 50), swapLevel(), sokobanLevel()});
        QVERIFY(rig.banners().contains("editing 4 level"));
        QVERIFY(clickButton(rig.window(), "Medium"));
        QCOMPARE(difficultyIndexOf(rig.jigsaw(0)), 1);
        QCOMPARE(difficultyIndexOf(rig.jigsaw(1)), 1);
        QCOMPARE(difficultyIndexOf(std::get<SwapPuzzle>(rig.level(2).puzzle)), 1);
        QVERIFY(rig.banners().contains("3 changed. 1 of another kind passed over."));

        const Pack after = rig.document().pack();
        rig.clickRow(3);
        QVERIFY(!rig.find<SelectionBar>()->isVisible());
        QVERIFY(rig.isUndoneInOneStep());
        QCOMPARE(rig.find<LevelList>()->selectedRows(), QList({0, 1, 2, 3}));
        pressKeys(Qt::CTRL | Qt::Key_Y);
        QVERIFY(rig.document().pack() == after);
    }

    void fieldsSayWhereLevelsDiffer()
    {
        Level odd = jigsawLevel({600, 400}, 96);
        auto& puzzle = std::get<JigsawPuzzle>(odd.puzzle);
        puzzle.style.tabSize = 10;
        puzzle.shaping.outline = Outline::Heart;
        puzzle.rotatesPieces = true;
        puzzle.picture.tilt = 3;
        SeveralRig rig({jigsawLevel({600, 400}), odd});
        QCOMPARE(rig.number("Number of pieces"), "Mixed");
        QCOMPARE(rig.number("Straighten"), "Mixed");
        QCOMPARE(rig.control("Tab size")->accessibleDescription(), "Mixed");
        QCOMPARE(rig.control("Irregularity")->accessibleDescription(), "");
        QCOMPARE(qobject_cast<QComboBox*>(rig.control("Outline"))->currentIndex(), -1);
        QCOMPARE(qobject_cast<QComboBox*>(rig.control("Shape"))->currentText(), puzzle.style.family->title());

        rig.type(rig.control("Number of pieces"), "");
        pressKeys({Qt::Key_Return, Qt::Key_Tab});
        QVERIFY(rig.document().pack() == rig.before);
        rig.type(rig.control("Straighten"), "0"); // The value of the level on show.
        pressKeys(Qt::Key_Return);
        QCOMPARE(rig.jigsaw(1).picture.tilt, 0);
        QCOMPARE(rig.number("Straighten"), "0.0°");
        rig.type(rig.control("Number of pieces"), "150");
        QCOMPARE(rig.number("Number of pieces"), "150");
        QVERIFY(rig.jigsaw(0).cutSize == CutSize(PieceCount{150}) && rig.jigsaw(1).cutSize == rig.jigsaw(0).cutSize);

        const auto boxes = rig.window().findChildren<QCheckBox*>();
        QCheckBox* turned = *std::ranges::find(boxes, "Pieces start turned", &QCheckBox::text);
        QCOMPARE(turned->checkState(), Qt::PartiallyChecked);
        turned->setFocus();
        for (const bool isOn : {true, false, true}) {
            pressKeys(Qt::Key_Space);
            QVERIFY(rig.jigsaw(0).rotatesPieces == isOn && rig.jigsaw(1).rotatesPieces == isOn);
        }
    }

    void aRunOfKeysIsOneStepThoughEachChangesOtherLevels()
    {
        SeveralRig rig({jigsawLevel({600, 400}, 50), jigsawLevel({600, 400}, 2)});
        rig.type(rig.control("Number of pieces"), "24");
        QCOMPARE(std::get<PieceCount>(rig.jigsaw(1).cutSize), PieceCount{24});
        QVERIFY(rig.isUndoneInOneStep());
    }

    void eachPictureIsFramedByItsOwnSize()
    {
        SeveralRig rig({jigsawLevel({600, 400}), jigsawLevel({300, 500}), swapLevel()});
        pressKeys(Qt::Key_BracketRight);
        QCOMPARE(rig.jigsaw(1).size(), QSize(500, 300));
        QCOMPARE(pictureOf(rig.level(2).puzzle)->quarterTurns, 1);
        QVERIFY(rig.isUndoneInOneStep());
        rig.control("Crop ratio")->setFocus();
        pressKeys({Qt::Key_Down, Qt::Key_Down});
        QCOMPARE(rig.jigsaw(0).size(), QSize(400, 400));
        QCOMPARE(rig.jigsaw(1).size(), QSize(300, 300));
        QVERIFY(clickButton(rig.window(), "Jigsaw"));
        QCOMPARE(rig.jigsaw(2).size(), QSize(200, 200));
    }

    void eachPhotoIsStudiedAndThoseThatFailAreNamed()
    {
        QImage disc(200, 200, QImage::Format_ARGB32);
        disc.fill(Qt::transparent);
        for (int y = 40; y < 160; ++y) {
            std::fill_n(reinterpret_cast<QRgb*>(disc.scanLine(y)) + 40, 120, qRgb(200, y, 0));
        }
        SeveralRig rig({{.puzzle = JigsawPuzzle{{photoOf(disc)}}}, jigsawLevel({120, 90})});
        rig.control("Outline")->setFocus();
        pressKeys(Qt::Key_End);
        QVERIFY(!rig.jigsaw(0).shaping.rings.isEmpty() && rig.level(1) == rig.before.levels[1]);
        QVERIFY(rig.banners().contains("level 2: The picture has no shape"));
        activate(rig.window());
        rig.control("Shape")->setFocus();
        pressKeys(Qt::Key_End);
        for (const int row : {0, 1}) {
            QCOMPARE(rig.jigsaw(row).shaping.guide.photo, rig.jigsaw(row).picture.photo.id());
        }
    }

    void cancellingLongWorkChangesNoLevel()
    {
        SeveralRig rig(QList<Level>{sokobanLevel(), sokobanLevel(), sokobanLevel()});
        std::atomic<bool> isCancelled = false;
        std::atomic<int> begun = 0;
        LevelEdit edit = editOf<Level>("Slow", [&](Level& level) {
            level.author = "Changed";
            for (++begun; begun == 2 && !isCancelled;) {
                QThread::msleep(5);
            }
        });
        edit.isSlow = true;
        onDialog("QProgressDialog", [&](QWidget& dialog) {
            QVERIFY(clickButton(dialog, "Cancel"));
            isCancelled = true;
        });
        rig.document().changeSelected(edit);
        QCOMPARE(begun.load(), 2);
        QVERIFY(rig.document().pack() == rig.before && !rig.document().undoStack().canUndo());
    }

    void boardsAreTidiedTurnedAndResizedTogether()
    {
        Level solved = sokobanLevel("#@$.#-#");
        solved.sokoban()->solutions << Solution{"Mine", "R"};
        SeveralRig rig({sokobanLevel("-#-#@$-.#"), solved, sokobanLevel("#-$.#"), swapLevel()});
        pressKeys(Qt::CTRL | Qt::Key_T);
        for (const int row : {0, 1}) {
            QVERIFY(rig.level(row).sokoban()->board == tidied(rig.before.levels[row].sokoban()->board));
            QCOMPARE(rig.level(row).snapshots.size(), 1);
        }
        QVERIFY(rig.banners().contains("2 changed. 1 of another kind") &&
                rig.banners().contains("level 3: Place the start"));
        QVERIFY(rig.isUndoneInOneStep());
        pressKeys(Qt::CTRL | Qt::Key_R);
        QCOMPARE(rig.level(1).sokoban()->solutions.first().moves, "D");
        QCOMPARE(rig.level(2).sokoban()->board.height(), 5);
        QVERIFY(rig.isUndoneInOneStep());

        onDialog("puzzlewright::ResizeDialog", [](QWidget& dialog) { QVERIFY(clickButton(dialog, "OK")); });
        pressKeys(Qt::CTRL | Qt::ALT | Qt::Key_R);
        QCOMPARE(rig.level(2).sokoban()->board.width(), 9);
        QVERIFY(rig.isUndoneInOneStep());
    }

    void aStrokeChangesOnlyTheLevelOnShow()
    {
        SeveralRig rig({sokobanLevel("#@$-.#"), sokobanLevel("#@$-.#")});
        rig.stroke({{3, 0}});
        QVERIFY(rig.level(0) != rig.before.levels[0] && rig.level(1) == rig.before.levels[1]);
        QCOMPARE(rig.document().selectedRows(), QList({0, 1}));
        QVERIFY(clickButton(rig.window(), "Only This One"));
        QCOMPARE(rig.find<LevelList>()->selectedRows(), QList({0}));
    }

    void onlyWhatTheListShowsAsSelectedIsEdited()
    {
        QList<Level> levels{sokobanLevel(), sokobanLevel(), sokobanLevel(), sokobanLevel()};
        levels[1].title = levels[2].title = "Kept";
        SeveralRig rig(levels);
        rig.clickRow(0, Qt::ControlModifier);
        QCOMPARE(rig.document().selectedRows(), QList({1, 2, 3}));
        QCOMPARE(rig.document().currentRow(), 1);
        pressKeys(QKeySequence::Find);
        typeText("Kept");
        QTRY_COMPARE(rig.document().selectedRows(), QList({1, 2}));
    }

    void anAuthorIsSetForAllAndEachKeepsItsOwnTags()
    {
        QList<Level> levels{sokobanLevel(), swapLevel()};
        levels[0].author = "Ann";
        levels[0].notes = "Own";
        levels[0].tags = {"hard", "old"};
        levels[1].tags = {"old"};
        SeveralRig rig(levels);
        auto* details = rig.find<QWidget>("levelDetails");
        auto* author = details->findChild<QLineEdit*>("author");
        QVERIFY(author->text().isEmpty() && author->placeholderText() == "Mixed");
        QVERIFY(!details->findChild<QLineEdit*>("title")->isEnabled());
        rig.type(author, "Bo");
        QVERIFY(rig.level(0).author == "Bo" && rig.level(1).author == "Bo" && rig.level(0).notes == "Own");
        QVERIFY(rig.isUndoneInOneStep());

        QCOMPARE(qobject_cast<QLineEdit*>(rig.control("Tags"))->text(), "old");
        rig.type(rig.control("Tags"), "hardest");
        QCOMPARE(rig.level(0).tags, QStringList({"hard", "hardest"}));
        QCOMPARE(rig.level(1).tags, QStringList({"hardest"}));

        const auto buttons = rig.window().findChildren<QPushButton*>();
        QMenu* others = (*std::ranges::find(buttons, "Tags That Only Some Have", &QPushButton::text))->menu();
        others->popup({});
        QCOMPARE(others->actions().first()->text(), "hard (1 of 2)");
        QTest::keyClick(others, Qt::Key_Down);
        QTest::keyClick(others, Qt::Key_Right);
        QTest::keyClick(others->actions().first()->menu(), Qt::Key_Return);
        QCOMPARE(rig.level(1).tags, QStringList({"hardest", "hard"}));
    }

    void settingsArePastedWithoutThePhotoOrItsFraming()
    {
        Level source = jigsawLevel({240, 160}, 12);
        source.author = "Ann";
        auto& puzzle = std::get<JigsawPuzzle>(source.puzzle);
        puzzle.style.family = contourFamily();
        puzzle.shaping.outline = Outline::Circle;
        puzzle.shaping.flips << QPointF(0.5, 0.3);
        puzzle.picture.quarterTurns = 1;
        puzzle.mode = JigsawMode::Table;
        puzzle.millimetresWide = 300;
        SeveralRig rig({source, swapLevel(), sokobanLevel()});
        pressKeys(Qt::CTRL | Qt::SHIFT | Qt::Key_C);
        onDialog("QDialog", [](QWidget& dialog) { QVERIFY(clickButton(dialog, "OK")); });
        pressKeys(Qt::CTRL | Qt::SHIFT | Qt::Key_V);
        const JigsawPuzzle pasted = rig.jigsaw(1);
        QVERIFY(pasted.picture == *pictureOf(rig.before.levels[1].puzzle) && pasted.shaping.flips.isEmpty());
        QVERIFY(pasted.style == puzzle.style && pasted.cutSize == puzzle.cutSize && pasted.mode == puzzle.mode);
        QVERIFY(pasted.shaping.outline == Outline::Circle && pasted.millimetresWide == 300);
        QCOMPARE(pasted.shaping.guide.photo, pasted.picture.photo.id());
        QVERIFY(rig.level(1).author.isEmpty() && rig.banners().contains("1 of another kind"));
        QVERIFY(rig.isUndoneInOneStep());
    }

    void aBoardLendsItsAuthorAndTags()
    {
        Level source = sokobanLevel();
        source.author = "Ann";
        source.tags = {"easy"};
        source.notes = "Own";
        SeveralRig rig({source, sokobanLevel("#.$@#")});
        pressKeys(Qt::CTRL | Qt::SHIFT | Qt::Key_C);
        onDialog("QDialog", [](QWidget& dialog) { QVERIFY(clickButton(dialog, "OK")); });
        pressKeys(Qt::CTRL | Qt::SHIFT | Qt::Key_V);
        Level expected = rig.before.levels[1];
        expected.author = "Ann";
        expected.tags = {"easy"};
        QVERIFY(rig.level(1) == expected);
    }
};

QTEST_MAIN(SeveralLevelsTest)
#include "several_levels_test.moc"
