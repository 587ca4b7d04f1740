#include "core/formats/common/file_io.h"
#include "core/formats/native/features_json.h"
#include "core/formats/web/web_page.h"
#include "core/photo/picture_render.h"
#include "core/play/attempt_json.h"
#include "core/play/ranking.h"
#include "core/play/sokoban_game.h"
#include "core/sokoban/mechanics.h"
#include "tests/core/formats/format_checks.h"
#include "tests/core/formats/web_cut_samples.h"
#include "tests/core/formats/web_samples.h"
#include "tests/core/play/random_play.h"
#include "tests/support/outside_files.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QPainter>
#include <QTest>

using namespace puzzlewright;
using namespace puzzlewright::test;

namespace {

const QString hostile = "</script><!--<img src=x onerror=alert(1)> %1 &amp; 拼图";

/// With `hasBlankHalf`, several pieces look the same.
Picture samplePicture(bool hasBlankHalf)
{
    QImage image(600, 400, QImage::Format_RGB32);
    QPainter painter(&image);
    QConicalGradient colours(260, 170, 0);
    colours.setStops({{0, Qt::red}, {0.25, Qt::yellow}, {0.5, Qt::darkGreen}, {0.75, Qt::blue}, {1, Qt::red}});
    painter.fillRect(image.rect(), colours);
    painter.fillRect(0, 0, 600, hasBlankHalf ? 200 : 0, Qt::white);
    painter.end();
    return {*Photo::fromImage(image)};
}

Pack samplePack()
{
    Pack pack{{hostile, "An author", hostile}};
    pack.levels << levelOf("#######|#  @  #|# $ . #|#######", hostile)
                << Level{.puzzle = JigsawPuzzle{samplePicture(false), GridSize{3, 2}}}
                << Level{.puzzle = SwapPuzzle{samplePicture(false), {3, 2}}}
                << Level{.puzzle = SokobanPuzzle{exactBoardOf("---_|+$--|-*--")}}
                << Level{.puzzle = JigsawPuzzle{.picture = samplePicture(true),
                                                .cutSize = GridSize{3, 2},
                                                .style = {squareFamily()},
                                                .rotatesPieces = true}}
                << Level{.puzzle = SwapPuzzle{samplePicture(true), {3, 2}}}
                << Level{.puzzle = SwapPuzzle{samplePicture(true), {3, 4}, 20}}
                << Level{.puzzle = SokobanPuzzle{exactBoardOf("----|-@--|-$--|--.-")}}
                << Level{.puzzle = JigsawPuzzle{.picture = samplePicture(false),
                                                .cutSize = GridSize{3, 2},
                                                .mode = JigsawMode::Table}}
                << Level{.puzzle = JigsawPuzzle{.picture = samplePicture(false),
                                                .cutSize = PieceCount{8},
                                                .style = {*cutFamilyNamed("hexagon")},
                                                .mode = JigsawMode::Table,
                                                .rotatesPieces = true}}
                << Level{.puzzle = JigsawPuzzle{.picture = samplePicture(false),
                                                .cutSize = PieceCount{8},
                                                .style = {*cutFamilyNamed("radial")},
                                                .rotatesPieces = true,
                                                .shaping = {.outline = Outline::Circle}}}
                << Level{.puzzle = JigsawPuzzle{
                             samplePicture(true), GridSize{3, 2}, {squareFamily()}, JigsawMode::Table, true}};
    pack.levels.first().notes = hostile;
    return pack;
}

/// Large puzzles, and a look.
Pack dressedPack()
{
    const QByteArray wall(30, '#');
    const QByteArray room = "|#" + QByteArray(28, '-') + '#';
    const QByteArray wide = wall + "|#@$." + QByteArray(25, '-') + '#' + room.repeated(17) + '|' + wall;
    QImage night(400, 600, QImage::Format_RGB32);
    night.fill(Qt::black);
    Pack pack{{.title = "Dressed", .help = PlayerHelp::all(false)}};
    pack.levels << levelOf(wide.constData(), QString("A long title ").repeated(5))
                << Level{.title = "Tray", .puzzle = JigsawPuzzle{samplePicture(false), GridSize{12, 8}}}
                << Level{.title = "Night",
                         .puzzle = JigsawPuzzle{{*Photo::fromImage(night)}, GridSize{2, 3}, {squareFamily()}}}
                << Level{.title = "Table",
                         .puzzle = JigsawPuzzle{
                             .picture = samplePicture(false), .cutSize = GridSize{12, 8}, .mode = JigsawMode::Table}};
    pack.details.look = {
        samplePicture(true).photo, QColor("#e0a800"), QColor("#204030"), {}, hostile, "Well done", "All done"};
    return pack;
}

/// Small and crowded, so that the mechanics meet each other. It may be incomplete.
Board anyBoardWithMechanics(Random& random)
{
    Board board = exactBoardOf("-----|-----|-----|-----");
    const auto anyCell = [&random] { return Point{random.below(5), random.below(4)}; };
    const auto anyColour = [&random] { return static_cast<Colour>(random.below(3)); };
    for (int left = random.below(3); left > 0; --left) {
        board.set(anyCell(), Cell::Wall);
    }
    for (int left = random.below(9); left > 0; --left) {
        board.setFeature(anyCell(), {Feature::Kind::Ice});
    }
    for (const FeatureType* type : featureTypes()) {
        for (int left = random.below(3); left > 0; --left) {
            const Colour colour = random.below(5) == 0 ? Colour::Blue : Colour::Red;
            board.setFeature(anyCell(), {type->kind, type->hasColour ? colour : Colour::None,
                                         type->hasDirection ? directions[random.below(4)] : Direction::Left});
        }
    }
    for (const Cell cell : {Cell::Target, Cell::Box, Cell::Box, Cell::Box}) {
        if (const Point point = anyCell(); random.below(5) > 0) {
            board.set(point, cell);
            board.setBoxColour(point, anyColour());
            board.setTargetColour(point, anyColour());
        }
    }
    board.set(anyCell(), Cell::Start);
    board.setSpareBoxes(true);
    return board;
}

/// The player, the boxes with their colours, the open holes and the shut doors, in reading order.
QString piecesOf(const Board& position)
{
    QStringList pieces;
    for (const Point point : position.bounds()) {
        const Feature::Kind kind = position.featureAt(point).kind;
        const std::string box =
            hasBox(position.at(point)) ? "$" + std::string(nameOf(position.boxColourAt(point))) : "";
        pieces << QString::fromStdString(box) + (position.start() == point ? "@" : "") +
                      (kind == Feature::Kind::Hole ? "o" : "") +
                      (kind == Feature::Kind::Door && !isDoorOpen(position, point) ? "|" : "");
    }
    return pieces.join(u',');
}

/// Random events, each with whether it was accepted and what it led to.
QJsonObject wanderingOn(const Board& board, Random& random)
{
    const Level level{.puzzle = SokobanPuzzle{board}};
    Playthrough play = Playthrough::replay(level.puzzle, {level.key()}).value();
    const auto& game = dynamic_cast<const SokobanGame&>(play.game());
    QJsonArray steps;
    for (int left = 60; left > 0; --left) {
        const Event event = anyEvent(play, random);
        const bool accepted = play.record(event);
        steps.append(QJsonArray{toJson(std::span(&event, 1)).first(), accepted, piecesOf(game.state().position()),
                                game.counts().moves, game.counts().pushes, game.isSolved()});
    }
    return {{"level", boardJson(board)}, {"steps", steps}};
}

QJsonObject stateOf(const Playthrough& play)
{
    const Tally& tally = play.tally();
    return {{"position", play.game().save()},
            {"moves", play.game().counts().moves},
            {"pushes", play.game().counts().pushes},
            {"solved", play.game().isSolved()},
            {"at", qint64{tally.at.count()}},
            {"clock", qint64{tally.clock.count()}},
            {"undos", tally.undos},
            {"restarts", tally.restarts},
            {"aids", QJsonArray::fromStringList(namesOf(tally.aids))}};
}

/// Goes on with random events until soon after a win, and says what came of each.
QJsonObject recordingOf(Playthrough& play, Random& random, QList<Score>& wins)
{
    QJsonObject recording{{"start", toJson(play.attempt())}, {"dealt", stateOf(play)}};
    QJsonArray steps;
    for (int left = 60; left > 0; --left) {
        const bool wasSolved = play.game().isSolved();
        const Event event = anyEvent(play, random);
        const bool accepted = play.record(event);
        steps.append(QJsonObject{
            {"event", toJson(std::span(&event, 1)).first()}, {"accepted", accepted}, {"state", stateOf(play)}});
        if (!wasSolved && play.game().isSolved()) {
            wins << scoreOf(play, QString::number(wins.size()));
            left = std::min(left, 6);
        }
    }
    recording["steps"] = steps;
    recording["end"] = toJson(play.attempt());
    return recording;
}

QJsonObject recordingsOf(const Level& level)
{
    const Picture* picture = pictureOf(level.puzzle);
    const Lookalikes lookalikes =
        picture ? Lookalikes(*renderPicture(*picture), *cutPlanOf(level.puzzle).cut()) : Lookalikes();
    Random random(1);
    QJsonArray attempts;
    QList<Score> wins;
    std::optional<Attempt::Checkpoint> checkpoint;
    for (int tried = 0; (wins.size() < 30 || tried < 80) && tried < 5000; ++tried) {
        const Attempt start{level.key(), static_cast<quint32>(random.next()), lookalikes.likenesses(), checkpoint};
        Playthrough play = Playthrough::replay(level.puzzle, start).value();
        const qsizetype winsBefore = wins.size();
        if (const QJsonObject recording = recordingOf(play, random, wins); tried < 80 || wins.size() > winsBefore) {
            attempts.append(recording);
        }
        checkpoint =
            tried % 4 == 0 ? std::optional(Attempt::Checkpoint{play.game().save(), play.tally()}) : std::nullopt;
    }
    QJsonArray scores;
    for (const Score& score : std::as_const(wins)) {
        scores.append(QJsonObject{{"name", score.name},
                                  {"time", qint64{score.time.count()}},
                                  {"moves", score.moves},
                                  {"pushes", score.pushes}});
    }
    QJsonArray order;
    for (const Score& score : ranked(wins, rankingOrder(level.puzzle))) {
        order.append(score.name);
    }
    return {{"attempts", attempts}, {"scores", scores}, {"order", order}};
}

} // namespace

/// Also leaves a page and recorded attempts in the build folder, for resources/web/tests.
class WebPageTest : public QObject {
    Q_OBJECT

private slots:
    void writesOneSmallSelfContainedPage()
    {
        const QDir samples(QCoreApplication::applicationDirPath() + "/../web");
        QVERIFY(samples.mkpath("."));
        const Pack pack = samplePack();
        QVERIFY(writePack(*formatNamed("html"), pack, samples.filePath("page.html")));
        QVERIFY(writePack(*formatNamed("pack"), pack, samples.filePath("page.pwpack")));
        for (const QString release : {"1", "2"}) {
            const Pack released = readPack(projectFile("tests/releases/" + release + "/everything.pwpack"))->pack;
            QVERIFY(writePack(*formatNamed("html"), released, samples.filePath("released-" + release + ".html")));
        }
        QVERIFY(writePack(*formatNamed("site"), dressedPack(), samples.filePath("site")));
        QVERIFY(writePack(*formatNamed("html"), {dressedPack().details, pack.levels.first(1)},
                          samples.filePath("one level.html")));
        QVERIFY(writePack(*formatNamed("html"), webGiftPack(samplePicture(false)), samples.filePath("gift.html")));
        QVERIFY(writePack(*formatNamed("pack"), webGiftPack(samplePicture(false)), samples.filePath("gift.pwpack")));
        QVERIFY(writeFile(samples.filePath("host.html"),
                          "<!doctype html>" + embeddingSnippet("one level.html", hostile).toUtf8()));
        QJsonArray recordings;
        for (const Level& level : pack.levels) {
            recordings.append(recordingsOf(level));
        }
        QVERIFY(
            writeFile(samples.filePath("recordings.json"), QJsonDocument(recordings).toJson(QJsonDocument::Compact)));

        const QString page = *readFile(samples.filePath("page.html"), 1 << 24);
        QCOMPARE(page.count("</script>"), 3);
        QCOMPARE(page.count("data:image/jpeg"), 3);
        QVERIFY(!page.contains("<img"));
        const QString data = page.section("id=\"pack\">", 1).section("</script>", 0, 0);
        QCOMPARE(QJsonDocument::fromJson(data.toUtf8()).object().value("title"), hostile);
        QVERIFY(page.toUtf8().size() - data.toUtf8().size() < 150'000);
    }

    void onlyAPackWithMechanicsCarriesTheirArtAndWords()
    {
        const QDir samples(QCoreApplication::applicationDirPath() + "/../web");
        QVERIFY(samples.mkpath("."));
        const Pack pack = webMechanicsPack();
        QCOMPARE(losses(*formatNamed("html"), pack), QStringList());
        QVERIFY(writePack(*formatNamed("html"), pack, samples.filePath("mechanics.html")));
        QVERIFY(writePack(*formatNamed("pack"), pack, samples.filePath("mechanics.pwpack")));
        const QTemporaryDir folder;
        QVERIFY(writePack(*formatNamed("site"), pack, folder.filePath("site")));
        QVERIFY(writePack(*formatNamed("html"), {.levels = {levelOf("#####|#@$.#|#####")}}, folder.filePath("a.html")));
        const QByteArray classic = *readFile(folder.filePath("a.html"), 1 << 24);
        for (const QString& path : {samples.filePath("mechanics.html"), folder.filePath("site/index.html")}) {
            const QByteArray page = *readFile(path, 1 << 24);
            for (const char* part : {R"(id="door-open-red")", "onto ice slides", R"("is":"marker")"}) {
                QVERIFY2(page.contains(part) && !classic.contains(part), part);
            }
            QVERIFY(!page.contains("boss trigger"));
        }
    }

    void attemptsWithMechanicsAreLeftForThePage()
    {
        Random random(1);
        QJsonArray recordings;
        while (recordings.size() < 400) {
            if (const Board board = anyBoardWithMechanics(random); isComplete(board)) {
                recordings.append(wanderingOn(board, random));
            }
        }
        const QDir samples(QCoreApplication::applicationDirPath() + "/../web");
        QVERIFY(samples.mkpath("."));
        QVERIFY(
            writeFile(samples.filePath("mechanics.json"), QJsonDocument(recordings).toJson(QJsonDocument::Compact)));
    }

    void everyCutIsLeftForThePage()
    {
        const QDir samples(QCoreApplication::applicationDirPath() + "/../web");
        QVERIFY(samples.mkpath("."));
        const Pack pack = webCutsPack(samplePicture(false));
        QCOMPARE(losses(*formatNamed("html"), pack), QStringList());
        QVERIFY(writePack(*formatNamed("html"), pack, samples.filePath("cuts.html")));
        QJsonArray recordings;
        for (const Level& level : pack.levels) {
            recordings.append(aidsRecordedOn(std::get<JigsawPuzzle>(level.puzzle)));
        }
        QVERIFY(writeFile(samples.filePath("cuts.json"), QJsonDocument(recordings).toJson(QJsonDocument::Compact)));
    }

    void aSiteDropsTheFilesOfItsLastExport()
    {
        const QTemporaryDir folder;
        const QDir files(folder.filePath("files"));
        Pack pack = dressedPack();
        QVERIFY(writePack(*formatNamed("site"), pack, folder.path()));
        QCOMPARE(files.entryList({"*.js"}).size(), 2);
        QVERIFY(!readFile(folder.filePath("index.html"), 1 << 24)->contains("data:image/jpeg"));
        pack = {{}, pack.levels.first(1)};
        QVERIFY(writePack(*formatNamed("site"), pack, folder.path()));
        QCOMPARE(files.entryList(QDir::Files), QStringList());
    }

    void holdsASolutionOnlyForHints()
    {
        const QTemporaryDir folder;
        const auto pageOf = [&folder](bool allowsHints, const QJsonObject& options) {
            const Pack pack{{.help = PlayerHelp::all(allowsHints)}, {levelOf("######|#@$ .#|######")}};
            return writePack(*formatNamed("html"), pack, folder.filePath("page.html"), test::optionsOf("html", options))
                .and_then([&] { return readFile(folder.filePath("page.html"), 1 << 24); })
                .value_or("");
        };
        QVERIFY(pageOf(true, {}).contains(R"("par":[2,2],"solution":"rr")"));
        QVERIFY(pageOf(false, {}).contains(R"("par":[2,2],"solution":"")"));
        QVERIFY(pageOf(true, {{"solutions", false}}).contains(R"("par":[2,2],"solution":"")"));
    }

    void eachSwitchOfHelpIsKept()
    {
        const QTemporaryDir folder;
        const auto written = [&folder](const char* format, const Pack& pack, const QString& name, const QString& file) {
            return writePack(*formatNamed(format), pack, folder.filePath(name))
                .and_then([&] { return readFile(folder.filePath(file), 1 << 24); })
                .value_or("");
        };
        for (int bits = 0; bits < 8; ++bits) {
            const PlayerHelp help{(bits & 1) != 0, (bits & 2) != 0, (bits & 4) != 0};
            const Pack pack{{.help = help}, {levelOf("######|#@$ .#|######")}};
            const QByteArray json = written("folder", pack, "pack", "pack/pack.json");
            QCOMPARE(readPack(folder.filePath("pack"))->pack.details, pack.details);
            QCOMPARE(json.contains("partial-help"), bits != 0 && bits != 7); // Which older builds refuse.
            const QByteArray page = written("html", pack, "page.html", "page.html");
            QCOMPARE(page.contains(R"("allowsHints":true)"), help.hints);
            QCOMPARE(page.contains(R"("warnsOfLoss":true)"), help.lostWarning);
            QCOMPARE(page.contains(R"("solution":"rr")"), help.hints && help.solutions);
        }
    }

    void theLookIsSavedWithThePack()
    {
        const QTemporaryDir folder;
        Pack pack = dressedPack();
        pack.details.look.unknownFields = {{"font", "Serif"}, {"backgroundPicture", 7}};
        QVERIFY(writePack(*formatNamed("pack"), pack, folder.filePath("a.pwpack")));
        const Result<OpenedPack> opened = readPack(folder.filePath("a.pwpack"));
        QVERIFY(opened->pack.details.look == pack.details.look);
        QCOMPARE(opened->warnings.size(), 1);
        QVERIFY(losses(*formatNamed("sok"), pack).join(u' ').contains("logo"));
    }

    void leavesOutDraftsAndSaysSo()
    {
        Pack pack{{}, {levelOf("####|#$.#|####"), Level{.puzzle = SwapPuzzle{}}}};
        const QTemporaryDir folder;
        QVERIFY(!writePack(*formatNamed("html"), pack, folder.filePath("page.html")));
        pack.levels << levelOf("#####|#@$.#|#####");
        QVERIFY(losses(*formatNamed("html"), pack).value(0).startsWith("2 draft"));
        QVERIFY(writePack(*formatNamed("html"), pack, folder.filePath("page.html")));
    }
};

QTEST_MAIN(WebPageTest)
#include "web_page_test.moc"
