#include "core/formats/common/file_io.h"
#include "core/formats/native/features_json.h"
#include "core/formats/sharing.h"
#include "core/formats/web/level_link.h"
#include "core/render/tile_atlas.h"
#include "core/sokoban/board_text.h"
#include "core/sokoban/reshape.h"
#include "tests/core/formats/format_checks.h"
#include "tests/core/formats/web_samples.h"
#include "tests/support/long_solution.h"
#include "tests/support/pictures.h"

#include <QBuffer>
#include <QDir>
#include <QImageReader>
#include <QJsonDocument>
#include <QPainter>
#include <QTest>

using namespace puzzlewright;
using namespace puzzlewright::test;

namespace {

const QUrl page("https://example.org/play.html");

Pack packWithSecrets()
{
    Level level = levelOf("  ####|###  ##|#@$  .#|#######", "Nook");
    level.notes = "Mind the corner.";
    level.designNotes = "SECRET";
    level.tags = {"SECRET"};
    level.sokoban()->solutions = {{"SECRET short", "RRR"}, {"SECRET name", "RRudR", "SECRET note", true}};
    return {{.title = "A pack", .author = "Ann", .designNotes = "SECRET"}, {levelOf("#####|#@$.#|#####"), level}};
}

Pack unsolvablePack()
{
    return {.levels = {levelOf("#####|#$@.#|#####")}};
}

/// As Qt's own reader puts them together.
QList<QImage> framesOf(QByteArray gif)
{
    QBuffer buffer(&gif);
    QImageReader reader(&buffer, "gif");
    QList<QImage> frames;
    for (QImage frame; reader.read(&frame);) {
        frames << frame.copy();
    }
    return frames;
}

/// The mean over the cell's pixels and channels.
int differenceIn(Point cell, int side, const QImage& one, const QImage& other)
{
    int sum = 0;
    for (const Point point : Rect{cell.x * side, cell.y * side, side, side}) {
        const QRgb a = one.pixel(point.x, point.y);
        const QRgb b = other.pixel(point.x, point.y);
        sum += qAlpha(a) == 0 && qAlpha(b) == 0 ? 0
                                                : qAbs(qRed(a) - qRed(b)) + qAbs(qGreen(a) - qGreen(b)) +
                                                      qAbs(qBlue(a) - qBlue(b)) + qAbs(qAlpha(a) - qAlpha(b));
    }
    return sum / (3 * side * side);
}

/// The link, and what a page must make of it.
QJsonObject linkSample(const Pack& pack, bool holdsSolution = true)
{
    const WriteJob job = jobFor(*formatNamed("html"), pack);
    const Level& level = job.pack.levels[0];
    const Moves solution = job.parOf(level);
    QJsonObject fields = boardJson(trimmed(withoutMarkers(level.sokoban()->board)));
    fields["title"] = level.title;
    fields["author"] = level.author;
    fields["notes"] = level.notes;
    fields["solution"] = holdsSolution ? QString::fromStdString(lurdOf(solution)).toLower() : "";
    if (!solution.empty()) {
        fields["par"] = QJsonArray{static_cast<int>(solution.size()), pushCount(solution)};
    }
    return {{"hash", '#' + QUrl(sharedLink(pack, page).value()).fragment()},
            {"level", fields},
            {"allowsHints", pack.details.help.hints}};
}

} // namespace

/// Also leaves links in the build folder, for resources/web/tests.
class SharingTest : public QObject {
    Q_OBJECT

private slots:
    void theBoardGoesAlone()
    {
        QCOMPARE(sharedBoard(levelAlone(packWithSecrets(), 1)).value(), "  ####\n###  ##\n#@$  .#\n#######\n");
    }

    void aPostPastesBackWhole()
    {
        for (const QString title : {"Nook", "", "#1: [b]拼图[/b]"}) {
            Pack pack = levelAlone(packWithSecrets(), 1);
            pack.levels[0].title = title;
            const ForumPost post = sharedPost(pack).value();
            QVERIFY(post.hasSolution && !post.text.contains("SECRET"));
            QVERIFY2(post.text.contains("--####\n###--##\n#@$--.#\n"), qPrintable(post.text));
            const Level back = packIn(post.text).levels.value(0);
            QCOMPARE((QStringList{back.title, back.author, back.notes}),
                     (QStringList{title, "Ann", "Mind the corner."}));
            QCOMPARE(textOf(back.sokoban()->board), textOf(pack.levels[0].sokoban()->board));
            QCOMPARE(back.sokoban()->solutions.size(), 1);
            QCOMPARE(back.sokoban()->solutions[0].moves, "RRudR");
        }
        const ForumPost unsolved = sharedPost(unsolvablePack()).value();
        QVERIFY(!unsolved.hasSolution);
        QCOMPARE(unsolved.text, "#####\n#$@.#\n#####\n");
    }

    void aPictureShowsOnlyWhatTheLevelDoes()
    {
        QImage photo(240, 200, QImage::Format_RGB32);
        photo.fill(Qt::green);
        QPainter(&photo).fillRect(0, 170, 40, 30, Qt::magenta);
        const JigsawPuzzle heart{
            .picture = {photoOf(photo)}, .cutSize = PieceCount{6}, .shaping = {.outline = Outline::Heart}};
        const QImage picture = sharedPicture({.levels = {{.puzzle = heart}}}).value();
        QCOMPARE(picture.size(), photo.size());
        QCOMPARE(picture.pixel(120, 100), qRgb(0, 255, 0));
        QCOMPARE(picture.pixel(10, 190), qRgba(0, 0, 0, 0));
    }

    void aDraftIsNotShared()
    {
        const Pack draft{.levels = {levelOf("#####|#@$ #|#####")}};
        QVERIFY(sharedBoard(draft).error().message.contains("not complete enough"));
        QVERIFY(!sharedPicture(draft) && !sharedPost(draft) && !sharedAnimation(draft) && !sharedPage(draft) &&
                !sharedLink(draft, page));
    }

    void eachFrameShowsThePositionAfterAMove()
    {
        constexpr int side = 48;
        const Pack pack = levelAlone(packWithSecrets(), 1);
        QByteArray gif = sharedAnimation(pack).value();
        const QList<QImage> frames = framesOf(gif);
        const std::string moves = "rrudr";
        QCOMPARE(frames.size(), 6);
        Board board = pack.levels[0].sokoban()->board;
        Sprite player = Sprite::Player;
        for (std::size_t made = 0; made <= moves.size(); ++made) {
            if (made > 0) {
                const char move = moves[made - 1];
                QVERIFY(stepForward(board, *directionOf(move)));
                player = move == 'r' ? Sprite::PlayerRight : move == 'u' ? Sprite::PlayerUp : Sprite::Player;
            }
            Board empty = board;
            const Point start = *board.start();
            empty.set(start, vacated(board.at(start)));
            QImage expected = renderBoard(empty, side);
            QPainter(&expected).drawImage(start.x * side, start.y * side, Skin().image(player, side));
            QCOMPARE(frames[made].size(), expected.size());
            for (const Point cell : board.bounds()) {
                QCOMPARE_LE(differenceIn(cell, side, frames[made], expected), 2);
            }
        }
        QBuffer buffer(&gif);
        QCOMPARE(QImageReader(&buffer).loopCount(), -1);
    }

    void fiveHundredMovesTakeUnderTwoMegabytes()
    {
        for (const Photo& tiles : {Photo(), noisyTiles()}) {
            for (const int side : {10, 21, 32, 256}) {
                QByteArray gif = sharedAnimation({{.tiles = tiles}, {levelOf500Moves(side)}}).value();
                QCOMPARE_LT(gif.size(), 2'000'000);
                QBuffer buffer(&gif);
                QCOMPARE(QImageReader(&buffer).imageCount(), 501);
            }
        }
    }

    void aGifIsWrittenByItsNameAndReadAsAPhoto()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("a.gif");
        const Result<void> unsolved = writePack(*formatForPath(path), unsolvablePack(), path);
        QVERIFY(!unsolved && unsolved.error().message.contains("no solution") && !QFile::exists(path));
        QVERIFY(writePack(*formatForPath(path), packWithSecrets(), path));
        QCOMPARE(readPack(path).value().format->name, "photo");
    }

    void anAddressIsTakenAsPeopleGiveIt()
    {
        const auto taken = [](const QString& text) { return pageAddressFrom(text).toString(QUrl::FullyEncoded); };
        QCOMPARE(taken(" example.org/my levels.html#3\n"), "https://example.org/my%20levels.html");
        QCOMPARE(taken("http://ann:word@example.org:81/?p=1"), "http://example.org:81/?p=1");
        QCOMPARE(taken("file:///home/ann/page.html"), "file:///home/ann/page.html");
        for (const char* wrong : {"", "https://", "my page", "puzzles", "/home/ann", "ftp://example.org"}) {
            QCOMPARE(taken(wrong), "");
        }
    }

    /// People keep links, so the page's tests read this very one too.
    void aLinkKeepsItsForm()
    {
        QCOMPARE(
            sharedLink(levelAlone(packWithSecrets(), 1), page).value(),
            "https://example.org/"
            "play.html#level=1.WzcsNCw1LDMsMSwiTm9vayIsIkFubiIsIk1pbmQgdGhlIGNvcm5lci4iXQ.AJJIJSJxUaJJJJaL.c298fe65");
    }

    void aLinkHasTheSecondFormOnlyForMechanics()
    {
        Level level = levelOf("#####|#@$.#|#####");
        const QString plain = sharedLink({.levels = {level}}, page).value();
        level.sokoban()->board.setMarkers({1, 1}, {"lamp"});
        QCOMPARE(sharedLink({.levels = {level}}, page).value(), plain);
        level.sokoban()->board.setFeature({3, 1}, {Feature::Kind::Ice});
        QVERIFY(sharedLink({.levels = {level}}, page).value().contains("#level=2."));
    }

    void linksAreLeftForThePage()
    {
        const QString markup = "<img src=x onerror=alert(1)> %1 &amp; \"拼图\" 🧩";
        Level marked = levelOf("#######|#  @  #|# $ . #|#######", markup); // The first level of the sample page.
        marked.author = marked.notes = markup;
        QJsonArray samples{
            linkSample({.levels = {marked}}), linkSample(unsolvablePack()),
            linkSample(levelAlone(packWithSecrets(), 1)),
            linkSample({{.help = PlayerHelp::all(false)}, {marked}}, false),
            linkSample({.levels = {{.puzzle = SokobanPuzzle{exactBoardOf("_____|_---_|_+$--|_-*--")}}}})};
        for (const int side : {7, 10, 256}) {
            samples.append(linkSample({.levels = {levelOf500Moves(side)}}));
        }
        for (const QList<Level> levels = webMechanicsPack().levels; const Level& level : levels) {
            samples.append(linkSample({.levels = {level}}));
        }
        Level endless = levelOf("######|# @$.#|######");
        endless.sokoban()->solutions = {{.moves = QByteArray("lr").repeated(100'000).toStdString() + 'R'}};
        samples.append(linkSample({.levels = {endless}}, false));
        const QDir folder(QCoreApplication::applicationDirPath() + "/../web");
        QVERIFY(folder.mkpath("."));
        QVERIFY(writeFile(folder.filePath("links.json"), QJsonDocument(samples).toJson()));

        QVERIFY(sharedAnimation({.levels = {endless}}).error().message.contains("limit"));
        marked.notes = QString(50'000, u'x');
        QVERIFY(sharedLink({.levels = {marked}}, page).error().message.contains("too long"));
    }
};

QTEST_MAIN(SharingTest)
#include "sharing_test.moc"
