#include "core/formats/common/file_io.h"
#include "core/formats/formats.h"
#include "editor/recovery/recovery_slot.h"
#include "editor/window/storage/document_file.h"
#include "player/ui/banner.h"
#include "tests/editor/editor_rig.h"
#include "tests/support/input.h"
#include "tests/support/outside_files.h"

#include <QDirIterator>
#include <QListWidget>
#include <QProcess>
#include <QTest>

#include <filesystem>

using namespace puzzlewright;
using namespace puzzlewright::test;

namespace {

int recoveryCopies(const ScratchHome& home)
{
    int count = 0;
    for (QDirIterator files(home.filePath("data"), {"pack.json"}, QDir::Files, QDirIterator::Subdirectories);
         files.hasNext();) {
        count += files.next().endsWith("/pack/pack.json") ? 1 : 0;
    }
    return count;
}

bool offersRecovery(const MainWindow& window)
{
    return std::ranges::any_of(window.findChildren<Banner*>(), [](const Banner* banner) {
        return banner->isVisible() && banner->text().contains("left unsaved");
    });
}

} // namespace

class RecoveryTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase()
    {
        QCoreApplication::setOrganizationName("Puzzlewright");
        QCoreApplication::setApplicationName("puzzlewright");
    }

    void aKilledEditorsNewPackComesBackWithItsPhoto()
    {
        const ScratchHome home;
        QImage photo(300, 200, QImage::Format_RGB32);
        photo.fill(Qt::darkCyan);
        QVERIFY(photo.save(home.filePath("lake.png")));
        QProcess editor;
        editor.start(builtProgram("puzzlewright"), {home.filePath("lake.png")});
        QTRY_COMPARE_WITH_TIMEOUT(recoveryCopies(home), 1, 60'000);
        {
            MainWindow second;
            activate(second);
            QVERIFY(!offersRecovery(second)); // The first editor is still at work.
        }
        editor.kill();
        QVERIFY(editor.waitForFinished());
        QVERIFY(QFile::remove(home.filePath("lake.png")));

        MainWindow window;
        activate(window);
        QVERIFY(clickButton(window, "Recover"));
        QCOMPARE(window.document().pack().levels.size(), 1);
        const Photo recovered = std::get<JigsawPuzzle>(window.document().currentLevel()->puzzle).picture.photo;
        QCOMPARE(recovered.decode({300, 200})->pixelColor(10, 10), QColor(Qt::darkCyan));
        QVERIFY(window.isWindowModified());
    }

    void recoveredWorkStillAsksBeforeOverwritingAChangedFile()
    {
        EditorRig rig;
        const QString path = rig.filePath("levels.sok");
        QVERIFY(writeFile(path, "#####\n#@$.#\n#####\n"));
        rig.window().file().open(path);
        const QByteArray changed = "######\n#@$ .#\n######\n";
        QVERIFY(writeFile(path, changed));
        QVERIFY(RecoverySlot::create()->store(rig.document().pack(), rig.window().file().origin(), {}));

        MainWindow window;
        activate(window);
        onDialog("QMessageBox", [](QWidget& dialog) { QTest::keyClick(&dialog, Qt::Key_Return); });
        QVERIFY(clickButton(window, "Delete…"));
        QVERIFY(clickButton(window, "Recover"));
        QCOMPARE(window.file().displayName(), "levels.sok");
        bool wasAsked = false;
        onDialog("QDialog", [&wasAsked](QWidget& dialog) {
            wasAsked = dialog.findChild<QListWidget*>()->item(0)->text().contains("has changed the file");
            dialog.close();
        });
        activate(window);
        pressKeys({"Ctrl+S"});
        QVERIFY(wasAsked);
        QCOMPARE(*readFile(path, 999), changed);
    }

    void aCopyFromTheFirstReleaseComesBack()
    {
        const ScratchHome home;
        const QDir folder(home.filePath("data/Puzzlewright/puzzlewright/recovery"));
        QVERIFY(folder.mkpath("."));
        std::filesystem::copy(QDir(projectFile("tests/releases/1/recovery")).filesystemPath(),
                              folder.filesystemPath() / "old", std::filesystem::copy_options::recursive);
        MainWindow window;
        activate(window);
        QVERIFY(clickButton(window, "Recover"));
        const Pack whole = readPack(projectFile("tests/releases/1/everything.pwpack"))->pack;
        QVERIFY(window.document().pack() == Pack({whole.details, whole.levels.first(2)}));
        const Origin& origin = window.file().origin();
        QCOMPARE(origin.path, "levels.sok");
        QCOMPARE(origin.format, formatNamed("sok"));
        QVERIFY(origin.stamp == Origin::Stamp({QDateTime::fromSecsSinceEpoch(1'798'000'000), 120}));
        QCOMPARE(origin.lostInReading, QStringList{"A level was left out."});
    }

    void savedOrDiscardedWorkLeavesNoCopy()
    {
        EditorRig rig({"@$."});
        rig.stroke({{0, 1}});
        QTRY_COMPARE_WITH_TIMEOUT(recoveryCopies(rig), 1, 60'000);
        onFileDialog(rig.filePath("saved.pwpack"));
        pressKeys({"Ctrl+S"});
        QTRY_COMPARE_WITH_TIMEOUT(recoveryCopies(rig), 0, 60'000);
        {
            MainWindow other;
            activate(other);
            pressKeys({"Ctrl+1"});
            QTRY_COMPARE_WITH_TIMEOUT(recoveryCopies(rig), 1, 60'000);
        }
        QCOMPARE(recoveryCopies(rig), 0);
    }
};

QTEST_MAIN(RecoveryTest)
#include "recovery_test.moc"
