// Times writing a solution of 500 moves as a GIF. See docs/performance.md.

#include "core/formats/sharing.h"
#include "tests/support/long_solution.h"

#include <QGuiApplication>

#include <cstdio>
#include <ctime>

using namespace puzzlewright;

int main(int argc, char** argv)
{
    const QGuiApplication application(argc, argv);
    for (const Photo& tiles : {Photo(), test::noisyTiles()}) {
        for (const int side : {10, 16, 21, 32, 50, 256}) {
            const Pack pack{{.tiles = tiles}, {test::levelOf500Moves(side)}};
            const std::clock_t start = std::clock();
            const QByteArray gif = sharedAnimation(pack).value();
            std::printf("%-5s tiles, %3d cells a side %8lld bytes %5.0f ms\n", tiles.isNull() ? "our" : "noisy", side,
                        gif.size(), 1000.0 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC);
        }
    }
}
