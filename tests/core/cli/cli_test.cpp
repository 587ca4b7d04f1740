#include "core/formats/common/file_io.h"
#include "core/formats/formats.h"
#include "core/pack/solutions.h"
#include "tests/core/cli/cli_run.h"
#include "tests/support/boards.h"
#include "tests/support/drawn_screenshots.h"
#include "tests/support/pictures.h"
#include "tests/support/sql.h"

#include <QDir>
#include <QImage>
#include <QJsonArray>
#include <QJsonDocument>
#include <QTemporaryDir>
#include <QTest>

using namespace puzzlewright;
using namespace puzzlewright::test;

class CliTest : public QObject {
    Q_OBJECT

    [[nodiscard]] CliRun run(const QString& arguments) const { return runCli(m_folder.path(), arguments); }

    [[nodiscard]] QList<Level> levelsIn(const QString& name) const
    {
        return readPack(m_folder.filePath(name)).value_or(OpenedPack()).pack.levels;
    }

    QTemporaryDir m_folder;

private slots:
    void initTestCase()
    {
        QVERIFY(
            writeFile(m_folder.filePath("good.sok"), "Collection: Demo\n\nFirst\n#####\n#@$.#\n#####\nSolution\nR\n"));
        QVERIFY(writeFile(m_folder.filePath("坏.txt"), "Stuck\n#####\n#$@.#\n#####\n\nDraft\n####\n#@$#\n####\n"));
    }

    void scanReadsAScreenshotAndRefusesAnyOtherPicture()
    {
        const Board board = exactBoardOf("#######|#--#--#|#-$.$-#|#-@.--#|#######");
        QVERIFY(drawnScreenshot(board, 0).image.save(m_folder.filePath("Game.png")));
        QCOMPARE(run("scan Game.png -o scanned.pwpack").status, 0);
        QCOMPARE(levelsIn("scanned.pwpack").size(), 1);
        QCOMPARE(levelsIn("scanned.pwpack")[0].title, "Game");
        QCOMPARE(textOf(levelsIn("scanned.pwpack")[0].sokoban()->board), textOf(board));
        QCOMPARE(run("scan Game.png -o Game.png").status, 2);

        QVERIFY(busyImage({200, 150}).save(m_folder.filePath("busy.png")));
        const CliRun refused = run("scan busy.png -o nothing.sok");
        QCOMPARE(refused.status, 2);
        QVERIFY(refused.err.contains("No Sokoban board was found"));
        QVERIFY(!QFile::exists(m_folder.filePath("nothing.sok")));
    }

    void checkPassesNoIntentThatItCannotRead()
    {
        QVERIFY(QDir(m_folder.path()).mkdir("odd"));
        QVERIFY(writeFile(m_folder.filePath("odd/pack.json"),
                          R"({"format": "puzzlewright-pack", "formatVersion": 1, "levels": [{"kind": "sokoban", )"
                          R"("board": ["@$."], "intent": {"rule": "box-crosses", "cell": [0, 0]}, )"
                          R"("solutions": [{"moves": "", "intended": true}]}]})"));
        const QJsonObject check = run("check odd --json").json();
        QCOMPARE(check["problems"][0]["kind"], "blocked");
        QCOMPARE(check["remarks"][0]["kind"], "unknown");
    }

    void checkReportsWhatBreaksTheIntent()
    {
        QVERIFY(QDir(m_folder.path()).mkdir("intent"));
        QVERIFY(writeFile(
            m_folder.filePath("intent/pack.json"),
            R"({"format": "puzzlewright-pack", "formatVersion": 1, "levels": [)"
            R"({"kind": "sokoban", "title": "Relay", "board": ["#######", "#     #", "# @$ .#", "#     #", "#######"],)"
            R"("solutions": [{"moves": "RurrdLdlluRR", "intended": true}],)"
            R"("intent": [{"rule": "box-moves", "cell": [3, 2]}, {"rule": "player-visits", "cell": [1, 1]}]},)"
            R"({"kind": "sokoban", "board": ["@$-."], "solutions": [{"moves": "RRR", "intended": true}]},)"
            R"({"kind": "sokoban", "board": ["@$--."], "solutions": [{"moves": "R", "intended": true}]}]})"));
        const CliRun check = run("check intent --json");
        QCOMPARE(check.status, 1);
        const QJsonArray problems = check.json()["problems"].toArray();
        QCOMPARE(problems.size(), 3);
        QCOMPARE(problems[0]["kind"], "shortcut");
        QCOMPARE(problems[0]["solution"], "RR");
        QJsonObject bypassed = problems[1].toObject();
        QVERIFY(bypassed.take("message").toString().contains("steps onto (2, 2)"));
        QCOMPARE(
            bypassed,
            (QJsonObject{{"index", 1}, {"title", "Relay"}, {"kind", "bypassed"}, {"rule", 1}, {"solution", "RR"}}));
        QCOMPARE(problems[2]["kind"], "blocked");

        const QJsonArray remarks = run("check intent --json --time-limit 1e-9").json()["remarks"].toArray();
        QCOMPARE(remarks[0]["kind"], "unknown");
        QVERIFY(
            std::any_of(remarks.begin(), remarks.end(), [](const QJsonValue& remark) { return remark["rule"] == 0; }));
    }

    void solveAndCheckAgreeOnASolvedStart()
    {
        QVERIFY(writeFile(m_folder.filePath("solved.sok"),
                          "#######\n#@    #\n#  *  #\n#######\n\n######\n#@*  #\n######\n"));
        const CliRun solve = run("solve solved.sok --json --optimal pushes");
        QCOMPARE(solve.json(0)["pushes"], 2);
        QCOMPARE(solve.json(0)["optimal"], true);
        QCOMPARE(solve.json(1)["verdict"], "unsolvable");
        const QJsonArray problems = run("check solved.sok --json").json()["problems"].toArray();
        QCOMPARE(problems.size(), 1);
        QCOMPARE(problems[0]["index"], 2);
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
        QCOMPARE(info.json()["levels"].toArray(), QJsonArray{expected});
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

    void convertKeepsEachLevelsCredit()
    {
        QVERIFY(writeFile(m_folder.filePath("ann.sok"), "Author: Ann\nCollection: A\n\nOne\n#####\n#@$.#\n#####\n"));
        QCOMPARE(run("convert ann.sok good.sok ann.sok -o anns.pwpack").status, 0);
        QCOMPARE(levelsIn("anns.pwpack").value(1).author, "Anonymous");
        QCOMPARE(levelsIn("anns.pwpack").value(2).author, "");
        QCOMPARE(run("convert good.sok ann.sok -o nobodys.pwpack").status, 0);
        QCOMPARE(levelsIn("nobodys.pwpack").value(1).author, "Ann");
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

    void solveAndCheckSayWhichMechanicsAreNeeded()
    {
        QVERIFY(QDir(m_folder.path()).mkdir("icy"));
        const QJsonArray features{QJsonObject{{"is", "ice"}, {"cell", QJsonArray{4, 1}}},
                                  QJsonObject{{"is", "hole"}, {"cell", QJsonArray{1, 1}}}};
        const QJsonObject level{
            {"kind", "sokoban"}, {"board", QJsonArray{"#######", "#-@$-.#", "#######"}}, {"features", features}};
        const QJsonObject pack{{"format", "puzzlewright-pack"}, {"formatVersion", 2}, {"levels", QJsonArray{level}}};
        QVERIFY(writeFile(m_folder.filePath("icy/pack.json"), QJsonDocument(pack).toJson()));
        const QJsonArray needs{QJsonObject{{"mechanic", "ice"}, {"is", "needed"}},
                               QJsonObject{{"mechanic", "hole"}, {"is", "unneeded"}, {"solution", "R"}}};
        QCOMPARE(run("solve icy --json --needs").json()["needs"], needs);
        const CliRun check = run("check icy --json --strict");
        QCOMPARE(check.status, 0);
        const QJsonArray remarks = check.json()["remarks"].toArray();
        QCOMPARE(remarks.size(), 1);
        QCOMPARE(remarks[0]["kind"], "unneeded");
        QCOMPARE(remarks[0]["mechanic"], "hole");
    }

    void renderDrawsALevel()
    {
        QCOMPARE(run("render 坏.txt --level 2 -o 图.png --cell-size 10").status, 0);
        QCOMPARE(QImage(m_folder.filePath("图.png")).size(), QSize(40, 30));
    }

    void cutMakesEitherKindAndNamesAnUnknownShape()
    {
        QVERIFY(busyImage({120, 80}).save(m_folder.filePath("photo.png")));
        QCOMPARE(
            run("cut photo.png -o a.pwpack --grid 4x2 --shape square --mode table --rotate-pieces --seed 9").status, 0);
        const Picture picture{*Photo::fromFile(m_folder.filePath("photo.png"))};
        const Puzzle jigsaw =
            JigsawPuzzle{picture, GridSize{4, 2}, {.family = squareFamily(), .seed = 9}, JigsawMode::Table, true};
        QVERIFY(levelsIn("a.pwpack").value(0).puzzle == jigsaw);
        QCOMPARE(run("cut photo.png -o b.pwpack --kind swap --piece-size 40x40 --shuffle 5 --numbers").status, 0);
        QVERIFY(levelsIn("b.pwpack").value(0).puzzle == Puzzle(SwapPuzzle{picture, {3, 2}, 5, true}));

        const CliRun unknown = run("cut photo.png -o c.pwpack --shape blob");
        QVERIFY(unknown.status == 2 && unknown.err.contains("“blob”") && unknown.err.contains("classic"));
        for (const QString shape : {"flowing", "flowing-contour", "square"}) {
            const CliRun refused = run("cut photo.png -o c.pwpack --connector knob --shape " + shape);
            QVERIFY2(refused.status == 2 && refused.err.contains("no choice of connector"), qPrintable(refused.err));
        }
        QVERIFY(run("cut photo.png -o c.pwpack --pieces 900").err.contains("too small"));
        QVERIFY(!QFile::exists(m_folder.filePath("c.pwpack")));
    }

    void cutTakesAConnectorLettersAndADrawingInParts()
    {
        QFile land(m_folder.filePath("land.svg"));
        QVERIFY(land.open(QIODevice::WriteOnly));
        land.write("<svg width='400' height='300'><path d='M0 0H300V300H0ZM360 0H400V40H360Z'/></svg>");
        land.close();
        const CliRun made = run("cut land.svg -o land.pwpack --outline land.svg --parts largest --connector hook "
                                "--figure text:Bo --separate-letters --width-mm 50.8");
        QVERIFY2(made.status == 0 && made.err.contains("left out"), qPrintable(made.err));
        const auto jigsaw = std::get<JigsawPuzzle>(levelsIn("land.pwpack").value(0).puzzle);
        QCOMPARE(jigsaw.size(), QSize(600, 450));
        QCOMPARE(jigsaw.style.connector, Connector::Hook);
        QVERIFY(jigsaw.shaping.figures.at(0).keepsDetail);
        QCOMPARE(jigsaw.shaping.figures.at(0).shape.size(), 5); // Two letters and three holes.
        QVERIFY(run("cut land.svg -o x.pwpack --figure text:Bo --font Nonesuch").err.contains("not installed"));
        const CliRun cramped = run("cut land.svg -o x.pwpack --figure text:Bobby --width-mm 40 --least-neck-mm 3");
        QVERIFY2(cramped.status == 0 && cramped.err.contains("too small to cut"), qPrintable(cramped.err));
    }

    void generateRepeatsFromItsSeed()
    {
        const QString call = "generate --count 2 --size 7x7 --boxes 2 --effort 20000 --time-limit 100 -o ";
        for (const char* rest : {"one.sok --seed 4", "again.sok --seed 4", "other.sok --seed 5"}) {
            QCOMPARE(run(call + rest).status, 0);
        }
        const QList<Level> levels = levelsIn("one.sok");
        QCOMPARE(levels.size(), 2);
        for (const Level& level : levels) {
            const Board& board = level.sokoban()->board;
            QVERIFY(board.boxCount() == 2 && std::max(board.width(), board.height()) <= 7);
            QVERIFY(!bestSolution(*level.sokoban()).empty());
        }
        QVERIFY(levelsIn("again.sok") == levels);
        QVERIFY(levelsIn("other.sok").value(0).sokoban()->board != levels[0].sokoban()->board);
        QCOMPARE(run("generate -o no.sok --count 1 --size 5x5 --boxes 9").status, 2);
    }

    void optimiseStoresAShorterSolutionBesideTheOld()
    {
        QVERIFY(writeFile(m_folder.filePath("long.sok"), "######\n#    #\n#@$ .#\n######\nSolution\nudRudR\n"));
        QCOMPARE(run("optimise long.sok --by moves -o short.sok").status, 0);
        const SokobanPuzzle puzzle = *levelsIn("short.sok").value(0).sokoban();
        QCOMPARE(puzzle.solutions.size(), 2);
        QCOMPARE(lurdOf(bestSolution(puzzle)), "RR");
    }

    void difficultyGradesOnlyWhatCanBeSolved()
    {
        const QJsonObject easy = run("difficulty good.sok --json").json();
        QCOMPARE(easy["grade"], "very-easy");
        QCOMPARE(easy["pushes"], 1);
        const CliRun hard = run("difficulty --json --level 12 \"" + projectFile("levels/deep-storage") + '"');
        QCOMPARE_GT(hard.json().value("score").toDouble(), easy["score"].toDouble() + 2);
        QCOMPARE(run("difficulty 坏.txt --json").json(), QJsonObject({{"index", 1}, {"verdict", "unsolvable"}}));
    }

    void rankingListsWinsAndLeavesTheDatabaseAlone()
    {
        QVERIFY(QFile::copy(projectFile("tests/releases/1/everything.pwpack"), m_folder.filePath("all.pwpack")));
        QCOMPARE(run("ranking all.pwpack --level 1 --json").json(), QJsonObject({{"entries", QJsonArray()}}));
        QVERIFY(!QFile::exists(m_folder.filePath(".local")));

        const QString path = m_folder.filePath(".local/share/puzzlewright/progress.sqlite");
        QVERIFY(QFileInfo(path).dir().mkpath(".") && writeReleasedProgress(path));
        const QByteArray before = *readFile(path, 1 << 20);
        const QJsonValue entries = run("ranking all.pwpack --level 1 --json").json().value("entries");
        QCOMPARE(entries[0]["name"], "=Second");
        QCOMPARE(entries[1], QJsonObject({{"name", "玩家"},
                                          {"milliseconds", 214},
                                          {"moves", 4},
                                          {"pushes", 2},
                                          {"aids", QJsonArray()},
                                          {"finished", "2026-12-26T20:45:28Z"}}));
        QVERIFY(run("ranking all.pwpack --level 4 --progress .local/share/puzzlewright/progress.sqlite")
                    .out.contains("7 moves"));
        QCOMPARE(*readFile(path, 1 << 20), before);
    }

    void aWrongCallEndsWithTwoAndSaysWhy()
    {
        for (const char* call :
             {"", "dance", "info", "info absent.sok", "info .local", "info good.sok good.sok",
              "info good.sok --encoding Klingon", "solve good.sok --level 0", "solve good.sok --level 2",
              "check good.sok --time-limit nan", "convert good.sok -o a.doc", "render good.sok -o a.sok",
              "convert good.sok -o a --format doc", "convert good.sok -o absent/a.sok", "ranking good.sok",
              "ranking good.sok --level 2", "ranking good.sok --level 1 --progress absent",
              "ranking good.sok --level 1 --progress good.sok"}) {
            const CliRun wrong = run(call);
            QVERIFY2(wrong.status == 2 && wrong.out.isEmpty() && !wrong.err.isEmpty(), call);
        }
        const CliRun help = run("convert --help");
        QCOMPARE(help.status, 0);
        QVERIFY(help.out.contains("--encoding"));
        QVERIFY(run("convert good.sok -o a --format doc")
                    .err.contains("pdf, png, gif, print-and-cut, svg, dxf, palapeli, pieces"));
    }
};

QTEST_GUILESS_MAIN(CliTest)
#include "cli_test.moc"
