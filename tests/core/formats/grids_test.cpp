#include "core/formats/common/file_io.h"
#include "core/sokoban/reshape.h"
#include "tests/core/formats/format_checks.h"
#include "tests/support/grid_forms.h"
#include "tests/support/outside_files.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTest>

using namespace puzzlewright;
using namespace puzzlewright::test;

namespace {

const QString porch = "__#####|###---#|#@-$--#|#--#.-#|#######";
const QString pantry = "#######|#--.--#|#-$*$-#|#--@-.#|#######";

Pack twoLevels()
{
    return {{},
            {{.title = "Porch", .puzzle = SokobanPuzzle{exactBoardOf(porch)}},
             {.title = "Pantry", .puzzle = SokobanPuzzle{exactBoardOf(pantry)}}}};
}

QStringList trimmedBoardsOf(const Pack& pack)
{
    QStringList boards;
    for (const Level& level : pack.levels) {
        boards << textOf(trimmed(level.sokoban()->board));
    }
    return boards;
}

QString warningsOf(const Result<OpenedPack>& opened)
{
    QStringList texts;
    for (const Error& warning : opened ? opened->warnings : QList{opened.error()}) {
        texts << warning.text();
    }
    return texts.join('\n');
}

/// With a line end for each `|`.
Result<OpenedPack> read(QString text, const ReadOptions& options = {})
{
    return readPackFromText(text.replace('|', '\n'), options);
}

ReadOptions withLegend(const QString& legend)
{
    return {.arrays = {0, parseLegend(legend).value()}};
}

} // namespace

class GridsTest : public QObject {
    Q_OBJECT

private slots:
    void findsBoardsAndTitlesInEveryForm_data()
    {
        QTest::addColumn<int>("form");
        for (int form = 0; form < gridForms().size(); ++form) {
            QTest::newRow(gridForms()[form].name) << form;
        }
    }
    void findsBoardsAndTitlesInEveryForm()
    {
        QFETCH(int, form);
        const GridForm& shape = gridForms()[form];
        for (const QString symbols : {" # .$*@+", "01023546", "0123456789", ".X.oBQPp"}) {
            if (shape.needsDigits && !symbols.front().isDigit()) {
                continue;
            }
            for (const QString lineEnd : {"\n", "\r\n"}) {
                const QString text = shape.textOf(twoLevels(), symbols).replace("\n", lineEnd);
                const Result<OpenedPack> opened = readPackFromText(text);
                QVERIFY2(opened && trimmedBoardsOf(opened->pack) == QStringList({porch, pantry}),
                         qPrintable(text + warningsOf(opened)));
                QCOMPARE(titlesOf(opened->pack),
                         shape.hasTitles ? QStringList({"Porch", "Pantry"}) : QStringList({"", ""}));
                QCOMPARE(warningsOf(opened).contains("read as"), symbols.front() != ' ');
            }
        }
    }

    void worksOutAnyLegendFromAFewLevels()
    {
        const Pack all = through("sok", readPack(projectFile("levels/first-steps"))->pack);
        Random random(1);
        for (int round = 0; round < 120; ++round) {
            const GridForm& form = gridForms()[round % gridForms().size()];
            QString symbols = form.needsDigits || round % 3 == 0 ? "0123456789" : "aefhijknqvxyz";
            random.shuffle(symbols);
            symbols[0] = round % 2 == 0 ? symbols[2] : symbols[0];
            const Pack pack{{}, all.levels.mid(random.below(static_cast<int>(all.levels.size()) - 5), 5)};
            const QString text = form.textOf(pack, symbols);
            const Result<OpenedPack> opened = readPackFromText(text);
            QVERIFY2(opened && opened->symbols, qPrintable(text + warningsOf(opened)));
            const auto isRight = [&](const Legend& legend) {
                return trimmedBoardsOf(packIn(text, {.arrays = {0, legend}})) == trimmedBoardsOf(pack);
            };
            QVERIFY2(std::ranges::any_of(opened->symbols->legends, isRight), qPrintable(text + warningsOf(opened)));
            // With one box, the start and the target can often change places.
            const auto hasOneBox = [](const Level& level) { return level.sokoban()->board.boxCount() == 1; };
            QVERIFY2(!opened->symbols->isInDoubt || std::ranges::all_of(pack.levels, hasOneBox), qPrintable(text));
        }
    }

    void namesBothReadingsThatFitEqually()
    {
        const QString twoWays = "1111111|1000001|1000001|1020301|1000001|1000091|1111111";
        const Result<OpenedPack> opened = read("// 9 = player|" + twoWays);
        QVERIFY(opened->symbols->isInDoubt);
        QCOMPARE(opened->symbols->legends.size(), 2);
        QVERIFY(warningsOf(opened).contains("2=target,3=box,9=start, but 0=floor,1=wall,2=box,3=target,9=start fits"));

        const Result<OpenedPack> told = read("const PLAYER = 9, CRATE = 2;||" + twoWays);
        QVERIFY(!told->symbols->isInDoubt);
        QCOMPARE(told->symbols->legends.first().at("3"), Cell::Target);
    }

    void takesALegendOfLetters()
    {
        QCOMPARE(boardsOf(read("XXXXX|X@$.X|XXXXX", withLegend("X=wall,$=target,.=Crate"))->pack),
                 QStringList{"#####|#@.$#|#####"});
        QCOMPARE(legendText(*parseLegend(" =floor,comma=void,==wall,10=goal,2=box")),
                 "2=box,10=target,space=floor,comma=void,==wall");
        QVERIFY(warningsOf(read("XXXXXX|X@$.?X|XXXXXX", withLegend("X=wall"))).contains("“?”"));
        QCOMPARE(boardsOf(readPackFromText("5#|#@$.#|5#", withLegend("5=wall,1=box"))->pack),
                 QStringList{"#####|#@$.#|#####"});
        QVERIFY(!parseLegend("X=wall,X=box"));
    }

    void leavesDraftsAndTypingErrorsAsTheyAre()
    {
        const Result<OpenedPack> draft = read("######|#@ $*#|######");
        QCOMPARE(boardsOf(draft->pack), QStringList{"######|#@-$*#|######"});
        QVERIFY(draft->warnings.isEmpty());
        QCOMPARE(boardsOf(read("#######|#.....#|#.@$*.#|#######")->pack),
                 QStringList{"#######|#-----#|#-@$.-#|#######"});
        QCOMPARE(read("#####|#@$.#|#####||#####|#@x.#|#####")->skippedLevels, 1);
    }

    void neverLoadsAFragmentInSilence_data()
    {
        QTest::addColumn<QString>("text");
        const QString good = "#####|#@$.#|#####||";
        QTest::newRow("two odd rows") << good + "######|# $. #|# ?  #|#  ! #|#@   #|######";
        QTest::newRow("odd last row") << good + "######|#@$. #|#    #|##x###";
        QTest::newRow("odd first row") << good + "text = `######|#@$. #|#    #|######";
        QTest::newRow("odd first cell") << good + "######|#@$. #|X    #|######";
        QTest::newRow("a row that is no literal") << "a = [top, '#@$.#', '#   #', '#####']";
        QTest::newRow("named rows") << "a = [W, '#@$.#', W]; b = ['#####', '#@$.#', '#####']";
        QTest::newRow("computed rows") << "a = ['#' * 5, '#@$.#', '#   #', '#' * 5]; b = ['#####', '#@$.#', '#####']";
        QTest::newRow("cut short")
            << "a = [[[1,1,1,1,1],[1,4,3,2,1],[1,1,1,1,1]],[[1,1,1,1,1],[1,4,3,2,1],[1,1,1,1,1],[1,0";
        QTest::newRow("a symbol of its own") << "a = ['#####','#@$.#','#####']; b = ['######','#@$$~#','######']";
    }
    void neverLoadsAFragmentInSilence()
    {
        QFETCH(QString, text);
        QVERIFY2(warningsOf(read(text)).contains("line "), qPrintable(warningsOf(read(text))));
    }

    void passesOverAProgramsOtherTables()
    {
        const Result<OpenedPack> opened =
            read("const title = 'Crates', DIRS = [[0,1],[1,0],[0,-1]], T = [[0,1,0],[1,1,1],[0,0,0]];|"
                 "const tune = [0,1,2,3,4,5,4,3,2], hues = ['red', 'green', 'blue']; // it's [|"
                 "/* old = [[1,1,1,1,1],[1,4,3,2,1],[1,1,1,1,1]] */ draw(1, 2, 3); draw(2, 3, 1); draw(3, 1, 2);|"
                 "levels.push({author: 'Ann', name: 'Say \\\"hi\\\"', map: [[1,1,1,1,1],[1,4,3,2,1],[1,1,1,1,1]]});");
        QCOMPARE(boardsOf(opened->pack), QStringList{"#####|#@$.#|#####"});
        QCOMPARE(opened->pack.levels[0].title + opened->pack.levels[0].author, "Say \"hi\"Ann");
        QCOMPARE(opened->pack.details.title, "Crates");
        QCOMPARE(opened->skippedLevels, 0);
    }

    void takesCellsThatAreWordsStacksOrPictures()
    {
        const QStringList expected{"######|#@$.*#|######"};
        QCOMPARE(
            boardsOf(read("{{W,W,W,W,W,W},{W,Tile::Player,Tile::Crate,Tile::Goal,Tile::CrateOnGoal,W},{W,W,W,W,W,W}}")
                         ->pack),
            expected);
        const QString walls = "[['W'],['W'],['W'],['W'],['W'],['W'],['W']]";
        QCOMPARE(boardsOf(read("a = [" + walls + ",[['W'],['P'],['B'],['G'],['G','B'],[],['W']]," + walls + ']')->pack),
                 QStringList{"#######|#@$.*-#|#######"});
        QCOMPARE(read("🧱🧱🧱🧱🧱|🧱🙂📦🎯🧱|🧱⬜⬜⬜🧱|🧱🧱🧱🧱🧱")->symbols->legends.first().at("📦"), Cell::Box);
        QCOMPARE(boardsOf(read("-1 10 10 10 -1|10  4  3  2 10|10  0  0  0 10|-1 10 10 10 -1")->pack),
                 QStringList{"_###_|#@$.#|#---#|_###_"});
    }

    void saysWhenNoReadingFitsAndGuessesOnlyIfAsked()
    {
        const QString text = "kkkkkk|kaabbk|kbbbbk|kkkkkk";
        QVERIFY(warningsOf(read(text)).contains("a b k"));
        const Result<OpenedPack> guessed = read(text, {.mayGuess = true});
        QVERIFY(guessed->symbols->isInDoubt);
        QCOMPARE(guessed->symbols->legends.first().at("k"), Cell::Wall);
    }

    void whatLiesAroundTheWallsIsNoWall()
    {
        const Result<OpenedPack> opened = read("0000000000|0111111110|0132420310|0111111110|0000000000");
        QCOMPARE(opened->symbols->legends.first().at("1"), Cell::Wall);
    }

    void theSolverOverrulesACustomaryLetter()
    {
        QCOMPARE(boardsOf(read("6 4|######|#$* 0#|#$*  #|######")->pack), QStringList{"######|#.$-@#|#.$--#|######"});
        QCOMPARE(titlesOf(read("6 4|######|#$* 0#|#$*  #|######")->pack), QStringList{""});
    }

    void aLayerOfSceneryIsNoLevel()
    {
        const QString scenery = "[[9,9,9,9,9,9,9],[9,11,12,13,14,15,9],[9,16,17,18,19,20,9],[9,21,22,22,22,22,9],"
                                "[9,22,22,22,22,22,9],[9,9,9,9,9,9,9]]";
        QCOMPARE(
            boardsOf(read("look = " + scenery + "; map = [[7,7,7,7,7],[7,4,3,2,7],[7,0,0,0,7],[7,7,7,7,7]]")->pack),
            QStringList{"#####|#@$.#|#---#|#####"});
    }

    void readsWhatItCanOfAGridWhosePiecesAreListedApart_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("board");
        QTest::newRow("the start")
            << "{playerX: 1, boxCount: 3, map: [[1,1,1,1,1,1],[1,0,0,2,3,1],[1,0,0,2,3,1],[1,1,1,1,1,1]]}"
            << "######|#--$.#|#--$.#|######";
        QTest::newRow("the targets") << "{map: [[WALL,WALL,WALL,WALL,WALL],[WALL,PLAYER,BOX,BOX,WALL],"
                                        "[WALL,WALL,WALL,WALL,WALL]], targets: [[1,3],[1,3],[1,3],[1,3],[1,3]]}"
                                     << "#####|#@$$#|#####";
        QTest::newRow("named in Chinese")
            << "/* 0空 1墙 2箱子 3表示人 */ a = [[1,1,1,1,1],[1,3,2,2,1],[1,0,0,0,1],[1,1,1,1,1]]"
            << "#####|#@$$#|#---#|#####";
    }
    void readsWhatItCanOfAGridWhosePiecesAreListedApart()
    {
        QFETCH(QString, text);
        QFETCH(QString, board);
        const Result<OpenedPack> opened = read(text);
        QVERIFY2(warningsOf(opened).contains("may be wrong"), qPrintable(warningsOf(opened)));
        QCOMPARE(boardsOf(opened->pack), QStringList{board});
        QVERIFY(opened->symbols->isInDoubt);
    }

    void theDefaultNumbersAreNotTakenInSilenceWhereTheyDoNotFit()
    {
        QVERIFY(warningsOf(read("[[1,1,1,1,1],[1,0,2,2,1],[1,1,1,1,1]]")).contains("read as 0=void,1=target"));
    }

    void takesTitlesFromKeysAndFromYaml()
    {
        const QString yaml =
            "name: Set\nlevels:\n  - name: Ann's porch\n    map: |\n      #####\n      #@$.#\n"
            "      #####\n  - name: Two\n    rows:\n      - '#####'\n      - '#.$@#'\n      - '#####'\n";
        for (const QString lineEnd : {"\n", "\r\n"}) {
            const Pack pack = packIn(QString(yaml).replace("\n", lineEnd));
            QCOMPARE(boardsOf(pack), QStringList({"#####|#@$.#|#####", "#####|#.$@#|#####"}));
            QCOMPARE(titlesOf(pack) << pack.details.title, QStringList({"Ann's porch", "Two", "Set"}));
        }
        QCOMPARE(titlesOf(packIn("L = {'A': ['#####','#@$.#','#####'], 'B': ['#####','#.$@#','#####']}")),
                 QStringList({"A", "B"}));
    }

    void aRecordKeepsItsOwnTitleAndAuthor_data()
    {
        QTest::addColumn<QString>("text");
        const QString rows = "      #####\n      #@$.#\n      #####\n";
        QTest::newRow("YAML") << "levels:\n  - name: A\n    author: Ann\n    map: |\n" + rows + "  - map: |\n" + rows +
                                     "  - map: |\n" + rows + "    name: C\nname: Set\n";
        const QString map = "map = '''\n" + rows + "'''\n";
        QTest::newRow("TOML") << "name = 'Set'\n[[level]]\nname = 'A'\nauthor = 'Ann'\n" + map + "[[level]]\n" + map +
                                     "[[level]]\n" + map + "name = 'C'\n";
    }
    void aRecordKeepsItsOwnTitleAndAuthor()
    {
        QFETCH(QString, text);
        for (const QString lineEnd : {"\n", "\r\n"}) {
            const Pack pack = packIn(QString(text).replace("\n", lineEnd));
            QCOMPARE(titlesOf(pack) << pack.details.title, QStringList({"A", "", "C", "Set"}));
            QCOMPARE(QStringList({pack.levels[0].author, pack.details.author}), QStringList({"Ann", ""}));
        }
    }

    void takesTitlesFromPairs()
    {
        QCOMPARE(titlesOf(packIn("[('Porch', ['#####','#@$.#','#####']), ['Hall', ['#####','#.$@#','#####']]]")),
                 QStringList({"Porch", "Hall"}));
    }

    void aStringsMarginIsNoPartOfItsBoard()
    {
        for (const char* text : {"val a = \"\"\"\n  |#####\n  |#@$.#\n  |#####\n\"\"\".trimMargin()",
                                 "let a = \"#####\\n\\\n         #@$.#\\n\\\n         #####\";"}) {
            QCOMPARE(boardsOf(packIn(text)), QStringList{"#####|#@$.#|#####"});
        }
    }

    void takesWhatASpreadsheetSaves()
    {
        const Pack pack =
            read("sep=,|Porch,,,,|,,,,|1.0,1.0,1.0,1.0,1.0|1.0,4.0,3.0,2.0,1.0|1.0,1.0,1.0,1.0,1.0|,,,,")->pack;
        QCOMPARE(boardsOf(pack), QStringList{"#####|#@$.#|#####"});
        QCOMPARE(pack.details.title + pack.levels[0].title + pack.levels[0].notes, "Porch");
    }

    void picksTheWidthOfATab()
    {
        const QString rows = "\t#####|\t#  @#|\t# $ #|#####   #|#.      #|#########";
        const QStringList expected{"____#####|____#--@#|____#-$-#|#####---#|#.------#|#########"};
        QCOMPARE(boardsOf(read(rows)->pack), expected);
        QVERIFY(warningsOf(read(rows)).contains("4 column"));
        QCOMPARE(boardsOf(read(QString(rows).replace('#', 'X'))->pack), expected);
        QVERIFY(read("\t#####|\t#@$.#|\t#####")->warnings.isEmpty());
    }

    void aLongFileIsReadAsAShortOne()
    {
        Pack pack = twoLevels();
        while (pack.levels.size() < 1000) {
            pack.levels += twoLevels().levels;
        }
        pack.levels << levelOf("######|#+$  #|#    #|######");
        for (const GridForm& form : gridForms()) {
            const Pack back = packIn(form.textOf(pack, "01023546"));
            QVERIFY2(trimmedBoardsOf(back) == trimmedBoardsOf(pack), form.name);
        }
    }

    void readsTheSharedCases()
    {
        const QString index = outsideFile("cases/expected.json");
        if (index.isEmpty()) {
            QSKIP("The shared cases are not here.");
        }
        const QJsonObject cases = QJsonDocument::fromJson(*readFile(index, 1 << 20)).object();
        for (const QString& name : cases.keys()) {
            const Result<OpenedPack> opened = readPack(outsideFile("cases/" + name));
            QVERIFY2(opened, qPrintable(name));
            const QList<Level>& levels = opened->pack.levels;
            if (const QJsonArray size = cases[name][u"photo"].toArray(); !size.isEmpty()) {
                QCOMPARE(pictureOf(levels[0].puzzle)->size(), QSize(size[0].toInt(), size[1].toInt()));
                continue;
            }
            const QJsonArray expected = cases[name][u"levels"].toArray();
            QCOMPARE(levels.size(), expected.size());
            for (int row = 0; row < levels.size(); ++row) {
                QCOMPARE(levels[row].title, expected[row][u"title"].toString(levels[row].title));
                QCOMPARE(textOf(trimmed(levels[row].sokoban()->board)),
                         textOf(boardOf(expected[row][u"board"].toVariant().toStringList().join('|'))));
            }
        }
    }
};

QTEST_GUILESS_MAIN(GridsTest)
#include "grids_test.moc"
