#include "core/formats/common/file_io.h"
#include "core/pack/solutions.h"
#include "core/render/tile_atlas.h"
#include "tests/core/formats/format_checks.h"
#include "tests/support/outside_files.h"
#include "tests/support/pictures.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QProcess>
#include <QTest>

using namespace puzzlewright;
using namespace puzzlewright::test;

namespace {

Pack smallPack()
{
    Pack pack{{"Shed (two)", "Ann"},
              {levelOf("######|#@ $.#|######", "One (a)"), levelOf(" #####|##  *#|#+$  #|#    #|######", "Two")}};
    pack.levels[1].author = "Bo";
    return pack;
}

QString mapWith(const QString& content, const QString& size = "width='3' height='1'")
{
    return "<map orientation='orthogonal' tilewidth='10' tileheight='10' " + size + '>' + content + "</map>";
}

const QString namedTiles =
    "<tileset firstgid='1'><tile id='0' class='Player'/><tile id='1'><image source='art/crate_04.png'/></tile>"
    "<tile id='2'><properties><property name='isGoal' value='true'/></properties></tile></tileset>";

QString puzzleScriptWith(const QString& rules, const QString& win, const QString& level)
{
    return QString("OBJECTS\n\nBackground .\ngrey\n\nTarget O\nred\n\nWall #\nblack\n\nPlayer P\nblue\n\nCrate "
                   "*\nyellow\n\n"
                   "IceFloor I\nwhite\n\nCoin C\nyellow\n\nLEGEND\n\nCOLLISIONLAYERS\nBackground\nTarget, IceFloor\n"
                   "Player, Wall, Crate, Coin\n\nRULES\n%1\n\nWINCONDITIONS\n%2\n\nLEVELS\n\n%3\n")
        .arg(rules, win, level);
}

} // namespace

class EnginesTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

    [[nodiscard]] QString output(const QString& program, const QStringList& arguments) const
    {
        QProcess process;
        process.setWorkingDirectory(m_folder.path());
        process.setProcessChannelMode(QProcess::MergedChannels);
        process.setEnvironment(QProcess::systemEnvironment() << "HOME=" + m_folder.path());
        process.start(program, arguments);
        const bool hasPassed = process.waitForFinished() && process.exitCode() == 0;
        return (hasPassed ? "passed " : "failed ") + process.readAll();
    }

private slots:
    void gameJsonHasEachLevelWithItsParAndComesBack()
    {
        Pack pack = smallPack();
        pack.levels << levelOf("####|#@.#|####", "Draft") << levelOf("#####|#$@.#|#####", "Hopeless");
        QVERIFY(losses(*formatNamed("game"), pack).join(' ').contains("1 draft"));
        QVERIFY(writePack(*formatNamed("game"), pack, m_folder.filePath("game.json")));
        const QJsonArray levels =
            QJsonDocument::fromJson(*readFile(m_folder.filePath("game.json"), 1 << 20))[u"levels"].toArray();
        QCOMPARE(levels[0][u"par"], QJsonObject({{"moves", 2}, {"pushes", 1}}));
        QCOMPARE(levels[0][u"grid"][1], QJsonArray({1, 2, 2, 4, 3, 1}));
        QCOMPARE(levels[0][u"author"], "Ann");
        QVERIFY(levels[2][u"par"].isNull());

        const Pack back = readPack(m_folder.filePath("game.json"))->pack;
        pack.levels.removeAt(2);
        QCOMPARE(boardsOf(back), boardsOf(pack));
        QCOMPARE(back.levels[1].id, pack.levels[1].id);
        QCOMPARE(back.levels[1].author, "Bo");
        QCOMPARE(workingSolutions(*back.levels[1].sokoban()).size(), 1);
    }

    void gameJsonKeepsToItsSchemaAndPlaysInGodot()
    {
        if (maySkipWithout("jsonschema") || maySkipWithout("godot3-server")) {
            QSKIP("Godot or the schema checker is not installed.");
        }
        Pack pack = smallPack();
        pack.details.tiles = photoOf(busyImage({80, 16}));
        QVERIFY(writePack(*formatNamed("game"), pack, m_folder.filePath("game.json")));
        const QString checked = output("jsonschema", {"-i", "game.json", projectFile("docs/game.schema.json")});
        QVERIFY2(checked.startsWith("passed"), qPrintable(checked));
        QCOMPARE(QImage(m_folder.filePath("game-tiles.png")).size(), QSize(160, 16));
        const QString played = output("godot3-server", {"-s", projectFile("tests/core/formats/play_game.gd")});
        QVERIFY2(played.contains("One (a): solved") && played.contains("Two: solved"), qPrintable(played));
    }

    void puzzleScriptComesBack()
    {
        Pack pack = smallPack();
        for (const Photo& tiles : {Photo(), photoOf(busyImage({500, 100}))}) {
            pack.details.tiles = tiles;
            const Pack back = through("puzzlescript", pack);
            QCOMPARE(boardsOf(back), boardsOf(pack));
            QCOMPARE(titlesOf(back), QStringList({"One [a]", "Two"}));
            QCOMPARE(back.details.author, "Ann");
        }
    }

    void puzzleScriptIsReadByItsLayersAndWinCondition()
    {
        const Result<OpenedPack> opened = readPackFromText(
            "=======\nObjects\n=======\n\nBackground .\ngreen\nFence "
            "F\nbrown\n\nPen\nred\n\nSheep\nwhite\n\nDog\nblack\n\n"
            "LEGEND\nPlayer = Dog\nD = Dog\nS = Sheep (a (nested)\n comment)\nO = Pen\n& = Sheep and Pen\n\nSOUNDS\n\n"
            "CollisionLayers\nBackground\nPen\nDog "
            "Fence,Sheep\n\nRULES\n[>Dog|Sheep]->[>Dog|>Sheep]\n[Sheep]->[>Sheep]\n\n"
            "WINCONDITIONS\nAll Pen on Sheep\n\nLEVELS\nmessage Home :)\n.fffF\nfdsOf\n.f&ff\n..f..\n");
        QCOMPARE(boardsOf(opened->pack), QStringList{"_####|#@$.#|_#*##|__#__"});
        QCOMPARE(titlesOf(opened->pack), QStringList{"Home :)"});
        QVERIFY(opened->warnings.value(0).message.contains("1 rule"));
    }

    void puzzleScriptWithOtherRulesIsWarnedOf_data()
    {
        QTest::addColumn<QString>("rules");
        QTest::addColumn<QString>("win");
        QTest::addColumn<QString>("warning");
        const QString push = "[ > Player | Crate ] -> [ > Player | > Crate ]";
        const QString win = "all Target on Crate";
        QTest::newRow("Sokoban") << push << win << "";
        QTest::newRow("with sounds") << push + " sfx0\n[Crate Target] -> sfx1" << "All Crate on Target" << "";
        QTest::newRow("pulls") << "[ < Player | Crate ] -> [ < Player | < Crate ]" << win << "Sokoban lacks";
        QTest::newRow("sideways") << "horizontal " + push << win << "Sokoban lacks";
        QTest::newRow("no rule") << "" << win << "do not let the player push";
        QTest::newRow("pushes walls") << push + "\n[>Player|Wall]->[>Player|>Wall]" << win << "just its boxes";
        QTest::newRow("any box wins") << push << "some Crate on Target" << "winning";
    }
    void puzzleScriptWithOtherRulesIsWarnedOf()
    {
        QFETCH(QString, rules);
        QFETCH(QString, win);
        QFETCH(QString, warning);
        const auto opened = readPackFromText(puzzleScriptWith(rules, win, "#####\n#P*O#\n#####"));
        QCOMPARE(boardsIn(opened), QStringList{"#####|#@$.#|#####"});
        QCOMPARE(opened->warnings.isEmpty(), warning.isEmpty());
        QVERIFY(messagesIn(opened).contains(warning));
    }

    void puzzleScriptsOtherObjectsBecomeMechanicsOrMarkers()
    {
        const auto opened = readPackFromText(
            puzzleScriptWith("[ > Player | Crate ] -> [ > Player | > Crate ]\n[ > Player | Coin ] -> [ > Player | ]",
                             "all Target on Crate", "#######\n#PC*IO#\n#######"));
        QCOMPARE(boardsIn(opened), QStringList{"#######|#@-$-.#|#######"});
        const Board& board = opened->pack.levels[0].sokoban()->board;
        QCOMPARE(board.featureAt({4, 1}).kind, Feature::Kind::Ice);
        QCOMPARE(board.layersAt({2, 1}).markers, Markers{"coin"});
        QVERIFY(messagesIn(opened).contains("the verdict ignores: coin"));
    }

    void tiledGetsEveryLevelOnOneTileset()
    {
        Pack pack = smallPack();
        pack.details.tiles = photoOf(busyImage({80, 16}));
        QVERIFY(writePack(*formatNamed("tiled"), pack, m_folder.filePath("map.tmx")));
        QCOMPARE(QDir(m_folder.path()).entryList({"map*"}),
                 QStringList({"map-2.tmx", "map-tiles.png", "map-tiles.tsx", "map.tmx"}));
        QCOMPARE(boardsOf(readPack(m_folder.filePath("map-2.tmx"))->pack), boardsOf(pack).mid(1));
        if (maySkipWithout("tmxrasterizer")) {
            QSKIP("Tiled is not installed.");
        }
        QVERIFY(output("tmxrasterizer", {"map-2.tmx", "drawn.png"}).startsWith("passed"));
        const QImage drawn(m_folder.filePath("drawn.png"));
        QCOMPARE(drawn.convertToFormat(QImage::Format_ARGB32_Premultiplied),
                 renderBoard(pack.levels[1].sokoban()->board, 16, Skin(pack.details.tiles)));
    }

    void readsEveryWayOfTiled_data()
    {
        QTest::addColumn<QString>("map");
        const auto layer = [](const QString& data) { return namedTiles + "<layer><data " + data + "</data></layer>"; };
        QTest::newRow("XML") << mapWith(layer("><tile gid='1'/><tile gid='2'/><tile gid='3'/>"));
        QTest::newRow("gzip") << mapWith(
            layer("encoding='base64' compression='gzip'>H4sIAAAAAAACA2NkYGBgAmJmIAYAkyLgsAwAAAA="));
        QTest::newRow("infinite") << mapWith(layer("encoding='csv'><chunk x='-2' y='8' width='2' height='1'>0,1</chunk>"
                                                   "<chunk x='0' y='8' width='2' height='2'>2,3,0,0</chunk>"),
                                             "infinite='1'");
        QTest::newRow("objects") << mapWith(namedTiles +
                                            "<objectgroup><object gid='1' x='0' y='10' width='10' height='10'/>"
                                            "<object type='box' x='15' y='5'/><object name='Goal 1' x='20' y='0' "
                                            "width='10' height='10'/></objectgroup>");
    }
    void readsEveryWayOfTiled()
    {
        QFETCH(QString, map);
        QCOMPARE(errorIn(map), "");
        QCOMPARE(boardsOf(packIn(map)), QStringList{"@$."});
    }

    void tiledLeavesOutHiddenLayersAndWorksOutUnnamedTiles()
    {
        const auto layer = [](const QString& tiles) {
            return "<layer><data encoding='csv'>" + tiles + "</data></layer>";
        };
        const Result<OpenedPack> hidden = readPackFromText(
            mapWith(namedTiles + layer("1,2,3") + "<group name='Old' visible='0'>" + layer("2,2,2") + "</group>"));
        QCOMPARE(boardsOf(hidden->pack), QStringList{"@$."});
        QVERIFY(hidden->warnings.value(0).message.contains("“Old”"));

        const QString layers = layer("9,9,9,9,9,9, 9,7,7,7,8,9, 9,7,7,7,7,9, 9,9,9,9,9,9") +
                               layer("0,0,0,0,0,0, 0,5,6,0,0,0, 0,0,0,0,0,0, 0,0,0,0,0,0");
        const Result<OpenedPack> unnamed =
            readPackFromText(mapWith("<tileset firstgid='1' source='gone.tsx'/>" + layers, "width='6' height='4'"));
        QCOMPARE(boardsOf(unnamed->pack), QStringList{"######|#@$-.#|#----#|######"});
        QCOMPARE(unnamed->format->name, "tiled");
        QVERIFY(errorIn(mapWith("<tileset firstgid='1' source='gone.tsx'/>" + layer("1,2,3"))).contains("gone.tsx"));
    }

    void aPacksOwnTilesAreInEachPictureOfIt()
    {
        QImage strip(40, 8, QImage::Format_RGB32);
        strip.fill(qRgb(200, 0, 100));
        Pack pack = smallPack();
        pack.details.tiles = photoOf(strip);
        QVERIFY(through("pack", pack) == pack);
        QVERIFY(losses(*formatNamed("sok"), pack).join(' ').contains("tile set"));
        for (const QString format : {"png", "svg", "html", "pdf", "puzzlescript"}) {
            QVERIFY(writePack(*formatNamed(format), pack, m_folder.filePath("own." + format)));
        }
        const auto contentOf = [this](const QString& name) { return *readFile(m_folder.filePath(name), 1 << 24); };
        QCOMPARE(QImage(m_folder.filePath("own.png")).pixel(5, 5), qRgb(200, 0, 100));
        QCOMPARE(QImage(m_folder.filePath("own.svg")).pixel(5, 5), qRgb(200, 0, 100));
        QVERIFY(contentOf("own.html").contains("<g id=\"wall\"><image"));
        QVERIFY(contentOf("own.pdf").contains("/Image"));
        QVERIFY(contentOf("own.puzzlescript").contains("#c80064"));
        QVERIFY(!Skin(pack.details.tiles, Look::HighContrast).isOwn());
        QVERIFY(tileSetProblem({64, 64})->message.contains("64 × 64"));
    }
};

QTEST_MAIN(EnginesTest)
#include "engines_test.moc"
