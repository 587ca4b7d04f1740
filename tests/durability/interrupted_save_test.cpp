#include "core/base/random.h"
#include "core/formats/formats.h"
#include "tests/support/boards.h"
#include "tests/support/effort.h"
#include "tests/support/outside_files.h"

#include <QElapsedTimer>
#include <QImage>
#include <QProcess>
#include <QTemporaryDir>
#include <QTest>

#include <sys/resource.h>

#include <csignal>
#include <thread>

using namespace puzzlewright;
using namespace puzzlewright::test;

namespace {

/// Levels, and pictures that no other seed has, so that a save has files to add and to remove.
Pack packOf(int seed)
{
    Random random(seed);
    Pack pack;
    for (int count = 0; count < 3; ++count) {
        QImage noise(128, 128, QImage::Format_RGB32);
        std::generate_n(noise.bits(), noise.sizeInBytes(), [&random] { return random.next() | 3U; });
        pack.levels << Level{.puzzle = SwapPuzzle{{Photo::fromImage(noise).value()}}};
        pack.levels << Level{.puzzle = SokobanPuzzle{randomDraft(random)}};
    }
    return pack;
}

/// The real command-line program, made to save a pack over another. Its last input is a pipe, so it waits
/// at the threshold of the save, with its start-up behind it, until `release`.
class Saver {
public:
    Saver(const QString& input, const QString& output, const QString& format, rlim_t mostBytes = RLIM_INFINITY)
    {
        m_process.setChildProcessModifier([mostBytes] {
            const rlimit limit{mostBytes, mostBytes};
            setrlimit(RLIMIT_FSIZE, &limit);
            std::ignore = std::signal(SIGXFSZ, SIG_IGN); // A write then fails, as on a full disk.
        });
        m_process.start(builtProgram("puzzlewright-cli"),
                        {"convert", input, "/dev/stdin", "-o", output, "--format", format});
        // More than a pipe holds: once it is written, the program is reading.
        m_process.write("#####\n#@$.#\n#####\n::" + QByteArray(1 << 17, ' '));
        while (m_process.bytesToWrite() > 0 && m_process.waitForBytesWritten()) {
        }
    }

    QProcess& release()
    {
        m_process.closeWriteChannel();
        return m_process;
    }

private:
    QProcess m_process;
};

} // namespace

class InterruptedSaveTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase_data()
    {
        QTest::addColumn<QString>("format");
        QTest::newRow("one file") << "pack";
        QTest::newRow("folder") << "folder";
    }

    void init()
    {
        QVERIFY(writePack(*formatNamed("pack"), packOf(2), input()));
        QDir(output()).removeRecursively();
        QFile::remove(output());
    }

    void aKillLeavesTheOldPackOrTheNew()
    {
        QFETCH_GLOBAL(QString, format);
        QElapsedTimer clock;
        Saver undisturbed(input(), output(), format);
        clock.start();
        QVERIFY(undisturbed.release().waitForFinished());
        double span = static_cast<double>(clock.nsecsElapsed());
        const Pack newPack = readPack(output()).value().pack;
        QCOMPARE(newPack.levels.size(), m_oldPack.levels.size() + 1);

        Random random(1);
        int newCount = 0;
        for (int moment = 0; moment < test::scaled(100); ++moment) {
            QVERIFY(writePack(*formatNamed(format), m_oldPack, output()));
            Saver saver(input(), output(), format);
            QProcess& process = saver.release();
            std::this_thread::sleep_for(std::chrono::duration<double, std::nano>(random.between(0, span)));
            process.kill();
            process.waitForFinished();
            const Result<OpenedPack> found = readPack(output());
            QCOMPARE(found ? QString() : found.error().text(), "");
            QVERIFY(found->pack == m_oldPack || found->pack == newPack);
            // Keeps about two kills in three inside the save, however busy the machine is.
            span *= found->pack == newPack ? 0.8 : 1.12;
            newCount += found->pack == newPack ? 1 : 0;
        }
        QVERIFY2(newCount > 0 && newCount < test::scaled(100),
                 "The kills must fall on both sides of the moment that the save completes.");
    }

    void aFullDiskLeavesTheOldPackAndNamesTheCause()
    {
        QFETCH_GLOBAL(QString, format);
        QVERIFY(writePack(*formatNamed(format), m_oldPack, output()));
        for (const rlim_t room : {0, 1000, 4000, 20'000}) {
            Saver saver(input(), output(), format, room);
            QProcess& process = saver.release();
            QVERIFY(process.waitForFinished());
            QCOMPARE(process.exitCode(), 2);
            const QString message = process.readAllStandardError();
            QVERIFY2(message.contains("File too large"), qPrintable(message));
            QCOMPARE(readPack(output()).value().pack, m_oldPack);
        }
    }

private:
    [[nodiscard]] QString input() const { return m_folder.filePath("new.pwpack"); }
    [[nodiscard]] QString output() const
    {
        QFETCH_GLOBAL(QString, format);
        return m_folder.filePath(format == "pack" ? "saved.pwpack" : "saved");
    }

    QTemporaryDir m_folder;
    Pack m_oldPack = packOf(1);
};

QTEST_GUILESS_MAIN(InterruptedSaveTest)
#include "interrupted_save_test.moc"
