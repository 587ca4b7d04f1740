#include "core/base/random.h"
#include "core/pack/piece_choices.h"
#include "core/play/attempt_json.h"
#include "core/play/playthrough.h"
#include "core/play/sokoban_game.h"
#include "core/play/table_game.h"
#include "core/playtest/evidence_text.h"
#include "core/playtest/placer.h"
#include "core/sokoban/reshape.h"
#include "core/solver/solver.h"
#include "tests/core/playtest/trials.h"
#include "tests/support/boards.h"
#include "tests/support/pictures.h"

#include <QJsonDocument>
#include <QStringEncoder>
#include <QTest>

using namespace puzzlewright;
using namespace puzzlewright::playtest;
using namespace puzzlewright::test;
using namespace std::chrono_literals;

namespace {

/// `RR` solves it. A box that is pushed against the top wall is lost.
Level room(const QString& title = "Room")
{
    return {.title = title, .puzzle = SokobanPuzzle{boardOf("#######|#     #|#@$ . #|#     #|#######")}};
}

Evidence replayed(const Pack& pack, const QList<Trial>& trials)
{
    return evidenceOf(pack, {.trials = trials});
}

/// As the pack's first level has it, once the file has been written and read.
LevelEvidence firstLevelOf(const Pack& pack, const Playtest& file)
{
    const Playtest own = Placer(pack).adopt(fromBytes(toBytes(file)).value()).value_or(Playtest());
    return evidenceOf(pack, own).levels.value(pack.levels[0].id);
}

Review reviewOf(const Level& level, const QString& tester, const Feedback& feedback)
{
    return {{tester, tester}, level.id, level.title, level.key(), feedback};
}

} // namespace

class EvidenceTest : public QObject {
    Q_OBJECT

private slots:
    void eachLossHasItsPushAndItsTimeUnnoticed()
    {
        const Pack pack{{}, {room(), {.puzzle = SokobanPuzzle{boardOf("#####|#@$.#|#####")}}}};
        const Level& level = pack.levels[0];
        const Evidence evidence =
            replayed(pack, {trialOf(level, "a", "drUluRzzzzzzRR"), trialOf(level, "b", "drU!drUlll"),
                            trialOf(level, "c", "RdrUl"), trialOf(pack.levels[1], "a", "R")});
        const LevelEvidence& played = evidence.levels[level.id];
        QCOMPARE(QList({played.attempts, played.solved, played.undos, played.restarts, played.leftHere}),
                 QList({3, 1, 6, 1, 2}));
        QCOMPARE(evidence.levels[pack.levels[1].id].leftHere, 0);
        QCOMPARE(played.medianToSolve, 14s);
        QCOMPARE(played.pitfalls.size(), 2);
        const Pitfall& first = played.pitfalls[0];
        QVERIFY(first.cell == (Point{2, 2}) && first.move.direction == Direction::Up && first.attempts == 2);
        QCOMPARE(first.losses.size(), 3);
        QVERIFY(first.losses[0].moves == "drUluR" && first.losses[0].before == 2 && first.losses[0].wasTakenBack);
        QCOMPARE(first.losses[0].unnoticed, 7s);
        QVERIFY(played.pitfalls[1].cell == (Point{3, 2}) && !played.pitfalls[1].losses[0].wasTakenBack);
        QVERIFY(played.measuredScore() > evidence.levels[pack.levels[1].id].measuredScore());
    }

    void aStepOrAFallLosesAsAPushDoes()
    {
        Board board = exactBoardOf("#######|#--#--#|#-@$-.#|#-----#|#######");
        board.setFeature({1, 1}, Feature::oneWay(Direction::Left));
        board.setFeature({1, 2}, Feature::oneWay(Direction::Up));
        board.setFeature({2, 1}, Feature::oneWay(Direction::Up));
        board.setFeature({4, 1}, {Feature::Kind::Hole});
        const Pack pack{{}, {{.puzzle = SokobanPuzzle{board}}}};
        const Level& level = pack.levels[0];
        const QList<Pitfall> pitfalls =
            replayed(pack, {trialOf(level, "a", "ul"), trialOf(level, "b", "ulzzRRd"), trialOf(level, "c", "RdrU")})
                .levels[level.id]
                .pitfalls;
        QCOMPARE(pitfalls.size(), 2);
        QVERIFY(pitfalls[0].cell == (Point{2, 1}) && pitfalls[0].move == (Move{Direction::Left}) &&
                pitfalls[0].attempts == 2);
        QVERIFY(describe(pitfalls[0]).startsWith("Step"));
        QVERIFY(pitfalls[1].cell == (Point{4, 2}) && pitfalls[1].move == (Move{Direction::Up, true}));
    }

    void featuresDecideWhetherAVersionPlaysTheSame()
    {
        Pack pack{{}, {room()}};
        Board& board = pack.levels[0].sokoban()->board;
        board.setFeature({3, 2}, Feature::oneWay(Direction::Right));
        Playtest file{.trials = {trialOf(pack.levels[0], "a", "RR")}};
        file.addBoardOf(pack.levels[0]);
        const Board played = board;

        board = turned(board, Turn::Clockwise);
        board.setMarkers({1, 1}, {"lamp"});
        QCOMPARE(firstLevelOf(pack, file).solved, 1);

        for (const Feature other : {Feature(), Feature::oneWay(Direction::Left)}) {
            board = played;
            board.setFeature({3, 2}, other);
            const LevelEvidence evidence = firstLevelOf(pack, file);
            QCOMPARE(QList({evidence.attempts, evidence.olderAttempts}), QList({0, 1}));
            QVERIFY(std::get<SokobanPuzzle>(evidence.older.at(0).puzzle).board == played);
        }
    }

    void lossesAreThoseThatAVerdictAfterEveryEventFinds()
    {
        const Pack pack{{}, {{.puzzle = SokobanPuzzle{boardOf("#######|#  .  #|# $#$ #|#  @ .#|#     #|#######")}}}};
        Random random(1);
        int losses = 0;
        for (int round = 0; round < 300; ++round) {
            QByteArray keys(80, 'z');
            std::ranges::generate(keys, [&] { return random.below(40) == 0 ? '!' : "lurdlurdzzy"[random.below(11)]; });
            const Trial trial = trialOf(pack.levels[0], "a", keys);
            Playthrough play = Playthrough::replay(pack.levels[0].puzzle, {trial.attempt.puzzle}).value();
            std::multiset<Duration> expected;
            std::optional<Duration> lostAt;
            for (const Event& event : trial.attempt.events) {
                if (play.game().isSolved() || !play.record(event)) {
                    continue;
                }
                const Board& position = static_cast<const SokobanGame&>(play.game()).state().position();
                if (solver::solve(position).verdict == solver::Verdict::Unsolvable) {
                    lostAt = lostAt.value_or(event.at);
                } else if (lostAt) {
                    expected.insert(event.at - *std::exchange(lostAt, std::nullopt));
                }
            }
            if (lostAt) {
                expected.insert(play.tally().at - *lostAt);
            }
            std::multiset<Duration> found;
            for (const Pitfall& pitfall : replayed(pack, {trial}).levels.value(pack.levels[0].id).pitfalls) {
                std::ranges::transform(pitfall.losses, std::inserter(found, found.end()),
                                       [](const Loss& loss) { return *loss.unnoticed; });
            }
            QVERIFY2(found == expected, keys);
            losses += static_cast<int>(found.size());
        }
        QCOMPARE_GT(losses, 50);
    }

    void aSolutionThatBeatsTheIntentIsFlagged()
    {
        Pack pack{{}, {room()}};
        SokobanPuzzle& puzzle = *pack.levels[0].sokoban();

        puzzle.board = boardOf("########|#      #|#@$    #|#   .  #|#      #|########");
        puzzle.solutions << Solution{.moves = "RRRurDrdL", .isIntended = true};
        puzzle.rules = {{Rule::Kind::BoxCrosses, {5, 2}}};
        const Level& level = pack.levels[0];
        const LevelEvidence played =
            replayed(pack, {trialOf(level, "b", "RRRurDrdL"), trialOf(level, "a", "RRurD")}).levels[level.id];
        const QList<Bypass>& bypasses = played.bypasses;
        QCOMPARE(bypasses.size(), 2);
        QVERIFY(!bypasses[0].rule && bypasses[1].rule == 0 && bypasses[1].attempts == 1);
        QVERIFY(played.plays[bypasses[0].play].tester.name == "a" && lurdOf(bypasses[0].moves) == "RRurD");
    }

    void aPiecesTimeAndWrongDropsAreCounted()
    {
        const Pack pack{{}, {{.puzzle = JigsawPuzzle{{photoOf(busyImage({300, 200}))}, GridSize{3, 2}}}}};
        Trial trial = trialOf(pack.levels[0], "a", "");
        using enum Event::Type;
        trial.attempt.events = {{2s, Move, {0, 0}},  {3s, Move, {4, 1}},  {4s, Pause},        {60s, Resume},
                                {61s, Move, {4, 3}}, {65s, Move, {4, 4}}, {66s, Move, {5, 5}}};
        const LevelEvidence played = replayed(pack, {trial}).levels[pack.levels[0].id];
        QCOMPARE(played.slowestPieces(), QList({4, 0, 5}));
        QVERIFY(played.pieces[4].mean() == 7s && played.pieces[4].wrongDrops == 2 && played.pieces[0].wrongDrops == 0);
    }

    void eachPieceCountHasItsOwnFigures()
    {
        const Pack pack{
            {}, {{.puzzle = JigsawPuzzle{{photoOf(busyImage({200, 100}))}, GridSize{4, 2}}, .otherCounts = {{2}}}}};
        Trial trial = trialOf(choicesOf(pack.levels[0])[1], "a", "");
        trial.attempt.events = {{2s, Event::Type::Move, {0, 0}}, {3s, Event::Type::Move, {1, 1}}};
        const LevelEvidence played = firstLevelOf(pack, {.trials = {trial}});
        QVERIFY(played.attempts == 0 && played.olderAttempts == 0 && played.otherCounts.value(0).solved == 1);
        QVERIFY(summaryText(played).startsWith("2 piece"));
    }

    void aRepeatCountsOnceAndAnEditMakesAttemptsOlder()
    {
        Pack pack{{.title = "Pack"}, {room()}};
        const Playtest early{"Pack", {trialOf(pack.levels[0], "a", "R")}};
        const Playtest late{"Pack", {trialOf(pack.levels[0], "a", "RR"), trialOf(pack.levels[0], "b", "R")}};
        const auto figures = [&] {
            QList<Trial> trials;
            for (const Playtest& file : {late, early, late}) {
                trials << Placer(pack).adopt(fromBytes(toBytes(file)).value()).value_or(Playtest()).trials;
            }
            const LevelEvidence played = replayed(pack, trials).levels.value(pack.levels[0].id);
            return QList{played.attempts, played.solved, played.olderAttempts};
        };
        QCOMPARE(figures(), QList({2, 1, 0}));
        pack.levels[0].sokoban()->board.set({5, 1}, Cell::Wall);
        pack.levels[0].title = "Renamed";
        QCOMPARE(figures(), QList({0, 0, 2}));
        pack.levels[0].id = QUuid::createUuid(); // As in a format without ids.
        QCOMPARE(Placer(pack).adopt(late).error().message, "It is from another pack, “Pack”.");
        pack.levels[0].title = "Room";
        QCOMPARE(figures(), QList({0, 0, 2}));
    }

    void aVersionThatPlaysTheSameKeepsItsEvidence()
    {
        const Level played{.puzzle = SokobanPuzzle{boardOf("##########|###     #*|###@$ . ##|###    ###|##########")}};
        Playtest file{.trials = {trialOf(played, "a", "RR"), trialOf(played, "b", "drUl")},
                      .reviews = {reviewOf(played, "a", {4})}};
        file.addBoardOf(played);
        Pack pack{{}, {{.puzzle = SokobanPuzzle{tidied(played.sokoban()->board)}}}}; // With another id, and no title.
        QVERIFY(pack.levels[0].key() != played.key());
        LevelEvidence now = firstLevelOf(pack, file);
        QCOMPARE(QList({now.attempts, now.solved, now.olderAttempts}), QList({2, 1, 0}));
        QVERIFY(now.pitfalls.value(0).cell == (Point{2, 2}) && now.meanRating() == 4);

        Board& board = pack.levels[0].sokoban()->board;
        for (int step = 1; step < 8; ++step) { // So it is when a turned duplicate has taken its place.
            board = turned(board, step == 4 ? Turn::FlipTopBottom : Turn::Anticlockwise);
            now = firstLevelOf(pack, file);
            QCOMPARE(QList({now.attempts, now.solved, now.olderAttempts}), QList({2, 1, 0}));
            QVERIFY(hasBox(board.at(now.pitfalls.value(0).cell)));
        }
    }

    void anOlderVersionHasItsOwnEvidenceOnItsOwnBoard()
    {
        Pack pack{{}, {room()}};
        const Level first = pack.levels[0];
        pack.levels[0].sokoban()->board.set({2, 3}, Cell::Wall);
        Playtest file{.trials = {trialOf(first, "a", "drU"), trialOf(pack.levels[0], "a", "RR")},
                      .reviews = {reviewOf(first, "a", {1, "Unfair"})}};
        LevelEvidence level = firstLevelOf(pack, file); // As a release wrote it: without boards.
        QVERIFY(level.olderAttempts == 1 && level.older.isEmpty() && level.olderReviews.size() == 1);

        file.boards[first.key()] = pack.levels[0].sokoban()->board; // Not the board of that key.
        QCOMPARE(firstLevelOf(pack, file).attempts, 1);

        pack.levels[0].snapshots << Snapshot{.puzzle = *first.sokoban()};
        level = firstLevelOf(pack, file);
        QVERIFY(level.solved == 1 && level.pitfalls.isEmpty() && level.reviews.isEmpty());
        QCOMPARE(level.older.size(), 1);
        QVERIFY(level.older[0].puzzle == first.puzzle && level.older[0].pitfalls.value(0).cell == (Point{2, 2}));
        QCOMPARE(level.older[0].reviews.value(0).feedback.comment, "Unfair");
    }

    void aLossThatWasAnnouncedIsNotUnnoticed()
    {
        const Pack pack{{}, {room()}};
        const Level& level = pack.levels[0];
        const LevelEvidence told = firstLevelOf(pack, {.trials = {trialOf(level, "a", "drU?lzz")}});
        QCOMPARE(told.pitfalls[0].medianUnnoticed, std::nullopt);
        QCOMPARE(describe(told.pitfalls[0].losses[0], told), "a was warned, and went back");
        const Pitfall again = firstLevelOf(pack, {.trials = {trialOf(level, "a", "drU?zUlrz!")}}).pitfalls[0];
        QCOMPARE(again.losses.size(), 2);
        QCOMPARE(again.medianUnnoticed, 4s);
        QCOMPARE(again.losses[0].event, 5);
    }

    void anAttemptThatIsGoingOnIsNotGivenUp()
    {
        const Pack pack{{}, {room()}};
        Playtest file{.trials = {trialOf(pack.levels[0], "a", "R")}};
        file.trials[0].isGoingOn = true;
        LevelEvidence level = firstLevelOf(pack, file);
        QCOMPARE(QList({level.goingOn, level.gaveUp(), level.leftHere}), QList({1, 0, 0}));
        QVERIFY(!level.medianToGiveUp && !level.measuredScore());
        file.trials.prepend(trialOf(pack.levels[0], "a", "R")); // From a later file.
        level = firstLevelOf(pack, file);
        QCOMPARE(QList({level.goingOn, level.gaveUp(), level.leftHere}), QList({0, 1, 1}));
    }

    void anAttemptIsKnownByItsIdOnAnyDevice()
    {
        const Pack pack{{}, {room()}};
        const auto trial = [&pack](const QString& id, const QString& tester, const QByteArray& keys) {
            Trial played = trialOf(pack.levels[0], tester, keys);
            played.attempt.id = id;
            return played;
        };
        const auto figures = [&pack](const QList<Trial>& trials) {
            const LevelEvidence level = firstLevelOf(pack, {.trials = trials});
            return QList{level.attempts, level.solved};
        };
        QCOMPARE(figures({trial("1", "a", "?"), trial("1", "b", "?RR"), trial("1", "a", "?R")}), QList({1, 1}));
        QCOMPARE(figures({trial("1", "a", "R"), trial("2", "a", "RR")}), QList({2, 1}));
        QCOMPARE(figures({trial("1", "a", "Rudud"), trial("1", "a", "RR")}), QList({2, 1})); // Played on in two places.
    }

    void logsThatEarlierPagesRewroteOrSplitArePutTogether_data()
    {
        QTest::addColumn<QList<QByteArray>>("logs"); // Each is a seed and its events.
        QTest::addColumn<QList<int>>("figures");     // Attempts, wins, restarts, losing pushes, and the time to win.
        const QByteArray lost = R"([4,"move",3,2,1],[50,"undo",3],[60,"pause"])";
        const QByteArray restarted = R"(1,[1,"move",2],[3,"restart"],)" + lost;
        const QByteArray won = R"(1,[1,"move",2],[8,"move",2],[9,"pause"])";
        QTest::newRow("undo past a restart") << QList{restarted, won} << QList{1, 1, 1, 1, 65};
        QTest::newRow("the later file first") << QList{won, restarted, won} << QList{1, 1, 1, 1, 65};
        QTest::newRow("a hint before the first move")
            << QList<QByteArray>{R"(1,[2,"aid",0],[3,"pause"])",
                                 R"(1,[2,"aid",0],[3,"pause"],[3,"resume"],[7,"move",2,2])"}
            << QList{1, 1, 0, 0, 7};
        const QByteArray dropped = R"(1,[1,"move",3,2,1],[30,"restart"],[40,"pause"])";
        QTest::newRow("restart and reload")
            << QList<QByteArray>{dropped, R"(2,[5,"move",2,2])", R"(3,[45,"move",2,2])"} << QList{2, 2, 1, 1, 45};
        QTest::newRow("a party's second attempt")
            << QList<QByteArray>{dropped, R"(1,[5,"move",2,2])"} << QList{2, 1, 1, 1, 5};
    }

    void logsThatEarlierPagesRewroteOrSplitArePutTogether()
    {
        QFETCH(const QList<QByteArray>, logs);
        const Pack pack{{}, {room()}};
        QList<Trial> trials;
        for (const QByteArray& log : logs) {
            QJsonArray events = QJsonDocument::fromJson('[' + log + ']').array();
            Attempt& attempt = trials.emplaceBack(trialOf(pack.levels[0], "a", "")).attempt;
            attempt.seed = events.takeAt(0).toInt();
            attempt.events = eventsFromJson(events).value();
        }
        const LevelEvidence level = firstLevelOf(pack, {.trials = trials});
        QTEST(QList({level.attempts, level.solved, level.restarts, static_cast<int>(level.pitfalls.size()),
                     static_cast<int>(level.medianToSolve.value_or(0ms).count())}),
              "figures");
    }

    void aTestersLastWordHolds()
    {
        const Pack pack{{}, {room()}};
        const Level& level = pack.levels[0];
        const LevelEvidence said =
            firstLevelOf(pack, {.reviews = {reviewOf(level, "a", {5, " \x1b[2JNice\r\n好 ", 30}),
                                            reviewOf(level, "a", {1, "Bad", 10}), reviewOf(level, "b", {2, {}, 20}),
                                            reviewOf(level, "c", {1, "Oops", 1}), reviewOf(level, "c", {0, {}, 2}),
                                            reviewOf(level, "d", {99, QString(5000, u'x'), 5})}});
        QCOMPARE(said.reviews.size(), 3);
        QCOMPARE(describe(said.reviews[0]), "a  ★★★★★\n[2JNice\n好");
        QCOMPARE(said.reviews[2].feedback, (Feedback{0, QString(Feedback::longestComment, u'x'), 5}));
        QCOMPARE(said.meanRating(), 3.5);
    }

    void onlyAFileWithLocksIsClosedToTheFirstVersionsReaders()
    {
        const auto versionOf = [](const Attempt& attempt) {
            const Playtest played{.trials = {trialOf(room(), "a", "RR"), {.attempt = attempt}}};
            const QByteArray bytes = toBytes(played);
            return fromBytes(bytes) == played ? QJsonDocument::fromJson(bytes)["version"].toInt() : 0;
        };
        const auto moving = [](const MoveCode& move) {
            return Attempt{.puzzle = "key", .events = {{{}, Event::Type::Move, move}}};
        };
        QCOMPARE(versionOf(moving({5, 1})), 1); // From a tray, piece 5 into slot 1.
        QCOMPARE(versionOf(moving(TableGame::code(TableGame::Stow{{5}, 1}))), 1);
        QCOMPARE(versionOf(moving(TableGame::code(TableGame::Lock{{0}}))), 2);

        const Puzzle puzzle = JigsawPuzzle{.picture = {photoOf(busyImage({300, 200}))}, .mode = JigsawMode::Table};
        Playthrough play = Playthrough::replay(puzzle, Attempt::fresh(puzzle)).value();
        const auto checkpoint = [&play] { return Attempt{.puzzle = "key", .from = {{play.game().save()}}}; };
        QCOMPARE(versionOf(checkpoint()), 1);
        QVERIFY(play.record({{}, Event::Type::Move, TableGame::code(TableGame::Lock{{0}})}));
        QCOMPARE(versionOf(checkpoint()), 2);
    }

    void aFileIsReadAsEditorsSaveItOrRefused()
    {
        const Playtest played{"包", {trialOf(room(), "a", "RR")}};
        const QByteArray bytes = toBytes(played);
        const QByteArray wide = QStringEncoder(QStringEncoder::Utf16, QStringEncoder::Flag::WriteBom)(QString(bytes));
        for (const QByteArray& variant : {"\xef\xbb\xbf" + bytes + "\r\n", wide}) {
            QCOMPARE(fromBytes(variant).value().trials, played.trials);
        }
        QVERIFY(!fromBytes(bytes.chopped(9)) && !fromBytes(QByteArray(bytes).replace("move", "mole")));
        QVERIFY(
            fromBytes(QByteArray(bytes).replace("\"version\":1", "\"version\":3")).error().message.contains("newer"));
    }
};

QTEST_GUILESS_MAIN(EvidenceTest)
#include "evidence_test.moc"
