#include "core/formats/common/file_io.h"
#include "core/photo/picture_render.h"
#include "core/play/swap_game.h"
#include "core/play/tray_game.h"
#include "core/sokoban/moves.h"
#include "tests/core/formats/format_checks.h"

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
                << Level{.puzzle = SwapPuzzle{samplePicture(true), {3, 2}}};
    return pack;
}

QJsonObject stepOf(const QJsonArray& move, bool accepted, const QVariantList& state, int moves, bool solved)
{
    return {{"move", move},
            {"accepted", accepted},
            {"state", QJsonArray::fromVariantList(state)},
            {"moves", moves},
            {"solved", solved}};
}

using Player = std::function<QJsonObject(Random&)>;

/// Each of these makes one random move in a game of its own, and says what came of it.
Player playerOf(const SokobanPuzzle& puzzle)
{
    return [board = puzzle.board, moves = 0, pushes = 0](Random& random) mutable {
        const int direction = random.below(4);
        const auto move = stepForward(board, directions[direction]);
        pushes += move && move->movesBox ? 1 : 0;
        QVariantList state{board.start()->y * board.width() + board.start()->x};
        for (const Point box : board.cellsWhere(hasBox)) {
            state << box.y * board.width() + box.x;
        }
        return stepOf({direction}, move.has_value(), state, moves += move ? 1 : 0, pushes > 0 && board.isSolved());
    };
}

Player playerOf(const SwapPuzzle& puzzle)
{
    const Cut cut = *puzzle.cutPlan().cut();
    return [game = SwapGame(puzzle.tiles, {*renderPicture(puzzle.picture), cut}, puzzle.shuffle, 0)](
               Random& random) mutable {
        const SwapGame::Move move =
            random.below(3) > 0 ? game.hint() : SwapGame::Move{random.below(8) - 1, allSides[random.below(4)]};
        const bool accepted = game.apply(move);
        return stepOf({move.slot, (static_cast<int>(move.towards) + 1) % 4}, accepted,
                      game.save().value("tiles").toArray().toVariantList(), game.moves(), game.isSolved());
    };
}

Player playerOf(const JigsawPuzzle& puzzle)
{
    return [game = TrayGame({*renderPicture(puzzle.picture), *puzzle.cutPlan().cut()}, puzzle.rotatesPieces, 0)](
               Random& random) mutable {
        const int piece = random.below(7) - 1;
        const int slot = random.below(2) == 0 ? piece : random.below(7) - 1;
        const bool turns = random.below(3) == 0;
        const auto outcome = turns ? game.apply(TrayGame::Turn{piece}) : game.apply(TrayGame::Place{piece, slot});
        const QVariantMap saved = game.save().toVariantMap();
        return stepOf(turns ? QJsonArray{piece} : QJsonArray{piece, slot}, outcome != TrayGame::Outcome::Refused,
                      saved["tray"].toList() + saved["turns"].toList(), game.moves(), game.isSolved());
    };
}

/// Games of random moves, until several are won.
QJsonArray recordingsOf(const Level& level)
{
    const Player fresh = std::visit([](const auto& puzzle) { return playerOf(puzzle); }, level.puzzle);
    Random random(1);
    QJsonArray games;
    for (int won = 0, tried = 0; won < 5 && tried < 2000; ++tried) {
        Player player = fresh;
        QJsonArray steps;
        bool isSolved = false;
        while (!isSolved && steps.size() < (level.sokoban() ? 40 : 400)) {
            steps.append(player(random));
            isSolved = steps.last().toObject().value("solved").toBool();
        }
        won += isSolved ? 1 : 0;
        if (isSolved || tried < 10) {
            games.append(steps);
        }
    }
    return games;
}

} // namespace

/// Also leaves a page and recorded games in the build folder, for resources/web/tests.
class WebPageTest : public QObject {
    Q_OBJECT

private slots:
    void writesOneSmallSelfContainedPage()
    {
        const QDir samples(QCoreApplication::applicationDirPath() + "/../web");
        QVERIFY(samples.mkpath("."));
        const Pack pack = samplePack();
        QVERIFY(writePack(*formatNamed("html"), pack, samples.filePath("page.html")));
        QJsonArray recordings;
        for (const Level& level : pack.levels) {
            recordings.append(recordingsOf(level));
        }
        QVERIFY(
            writeFile(samples.filePath("recordings.json"), QJsonDocument(recordings).toJson(QJsonDocument::Compact)));

        const QString page = *readFile(samples.filePath("page.html"), 1 << 24);
        QCOMPARE(page.count("</script>"), 2);
        QCOMPARE(page.count("data:image/jpeg"), 2);
        QVERIFY(!page.contains("<img"));
        const QString data = page.section("id=\"pack\">", 1).section("</script>", 0, 0);
        QCOMPARE(QJsonDocument::fromJson(data.toUtf8()).object().value("title"), hostile);
        QVERIFY(page.toUtf8().size() - data.toUtf8().size() < 60'000);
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
