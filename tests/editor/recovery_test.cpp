#include "core/formats/formats.h"
#include "editor/window/document_file.h"
#include "player/ui/banner.h"
#include "tests/editor/editor_rig.h"
#include "tests/support/input.h"

#include <QDirIterator>
#include <QProcess>
#include <QTest>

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
        editor.start(QCoreApplication::applicationDirPath() + "/../../bin/puzzlewright", {home.filePath("lake.png")});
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
