#include "core/render/tile_atlas.h"
#include "core/scan/screenshot.h"
#include "tests/support/boards.h"
#include "tests/support/drawn_screenshots.h"
#include "tests/support/outside_files.h"
#include "tests/support/pictures.h"

#include <QPainter>
#include <QTest>

using namespace puzzlewright;
using namespace puzzlewright::scan;
using namespace puzzlewright::test;

namespace {

/// Between them they have a pillar, a thick wall, a box and the player on a target, and corners left out.
const QStringList levels{
    "  #####|###   #|#  $# ##|# # $. #|#  . $ #|##@#.  #| #   ###| #####",
    "########|#   #  #|# $  $ ##|# ##*#  #|#  .+ $ #|###  .  #|  #######",
    " ##### ####|#     #   #|# $$    . #|# @ ###.. #|#  $###   #|##       ##| #########",
};

QString readingOf(const QImage& image)
{
    const std::optional<ScannedBoard> found = Screenshot(image).findBoard();
    return found ? textOf(found->level()) : "no board";
}

/// Plain colours, at 20 pixels to a cell, by symbol.
QImage flatPicture(const QString& rows)
{
    const std::map<QChar, QColor> colours{{'#', Qt::darkGray},    {'-', Qt::white}, {'$', {170, 110, 40}},
                                          {'.', {255, 190, 190}}, {'@', Qt::blue},  {'_', Qt::cyan}};
    const QStringList lines = rows.split('|');
    QImage image(20 * static_cast<int>(lines[0].size()), 20 * static_cast<int>(lines.size()), QImage::Format_RGB32);
    QPainter painter(&image);
    for (const Point cell : Rect{0, 0, image.width() / 20, image.height() / 20}) {
        const QChar symbol = lines[cell.y][cell.x];
        const int inset = symbol == '$' ? 2 : symbol == '@' ? 5 : 0;
        painter.fillRect(20 * cell.x, 20 * cell.y, 20, 20, Qt::white);
        painter.fillRect(QRect(20 * cell.x, 20 * cell.y, 20, 20).adjusted(inset, inset, -inset, -inset),
                         colours.at(symbol));
    }
    return image;
}

} // namespace

class ScanTest : public QObject {
    Q_OBJECT

private slots:
    /// PUZZLEWRIGHT_SCAN_CASES draws more, of which a few may be misread.
    void readsBoardsInAnyArt()
    {
        const int more = qEnvironmentVariableIntValue("PUZZLEWRIGHT_SCAN_CASES");
        int misread = 0;
        for (int seed = 0; seed < std::max(9, more); ++seed) {
            const Board board = boardOf(levels[seed % levels.size()]);
            const DrawnScreenshot drawn = drawnScreenshot(board, seed);
            if (const QString reading = readingOf(drawn.image); reading != textOf(board)) {
                qWarning("%s: %s", qPrintable(drawn.description), qPrintable(reading));
                ++misread;
            }
        }
        QVERIFY2(misread <= more / 20, qPrintable(QString("%1 were misread").arg(misread)));
    }

    void readsOurOwnSkinsWithTheirVoidClear()
    {
        const Board board = boardOf(levels[1]);
        for (const Look look : {Look::Warehouse, Look::HighContrast}) {
            QCOMPARE(readingOf(renderBoard(board, 29, Skin({}, look))), textOf(board));
        }
    }

    void readsABoardThatEndsAtThePicturesEdge()
    {
        const QString open = "#######--#|#--#-----#|--$--#.-##|-@-$---.-#|#--##----#|##########";
        QCOMPARE(readingOf(flatPicture(open)), open);
    }

    void keepsWhatItSeesWhereTheCountsDiffer()
    {
        const QString unequal = "_#######_|##-----##|#-$-$-$-#|#--#-#$-#|#-.-@-.-#|##-----##|_#######_";
        QCOMPARE(readingOf(flatPicture(unequal)), unequal);
    }

    void findsNoBoardWhereThereIsNone_data()
    {
        QTest::addColumn<QImage>("image");
        QImage blank(300, 200, QImage::Format_RGB32);
        blank.fill(Qt::red);
        QTest::newRow("blank") << blank;
        QTest::newRow("one pixel") << blank.copy(0, 0, 1, 1);
        QTest::newRow("a line") << blank.scaled(9000, 1);
        QTest::newRow("busy") << busyImage({400, 300});
        QTest::newRow("an empty maze") << flatPicture("########|#--#---#|#-##-#-#|#----#-#|#-##---#|########");
        QTest::newRow("a game's frame") << drawnScreenshot(Board(9, 7), 1).image;
    }

    void findsNoBoardWhereThereIsNone()
    {
        QFETCH(QImage, image);
        QCOMPARE(readingOf(image), "no board");
    }

    void findsNoBoardInPhotos()
    {
        for (const char* name : {"citrus-fruits.jpg", "cincinnati-bridge.jpg"}) {
            const QString path = outsideFile(QString("photos/") + name);
            if (path.isEmpty()) {
                QSKIP("The shared photos are missing.");
            }
            QVERIFY2(!Photo::fromFile(path).and_then(Screenshot::of).value().findBoard(), name);
        }
    }

    void aRoughLatticeSnapsToTheBoardAndAnyOtherIsReadAsItLies()
    {
        const QString rows = "_#######_|##-----##|#-$---$-#|#--#-#--#|#-.-@-.-#|##-----##|_#######_";
        const Screenshot screenshot(flatPicture(rows));
        const Lattice rough{{4, 19.2, 9}, {-3, 20.9, 7}};
        const ScannedBoard snapped = screenshot.readBoard(rough, Snapping::On);
        QVERIFY(std::abs(snapped.lattice.columns.start) < 1 && std::abs(snapped.lattice.rows.end() - 140) < 1);
        QCOMPARE(textOf(snapped.level()), rows);
        QVERIFY(screenshot.readBoard(rough, Snapping::Off).lattice == rough);

        const Lattice offThePicture{{-400, 31, 3}, {130, 2, 50}};
        QVERIFY(screenshot.readBoard(offThePicture, Snapping::On).lattice == offThePicture);
    }

    void stopsWhenAsked()
    {
        std::stop_source source;
        source.request_stop();
        QVERIFY(!Screenshot(drawnScreenshot(boardOf(levels[0]), 0).image).findBoard(source.get_token()));
    }
};

QTEST_MAIN(ScanTest)
#include "scan_test.moc"
