#include "core/formats/common/file_io.h"
#include "core/formats/grids/arrays.h"
#include "core/render/tile_atlas.h"
#include "tests/core/formats/format_checks.h"
#include "tests/support/outside_files.h"

#include <QPainter>
#include <QProcess>
#include <QSvgRenderer>
#include <QTest>

using namespace puzzlewright;
using namespace puzzlewright::test;

namespace {

const QString everyCell = "_######|##-$.*#|#--+$-#|#######";

Pack packWith(const QString& exactRows)
{
    return {{}, {{.title = "<A & B>", .notes = "Two\nlines", .puzzle = SokobanPuzzle{exactBoardOf(exactRows)}}}};
}

/// The share of pixels that differ visibly.
double difference(const QImage& a, const QImage& b)
{
    int differing = 0;
    for (const Point point : Rect{0, 0, a.width(), a.height()}) {
        const QRgb left = a.pixel(point.x, point.y);
        const QRgb right = b.pixel(point.x, point.y);
        differing += std::abs(qGray(left) - qGray(right)) > 24 || qAlpha(left) != qAlpha(right) ? 1 : 0;
    }
    return double(differing) / (a.width() * a.height());
}

} // namespace

class OtherFormatsTest : public QObject {
    Q_OBJECT

private slots:
    void slcDeclaresItsOwnEncoding()
    {
        const QTemporaryDir folder;
        QVERIFY(writeFile(folder.filePath("a.txt"),
                          "<?xml version='1.0' encoding='ISO-8859-1'?><!DOCTYPE SokobanLevels SYSTEM 'absent.dtd'>"
                          "<SokobanLevels><LevelCollection Copyright='Fran\xe7ois'><Level Id='A'><L> ####</L>"
                          "<L>##@$.#</L><L> #####</L></Level></LevelCollection></SokobanLevels>"));
        const auto opened = readPack(folder.filePath("a.txt"));
        QCOMPARE(opened->format->name, "slc");
        QCOMPARE(opened->pack.details.author, "François");
        QVERIFY(opened->warnings.isEmpty() && !opened->hasUndecodedText);
        QVERIFY(errorIn("<!DOCTYPE a [<!ENTITY e 'x'>]><SokobanLevels>&e;</SokobanLevels>").contains("entities"));
        QVERIFY(errorIn("<SokobanLevels>\n<Level><L>###").startsWith("line 2"));
    }

    void slcKeepsEmailAndUrl()
    {
        const QString details =
            "<Description>Hi</Description>\n  <Email>a@example.org</Email>\n  <Url>example.org</Url>";
        const Pack pack =
            packIn("<SokobanLevels>" + details + "<Level><L>#####</L><L>#@$.#</L><L>#####</L></Level></SokobanLevels>");
        const QTemporaryDir folder;
        QVERIFY(writePack(*formatNamed("slc"), through("pack", pack), folder.filePath("a")));
        QVERIFY(readFile(folder.filePath("a"), 9999)->contains(details.toUtf8()));
    }

    void anOpenLevelAtTheSizeLimitIsWrittenAsText()
    {
        const Pack pack = packWith(QString(253, '-') + "@$.");
        QVERIFY(losses(*formatNamed("sok"), pack).join(' ').contains("stay open"));
        for (const QString format : {"sok", "rle", "slc"}) {
            QCOMPARE(boardsOf(through(format, pack)),
                     QStringList{QString(256, '#') + '|' + boardsOf(pack)[0] + '|' + QString(256, '#')});
        }
    }

    void textPastTheReadingLimitDoesNotReplaceAFile()
    {
        const QTemporaryDir folder;
        QVERIFY(writeFile(folder.filePath("a"), "old"));
        Pack pack = packWith(everyCell);
        pack.levels[0].notes = QString(1 << 20, u'箱');
        pack.levels = QList<Level>(43, pack.levels[0]);
        QVERIFY(writePack(*formatNamed("sok"), pack, folder.filePath("a")).error().message.contains("128 MiB"));
        QCOMPARE(*readFile(folder.filePath("a"), 99), "old");
    }

    void textInAnotherEncodingLoadsWithAWarning()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("a.sok");
        QVERIFY(writeFile(path, "\xcf\xe4\xd7\xd3\n#####\n#@$.#\n#####\n"));
        QVERIFY(readPack(path)->hasUndecodedText);
        QCOMPARE(readPack(path)->warnings.size(), 1);
        QVERIFY(readPack(path, {"Klingon"}).error().message.contains("Klingon"));
        if (maySkipWithoutEncoding("GBK")) {
            QSKIP("This Qt has no ICU.");
        }
        QCOMPARE(titlesOf(readPack(path, {"GBK"})->pack), QStringList{"箱子"});
    }

    void readsArraysFlatOrInRows()
    {
        const ReadOptions narrow{.arrays = {4}};
        QCOMPARE(boardsOf(packIn("/* [9,9] */ var builder = [[0,3,0,0, 2,4,2,1, // ]\n 2], [2,4,1,],];\n"
                                 "var origin = [4, 0]; run('[');",
                                 narrow)),
                 QStringList({"_#__|@$-.|-___", "@$."}));
        QCOMPARE(boardsOf(packIn("[[0,1,1,1,0],[1,4,3,2,1],[0,1,1,1,0]]", {.arrays = {0, wallOneLegend()}})),
                 QStringList{"_###_|#@$.#|_###_"});
        QCOMPARE(boardsOf(packIn(R"({"builder": [[2.0, 4.0, 1.0]], "origin": [0.0]})")), QStringList{"@$."});
        QVERIFY(errorIn("[[1,1,1],[1,7,1],[1,1,1]]").contains("number 7"));
        QVERIFY(errorIn("builder = [[2,4,alert(1),2,2,2,2,2,2,2]]").contains("whole numbers"));
        QVERIFY(errorIn(QString("[1,2,").repeated(999)).contains("nested"));
        QCOMPARE(readPackFromText(R"({"builder": [[2,4,1]], "origin": [1], "goalList": [2]})")->warnings.size(), 2);
    }

    void arraysRoundTripOrSayWhatTheyCannotHold()
    {
        const Pack pack = packWith(everyCell);
        QVERIFY(losses(*formatNamed("arrays"), pack).join(' ').contains("box on a target"));
        QVERIFY(through("arrays", pack).levels.isEmpty());
        const auto layout = [](int width, const QString& legend, bool nestsRows = false) {
            return QJsonObject{{"output-array-width", width}, {"output-legend", legend}, {"nested-rows", nestsRows}};
        };
        const QString wallOne = legendText(wallOneLegend());
        for (const bool nestsRows : {false, true}) {
            QCOMPARE(boardsOf(through("arrays", pack, layout(7, wallOne, nestsRows))), boardsOf(pack));
        }
        const QString proposed = formatNamed("arrays")->options.first()->proposals(pack, {}).first().toString();
        QCOMPARE(boardsOf(through("arrays", pack, layout(0, proposed))).size(), 1);
        QCOMPARE(boardsOf(through("arrays", pack, layout(7, "\"=wall,a=floor,b=target,c=box,d=box-on-target"))),
                 boardsOf(pack));
        const QTemporaryDir folder;
        QVERIFY(writePack(*formatNamed("arrays"), pack, folder.filePath("a"),
                          optionsOf("arrays", layout(0, wallOne, true))));
        QVERIFY(!readFile(folder.filePath("a"), 9999)->contains("width"));
        const Pack wide = packWith("+------------$");
        QCOMPARE(boardsOf(through("arrays", wide)), boardsOf(wide));
        QVERIFY(losses(*formatNamed("arrays"), wide, optionsOf("arrays", layout(12, "")))
                    .join(' ')
                    .contains("wider than 12"));
    }

    void anOptionRefusesWhatItCannotTake()
    {
        const auto refusalOf = [](const QJsonObject& values) {
            const auto taken = OptionValues::fromJson(values, formatNamed("dxf")->options);
            return taken ? QString() : taken.error().message;
        };
        QCOMPARE(refusalOf({{"kerf-mm", 0.15}, {"width-mm", 0}, {"bed-mm", QJsonArray{300, 200}}}), QString());
        QCOMPARE(refusalOf({{"kerf-mm", "0.15"}}), "The option “kerf-mm” takes a number from 0 to 5.");
        QVERIFY(refusalOf({{"width-mm", 5}}).contains("from 10 to 5000"));
        QVERIFY(refusalOf({{"bed-mm", QJsonArray{300}}}).contains("300x200"));
        QVERIFY(refusalOf({{"paper", "a4"}}).contains("no option “paper”"));
    }

    void saysWhatAnExportLeavesOut()
    {
        Pack pack{{}, {levelOf("#####|#@$.#|#####")}};
        QVERIFY(losses(*formatNamed("slc"), pack).isEmpty());
        pack.levels[0].sokoban()->solutions = {{"", "R"}};
        pack.levels << Level{.puzzle = JigsawPuzzle{}} << levelOf("@$.");
        QVERIFY(losses(*formatNamed("pack"), pack).isEmpty());
        QCOMPARE(losses(*formatNamed("sok"), pack).size(), 2);
        QVERIFY(losses(*formatNamed("slc"), pack).join(' ').contains("solution"));
        QCOMPARE(boardsOf(through("slc", pack)).last(), "#####|#@$.#|#####");

        pack.details.notes = "Email: ann@example.org";
        pack.levels[0].author = "Ann";
        QCOMPARE(losses(*formatNamed("puzzlescript"), pack).filter(QRegularExpression("authors|notes")).size(), 2);
        QCOMPARE(losses(*formatNamed("tiled"), pack).filter("notes").size(), 1);
    }

    void aTiledMapComesBack()
    {
        const Pack back = through("tiled", packWith(everyCell));
        QCOMPARE(boardsOf(back), QStringList{everyCell});
        QCOMPARE(back.levels[0].title, "<A & B>");
        QCOMPARE(back.levels[0].notes, "Two\nlines");

        const QByteArray tiles = qCompress(QByteArray::fromHex("010000000200008003000000")).mid(4).toBase64();
        QCOMPARE(boardsOf(packIn("<map orientation='orthogonal' width='3' height='1'><tileset firstgid='1'>"
                                 "<tile id='0' class='Start'/><tile id='1' type='box'/><tile id='2' type='target'/>"
                                 "</tileset><layer><data encoding='base64' compression='zlib'>" +
                                 tiles + "</data></layer></map>")),
                 QStringList{"@$."});
    }

    void aTileThatSaysNothingIsKnownByWhereItLies()
    {
        const auto mapOf = [](const QString& tiles, const QStringList& layers) {
            return "<map orientation='orthogonal' width='6' height='4'><tileset firstgid='1'>" + tiles +
                   "</tileset><layer><data encoding='csv'>" +
                   layers.join("</data></layer><layer><data encoding='csv'>") + "</data></layer></map>";
        };
        const QStringList expected{"######|#@$-.#|#----#|######"};
        const QString walled = "1,1,1,1,1,1, 1,3,4,0,5,1, 1,0,0,0,0,1, 1,1,1,1,1,1";
        QCOMPARE(boardsOf(packIn(mapOf("<tile id='0' type='wall'/><tile id='2' type='hero'/><tile id='4' type='goal'/>"
                                       "<tile id='3'><image source='gem_on_floor.png'/></tile>",
                                       {walled}))),
                 expected);
        const QString chequered = QString("8,9,8,9,8,9, 9,8,9,8,9,8, ").repeated(2).chopped(2);
        QCOMPARE(boardsOf(packIn(mapOf("<tile id='2' type='hero'/>", {chequered, walled}))), expected);
    }

    void aTileObjectLiesAsItsTilesetAlignsIt()
    {
        for (const auto& [alignment, x, y] :
             {std::tuple("unspecified", 10, 10), {"topleft", 10, 0}, {"center", 15, 5}, {"bottomright", 20, 10}}) {
            const QString map = "<map orientation='orthogonal' width='3' height='1' tilewidth='10' tileheight='10'>"
                                "<tileset firstgid='1' objectalignment='%1'><tile id='0' type='start'/>"
                                "<tile id='1' type='box'/><tile id='2' type='target'/></tileset>"
                                "<layer><data encoding='csv'>1,0,3</data></layer><objectgroup>"
                                "<object gid='2' x='%2' y='%3' width='10' height='10'/></objectgroup></map>";
            QCOMPARE(boardsOf(packIn(map.arg(alignment).arg(x).arg(y))), QStringList{"@$."});
        }
    }

    void tiledDrawsOurMapAsWeDo()
    {
        if (maySkipWithout("tmxrasterizer")) {
            QSKIP("Tiled is not installed.");
        }
        const QTemporaryDir folder;
        QVERIFY(writePack(*formatNamed("tiled"), packWith(everyCell), folder.filePath("map.tmx")));
        QCOMPARE(QProcess::execute("tmxrasterizer", {folder.filePath("map.tmx"), folder.filePath("map.png")}), 0);
        QVERIFY(difference(renderBoard(exactBoardOf(everyCell), 64), QImage(folder.filePath("map.png"))) < 0.001);
    }

    void svgAndPngShowTheSame()
    {
        const QTemporaryDir folder;
        QVERIFY(writePack(*formatNamed("svg"), packWith(everyCell), folder.filePath("a.svg")));
        QVERIFY(writePack(*formatNamed("png"), packWith(everyCell), folder.filePath("a.png")));
        const QImage png(folder.filePath("a.png"));
        QCOMPARE(png.size(), QSize(7 * 64, 4 * 64));
        QImage drawn(png.size(), QImage::Format_ARGB32_Premultiplied);
        drawn.fill(Qt::transparent);
        QPainter painter(&drawn);
        QSvgRenderer(folder.filePath("a.svg")).render(&painter);
        QVERIFY(difference(png, drawn) < 0.01);
    }
};

QTEST_MAIN(OtherFormatsTest)
#include "other_formats_test.moc"
