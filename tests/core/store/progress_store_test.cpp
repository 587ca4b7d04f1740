#include "core/formats/common/file_io.h"
#include "core/sokoban/moves.h"
#include "core/store/progress_store.h"
#include "core/store/ranking_csv.h"
#include "core/store/rescue.h"
#include "tests/core/formats/format_checks.h"
#include "tests/support/outside_files.h"
#include "tests/support/sql.h"

#include <QJsonDocument>
#include <QSqlQuery>
#include <QTest>

#include <atomic>
#include <thread>

using namespace puzzlewright;
using namespace puzzlewright::test;
using namespace std::chrono_literals;

namespace {

QString namesIn(const QList<Score>& ranking)
{
    QString names;
    for (const Score& score : ranking) {
        names += score.name;
    }
    return names;
}

Level room()
{
    return levelOf("#######|#     #|# @$ .#|#     #|#######");
}

/// A second for each step.
Playthrough playOf(const QString& lurd)
{
    Playthrough play = Playthrough::resume(room().puzzle, {}).value();
    for (const QChar letter : lurd) {
        play.record({play.tally().at + 1s, Event::Type::Move, {static_cast<int>(*directionOf(letter.toLatin1()))}});
    }
    return play;
}

bool addWin(ProgressStore& store, const QString& name, const QString& lurd)
{
    ProgressStore::Receipt receipt;
    return store.addWin(playOf(lurd), name, receipt).has_value();
}

} // namespace

class ProgressStoreTest : public QObject {
    Q_OBJECT

private slots:
    void aKeyFollowsThePuzzleAlone()
    {
        const Level open{.title = "Old", .puzzle = SokobanPuzzle{exactBoardOf("___|@$.")}};
        QCOMPARE(puzzleKey(through("sok", {{}, {open}}).levels.at(0).puzzle), open.key());
        QCOMPARE(puzzleKey(levelOf("#####|#@$.#|#####", "New").puzzle), open.key());
        QVERIFY(puzzleKey(levelOf("######|#@$ .#|######").puzzle) != open.key());
        QVERIFY(puzzleKey(SwapPuzzle{}) != puzzleKey(SwapPuzzle{.tiles = {4, 3}}));
    }

    void keepsAttemptsScoresAndPacks()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("new/progress.sqlite");
        const PuzzleKey key = room().key();
        auto store = ProgressStore::open(path);
        Playthrough play = playOf("u");
        ProgressStore::Receipt receipt;
        QVERIFY(store->keep(play.attempt(), {}, receipt) && store->setSavedGame(key, receipt));
        QVERIFY(play.record({9s, Event::Type::Aid, {1}}) && store->keep(play.attempt(), {}, receipt));
        QVERIFY(addWin(*store, "A'); --", "udrr") && addWin(*store, "B", "rr"));
        QVERIFY(store->rememberPack("one", "a") && store->rememberPack("two", {}) && store->rememberPack("one", "b"));

        const auto again = ProgressStore::open(path);
        QVERIFY(again->savedGame(key)->attempt == play.attempt());
        QCOMPARE(again->startedPuzzles(), QSet{key});
        QCOMPARE(namesIn(again->ranking(key, RankBy::Moves)), "BA'); --");
        QCOMPARE(std::pair(again->best(key)->moves, again->best(key)->pushes), std::pair(2, 2));
        QVERIFY(!again->best("b"));
        QCOMPARE(again->recentPacks(), QStringList({"one", "two"}));
        QCOMPARE(again->lastPlayedIn("one"), "b");

        QVERIFY(play.record({10s, Event::Type::Move, {3, 2, 2}}));
        const Score won = store->addWin(play, "C", receipt).value();
        QVERIFY(won.aids == Aids{Aid::Solution} && again->ranking(key, RankBy::Time).last() == won);
        QVERIFY(store->forgetSavedGame(key) && !again->savedGame(key));
        QCOMPARE(again->attemptsAt(key).size(), 3);
        QVERIFY(again->attemptsAt(key).first() == play.attempt());
    }

    void twoWindowsThatGoOnWithOneGameEachKeepTheirOwn()
    {
        ProgressStore store = ProgressStore::inMemory();
        ProgressStore::Receipt receipt;
        Attempt one = playOf("u").attempt();
        QVERIFY(store.keep(one, {}, receipt));
        Attempt other = one;
        ProgressStore::Receipt otherReceipt = receipt;
        one.events.append({2s, Event::Type::Move, {0}});
        other.events.append({3s, Event::Type::Move, {2}});
        QVERIFY(store.keep(one, {}, receipt) && store.keep(other, {}, otherReceipt));
        QVERIFY(store.attemptsAt(one.puzzle) == QList({one, other}));

        one.from = {{{"moves", "ul"}}, {2s, 2s}};
        one.events = {{4s, Event::Type::Pause}};
        QVERIFY(store.keep(one, {}, receipt));
        QVERIFY(store.attemptsAt(one.puzzle) == QList({one, other}));
    }

    void theFirstReleasesWinsAndGamesComeThroughWhole()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("progress.sqlite");
        QVERIFY(writeReleasedProgress(path));
        const Pack pack = readPack(projectFile("tests/releases/1/everything.pwpack"))->pack;
        QHash<PuzzleKey, QJsonObject> states;
        const Database released(path);
        for (QSqlQuery games = released.run("SELECT puzzle, state FROM games"); games.next();) {
            states[games.value(0).toByteArray()] = QJsonDocument::fromJson(games.value(1).toByteArray()).object();
        }
        QCOMPARE(states.size(), 6);
        const auto winsIn = [&pack](const ProgressStore& store) {
            QList<Score> wins;
            for (const Level& level : pack.levels) {
                wins += store.ranking(level.key(), rankingOrder(level.puzzle));
            }
            return wins;
        };
        const QList<Score> wins = winsIn(*ProgressStore::openForRanking(path));
        QCOMPARE(wins.size(), 5);
        QVERIFY(wins[1] == Score({"玩家", 214ms, 4, 2, QDateTime::fromMSecsSinceEpoch(1'798'317'928'906)}));

        QVERIFY(ProgressStore::open(path));
        const ProgressStore store = ProgressStore::open(path).value();
        QVERIFY(winsIn(store) == wins);
        QCOMPARE(store.lastPlayedIn("everything.pwpack"), pack.levels[5].key());
        for (const Level& level : pack.levels.first(6)) {
            const QJsonValue state = states.value(level.key());
            const Playthrough play = Playthrough::replay(level.puzzle, store.savedGame(level.key())->attempt).value();
            QCOMPARE(play.game().save(), level.sokoban() ? QJsonObject({{"moves", "udR"}}) : state["game"].toObject());
            QCOMPARE(play.tally().clock.count(), state["milliseconds"].toInteger());
        }
    }

    void theSecondReleasesWinsAndGamesComeThroughWhole()
    {
        const QTemporaryDir folder;
        QVERIFY(QFile::copy(projectFile("tests/releases/2/progress.sqlite"), folder.filePath("progress.sqlite")));
        const ProgressStore store = ProgressStore::open(folder.filePath("progress.sqlite")).value();
        const Pack pack = readPack(projectFile("tests/releases/2/everything.pwpack"))->pack;
        QJsonObject games;
        for (const Level& level : pack.levels) {
            if (const auto saved = store.savedGame(level.key())) {
                const Playthrough play = Playthrough::replay(level.puzzle, saved->attempt).value();
                games[level.title] = QJsonObject{{"position", play.game().save()},
                                                 {"clock", qint64{play.tally().clock.count()}},
                                                 {"aids", namesOf(play.tally().aids).join(' ')}};
            }
        }
        QCOMPARE(
            games,
            QJsonDocument::fromJson(*readFile(projectFile("tests/releases/2/progress-games.json"), 9999)).object());
        for (const Level& level : pack.levels.first(4)) {
            const Playthrough won = Playthrough::replay(level.puzzle, store.attemptsAt(level.key()).value(0)).value();
            const Score win = store.ranking(level.key(), RankBy::Time).value(0);
            QVERIFY(won.game().isSolved() && win == scoreOf(won, level.sokoban() ? "玩家" : "=Second", win.finishedAt));
        }
        QCOMPARE(store.lastPlayedIn("everything.pwpack"), pack.levels[3].key());
    }

    void aMigrationThatFailsChangesNothing()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("progress.sqlite");
        QVERIFY(writeReleasedProgress(path) && runSql(path, "CREATE TABLE saved_games (blocks)"));
        QVERIFY(!ProgressStore::open(path));
        QVERIFY(runSql(path, "DROP TABLE saved_games"));
        QCOMPARE(ProgressStore::open(path)->startedPuzzles().size(), 6);
    }

    void refusesANewerOrADamagedFile()
    {
        const QTemporaryDir folder;
        QVERIFY(runSql(folder.filePath("2"), "PRAGMA user_version = 99"));
        QVERIFY(ProgressStore::open(folder.filePath("2")).error().message.contains("99"));
        QVERIFY(writeFile(folder.filePath("3"), QByteArray(2000, 'x')));
        QVERIFY(!ProgressStore::open(folder.filePath("3")));
    }

    void rescuesWhatReadsOfADamagedFile_data()
    {
        QTest::addColumn<bool>("isCutShort");
        QTest::newRow("a page overwritten") << false;
        QTest::newRow("cut short") << true;
    }
    void rescuesWhatReadsOfADamagedFile()
    {
        QFETCH(bool, isCutShort);
        constexpr int page = 4096;
        const QTemporaryDir folder;
        const QString path = folder.filePath("progress");
        for (auto [store, game] = std::pair(ProgressStore::open(path).value(), 0); game < 300; ++game) {
            QVERIFY(addWin(store, "Winner", "rr"));
        }
        QVERIFY(!rescueIfDamaged(path).value());
        const QByteArray win = "Winner\x07\xd0"; // A name, and then 2,000 ms.
        QByteArray bytes = *readFile(path, 1 << 24);
        const qsizetype ofScores =
            (isCutShort ? bytes.lastIndexOf(win) : bytes.indexOf(win, bytes.size() / 4)) / page * page;
        QVERIFY(ofScores > 0);
        bytes = isCutShort ? bytes.first(ofScores) : bytes.replace(ofScores, page, QByteArray(page, 'x'));
        QVERIFY(writeFile(path, bytes));

        const Rescue rescue = rescueIfDamaged(path).value().value();
        QVERIFY2(rescue.wins >= 200 && rescue.wins < 300, qPrintable(QString::number(rescue.wins)));
        QCOMPARE(*readFile(rescue.keptAs, 1 << 24), bytes);
        ProgressStore store = ProgressStore::open(path).value();
        QVERIFY(addWin(store, "Next", "rr"));
        QCOMPARE(store.ranking(room().key(), RankBy::Time).size(), rescue.wins + 1);
    }

    void severalPlayersWriteAtOnce()
    {
        const QTemporaryDir folder;
        std::atomic<int> stored = 0;
        const auto play = [&] {
            auto store = ProgressStore::open(folder.filePath("shared"));
            for (int game = 0; store && game < 50; ++game) {
                stored += addWin(*store, "A", "rr") ? 1 : 0;
            }
        };
        {
            const std::array players{std::jthread(play), std::jthread(play), std::jthread(play)};
        }
        QCOMPARE(stored.load(), 150);
        QCOMPARE(ProgressStore::open(folder.filePath("shared"))->ranking(room().key(), RankBy::Time).size(), 150);
    }

    void aNameStaysTextInCsv()
    {
        const QDateTime time = QDateTime::fromSecsSinceEpoch(0);
        QVERIFY(rankingCsv({}).startsWith("\xef\xbb\xbfrank,"));
        QCOMPARE(QString(rankingCsv({{"=1+\"2\",3", 1500ms, 4, 2, time, {Aid::Hint}}})).section("\r\n", 1),
                 "1,\"'=1+\"\"2\"\",3\",1.500,4,2,1970-01-01T00:00:00Z,hint\r\n");
    }
};

QTEST_GUILESS_MAIN(ProgressStoreTest)
#include "progress_store_test.moc"
