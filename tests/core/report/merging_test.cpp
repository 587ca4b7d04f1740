#include "core/pack/fitting.h"
#include "core/pack/snapshots.h"
#include "core/pack/solutions.h"
#include "core/report/credit.h"
#include "core/report/pooling.h"
#include "core/sokoban/reshape.h"
#include "tests/support/boards.h"

#include <QTest>

using namespace puzzlewright;
using namespace puzzlewright::test;

namespace {

constexpr auto corner = "######|#@---#|#-$-##|#--.##|######";

Level levelOf(const QString& board, const QList<Solution>& solutions = {})
{
    return {.puzzle = SokobanPuzzle{exactBoardOf(board), solutions}};
}

} // namespace

class MergingTest : public QObject {
    Q_OBJECT

private slots:
    void rulesOnDifferentMechanicsAreAllKept()
    {
        Board board = exactBoardOf("@$--.-");
        board.setFeature({2, 0}, {Feature::Kind::Ice});
        board.setFeature({5, 0}, {Feature::Kind::Hole});
        const Pack pack{
            {},
            {{.puzzle = SokobanPuzzle{.board = board, .rules = {Rule::uses(Mechanic::Ice)}}},
             {.puzzle = SokobanPuzzle{.board = board, .rules = {Rule::uses(Mechanic::Hole), Rule::atLeast(2)}}}}};
        QCOMPARE(pooled(pack, {.rows = {0, 1}, .survivor = 0}).level.sokoban()->rules.size(), 3U);
    }

    void creditTravels_data()
    {
        QTest::addColumn<QString>("own");
        QTest::addColumn<QString>("from");
        QTest::addColumn<QString>("into");
        QTest::addColumn<QString>("expected");
        QTest::newRow("its pack's") << "" << "Ann" << "Bob" << "Ann";
        QTest::newRow("into a pack with none") << "" << "Ann" << "" << "Ann";
        QTest::newRow("its own") << "Cy" << "Ann" << "Bob" << "Cy";
        QTest::newRow("the same author") << "" << "Ann" << "Ann" << "";
        QTest::newRow("nobody's") << "" << "" << "Bob" << "Anonymous";
        QTest::newRow("nobody's either") << "" << "" << "" << "";
    }

    void creditTravels()
    {
        QFETCH(QString, own);
        QFETCH(QString, from);
        QFETCH(QString, into);
        QTEST(creditedLevels({{.author = from}, {Level{.author = own}}}, into).first().author, "expected");
    }

    void workFitsEveryTurnMirrorFrameAndStart()
    {
        const SokobanPuzzle source{
            exactBoardOf(corner), {{"", "dRurD"}}, {{Rule::Kind::BoxMoves, {2, 2}}}, {Point{3, 3}}};
        for (const Point start : source.board.cellsWhere(isFree)) {
            Board board = source.board;
            board.set(start, withStart(board.at(start)));
            board = reframed(board, {-2, -1, 9, 6});
            board.set({0, 0}, Cell::Floor);
            for (int step = 1; step <= 8; ++step) {
                const std::optional<Fitted> fitted = fittedTo(source, board);
                QVERIFY(fitted);
                QVERIFY2(replay(board, fitted->puzzle.solutions.first().moves).solves, qPrintable(textOf(board)));
                QCOMPARE(fitted->startsElsewhere, start != *source.board.start());
                QVERIFY(hasBox(board.at(fitted->puzzle.rules.front().cell)));
                QVERIFY(hasTarget(board.at(*fitted->puzzle.locks.begin())));
                board = turned(board, step == 4 ? Turn::FlipTopBottom : Turn::Anticlockwise);
            }
        }
    }

    void aNewStartWalksStraightToTheFirstPush()
    {
        const SokobanPuzzle source{exactBoardOf("@--$-."), {{"", "rrRR"}, {"", "r*rR"}, {"", "[rrr]L"}}};
        const QList<Solution> fitted = fittedTo(source, exactBoardOf(".-$@--"))->puzzle.solutions;
        QCOMPARE(fitted[0].moves, "LL");
        QCOMPARE(fitted[1].moves, "rrl*lL");
        QCOMPARE(fitted[2].moves, "[rrlll]R");
        QVERIFY(!fittedTo(source, exactBoardOf("---$@.")));
    }

    void whateverCountsAsADuplicateFits()
    {
        Random random(1);
        for (int round = 0; round < 500; ++round) {
            const Board board = randomDraft(random);
            const Board copy = turned(turned(board, Turn::Clockwise), Turn::FlipLeftRight);
            QVERIFY2(fittedTo({board}, copy), qPrintable(textOf(board)));
            QCOMPARE(rowsRepeatedBy({Level{.puzzle = SokobanPuzzle{copy}}}, {{}, {{.puzzle = SokobanPuzzle{board}}}}),
                     QList{0});
        }
    }

    void theSurvivorIsTheOldestThenTheRichest()
    {
        const Pack pack{{}, {levelOf("@$."), levelOf("@$-."), levelOf(".$@", {{"", "L"}}), levelOf("@|$|.")}};
        const QList<DuplicateSet> sets = duplicateSets(pack);
        QCOMPARE(sets.size(), 1);
        QCOMPARE(sets[0].rows, (QList{0, 2, 3}));
        QCOMPARE(sets[0].survivor, 2);
        QCOMPARE(duplicateSets(pack, {{pack.levels[0].id, 1}, {pack.levels[2].id, 1}})[0].survivor, 3);
        QCOMPARE(rowsRepeatedBy({levelOf(".-$@"), levelOf("@-$."), levelOf(".$@")}, pack), (QList{1, -1, 0}));
    }

    void poolingLosesNothingInSilence()
    {
        Level kept = levelOf("@-$.", {{"Mine", "rR", "", true}});
        kept.notes = "Go east.";
        kept.tags = QStringList{"short"};
        kept.sokoban()->rules = {Rule::atLeast(1)};
        Level other = levelOf(".$@-", {{"Fewest moves", "L", "At once."}, {"Fewest moves", "Lrl", "", true}});
        other.title = "Other";
        other.author = "Bob";
        other.notes = "Go west.";
        other.designNotes = "For chapter two.";
        other.tags = QStringList{"short", "tutorial"};
        other.sokoban()->rules = {Rule::atLeast(2), {Rule::Kind::FillsLast, {0, 0}}};
        other.snapshots = {snapshotOf(*other.sokoban())};

        const auto [level, remarks] = pooled({{.author = "Ann"}, {other, kept}}, {{0, 1}, 1});
        QCOMPARE(level.id, kept.id);
        QCOMPARE(level.sokoban()->board, kept.sokoban()->board);
        QCOMPARE(level.sokoban()->solutions,
                 (QList<Solution>{{"Mine", "rR", "At once.", true},
                                  {"Optimised", "rRlr", "This was a duplicate's intended solution."}}));
        QCOMPARE(level.sokoban()->rules, (Rules{Rule::atLeast(2), {Rule::Kind::FillsLast, {3, 0}}}));
        QCOMPARE(level.tags, (QStringList{"short", "tutorial"}));
        QCOMPARE(level.title, "Other");
        QCOMPARE(level.author, "");
        QCOMPARE(level.notes, "Go east.");
        for (const char* text : {"Go west.", "For chapter two.", "Bob"}) {
            QVERIFY2(level.designNotes.contains(text), text);
        }
        QCOMPARE(level.snapshots.value(0).puzzle, *other.sokoban());
        QVERIFY(remarks.join(u' ').contains("intended solutions differ"));
    }

    void mechanicsDecideWhatIsADuplicateAndHowItLies()
    {
        // The cells are symmetrical, so only the ice tells which way the copy is flipped.
        Level kept = levelOf(".-$@$-.");
        kept.sokoban()->board.setFeature({1, 0}, {Feature::Kind::Ice});
        kept.sokoban()->rules = {Rule::atLeast(2)};
        Level flipped = levelOf("#.-$@$-.", {{"Theirs", "RllL"}});
        flipped.sokoban()->board.setFeature({6, 0}, {Feature::Kind::Ice});
        flipped.sokoban()->board.setMarkers({2, 0}, {"bat"});
        flipped.sokoban()->rules = {Rule::uses(Mechanic::Ice)};
        Level spare = kept;
        spare.sokoban()->board.setSpareBoxes(true);
        const Pack pack{{}, {kept, levelOf(".-$@$-."), flipped, spare}};
        const QList<DuplicateSet> sets = duplicateSets(pack);
        QCOMPARE(sets.size(), 1);
        QCOMPARE(sets[0].rows, (QList{0, 2}));
        QCOMPARE(rowsRepeatedBy({flipped, spare}, {{}, {levelOf(".-$@$-."), kept}}), (QList{1, -1}));

        const SokobanPuzzle puzzle = *pooled(pack, {{0, 2}, 0}).level.sokoban();
        QCOMPARE(puzzle.solutions.value(0).moves, "LrrR");
        QCOMPARE(puzzle.rules, (Rules{Rule::atLeast(2), Rule::uses(Mechanic::Ice)}));
        QVERIFY((puzzle.board.markers() == std::map<Point, Markers>{{{5, 0}, {"bat"}}}));
        QCOMPARE(withoutMarkers(puzzle.board), kept.sokoban()->board);
    }

    void aPublishedPictureGivesWayToItsSource()
    {
        const JigsawPuzzle source{.cutSize = GridSize{3, 2}};
        JigsawPuzzle published = source;
        published.provenance = {puzzleKey(source), puzzleKey(source)};
        const Pack pack{{}, {{.puzzle = published}, {.puzzle = source}}};
        const DuplicateSet set = duplicateSets(pack).value(0);
        QCOMPARE(set.survivor, 1);
        QVERIFY(pooled(pack, set).remarks.join(u' ').contains("settings differ"));
    }

    void anExactCopyChangesNothing()
    {
        Level level = levelOf(corner, {{"Mine", "dRurD", "A note.", true}});
        level.notes = level.designNotes = level.author = "Text";
        level.snapshots = {snapshotOf(*level.sokoban())};
        const Pooled result = pooled({{}, {level, level}}, {{0, 1}, 0});
        QCOMPARE(result.level, level);
        QCOMPARE(result.remarks, QStringList());
    }
};

QTEST_GUILESS_MAIN(MergingTest)
#include "merging_test.moc"
