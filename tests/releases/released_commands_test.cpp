#include "core/formats/common/file_io.h"
#include "tests/core/cli/cli_run.h"
#include "tests/support/outside_files.h"
#include "tests/support/svg_paths.h"

#include <QDir>
#include <QJsonArray>
#include <QTemporaryDir>
#include <QTest>

#include <filesystem>

using namespace puzzlewright;
using namespace puzzlewright::test;

namespace {

/// The path of the first thing in `released` that `now` lacks or has otherwise. New fields break no script.
QString firstBreak(const QJsonValue& released, const QJsonValue& now, const QString& path)
{
    // Of wording, and of what measures the machine or the search, only the type is promised.
    static const QStringList mayDiffer{"message", "seconds", "nodes", "score", "grade"};
    if (released.type() != now.type() || released.toArray().size() != now.toArray().size()) {
        return path;
    }
    QStringList breaks;
    for (const QString& key : released.toObject().keys()) {
        breaks << firstBreak(released[key], now[key], path + '/' + key);
    }
    for (qsizetype index = 0; index < released.toArray().size(); ++index) {
        breaks << firstBreak(released[index], now[index], path + '/' + QString::number(index));
    }
    if (!released.isObject() && !released.isArray() && !mayDiffer.contains(path.section('/', -1)) && released != now) {
        breaks << path;
    }
    breaks.removeAll(QString());
    return breaks.value(0);
}

} // namespace

class ReleasedCommandsTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

private slots:
    void initTestCase()
    {
        std::filesystem::copy(QDir(projectFile("tests/releases")).filesystemPath(),
                              QDir(m_folder.path()).filesystemPath(), std::filesystem::copy_options::recursive);
    }

    /// In order, since later calls read what earlier ones wrote.
    void eachCallAnswersAsItDid_data()
    {
        QTest::addColumn<QString>("folder");
        QTest::addColumn<QJsonObject>("released");
        for (const QString release : {"1", "2"}) {
            const QByteArray calls = readFile(m_folder.filePath(release + "/commands.json"), 1 << 20).value();
            for (const auto& call : QJsonDocument::fromJson(calls).array()) {
                QTest::newRow(qPrintable(release + ": " + call[u"call"].toString()))
                    << m_folder.filePath(release) << call.toObject();
            }
        }
    }

    void eachCallAnswersAsItDid()
    {
        const QFETCH(QString, folder);
        QFETCH(QJsonObject, released);
        const CliRun run = runCli(folder, released["call"].toString());
        QJsonArray lines;
        const bool printsJson = released["call"].toString().contains("--json");
        for (int line = 0; printsJson && line < run.out.count('\n'); ++line) {
            lines.append(run.json(line));
        }
        const QByteArray file = readFile(folder + '/' + released["file"].toString(), 1 << 20).value_or("");
        QJsonObject now{{"call", released["call"]}, {"status", run.status},
                        {"lines", lines},           {"file", released["file"]},
                        {"text", QString(file)},    {"json", QJsonDocument::fromJson(file).object()}};
        // The order of cuts and the places of packed pieces may improve.
        if (released["file"].toString().endsWith(".svg")) {
            QCOMPARE(sizesOfPaths(file), sizesOfPaths(released.take("text").toString()));
        }
        QCOMPARE(firstBreak(released, now, "call"), "");
    }
};

QTEST_GUILESS_MAIN(ReleasedCommandsTest)
#include "released_commands_test.moc"
