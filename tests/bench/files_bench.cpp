// Times writing and reading large collections in each format. See docs/performance.md.

#include "core/base/random.h"
#include "core/formats/formats.h"
#include "tests/support/grid_forms.h"

#include <QCoreApplication>
#include <QFileInfo>
#include <QTemporaryDir>

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdio>
#include <ctime>

using namespace puzzlewright;

namespace {

/// Walled rooms of 10 × 10 cells with four boxes, each with a title.
Pack collectionOf(int count)
{
    Random random(1);
    Pack pack;
    while (pack.levels.size() < count) {
        Board board(10, 10);
        for (const Point point : board.bounds()) {
            board.set(point,
                      board.bounds().grownBy(-1).contains(point) && random.below(5) > 0 ? Cell::Floor : Cell::Wall);
        }
        for (int row = 1; row <= 8; ++row) {
            board.set({2 + random.below(7), row}, row % 2 == 0 ? Cell::Box : Cell::Target);
        }
        board.set({1, 1}, Cell::Start);
        pack.levels << Level{.title = QString("Level %1").arg(pack.levels.size() + 1), .puzzle = SokobanPuzzle{board}};
    }
    return pack;
}

double processorMilliseconds()
{
    return 1000.0 * static_cast<double>(std::clock()) / CLOCKS_PER_SEC;
}

double timeToRead(const QString& text, qsizetype count)
{
    const double start = processorMilliseconds();
    const Result<OpenedPack> opened = readPackFromText(text);
    return opened && opened->pack.levels.size() == count ? processorMilliseconds() - start : std::nan("");
}

/// The same levels in each form that games use, in a legend that has to be worked out. The machine's speed drifts, so
/// each reading is timed beside one of SOK.
void compareForms(const Pack& pack)
{
    const QString sok = levelsAsText(pack.levels);
    for (const test::GridForm& form : test::gridForms()) {
        const QString text = form.textOf(pack, "01032456");
        std::array<double, 7> ratios{};
        std::ranges::generate(
            ratios, [&] { return timeToRead(text, pack.levels.size()) / timeToRead(sok, pack.levels.size()); });
        std::ranges::sort(ratios);
        std::printf("%-22s median %.2f times SOK\n", form.name, ratios[ratios.size() / 2]);
    }
}

} // namespace

int main(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    const QTemporaryDir folder;
    compareForms(collectionOf(10'000));
    for (const int count : {10'000, 100'000}) {
        const Pack pack = collectionOf(count);
        for (const char* name : {"sok", "rle", "slc", "arrays", "pack", "game", "puzzlescript"}) {
            const QString path = folder.filePath(name);
            const double start = processorMilliseconds();
            const Result<void> written = writePack(*formatNamed(name), pack, path);
            const double middle = processorMilliseconds();
            const Result<OpenedPack> opened = written.and_then([&path] { return readPack(path); });
            if (!opened || opened->pack.levels.size() != count) {
                std::printf("%s: %s\n", name, opened ? "levels were lost" : qPrintable(opened.error().text()));
                return 1;
            }
            std::printf("%-12s %6d levels %6lld KiB   write %5.0f ms   read %5.0f ms\n", name, count,
                        QFileInfo(path).size() >> 10, middle - start, processorMilliseconds() - middle);
        }
    }
}
