#include "core/formats/common/file_io.h"
#include "tests/core/cli/cli_run.h"
#include "tests/core/formats/format_checks.h"
#include "tests/support/pictures.h"

#include <QDir>
#include <QTest>

using namespace puzzlewright;
using namespace puzzlewright::test;

class PublishTest : public QObject {
    Q_OBJECT

    [[nodiscard]] CliRun run(const QString& arguments) const { return runCli(m_folder->path(), arguments); }
    [[nodiscard]] QString path(const QString& name) const { return m_folder->filePath(name); }
    [[nodiscard]] QByteArray content(const QString& name) const { return readFile(path(name), 1 << 24).value_or(""); }

    void save(const QList<Target>& targets) const
    {
        Pack pack = m_pack;
        pack.details.targets = targets;
        QVERIFY(writePack(*formatNamed("pack"), pack, path("work/a.pwpack")));
    }

    std::optional<QTemporaryDir> m_folder;
    const Pack m_pack{{.title = "Demo", .designNotes = "SECRET"},
                      {levelOf("#####|#@$.#|#####", "One"), levelOf("######|#@$ .#|######", "Two")}};

private slots:
    void init()
    {
        m_folder.emplace();
        QVERIFY(QDir(m_folder->path()).mkdir("work"));
    }

    void allTargetsAreWrittenOrThoseNamed()
    {
        save({{.name = "Players", .format = "published", .path = "out/a.pwpub"},
              {.name = "Game",
               .format = "game",
               .options = {{"solutions", false}},
               .levels = {m_pack.levels[1].id},
               .path = "levels.json"}});
        QCOMPARE(run("publish work/a.pwpack --target game").status, 0);
        const QByteArray game = content("work/levels.json");
        QVERIFY(game.contains("Two") && !game.contains("One") && !game.contains("RR"));
        QVERIFY(!QFile::exists(path("work/out")));
        QCOMPARE(run("publish work/a.pwpack").status, 0);
        QCOMPARE(run("info work/out/a.pwpub --json").json()["format"], "published");
        QVERIFY(run("publish work/a.pwpack --target absent").err.contains("Players, Game"));
    }

    void aFailedTargetKeepsItsFileAndStopsNoOther()
    {
        QVERIFY(writeFile(path("work/old.json"), "old"));
        save({{.name = "Narrow", .format = "arrays", .options = {{"output-array-width", 2}}, .path = "old.json"},
              {.name = "Newer", .format = "hologram", .path = "a.holo"},
              {.name = "Mistyped", .format = "sok", .options = {{"notes", "no"}}, .path = "b.sok"},
              {.name = "Text", .format = "sok", .path = "a.sok"}});
        const CliRun publish = run("publish work/a.pwpack");
        QCOMPARE(publish.status, 2);
        for (const char* name : {"“Narrow” was not", "“Newer” was not", "“Mistyped” was not"}) {
            QVERIFY2(publish.err.contains(name), name);
        }
        QCOMPARE(content("work/old.json"), "old");
        QVERIFY(content("work/a.sok").contains("Two"));
    }

    void aPackWritesOnlyWithinItsFolderUnasked()
    {
        QStringList places{"../a.sok", path("a.sok"), ".git/a.sok", "Makefile.am"};
#ifndef Q_OS_WIN // There a link takes an administrator.
        QVERIFY(QFile::link(m_folder->path(), path("work/link")));
        places << "link/a.sok";
#endif
        for (const QString& place : std::as_const(places)) {
            save({{.name = "Text", .format = "sok", .path = place}});
            const QString file = QDir(path("work")).filePath(place);
            QVERIFY2(run("publish work/a.pwpack").status == 2 && !QFile::exists(file), qPrintable(place));
            QVERIFY2(run("publish work/a.pwpack --allow-outside").status == 0 && QFile::remove(file),
                     qPrintable(place));
        }
        save({{.name = "Itself", .format = "published", .path = "a.pwpack"}});
        const QByteArray before = content("work/a.pwpack");
        QCOMPARE(run("publish work/a.pwpack --allow-outside").status, 2);
        QCOMPARE(content("work/a.pwpack"), before);
    }

    void aCommandReplacesItsSourceWithLessOnlyIfAFlagAsks()
    {
        save({});
        QVERIFY(busyImage({60, 40}).save(path("photo.png")));
        const QByteArray pack = content("work/a.pwpack");
        const QByteArray photo = content("photo.png");
        for (const char* call :
             {"convert work/a.pwpack --level 1 -o work/a.pwpack", "convert work/a.pwpack --format sok -o work/a.pwpack",
              "convert work/a.pwpack --format published -o work/../work/a.pwpack", "convert photo.png -o photo.png",
              "cut photo.png -o photo.png", "render photo.png -o photo.png",
              "convert work/a.pwpack --format pack -o a.pwpub"}) {
            QVERIFY2(run(call).status == 2, call);
        }
        QVERIFY(content("work/a.pwpack") == pack && content("photo.png") == photo);
        QCOMPARE(run("convert work/a.pwpack --no-private -o work/a.pwpack").status, 0);
        QCOMPARE(readPack(path("work/a.pwpack"))->pack.details.designNotes, "");
    }
};

QTEST_GUILESS_MAIN(PublishTest)
#include "publish_test.moc"
