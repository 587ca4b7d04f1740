#include "core/formats/common/file_io.h"
#include "core/formats/formats.h"
#include "core/formats/native/picture_json.h"
#include "core/pack/shaping_edits.h"
#include "core/photo/picture_render.h"
#include "tests/support/outside_files.h"
#include "tests/support/pictures.h"

#include <QBuffer>
#include <QColorSpace>
#include <QImageReader>
#include <QImageWriter>
#include <QJsonArray>
#include <QTemporaryDir>
#include <QTest>
#include <QUrl>
#include <QtEndian>

using namespace puzzlewright;
using namespace puzzlewright::test;

namespace {

QByteArray encoded(const QImage& image, const char* format)
{
    QBuffer buffer;
    QImageWriter writer(&buffer, format);
    writer.setQuality(95);
    writer.write(image);
    return buffer.data();
}

/// A JPEG with an Exif segment that holds `orientation` and then `secret`.
QByteArray withExif(QByteArray jpeg, int orientation, const QByteArray& secret)
{
    const QByteArray payload = QByteArray::fromHex("457869660000 49492a0008000000 0100 1201 0300 01000000") +
                               static_cast<char>(orientation) + QByteArray(7, 0) + secret;
    return jpeg.insert(2, QByteArray::fromHex("ffe100") + static_cast<char>(payload.size() + 2) + payload);
}

int distance(QRgb one, QRgb other)
{
    return std::max({std::abs(qRed(one) - qRed(other)), std::abs(qGreen(one) - qGreen(other)),
                     std::abs(qBlue(one) - qBlue(other))});
}

QImage filled(QSize size, const QColor& colour, QImage::Format format = QImage::Format_RGB32)
{
    QImage image(size, format);
    image.fill(colour);
    return image;
}

QImage shown(const Photo& photo)
{
    return renderPicture({photo}).value();
}

} // namespace

class PhotoTest : public QObject {
    Q_OBJECT

private slots:
    /// Qt decodes a pasted picture itself, perhaps before we have read any.
    void initTestCase() { QVERIFY(QImageReader::allocationLimit() > 1000); }

    void opensRealPhotos_data()
    {
        QTest::addColumn<QSize>("size");
        QTest::addColumn<QRgb>("mean");
        // The mean colour of the top left quarter, upright and in sRGB, by Pillow and heif-convert; for the Lab file,
        // by the CIE formulas with a D50 white.
        QTest::newRow("Portrait_1.jpg") << QSize(1200, 1800) << qRgb(145, 159, 168);
        QTest::newRow("Portrait_2.jpg") << QSize(1200, 1800) << qRgb(145, 159, 168);
        QTest::newRow("Portrait_3.jpg") << QSize(1200, 1800) << qRgb(145, 159, 168);
        QTest::newRow("Portrait_4.jpg") << QSize(1200, 1800) << qRgb(145, 159, 168);
        QTest::newRow("Portrait_5.jpg") << QSize(1200, 1800) << qRgb(145, 159, 168);
        QTest::newRow("Portrait_6.jpg") << QSize(1200, 1800) << qRgb(145, 159, 168);
        QTest::newRow("Portrait_7.jpg") << QSize(1200, 1800) << qRgb(145, 159, 168);
        QTest::newRow("Portrait_8.jpg") << QSize(1200, 1800) << qRgb(145, 159, 168);
        QTest::newRow("iphone.heic") << QSize(3024, 4032) << qRgb(114, 93, 73);
        QTest::newRow("gps.jpg") << QSize(640, 480) << qRgb(180, 165, 101);
        QTest::newRow("citrus-fruits.jpg") << QSize(1350, 890) << qRgb(210, 160, 79);
        QTest::newRow("cincinnati-bridge.jpg") << QSize(1302, 953) << qRgb(99, 63, 59);
        QTest::newRow("adobe-rgb.jpg") << QSize(2000, 1072) << qRgb(134, 131, 130);
        QTest::newRow("cmyk.jpg") << QSize(510, 532) << qRgb(143, 125, 154);
        QTest::newRow("progressive.jpg") << QSize(2268, 1512) << qRgb(129, 107, 116);
        QTest::newRow("grey.png") << QSize(500, 500) << qRgb(117, 117, 117);
        QTest::newRow("alpha.png") << QSize(500, 500) << qRgb(225, 204, 207);
        QTest::newRow("16bit.png") << QSize(676, 449) << qRgb(83, 79, 73);
        QTest::newRow("palette.png") << QSize(900, 600) << qRgb(201, 103, 111);
        QTest::newRow("cherry.webp") << QSize(1024, 772) << qRgb(97, 148, 178);
        QTest::newRow("stage.tiff") << QSize(635, 348) << qRgb(52, 30, 27);
        QTest::newRow("lab16.tiff") << QSize(400, 266) << qRgb(99, 123, 75);
        QTest::newRow("animated.gif") << QSize(370, 285) << qRgb(254, 255, 252);
    }

    void opensRealPhotos()
    {
        QFETCH(const QSize, size);
        QFETCH(const QRgb, mean);
        const QString path = outsideFile(QStringLiteral("photos/") + QTest::currentDataTag());
        if (path.isEmpty()) {
            QSKIP("The sample photos are not here.");
        }
        const Photo photo = Photo::fromFile(path).value();
        QCOMPARE(photo.size(), size);
        const QImage topLeft = shown(photo).copy(QRect(QPoint(), size / 2));
        QCOMPARE_LE(distance(topLeft.scaled(1, 1, Qt::IgnoreAspectRatio, Qt::SmoothTransformation).pixel(0, 0), mean),
                    3);
        for (const char* trace : {"NIKON", "iPhone", "Canon", "xmpmeta", "Photoshop"}) {
            QVERIFY2(!photo.bytes().contains(trace), trace);
        }
        QCOMPARE(Photo::fromBytes(photo.bytes())->bytes(), photo.bytes());
    }

    void keepsOrientationAndNothingElse()
    {
        QImage stored = filled({64, 32}, Qt::blue);
        stored.setText("Comment", "SECRET");
        for (int y = 0; y < 16; ++y) {
            std::fill_n(reinterpret_cast<QRgb*>(stored.scanLine(y)), 16, qRgb(255, 0, 0));
        }
        // Where each Exif orientation puts the stored top left corner.
        const QList<QPoint> corners{{0, 0}, {1, 0}, {1, 1}, {0, 1}, {0, 0}, {1, 0}, {1, 1}, {0, 1}};
        for (int orientation = 1; orientation <= 8; ++orientation) {
            const QByteArray file = withExif(encoded(stored, "jpeg"), orientation, "SECRET") + "SECRET trailer";
            const Photo photo = Photo::fromBytes(file).value();
            QVERIFY(!photo.bytes().contains("SECRET"));
            QCOMPARE(photo.size(), orientation <= 4 ? QSize(64, 32) : QSize(32, 64));
            const QImage half = renderPicture({photo}, {32, 32}).value();
            QCOMPARE(half.size(), photo.size() / 2);
            const QPoint corner = corners[orientation - 1];
            QCOMPARE_LE(distance(half.pixel(corner.x() * (half.width() - 1), corner.y() * (half.height() - 1)),
                                 qRgb(255, 0, 0)),
                        12);
        }
        QVERIFY(encoded(stored, "png").contains("SECRET"));
        QVERIFY(!Photo::fromBytes(encoded(stored, "png"))->bytes().contains("SECRET"));
        QVERIFY(!photoOf(stored).bytes().contains("SECRET"));
    }

    void convertsProfilesToSrgb()
    {
        QImage image = filled({32, 32}, QColor(180, 110, 60));
        image.setColorSpace(QColorSpace::DisplayP3);
        const QRgb expected = image.convertedToColorSpace(QColorSpace::SRgb).pixel(0, 0);
        QCOMPARE_GT(distance(expected, image.pixel(0, 0)), 8);
        for (const char* format : {"jpeg", "png", "tiff", "webp"}) {
            QVERIFY2(distance(shown(Photo::fromBytes(encoded(image, format)).value()).pixel(9, 9), expected) <= 3,
                     format);
        }
    }

    void refusesTruncatedFiles()
    {
        for (const char* format : {"jpeg", "png", "tiff", "webp"}) {
            const QByteArray whole = encoded(busyImage({200, 100}), format);
            QVERIFY2(Photo::fromBytes(whole), format);
            for (const qsizetype size : {qsizetype{0}, qsizetype{20}, whole.size() / 2, whole.size() * 9 / 10}) {
                const Result<Photo> photo = Photo::fromBytes(whole.first(size));
                QVERIFY2(!photo && photo.error().message.contains("truncated"), format);
            }
        }
    }

    void takesAJpegThatLacksOnlyItsEndMarker()
    {
        const QByteArray whole = encoded(busyImage({200, 100}), "jpeg");
        QCOMPARE(Photo::fromBytes(whole.chopped(2)).value().bytes(), Photo::fromBytes(whole)->bytes());
        QVERIFY(!Photo::fromBytes(whole.chopped(60)));
    }

    void turnsAPngAsItsExifDataSays()
    {
        const QImage image = busyImage({30, 20});
        const QByteArray chunk = QByteArray::fromHex(
            "0000001a 65584966 4d4d002a00000008 0001 0112 0003 00000001 0006 0000 00000000 00000000");
        QByteArray png = encoded(image, "png");
        QCOMPARE(shown(*Photo::fromBytes(png.insert(png.size() - 12, chunk))),
                 image.transformed(QTransform().rotate(90)));
    }

    void knowsEachFormatByItsContent()
    {
        const QTemporaryDir folder;
        for (const char* format : {"jpeg", "png", "tiff", "webp", "bmp"}) {
            QVERIFY(writeFile(folder.filePath("download"), encoded(busyImage({20, 10}), format)));
            QVERIFY2(readPack(folder.filePath("download")), format);
        }
        QVERIFY(Photo::isSignature("GIF89a") && Photo::isSignature("<?xml version='1.0'?>\n<svg>"));
        QVERIFY(!Photo::isSignature("BM's levels, volume 1") && !Photo::isSignature("<!doctype html><svg>"));
        const QByteArray heic = QByteArray::fromHex("00000018") + "ftypheic" + QByteArray(4, 0) + "mif1heic";
        QVERIFY(Photo::isSignature(heic));
        QVERIFY(Photo::fromBytes(heic).error().message.contains("Invalid input")); // The library's own words.
    }

    void refusesAJpegWithoutItsTables()
    {
        const QByteArray quantisationTable = QByteArray::fromHex("ffdb0043");
        const QByteArray comment = QByteArray::fromHex("fffe0043");
        const QTemporaryDir folder;
        const QString path = folder.filePath("photo.jpg");
        QVERIFY(writeFile(path, encoded(busyImage({200, 100}), "jpeg").replace(quantisationTable, comment)));
        const Result<Photo> photo = Photo::fromFile(path);
        QVERIFY(!photo);
        QVERIFY(photo.error().message.contains("damaged"));
    }

    void keepsOneOfTwoJfifHeaders()
    {
        const QByteArray clean = encoded(busyImage({16, 16}), "jpeg");
        const QByteArray second = QByteArray::fromHex("ffe00010 4a46494600 0101 01 012c 012c 0000");
        const QByteArray doubled = QByteArray(clean).insert(clean.indexOf("\xff\xdb"), second);
        QCOMPARE(Photo::fromBytes(doubled)->bytes(), Photo::fromBytes(clean)->bytes());
    }

    void refusesAHeaderPastTheLimit()
    {
        QByteArray file = encoded(busyImage({16, 16}), "jpeg");
        qToBigEndian<quint32>(60'000U << 16 | 60'000U, file.data() + file.indexOf("\xff\xc0") + 5);
        QVERIFY(Photo::fromBytes(file).error().message.contains("250 megapixels"));
    }

    void drawsSvgOverTheBackdrop()
    {
        const Photo photo =
            Photo::fromBytes("<svg width='400' height='300'><rect width='200' height='300' fill='red'/></svg>").value();
        QVERIFY(photo.hasAlpha());
        const QImage image = renderPicture({.photo = photo, .backdrop = qRgb(0, 0, 255)}).value();
        QCOMPARE(image.size(), QSize(400, 300));
        QCOMPARE(image.pixel(10, 10), qRgb(255, 0, 0));
        QCOMPARE(image.pixel(390, 10), qRgb(0, 0, 255));
    }

    void aDrawingUsesOnlyItsOwnDataAndFilesBesideIt()
    {
        const QTemporaryDir root;
        QVERIFY(QDir(root.path()).mkpath("art/below"));
        const QImage red = filled({8, 8}, Qt::red);
        for (const char* name : {"private.png", "art/be side.png", "art/below/private.png"}) {
            QVERIFY(red.save(root.filePath(name)));
        }
        const auto drawingOf = [](const QString& address) {
            return QString("<svg xmlns:x='http://www.w3.org/1999/xlink' width='300' height='300'>"
                           "<image x:href='%1' width='300' height='300'/></svg>")
                .arg(address)
                .toUtf8();
        };
        const auto photoWith = [&](const QString& address) {
            QFile file(root.filePath("art/a.svg"));
            std::ignore = file.open(QIODevice::WriteOnly);
            file.write(drawingOf(address));
            file.close();
            return Photo::fromFile(file.fileName());
        };
        for (const QString& address :
             QStringList{"be%20side.png", "data:image/bmp;base64," + encoded(red, "bmp").toBase64()}) {
            QCOMPARE(shown(photoWith(address).value()).pixel(150, 150), qRgb(255, 0, 0));
        }
        const QString hidden = root.filePath("private.png");
        QStringList others{"../private.png",
                           "below/private.png",
                           "%2e%2e/private.png",
                           "missing.png",
                           hidden,
                           QUrl::fromLocalFile(hidden).toString(),
                           "data:image/svg+xml;base64," + drawingOf(hidden).toBase64()};
#ifndef Q_OS_WIN
        QVERIFY(QFile::link(hidden, root.filePath("art/link.png")));
        others << "link.png";
#endif
        for (const QString& address : std::as_const(others)) {
            const Result<Photo> photo = photoWith(address);
            QVERIFY2(!photo && photo.error().message.contains("not a file beside"), qPrintable(address));
        }
        QVERIFY(!Photo::fromBytes(drawingOf(hidden)));
    }

    void namesWhatItCannotDraw()
    {
        for (const auto& [content, cause] : {std::pair("<foreignObject/>", "foreignObject"),
                                             {"<text><textPath>A</textPath></text>", "textPath"},
                                             {"<style>@font-face{src:url(a.woff)}</style><text>A</text>", "font"},
                                             {"<style>@import 'a.css';</style>", "a.css"},
                                             {"<use href='b.svg#c'/>", "b.svg"},
                                             {"<rect fill='url(d.svg#e)'/>", "d.svg"},
                                             {"<g/>", "shows nothing"}}) {
            const auto photo = Photo::fromBytes(QByteArray("<svg width='300' height='9'>") + content + "</svg>");
            QVERIFY2(!photo && photo.error().message.contains(cause), content);
        }
    }

    void aDrawingGetsThePixelsOfItsRealSize()
    {
        const auto drawn = [](const QByteArray& size) {
            return Photo::fromBytes("<svg viewBox='0 0 4 1' " + size + "><rect width='2' height='1'/></svg>").value();
        };
        QCOMPARE(drawn("width='2in' height='.5in'").size(), QSize(600, 150));
        const JigsawPuzzle small{.picture = {.photo = drawn("width='400' height='100'"), .crop = {100, 0, 200, 100}},
                                 .cutSize = PieceSize{50, 50},
                                 .millimetresWide = 50.8};
        QVERIFY(needsRedrawing(small));
        const JigsawPuzzle large = withPhotoRedrawn(small).value();
        QVERIFY(!needsRedrawing(large));
        QCOMPARE(large.picture.crop, QRect(300, 0, 600, 300));
        QCOMPARE(large.cutPlan().count(), 8);
        const QImage image = renderPicture(large.picture).value();
        QVERIFY(image.pixel(299, 9) == qRgb(0, 0, 0) && image.pixel(300, 9) == qRgb(255, 255, 255));
    }

    /// Ten bits in BT.2020. By PQ, its quarters are 18% grey, paper white, 1,000 nits, and an orange.
    void toneMapsHdr()
    {
        QByteArray heic = QByteArray::fromBase64(
            "AAAAHGZ0eXBoZWljAAAAAG1pZjFoZWljbWlhZgAAAVRtZXRhAAAAAAAAACFoZGxyAAAAAAAAAABwaWN0AAAAAAAAAAAAAAAAAAAA"
            "AA5waXRtAAAAAAABAAAAImlsb2MAAAAAREAAAQABAAAAAAF4AAEAAAAAAAAAKgAAACNpaW5mAAAAAAABAAAAFWluZmUCAAAAAAEA"
            "AGh2YzEAAAAA1GlwcnAAAAC1aXBjbwAAAHZodmNDAQQIAAAAAAAAAAAAHvAA/P36+gAADwMgAAEAF0ABDAH//wQIAAADAJ24AAAD"
            "AAAeugJAIQABACpCAQEECAAAAwCduAAAAwAAHqAggQTZbqSSmubhIgEggAAAAwCAAAADAIQiAAEAB0QBwXKwIkAAAAAUaXNwZQAA"
            "AAAAAABAAAAAQAAAABNjb2xybmNseAAJABAACYAAAAAQcGl4aQAAAAADCgoKAAAAF2lwbWEAAAAAAAAAAQABBIECg4QAAAAybWRh"
            "dAAAACYoAa8GOFuI5e2/rMPVLEr+oContKv63u87Hn+n29//9gn+y9otMA==");
        const QImage pq = shown(Photo::fromBytes(heic).value());
        QCOMPARE_LE(distance(pq.pixel(16, 16), qRgb(119, 119, 119)), 2);
        QCOMPARE_LE(distance(pq.pixel(48, 16), qRgb(231, 231, 231)), 2);
        QCOMPARE_LE(distance(pq.pixel(16, 48), qRgb(251, 251, 251)), 2);
        QCOMPARE_LE(distance(pq.pixel(48, 48), qRgb(181, 98, 70)), 3);
        heic[heic.indexOf("nclx") + 7] = 18; // By HLG, the third is paper white.
        const QImage hlg = shown(Photo::fromBytes(heic).value());
        QCOMPARE_LE(distance(hlg.pixel(16, 16), qRgb(111, 111, 111)), 2);
        QCOMPARE_LE(distance(hlg.pixel(16, 48), qRgb(231, 231, 231)), 2);
    }

    void cropsAndTurnsWithoutLoss()
    {
        const QImage image = busyImage({90, 61});
        Picture picture{.photo = photoOf(image), .crop = {7, 9, 40, 31}};
        for (int turns = 0; turns < 4; ++turns) {
            QCOMPARE(*renderPicture(picture), image.copy(7, 9, 40, 31).transformed(QTransform().rotate(90 * turns)));
            QCOMPARE(picture.turned(true).turned(false), picture);
            picture = picture.turned(true);
        }
    }

    void tiltLeavesNoBareCorner()
    {
        for (const double tilt : {-45.0, 3.0, 20.0}) {
            const Picture picture{.photo = photoOf(filled({90, 60}, Qt::black)), .quarterTurns = 1, .tilt = tilt};
            QCOMPARE(*renderPicture(picture), filled({60, 90}, Qt::black));
        }
    }

    void roundTripsThroughJson()
    {
        const Photo photo = photoOf(busyImage({90, 60}));
        const auto lookup = [&](const QString&) { return Result<Photo>(photo); };
        const Picture picture{photo, 3, -2.5, {1, 2, 30, 40}, qRgb(1, 2, 3)};
        for (const CutSize& size : {CutSize(GridSize{2, 3}), CutSize(PieceSize{9, 8}), CutSize(PieceCount{7})}) {
            const JigsawPuzzle jigsaw{picture, size, {squareFamily(), 1, 2, 4'000'000'000}, JigsawMode::Table, true};
            QCOMPARE(*withJson(JigsawPuzzle(), toJson(jigsaw), lookup), jigsaw);
        }
        const SwapPuzzle swap{picture, {4, 2}, 7, true};
        QCOMPARE(*withJson(SwapPuzzle(), toJson(swap), lookup), swap);
        QCOMPARE(*withJson(SwapPuzzle(), toJson(SwapPuzzle()), lookup), SwapPuzzle());

        const QJsonObject bad{{"crop", QJsonArray{0, 0, 99, 99}},
                              {"grid", QJsonArray{0, 1}},
                              {"shuffle", 1.5},
                              {"numbers", "yes"},
                              {"backdrop", "nothing"},
                              {"quarterTurns", 4}};
        for (const QString& key : bad.keys()) {
            QJsonObject object = toJson(swap);
            object[key] = bad[key];
            const Result<SwapPuzzle> read = withJson(SwapPuzzle(), object, lookup);
            QVERIFY2(!read && read.error().message.contains(key), qPrintable(key));
        }
    }
};

QTEST_MAIN(PhotoTest)
#include "photo_test.moc"
