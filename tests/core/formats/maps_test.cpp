#include "core/formats/collection/collection.h"
#include "tests/core/formats/format_checks.h"
#include "tests/support/outside_files.h"

#include <QProcess>
#include <QTest>

using namespace puzzlewright;
using namespace puzzlewright::test;

namespace {

const QString yard = "#######|#-----#|#-@$-.#|#-----#|#######";

/// Small maps in each engine's own form. They are the fuzzers' seeds too.
QString sample(const QString& name)
{
    return projectFile("tests/fuzz/findings/" + name);
}

QString textOfSample(const QString& name)
{
    return readFile(sample(name), 1 << 20).value();
}

/// The yard with its walls, target and start, 10 pixels to a tile.
QString yardWith(const QString& layers)
{
    return "<map orientation='orthogonal' width='7' height='5' tilewidth='10' tileheight='10'><tileset firstgid='1'>"
           "<tile id='0' type='wall'/><tile id='1' type='target'/><tile id='2' type='start'/><tile id='3' type='box'/>"
           "<tile id='4' type='arrow_up'/><tile id='5' type='Gem'/><tile id='6' "
           "type='CrateGoal'/></tileset><layer><data encoding='csv'>"
           "1,1,1,1,1,1,1, 1,0,0,0,0,0,1, 1,0,3,0,0,2,1, 1,0,0,0,0,0,1, 1,1,1,1,1,1,1</data></layer>" +
           layers + "</map>";
}

QString objects(const QString& content)
{
    return "<objectgroup>" + content + "</objectgroup>";
}

const QString placedBox = "<object type='box' x='35' y='25'/>";

const Board& firstBoard(const Result<OpenedPack>& opened)
{
    return opened.value().pack.levels.at(0).sokoban()->board;
}

} // namespace

class MapsTest : public QObject {
    Q_OBJECT

    std::optional<QTemporaryDir> m_folder;

    [[nodiscard]] Result<OpenedPack> opened(const QMap<QString, QString>& files, const QString& name = {}) const
    {
        putFiles(m_folder->path(), files);
        return readPack(name.isEmpty() ? m_folder->path() : m_folder->filePath(name));
    }

    [[nodiscard]] Result<OpenedPack> zipped(const QMap<QString, QString>& files) const
    {
        const auto write = [&files](QIODevice& out) {
            ArchiveWriter zip(ArchiveWriter::Kind::Zip, out);
            for (const auto [name, content] : files.asKeyValueRange()) {
                std::ignore = zip.add(name, content.toUtf8());
            }
            return zip.close();
        };
        const QString path = m_folder->filePath("set.zip");
        return writeFile(path, write).and_then([&path] { return readPack(path); });
    }

private slots:
    void init() { m_folder.emplace(); }

    void readsEachEnginesOwnForm_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QStringList>("boards");
        QTest::newRow("Tiled's JSON") << "tiled/yard.tmj" << QStringList{yard};
        QTest::newRow("Tiled's Lua") << "tiled/yard.lua" << QStringList{yard};
        QTest::newRow("LDtk") << "ldtk/yard.ldtk" << QStringList{yard};
        QTest::newRow("TileMap") << "godot/tile-map.tscn" << QStringList{yard};
        QTest::newRow("TileMapLayer") << "godot/tile-map-layer.tscn" << QStringList{yard};
        QTest::newRow("PICO-8") << "pico8/yard.p8" << QStringList{yard, "######|#.$@-#|#-#$-#|#--.-#|######"};
    }
    void readsEachEnginesOwnForm()
    {
        QFETCH(QString, name);
        QFETCH(QStringList, boards);
        QCOMPARE(boardsIn(readPack(sample(name))), boards);
    }

    void aTiledObjectLiesWhereItIsDrawn_data()
    {
        QTest::addColumn<QString>("layers");
        QTest::newRow("offsets") << "<group offsetx='20'><objectgroup offsetx='10' offsety='20'>"
                                    "<object type='box' x='5' y='5'/></objectgroup></group>";
        QTest::newRow("turned") << objects("<object gid='4' x='30' y='20' width='10' height='10' rotation='90'/>");
        QTest::newRow("without a size") << objects("<object gid='4' x='30' y='30'/>");
        QTest::newRow("hidden") << objects(placedBox + "<object gid='1' x='40' y='30' visible='0'/>");
        QTest::newRow("by its layer")
            << "<objectgroup name='Crates'><object x='30' y='20' width='10' height='10'/></objectgroup>";
        QTest::newRow("a template") << objects("<object template='kit/box.tx' x='30' y='30'/>");
        QTest::newRow("a template in JSON") << objects("<object template='kit/a.tj' x='30' y='20'/>");
    }
    void aTiledObjectLiesWhereItIsDrawn()
    {
        QFETCH(QString, layers);
        const QMap<QString, QString> files{
            {"a.tmx", yardWith(layers)},
            {"kit/box.tx", "<template><tileset firstgid='1' source='b.tsj'/><object gid='1'/></template>"},
            {"kit/b.tsj", R"({"tilecount": 1, "tiles": [{"id": 0, "image": "crate.png"}]})"},
            {"kit/a.tj", R"({"type": "template", "object": {"type": "box", "width": 10, "height": 10}})"}};
        QCOMPARE(boardsIn(opened(files, "a.tmx")), QStringList{yard});
        QCOMPARE(boardsIn(zipped(files)), QStringList{yard});
    }

    void aTiledRectangleFillsItsCellsAndAnArrowTurns()
    {
        const auto map =
            readPackFromText(yardWith(objects(placedBox + "<object type='wall' x='10' y='10' width='30' height='10'/>"
                                                          "<object gid='5' x='40' y='20' rotation='90'/>")));
        QCOMPARE(boardsIn(map), QStringList{"#######|####--#|#-@$-.#|#-----#|#######"});
        QCOMPARE(firstBoard(map).featureAt({4, 2}), Feature::oneWay(Direction::Right));
    }

    void aNamedTileIsNeverGuessedAnew()
    {
        const auto map = readPackFromText(
            yardWith(objects(placedBox + "<object gid='4' x='30' y='20'/><object gid='7' x='50' y='20'/>"
                                         "<object gid='6' x='10' y='20'/>")));
        QCOMPARE(boardsIn(map), QStringList{"#######|#--$-.#|#-@$-.#|#-----#|#######"});
        QCOMPARE(firstBoard(map).layersAt({1, 1}).markers, Markers{"Gem"});
        QVERIFY(messagesIn(map).contains("Gem"));
    }

    void ourMapComesBackFromTiledsOwnExports()
    {
        if (maySkipWithout("tiled")) {
            QSKIP("Tiled is not installed.");
        }
        Pack pack{{}, {levelOf(yard, "Yard")}};
        Board& board = pack.levels[0].sokoban()->board;
        board.setFeature({4, 2}, Feature::oneWay(Direction::Right));
        board.setLayers({1, 1}, {.cell = Cell::Floor, .markers = {"gold coin", "goal"}});
        QVERIFY(writePack(*formatNamed("tiled"), pack, m_folder->filePath("a.tmx")));
        for (const QString format : {"json", "lua"}) {
            const QString path = m_folder->filePath("a." + format);
            QProcess tiled;
            tiled.setEnvironment({"HOME=" + m_folder->path(), "QT_QPA_PLATFORM=offscreen"});
            tiled.start("tiled", {"--export-map", format, m_folder->filePath("a.tmx"), path});
            QVERIFY(tiled.waitForFinished());
            const auto back = readPack(path);
            QCOMPARE(messagesIn(back), "");
            QVERIFY(firstBoard(back) == board);
            QCOMPARE(titlesOf(back->pack), QStringList{"Yard"});
        }
    }

    void ldtkLevelsMayHaveFilesOfTheirOwn()
    {
        const QString whole = textOfSample("ldtk/yard.ldtk");
        const QString project = whole.section("\"levels\"", 0, 0) + R"("levels": [
            {"identifier": "Yard", "pxWid": 1, "layerInstances": null, "externalRelPath": "world/Yard.ldtkl"},
            {"identifier": "Gone", "pxWid": 1, "layerInstances": null, "externalRelPath": "world/Gone.ldtkl"}]})";
        const QString level = whole.section("\"levels\": [", 1).trimmed().chopped(2);
        const auto all = opened({{"world.ldtk", project}, {"world/Yard.ldtkl", level}}, "world.ldtk");
        QCOMPARE(boardsIn(all), QStringList{yard});
        QCOMPARE(titlesOf(all->pack), QStringList{"Back yard"});
        QCOMPARE(all->skippedLevels, 1);
        QVERIFY(messagesIn(all).contains("Gone.ldtkl"));
        QCOMPARE(boardsIn(opened({}, "world/Yard.ldtkl")), QStringList{yard});
        QCOMPARE(boardsIn(opened({})), QStringList{yard});
    }

    void aGodotSceneInheritsAndInstances()
    {
        const QString head = "[gd_scene format=3]\n[ext_resource type=\"PackedScene\" path=\"res://%1\" id=\"1\"]\n"
                             "[node name=\"Two\" instance=ExtResource(\"1\")]\n";
        const QMap<QString, QString> files{
            {"project.godot", ""},
            {"base/one.tscn", textOfSample("godot/tile-map.tscn")},
            {"levels/two.tscn",
             head.arg("base/one.tscn") + "[node name=\"Crate\" parent=\"Boxes\"]\nposition = Vector2(112, 16)\n"},
            {"main.tscn", head.arg("levels/two.tscn")}};
        const QString moved = "#######|#---$-#|#-@--.#|#-----#|#######";
        QCOMPARE(boardsIn(opened(files, "levels/two.tscn")), QStringList{moved});
        QCOMPARE(boardsIn(opened({})), QStringList({yard, moved}));
        QVERIFY(messagesIn(opened({{"loop.tscn", head.arg("loop.tscn")}}, "loop.tscn")).contains("instances itself"));
    }

    void filesAreReadInNaturalOrderWithOneLegend()
    {
        const QMap<QString, QString> files{
            {"set/1.lvl", "1111111\n1300001\n1011201\n1000401\n1111111\n"},
            {"set/2.lvl", "11111111\n13001001\n10002001\n11020401\n13000001\n11111111\n"},
            {"set/10.lvl", "1111111\n1000001\n1020301\n1004001\n1000001\n1111111\n"}, // Alone, it fits two readings.
            {"set/11.lvl", "To do"},
            {"set/more/Extra.sok", "Mill\n\n#####\n#@$.#\n#####\n"},
            {"set/art/wall.png", "1111\n1421\n1131\n1111"},
            {"game.gd", "extends Node\nvar tween = tween\nfunc _ready():\n\tpass\n"},
            {"__MACOSX/set/._1.lvl", QString(9, QChar::Null)},
            {"README.md", "Such as:\n\n#####\n#.$@#\n#####\n"}};
        for (const Result<OpenedPack>& all : {opened(files), zipped(files)}) {
            QCOMPARE(boardsIn(all).value(2), "#######|#-----#|#-$-.-#|#--@--#|#-----#|#######");
            QCOMPARE(titlesOf(all->pack), QStringList({"1", "2", "10", "Mill"}));
            QVERIFY(messagesIn(all).contains("11.lvl") && messagesIn(all).contains("README.md"));
            QVERIFY(!messagesIn(all).contains("MACOSX") && !messagesIn(all).contains("wall.png"));
            QVERIFY(all->warnings.first().message.startsWith("README.md"));
            QVERIFY(!(all->format->holds & Format::Everyday)); // Or Save would write over them.
        }
        const auto named = readPacks({m_folder->filePath("set/10.lvl"), m_folder->filePath("set/2.lvl")});
        QCOMPARE(boardsIn(named[0]), boardsIn(opened({})).mid(2, 1));
        QVERIFY(seemsLevelFolder(m_folder->filePath("set")) && !seemsLevelFolder(m_folder->filePath("set/art")));
    }

    void nothingOutsideAFolderOrAZipComesIn()
    {
        const QString level = "#####\n#@$.#\n#####\n";
        putFiles(m_folder->path(),
                 {{"own.sok", level}, {"box.tx", "<template><object type='box'/></template>"}, {"set/a.txt", "Hello"}});
        const QString map =
            yardWith(objects("<object template='" + m_folder->filePath("box.tx") + "' x='35' y='25'/>"));
        QVERIFY(messagesIn(zipped({{"a.tmx", map}})).contains("was not found"));
        QVERIFY(messagesIn(zipped({{"../a.sok", level}})).contains("points outside"));
        QFile::link(m_folder->filePath("own.sok"), m_folder->filePath("set/b.sok"));
        QFile::link(m_folder->path(), m_folder->filePath("set/up"));
        QVERIFY(messagesIn(opened({}, "set")).contains("none of its files holds a level"));
        const Result<OpenedPack> linked = opened({{"set/a.sok", level}}, "set");
        QCOMPARE(linked->skippedLevels, 1);
        QVERIFY(messagesIn(linked).contains("b.sok"));
        const QString remote = QString(map).replace("template='", "template='//");
        QVERIFY(messagesIn(opened({{"a.tmx", remote}}, "a.tmx")).contains("was not found"));
    }

    void picturesAndPacksUnderOtherNamesAreNoLevelFiles()
    {
        const Result<OpenedPack> all =
            opened({{"a.sok", "#####\n#@$.#\n#####\n"},
                    {"icon.xml", "<svg xmlns='http://www.w3.org/2000/svg' width='400' height='300'/>"},
                    {"old.json", textOfSample("folder/solutions-on-a-picture.json")}});
        QCOMPARE(boardsIn(all), QStringList{"#####|#@$.#|#####"});
        QVERIFY(messagesIn(all).contains("old.json") && !messagesIn(all).contains("icon.xml"));
    }

    void aTileThatIsNoNumberIsNotTakenForAnEmptyCell()
    {
        QVERIFY(!opened({{"a.tmx", yardWith(objects(placedBox)).replace("1,0,3", "1,x,3")}}, "a.tmx"));
    }
};

QTEST_GUILESS_MAIN(MapsTest)
#include "maps_test.moc"
