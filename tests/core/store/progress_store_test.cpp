#include "core/formats/common/file_io.h"
#include "core/store/progress_store.h"
#include "tests/core/formats/format_checks.h"
#include "tests/support/outside_files.h"

#include <QSqlDatabase>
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

bool runSql(const QString& path, const QString& script)
{
    QSqlDatabase database = QSqlDatabase::addDatabase("QSQLITE", path);
    database.setDatabaseName(path);
    return database.open() && std::ranges::all_of(script.trimmed().split(';', Qt::SkipEmptyParts),
                                                  [&](const QString& sql) { return QSqlQuery(database).exec(sql); });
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

    void keepsGamesScoresAndPacks()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("new/progress.sqlite");
        const QDateTime now = QDateTime::currentDateTime();
        auto store = ProgressStore::open(path);
        QVERIFY(store->saveGame("a", {{"moves", "lé"}}) && store->saveGame("b", {{"x", 1}}) &&
                store->saveGame("b", {}));
        QVERIFY(store->addScore("a", {"A'); --", 9s, 20, 3, now}) && store->addScore("a", {"B", 30s, 12, 5, now}));
        QVERIFY(store->rememberPack("one", "a") && store->rememberPack("two", {}) && store->rememberPack("one", "b"));

        const auto again = ProgressStore::open(path);
        QCOMPARE(again->savedGame("a"), QJsonObject({{"moves", "lé"}}));
        QCOMPARE(again->startedPuzzles(), QSet<PuzzleKey>{"a"});
        QCOMPARE(namesIn(again->ranking("a", RankBy::Time)), "A'); --B");
        QCOMPARE(namesIn(again->ranking("a", RankBy::Moves)), "BA'); --");
        QCOMPARE(std::pair(again->best("a")->moves, again->best("a")->pushes), std::pair(12, 3));
        QVERIFY(!again->best("b"));
        QCOMPARE(again->recentPacks(), QStringList({"one", "two"}));
        QCOMPARE(again->lastPlayedIn("one"), "b");
    }

    void opensVersionOneAndRefusesANewerOne()
    {
        const QTemporaryDir folder;
        QVERIFY(runSql(folder.filePath("1"), *readFile(projectFile("tests/core/store/progress-version-1.sql"), 9999)));
        const PuzzleKey corridor = puzzleKey(levelOf("#####|#@$.#|#####").puzzle);
        QCOMPARE(namesIn(ProgressStore::open(folder.filePath("1"))->ranking(corridor, RankBy::Moves)), "玩家");
        QVERIFY(runSql(folder.filePath("2"), "PRAGMA user_version = 99"));
        QVERIFY(ProgressStore::open(folder.filePath("2")).error().message.contains("99"));
        QVERIFY(writeFile(folder.filePath("3"), QByteArray(2000, 'x')));
        QVERIFY(!ProgressStore::open(folder.filePath("3")));
    }

    void severalPlayersWriteAtOnce()
    {
        const QTemporaryDir folder;
        std::atomic<int> stored = 0;
        const auto play = [&] {
            auto store = ProgressStore::open(folder.filePath("shared"));
            for (int game = 0; store && game < 50; ++game) {
                stored += store->addScore("a", {"A", 1s, game, 0, QDateTime::currentDateTime()}) ? 1 : 0;
            }
        };
        {
            const std::array players{std::jthread(play), std::jthread(play), std::jthread(play)};
        }
        QCOMPARE(stored.load(), 150);
        QCOMPARE(ProgressStore::open(folder.filePath("shared"))->ranking("a", RankBy::Time).size(), 150);
    }

    void aNameStaysTextInCsv()
    {
        const QDateTime time = QDateTime::fromSecsSinceEpoch(0);
        QCOMPARE(QString(rankingCsv({{"=1+\"2\",3", 1500ms, 4, 2, time}})).section("\r\n", 1),
                 "1,\"'=1+\"\"2\"\",3\",1.500,4,2,1970-01-01T00:00:00Z\r\n");
    }
};

QTEST_GUILESS_MAIN(ProgressStoreTest)
#include "progress_store_test.moc"
