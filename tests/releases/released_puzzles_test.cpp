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
    return QJsonDocument::fromJson(readFile(projectFile("tests/releases/1/" + name), 1 << 20).value());
}

Pack releasedPack()
{
    return readPack(projectFile("tests/releases/1/everything.pwpack")).value().pack;
}

} // namespace

class ReleasedPuzzlesTest : public QObject {
    Q_OBJECT

private slots:
    void thePackOpensWithEveryOption()
    {
        const Pack pack = releasedPack();
        const PackDetails details{
            "Everything 全部", "Puzzlewright", "Every kind\nand option.", false, {{"madeWith", "another program"}}};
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
        QCOMPARE(keys, released("keys.json").object());
    }

    void seedsKeepTheirDeals()
    {
        QJsonObject deals;
        for (const Level& level : releasedPack().levels.sliced(1, 6)) {
            const Lookalikes lookalikes(*renderPicture(*pictureOf(level.puzzle)), *cutPlanOf(level.puzzle).cut());
            deals[level.title] = deal(level.puzzle, {.seed = 5, .lookalikes = lookalikes.likenesses()}).value()->save();
        }
        QCOMPARE(deals, released("deals.json").object());
    }

    void cutsKeepTheirOutlines()
    {
        const QJsonArray cuts = released("cuts.json").array();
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
};

QTEST_GUILESS_MAIN(ReleasedPuzzlesTest)
#include "released_puzzles_test.moc"
