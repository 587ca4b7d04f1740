#include "core/formats/common/file_io.h"
#include "core/pack/level.h"
#include "core/photo/picture_render.h"
#include "core/play/dealing.h"
#include "tests/core/formats/format_checks.h"
#include "tests/support/outside_files.h"
#include "tests/support/pictures.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QTest>

using namespace puzzlewright;
using namespace puzzlewright::test;

namespace {

QJsonDocument released(const QString& name)
{
    return QJsonDocument::fromJson(readFile(projectFile("tests/releases/" + name), 1 << 20).value());
}

Pack releasedPack(int release = 1)
{
    return readPack(projectFile(QString("tests/releases/%1/everything.pwpack").arg(release))).value().pack;
}

} // namespace

class ReleasedPuzzlesTest : public QObject {
    Q_OBJECT

private slots:
    void thePackOpensWithEveryOption()
    {
        const Pack pack = releasedPack();
        const PackDetails details{"Everything 全部",
                                  "Puzzlewright",
                                  "Every kind\nand option.",
                                  PlayerHelp::all(false),
                                  {{"madeWith", "another program"}}};
        QVERIFY(pack.details == details);
        QCOMPARE(pack.levels.size(), 12);
        const Level room{QUuid::createUuidV5({}, QString("Room")),
                         "Room",
                         "作者",
                         "Push right.",
                         SokobanPuzzle{boardOf("#######|#     #|# @$ .#|#     #|#######"),
                                       {{"Best", "RR", "A note"}, {"Saved game", "u*d"}}},
                         {{"colour", "green"}}};
        QVERIFY(pack.levels[0] == room);

        const Photo jpeg = pictureOf(pack.levels[1].puzzle)->photo;
        const Photo png = pictureOf(pack.levels[4].puzzle)->photo;
        QVERIFY(jpeg.decode({180, 120}) && png.decode({180, 120}) && png.hasAlpha());
        const QList<Puzzle> others{
            JigsawPuzzle{{jpeg}, GridSize{3, 2}, {classicFamily(), 80, 20, 7}, JigsawMode::Tray, false},
            JigsawPuzzle{{jpeg}, PieceSize{60, 60}, {classicFamily(), 60, 50, 1}, JigsawMode::Table, false},
            SwapPuzzle{{jpeg}, {3, 2}, 100, true},
            JigsawPuzzle{{png, 0, 0, {}, 0xff204060}, GridSize{3, 3}, {squareFamily()}, JigsawMode::Tray, true},
            JigsawPuzzle{{jpeg, 1, -7.5, {10, 20, 100, 140}},
                         PieceCount{6},
                         {classicFamily(), 0, 100, 4'000'000'000},
                         JigsawMode::Table,
                         true},
            SwapPuzzle{{png, 2, 0.1, {0, 0, 160, 120}}, {4, 3}, 40, false},
            SokobanPuzzle{exactBoardOf("___-|@$-.")},
            SokobanPuzzle{exactBoardOf("####|#$-#|####")},
            JigsawPuzzle{}};
        for (int row = 1; row <= others.size(); ++row) {
            QVERIFY2(pack.levels[row].puzzle == others[row - 1], qPrintable(pack.levels[row].title));
        }
        QVERIFY(through("pack", pack) == pack);
    }

    void puzzlesKeepTheirKeys()
    {
        QJsonObject keys;
        for (const Level& level : releasedPack().levels) {
            keys[level.title] = QString(level.key());
        }
        QCOMPARE(keys, released("1/keys.json").object());
    }

    void seedsKeepTheirDeals()
    {
        QJsonObject deals;
        for (const Level& level : releasedPack().levels.sliced(1, 6)) {
            const Lookalikes lookalikes(*renderPicture(*pictureOf(level.puzzle)), *cutPlanOf(level.puzzle).cut());
            deals[level.title] = deal(level.puzzle, {.seed = 5, .lookalikes = lookalikes.likenesses()}).value()->save();
        }
        QCOMPARE(deals, released("1/deals.json").object());
    }

    void cutsKeepTheirOutlines()
    {
        const QJsonArray cuts = released("1/cuts.json").array();
        QCOMPARE(cuts.size(), 5);
        for (const QJsonValue settings : cuts) {
            const Cut cut =
                cutOf({settings["size"][0].toInt(), settings["size"][1].toInt()},
                      {settings["grid"][0].toInt(), settings["grid"][1].toInt()},
                      {*cutFamilyNamed(settings["shape"].toString()), settings["tabSize"].toInt(),
                       settings["irregularity"].toInt(), static_cast<quint32>(settings["seed"].toInteger())});
            for (const QString& piece : settings["outlines"].toObject().keys()) {
                const QJsonArray expected = settings["outlines"][piece].toArray();
                const QPainterPath outline = cut.outline(piece.toInt());
                QCOMPARE(2 * outline.elementCount(), expected.size());
                for (int index = 0; index < outline.elementCount(); ++index) {
                    const QPointF point(expected[2 * index].toDouble(), expected[2 * index + 1].toDouble());
                    QCOMPARE_LT(QLineF(outline.elementAt(index), point).length(), 1e-6); // The file has six decimals.
                }
            }
        }
    }

    void theSecondPackOpensWithItsDesignWorkAndLook()
    {
        using enum Rule::Kind;
        const Pack pack = releasedPack(2);
        const Photo& logo = pack.details.look.logo;
        const Photo& background = pack.details.look.backgroundPicture;
        const PackLook look{logo,           QColor(0xc03060), QColor(0x102030), background,
                            "Welcome 欢迎", "Well done",      "The end"};
        QVERIFY(pack.details == PackDetails({"Everything 全部",
                                             "Puzzlewright",
                                             "For players.",
                                             {},
                                             {{"madeWith", "another program"}},
                                             pack.details.tiles,
                                             "For the designer.",
                                             look}));
        QCOMPARE(QList({pack.details.tiles.size(), logo.size(), background.size()}),
                 QList<QSize>({{40, 8}, {16, 16}, {24, 16}}));
        const auto at = [](const char* time) { return QDateTime::fromString(time, Qt::ISODate); };
        const Level room{
            QUuid::createUuidV5({}, QString("Room")),
            "Room",
            "作者",
            "Push right.",
            SokobanPuzzle{boardOf("#######|#     #|# @$ .#|#     #|#######"),
                          {{"Long", "udRR"}, {"Meant", "RR", "A note", true}},
                          {{BoxCrosses, {4, 2}},
                           {PlayerVisits, {1, 1}},
                           {BoxMoves, {3, 2}},
                           {FillsLast, {5, 2}},
                           Rule::atLeast(2)},
                          {{0, 0}, {3, 2}}},
            {},
            {"easy", "入门"},
            "Too short?",
            {{"", at("2026-05-01T09:30:00Z"), {boardOf("#####|#@$.#|#####")}},
             {"Longer",
              at("2026-05-02T10:00:00Z"),
              {boardOf("######|#@$ .#|######"), {{"Meant", "RR", "", true}}, {Rule::atLeast(2)}, {{1, 1}}}}}};
        QVERIFY(pack.levels[0] == room);
        QCOMPARE(std::get<JigsawPuzzle>(pack.levels[4].puzzle).millimetresWide, 200);
        QVERIFY(through("pack", pack) == pack);
    }

    /// A key is made from all that a puzzle holds, so this also shows that each opens whole.
    void itsPuzzlesKeepTheirKeysCutsAndDeals()
    {
        const QJsonObject expected = released("2/puzzles.json").object();
        const Pack pack = releasedPack(2);
        QCOMPARE(pack.levels.size(), expected.size());
        for (const Level& level : pack.levels) {
            QJsonObject facts{{"key", QString(level.key())}};
            if (const Result<Cut> cut = cutPlanOf(level.puzzle).cut()) {
                facts["cut"] = QString(fingerprintOf(*cut));
                facts["deal"] = deal(level.puzzle, {.seed = 5}).value()->save();
            }
            QCOMPARE(facts, expected[level.title].toObject());
        }
    }
};

QTEST_GUILESS_MAIN(ReleasedPuzzlesTest)
#include "released_puzzles_test.moc"
