// Reads boards drawn in many skins, and times a phone's screenshot and any pictures named. See docs/performance.md.

#include "core/formats/formats.h"
#include "core/formats/native/bundled_packs.h"
#include "core/scan/screenshot.h"
#include "core/sokoban/reshape.h"
#include "tests/bench/figures.h"
#include "tests/support/drawn_screenshots.h"

#include <QGuiApplication>
#include <QPainter>

#include <cstdio>
#include <ctime>

using namespace puzzlewright;

namespace {

struct Timed {
    std::optional<scan::ScannedBoard> found;
    double milliseconds = 0;
};

Timed timedScanOf(const Photo& photo)
{
    const std::clock_t start = std::clock();
    return {scan::Screenshot::of(photo).value().findBoard(),
            1000.0 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC};
}

QImage onPhone(const QImage& image)
{
    QImage screen(1170, 2532, QImage::Format_RGB32);
    screen.fill(Qt::black);
    const QImage fitted = image.scaled(screen.size(), Qt::KeepAspectRatio, Qt::SmoothTransformation);
    QPainter(&screen).drawImage(screen.rect().center() - fitted.rect().center(), fitted);
    return screen;
}

} // namespace

int main(int argc, char** argv)
{
    const QGuiApplication application(argc, argv);
    for (const QString& path : QGuiApplication::arguments().mid(1)) {
        if (const Result<Photo> photo = Photo::fromFile(path)) {
            const Timed timed = timedScanOf(*photo);
            std::printf("%-8s %5.0f ms %s\n", timed.found ? "a board" : "none", timed.milliseconds, qPrintable(path));
        }
    }
    if (argc > 1) {
        return 0;
    }
    constexpr int cases = 60;
    std::vector<Board> boards;
    for (const QString& path : bundledPackPaths()) {
        const OpenedPack opened = readPack(path).value();
        for (const Level& level : opened.pack.levels) {
            if (level.sokoban() && level.sokoban()->board.isPlain()) {
                boards.push_back(trimmed(level.sokoban()->board));
            }
        }
    }
    int right = 0;
    std::vector<double> times;
    for (int seed = 0; seed < cases; ++seed) {
        const Board& board = boards[seed * boards.size() / cases];
        const Timed timed = timedScanOf(Photo::fromImage(onPhone(test::drawnScreenshot(board, seed).image)).value());
        right += timed.found && timed.found->level() == board ? 1 : 0;
        times.push_back(timed.milliseconds);
    }
    std::printf("%d of %d right at 1170 x 2532; median %.0f ms, slowest %.0f ms\n", right, cases,
                bench::quantile(times, 0.5), bench::quantile(times, 1));
}
