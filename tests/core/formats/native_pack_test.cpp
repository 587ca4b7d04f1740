#include "core/formats/common/archive.h"
#include "core/formats/common/file_io.h"
#include "core/formats/native/pack_file.h"
#include "core/formats/native/pack_json.h"
#include "tests/core/formats/format_checks.h"
#include "tests/support/outside_files.h"

#include <QBuffer>
#include <QDir>
#include <QImage>
#include <QJsonArray>
#include <QJsonDocument>
#include <QLockFile>
#include <QScopeGuard>
#include <QTest>

using namespace puzzlewright;
using namespace puzzlewright::test;

namespace {

Picture plainPicture(Qt::GlobalColor colour)
{
    QImage image(120, 80, QImage::Format_RGB32);
    image.fill(colour);
    return {*Photo::fromImage(image)};
}

Pack mixedPack()
{
    Pack pack{{"Title", "Author", "Two\nlines", PlayerHelp::all(false)}};
    pack.levels << Level{.puzzle = JigsawPuzzle{plainPicture(Qt::red), GridSize{3, 2}}}
                << Level{.puzzle = SwapPuzzle{plainPicture(Qt::red)}} << Level{.puzzle = SwapPuzzle{}} << Level{};
    Random random(1);
    for (int count = 0; count < 50; ++count) {
        pack.levels << Level{.title = " 标题 ",
                             .puzzle = SokobanPuzzle{randomDraft(random), {{"Name", "lU*r", "Note"}}}};
    }
    return pack;
}

using ZipEntry = std::pair<QString, QByteArray>;

QString errorInZip(const QList<ZipEntry>& entries, qsizetype cutOff = 0)
{
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    ArchiveWriter zip(ArchiveWriter::Kind::Zip, buffer);
    for (const auto& [name, content] : entries) {
        std::ignore = zip.add(name, content); // Closing would fail too.
    }
    const auto pack = zip.close().and_then([&] { return packFromBytes(buffer.data().chopped(cutOff)); });
    return pack ? QString() : pack.error().text();
}

QByteArray indexWith(const QByteArray& fields)
{
    return R"({"format": "puzzlewright-pack", )" + fields + '}';
}

} // namespace

class NativePackTest : public QObject {
    Q_OBJECT

private slots:
    void reopensExactly()
    {
        const Pack pack = mixedPack();
        QVERIFY(through("pack", pack) == pack);
        QVERIFY(through("folder", pack) == pack);
        QVERIFY(through("pack", Pack()) == Pack());
        QCOMPARE(*packToBytes(*packFromBytes(*packToBytes(pack))), *packToBytes(pack));
    }

    void opensVersionOneAndKeepsUnknownFields()
    {
        const QString fixture = projectFile("tests/core/formats/version-1");
        const auto opened = readPack(fixture);
        QCOMPARE(titlesOf(opened->pack), QStringList({"Corridor", "No photo yet"}));
        QCOMPARE(textOf(opened->pack.levels[0].sokoban()->board), "_#####|-#@$.#|_#####");
        const QTemporaryDir folder;
        QVERIFY(writePack(*opened->format, opened->pack, folder.path()));
        QCOMPARE(QJsonDocument::fromJson(*readFile(folder.filePath("pack.json"), 9999)),
                 QJsonDocument::fromJson(*readFile(fixture + "/pack.json", 9999)));
    }

    void onlyWhatTheFirstReleaseWouldMisreadOrDropNeedsVersionTwo()
    {
        const auto needsOf = [](const Pack& pack) {
            QBuffer json;
            json.open(QIODevice::WriteOnly);
            const auto root = writePackJson(pack, json, {}).map([&] { return QJsonDocument::fromJson(json.data()); });
            return QString::number((*root)["formatVersion"].toInt()) +
                   (*root)["needs"].toVariant().toStringList().join(' ');
        };
        const auto with = [](const Puzzle& puzzle) { return Pack{.levels = {Level{}, Level{.puzzle = puzzle}}}; };
        const Photo photo = plainPicture(Qt::red).photo;
        QCOMPARE(needsOf(mixedPack()), "1");
        QCOMPARE(needsOf({{.designNotes = "A", .look = {.accent = Qt::red, .welcome = "B"}},
                          {{.tags = {"C"}, .snapshots = {{.puzzle = {.locks = {{1, 1}}}}}}}}),
                 "1");
        QCOMPARE(needsOf(with(SokobanPuzzle{.rules = {Rule::atLeast(2)}})), "2intent");
        QCOMPARE(needsOf(with(SokobanPuzzle{.locks = {{1, 1}}})), "2intent");
        QCOMPARE(needsOf(with(SokobanPuzzle{.solutions = {{.isIntended = true}}})), "2intent");
        QCOMPARE(needsOf(with(JigsawPuzzle{.style = {contourFamily()}})), "2shapes");
        QCOMPARE(needsOf(with(JigsawPuzzle{.shaping = {Outline::Heart}, .millimetresWide = 200})),
                 "2shaping real-size");
        QCOMPARE(needsOf(with(JigsawPuzzle{.style = {.connector = Connector::Ear},
                                           .shaping = {.figures = {{.keepsDetail = true}}}})),
                 "2shaping connectors figure-detail");
        QCOMPARE(needsOf({{.tiles = photo, .look = {.logo = photo}}}), "2tiles logo");
        QCOMPARE(needsOf({{.look = {.backgroundPicture = photo}}}), "2background");
    }

    void aPackIsRefusedByTheFeatureThatThisBuildLacks()
    {
        const auto packWith = [](int version, const QByteArray& needs) {
            return indexWith("\"formatVersion\": " + QByteArray::number(version) + ", \"needs\": " + needs);
        };
        QVERIFY(errorIn(packWith(2, R"(["tiles", "gravity"])")).contains("needs “gravity”"));
        QVERIFY(errorIn(packWith(2, R"("gravity")")).contains("“needs” has a value of the wrong type"));
        QVERIFY(errorIn(packWith(2, "[7]")).contains("“needs” has a value of the wrong type"));
        QVERIFY(readPackFromText(packWith(2, R"(["tiles"])")).value().pack == Pack());
        QVERIFY(readPackFromText(packWith(1, R"(["glue"])")).value().pack.details.unknownFields.contains("needs"));
    }

    void aFolderKeepsOtherFilesAndDropsItsOwnOldPictures()
    {
        const QTemporaryDir folder;
        Pack pack = mixedPack();
        QVERIFY(writePack(*formatNamed("folder"), pack, folder.path()));
        const QDir images(folder.filePath("images"));
        QCOMPARE(images.entryList(QDir::Files).size(), 1);
        QVERIFY(writeFile(images.filePath("mine.png"), "mine"));

        pack.levels = {Level{.puzzle = SwapPuzzle{plainPicture(Qt::blue)}}};
        QVERIFY(writePack(*formatNamed("folder"), pack, folder.filePath("pack.json")));
        QVERIFY(readPack(folder.path())->pack == pack);
        QCOMPARE(images.entryList(QDir::Files).size(), 2);
        QVERIFY(images.exists("mine.png"));
        QCOMPARE(QDir(folder.path()).entryList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot).size(), 2);
    }

    void aFolderIsTidiedWhenNamedByARelativePathOrAfterAKilledSave()
    {
        const QTemporaryDir folder;
        const auto back = qScopeGuard([before = QDir::currentPath()] { QDir::setCurrent(before); });
        QVERIFY(QDir::setCurrent(folder.path()));
        QVERIFY(writePack(*formatNamed("folder"), mixedPack(), "pack"));
        QVERIFY(QDir().mkpath("pack/.puzzlewright-killed/new") && QDir().mkpath(".puzzlewright-active"));
        QLockFile running(".puzzlewright-active/lock");
        QVERIFY(running.tryLock());
        QVERIFY(writePack(*formatNamed("folder"), {}, "pack"));
        QVERIFY(QDir("pack/images").isEmpty());
        QVERIFY(!QDir("pack/.puzzlewright-killed").exists());
        QVERIFY(QDir(".puzzlewright-active").exists());
    }

    void aLostPhotoKeepsItsEntryAndTheRestOpens()
    {
        const QTemporaryDir folder;
        Pack pack = mixedPack();
        pictureOf(pack.levels[0].puzzle)->crop = {10, 10, 60, 40};
        QVERIFY(writePack(*formatNamed("folder"), pack, folder.filePath("pack")));
        const QDir images(folder.filePath("pack/images"));
        const QString photo = images.filePath(images.entryList(QDir::Files).first());
        const QByteArray whole = *readFile(photo, 1 << 20);
        for (const bool isMissing : {false, true}) {
            QVERIFY(isMissing ? QFile::remove(photo) : writeFile(photo, whole.first(40)).has_value());
            const Result<OpenedPack> opened = readPack(folder.filePath("pack"));
            QVERIFY(opened->warnings.value(0).message.startsWith("Level 1 needs its photo"));
            QVERIFY(opened->pack.levels.mid(2) == pack.levels.mid(2));
            QVERIFY(writePack(*formatNamed("folder"), through("pack", opened->pack), folder.filePath("pack")));
            QCOMPARE(readFile(photo, 1 << 20).value_or(""), isMissing ? "" : whole.first(40));
            QVERIFY(writeFile(photo, whole));
            QVERIFY(readPack(folder.filePath("pack"))->pack == pack);
        }
    }

    void aCancelledSaveLeavesTheOldFile()
    {
        const QTemporaryDir folder;
        for (const QString name : {"pack", "folder", "sok", "slc"}) {
            const QString path = folder.filePath(name);
            QVERIFY(writePack(*formatNamed(name), {{}, {levelOf("#####|#@$.#|#####", "Old")}}, path));
            std::stop_source stop;
            const Monitor monitor{stop.get_token(), [&stop](int done, int) { done == 20 && stop.request_stop(); }};
            QCOMPARE(writePack(*formatNamed(name), mixedPack(), path, {.monitor = monitor, .keepsDrafts = true})
                         .error()
                         .message,
                     cancelled().message);
            QCOMPARE(titlesOf(readPack(path)->pack), QStringList{"Old"});
        }
    }

    void findsAPhotoHoweverItsNameIsComposedAndNoticesAChangedByte()
    {
        const QByteArray photo = plainPicture(Qt::red).photo.bytes();
        const QString name = "拼图/cafe\u0301.png";
        QBuffer buffer;
        buffer.open(QIODevice::WriteOnly);
        ArchiveWriter zip(ArchiveWriter::Kind::Zip, buffer);
        zip.stopCompressing();
        QVERIFY(zip.add(name, photo));
        const QString fields = R"("formatVersion": 1, "title": "A", "levels": [{"kind": "swap", "photo": "%1"}])";
        QVERIFY(zip.add("pack.json", indexWith(fields.arg(name).toUtf8())));
        QVERIFY(zip.close());
        QCOMPARE(pictureOf(packFromBytes(buffer.data()).value().levels.first().puzzle)->photo.bytes(), photo);
        QVERIFY(packFromBytes(QByteArray(buffer.data()).replace("\"A\"", "\"B\"")).error().message.contains("damaged"));
    }

    void namesWhatIsWrongWithAnArchive()
    {
        const ZipEntry index{"pack.json", indexWith(R"("formatVersion": 1)")};
        const auto withLevel = [](const QByteArray& level) {
            return errorInZip({{"pack.json", indexWith(R"("formatVersion": 1, "levels": [)" + level + ']')}});
        };
        QCOMPARE(errorInZip({index}), "");
        QCOMPARE(errorInZip({{"My pack/pack.json", index.second}}), "");
        QVERIFY(errorInZip({index}, 30).contains("damaged"));
        QVERIFY(errorInZip({index, {"../evil", "x"}}).contains("outside"));
        QVERIFY(errorInZip({{"levels.txt", "x"}}).contains("no pack.json"));
        QVERIFY(errorInZip({{"pack.json", indexWith(R"("formatVersion": 7)")}}).contains("version 7"));
        QVERIFY(withLevel(QByteArray(100'000, '[')).contains("nested"));
        QVERIFY(withLevel(R"({"kind": "swap", "photo": "../secret.png"})").contains("outside"));
        QVERIFY(withLevel(R"({"kind": "sokoban", "title": 3})").startsWith("level 1: The field “title”"));
        QVERIFY(withLevel(R"({"kind": "maze"})").contains("maze"));
        QVERIFY(withLevel(R"({"kind": "jigsaw", "shape": "spiral"})").contains("shape “spiral” is not known"));
    }
};

QTEST_GUILESS_MAIN(NativePackTest)
#include "native_pack_test.moc"
