#include "core/formats/common/archive.h"
#include "core/formats/common/file_io.h"
#include "tests/core/formats/format_checks.h"

#include <QBuffer>
#include <QDir>
#include <QTest>

#include <future>

using namespace puzzlewright;
using namespace puzzlewright::test;

class FileIoTest : public QObject {
    Q_OBJECT

private slots:
    void aStreamIsUnpackedNoFurtherThanAsked()
    {
        const QByteArray stream = qCompress(QByteArray(1 << 20, 'a')).mid(4);
        QCOMPARE(inflated(stream, 5), "aaaaa");
        QCOMPARE(inflated(stream, 1 << 21).size(), 1 << 20);
        QVERIFY(inflated(stream.mid(1), 5).isEmpty());
    }

    void aFileThatIsHeldOpenIsReplacedOrStaysWhole()
    {
        const QTemporaryDir folder;
        for (const auto& [format, held] : {std::pair("pack", "pack"), {"folder", "folder/pack.json"}}) {
            const auto save = [&, format = format](const QString& title) {
                return writePack(*formatNamed(format), {{title}}, folder.filePath(format));
            };
            const auto title = [&, format = format] { return readPack(folder.filePath(format))->pack.details.title; };
            QVERIFY(save("Old"));
            QFile other(folder.filePath(held));
            QVERIFY(other.open(QIODevice::ReadOnly));
            const Result<void> saved = save("New");
            QCOMPARE(saved.has_value(), QSysInfo::productType() != "windows");
            QCOMPARE(title(), saved ? "New" : "Old");
            QVERIFY(saved || saved.error().message.contains("another program has it open"));

            auto saving = std::async(std::launch::async, save, "Later");
            saving.wait_for(std::chrono::milliseconds(200)); // As long as a scanner might look.
            other.close();
            QVERIFY(saving.get());
            QCOMPARE(title(), "Later");
        }
        QCOMPARE(QDir(folder.path()).entryList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot).size(), 2);
    }

    void aPackFolderKeepsTheFileOfATargetThatIsGone()
    {
        const QTemporaryDir folder;
        const Pack pack{{.targets = {{.name = "Cover", .format = "png", .path = "cover.png"}}}};
        QVERIFY(writePack(*formatNamed("folder"), pack, folder.path()));
        QVERIFY(writeFile(folder.filePath("cover.png"), "published"));
        QVERIFY(writePack(*formatNamed("folder"), {}, folder.path()));
        QVERIFY(QFile::exists(folder.filePath("cover.png")));
    }

    void aZipSaysThatItsNamesAreUtf8()
    {
        const QString name = "images/港口.png";
        QBuffer zip;
        zip.open(QIODevice::WriteOnly);
        ArchiveWriter writer(ArchiveWriter::Kind::Zip, zip);
        QVERIFY(writer.add(name, "x") && writer.close());
        QVERIFY(zip.data().contains(name.toUtf8()));
        QVERIFY(zip.data().at(7) & 0x08); // Bit 11 of the first entry's flags.
        QCOMPARE(ZipReader::open(zip.data())->names(), QStringList{name});
    }
};

QTEST_GUILESS_MAIN(FileIoTest)
#include "file_io_test.moc"
