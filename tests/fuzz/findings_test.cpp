#include "core/base/random.h"
#include "core/formats/formats.h"
#include "tests/fuzz/readers.h"
#include "tests/support/grid_forms.h"
#include "tests/support/outside_files.h"

#include <QDirIterator>
#include <QTemporaryDir>
#include <QTest>

using namespace puzzlewright;
using namespace puzzlewright::test;

namespace {

QByteArray bytesOf(const QString& path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

} // namespace

class FindingsTest : public QObject {
    Q_OBJECT

private slots:
    /// Every input with which a fuzzer once broke a reader is kept as findings/READER/NAME.
    void findingsAreReadOrRefused()
    {
        for (QDirIterator files(projectFile("tests/fuzz/findings"), QDir::Files, QDirIterator::Subdirectories);
             files.hasNext();) {
            const QString path = files.next();
            const QString fault = faultInReading(path.section('/', -2, -2), bytesOf(path));
            QVERIFY2(fault.isEmpty(), qPrintable(path + ": " + fault));
        }
    }

    void mapsThatAreCutShortAreReadOrRefused()
    {
        for (const QString reader : {"godot", "ldtk", "pico8", "tiled"}) {
            for (const QFileInfo& file :
                 QDir(projectFile("tests/fuzz/findings/" + reader)).entryInfoList(QDir::Files)) {
                const QByteArray whole = bytesOf(file.filePath());
                for (qsizetype size = 0; size < whole.size(); size += whole.size() / 7 + 1) {
                    QCOMPARE(faultInReading(reader, whole.first(size)), "");
                }
            }
        }
    }

    void damagedProgramsAreReadOrRefused()
    {
        Pack pack = readPack(projectFile("levels/first-steps"))->pack;
        pack.levels.resize(2);
        Random random(1);
        const int rounds = std::max(2, qEnvironmentVariableIntValue("PUZZLEWRIGHT_GRID_ROUNDS"));
        for (const GridForm& form : gridForms()) {
            QByteArray text = form.textOf(pack, "01023546").toUtf8();
            const auto anyPlace = [&] { return random.below(static_cast<int>(text.size())); };
            for (int round = 0; round < rounds; ++round) {
                const char stray = text[anyPlace()];
                text[anyPlace()] = stray;
                const QByteArray changed = round % 2 == 0 ? text : text.first(anyPlace());
                QCOMPARE(faultInReading("literals", changed) + faultInReading("grids", changed), "");
            }
        }
    }

    void damagedExportsAreReadOrRefused_data()
    {
        QTest::addColumn<QString>("reader");
        for (const char* reader : {"arrays", "game", "pack", "puzzlescript", "slc", "sok", "tiled"}) {
            QTest::newRow(reader) << reader;
        }
    }

    void damagedExportsAreReadOrRefused()
    {
        const QFETCH(QString, reader);
        const QTemporaryDir folder;
        const QString path = folder.filePath("sample");
        QVERIFY(writePack(*formatNamed(reader), readPack(projectFile("levels/first-steps"))->pack, path));
        const QByteArray whole = bytesOf(path);
        Random random(1);
        const auto anyPlace = [&] { return random.below(static_cast<int>(whole.size())); };
        for (int round = 0; round < 50; ++round) {
            QByteArray changed = whole;
            const char stray = whole[anyPlace()];
            changed[anyPlace()] = stray;
            QCOMPARE(faultInReading(reader, changed), "");
            QCOMPARE(faultInReading(reader, whole.first(anyPlace())), "");
        }
    }
};

QTEST_GUILESS_MAIN(FindingsTest)
#include "findings_test.moc"
