#include "core/formats/common/file_io.h"
#include "core/pack/snapshots.h"
#include "tests/core/formats/format_checks.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QTest>

using namespace puzzlewright;
using namespace puzzlewright::test;

namespace {

using Kind = Rule::Kind;

Pack workedOnPack()
{
    const SokobanPuzzle puzzle{boardOf("######|#@$ .#|######"),
                               {{"Other", "RR", "ASIDE"}, {"Mine", "RR", {}, true}},
                               {{Kind::BoxCrosses, {3, 1}},
                                {Kind::PlayerVisits, {-2, 400}},
                                {Kind::BoxMoves, {2, 1}},
                                {Kind::FillsLast, {4, 1}},
                                Rule::atLeast(2)},
                               {{0, 0}, {3, 1}}};
    SokobanPuzzle earlier = puzzle;
    earlier.board = boardOf("#########|#@$    .#|#########");
    return {{.title = "Pack", .notes = "WELCOME", .designNotes = "SECRET plan"},
            {{.title = "One",
              .notes = "HINT",
              .puzzle = puzzle,
              .tags = {"easy", "入门"},
              .designNotes = "SECRET\nidea",
              .snapshots = {snapshotOf(earlier), snapshotOf(earlier, "SECRET draft")}}}};
}

QString packWithLevel(const QString& fields)
{
    return R"({"format": "puzzlewright-pack", "formatVersion": 1, "levels": [{"kind": "sokoban", "board": ["@$-."], )" +
           fields + "}]}";
}

QByteArray written(const Format& format, const Pack& pack, const QJsonObject& options = {})
{
    const QTemporaryDir folder;
    const QString path = folder.filePath("out");
    return writePack(format, pack, path, test::optionsOf(format.name, options))
        .and_then([&] { return readFile(format.writeFolder ? path + '/' + format.folderIndex : path, 1 << 24); })
        .value_or(QByteArray());
}

QJsonObject levelSavedFrom(const Pack& pack)
{
    return QJsonDocument::fromJson(written(*formatNamed("folder"), pack))["levels"][0].toObject();
}

QJsonValue json(const QByteArray& text)
{
    return QJsonDocument::fromJson('[' + text + ']')[0];
}

} // namespace

class DesignWorkTest : public QObject {
    Q_OBJECT

private slots:
    void aPackHoldsAllOfIt()
    {
        const Pack pack = workedOnPack();
        QVERIFY(through("pack", pack) == pack);
        QVERIFY(losses(*formatNamed("pack"), pack).isEmpty());
        const QJsonValue rules = levelSavedFrom(pack)["intent"];
        QCOMPARE(rules[0], json(R"({"rule": "box-crosses", "cell": [3, 1]})"));
        QCOMPARE(rules[4], json(R"({"rule": "at-least-pushes", "pushes": 2})"));
    }

    void savingAsTextWarnsOfAllButAutomaticSnapshots()
    {
        const WriteOptions saving{.keepsDrafts = true};
        QVERIFY(losses(*formatNamed("sok"), workedOnPack(), saving).join(' ').contains("design notes and snapshots"));

        Pack edited{.levels = {levelOf("#####|#@$.#|#####")}};
        edited.levels[0].snapshots << *dailySnapshotOf(edited.levels[0]);
        QVERIFY(losses(*formatNamed("sok"), edited, saving).isEmpty());
    }

    void anExportCanLeaveThingsOut()
    {
        const Pack pack = workedOnPack();
        for (const char* name : {"folder", "sok", "game", "html"}) {
            const Format& format = *formatNamed(name);
            QVERIFY2(written(format, pack).contains("HINT"), name);
            const QByteArray withoutNotes = written(format, pack, {{"notes", false}});
            QVERIFY2(withoutNotes.contains("One"), name);
            for (const char* word : {"HINT", "WELCOME", "ASIDE", "SECRET plan"}) {
                QVERIFY2(!withoutNotes.contains(word), name);
            }
            QVERIFY2(!written(format, pack, {{"solutions", false}}).contains("RR"), name);
        }
        const QByteArray shared = written(*formatNamed("folder"), pack, {{"private", false}});
        QVERIFY(shared.contains("HINT") && shared.contains("Mine") && !shared.contains("SECRET") &&
                !shared.contains("locks"));
    }

    void aRuleThatCannotBeReadIsNamed()
    {
        QVERIFY(errorIn(packWithLevel(R"("intent": [{"rule": "box-flies", "cell": [1, 0]}])")).contains("“box-flies”"));
        for (const QString cell : {"[1]", "[1.5, 0]", "\"1,0\"", "[1e12, 0]", "null"}) {
            QVERIFY(errorIn(packWithLevel(R"("intent": [{"rule": "box-moves", "cell": )" + cell + "}]"))
                        .contains("“cell”"));
        }
        QVERIFY(
            errorIn(packWithLevel(R"("intent": [{"rule": "at-least-pushes", "pushes": "9"}])")).contains("“pushes”"));
        QVERIFY(errorIn(packWithLevel(R"("snapshots": [{"taken": "soon", "board": []}])")).contains("Snapshot 1"));
    }

    void anotherProgramsFieldsOfTheSameNamesAreKept()
    {
        const QString fields =
            R"("intent": "teach", "tags": {"a": 1}, "locks": true, "snapshots": ["a.png"], "designNotes": 7)";
        const Result<OpenedPack> opened = readPackFromText(packWithLevel(fields));
        QCOMPARE(opened->warnings.size(), 1);
        Pack pack = opened->pack;
        const QJsonObject foreign = json('{' + fields.toUtf8() + '}').toObject();
        for (const QString& key : foreign.keys()) {
            QCOMPARE(levelSavedFrom(pack)[key], foreign[key]);
        }
        pack.levels[0].snapshots << *dailySnapshotOf(pack.levels[0]);
        QCOMPARE(levelSavedFrom(pack)["snapshotsBefore"], foreign["snapshots"]);

        pack = packIn(packWithLevel(R"("intent": [{"rule": "box-moves", "cell": [1, 0], "why": "the key"}])"));
        pack.levels[0].sokoban()->relocateMarks(shiftedBy({1, 1}));
        QCOMPARE(levelSavedFrom(pack)["intent"], json(R"([{"rule": "box-moves", "cell": [2, 1], "why": "the key"}])"));
    }
};

QTEST_GUILESS_MAIN(DesignWorkTest)
#include "design_work_test.moc"
