#include "core/formats/common/file_io.h"
#include "tests/core/cli/cli_run.h"

#include <QImage>
#include <QJsonArray>
#include <QTemporaryDir>
#include <QTest>

using namespace puzzlewright;
using namespace puzzlewright::test;

class CliTest : public QObject {
    Q_OBJECT

    [[nodiscard]] CliRun run(const QString& arguments) const { return runCli(m_folder.path(), arguments); }

    QTemporaryDir m_folder;

private slots:
    void initTestCase()
    {
        QVERIFY(
            writeFile(m_folder.filePath("good.sok"), "Collection: Demo\n\nFirst\n#####\n#@$.#\n#####\nSolution\nR\n"));
        QVERIFY(writeFile(m_folder.filePath("坏.txt"), "Stuck\n#####\n#$@.#\n#####\n\nDraft\n####\n#@$#\n####\n"));
    }

    void infoListsTheLevels()
    {
        const CliRun info = run("info good.sok --json");
        QCOMPARE(info.status, 0);
        QCOMPARE(info.err, "");
        QCOMPARE(info.json()["title"], "Demo");
        const QJsonObject expected{{"index", 1},
                                   {"kind", "sokoban"},
                                   {"title", "First"},
                                   {"width", 5},
                                   {"height", 3},
                                   {"boxes", 1},
                                   {"targets", 1},
                                   {"solutions", 1},
                                   {"author", ""},
                                   {"notes", ""},
                                   {"board", QJsonArray{"#####", "#@$.#", "#####"}}};
        QCOMPARE(info.json()["levels"], QJsonArray{expected});
        QVERIFY(run("info good.sok").out.contains("First"));
    }

    void checkFailsOnProblemsButNotOnRemarks()
    {
        QCOMPARE(run("check good.sok").status, 0);
        const CliRun bad = run("check 坏.txt --json --time-limit 0.5");
        QCOMPARE(bad.status, 1);
        const QJsonValue problems = bad.json()["problems"];
        QCOMPARE(problems[0]["kind"], "unsolvable");
        QCOMPARE(problems[1]["kind"], "invalid");
        QCOMPARE(problems[1]["index"], 2);
        QCOMPARE(run("convert good.sok good.sok -o twice.sok").status, 0);
        QCOMPARE(run("check twice.sok").status, 0);
        QCOMPARE(run("check twice.sok --strict").status, 1);
    }

    void convertMergesChoosesAndWarns()
    {
        QCOMPARE(run("convert good.sok 坏.txt -o all --format pack").status, 0);
        QVERIFY(QFile::exists(m_folder.filePath("all/pack.json")));
        QCOMPARE(run("info all --json").json()["levels"].toArray().size(), 3);
        QVERIFY(run("convert all -o all.slc").err.contains("solution"));
        QCOMPARE(run("convert all.slc --level 2 -o one.js --legend floor,wall,target,box,start").status, 0);
        QCOMPARE(run("info --json one.js").json().value("levels")[0]["board"][1], "#$@.#");
    }

    void convertNeverSavesUndecodedTextOverItsSource()
    {
        const QByteArray latin1 = "Caf\xe9\n#####\n#@$.#\n#####\n";
        QVERIFY(writeFile(m_folder.filePath("old.sok"), latin1));
        QCOMPARE(run("convert old.sok -o ./old.sok").status, 2);
        QCOMPARE(*readFile(m_folder.filePath("old.sok"), 99), latin1);
        QCOMPARE(run("convert old.sok -o old.sok --encoding Latin1").status, 0);
        QVERIFY(run("info old.sok").out.contains("Café"));
    }

    void solvePrintsALineForEachLevel()
    {
        QCOMPARE(run("solve good.sok --json --optimal moves").json()["solution"], "R");
        const CliRun solve = run("solve 坏.txt --json --threads 1");
        QCOMPARE(solve.status, 0);
        QCOMPARE(solve.json(0)["verdict"], "unsolvable");
        QCOMPARE(solve.json(1)["verdict"], "invalid");
        QCOMPARE(run("solve 坏.txt --json --level 2").json()["index"], 2);
    }

    void renderDrawsALevel()
    {
        QCOMPARE(run("render 坏.txt --level 2 -o 图.png --cell-size 10").status, 0);
        QCOMPARE(QImage(m_folder.filePath("图.png")).size(), QSize(40, 30));
    }

    void aWrongCallEndsWithTwoAndSaysWhy()
    {
        for (const char* call :
             {"", "dance", "info", "info absent.sok", "info .", "info good.sok good.sok",
              "info good.sok --encoding Klingon", "solve good.sok --level 0", "solve good.sok --level 2",
              "check good.sok --time-limit nan", "convert good.sok -o a.doc", "render good.sok -o a.sok",
              "convert good.sok -o a --format doc", "convert good.sok -o absent/a.sok"}) {
            const CliRun wrong = run(call);
            QVERIFY2(wrong.status == 2 && wrong.out.isEmpty() && !wrong.err.isEmpty(), call);
        }
        const CliRun help = run("convert --help");
        QCOMPARE(help.status, 0);
        QVERIFY(help.out.contains("--encoding"));
    }
};

QTEST_GUILESS_MAIN(CliTest)
#include "cli_test.moc"
