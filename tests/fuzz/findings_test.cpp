#include "tests/fuzz/readers.h"
#include "tests/support/outside_files.h"

#include <QDirIterator>
#include <QTest>

using namespace puzzlewright::test;

/// Replays every input with which a fuzzer once broke a reader. They are kept as findings/READER/NAME.
class FindingsTest : public QObject {
    Q_OBJECT

private slots:
    void areReadOrRefused_data()
    {
        QTest::addColumn<QString>("path");
        for (QDirIterator files(projectFile("tests/fuzz/findings"), QDir::Files, QDirIterator::Subdirectories);
             files.hasNext();) {
            const QString path = files.next();
            QTest::newRow(qPrintable(path.section('/', -2))) << path;
        }
    }

    void areReadOrRefused()
    {
        QFETCH(QString, path);
        QFile file(path);
        QVERIFY(file.open(QIODevice::ReadOnly));
        QCOMPARE(faultInReading(path.section('/', -2, -2), file.readAll()), "");
    }
};

QTEST_GUILESS_MAIN(FindingsTest)
#include "findings_test.moc"
