#include "core/pack/solutions.h"
#include "tests/editor/editor_rig.h"
#include "tests/support/input.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QListWidget>
#include <QMimeData>
#include <QTest>

using namespace puzzlewright;
using namespace puzzlewright::test;

namespace {

constexpr auto corridor = "######|#@-$.#|######";
constexpr auto longer = "#######|#@$--.#|#######";
/// The corridor upright and a step nearer to its box, a new level, and the longer one mirrored.
constexpr auto bobsLevels = "Collection: Copies\nAuthor: Bob\n\n"
                            "X\n###\n# #\n#@#\n#$#\n#.#\n###\nSolution\nD\n\n"
                            "Y\n#####\n#@$.#\n#####\n\n"
                            "Z\n#######\n#.  $@#\n#######\n";

QString fileWith(const EditorRig& rig, const QString& name, const QByteArray& content)
{
    QFile file(rig.filePath(name));
    return file.open(QIODevice::WriteOnly) && file.write(content) > 0 ? file.fileName() : QString();
}

void addBobsLevels(const EditorRig& rig)
{
    onFileDialog(fileWith(rig, "bob.sok", bobsLevels));
    pressKeys({"Ctrl+I"});
}

QString authorsOf(EditorRig& rig)
{
    QStringList authors;
    for (const Level& level : rig.document().pack().levels) {
        authors << level.author;
    }
    return authors.join(u',');
}

void setAuthor(EditorRig& rig, const QString& author)
{
    rig.document().changeDetails({}, {.author = author});
    rig.document().undoStack().setClean();
}

} // namespace

class MergingLevelsTest : public QObject {
    Q_OBJECT

private slots:
    void theOriginalsStayAndGainTheCopiesSolutions()
    {
        EditorRig rig({"@$---.", corridor, longer});
        setAuthor(rig, "Ann");
        addBobsLevels(rig);
        QCOMPARE(rig.titles(), "A,X,Y,Z,B,C");
        QCOMPARE(authorsOf(rig), ",Bob,Bob,Bob,,");
        activate(rig.window());
        pressKeys({"Ctrl+PgDown"});
        QVERIFY2(rig.banners().contains("from 2 to 4") && rig.banners().contains("2 of them already, as level(s) 5, 6"),
                 qPrintable(rig.banners()));
        const Pack merged = rig.document().pack();

        onDialog("puzzlewright::DuplicatesDialog", [](QWidget& dialog) {
            const auto* outcome = dialog.findChild<QListWidget*>("outcome");
            QTRY_VERIFY(!outcome->findItems("gains 1 solution", Qt::MatchContains).isEmpty());
            QVERIFY(clickButton(dialog, "Remove 2 Duplicate(s)"));
        });
        QVERIFY(clickButton(rig.window(), "Remove Duplicates…"));
        QCOMPARE(rig.titles(), "A,Y,B,C");
        QCOMPARE(rig.document().currentLevel()->title, "B");
        QCOMPARE(lurdOf(bestSolution(rig.puzzle())), "rR");
        activate(rig.window());
        pressKeys({"Ctrl+Z"});
        QCOMPARE(rig.document().pack(), merged);
    }

    void theDesignerChoosesTheSurvivorOrKeepsBoth()
    {
        EditorRig rig({corridor, longer});
        addBobsLevels(rig);
        activate(rig.window());
        onDialog("puzzlewright::DuplicatesDialog", [](QWidget& dialog) {
            activate(dialog);
            auto* sets = dialog.findChild<QListWidget*>("sets");
            auto* candidates = dialog.findChild<QListWidget*>("candidates");
            clickMouse(candidates->viewport(), candidates->visualItemRect(candidates->item(1)).center());
            clickMouse(sets->viewport(), sets->visualItemRect(sets->item(1)).center());
            pressKeys({"Space"});
            QVERIFY(clickButton(dialog, "Remove 1 Duplicate(s)"));
        });
        QVERIFY(clickButton(rig.window(), "Remove Duplicates…"));
        QCOMPARE(rig.titles(), "X,Y,Z,B");
    }

    void droppedFilesComeInTheirOrderAsOneStep()
    {
        EditorRig rig({"@$---."});
        setAuthor(rig, "Ann");
        auto* files = new QMimeData;
        files->setUrls({QUrl::fromLocalFile(fileWith(rig, "bob.sok", bobsLevels)),
                        QUrl::fromLocalFile(fileWith(rig, "plain.sok", "W\n######\n#@$ .#\n######\n"))});
        QGuiApplication::clipboard()->setMimeData(files);
        pressKeys({"Ctrl+V"});
        QTRY_COMPARE(rig.titles(), "A,X,Y,Z,W");
        QCOMPARE(authorsOf(rig), ",Bob,Bob,Bob,Anonymous");
        pressKeys({"Ctrl+Z"});
        QCOMPARE(rig.titles(), "A");
    }

    void creditTravelsOnTheClipboard()
    {
        EditorRig rig({corridor});
        setAuthor(rig, "Ann");
        pressKeys({"Ctrl+C, Ctrl+V"});
        QCOMPARE(authorsOf(rig), ",");
        QVERIFY(QGuiApplication::clipboard()->text().contains("Author: Ann"));
        pressKeys({"Ctrl+Z, Ctrl+N"});
        setAuthor(rig, "Bob");
        pressKeys({"Ctrl+V"});
        QCOMPARE(authorsOf(rig), "Ann");
    }
};

QTEST_MAIN(MergingLevelsTest)
#include "merging_levels_test.moc"
