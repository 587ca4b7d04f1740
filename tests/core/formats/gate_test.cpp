#include "core/formats/common/archive.h"
#include "core/formats/common/file_io.h"
#include "core/formats/web/first_screen.h"
#include "core/pack/piece_choices.h"
#include "core/pack/shaping_edits.h"
#include "core/pack/snapshots.h"
#include "core/photo/picture_render.h"
#include "core/render/thumbnail.h"
#include "tests/core/formats/format_checks.h"
#include "tests/support/pictures.h"

#include <QDirIterator>
#include <QPainter>
#include <QRegularExpression>
#include <QTest>

using namespace puzzlewright;
using namespace puzzlewright::test;

namespace {

constexpr QRgb hiddenColour = qRgb(255, 0, 255);
constexpr QRgb shownColour = qRgb(0, 200, 0);

/// The bytes, and all that is packed or encoded within them.
QByteArrayList layersOf(const QByteArray& bytes)
{
    QByteArrayList layers{bytes};
    if (bytes.startsWith("PK")) {
        const ZipReader zip = ZipReader::open(bytes).value();
        for (const QString& name : zip.names()) {
            layers += layersOf(zip.read(name, 1 << 26).value());
        }
    } else if (bytes.startsWith("\x1f\x8b")) {
        layers << decompressed(bytes, 1 << 26);
    }
    for (qsizetype at = 0; bytes.startsWith("%PDF") && (at = bytes.indexOf("stream\n\x78", at) + 1) > 0;) {
        layers << qUncompress(QByteArray("\0\1\0\0", 4) + bytes.sliced(at + 6));
    }
    static const QRegularExpression base64("[A-Za-z0-9+/]{200,}");
    for (const QRegularExpressionMatch& match : base64.globalMatch(QString::fromLatin1(bytes))) {
        layers << QByteArray::fromBase64(match.captured().toLatin1());
    }
    return layers;
}

/// All that someone who is given the output could get from it.
class Output {
public:
    Output(const Format& format, const Pack& pack, const QJsonObject& options = {})
    {
        const QTemporaryDir folder;
        if (const auto written = writePack(format, pack, folder.filePath("out"), optionsOf(format.name, options));
            !written) {
            qFatal("%s: %s", qPrintable(format.name), qPrintable(written.error().text()));
        }
        for (QDirIterator each(folder.path(), QDir::Files, QDirIterator::Subdirectories); each.hasNext();) {
            m_layers += layersOf(readFile(each.next(), 1 << 26).value());
        }
    }

    [[nodiscard]] bool says(const QByteArray& word) const
    {
        QByteArray wide; // As a PDF has its title.
        for (const char letter : word) {
            wide += QByteArray(1, '\0') + letter;
        }
        return std::ranges::any_of(
            m_layers, [&](const QByteArray& layer) { return layer.contains(word) || layer.contains(wide); });
    }

    [[nodiscard]] bool shows(QRgb colour) const
    {
        const QByteArray pixel = QByteArray::fromHex(QColor(colour).name().toLatin1());
        return std::ranges::any_of(m_layers, [&](const QByteArray& layer) {
            return layer.contains(pixel.repeated(8)) ||
                   std::ranges::any_of(picturesIn(layer), [colour](const QImage& image) { return has(image, colour); });
        });
    }

    /// Even where it is transparent.
    static bool has(const QImage& image, QRgb colour)
    {
        const auto* pixels = reinterpret_cast<const QRgb*>(image.constBits());
        return std::any_of(pixels, pixels + qsizetype{image.width()} * image.height(), [colour](QRgb pixel) {
            return qAbs(qRed(pixel) - qRed(colour)) + qAbs(qGreen(pixel) - qGreen(colour)) +
                       qAbs(qBlue(pixel) - qBlue(colour)) <
                   40;
        });
    }

private:
    static QList<QImage> picturesIn(const QByteArray& bytes)
    {
        QList<QImage> pictures;
        for (const char* mark : {"\x89PNG", "\xff\xd8\xff", "RIFF", "GIF89a"}) {
            for (qsizetype at = 0; (at = bytes.indexOf(mark, at) + 1) > 0;) {
                pictures << QImage::fromData(bytes.sliced(at - 1)).convertToFormat(QImage::Format_ARGB32);
            }
        }
        return pictures;
    }

    QByteArrayList m_layers;
};

Photo photoHiding(const QRect& part)
{
    QImage image(240, 200, QImage::Format_RGB32);
    image.fill(shownColour);
    QPainter(&image).fillRect(part, QColor(hiddenColour));
    return photoOf(image);
}

/// Each hides its magenta in another way.
QList<Puzzle> hidingPuzzles()
{
    const Picture cropped{.photo = photoHiding({0, 0, 80, 200}), .crop = {80, 0, 160, 200}};
    return {JigsawPuzzle{cropped, GridSize{2, 2}}, SwapPuzzle{cropped.turned(true), {2, 2}},
            JigsawPuzzle{{.photo = photoHiding({0, 0, 12, 12}), .tilt = 20}, GridSize{2, 2}},
            JigsawPuzzle{.picture = {photoHiding({0, 170, 40, 30})},
                         .cutSize = PieceCount{6},
                         .shaping = {.outline = Outline::Heart}}};
}

Pack packWithSecrets(const Puzzle& puzzle)
{
    const QJsonObject foreign{{"theirs", "SECRET field"}};
    Level level{.title = "SHOWN", .puzzle = puzzle, .unknownFields = foreign, .designNotes = "SECRET idea"};
    if (const SokobanPuzzle* board = level.sokoban()) {
        level.snapshots << snapshotOf(*board, "SECRET version");
    }
    Level draft{.title = "SECRET draft", .puzzle = *blankPuzzle(kindOf(puzzle))};
    return {{.title = "SHOWN",
             .unknownFields = foreign,
             .designNotes = "SECRET plan",
             .look = {.unknownFields = foreign},
             .targets = {{.name = "SECRET target", .format = "html", .path = "SECRET.html"}}},
            {draft, level}};
}

Puzzle boardWithIntent()
{
    return SokobanPuzzle{boardOf("######|#@$ .#|######"), {}, {{Rule::Kind::BoxCrosses, {3, 1}}}, {{0, 0}}};
}

bool isPublishedWith(const Format& format, const Puzzle& puzzle)
{
    return format.kinds.contains(kindOf(puzzle)) && !(format.holds & Format::DesignWork);
}

} // namespace

class GateTest : public QObject {
    Q_OBJECT

private slots:
    void noFormatPublishesPrivateText()
    {
        int showing = 0;
        for (const Puzzle& puzzle : {boardWithIntent(), hidingPuzzles()[0], hidingPuzzles()[1]}) {
            const Pack pack = packWithSecrets(puzzle);
            QVERIFY(Output(*formatNamed("pack"), pack).says("SECRET"));
            for (const Format& format : formats()) {
                if (isPublishedWith(format, puzzle)) {
                    const Output output(format, pack);
                    QVERIFY2(!output.says("SECRET") && !output.says("box-crosses") && !output.says("\"locks\""),
                             qPrintable(format.name));
                    showing += output.says("SHOWN") ? 1 : 0;
                }
            }
        }
        QVERIFY(showing >= 20);
    }

    void noFormatPublishesHiddenPixels()
    {
        for (const Puzzle& puzzle : hidingPuzzles()) {
            const Pack pack{.levels = {{.puzzle = puzzle}}};
            QVERIFY(Output(*formatNamed("pack"), pack).shows(hiddenColour));
            QVERIFY(!Output(*formatNamed("pack"), pack, {{"private", false}}).shows(hiddenColour));
            for (const Format& format : formats()) {
                if (isPublishedWith(format, puzzle)) {
                    const Output output(format, pack);
                    QVERIFY2(!output.shows(hiddenColour), qPrintable(format.name));
                    // Otherwise this test cannot see into the format, and must learn to.
                    const bool hasOnlyLines = format.name == "svg" || format.name == "dxf";
                    QVERIFY2(output.shows(shownColour) || hasOnlyLines, qPrintable(format.name));
                }
            }
        }
    }

    void aPublishedPuzzleHasTheKeyAndTheCutOfItsSource()
    {
        const Picture busy{.photo = photoOf(busyImage({300, 240})), .crop = {40, 30, 220, 180}};
        QImage disc(200, 200, QImage::Format_ARGB32);
        disc.fill(Qt::transparent);
        QPainter painter(&disc);
        painter.setBrush(busyImage({200, 200}));
        painter.drawEllipse(5, 5, 190, 190);
        painter.end();
        QList<Puzzle> puzzles = hidingPuzzles();
        puzzles << withPhotoStudied(JigsawPuzzle{busy, PieceCount{12}, {contourFamily()}}).value()
                << withPhotoStudied(JigsawPuzzle{.picture = {.photo = photoOf(disc), .crop = {0, 0, 150, 200}},
                                                 .cutSize = PieceCount{8},
                                                 .shaping = {.outline = Outline::Transparency}})
                       .value();
        for (const Puzzle& source : std::as_const(puzzles)) {
            const Pack once = through("published", {.levels = {{.puzzle = source}}});
            for (const Pack& pack : {once, through("published", once), through("pack", once)}) {
                QVERIFY2(pack.levels.size() == 1, qPrintable(pack.details.title));
                const Puzzle& puzzle = pack.levels[0].puzzle;
                QCOMPARE(puzzleKey(puzzle), puzzleKey(source));
                QCOMPARE(fingerprintOf(cutPlanOf(puzzle).cut().value()),
                         fingerprintOf(cutPlanOf(source).cut().value()));
            }
            Puzzle edited = once.levels[0].puzzle;
            pictureOf(edited)->tilt += 1;
            QVERIFY(puzzleKey(edited) != puzzleKey(source));
        }
    }

    void soHasEachOtherCount()
    {
        const Picture busy{.photo = photoOf(busyImage({300, 240})), .crop = {40, 30, 220, 180}};
        for (const Puzzle& puzzle :
             {Puzzle(withPhotoStudied(JigsawPuzzle{busy, PieceCount{6}, {contourFamily()}}).value()),
              Puzzle(SwapPuzzle{busy, {3, 2}})}) {
            // One is its own count, and one too many for the photo.
            const Level level{.puzzle = puzzle, .otherCounts = {{12}, {6}, {9000}, {20}}};
            const QList<Level> sources = choicesOf(level);
            QCOMPARE(sources.size(), 3);
            QCOMPARE(QSet({level.key(), sources[1].key(), sources[2].key()}).size(), 3);
            const Pack once = through("published", {.levels = {level}});
            for (const Pack& pack : {once, through("published", once)}) {
                const QList<Level> choices = choicesOf(pack.levels.at(0));
                QVERIFY(std::ranges::equal(choices, sources, {}, &Level::key, &Level::key));
                QCOMPARE(fingerprintOf(cutPlanOf(choices[1].puzzle).cut().value()),
                         fingerprintOf(cutPlanOf(sources[1].puzzle).cut().value()));
            }
        }
    }

    void onlyAPackForThePlayerSpellsOutAMessage()
    {
        for (const Puzzle& puzzle : {boardWithIntent(), hidingPuzzles()[0]}) {
            const Pack pack{
                .levels = {{.puzzle = puzzle, .gift = {false, "SURPRISE", "https://example.org/SURPRISE"}}}};
            for (const Format& format : formats()) {
                if (isPublishedWith(format, puzzle)) {
                    QVERIFY2(Output(format, pack).says("SURPRISE") == (format.name == "published"),
                             qPrintable(format.name));
                }
            }
        }
    }

    void onlyALinkToTheWebOrToMailIsPublished()
    {
        const auto published = [](const char* link) {
            return through("published", {.levels = {{.puzzle = boardWithIntent(), .gift = {.link = link}}}})
                .levels.at(0)
                .gift.link;
        };
        for (const char* link : {"https://example.org/a?b#c", "HTTP://例子.example", "mailto:ann@example.org"}) {
            QCOMPARE(published(link), link);
        }
        for (const char* link : {"javascript:alert(1)", " JavaScript://example.org/%0Aalert(1)", "file:///etc/passwd",
                                 "data:text/html,x", "example.org", "https:", "https://bank.example@example.org"}) {
            QCOMPARE(published(link), "");
        }
    }

    void aMysteryIsWrappedOnEveryCover()
    {
        const auto hasPhoto = [](const QImage& image) {
            return Output::has(image.convertToFormat(QImage::Format_ARGB32), shownColour);
        };
        for (const bool isMystery : {false, true}) {
            const Pack pack{.levels = {{.puzzle = hidingPuzzles()[0], .gift = {isMystery}}}};
            QCOMPARE(hasPhoto(coverOf(pack.levels[0], {60, 60})), !isMystery);
            for (const char* name : {"html", "published"}) {
                QCOMPARE(hasPhoto(previewFirstScreen(jobFor(*formatNamed(name), pack), {360, 310}).value()),
                         !isMystery);
            }
        }
    }

    void aCaptionIsInEveryPictureAndNeedsNoFont()
    {
        constexpr QRgb ink = qRgb(255, 120, 0);
        Puzzle puzzle = hidingPuzzles()[0];
        const PuzzleKey plain = puzzleKey(puzzle);
        pictureOf(puzzle)->captions = {{.text = "■",
                                        .font = "No such font",
                                        .glyphs = "M-500 -500L500 -500L500 500L-500 500",
                                        .centre = {0.25, 0.25},
                                        .size = 0.4,
                                        .colour = ink}};
        QVERIFY(puzzleKey(puzzle) != plain);
        const QImage picture = renderPicture(*pictureOf(puzzle)).value();
        QCOMPARE(std::pair(picture.pixel(40, 50), picture.pixel(120, 50)), std::pair(ink, shownColour));
        const Pack pack{.levels = {{.puzzle = puzzle, .gift = {true, "Hello", "typed"}, .otherCounts = {{12}}}}};
        QVERIFY(through("pack", pack) == pack);
        const Output saved(*formatNamed("pack"), pack);
        QVERIFY(saved.says("\"gifts\"") && saved.says("\"piece-counts\""));
        QCOMPARE(renderPicture(*pictureOf(through("published", pack).levels.at(0).puzzle)).value(), picture);
        for (const Format& format : formats()) {
            if (isPublishedWith(format, puzzle) && !QStringList{"svg", "dxf", "published"}.contains(format.name)) {
                QVERIFY2(Output(format, pack).shows(ink), qPrintable(format.name));
            }
        }
    }

    void aMalformedCaptionIsRefused()
    {
        const QJsonObject sound = toJson(Caption{.text = "生日快乐\nOla"}.typeset());
        QVERIFY(captionFromJson(sound)->bounds().height() > 2000);
        for (const auto& [key, value] : QList<std::pair<QString, QJsonValue>>{{"glyphs", "M1"},
                                                                              {"glyphs", "M0 0C1 1"},
                                                                              {"glyphs", "M0 0L2000000000 0"},
                                                                              {"glyphs", "<svg>"},
                                                                              {"size", 0},
                                                                              {"centre", QJsonArray{2, 0}},
                                                                              {"colour", "x"},
                                                                              {"backing", "glow"}}) {
            QJsonObject fields = sound;
            fields[key] = value;
            QVERIFY2(!captionFromJson(fields), qPrintable(key));
        }
    }

    void whatIsShownIsPublishedUnchanged()
    {
        const Picture picture{.photo = photoOf(busyImage({300, 240})), .quarterTurns = 1, .crop = {40, 30, 150, 180}};
        const Pack pack = through("published", {.levels = {{.puzzle = SwapPuzzle{picture}}}});
        QCOMPARE(renderPicture(*pictureOf(pack.levels.at(0).puzzle)).value(), renderPicture(picture).value());
    }

    void everyFormatShowsTheIntendedSolution()
    {
        const Pack pack{.levels = {{.puzzle = SokobanPuzzle{boardOf("######|#    #|#@$ .#|######"),
                                                            {{"Best", "RR"}, {"Mine", "udRR", {}, true}}}}}};
        for (const Format& format : formats()) {
            if (isPublishedWith(format, pack.levels[0].puzzle)) {
                const WriteJob job = jobFor(format, pack);
                QCOMPARE(lurdOf(job.parOf(job.pack.levels[0])), "udRR");
            }
        }
        const Output game(*formatNamed("game"), pack, {{"solutions", false}});
        QVERIFY(game.says(R"("moves":4)") && !game.says("udRR"));
    }
};

QTEST_MAIN(GateTest)
#include "gate_test.moc"
