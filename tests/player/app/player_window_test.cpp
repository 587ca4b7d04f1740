#include "core/formats/common/file_io.h"
#include "core/pack/piece_choices.h"
#include "core/render/thumbnail.h"
#include "player/app/card_view.h"
#include "player/app/levels_page.h"
#include "player/app/player_window.h"
#include "player/picture/reference_picture.h"
#include "player/picture/table/table_canvas.h"
#include "player/session/play_session.h"
#include "player/sokoban/board_view.h"
#include "player/sokoban/overlays.h"
#include "player/ui/banner.h"
#include "player/ui/notes_strip.h"
#include "player/ui/sounds.h"
#include "tests/support/boards.h"
#include "tests/support/input.h"
#include "tests/support/pictures.h"
#include "tests/support/sql.h"

#include <QDesktopServices>
#include <QDir>
#include <QInputDialog>
#include <QLabel>
#include <QMenuBar>
#include <QScopeGuard>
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

/// Once it is dealt.
Counts countsIn(const QWidget& window)
{
    const auto* session = window.findChild<PlaySession*>();
    return QTest::qWaitFor([session] { return session->view()->playthrough() != nullptr; })
               ? session->view()->playthrough()->game().counts()
               : Counts();
}

bool showsColour(QWidget& widget, QRgb colour)
{
    const QImage image = widget.grab().toImage().convertToFormat(QImage::Format_RGB32);
    const auto* pixels = reinterpret_cast<const QRgb*>(image.constBits());
    return std::count(pixels, pixels + qsizetype{image.width()} * image.height(), colour) > 1000;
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

    std::unique_ptr<PlayerWindow> opened(const Level& level)
    {
        auto window = std::make_unique<PlayerWindow>(path("progress.sqlite"));
        activate(*window);
        if (writePack(*formatNamed("published"), {.levels = {level}}, path("gift.pwpub"))) {
            window->open(path("gift.pwpub"));
        }
        return window;
    }

    std::unique_ptr<QTemporaryDir> m_folder;
    QUrl m_followed;

public slots:
    void follow(const QUrl& url) { m_followed = url; }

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

    void aMysteryOpensAtOnceAndShowsItsPictureAndThenItsMessage()
    {
        constexpr QRgb sky = qRgb(90, 150, 230);
        const auto window = opened(Level{.puzzle = SwapPuzzle{{photoOf(skyImage({200, 100}, 60))}, {2, 1}},
                                         .gift = {true, "<b>Paris", "https://example.org/?a&b"}});
        QCOMPARE(countsIn(*window).total, 2);
        pressKeys(Qt::Key_V);
        QVERIFY(!window->findChild<ReferencePicture*>()->isVisible());
        pressKeys(Qt::Key_Escape);
        QWidget& levels = *window->findChild<LevelsPage*>();
        QTRY_VERIFY(showsColour(levels, coverOf({.puzzle = SwapPuzzle(), .gift = {true}}, {99, 99}).pixel(4, 4)));
        QVERIFY(!showsColour(levels, sky));

        pressKeys(Qt::Key_Return);
        QCOMPARE(countsIn(*window).done, 0);
        pressKeys(Qt::SHIFT | Qt::Key_Right);
        const auto* message = window->findChild<NotesStrip*>("message");
        QVERIFY(countsIn(*window).done == 2 && !message->isVisible());
        QTRY_VERIFY(message->isVisible());
        QCOMPARE(message->findChild<QLabel*>()->text(), "<b>Paris");
        QDesktopServices::setUrlHandler("https", this, "follow");
        QVERIFY(clickButton(*window, "https://example.org/?ab"));
        QDesktopServices::unsetUrlHandler("https");
        QCOMPARE(m_followed, QUrl("https://example.org/?a&b"));
        pressKeys(Qt::Key_Escape);
        QTRY_VERIFY(showsColour(levels, sky));
    }

    void eachPieceCountHasItsOwnGameAndRanking()
    {
        const Level level{.puzzle = SwapPuzzle{{photoOf(busyImage({200, 100}))}, {4, 2}}, .otherCounts = {{2}, {18}}};
        auto window = opened(level);
        QCOMPARE(countsIn(*window).total, 8);
        pressKeys(Qt::SHIFT | Qt::Key_Right);
        QVERIFY(clickButton(*window, "2 piece(s)"));
        QCOMPARE(countsIn(*window), (Counts{.total = 2}));
        pressKeys(Qt::SHIFT | Qt::Key_Right);
        QVERIFY(clickButton(*window, "18 piece(s)"));
        window->close();

        window = opened(level);
        QCOMPARE(countsIn(*window).total, 18);
        QVERIFY(clickButton(*window, "8 piece(s)"));
        QCOMPARE(countsIn(*window).moves, 1);
        const ProgressStore store = ProgressStore::open(path("progress.sqlite")).value();
        QCOMPARE(store.solvedPuzzles(), QSet{choicesOf(level)[1].key()});
        pressKeys({Qt::Key_Escape, Qt::Key_Escape});
        QCOMPARE(cardsIn(*window).first(), "gift: 1 of 1 solved");
    }

    void aPushASnapAndAWinSoundUntilMuted()
    {
        QList<Sound> heard;
        setSoundOutput([&heard](Sound sound) { heard << sound; });
        const auto silence = qScopeGuard([] { setSoundOutput({}); });
        auto window = opened(first);
        pressKeys({"Right, Z, Right"});
        pressKeys({"Left, Right, Right"});
        QCOMPARE(heard, QList({Sound::Push, Sound::Push, Sound::Win}));

        window = opened(Level{.puzzle = SwapPuzzle{{photoOf(busyImage({400, 100}))}, {4, 1}, 1}});
        QCOMPARE(countsIn(*window).total, 4);
        heard.clear();
        int rises = 0;
        for (const char* keys :
             {"Shift+Right", "Shift+Right", "Shift+Right", "Shift+Left", "Shift+Left", "Shift+Left"}) {
            const int before = countsIn(*window).done;
            pressKeys(QKeySequence(keys));
            rises += countsIn(*window).done > before ? 1 : 0;
        }
        QVERIFY(rises > 0 && heard.size() == rises && !heard.contains(Sound::Push));

        QVERIFY(clickButton(*window, "Mute"));
        window = opened(second);
        heard.clear();
        pressKeys({"Left, Left"});
        QVERIFY(countsIn(*window).pushes == 1 && heard.isEmpty());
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
        pressKeys(Qt::Key_Escape);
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
        pressKeys({"Right, Z, Y"});
        window->close();
        window = opened(first);
        pressKeys({"R, Right, Right"});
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
        pressKeys({"H"});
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
        pressKeys({"Right, R, Esc"});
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
        pressKeys({"H"});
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
        const auto window = opened(hall() + '\n' + first);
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
        pressKeys({"Right, Right, R"});
        pressKeys({"Right, Left, Right, Right"});
        pressKeys({"Z, Y"});
        onDialog("puzzlewright::RankingDialog", [](QWidget& dialog) { dialog.close(); });
        QVERIFY(clickButton(*window, "Rank 2 of 2"));
    }

    void opensADroppedFile()
    {
        PlayerWindow window(path("progress.sqlite"));
        activate(window);
        QVERIFY(writeFile(path("dropped.txt"), second + first));
        dropFile(&window, path("dropped.txt"));
        QTRY_COMPARE(cardsIn(window), QStringList({"Second: Sokoban", "First: Sokoban"}));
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
        pressKeys({Qt::Key_Right, Qt::Key_Right});
        window->close();
        QCOMPARE(QDir(m_folder->path()).entryList({"*.damaged-*"}).size(), 1);

        window = opened(first + second);
        QCOMPARE(cardsIn(*window).first(), "First: Sokoban · solved");
        QVERIFY(!isShown("was damaged"));
    }

    void namesALevelsAuthor()
    {
        const auto window = opened(first + "Author: Ann");
        QVERIFY(window->findChild<PlaySession*>()->findChild<QLabel*>()->text().endsWith("First  ·  by Ann"));
    }
};

QTEST_MAIN(PlayerWindowTest)
#include "player_window_test.moc"
