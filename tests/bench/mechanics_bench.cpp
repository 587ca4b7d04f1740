// Times the solver on generated levels with mechanics: mechanics_bench [LEVELS_OF_EACH_MAKING [FIRST_SEED [SECONDS]]]
#include "core/solver/solver.h"
#include "tests/bench/mechanics_set.h"

#include <cstdio>
#include <cstdlib>
#include <ctime>
#include <thread>

using namespace puzzlewright;

namespace {

double processorSeconds()
{
    return static_cast<double>(std::clock()) / CLOCKS_PER_SEC;
}

/// The cap is on processor time, so that other programs do not change the figures.
std::pair<solver::Verdict, double> timeSolving(const Board& board, double cap)
{
    const double began = processorSeconds();
    std::stop_source source;
    const std::jthread watch([&](const std::stop_token& done) {
        while (!done.stop_requested() && processorSeconds() - began < cap) {
            std::this_thread::sleep_for(std::chrono::milliseconds(10));
        }
        source.request_stop();
    });
    const solver::Verdict verdict = solver::solve(board, {.stop = source.get_token()}).verdict;
    const double seconds = processorSeconds() - began;
    return {seconds > cap ? solver::Verdict::Unknown : verdict, seconds};
}

} // namespace

int main(int count, char** arguments)
{
    const auto argument = [&](int index, double usual) {
        return index < count ? std::strtod(arguments[index], nullptr) : usual;
    };
    const auto levels = static_cast<int>(argument(1, 50));
    const auto firstSeed = static_cast<int>(argument(2, 0));
    int falseProofs = 0;
    for (const auto& [making, name] :
         {std::pair(bench::Making::Scattered, "scattered"), std::pair(bench::Making::Fitted, "fitted"),
          std::pair(bench::Making::Played, "played")}) {
        std::array<int, 4> counts{};
        std::vector<double> times;
        for (int seed = firstSeed; seed < firstSeed + levels; ++seed) {
            const auto [verdict, seconds] = timeSolving(bench::hardLevel(making, seed), argument(3, 1));
            ++counts[static_cast<int>(verdict)];
            times.push_back(1000 * seconds);
        }
        falseProofs += making == bench::Making::Scattered ? 0 : counts[1];
        std::ranges::sort(times);
        std::printf("%-10s %d solvable, %d unsolvable, %d unknown; median %.2f ms, 90th percentile %.0f ms\n", name,
                    counts[0], counts[1], counts[2], times[times.size() / 2], times[times.size() * 9 / 10]);
    }
    return falseProofs == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
