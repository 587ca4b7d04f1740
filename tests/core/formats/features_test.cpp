#include "core/formats/common/file_io.h"
#include "core/formats/sharing.h"
#include "core/pack/snapshots.h"
#include "core/report/problem_text.h"
#include "core/sokoban/reshape.h"
#include "tests/core/formats/format_checks.h"
#include "tests/core/sokoban/mechanic_boards.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QTest>

using namespace puzzlewright;
using namespace puzzlewright::test;

namespace {

QString packWithFields(const QString& fields)
{
    return R"({"format": "puzzlewright-pack", "formatVersion": 1, "levels": [{"kind": "sokoban", "board": ["@$-."], )" +
           fields + "}]}";
}

QJsonValue savedJson(const Pack& pack)
{
    const QTemporaryDir folder;
    const auto bytes = writePack(*formatNamed("folder"), pack, folder.filePath("pack")).and_then([&] {
        return readFile(folder.filePath("pack/pack.json"), 1 << 24);
    });
    return QJsonDocument::fromJson(bytes.value_or(QByteArray())).object();
}

Level corridor(const QString& title, const QString& layers)
{
    return {.title = title, .puzzle = SokobanPuzzle{layered("######|#@$-.#|######", '|' + layers)}};
}

} // namespace

class FeaturesTest : public QObject {
    Q_OBJECT

private slots:
    void everyLayerComesBack()
    {
        Random random(4);
        Pack pack;
        for (int round = 0; round < 30; ++round) {
            SokobanPuzzle puzzle{randomLayered(random), {}, {Rule::uses(allMechanics[round % allMechanics.size()])}};
            puzzle.board.setSpareBoxes(round % 2 == 0);
            puzzle.board.setMarkers({}, {"金币", "key"});
            pack.levels << Level{.puzzle = puzzle, .snapshots = {snapshotOf({layered("#.$", "idR")})}};
        }
        QVERIFY(through("pack", pack).levels == pack.levels);
    }

    void theFieldsAreThoseOfTheManual()
    {
        const QByteArray features = R"([{"is": "one-way", "cell": [0, 0], "towards": "right"},
            {"is": "box-colour", "cell": [1, 0], "colour": "red"}, {"is": "door", "cell": [2, 0], "colour": "blue", "hp": 3},
            {"is": "target-colour", "cell": [3, 0], "colour": "red"}])";
        const Pack pack = packIn(packWithFields(R"("spareBoxes": true, "features": )" + features));
        Board expected = layered("@$-.", ">rDR");
        expected.setSpareBoxes(true);
        QVERIFY(pack.levels.at(0).sokoban()->board == expected);

        const QJsonValue saved = savedJson(pack);
        QCOMPARE(saved["levels"][0]["features"].toArray(), QJsonDocument::fromJson(features).array());
        QCOMPARE(saved["levels"][0].toObject().keys(), QStringList({"board", "features", "id", "kind", "spareBoxes"}));
        QCOMPARE(saved["needs"].toArray(), QJsonArray{"mechanics"});
    }

    void onlyAPackWithMechanicsNeedsThem()
    {
        Level level = corridor({}, {});
        QCOMPARE(savedJson({{}, {level}})["formatVersion"].toInt(), 1);
        level.snapshots << snapshotOf(*corridor({}, " m").sokoban());
        QCOMPARE(savedJson({{}, {level}})["needs"].toArray(), QJsonArray{"mechanics"});
    }

    void whatIsUnknownIsRefusedByName()
    {
        const auto errorFor = [](const QString& features) {
            return errorIn(packWithFields(R"("features": [)" + features + ']'));
        };
        QVERIFY(errorFor(R"({"is": "lava", "cell": [2, 0]})").contains("“lava”"));
        QVERIFY(errorFor(R"({"is": "door", "cell": [2, 0], "colour": "pink"})").contains("“pink”"));
        QVERIFY(errorFor(R"({"is": "one-way", "cell": [2, 0]})").contains("“towards”"));
        QVERIFY(errorFor(R"({"is": "ice"})").contains("“cell”"));
        QVERIFY(errorFor(R"({"is": "ice", "cell": [-1, 0]})").contains("“cell”"));
        QVERIFY(errorFor(R"({"is": "ice", "cell": [2, 0]}, {"is": "hole", "cell": [2, 0]})").contains("[2, 0]"));
        QVERIFY(errorIn(packWithFields(R"("intent": [{"rule": "uses", "mechanic": "glue"}])")).contains("“glue”"));
    }

    void aMisplacedFeatureMakesADraft()
    {
        const Pack pack = packIn(packWithFields(R"("features": [{"is": "ice", "cell": [6, 1]}])"));
        const Board& board = pack.levels.at(0).sokoban()->board;
        QCOMPARE(describe(findProblems(board).front(), board), "A feature is off the floor: (7, 2).");
        QVERIFY(through("pack", pack).levels == pack.levels);
    }

    void anotherProgramsFieldsStay()
    {
        Pack pack = packIn(packWithFields(R"("features": [{"is": "short"}], "spareBoxes": 2)"));
        Board& board = pack.levels[0].sokoban()->board;
        QVERIFY(board.isPlain());
        QCOMPARE(savedJson(pack)["levels"][0]["features"][0]["is"].toString(), "short");

        board.setFeature({2, 0}, {Feature::Kind::Ice});
        board.setSpareBoxes(true);
        const QJsonValue saved = savedJson(pack)["levels"][0];
        QCOMPARE(saved["featuresBefore"][0]["is"].toString(), "short");
        QCOMPARE(saved["spareBoxesBefore"].toInt(), 2);
        QCOMPARE(saved["features"][0]["is"].toString(), "ice");
        QCOMPARE(readPackFromText(packWithFields(R"("features": {"is": "ice", "cell": [2, 0]})"))->warnings.size(), 1);
    }

    void keysFollowTheRulesAlone()
    {
        QSet<PuzzleKey> keys;
        const QStringList layers{"", "   i", " i", "   >", "   <", "  r", "    R", "   d", "   D"};
        for (const QString& each : layers) {
            keys << corridor({}, each).key();
        }
        QCOMPARE(keys.size(), layers.size());
        QCOMPARE(corridor({}, "   m").key(), corridor({}, {}).key());

        const SokobanPuzzle icy = *corridor({}, "   i").sokoban();
        QCOMPARE(icy.identity(), "3,1 ice \n######\n#@$ .#\n######\n");
        QCOMPARE(SokobanPuzzle{reframed(icy.board, icy.board.bounds().grownBy(2))}.identity(), icy.identity());
    }

    void aFormatWithoutThemLeavesTheLevelOutByName()
    {
        const Pack pack{{}, {corridor("Rink", "   i"), corridor("Marked", "   m")}};
        for (const Format& format : formats()) {
            if (format.holds & Format::Mechanics || !format.kinds.contains(SokobanPuzzle::kind)) {
                continue;
            }
            for (const bool isSave : {false, true}) {
                const Pack written = jobFor(format, pack, {.keepsDrafts = isSave}).pack;
                QCOMPARE(titlesOf(written), QStringList{"Marked"});
                QVERIFY(written.levels[0].sokoban()->board.isPlain());
                QVERIFY(losses(format, pack, {.keepsDrafts = isSave}).join(' ').contains("“Rink”"));
            }
        }
        QVERIFY(losses(*formatNamed("sok"), pack).contains("Markers will be left out."));
        QCOMPARE(titlesOf(packIn(levelsAsText(pack.levels))), QStringList{"Marked"});
        QVERIFY(sharedBoard(levelAlone(pack, 0)).error().message.contains("“Rink”"));
        QVERIFY(through("sok", levelAlone(pack, 0)).details.title.contains("“Rink”"));
        QVERIFY(through("published", pack).levels.at(0).puzzle == pack.levels[0].puzzle);
    }
};

QTEST_MAIN(FeaturesTest)
#include "features_test.moc"
