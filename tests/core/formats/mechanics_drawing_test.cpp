#include "core/formats/common/file_io.h"
#include "core/render/animation.h"
#include "core/render/legend.h"
#include "core/render/tile_atlas.h"
#include "core/sokoban/game.h"
#include "tests/core/formats/format_checks.h"
#include "tests/support/grand_tour.h"
#include "tests/support/outside_files.h"
#include "tests/support/pictures.h"

#include <QImageReader>
#include <QPainter>
#include <QProcess>
#include <QTest>

using namespace puzzlewright;
using namespace puzzlewright::test;

namespace {

/// The mean over pixels and channels.
double differenceOf(const QImage& one, const QImage& other)
{
    double sum = 0;
    for (const Point point : Rect{0, 0, one.width(), one.height()}) {
        const QRgb a = one.pixel(point.x, point.y);
        const QRgb b = other.pixel(point.x, point.y);
        sum += qAbs(qRed(a) - qRed(b)) + qAbs(qGreen(a) - qGreen(b)) + qAbs(qBlue(a) - qBlue(b));
    }
    return sum / (3 * one.width() * one.height());
}

QImage cellOf(const QImage& picture, Point cell, int side)
{
    return picture.copy(cell.x * side, cell.y * side, side, side);
}

Pack tourPack(const Board& board = grandTour())
{
    return {.levels = {{.title = "Tour", .puzzle = SokobanPuzzle{board, {{"Way", grandTourSolution}}}}}};
}

Game tourAfter(int moves)
{
    Game game(grandTour());
    game.load(grandTourSolution);
    game.seek(moves);
    return game;
}

} // namespace

class MechanicsDrawingTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

    QString written(const QString& format, const Pack& pack, const QJsonObject& options = {})
    {
        const QString path = m_folder.filePath("out." + format);
        const Result<void> done = writePack(*formatNamed(format), pack, path, optionsOf(format, options));
        return done ? path : done.error().text();
    }

private slots:
    void everySpriteIsToldFromEveryOtherInGreyAtSixteenPixels()
    {
        QCOMPARE(spriteNames().size(), spriteCount);
        for (const Look look : {Look::Warehouse, Look::HighContrast}) {
            const Skin skin({}, look);
            QList<QImage> greys;
            for (int index = 0; index < spriteCount; ++index) {
                QImage tile = skin.image(Sprite::Floor, 16);
                QPainter(&tile).drawImage(0, 0, skin.image(static_cast<Sprite>(index), 16));
                greys << tile.convertToFormat(QImage::Format_Grayscale8);
            }
            for (int index = classicSpriteCount; index < spriteCount; ++index) {
                for (int other = 0; other < index; ++other) {
                    const bool isSameThing = static_cast<Sprite>(index) == Sprite::TargetMark &&
                                             static_cast<Sprite>(other) == Sprite::Target;
                    QVERIFY2(isSameThing || differenceOf(greys[index], greys[other]) > 2,
                             qPrintable(spriteNames()[index] + " and " + spriteNames()[other]));
                }
            }
        }
    }

    void eachColourHasItsOwnEmblemInEachFamily()
    {
        static const QRegularExpression colours("#[0-9a-f]{6}");
        for (const Look look : {Look::Warehouse, Look::HighContrast}) {
            QSet<QString> shapes;
            for (int index = static_cast<int>(Sprite::Switch); index < spriteCount; ++index) {
                shapes << QString::fromUtf8(Skin({}, look).svg(static_cast<Sprite>(index))).remove(colours);
            }
            QCOMPARE(shapes.size(), spriteCount - static_cast<int>(Sprite::Switch));
        }
    }

    void doorsAndBoxesAreDrawnAsThePositionHasThem()
    {
        const auto namesAt = [](const Board& board, Point cell) {
            QStringList names;
            for (const Sprite sprite : spritesAt(board, cell)) {
                names << spriteNames()[static_cast<int>(sprite)];
            }
            return names.join(' ');
        };
        QCOMPARE(namesAt(tourAfter(3).position(), {9, 0}), "floor door-blue");
        QCOMPARE(namesAt(tourAfter(4).position(), {9, 0}), "floor door-open-blue");
        QCOMPARE(namesAt(tourAfter(5).position(), {9, 0}), "floor door-open-blue player");
        QCOMPARE(namesAt(tourAfter(6).position(), {9, 0}), "floor door-blue");
        QCOMPARE(namesAt(tourAfter(1).position(), {4, 0}), "floor");
        Board board = tourAfter(7).position();
        QCOMPARE(namesAt(board, {12, 0}), "floor target-green box-on-target-green");
        board.setBoxColour({12, 0}, Colour::Red);
        board.setFeature({12, 0}, {Feature::Kind::Ice});
        board.setMarkers({12, 0}, {"coin"});
        QCOMPARE(namesAt(board, {12, 0}), "floor ice target-green box-red marker");
    }

    void aSheetSuppliesTheMechanicsAndOursFillItsGaps()
    {
        QImage sheet(80, 48, QImage::Format_ARGB32);
        sheet.fill(Qt::transparent);
        QPainter painter(&sheet);
        painter.fillRect(0, 0, 80, 8, Qt::gray);
        painter.fillRect(0, 8, 8, 8, Qt::cyan);      // Ice.
        painter.fillRect(48, 16, 8, 8, Qt::magenta); // The blue door.
        painter.end();
        Pack pack = tourPack();
        pack.details.tiles = photoOf(sheet);
        const Skin skin(through("pack", pack).details.tiles);
        const QImage drawn = renderBoard(grandTour(), 16, skin);
        QCOMPARE(drawn.pixelColor(2 * 16 + 8, 8), QColor(Qt::cyan));
        QCOMPARE(drawn.pixelColor(9 * 16 + 8, 8), QColor(Qt::magenta));
        QCOMPARE(skin.image(Sprite::Hole, 16), Skin().image(Sprite::Hole, 16));
        QVERIFY(readFile(written("folder", pack) + "/pack.json", 1 << 20).value().contains("tile-sheet"));

        const Skin released(photoOf(sheet.copy(0, 0, 40, 8)));
        QCOMPARE(released.image(Sprite::Box, 8).pixelColor(4, 4), QColor(Qt::gray));
        QCOMPARE(released.image(Sprite::Ice, 16), Skin().image(Sprite::Ice, 16));

        const Skin fromTemplate(photoOf(Skin().sheet()));
        QVERIFY(fromTemplate.hasOwn(inColour(Sprite::ColouredBoxOnTarget, Colour::Purple)));
        QCOMPARE_LT(differenceOf(renderBoard(grandTour(), 64, fromTemplate), renderBoard(grandTour(), 64)), 1);
    }

    void aBoxSlidesAndFallsAndThePlayerIsCarried()
    {
        Animation push(grandTour(), tourAfter(1).motionsSince(0));
        push.advanceTo(1 + Animation::slideTime / 2);
        QCOMPARE(push.box()->corner, QPointF(2.5, 0));
        QCOMPARE(push.player().corner, QPointF(1, 0));
        push.advanceTo(push.length() - 0.5);
        QVERIFY(push.box()->corner == QPointF(4, 0) && push.box()->size > 0 && push.box()->size < 1);
        QVERIFY(push.scenery().has(Feature::Kind::Hole));
        QVERIFY(push.advanceTo(push.length()).contains({4, 0}));
        QVERIFY(push.box()->size == 0 && !push.scenery().has(Feature::Kind::Hole));

        Animation leap(tourAfter(2).position(), tourAfter(3).motionsSince(2));
        for (int tenth = 0; tenth <= 10; ++tenth) {
            leap.advanceTo(leap.length() * tenth / 10);
            QVERIFY(leap.player().corner.x() <= 5 || leap.player().corner.x() == 7); // Never in the wall between.
        }
        QVERIFY(leap.player().corner == QPointF(7, 0) && leap.player().size == 1);
    }

    void anAnimationPassesThroughTheGamesOwnPositionsBothWays()
    {
        for (int from = 0; from <= 8; ++from) {
            for (int to = 0; to <= 8; ++to) {
                Game game = tourAfter(8);
                game.seek(to);
                if (from != to) {
                    Animation animation(tourAfter(from).position(), game.motionsSince(from));
                    animation.advanceTo(animation.length());
                    QVERIFY(animation.lastAtRest() == tourAfter(from < to ? to - 1 : to + 1).position());
                    QCOMPARE(animation.player().corner,
                             QPointF(game.position().start()->x, game.position().start()->y));
                    QCOMPARE(animation.scenery().has(Feature::Kind::Hole), to == 0);
                }
            }
        }
    }

    void picturesHaveALegendOfWhatTheLevelUses()
    {
        const QImage board = renderBoard(grandTour(), 64);
        QCOMPARE(QImage(written("png", tourPack(), {{"no-legend", true}})).size(), board.size());
        const QImage png(written("png", tourPack()));
        QCOMPARE(png.height(), board.height() + LegendLayout::sizeOf(legendOf(grandTour())).height());
        QCOMPARE(differenceOf(board, png), 0);

        Board marked = exactBoardOf("@$-.");
        marked.setFeature({2, 0}, {Feature::Kind::Ice});
        marked.setMarkers({0, 0}, {"<b>&coin"});
        const QByteArray svg = readFile(written("svg", tourPack(marked)), 1 << 20).value();
        QVERIFY(svg.contains(">Ice<") && svg.contains("&lt;b&gt;&amp;coin") && !svg.contains("Teleport"));
        QCOMPARE_LT(differenceOf(board, QImage(written("svg", tourPack(), {{"no-legend", true}}))), 1);
    }

    void aGifShowsTheSlideAndEndsSolved()
    {
        constexpr int side = 48;
        QImageReader reader(written("gif", tourPack()));
        QList<QImage> frames;
        for (QImage frame; reader.read(&frame);) {
            frames << frame.copy();
        }
        const auto isEverSeen = [&frames](const Board& board, Point cell) {
            const QImage expected = cellOf(renderBoard(board, side), cell, side);
            return std::ranges::any_of(
                frames, [&](const QImage& frame) { return differenceOf(cellOf(frame, cell, side), expected) < 4; });
        };
        Board sliding = grandTour();
        sliding.set({3, 0}, Cell::Box);
        QVERIFY(isEverSeen(sliding, {3, 0}));
        QVERIFY(isEverSeen(tourAfter(4).position(), {9, 0}));
        const QImage end = renderBoard(tourAfter(8).position(), side);
        for (const Point cell : grandTour().bounds()) {
            QCOMPARE_LT(differenceOf(cellOf(frames.last(), cell, side), cellOf(end, cell, side)), 4);
        }
    }

    void theBookExplainsItsMechanicsAndTellsEachFromFloor()
    {
        if (maySkipWithout("pdftotext")) {
            QSKIP("Poppler's tools are not installed.");
        }
        const auto run = [](const QString& program, const QStringList& arguments) {
            QProcess process;
            process.start(program, arguments);
            process.waitForFinished();
            return process.readAllStandardOutput();
        };
        const QByteArray text = run("pdftotext", {written("pdf", tourPack()), "-"});
        QVERIFY(text.contains("slides until") && text.contains("Teleport") && !text.contains("Spare boxes"));

        QSet<QByteArray> pages;
        for (const Feature::Kind kind : {Feature::Kind::None, Feature::Kind::Ice, Feature::Kind::Hole,
                                         Feature::Kind::OneWay, Feature::Kind::Exit}) {
            Board board = grandTour();
            board.setFeature({3, 0}, {kind});
            const QString book = written("pdf", tourPack(board), {{"solutions", false}});
            pages << run("pdftoppm", {"-gray", "-r", "30", book});
        }
        QCOMPARE(pages.size(), 5);
    }
};

QTEST_MAIN(MechanicsDrawingTest)
#include "mechanics_drawing_test.moc"
