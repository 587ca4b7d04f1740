#include "core/formats/common/file_io.h"
#include "core/pack/solutions.h"
#include "tests/core/formats/format_checks.h"
#include "tests/support/outside_files.h"

#include <QTest>

using namespace puzzlewright;
using namespace puzzlewright::test;

class PublicFilesTest : public QObject {
    Q_OBJECT

private slots:
    void openAsTheManifestSays_data()
    {
        const QString manifest = outsideFile("levels/MANIFEST.tsv");
        if (manifest.isEmpty()) {
            QSKIP("The public level files are not here.");
        }
        QTest::addColumn<QStringList>("expected");
        for (const QString& line : QString(*readFile(manifest, 1 << 20)).split('\n', Qt::SkipEmptyParts).mid(1)) {
            QTest::newRow(qPrintable(line.section('\t', 0, 0))) << line.split('\t');
        }
    }
    void openAsTheManifestSays()
    {
        QFETCH(QStringList, expected);
        if (expected[1] != "-" && maySkipWithoutEncoding(expected[1])) {
            QSKIP("This Qt has no ICU.");
        }
        const auto opened = readPack(outsideFile("levels/" + expected[0]), {expected[1] == "-" ? "" : expected[1]});
        QVERIFY(opened && opened->warnings.isEmpty());
        const Pack& pack = opened->pack;
        int boxes = 0;
        qsizetype solutions = 0;
        for (const Level& level : pack.levels) {
            boxes += level.sokoban()->board.boxCount();
            solutions += workingSolutions(*level.sokoban()).size();
        }
        QCOMPARE(pack.levels.size(), expected[2].toInt());
        QCOMPARE(boxes, expected[3].toInt());
        QCOMPARE(solutions, expected[4].toInt());
        if (expected[5] != "-") {
            QCOMPARE(QStringList({pack.levels.first().title, pack.levels.last().title}), expected.mid(5, 2));
        }

        const Pack text = through("sok", pack);
        if (opened->format->name != "arrays") { // Its maps get walls.
            QVERIFY(text == pack);
        }
        QVERIFY(through("rle", text) == text);
        const Pack back = through("sok", through("slc", through("pack", text)));
        QCOMPARE(boardsOf(back), boardsOf(text));
        QCOMPARE(titlesOf(back), titlesOf(pack));
    }
};

QTEST_GUILESS_MAIN(PublicFilesTest)
#include "public_files_test.moc"
