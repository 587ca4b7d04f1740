#include "core/formats/common/file_io.h"
#include "player/app/card_view.h"
#include "player/app/levels_page.h"
#include "player/app/player_window.h"
#include "player/picture/table/table_canvas.h"
#include "player/session/play_session.h"
#include "player/sokoban/board_view.h"
#include "player/sokoban/overlays.h"
#include "player/ui/banner.h"
#include "player/ui/notes_strip.h"
#include "tests/support/boards.h"
#include "tests/support/input.h"
#include "tests/support/pictures.h"
#include "tests/support/sql.h"

#include <QDir>
#include <QInputDialog>
#include <QLabel>
#include <QMenuBar>
#include <QSettings>
#include <QTemporaryDir>
#include <QTest>
#include <QTreeWidget>

using namespace puzzlewright;
using namespace puzzlewright::test;

namespace {

const QByteArray first = "First\n######\n#@$ .#\n######\n\n";
const QByteArray second = "Second\n######\n#.$ @#\n######\n\n";

/// Its cells are a few pixels wide.
QByteArray hall()
{
    const QByteArray row = '#' + QByteArray(38, ' ') + "#\n";
    const QByteArray wall = QByteArray(40, '#') + '\n';
    return wall + "#@$." + row.mid(4) + row.repeated(22) + wall;
}

/// The cards on show, as "title: detail".
QStringList cardsIn(const QWidget& window)
{
    QStringList cards;
    for (const CardView* view : window.findChildren<CardView*>()) {
        for (int row = 0; view->isVisible() && row < view->model()->rowCount(); ++row) {
            const QModelIndex index = view->model()->index(row, 0);
            cards << index.data().toString() + ": " + index.data(Qt::AccessibleDescriptionRole).toString();
        }
    }
    return cards;
}

} // namespace

class PlayerWindowTest : public QObject {
    Q_OBJECT

    [[nodiscard]] QString path(const QString& name) const { return m_folder->filePath(name); }

    std::unique_ptr<PlayerWindow> opened(const QByteArray& levels)
    {
        auto window = std::make_unique<PlayerWindow>(path("progress.sqlite"));
        activate(*window);
        if (writeFile(path("demo.sok"), levels)) {
            window->open(path("demo.sok"));
        }
        return window;
    }

    std::unique_ptr<QTemporaryDir> m_folder;

private slots:
    void init()
    {
        m_folder = std::make_unique<QTemporaryDir>();
        QSettings::setDefaultFormat(QSettings::IniFormat);
        QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, path("settings"));
    }

    void aPhotoAsksForItsPiecesAndResumesWithItsViewAfterASlip()
    {
        QVERIFY(busyImage({600, 400}).save(path("photo.png")));
        const auto play = [this](const QStringList& buttons) {
            auto window = std::make_unique<PlayerWindow>(path("progress.sqlite"));
            activate(*window);
            onDialog("QDialog", [buttons](QWidget& dialog) {
                QVERIFY(
                    std::ranges::all_of(buttons, [&dialog](const QString& text) { return clickButton(dialog, text); }));
            });
            window->open(path("photo.png"));
            activate(*window);
            std::ignore = QTest::qWaitFor([&window] {
                return window->findChild<TableCanvas*>() && window->findChild<TableCanvas*>()->hasFocus();
            });
            return window;
        };
        const auto counts = [](const auto& window) {
            return window->template findChild<PlayView*>()->playthrough()->game().counts();
        };
        auto window = play({"54", "On a table", "Play"});
        pressKeys({Qt::Key_N, Qt::Key_Down, Qt::Key_Return, Qt::Key_Equal});
        QCOMPARE(counts(window), (Counts{.moves = 1, .total = 54}));
        const Viewpoint left = window->findChild<TableCanvas*>()->view().viewpoint().value();
        pressKeys(Qt::CTRL | Qt::Key_R);
        QCOMPARE(counts(window).moves, 0);
        window->close();

        window = play({"Play"});
        QCOMPARE(counts(window), (Counts{.moves = 1, .total = 54}));
        const Viewpoint found = window->findChild<TableCanvas*>()->view().viewpoint().value();
        QCOMPARE(found.scale, left.scale);
        QCOMPARE_LT(QLineF(found.centre, left.centre).length(), 5);
        pressKeys(Qt::CTRL | Qt::SHIFT | Qt::Key_F);
        QVERIFY(window->isFullScreen() && window->menuBar()->isHidden() &&
                window->findChild<TableCanvas*>()->isVisible());

        pressKeys({Qt::Key_N, Qt::Key_Escape}); // This one lets go of the piece.
        QVERIFY(window->isFullScreen());
        pressKeys(Qt::Key_Escape);
        QVERIFY(!window->isFullScreen() && window->findChild<TableCanvas*>()->isVisible());
        pressKeys({Qt::Key_Escape, Qt::CTRL | Qt::SHIFT | Qt::Key_F});
        QVERIFY(window->isFullScreen());
        pressKeys(Qt::Key_Escape);
        QVERIFY(!window->isFullScreen() && window->findChild<LevelsPage*>()->isVisible());
    }

    void thePacksLookWelcomesAndRevealsItsMessages()
    {
        Pack pack{{},
                  {{.puzzle = SokobanPuzzle{boardOf("#####|#@$.#|#####")}},
                   {.puzzle = SokobanPuzzle{boardOf("#####|#.$@#|#####")}}}};
        pack.details.look = {
            .accent = Qt::red, .welcome = "<b>Hello", .winMessage = "Good", .finalMessage = "The code is 7"};
        QVERIFY(writePack(*formatNamed("pack"), pack, path("dressed.pwpack")));
        PlayerWindow window(path("progress.sqlite"));
        activate(window);
        window.open(path("dressed.pwpack"));
        const auto shown = [&window](const char* name) {
            const auto* strip = window.findChild<NotesStrip*>(name);
            return strip->isVisible() ? strip->findChild<QLabel*>()->text() : QString();
        };
        QCOMPARE(shown("welcome"), "<b>Hello");
        pressKeys(Qt::Key_Return);
        QCOMPARE(shown("message"), "");
        QCOMPARE(window.findChild<PlayView*>()->palette().highlight().color(), Qt::red);
        pressKeys(Qt::Key_Right);
        QCOMPARE(shown("message"), "Good");
        pressKeys({Qt::Key_Return, Qt::Key_Left});
        QCOMPARE(shown("message"), "Good\nThe code is 7");
    }

    void resumesAndKeepsProgressThroughReorderingButNotEditing()
    {
        auto window = opened(first + second);
        pressKeys({Qt::Key_Return, Qt::Key_Right});
        window->close();

        window = opened(second + first);
        QCOMPARE(cardsIn(*window), QStringList({"Second: Sokoban", "First: Sokoban · in progress"}));
        pressKeys({Qt::Key_Return, Qt::Key_Right, Qt::Key_Escape});
        QCOMPARE(cardsIn(*window).last(), "First: Sokoban · solved");
        pressKeys(Qt::Key_Escape);
        QCOMPARE(cardsIn(*window).first(), "demo: 1 of 2 solved");

        window = opened("First\n#######\n#@$  .#\n#######\n");
        QCOMPARE(cardsIn(*window), QStringList{"First: Sokoban"});
    }

    void theFirstReleasesGamesGoOn()
    {
        QVERIFY(writeReleasedProgress(path("progress.sqlite")));
        PlayerWindow window(path("progress.sqlite"));
        activate(window);
        window.open(projectFile("tests/releases/1/everything.pwpack"));
        QCOMPARE(cardsIn(window).filter("in progress").size(), 6);
        pressKeys({Qt::Key_Home, Qt::Key_Return});
        const auto* session = window.findChild<PlaySession*>();
        for (const auto& [moves, done] : {std::pair(3, 0), {3, 2}, {3, 3}, {1, 1}, {2, 1}, {2, 2}}) {
            QTRY_VERIFY(session->view()->playthrough());
            const Counts counts = session->view()->playthrough()->game().counts();
            QCOMPARE(std::pair(counts.moves, counts.done), std::pair(moves, done));
            QCoreApplication::processEvents();
            pressKeys(Qt::Key_PageDown);
        }
        pressKeys({Qt::Key_Escape, Qt::Key_Home, Qt::Key_Return, Qt::Key_Right});
        QVERIFY(session->view()->playthrough()->game().isSolved());
        pressKeys(Qt::Key_Escape);
        QCOMPARE(cardsIn(window).filter("in progress").size(), 5);
    }

    void anAttemptIsKeptAsItWasPlayedAcrossRuns()
    {
        auto window = opened(first);
        pressKeys({"Return, Right, Z, Y"});
        window->close();
        window = opened(first);
        pressKeys({"Return, R, Right, Right"});
        window->close();

        const Level level = readPack(path("demo.sok"))->pack.levels.first();
        const ProgressStore store = ProgressStore::open(path("progress.sqlite")).value();
        QCOMPARE(store.attemptsAt(level.key()).size(), 1);
        const Playthrough play = Playthrough::replay(level.puzzle, store.attemptsAt(level.key()).first()).value();
        QCOMPARE(std::pair(play.tally().undos, play.tally().restarts), std::pair(1, 1));
        const Score score = store.ranking(level.key(), RankBy::Moves).value(0);
        QVERIFY(play.game().isSolved() && score == scoreOf(play, score.name, score.finishedAt));
        QVERIFY(!store.savedGame(level.key()));
    }

    void leavingALevelDoesNotHideAHint()
    {
        const auto window = opened(first);
        pressKeys({"Return, H"});
        const auto* session = window->findChild<PlaySession*>();
        QTRY_VERIFY(session->view()->playthrough()->tally().aids.contains(Aid::Hint));
        pressKeys({"R, Esc, Return"});
        QVERIFY(session->view()->playthrough()->tally().aids.contains(Aid::Hint));
    }

    void aRestartOutlastsLeavingUntilANewPlayerComes()
    {
        const auto window = opened(first);
        const auto* session = window->findChild<PlaySession*>();
        const auto play = [session] { return session->view()->playthrough(); };
        pressKeys({"Return, Right, R, Esc"});
        pressKeys({"Return, H"});
        QTRY_VERIFY(play()->tally().aids.contains(Aid::Hint));
        QCOMPARE(play()->tally().restarts, 1);
        const Attempt left = play()->attempt();

        QVERIFY(clickButton(*window, "New Player"));
        QVERIFY(play()->attempt().id != left.id && play()->tally().aids.empty() && !play()->isUnderWay());
        pressKeys({"Right, Right"});
        window->close();
        const ProgressStore store = ProgressStore::open(path("progress.sqlite")).value();
        QCOMPARE(store.attemptsAt(left.puzzle).size(), 2);
        QCOMPARE(store.attemptsAt(left.puzzle).first().id, left.id);
        QVERIFY(store.ranking(left.puzzle, RankBy::Moves).at(0).aids.empty());
    }

    void aGameAfterAWinIsAnAttemptOfItsOwn()
    {
        const auto window = opened(first);
        const auto* session = window->findChild<PlaySession*>();
        pressKeys({"Return, H"});
        QTRY_VERIFY(session->view()->playthrough()->tally().aids.contains(Aid::Hint));
        pressKeys({"Right, Right, R"});
        pressKeys({"Right, Right"});
        const PuzzleKey key = session->level().key();
        window->close();
        const ProgressStore store = ProgressStore::open(path("progress.sqlite")).value();
        const QList<Score> ranking = store.ranking(key, RankBy::Moves);
        QCOMPARE(std::pair(ranking.size(), store.attemptsAt(key).size()), std::pair(qsizetype{2}, qsizetype{2}));
        QVERIFY(ranking[0].aids.empty() != ranking[1].aids.empty());
    }

    void aHintShowsOnSmallCells()
    {
        const auto window = opened(hall());
        pressKeys(Qt::Key_Return);
        const auto showsArrow = [board = window->findChild<BoardView*>()] {
            const QImage image = board->grab().toImage().convertToFormat(QImage::Format_RGB32);
            const std::span pixels(reinterpret_cast<const QRgb*>(image.constBits()), image.width() * image.height());
            return std::ranges::count(pixels, QColor(overlayBlue).rgb()) > 5;
        };
        QVERIFY(!showsArrow());
        pressKeys(Qt::Key_H);
        QTRY_VERIFY(showsArrow());
    }

    void aDoubleClickOnACardMakesNoMove()
    {
        const auto window = opened(hall());
        const auto* cards = window->findChild<LevelsPage*>()->findChild<CardView*>();
        const QPoint middle = cards->visualRect(cards->model()->index(0, 0)).center();
        const QPoint spot = cards->viewport()->mapTo(window.get(), middle);
        const auto* session = window->findChild<PlaySession*>();
        QTest::mouseDClick(window->windowHandle(), Qt::LeftButton, {}, spot);
        QVERIFY(session->view());
        QCOMPARE(session->view()->playthrough()->game().counts().moves, 0);
        QTest::mouseClick(window->windowHandle(), Qt::LeftButton, {}, spot);
        QCOMPARE_GT(session->view()->playthrough()->game().counts().moves, 0);
    }

    void aLongerWinHasItsOwnRankAndARedoneOneKeepsIt()
    {
        const auto window = opened(first);
        pressKeys({"Return, Right, Right, R"});
        pressKeys({"Right, Left, Right, Right"});
        pressKeys({"Z, Y"});
        onDialog("puzzlewright::RankingDialog", [](QWidget& dialog) { dialog.close(); });
        QVERIFY(clickButton(*window, "Rank 2 of 2"));
    }

    void opensADroppedFile()
    {
        PlayerWindow window(path("progress.sqlite"));
        activate(window);
        QVERIFY(writeFile(path("dropped.txt"), second));
        dropFile(&window, path("dropped.txt"));
        QTRY_COMPARE(cardsIn(window), QStringList{"Second: Sokoban"});
    }

    void setsADamagedDatabaseAsideAndGoesOnSaving()
    {
        QVERIFY(writeFile(path("progress.sqlite"), QByteArray(2000, 'x')));
        auto window = opened(first);
        const auto isShown = [&window](const QString& text) {
            return std::ranges::any_of(window->findChildren<QLabel*>(), [&](const QLabel* label) {
                return label->isVisible() && label->text().contains(text);
            });
        };
        QVERIFY(isShown("was damaged"));
        pressKeys({Qt::Key_Return, Qt::Key_Right, Qt::Key_Right});
        window->close();
        QCOMPARE(QDir(m_folder->path()).entryList({"*.damaged-*"}).size(), 1);

        window = opened(first + second);
        QCOMPARE(cardsIn(*window).first(), "First: Sokoban · solved");
        QVERIFY(!isShown("was damaged"));
    }

    void namesALevelsAuthor()
    {
        const auto window = opened(first + "Author: Ann");
        pressKeys({Qt::Key_Return});
        QVERIFY(window->findChild<PlaySession*>()->findChild<QLabel*>()->text().endsWith("First  ·  by Ann"));
    }
};

QTEST_MAIN(PlayerWindowTest)
#include "player_window_test.moc"
