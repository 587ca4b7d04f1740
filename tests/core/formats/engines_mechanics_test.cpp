#include "core/formats/common/file_io.h"
#include "core/formats/native/features_json.h"
#include "core/pack/solutions.h"
#include "core/render/tile_atlas.h"
#include "core/sokoban/mechanics.h"
#include "core/sokoban/reshape.h"
#include "core/solver/solver.h"
#include "tests/core/formats/format_checks.h"
#include "tests/support/outside_files.h"
#include "tests/support/pictures.h"

#include <QProcess>
#include <QTest>

#include <tuple>

using namespace puzzlewright;
using namespace puzzlewright::test;

namespace {

using Kind = Feature::Kind;

Pack newGround()
{
    return readPack(projectFile("levels/new-ground")).value().pack;
}

/// With no walls round it, and with each kind in the table of features, so that a new one cannot be forgotten here.
Board crowdedBoard(Random& random)
{
    Board board(5 + random.below(2), 5);
    std::vector<Point> cells;
    for (const Point point : board.bounds()) {
        board.set(point, Cell::Floor);
        cells.push_back(point);
    }
    random.shuffle(cells);
    const auto anyColour = [&random] { return allColours[random.below(allColours.size())]; };
    const Colour shared = anyColour();
    auto cell = cells.begin();
    for (const FeatureType* type : featureTypes()) {
        const int count = type->kind == Kind::Teleport ? 2 : 1 + random.below(type->kind == Kind::Ice ? 10 : 2);
        for (int made = 0; made < count; ++made) {
            board.setFeature(*cell++, {type->kind, type->hasColour ? shared : Colour::None,
                                       type->hasDirection ? directions[random.below(4)] : Direction::Left});
        }
    }
    const Point target = random.below(2) == 0 ? cells.front() : cells.back();
    board.set(target, Cell::Target);
    random.shuffle(cells);
    std::erase_if(cells, [&board](Point point) { return board.featureAt(point).kind == Kind::Hole; });
    board.set(cells[0], withStart(board.at(cells[0])));
    for (int box = 1; box <= 5; ++box) {
        board.set(cells[box], withBox(board.at(cells[box])));
        board.setBoxColour(cells[box], box % 2 == 0 ? anyColour() : Colour::None);
    }
    board.setTargetColour(target, board.boxColourAt(cells[1 + random.below(2)]));
    board.setMarkers(cells[random.below(10)], {"coin", "goal"});
    return board;
}

Pack crowdedPack(int count)
{
    Random random(1);
    Pack pack{{"Crowded"}};
    while (pack.levels.size() < count) {
        const Level level{.puzzle = SokobanPuzzle{crowdedBoard(random)}};
        if (level.isPlayable() && !level.sokoban()->board.isSolved()) {
            pack.levels << level;
        }
    }
    return pack;
}

Pack packOf(const Board& board)
{
    return {{}, {{.puzzle = SokobanPuzzle{board}}}};
}

QByteArray wholeText(const Board& board)
{
    return QJsonDocument(boardJson(board)).toJson(QJsonDocument::Compact);
}

/// As play_puzzlescript.js prints it.
QString placesOn(const Board& position)
{
    QStringList places;
    for (const Point point : position.bounds()) {
        const QString at = QString("@%1,%2").arg(point.x).arg(point.y);
        if (position.featureAt(point).kind == Kind::Hole) {
            places << "hole" + at;
        } else if (hasBox(position.at(point))) {
            places << QString::fromLatin1(nameOf(position.boxColourAt(point))) + "crate" + at;
        } else if (position.start() == point) {
            places << "player" + at;
        }
    }
    return places.join(u' ') + (position.isSolved() ? " won" : " on");
}

struct Plays {
    QJsonArray keys;      ///< For each level, for each play.
    QStringList expected; ///< For each key.
    QStringList origins;
    int wins = 0;

    /// A solution, its first half and then random keys, and random keys alone.
    void add(const SokobanPuzzle& puzzle, Random& random)
    {
        const Board level = puzzle.board.isClassic() ? trimmed(puzzle.board) : walledIn(trimmed(puzzle.board));
        const Moves solution =
            puzzle.solutions.isEmpty() ? solver::solve(level, {.nodeLimit = 20'000}).solution : bestSolution(puzzle);
        QJsonArray plays;
        for (const std::size_t followed : {solution.size(), solution.size() / 2, std::size_t{0}}) {
            Board position = level;
            std::string letters;
            while (!position.isSolved() && letters.size() < followed + 50) {
                const Direction way =
                    letters.size() < followed ? solution[letters.size()].direction : directions[random.below(4)];
                std::ignore = step(position, way);
                letters += nameOf(way).front();
                expected << placesOn(position);
                origins << QString("level %1 after %2").arg(keys.size() + 1).arg(letters.c_str());
            }
            wins += position.isSolved() ? 1 : 0;
            plays << letters.c_str();
        }
        keys << plays;
    }
};

} // namespace

class EnginesMechanicsTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

    [[nodiscard]] QByteArray written(const QString& format, const Pack& pack, const QString& name) const
    {
        const QString path = m_folder.filePath(name);
        const QJsonObject options = format == u"game" ? QJsonObject{{"difficulty", false}} : QJsonObject();
        return writePack(*formatNamed(format), pack, path, optionsOf(format, options))
            .and_then([&] { return readFile(path, 1 << 24); })
            .value_or(QByteArray());
    }

    void put(const QString& name, const QByteArray& bytes) const
    {
        QFile file(m_folder.filePath(name));
        QVERIFY(file.open(QIODevice::WriteOnly) && file.write(bytes) == bytes.size());
    }

    /// What it printed, after "failed" if it did.
    [[nodiscard]] QString output(const QString& program, const QStringList& arguments) const
    {
        QProcess process;
        process.setWorkingDirectory(m_folder.path());
        process.setProcessChannelMode(QProcess::MergedChannels);
        process.setEnvironment(QProcess::systemEnvironment() << "HOME=" + m_folder.path());
        process.start(program, arguments);
        const bool hasPassed = process.waitForFinished(-1) && process.exitCode() == 0;
        return (hasPassed ? "" : "failed ") + process.readAll();
    }

private slots:
    void everythingComesBack_data()
    {
        QTest::addColumn<QString>("format");
        for (const char* format : {"game", "tiled", "puzzlescript"}) {
            QTest::newRow(format) << format;
        }
    }
    void everythingComesBack()
    {
        const QFETCH(QString, format);
        Pack pack{{}, newGround().levels + crowdedPack(12).levels + QList{levelOf("#####|#@$.#|#####")}};
        pack.levels << levelOf("#####|#@$.#|#####");
        pack.levels.last().sokoban()->board.setMarkers({0, 0}, {"torch"});
        QVERIFY(lostLevels(*formatNamed(format), pack, {}).isEmpty());
        QVERIFY(!written(format, pack, "all.out").isEmpty());
        QList<Level> back;
        for (int file = 1; file <= (format == u"tiled" ? pack.levels.size() : 1); ++file) {
            const auto opened = readPack(m_folder.filePath(file == 1 ? "all.out" : QString("all-%1.tmx").arg(file)));
            QVERIFY2(opened, qPrintable(opened ? QString() : opened.error().text()));
            QCOMPARE(opened->warnings.value(0).message, "");
            back << opened->pack.levels;
        }
        QCOMPARE(back.size(), pack.levels.size());
        for (int row = 0; row < back.size(); ++row) {
            const Board& board = pack.levels[row].sokoban()->board;
            QCOMPARE(wholeText(back[row].sokoban()->board),
                     wholeText(format == u"puzzlescript" ? walledIn(board) : board));
        }
    }

    void aGameForClassicLevelsFindsNoGridInOneWithMechanics()
    {
        Pack pack{{}, {levelOf("#####|#@$.#|#####")}};
        pack.levels[0].sokoban()->board.setMarkers({1, 1}, {"coin"});
        QJsonDocument game = QJsonDocument::fromJson(written("game", pack, "game.json"));
        QCOMPARE(game[u"formatVersion"], 1);
        QCOMPARE(game[u"levels"][0][u"features"][0][u"name"], "coin");

        pack.levels << newGround().levels;
        pack.details.tiles = photoOf(busyImage({80, 16}));
        const QByteArray text = written("game", pack, "game.json");
        game = QJsonDocument::fromJson(text);
        QCOMPARE(game[u"formatVersion"], 2);
        QCOMPARE(text.count("\"grid\""), 1);
        QCOMPARE(game[u"tiles"][u"names"].toArray().size(), spriteCount);
        QCOMPARE(QImage(m_folder.filePath("game-tiles.png")).width(), 16 * spriteCount);
        const Result<OpenedPack> strange =
            readPackFromText(QString(text).replace("\"is\":\"hole\"", "\"is\":\"lava\""));
        QVERIFY(strange->skippedLevels > 0 && strange->warnings.value(0).message.contains("lava"));

        if (maySkipWithout("jsonschema")) {
            QSKIP("The schema checker is not installed.");
        }
        const QStringList check{"-i", "game.json", projectFile("docs/game.schema.json")};
        const QString checked = output("jsonschema", check);
        QVERIFY2(!checked.startsWith("failed"), qPrintable(checked));
        put("game.json", QByteArray(text).replace("baseGrid", "grid"));
        QVERIFY(output("jsonschema", check).startsWith("failed"));
    }

    void tiledDrawsALevelAsWeDo()
    {
        if (maySkipWithout("tmxrasterizer")) {
            QSKIP("Tiled is not installed.");
        }
        Board board = crowdedPack(1).levels[0].sokoban()->board;
        board.setMarkers(board.markers().begin()->first, {"coin"});
        QVERIFY(!written("tiled", packOf(board), "map.tmx").isEmpty());
        QVERIFY(!output("tmxrasterizer", {"map.tmx", "drawn.png"}).startsWith("failed"));
        const QImage drawn(m_folder.filePath("drawn.png"));
        const QImage ours = renderBoard(board, Skin().ownSide(), Skin());
        QCOMPARE(drawn.size(), ours.size());
        for (const Point pixel : Rect{0, 0, ours.width(), ours.height()}) { // Soft edges are rounded twice.
            QVERIFY(std::abs(qGray(drawn.pixel(pixel.x, pixel.y)) - qGray(ours.pixel(pixel.x, pixel.y))) < 4);
        }
    }

    void tiledTurnsAnArrowWithItsTileAndNamesWhatItDoesNotKnow()
    {
        const auto mapWith = [](const QString& feature, quint32 flips) {
            return QString("<map orientation='orthogonal' width='4' height='1'><tileset firstgid='1'>"
                           "<tile id='0' type='start'/><tile id='1' type='box'/><tile id='2' type='target'/>"
                           "<tile id='3'><properties><property name='sokoban-feature' value='%1'/>"
                           "<property name='towards' value='up'/></properties></tile></tileset>"
                           "<layer><data encoding='csv'>1,2,%2,3</data></layer></map>")
                .arg(feature)
                .arg(4 | flips << 29);
        };
        for (const auto& [flips, towards] : {std::pair(0, Direction::Up),
                                             {0b101, Direction::Right},
                                             {0b110, Direction::Down},
                                             {0b011, Direction::Left}}) {
            const Pack pack = packIn(mapWith("one-way", flips));
            QCOMPARE(boardsOf(pack), QStringList{"@$-."});
            QCOMPARE(pack.levels[0].sokoban()->board.featureAt({2, 0}), Feature::oneWay(towards));
        }
        QVERIFY(errorIn(mapWith("lava", 0)).contains("lava"));
    }

    void puzzleScriptHasJustTheRulesThatThePackUses()
    {
        const QList<std::pair<Mechanic, QByteArray>> words{
            {Mechanic::Ice, "Slide"},       {Mechanic::Hole, "Hole"}, {Mechanic::OneWay, "Arrow"},
            {Mechanic::Door, "Door"},       {Mechanic::Exit, "Exit"}, {Mechanic::Teleport, "Teleport"},
            {Mechanic::Colour, "RedTarget"}};
        for (const Level& level : newGround().levels) {
            const Board& board = level.sokoban()->board;
            const QByteArray game = written("puzzlescript", packOf(board), "game.txt");
            for (const auto& [mechanic, word] : words) {
                QCOMPARE(game.contains(word), mechanicsOf(board).contains(mechanic));
            }
        }
    }

    void puzzleScriptLeavesOutByNameWhatAnyKeyWouldWin()
    {
        Pack pack{{}, {levelOf("#####|#@$.#|#####", "Plain"), levelOf("######|#@ * #|######", "Done")}};
        pack.levels[1].sokoban()->board.setFeature({2, 1}, {Kind::Ice});
        QVERIFY(lostLevels(*formatNamed("puzzlescript"), pack, {}).value(0).contains("“Done”"));
        QCOMPARE(titlesOf(through("puzzlescript", pack)), QStringList{"Plain"});
    }

    void puzzleScriptWithOtherRulesIsNotTakenForOurs()
    {
        const QString game = written("puzzlescript", newGround(), "game.txt").replace("[ Box Hole ]", "[ Piece Hole ]");
        const Result<OpenedPack> opened = readPackFromText(game);
        QVERIFY(messagesIn(opened).contains("that Sokoban lacks"));
        QVERIFY(messagesIn(opened).contains("mechanics by their names"));
    }

    void puzzleScriptsOwnEnginePlaysAsWeDo_data()
    {
        QTest::addColumn<QList<Level>>("levels");
        const QList<Level> taught = newGround().levels;
        for (const Level& level : taught) { // Each has another choice of rules.
            QTest::newRow(qPrintable(level.title)) << QList{level};
        }
        QTest::newRow("together") << taught + QList{levelOf("@ $.")};
        QTest::newRow("crowded") << crowdedPack(150).levels;
        if (const QString path = outsideFile("benchmarks/mechanics"); !path.isEmpty()) {
            QTest::newRow("benchmark") << readPack(path).value().pack.levels;
        }
    }
    void puzzleScriptsOwnEnginePlaysAsWeDo()
    {
        const QString engine = qEnvironmentVariable("PUZZLESCRIPT_CHECKOUT");
        if (engine.isEmpty()) {
            QSKIP("PUZZLESCRIPT_CHECKOUT does not name a checkout of increpare/PuzzleScript.");
        }
        const QFETCH(QList<Level>, levels);
        QVERIFY(!written("puzzlescript", {{"Game"}, levels}, "game.txt").isEmpty());
        Random random(2);
        Plays plays;
        for (const Level& level : levels) {
            plays.add(*level.sokoban(), random);
        }
        put("plays.json", QJsonDocument(plays.keys).toJson());
        const QString printed = output("node", {projectFile("tests/core/formats/play_puzzlescript.js"), engine});
        QVERIFY2(!printed.startsWith("failed"), qPrintable(printed));
        const QStringList lines = printed.split(u'\n');
        for (int key = 0; key < plays.expected.size(); ++key) {
            QVERIFY2(lines.value(key) == plays.expected[key],
                     qPrintable(plays.origins[key] + ": " + lines.value(key) + ", not " + plays.expected[key]));
        }
        QVERIFY(plays.wins > 0);
        qInfo("%d keys, %d wins", static_cast<int>(plays.expected.size()), plays.wins);
    }
};

QTEST_MAIN(EnginesMechanicsTest)
#include "engines_mechanics_test.moc"
