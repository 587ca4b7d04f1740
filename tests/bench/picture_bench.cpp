// How long a large photo takes to become a playable jigsaw, and how long frames take at 10,000 pieces.
// Usage: picture_bench [PHOTO.jpg]. Without a photo it makes one of 24 megapixels.
// With FRAMES_ONLY set in the environment, it skips the start times.

#include "core/base/random.h"
#include "core/cut/piece_image.h"
#include "core/photo/decoders.h"
#include "core/photo/picture_render.h"
#include "editor/document/document.h"
#include "editor/picture/picture_canvas.h"
#include "editor/picture/picture_editor.h"
#include "player/picture/picture_play_view.h"
#include "player/picture/table/table_canvas.h"
#include "player/picture/table/table_surface.h"
#include "player/picture/tray/tray_board.h"
#include "player/ui/theme.h"

#include <QApplication>
#include <QFile>
#include <QHBoxLayout>
#include <QJsonArray>
#include <QProcess>
#include <QSlider>
#include <QTemporaryDir>
#include <QTest>
#include <QThreadPool>

#include <sys/resource.h>

#include <algorithm>
#include <cstdio>
#include <ctime>

using namespace puzzlewright;

namespace {

constexpr QSize windowSize(1920, 1080);
constexpr int runs = 5;

double cpuSeconds(clockid_t clock = CLOCK_PROCESS_CPUTIME_ID)
{
    timespec now{};
    clock_gettime(clock, &now);
    return static_cast<double>(now.tv_sec) + static_cast<double>(now.tv_nsec) * 1e-9;
}

/// Blotches of every size, so that it compresses about as a photo does and no two pieces are alike.
void makePhoto(const QString& path)
{
    Random random(1);
    QImage image(6, 4, QImage::Format_RGB32);
    image.fill(Qt::gray);
    for (const int width : {6, 24, 96, 375, 1500, 6000}) {
        image = image.scaled(width, width * 2 / 3, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
        const int reach = width < 100 ? 90 : width < 6000 ? 30 : 6;
        for (uchar* byte = image.bits(); byte < image.constBits() + image.sizeInBytes(); byte += 4) {
            for (int channel = 0; channel < 3; ++channel) {
                byte[channel] = std::clamp(byte[channel] + random.below(reach + 1) - reach / 2, 0, 255);
            }
        }
    }
    image.save(path, "jpeg", 90);
}

JigsawPuzzle jigsawOf(const QString& path, int pieces, JigsawMode mode)
{
    return {.picture = {Photo::fromFile(path).value()},
            .cutSize = PieceCount{pieces},
            .style = {cutFamilyNamed(qEnvironmentVariable("SHAPE", "classic")).value()},
            .mode = mode};
}

/// Until nothing is left to decode, render or paint.
void settle()
{
    for (int idleRounds = 0; idleRounds < 5; ++idleRounds) {
        QTest::qWait(2);
        const auto pools =
            QCoreApplication::instance()->findChildren<QThreadPool*>() + QList{QThreadPool::globalInstance()};
        const auto isRendering = [](const QWidget* widget) {
            const auto* table = qobject_cast<const TableCanvas*>(widget);
            return table && table->isRendering();
        };
        if (std::ranges::any_of(QApplication::allWidgets(), isRendering) ||
            std::ranges::any_of(pools, [](const QThreadPool* pool) { return pool->activeThreadCount() > 0; })) {
            idleRounds = -1;
        }
    }
}

std::unique_ptr<PicturePlayView> startPlaying(const JigsawPuzzle& puzzle, const PlayOptions& options = {})
{
    auto view = std::make_unique<PicturePlayView>(puzzle, options);
    view->resize(windowSize);
    view->show();
    while (!view->surface()) {
        QTest::qWait(2);
    }
    settle();
    return view;
}

/// In a process of its own, so that the peak memory is this task's.
void runTask(const QString& task, int pieces, const QString& path)
{
    const double start = cpuSeconds();
    if (task == "decode") {
        QFile file(path);
        if (!file.open(QIODevice::ReadOnly)) {
            qFatal("The photo cannot be read.");
        }
        MemoryImageReader(file.readAll()).read();
    } else if (task == "cut") {
        const JigsawPuzzle puzzle = jigsawOf(path, pieces, JigsawMode::Tray);
        const QImage picture = renderPicture(puzzle.picture).value();
        const Cut cut = puzzle.cutPlan().cut().value();
        const PixelCut pixels(cut);
        QList<PieceImage> all;
        for (int piece = 0; piece < cut.count(); ++piece) {
            all.append(pixels.cutOut(picture, piece));
        }
    } else {
        startPlaying(jigsawOf(path, pieces, task == "table" ? JigsawMode::Table : JigsawMode::Tray));
    }
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    std::printf("%f %ld\n", cpuSeconds() - start, usage.ru_maxrss / 1024);
}

void reportStartTimes(const QString& path)
{
    const QList<std::pair<QString, int>> tasks{{"decode", 0},    {"tray", 1'000},   {"table", 1'000}, {"cut", 1'000},
                                               {"tray", 10'000}, {"table", 10'000}, {"cut", 10'000}};
    QList<QList<double>> seconds(tasks.size());
    QList<int> mebibytes(tasks.size());
    // Round by round, so that a busy moment on the machine weighs on all alike.
    for (int run = 0; run < runs; ++run) {
        for (int index = 0; index < tasks.size(); ++index) {
            QProcess child;
            child.start(QCoreApplication::applicationFilePath(),
                        {path, tasks[index].first, QString::number(tasks[index].second)});
            child.waitForFinished(-1);
            const QByteArrayList figures = child.readAllStandardOutput().trimmed().split(' ');
            if (figures.size() != 2) {
                qFatal("The task %s failed.", qPrintable(tasks[index].first));
            }
            seconds[index].append(figures[0].toDouble());
            mebibytes[index] = std::max(mebibytes[index], figures[1].toInt());
        }
    }
    std::printf("%-8s %7s %8s %9s %9s\n", "task", "pieces", "CPU s", "x decode", "peak MiB");
    for (int index = 0; index < tasks.size(); ++index) {
        std::ranges::sort(seconds[index]);
        const double median = seconds[index][runs / 2];
        std::printf("%-8s %7d %8.3f %9.2f %9d\n", qPrintable(tasks[index].first), tasks[index].second, median,
                    median / seconds[0][runs / 2], mebibytes[index]);
    }
}

/// The GUI thread's time for each input event and the painting that follows it.
void reportFrames(const char* name, int count, const std::function<void(int frame)>& input)
{
    QList<double> milliseconds;
    for (int frame = 0; frame < count; ++frame) {
        const double start = cpuSeconds(CLOCK_THREAD_CPUTIME_ID);
        input(frame);
        QCoreApplication::processEvents();
        milliseconds.append((cpuSeconds(CLOCK_THREAD_CPUTIME_ID) - start) * 1000);
    }
    std::ranges::sort(milliseconds);
    std::printf("%-34s %9.1f %9.1f %9.1f\n", name, milliseconds[count / 2], milliseconds[count * 95 / 100],
                milliseconds.last());
    settle();
}

void reportDrag(const char* name, QWidget* canvas, QPoint from, Qt::MouseButton button)
{
    QTest::mousePress(canvas, button, {}, from);
    const QPoint towards = canvas->rect().center() - from + QPoint(200, 120);
    reportFrames(name, 100, [&](int frame) { QTest::mouseMove(canvas, from + towards * (frame + 1) / 100); });
    QTest::mouseRelease(canvas, button, {}, from + towards);
    settle();
}

void reportTable(const QString& path)
{
    const auto view = startPlaying(jigsawOf(path, 10'000, JigsawMode::Table));
    auto* canvas = view->findChild<TableCanvas*>();
    const TableGame& game = static_cast<TableSurface*>(view->surface())->game();
    reportDrag("table: drag a piece", canvas, canvas->toWidget().map(game.centreOf(0)).toPoint(), Qt::LeftButton);
    reportFrames("table: repaint all", 40, [&](int) { canvas->update(); });
    reportFrames("table: zoom, all in view", 40,
                 [&](int frame) { canvas->view().zoomBy(frame % 8 < 4 ? -0.15 : 0.15); });
    canvas->view().zoomBy(1);
    settle();
    reportDrag("table: pan, nearly all in view", canvas, canvas->rect().center(), Qt::MiddleButton);
    reportFrames("table: zoom", 40, [&](int) { canvas->view().zoomBy(0.15); });
    reportDrag("table: pan, zoomed in", canvas, canvas->rect().center(), Qt::MiddleButton);
}

void reportTray(const QString& path)
{
    const JigsawPuzzle puzzle = jigsawOf(path, 10'000, JigsawMode::Tray);
    Attempt nearlyDone = Attempt::fresh(puzzle);
    for (int piece = 3; piece < puzzle.cutPlan().count(); ++piece) {
        nearlyDone.events.append({.values = {piece, piece}});
    }
    const auto view = startPlaying(puzzle, {.saved = nearlyDone});
    auto* board = view->findChild<TrayBoard*>();
    board->view().zoomBy(1);
    settle();
    reportDrag("tray: pan a full board", board, board->rect().center(), Qt::MiddleButton);
    board->carry(0);
    reportFrames("tray: carry a piece", 100,
                 [&](int frame) { QTest::keyClick(board, frame % 2 == 0 ? Qt::Key_Right : Qt::Key_Down); });
}

void reportEditor(const QString& path)
{
    Document document;
    document.reset({.levels = {{.puzzle = jigsawOf(path, 24, JigsawMode::Tray)}}});
    QWidget window;
    auto* editor = new PictureEditor(document);
    auto* layout = new QHBoxLayout(&window);
    layout->addWidget(editor, 1);
    layout->addWidget(editor->propertiesPanel());
    QObject::connect(&document, &Document::currentLevelChanged, editor,
                     [&] { editor->showLevel(*document.currentLevel()); });
    editor->showLevel(*document.currentLevel());
    window.resize(windowSize);
    window.show();
    while (!editor->findChild<PictureCanvas*>()->hasPhoto()) {
        settle();
    }
    const auto sliders = window.findChildren<QSlider*>();
    QSlider* size = *std::ranges::find(sliders, "Cut size", &QSlider::accessibleName);
    QTest::keyClick(size, Qt::Key_Home);
    reportFrames("editor: slider, 4 to 20,000 pieces", size->maximum(),
                 [&](int) { QTest::keyClick(size, Qt::Key_Right); });
    reportFrames("editor: slider, 5,000 to 20,000", 60,
                 [&](int frame) { QTest::keyClick(size, frame / 20 == 1 ? Qt::Key_Right : Qt::Key_Left); });
}

} // namespace

int main(int argc, char** argv)
{
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(argc, argv);
    applyTheme(Theme::Light);
    const QStringList arguments = QApplication::arguments();
    if (arguments.size() == 4) {
        runTask(arguments[2], arguments[3].toInt(), arguments[1]);
        return 0;
    }
    const QTemporaryDir folder;
    const QString path = arguments.value(1, folder.filePath("photo.jpg"));
    if (arguments.size() == 1) {
        makePhoto(path);
    }
    if (!qEnvironmentVariableIsSet("FRAMES_ONLY")) {
        reportStartTimes(path);
    }
    std::printf("\n%-34s %9s %9s %9s\n", "frames at 10,000 pieces, ms", "median", "95 %", "worst");
    reportTable(path);
    reportTray(path);
    reportEditor(path);
    return 0;
}
