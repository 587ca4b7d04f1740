#include "core/formats/common/file_io.h"
#include "core/formats/common/source.h"
#include "core/formats/grids/any_text.h"
#include "core/formats/grids/literals/value_tree.h"
#include "core/sokoban/board_text.h"
#include "core/sokoban/reshape.h"
#include "tests/core/formats/format_checks.h"
#include "tests/support/grid_forms.h"
#include "tests/support/outside_files.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>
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

/// A room of any outline, walled only where it must be, so that some walls touch at their corners. Its boxes are pulled
/// from their targets, so it can be solved.
Board anyBoard(Random& random)
{
    Board board(4 + random.below(9), 4 + random.below(7));
    const Rect inner = board.bounds().grownBy(-1);
    const auto anyWay = [&random] { return directions[random.below(4)]; };
    Point player{1, 1};
    for (int step = 0; step < 2 * inner.width * inner.height; ++step) {
        board.set(player, board.boxCount() < 4 && random.below(12) == 0 ? Cell::BoxOnTarget
                                                                        : std::max(Cell::Floor, board.at(player)));
        const Point next = player + anyWay();
        player = inner.contains(next) ? next : player;
    }
    for (int step = 0; step < 200 && isFree(board.at(player)); ++step) {
        const Direction way = anyWay();
        if (isFree(board.at(player + way)) && hasBox(board.at(player - way))) {
            board.set(player - way, vacated(board.at(player - way)));
            board.set(player, withBox(board.at(player)));
        }
        player = isFree(board.at(player + way)) ? player + way : player;
    }
    if (!isFree(board.at(player)) || board.boxCount() < 2 || board.boxesOnTargets() == board.boxCount()) {
        return anyBoard(random);
    }
    board.set(player, withStart(board.at(player)));
    const bool hasCorners = random.below(2) == 0;
    for (const Point point : board.cellsWhere(isGround)) {
        for (const Point offset : Rect{-1, -1, 3, 3}) {
            if (board.at(point + offset) == Cell::Void && (hasCorners || offset.x == 0 || offset.y == 0)) {
                board.set(point + offset, Cell::Wall);
            }
        }
    }
    return trimmed(board);
}

/// As text, which does not tell void from floor.
QStringList textBoardsOf(const Pack& pack)
{
    QStringList boards;
    for (const Level& level : pack.levels) {
        boards << textOf(trimmed(*boardFromRows(rowsOf(level.sokoban()->board))));
    }
    return boards;
}

/// How many of the boards came back exactly. Negative if one is missing that was not named.
qsizetype exactAmong(const Pack& pack, const Result<OpenedPack>& opened)
{
    if (!opened) {
        return 0;
    }
    const QStringList back = textBoardsOf(opened->pack);
    const qsizetype exact =
        std::ranges::count_if(textBoardsOf(pack), [&](const QString& board) { return back.contains(board); });
    const auto named = std::ranges::count_if(opened->warnings, [](const Error& warning) { return warning.line > 0; });
    return exact + named >= pack.levels.size() || (opened->symbols && opened->symbols->isInDoubt) ? exact : -1;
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
                QCOMPARE(warningsOf(opened).contains("read as"), symbols.front() != ' ' && shape.level.contains("%1"));
            }
        }
    }

    void worksOutAnyLegendFromAFewLevels()
    {
        const Pack all = through("sok", readPack(projectFile("levels/first-steps"))->pack);
        Random random(1);
        for (int round = 0; round < 72; ++round) {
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
        QCOMPARE(told->symbols->legends.first().at("3").cell, Cell::Target);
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
        QTest::newRow("a table among lines")
            << QString("11111|14321|11111||").repeated(2) + "1,1,1,1,1|1,4,3,2,1|1,1,1,1,1";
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
        QCOMPARE(read("🧱🧱🧱🧱🧱|🧱🙂📦🎯🧱|🧱⬜⬜⬜🧱|🧱🧱🧱🧱🧱")->symbols->legends.first().at("📦").cell,
                 Cell::Box);
        QCOMPARE(boardsOf(read("-1 10 10 10 -1|10  4  3  2 10|10  0  0  0 10|-1 10 10 10 -1")->pack),
                 QStringList{"_###_|#@$.#|#---#|_###_"});
    }

    void saysWhenNoReadingFitsAndGuessesOnlyIfAsked()
    {
        const QString text = "kkkkkk|kaabbk|kbbbbk|kkkkkk";
        QVERIFY(warningsOf(read(text)).contains("a b k"));
        const Result<OpenedPack> guessed = read(text, {.mayGuess = true});
        QVERIFY(guessed->symbols->isInDoubt);
        QCOMPARE(guessed->symbols->legends.first().at("k").cell, Cell::Wall);
    }

    void whatLiesAroundTheWallsIsNoWall()
    {
        const Result<OpenedPack> opened = read("0000000000|0111111110|0132420310|0111111110|0000000000");
        QCOMPARE(opened->symbols->legends.first().at("1").cell, Cell::Wall);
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

    void anyBoardInAnyFormComesBackOrIsNamed()
    {
        const int rounds = std::max<int>(gridForms().size(), qEnvironmentVariableIntValue("PUZZLEWRIGHT_GRID_ROUNDS"));
        constexpr int levelsInFile = 8;
        qsizetype exact = 0;
        for (int round = 0; round < rounds; ++round) {
            Random random(round);
            const GridForm& form = gridForms()[round % gridForms().size()];
            const bool isQuoted = form.row.contains(u'\'') || form.row.contains(u'"');
            QString symbols = form.needsDigits ? "0123456789" : isQuoted ? "aefhkqxz1278,;/!|~=&" : "aefhkqxz1278~=";
            random.shuffle(symbols);
            symbols[2] = isQuoted && round % 3 == 0 ? u' ' : symbols[2];
            symbols[0] = random.below(2) == 0 ? symbols[2] : symbols[0];
            Pack pack;
            while (pack.levels.size() < levelsInFile) {
                pack.levels << Level{.title = "Room", .puzzle = SokobanPuzzle{anyBoard(random)}};
            }
            const QString text = form.textOf(pack, symbols);
            const Result<OpenedPack> opened = readPackFromText(text);
            const qsizetype back = exactAmong(pack, opened);
            QVERIFY2(back >= 0, qPrintable(QString("Round %1: ").arg(round) + warningsOf(opened) + '\n' + text));
            exact += back;
        }
        qInfo() << exact << "of" << rounds * levelsInFile << "came back exactly.";
        QVERIFY2(100 * exact >= 90 * rounds * levelsInFile, qPrintable(QString::number(exact)));
    }

    void publishedLevelsComeBackInEachForm()
    {
        const QString path = outsideFile("benchmarks/suite.sok");
        if (path.isEmpty()) {
            QSKIP("The published levels are not here.");
        }
        Pack pack = readPack(path)->pack;
        pack.levels = pack.levels.mid(0, qEnvironmentVariableIsSet("PUZZLEWRIGHT_GRID_ROUNDS") ? -1 : 40);
        const GridForm rows{"rows", "levels = [%1]", "[%1],\n", "\"%1\"", ", "};
        const GridForm bars{"bars", "levels = [%1]", "\"%1\",\n", "%1", "|"};
        for (const auto& [form, symbols] : {std::pair(rows, " # ,$*@+"), {rows, " 1 23546"}, {bars, " # .$*@+"}}) {
            const QString text = form.textOf(pack, symbols).replace(QRegularExpression(" +(?=\"[,\\]]|\\|)"), "");
            QCOMPARE(exactAmong(pack, readPackFromText(text)), pack.levels.size());
        }
    }

    void readsWhatIsListedApart_data()
    {
        QTest::addColumn<QString>("text");
        const QString grid = "[[1,1,1,1,1,1],[1,0,0,0,0,1],[1,0,0,0,0,1],[1,1,1,1,1,1]]";
        const QString withPieces = "[[1,1,1,1,1,1],[1,0,0,0,0,1],[1,0,2,0,3,1],[1,1,1,1,1,1]]";
        QTest::newRow("rows first") << "{map: " + grid + ", player: [2,1], boxes: [[2,2]], goals: [[2,4]]}";
        QTest::newRow("from one") << "{map = " + grid + ", hero = {2,3}, crates = {{3,3}}, goals = {{5,3}}}";
        QTest::newRow("indices") << "{map: " + grid + ", start: [13], boxes: [14], targets: [16]}";
        QTest::newRow("typed") << "{map: " + grid + ", all: [{type:'Player',x:1,y:2}, new Box(2,2), ['goal',4,2]]}";
        QTest::newRow("two numbers") << "{playerRow: 2, playerCol: 1, map: " + withPieces + '}';
        QTest::newRow("a variable") << "map = " + withPieces + "; let player = {x: 1, y: 2};";
        QTest::newRow("a pair") << "levels = [(" + withPieces + ", (1, 2))]";
        QTest::newRow("both ways") << "{player: {x:1,y:2}, boxes: [{x:2,y:2}], map: " + withPieces + '}';
        QTest::newRow("other names") << "{map: " + grid +
                                            ", player: {x:1,y:2}, rocks: [{x:2,y:2}], buttons: [{x:4,y:2}]}";
        QTest::newRow("blocks") << "{walls: [[0,0,5,0],[0,3,5,3],{x:0,y:1,w:1,h:2},[5,1,5,2]], player: [1,2], "
                                   "boxes: [[2,2]], goals: ['4,2']}";
        QTest::newRow("layers") << "{ground: [[1,1,1,1,1,1],[1,0,0,0,0,1],[1,0,0,0,2,1],[1,1,1,1,1,1]], "
                                   "pieces: [[0,0,0,0,0,0],[0,0,0,0,0,0],[0,7,8,0,0,0],[0,0,0,0,0,0]]}";
        QTest::newRow("flags") << "{{W,W,W,W,W,W},{W,{Floor},{Floor},{Floor},{Floor},W},"
                                  "{W,{Hero},{Crate},{Floor},{Floor,true},W},{W,W,W,W,W,W}}";
        QTest::newRow("two letters") << "W W W W W W|W . . . . W|W P GB . GS W|W W W W W W";
        QTest::newRow("one run") << "const room = '111111100001142031111111';";
    }
    void readsWhatIsListedApart()
    {
        QFETCH(QString, text);
        const Result<OpenedPack> opened = read(text);
        QVERIFY2(opened, qPrintable(warningsOf(opened)));
        QCOMPARE(boardsOf(opened->pack), QStringList{"######|#----#|#@$-.#|######"});
        QCOMPARE(opened->skippedLevels, 0);
    }

    void listsBesideTheMapsGoToOneEach()
    {
        const QString map = "[[1,1,1,1,1,1],[1,0,0,2,3,1],[1,1,1,1,1,1]]";
        QCOMPARE(boardsOf(packIn("maps = [" + map + ',' + map + "]\nstarts = [(1, 1), (2, 1)]")),
                 QStringList({"######|#@-$.#|######", "######|#-@$.#|######"}));
    }

    void aBoardNeedsNoRowThatEndsAsItBegins()
    {
        QCOMPARE(boardsOf(packIn("a = ['####---', '#@$.##-', '-#----#', '--#####']")),
                 QStringList{"####___|#@$.##_|_#----#|__#####"});
    }

    void aThingBesideSeveralMapsIsNoListForThem()
    {
        const QString map = "['#####', '#@$.#', '#####'],";
        QCOMPARE(packIn("maps = [" + map.repeated(3) + "]; logo = {type: 'box', x: 1, y: 1}").levels.size(), 3);
    }

    void eachVariableBeginsABoard()
    {
        for (const char* text : {"a1 = '#####' + '#@$.#' + '#####'; a2 = '#####' + '#.$@#' + '#####';",
                                 "a1[0] = '#####'; a1[1] = '#@$.#'; a1[2] = '#####';"
                                 "a2[0] = '#####'; a2[1] = '#.$@#'; a2[2] = '#####';"}) {
            QCOMPARE(boardsOf(packIn(text)), QStringList({"#####|#@$.#|#####", "#####|#.$@#|#####"}));
        }
    }

    void coordinatesThatFitBothWaysAreNamedAndCanBeSet()
    {
        const QString text =
            "{map: [[1,1,1,1,1,1],[1,0,0,0,0,1],[1,0,0,0,0,1],[1,0,0,0,0,1],[1,0,0,0,0,1],[1,1,1,1,1,1]],"
            "player: [1,2], boxes: [[2,2]], goals: [[4,2]]}";
        QVERIFY(warningsOf(read(text)).contains("swapped"));
        const Result<OpenedPack> set = read(text, {.arrays = {.pairs = ArrayLayout::Pairs::RowFirst}});
        QCOMPARE(boardsOf(set->pack), QStringList{"######|#-@--#|#-$--#|#----#|#-.--#|######"});
        QVERIFY(!set->symbols->isInDoubt);
    }

    void whatIsBeyondTheClassicRulesIsAMechanicOrAMarker()
    {
        const Result<OpenedPack> opened =
            read("const WALL = 1, PLAYER = 4, BOX = 3, GOAL = 2, ICE = 6, COIN = 7, DOOR = 8;|"
                 "a = [[1,1,1,1,1,1,1],[1,4,3,6,2,7,1],[1,0,0,0,0,8,1],[1,1,1,1,1,1,1]]");
        const Board& board = opened->pack.levels[0].sokoban()->board;
        QCOMPARE(board.featureAt({3, 1}).kind, Feature::Kind::Ice);
        QVERIFY(board.layersAt({5, 1}).markers == Markers{"coin"} && board.layersAt({5, 2}).markers == Markers{"door"});
        QVERIFY2(warningsOf(opened).contains("verdict ignores: coin, door"), qPrintable(warningsOf(opened)));

        const Pack listed = packIn("[{rows: ['######','#@$  #','######'], holes: [[4,1]], gems: [{x:3,y:1}]}]");
        QCOMPARE(textOf(withoutMarkers(listed.levels[0].sokoban()->board)), "######|#@$-.#|######");
        QVERIFY(listed.levels[0].sokoban()->board.layersAt({3, 1}).markers == Markers{"gems"});
        const QString legend = "1=ice+target,2=door-blue,3=one-way-up,4=box-red,5=marker:gold coin";
        QCOMPARE(legendText(*parseLegend(legend)), legend);
    }

    void theEdgeBlocksWhereThereAreNoWallsAround()
    {
        const Result<OpenedPack> opened = read("a = [[[0,0,0,0,0],[4,2,0,3,0],[0,2,1,0,0],[0,0,0,0,1],[0,3,0,0,1]],"
                                               "[[3,0,0,1,1],[0,0,2,0,0],[0,0,0,4,0],[1,0,0,0,0]]]");
        QCOMPARE(boardsOf(opened->pack).last(), ".--##|--$--|---@-|#----");
        QVERIFY(warningsOf(opened).contains("edges block"));
    }

    void whatStandsAmongLevelsIsNamedWithItsLine_data()
    {
        QTest::addColumn<QString>("odd");
        QTest::newRow("other symbols") << "{map: ['XXXXX', 'XpboX', 'XXXXX']}";
        QTest::newRow("no grid") << "{map: makeRoom(3, 4)}";
        QTest::newRow("a long call") << "{map: makeRoom(1, 2, 3, 4, 5, 6, 7, 8, 9, 10)}";
        QTest::newRow("a bad coordinate") << "{walls: [[0, NaN]], boxes: [[2,1]], goals: [[3,1]], player: [1,1]}";
        QTest::newRow("words") << "{map: 'to\\nbe\\ndrawn'}";
        QTest::newRow("two rows") << "{map: ['#####', '#@$.#']}";
        QTest::newRow("a box on a wall") << "{map: ['#####', '#@ .#', '#####'], boxes: [{x: 0, y: 0}]}";
    }
    void whatStandsAmongLevelsIsNamedWithItsLine()
    {
        QFETCH(QString, odd);
        const QString good = "{map: ['#####', '#@$.#', '#####']}";
        const Result<OpenedPack> opened = read("[" + good + ",|" + odd + ",|" + good + ']');
        QCOMPARE(opened->skippedLevels, 1);
        QVERIFY2(warningsOf(opened).contains("line 2"), qPrintable(warningsOf(opened)));
    }

    void filesThatAreOpenedTogetherShareOneLegend()
    {
        const std::vector<Source> sources{{.text = "1111111\n1000001\n1020301\n1004001\n1000001\n1111111"},
                                          {.text = "#####\n#@$.#\n#####"},
                                          {.text = "111111\n130001\n102041\n130201\n100001\n111111"}};
        const std::vector<Result<OpenedPack>> results = readAnyTexts(sources);
        QVERIFY(results[0] && results[1]);
        QCOMPARE(boardsOf(results[0]->pack), QStringList{"#######|#-----#|#-$-.-#|#--@--#|#-----#|#######"});
        QCOMPARE(boardsOf(results[1]->pack), QStringList{"#####|#@$.#|#####"});
        QVERIFY(!results[0]->symbols->isInDoubt);
    }

    void literalsAreATreeInAnyLanguage()
    {
        const QString text =
            "const a: Level[] = [{'b c': 0x10, d: -2.5f}]; int e[2][2] = {{1, 2}, {3}}; // f = 1\n"
            "local g = {[2] = 'x\\ty', [\"h\"] = true}\n0:0/0/data_0 = Vector2(1e-05, 4)\ni = new int[] {5 * 2";
        const Result<literals::ValueTree> tree = literals::ValueTree::parse(text);
        const literals::Value root = tree->root();
        QCOMPARE(root[u"a"].at(0)[u"b c"].toInt(), 16);
        QCOMPARE(*root[u"a"].at(0)[u"d"].toNumber(), -2.5);
        QCOMPARE(root[u"e[2][2]"].at(0).size(), 2);
        QVERIFY(!root[u"f"] && !root[u"f"][u"g"].at(1) && root[u"g"][u"h"].toBool());
        QCOMPARE(root[u"g"][u"2"].toString(), "x\ty");
        const literals::Value vector = root[u"0:0/0/data_0"];
        QVERIFY(vector.spelling() == u"Vector2" && vector.line() == 3 && vector.size() == 2);
        QVERIFY(root[u"i"].isCutShort() && root[u"i"].at(0).isComputed());
        QVERIFY(!literals::ValueTree::parse(QString(literals::ValueTree::deepest, u'[')));
    }

    void numbersAreTheSameValuesHoweverTheyAreSpaced()
    {
        const QString tight = "a = {[1] = 7,[12] =8, 9, x:3, y: 40, z: 5.5, 6 * 2, 1, f(2,3), [4], 10}";
        const auto outlineOf = [](const QString& text) {
            const Result<literals::ValueTree> tree = literals::ValueTree::parse(text);
            QString outline;
            for (const literals::Value item : tree->root()[u"a"]) {
                outline += QString("%1=%2%3%4 ")
                               .arg(item.key(), item.spelling(), QString(item.weight(), u'.'),
                                    QString(item.isComputed() ? "!" : ""));
            }
            return outline;
        };
        QCOMPARE(outlineOf(tight), "1=7 12=8 =9 x=3 y=40 z=5.5 =6! =2! =1 =f.. =. =10 ");
        QCOMPARE(outlineOf(QString(tight).replace(",", " ,\n")), outlineOf(tight));
    }

    void readsWhatItCanOfAGridThatLacksSomePieces_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("board");
        QTest::newRow("the start")
            << "{playerX: 1, boxCount: 3, map: [[1,1,1,1,1,1],[1,0,0,2,3,1],[1,0,0,2,3,1],[1,1,1,1,1,1]]}"
            << "######|#--$.#|#--$.#|######";
        QTest::newRow("the targets") << "{map: [[WALL,WALL,WALL,WALL,WALL],[WALL,PLAYER,BOX,BOX,WALL],"
                                        "[WALL,WALL,WALL,WALL,WALL]], targets: findTargets()}"
                                     << "#####|#@$$#|#####";
        QTest::newRow("named in Chinese")
            << "/* 0空 1墙 2箱子 3表示人 */ a = [[1,1,1,1,1],[1,3,2,2,1],[1,0,0,0,1],[1,1,1,1,1]]"
            << "#####|#@$$#|#---#|#####";
    }
    void readsWhatItCanOfAGridThatLacksSomePieces()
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

    void aSpreadsheetsTitleIsWhatItsCellShows()
    {
        const QString board = "|#,#,#,#,#|#,@,$,.,#|#,#,#,#,#||";
        QCOMPARE(titlesOf(read("Porch," + board + R"("Say ""hi"", Ann",,,,)" + board)->pack),
                 QStringList({"Porch", R"(Say "hi", Ann)"}));
    }

    void aRowOfEmptyCellsPartsBoardsButNotOneBoard()
    {
        const QString board = "#,#,#,#,#|#,@,$,.,#|#,#,#,#,#|,,,,|";
        QCOMPARE(read(board + board)->pack.levels.size(), 2);
        const Result<OpenedPack> gapped = read(board + "|#,#,#,#,#|#,@,,,#|,,,,|#,,$,.,#|#,#,#,#,#");
        QCOMPARE(gapped->pack.levels.size(), 2);
        QCOMPARE(gapped->pack.levels[1].sokoban()->board.boxCount(), 1);
        QVERIFY2(warningsOf(gapped).contains("line 6"), qPrintable(warningsOf(gapped)));
    }

    void rowsMayHaveAnEmptyLineAfterEach()
    {
        for (const GridForm& form : gridForms()) {
            for (const QString& lineEnd : form.file == "%1" && form.row == "%1" && !form.needsDigits
                                              ? QStringList{"\r\r\n", "\n\n", "\r\n\r\n"}
                                              : QStringList()) {
                const QString text = form.textOf(twoLevels(), "01023546").replace("\n", lineEnd);
                const Result<OpenedPack> opened = readPackFromText(text);
                QVERIFY2(opened && trimmedBoardsOf(opened->pack) == QStringList({porch, pantry}),
                         qPrintable(text + warningsOf(opened)));
                QCOMPARE(titlesOf(opened->pack), QStringList({"Porch", "Pantry"}));
            }
        }
        QCOMPARE(boardsIn(read("#,#,#,#,#|#,@,$,.,#|#,#,#,#,#||#,#,#,#,#||#,.,$,@,#||#,#,#,#,#")),
                 QStringList({"#####|#@$.#|#####", "#####|#.$@#|#####"}));
    }

    void aTableWithNoWallsHasItsBlankCellsForFloor_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QStringList>("boards");
        const QString yard = ",,,,,|,@,$,,.,|,,#,,,|,,,,,";
        const QStringList asYard{"------|-@$-.-|--#---|------"};
        const QString lane = "@,$,.,,,|,,,,,#|#,,,,,";
        const QString asLane = "@$.---|-----#|#-----";
        QTest::newRow("blank rows and columns") << yard << asYard;
        QTest::newRow("no wall at all") << ",,|,@,|,$,|,.,|,," << QStringList{"---|-@-|-$-|-.-|---"};
        QTest::newRow("spaces") << " , , , |@,$, ,.| ,#, , " << QStringList{"----|@$-.|-#--"};
        QTest::newRow("short rows") << ",,,#|@,$,.|,#" << QStringList{"---#|@$.-|-#--"};
        QTest::newRow("letters") << ",,,,,|,P,B,,G,|,,W,,,|,,,,," << asYard;
        QTest::newRow("numbers") << ",,,,,|,4,3,,2,|,,1,,,|,,,,," << asYard;
        QTest::newRow("a rim of noughts")
            << "0,0,0,0,0|0,4,3,0,2|0,0,1,0,0|0,3,0,2,0|0,0,0,0,0" << QStringList{"-----|-@$-.|--#--|-$-.-|-----"};
        QTest::newRow("words") << ",,,,,|,player,box,,goal,|,,wall,,,|,,,,," << asYard;
        QTest::newRow("spaced lines") << QString(yard).replace("|", "||") << asYard;
        QTest::newRow("titles") << "Yard,,,,,|" + yard + "|The lane,,,,,|" + lane << asYard + QStringList{asLane};
        QTest::newRow("empty lines") << yard + "||" + lane << asYard + QStringList{asLane};
        QTest::newRow("empty rows") << lane + "|,,,,,|" + lane << QStringList{asLane, asLane};
    }
    void aTableWithNoWallsHasItsBlankCellsForFloor()
    {
        QFETCH(QString, text);
        QFETCH(QStringList, boards);
        for (const QChar mark : QStringView(u",;\t")) {
            const Result<OpenedPack> opened = read(QString(text).replace(u',', mark));
            QCOMPARE(boardsIn(opened).join(' ') + mark, boards.join(' ') + mark);
            QVERIFY2(warningsOf(opened).contains("edges block"), qPrintable(warningsOf(opened)));
        }
    }

    void aDraftInATableOpens()
    {
        QCOMPARE(boardsIn(read("#,#,#,#,#|#,@,$,,#|#,#,#,#,#")), QStringList{"#####|#@$-#|#####"});
        QCOMPARE(boardsIn(read(",,,,|,@,$,$,.|,,,,", {.mayGuess = true})), QStringList{"-----|-@$$.|-----"});
    }

    void blankCellsBesideAFloorOfItsOwnAddNone()
    {
        QCOMPARE(
            boardsIn(read("0,0,0,0,,|4,3,0,2,,|0,1,0,0,,|,,,,,", withLegend("0=floor,1=wall,2=target,3=box,4=start"))),
            QStringList{"----|@$-.|-#--"});
    }

    void boxesOfASecondColourAreRemarkedOn()
    {
        const QString text = "1111111|1200051|1033501|1040601|1000001|1111111";
        QVERIFY2(warningsOf(read(text)).contains("another colour"), qPrintable(warningsOf(read(text))));
        QVERIFY(!warningsOf(read(QString(text).replace('6', '0'))).contains("another colour"));
    }

    void anEmptyRecordAmongLevelsIsNamed()
    {
        const QString room = "[Room]|Width=5|Height=3|Cells=";
        const QString good = room + "111111234111111|";
        for (const char* cells : {"|", "000000000000000|"}) {
            const Result<OpenedPack> opened = read(good + room + cells + good);
            QCOMPARE(opened->skippedLevels, 1);
            QVERIFY2(warningsOf(opened).contains("line 5"), qPrintable(warningsOf(opened)));
        }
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
        while (pack.levels.size() < 300) {
            pack.levels += twoLevels().levels;
        }
        pack.levels << levelOf("######|#+$  #|#    #|######");
        for (const GridForm& form : gridForms()) {
            const Pack back = packIn(form.textOf(pack, "01023546") + QString(1 << 15, u'\n'));
            QVERIFY2(trimmedBoardsOf(back) == trimmedBoardsOf(pack), form.name);
        }
    }

    void readsTheSharedMisreadings()
    {
        const QString index = outsideFile("misread/expected.json");
        if (index.isEmpty()) {
            QSKIP("The shared cases are not here.");
        }
        const QJsonObject cases = QJsonDocument::fromJson(*readFile(index, 1 << 20)).object();
        const QRegularExpression ofPrograms(R"(\.(js|ts|json|cpp|ini)$|^(indexed|long))");
        for (const QString& name : cases.keys().filter(ofPrograms)) {
            QStringList expected;
            for (const auto& level : cases[name][u"levels"].toArray()) {
                expected << textOf(boardOf(level[u"board"].toVariant().toStringList().join('|')));
            }
            const Result<OpenedPack> opened = readPack(outsideFile("misread/" + name));
            QVERIFY2(opened && trimmedBoardsOf(opened->pack) == expected, qPrintable(name + warningsOf(opened)));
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
