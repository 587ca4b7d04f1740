// Times the real editor window, driven by real events. See docs/performance.md.

#include "core/base/limits.h"
#include "core/formats/formats.h"
#include "editor/board/edit_canvas.h"
#include "editor/levels/level_list.h"
#include "editor/sokoban/sokoban_editor.h"
#include "editor/window/storage/document_file.h"
#include "tests/editor/editor_rig.h"
#include "tests/support/boards.h"
#include "tests/support/input.h"
#include "tests/support/pictures.h"

#include <QAbstractButton>
#include <QApplication>
#include <QElapsedTimer>
#include <QFile>
#include <QHeaderView>
#include <QLineEdit>
#include <QScrollBar>
#include <QTableView>
#include <QTest>

#include <sys/resource.h>

#include <cstdio>
#include <ctime>

using namespace puzzlewright;
using namespace puzzlewright::test;

namespace {

/// From the event to the end of the painting that it causes.
template <typename Event>
double frameMilliseconds(const Event& event)
{
    QElapsedTimer timer;
    timer.start();
    event();
    QCoreApplication::sendPostedEvents();
    return static_cast<double>(timer.nsecsElapsed()) / 1e6;
}

void report(const QString& what, std::vector<double> milliseconds)
{
    std::ranges::sort(milliseconds);
    const auto share = [&](double part) {
        return milliseconds[static_cast<std::size_t>(part * static_cast<double>(milliseconds.size() - 1))];
    };
    std::printf("%-40s median %6.2f ms   p95 %6.2f ms   most %6.2f ms\n", qPrintable(what), share(0.5), share(0.95),
                share(1));
}

/// A walled hall, a fifth of it pillars and a few boxes, so that every kind of cell is drawn.
Board hall(int side)
{
    Random random(1);
    Board board(side, side);
    for (const Point point : board.bounds()) {
        const int roll = random.below(100);
        const bool isWall = !board.bounds().grownBy(-1).contains(point) || roll < 20;
        board.set(point, isWall ? Cell::Wall : (roll < 22 ? Cell::BoxOnTarget : Cell::Floor));
    }
    board.set({2, 2}, Cell::Box);
    board.set({side - 3, side - 3}, Cell::Target);
    board.set({1, 2}, Cell::Start);
    return board;
}

void timeStroke(const EditorRig& rig, const QString& what, Rect area)
{
    QWidget* viewport = rig.canvas().viewport();
    std::vector<double> frames;
    for (const char* brush : {"1", "2", "1", "2"}) {
        typeText(brush);
        frames.push_back(frameMilliseconds([&] { pressMouse(viewport, rig.canvas().centreOf(area.topLeft())); }));
        for (const Point cell : area) {
            frames.push_back(frameMilliseconds([&] { moveMouse(viewport, rig.canvas().centreOf(cell)); }));
        }
        frames.push_back(frameMilliseconds([&] { releaseMouse(viewport, rig.canvas().centreOf(area.bottomRight())); }));
    }
    report(what, frames);
}

void timePan(const EditorRig& rig, const QString& what)
{
    QWidget* viewport = rig.canvas().viewport();
    const QPoint middle = viewport->rect().center();
    std::vector<double> frames;
    frames.reserve(200);
    pressMouse(viewport, middle, Qt::MiddleButton);
    for (int step = 0; step < 200; ++step) {
        frames.push_back(
            frameMilliseconds([&] { moveMouse(viewport, middle + QPoint(step % 2 * 90, step % 3 * 40)); }));
    }
    releaseMouse(viewport, middle, Qt::MiddleButton);
    report(what, frames);
}

void benchCanvas()
{
    for (const int side : {16, 64, limits::boardSide}) {
        EditorRig rig({textOf(hall(side))});
        rig.window().resize(1920, 1080);
        QTest::qWait(200);
        if (side == limits::boardSide) {
            timeStroke(rig, "stroke, 256 x 256, all in view", {100, 100, 10, 10});
            timePan(rig, "pan, 256 x 256, all in view");
            std::vector<double> frames;
            frames.reserve(200);
            for (int step = 0; step < 200; ++step) {
                frames.push_back(frameMilliseconds([&] { pressKeys({step / 20 % 2 == 0 ? "Ctrl+=" : "Ctrl+-"}); }));
            }
            report("zoom, 256 x 256", frames);
            pressKeys({"Ctrl+0"});
        }
        while (rig.canvas().cellSide() < 28 || rig.canvas().cellSide() > 36) {
            pressKeys({rig.canvas().cellSide() < 28 ? "Ctrl+=" : "Ctrl+-"});
        }
        timeStroke(rig, QString("stroke, %1 x %1, 32 px cells").arg(side), {side / 2 - 5, side / 2 - 5, 10, 10});
        timePan(rig, QString("pan, %1 x %1, 32 px cells").arg(side));
    }
}

void benchOpening(int count)
{
    EditorRig rig;
    QFile file(rig.filePath("many.sok"));
    if (!file.open(QIODevice::WriteOnly)) {
        qFatal("Cannot write the levels.");
    }
    const QByteArray board = levelsAsText({Level{.puzzle = SokobanPuzzle{hall(14)}}}).toUtf8();
    for (int number = 1; number <= count; ++number) {
        file.write("Hall " + QByteArray::number(number) + '\n' + board.trimmed() + "\n\n");
    }
    file.close();
    const double milliseconds = frameMilliseconds([&] {
        rig.window().file().open(file.fileName());
        rig.find<LevelList>()->viewport()->repaint();
    });
    QTest::qWait(1000); // The thumbnails in view count towards the memory.
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    std::printf("%lld levels listed in %.0f ms, peak memory %ld MiB\n", rig.document().pack().levels.size(),
                milliseconds, usage.ru_maxrss / 1024);
}

/// The levels of a file, repeated to 10,000, while they are being rated and once they are.
void benchOverview(const QString& path)
{
    EditorRig rig({"-"});
    const QList<Level> levels = readPack(path).value().pack.levels;
    Pack pack;
    while (pack.levels.size() < 10'000) {
        pack.levels << levels[pack.levels.size() % levels.size()];
        pack.levels.last().id = QUuid::createUuid();
    }
    rig.document().reset(pack);
    QElapsedTimer rating;
    rating.start();
    report("opening the overview", {frameMilliseconds([] { pressKeys({"F4"}); })});
    auto* table = rig.find<QTableView>();
    std::vector<double> scrolls;
    for (int step = 0; !rig.find<SokobanEditor>()->ratings().isComplete(); ++step) {
        scrolls.push_back(frameMilliseconds([&] { table->verticalScrollBar()->setValue(step * 7 % 10'000); }));
        QTest::qWait(10);
    }
    std::printf("rated in %lld s\n", rating.elapsed() / 1000);
    report("scrolling meanwhile", scrolls);
    std::vector<double> sorts;
    const QHeaderView* header = table->horizontalHeader();
    for (int step = 0; step < 2 * header->count(); ++step) {
        const QPoint place(header->sectionViewportPosition(step % header->count()) + 20, 8);
        sorts.push_back(frameMilliseconds([&] { clickMouse(header->viewport(), place); }));
    }
    report("sorting by each column", sorts);
}

/// Each level is shown without one of its boxes, and a click paints that box.
void benchBadge(const QString& path)
{
    EditorRig rig({"-"});
    const Analysis& analysis = rig.find<SokobanEditor>()->analysis();
    typeText("4");
    std::vector<double> waits;
    const QList<Level> levels = readPack(path).value().pack.levels;
    for (Level level : levels) {
        Board& board = level.sokoban()->board;
        const Point box = board.cellsWhere(hasBox).front();
        board.set(box, vacated(board.at(box)));
        rig.document().reset({.levels = {level}});
        QTest::qWait(20);
        moveMouse(rig.canvas().viewport(), rig.canvas().centreOf(box));
        waits.push_back(frameMilliseconds([&] {
            pressMouse(rig.canvas().viewport(), rig.canvas().centreOf(box));
            while (!analysis.result()) {
                QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
            }
        }));
        if (analysis.result()->verdict != solver::Verdict::Solvable &&
            analysis.result()->verdict != solver::Verdict::Unsolvable) {
            std::printf("undecided: %s\n", qPrintable(level.title));
        }
        releaseMouse(rig.canvas().viewport(), rig.canvas().centreOf(box));
    }
    report(QString("click to painted badge, %1 boards").arg(waits.size()), waits);
}

/// Makes a change to all selected levels, takes it back, and makes it again.
void timeChange(EditorRig& rig, const char* what, const std::function<void()>& change)
{
    const auto cost = [](const std::function<void()>& event) {
        const std::clock_t start = std::clock();
        const double waited = frameMilliseconds(event);
        std::printf("   %7.0f ms (processor %5.0f)", waited,
                    1000.0 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC);
    };
    const QList<Level> before = rig.document().pack().levels;
    std::printf("%-16s", what);
    cost(change);
    const QList<Level> after = rig.document().pack().levels;
    activate(rig.window());
    cost([] { pressKeys({"Ctrl+Z"}); });
    if (rig.document().pack().levels != before || after.last() == before.last()) {
        qFatal("The change did not reach the last level, or was not taken back.");
    }
    cost([] { pressKeys({"Ctrl+Y"}); });
    std::puts("");
}

void benchSeveral(int count)
{
    EditorRig rig({"-"});
    const auto selectAllOf = [&](const std::function<Puzzle(int)>& make) {
        Pack pack;
        for (int index = 0; index < count; ++index) {
            pack.levels << Level{.puzzle = make(index)};
        }
        rig.document().reset(pack);
        rig.find<LevelList>()->setFocus();
        pressKeys({"Ctrl+A"});
        QTest::qWait(1000);
    };
    std::puts("The change, its undo and its redo");
    selectAllOf([](int index) { return SokobanPuzzle{hall(14 + index % 7)}; });
    timeChange(rig, "tidy", [] { pressKeys({"Ctrl+T"}); });
    timeChange(rig, "rotate", [] { pressKeys({"Ctrl+R"}); });
    rig.find<QWidget>("levelDetails")->findChild<QLineEdit*>("author")->setFocus();
    timeChange(rig, "an author's key", [] { typeText("a"); });
    selectAllOf([](int index) { return JigsawPuzzle{{photoOf(busyImage({240, 160}, index))}}; });
    const auto buttons = rig.window().findChildren<QAbstractButton*>();
    QAbstractButton* medium = *std::ranges::find_if(
        buttons, [](const QAbstractButton* button) { return button->isVisible() && button->text() == "Medium"; });
    timeChange(rig, "a preset", [medium] { clickMouse(medium, medium->rect().center()); });
    timeChange(rig, "turn the photos", [] { pressKeys({"]"}); });
}

} // namespace

int main(int argc, char* argv[])
{
    const QApplication application(argc, argv);
    const QString mode = QApplication::arguments().value(1);
    const QString argument = QApplication::arguments().value(2);
    if (mode == "canvas") {
        benchCanvas();
    } else if (mode == "open" && argument.toInt() > 0) {
        benchOpening(argument.toInt());
    } else if (mode == "several" && argument.toInt() > 0) {
        benchSeveral(argument.toInt());
    } else if (mode == "badge" && QFile::exists(argument)) {
        benchBadge(argument);
    } else if (mode == "overview" && QFile::exists(argument)) {
        benchOverview(argument);
    } else {
        std::fputs("usage: editor_bench canvas | open COUNT | several COUNT | badge LEVELS.sok | overview LEVELS.sok\n",
                   stderr);
        return 2;
    }
    return 0;
}
