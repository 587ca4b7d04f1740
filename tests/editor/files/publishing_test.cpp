#include "core/formats/common/file_io.h"
#include "editor/window/storage/document_file.h"
#include "tests/editor/editor_rig.h"
#include "tests/support/input.h"
#include "tests/support/pictures.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDoubleSpinBox>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QTest>

using namespace puzzlewright;
using namespace puzzlewright::test;

namespace {

QStringList rowsOf(const QWidget& dialog, const QString& name = {})
{
    const auto* list = dialog.findChild<QListWidget*>(name);
    QStringList rows;
    for (int row = 0; row < list->count(); ++row) {
        rows << list->item(row)->text();
    }
    return rows;
}

void choose(QWidget& dialog, const QString& name, const QString& text)
{
    const auto* list = dialog.findChild<QListWidget*>(name);
    QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
    clickMouse(list->viewport(), list->visualItemRect(list->findItems(text, Qt::MatchStartsWith).at(0)).center());
}

void choose(QWidget& dialog, const std::pair<QString, QString>& purposeAndFormat)
{
    choose(dialog, "purposes", purposeAndFormat.first);
    choose(dialog, "formats", purposeAndFormat.second);
}

void typeInto(QWidget* field, const QString& text)
{
    field->setFocus();
    pressKeys({"Ctrl+A"});
    typeText(text);
}

QString textOf(const QWidget& dialog, const QString& label)
{
    return dialog.findChild<QLabel*>(label)->text();
}

/// Opens the dialog, and closes it if `use` has not.
void inDialog(EditorRig& rig, const std::function<void(QWidget&)>& use)
{
    bool hasOpened = false;
    onDialog("puzzlewright::PublishDialog", [&](QWidget& dialog) {
        hasOpened = true;
        use(dialog);
        dialog.close();
    });
    activate(rig.window());
    pressKeys({"Ctrl+Shift+E"});
    QVERIFY(hasOpened);
    activate(rig.window());
}

void publish(EditorRig& rig, const std::pair<QString, QString>& choice, const QString& name)
{
    inDialog(rig, [&](QWidget& dialog) {
        choose(dialog, choice);
        typeInto(dialog.findChild<QLineEdit*>("path"), rig.filePath(name));
        QVERIFY(clickButton(dialog, "Publish"));
    });
}

void onReport(QString& text, const QString& button)
{
    onDialog("puzzlewright::ReportDialog", [&text, button](QWidget& dialog) {
        text = rowsOf(dialog).join('\n');
        QVERIFY(clickButton(dialog, button));
    });
}

void saveAndOpen(EditorRig& rig, const Pack& pack, const QString& format = "pack", const QString& name = "a.pwpack")
{
    QVERIFY(writePack(*formatNamed(format), pack, rig.filePath(name)));
    rig.window().file().open(rig.filePath(name));
    activate(rig.window());
}

QByteArray contentOf(const EditorRig& rig, const QString& name)
{
    return readFile(rig.filePath(name), 1 << 24).value_or("");
}

/// Claims Ctrl+E, as a text field does under X11 and not on the tests' platform.
class EndOfLineKey : public QObject {
    bool eventFilter(QObject* /*watched*/, QEvent* event) override
    {
        const bool isClaimed =
            event->type() == QEvent::ShortcutOverride && static_cast<QKeyEvent*>(event)->key() == Qt::Key_E;
        if (isClaimed) {
            event->accept();
        }
        return isClaimed;
    }
};

const std::pair<QString, QString> collection{"Other Sokoban", "Sokoban collection"};

} // namespace

class PublishingTest : public QObject {
    Q_OBJECT

private slots:
    void onlyWhatFitsIsOfferedAndEachChoiceHasAPreview()
    {
        EditorRig rig({"#####|#@$.#|#####"});
        const auto lookAtAll = [](QWidget& dialog) {
            for (const QString& purpose : rowsOf(dialog, "purposes")) {
                choose(dialog, "purposes", purpose);
                for (const QString& format : rowsOf(dialog, "formats")) {
                    choose(dialog, "formats", format);
                    QTRY_VERIFY2_WITH_TIMEOUT(textOf(dialog, "size").startsWith("1 level"), qPrintable(format), 60'000);
                    QVERIFY2(!dialog.findChild<QLabel*>("problem")->isVisible(), qPrintable(format));
                }
            }
        };
        inDialog(rig, [&](QWidget& dialog) {
            QCOMPARE(rowsOf(dialog, "purposes").join(','), "People to play,A game engine,Other Sokoban programs,Paper");
            lookAtAll(dialog);
        });
        rig.document().reset({.levels = {{.puzzle = JigsawPuzzle{{photoOf(busyImage({120, 80}))}, GridSize{3, 2}}}}});
        inDialog(rig, [&](QWidget& dialog) {
            QCOMPARE(rowsOf(dialog, "purposes").join(','), "People to play,A game engine,Paper,A laser");
            QVERIFY(!dialog.findChild<QCheckBox*>("solutions"));
            lookAtAll(dialog);
        });
    }

    void theOpenFileIsNeverPublishedOver()
    {
        EditorRig rig({"#####|#@$.#|#####"});
        saveAndOpen(rig, rig.document().pack(), "sok", "a.sok");
        inDialog(rig, [&](QWidget& dialog) {
            choose(dialog, collection);
            auto* path = dialog.findChild<QLineEdit*>("path");
            QCOMPARE(path->text(), QDir::toNativeSeparators(rig.filePath("a-2.sok")));
            typeInto(path, "a.sok");
            QVERIFY(textOf(dialog, "problem").contains("working on"));
            pressKeys({"Return"});
            QVERIFY(dialog.isVisible());
        });
    }

    void aPublishedPackOpensAsACopy()
    {
        EditorRig rig({"#####|#@$.#|#####"});
        saveAndOpen(rig, rig.document().pack(), "published", "a.pwpub");
        QCOMPARE(rig.titles(), "A");
        onFileDialog(rig.filePath("copy.pwpack"));
        pressKeys({"Ctrl+S"});
        QVERIFY(QFile::exists(rig.filePath("copy.pwpack")));
    }

    void problemsAskAndRemarksDoNot()
    {
        EditorRig rig({"@$.", "$@.", "@$", ".|$|@"});
        QString report;
        onReport(report, "Leave Them Out This Time");
        publish(rig, collection, "out.sok");
        QVERIFY2(report.contains("“B”\nUnsolvable") && !report.contains("“C”") && !report.contains("“D”"),
                 qPrintable(report));
        QCOMPARE(readPack(rig.filePath("out.sok"))->pack.levels.size(), 2);

        onReport(report, "Publish Anyway");
        pressKeys({"Ctrl+E"});
        QCOMPARE(readPack(rig.filePath("out.sok"))->pack.levels.size(), 3);
    }

    void theSelectionAndTheOptionsAreKeptInTheTarget()
    {
        EditorRig rig({"#@$.#", "#@-$.*#"});
        saveAndOpen(rig, rig.document().pack());
        pressKeys({"Ctrl+PgDown"});
        inDialog(rig, [](QWidget& dialog) {
            choose(dialog, {"A game engine", "Number arrays"});
            QTest::keyClick(dialog.findChild<QComboBox*>("levels"), Qt::Key_Down);
            QTest::keyClick(dialog.findChild<QCheckBox*>("nested-rows"), Qt::Key_Space);
            QVERIFY(clickButton(dialog, "Publish"));
        });
        const QByteArray first = contentOf(rig, "B.json");
        QVERIFY2(first.contains("[[3,2,2,4,1,5,3]]") && !first.contains("[3,2,4,1,3]"), first);
        pressKeys({"Ctrl+S"});
        QVERIFY(QFile::remove(rig.filePath("B.json")));
        rig.window().file().open(rig.filePath("a.pwpack"));
        activate(rig.window());
        pressKeys({"Ctrl+E"});
        QCOMPARE(contentOf(rig, "B.json"), first);
    }

    void allTargetsAreWrittenAndTheStaleOnesAreShown()
    {
        EditorRig rig({"#####|#@$.#|#####"});
        saveAndOpen(rig, rig.document().pack());
        publish(rig, collection, "out.sok");
        publish(rig, {"A game engine", "JSON"}, "out.json");
        const auto expectTargets = [&rig](const QString& expected) {
            inDialog(rig, [&](QWidget& dialog) { QTRY_COMPARE(rowsOf(dialog, "targets").join(','), expected); });
        };
        QVERIFY(QFile::remove(rig.filePath("out.json")));
        expectTargets("out.sok\nUp to date,out.json\nOut of date");
        typeInto(rig.find<QWidget>("levelDetails")->findChild<QLineEdit*>("title"), "renamed");
        expectTargets("out.sok\nOut of date,out.json\nOut of date");
        pressKeys({"Ctrl+E"});
        QVERIFY(contentOf(rig, "out.sok").contains("renamed") && contentOf(rig, "out.json").contains("renamed"));
        expectTargets("out.sok\nUp to date,out.json\nUp to date");
    }

    void someoneElsesPackAsksBeforeItLeavesItsFolder()
    {
        EditorRig rig({"#####|#@$.#|#####"});
        Pack pack = rig.document().pack();
        pack.details.targets = {{.name = "Far", .format = "sok", .path = "../far.sok"},
                                {.name = "Near", .format = "sok", .path = "near.sok"}};
        QVERIFY(QDir(rig.filePath({})).mkdir("theirs"));
        saveAndOpen(rig, pack, "pack", "theirs/a.pwpack");
        QString failures;
        onReport(failures, "Cancel");
        pressKeys({"Ctrl+E"});
        QVERIFY(!QFile::exists(rig.filePath("theirs/near.sok")));

        activate(rig.window());
        onDialog("puzzlewright::ReportDialog", [&failures](QWidget& dialog) {
            QVERIFY(clickButton(dialog, "Skip Them"));
            onReport(failures, "Close");
        });
        pressKeys({"Ctrl+E"});
        QVERIFY(failures.startsWith("Far:"));
        QVERIFY(!QFile::exists(rig.filePath("far.sok")) && QFile::exists(rig.filePath("theirs/near.sok")));
    }

    void allTargetsArePublishedFromWithinATextField()
    {
        EditorRig rig({"#####|#@$.#|#####"});
        Pack pack = rig.document().pack();
        pack.details.targets = {{.name = "Near", .format = "sok", .path = "near.sok"}};
        saveAndOpen(rig, pack);
        auto* title = rig.find<QWidget>("levelDetails")->findChild<QLineEdit*>("title");
        EndOfLineKey claim;
        title->installEventFilter(&claim);
        typeInto(title, "fox");
        pressKeys({"Ctrl+E"});
        QVERIFY(contentOf(rig, "near.sok").contains("fox"));
    }

    void aTargetAsksBeforeItReplacesOtherWork()
    {
        EditorRig rig({"#####|#@$.#|#####"});
        Pack pack = rig.document().pack();
        pack.details.targets = {{.name = "Near", .format = "sok", .path = "near.sok"}};
        saveAndOpen(rig, pack);
        QVERIFY(writeFile(rig.filePath("near.sok"), "by hand"));
        QString report;
        onDialog("puzzlewright::ReportDialog", [&report](QWidget& dialog) {
            QVERIFY(clickButton(dialog, "Skip Them"));
            onReport(report, "Close");
        });
        pressKeys({"Ctrl+E"});
        QCOMPARE(contentOf(rig, "near.sok"), "by hand");

        onReport(report, "Allow");
        activate(rig.window());
        pressKeys({"Ctrl+E"});
        QVERIFY2(report.contains("would replace"), qPrintable(report));
        QVERIFY(contentOf(rig, "near.sok").contains("#@$.#"));
    }

    void saveAsTakesAlongOnlyTheTargetsInThePacksFolder()
    {
        EditorRig rig({"#####|#@$.#|#####"});
        Pack pack = rig.document().pack();
        pack.details.targets = {{.name = "Game", .format = "game", .path = "../game/levels.json"},
                                {.name = "Near", .format = "sok", .path = "near.sok"}};
        QVERIFY(QDir(rig.filePath({})).mkpath("old") && QDir(rig.filePath({})).mkpath("new/deep"));
        saveAndOpen(rig, pack, "pack", "old/a.pwpack");
        publish(rig, collection, "far.sok");
        onFileDialog(rig.filePath("new/deep/b.pwpack"));
        pressKeys({"Ctrl+Shift+S"});
        QStringList paths;
        for (const Pack saved = readPack(rig.filePath("new/deep/b.pwpack"))->pack;
             const Target& target : saved.details.targets) {
            paths << target.path;
        }
        QCOMPARE(paths.join(' '), "../../game/levels.json near.sok ../../far.sok");
    }

    void theTargetsHaveTheRoomBelowThePurposes()
    {
        EditorRig rig({"#####|#@$.#|#####"});
        publish(rig, collection, "out.sok");
        inDialog(rig, [](QWidget& dialog) {
            const auto* list = dialog.findChild<QListWidget*>("targets");
            QCOMPARE_LT(list->y(), 2 * list->fontMetrics().height());
        });
    }

    void whatIsTypedAfterAClickIsWhatAFieldGets()
    {
        EditorRig rig;
        rig.document().reset({.levels = {{.puzzle = JigsawPuzzle{{photoOf(busyImage({120, 80}))}, GridSize{3, 2}}}}});
        inDialog(rig, [](QWidget& dialog) {
            dialog.resize(1100, 640); // Larger than the test platform's screen, so that each field can be clicked.
            QCoreApplication::processEvents();
            choose(dialog, {"A laser", "DXF"});
            QVERIFY(dialog.findChild<QCheckBox*>("panels")->isChecked());
            for (const auto& [name, text, value] : {std::tuple("kerf-mm", "0.15", 0.15),
                                                    {"line-width-mm", "0,025", 0.025},
                                                    {"width-mm", "400.5", 400.5},
                                                    {"kerf-mm", "0.05", 0.05}}) {
                auto* box = dialog.findChild<QDoubleSpinBox*>(name);
                QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
                clickMouse(box, QPoint(20, box->height() / 2));
                typeText(text);
                QCOMPARE(box->value(), value);
            }
        });
    }

    void optionsCarryOverBetweenRelatedFormats()
    {
        EditorRig rig;
        rig.document().reset({.levels = {{.puzzle = JigsawPuzzle{{photoOf(busyImage({120, 80}))}, GridSize{3, 2}}}}});
        inDialog(rig, [](QWidget& dialog) {
            choose(dialog, {"A laser", "Print and cut"});
            typeInto(dialog.findChild<QDoubleSpinBox*>("kerf-mm"), "0.2");
            choose(dialog, "formats", "DXF");
            QCOMPARE(dialog.findChild<QDoubleSpinBox*>("kerf-mm")->value(), 0.2);
        });
    }
};

QTEST_MAIN(PublishingTest)
#include "publishing_test.moc"
