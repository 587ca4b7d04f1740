// Measures the design tools on a collection of levels. See docs/performance.md.

#include "core/assist/difficulty.h"
#include "core/assist/optimiser.h"
#include "core/assist/suggestions.h"
#include "core/assist/what_if.h"
#include "core/formats/formats.h"

#include <QCoreApplication>
#include <QElapsedTimer>

#include <cmath>
#include <cstdio>

using namespace puzzlewright;
using namespace std::chrono_literals;

namespace {

using Boards = std::vector<Board>;

double quantile(std::vector<double> values, double share)
{
    std::ranges::sort(values);
    return values.empty() ? NAN : values[static_cast<std::size_t>(share * static_cast<double>(values.size() - 1))];
}

double millisecondsOf(const QElapsedTimer& timer)
{
    return static_cast<double>(timer.nsecsElapsed()) / 1e6;
}

void benchWhatIf(const Boards& boards)
{
    for (const auto& [name, brush] : {std::pair("wall", Brush::Wall), std::pair("floor", Brush::Floor)}) {
        std::vector<double> times;
        for (const Board& board : boards) {
            QElapsedTimer timer;
            timer.start();
            assist::whatIf(board, {.brush = brush}, {.timeLimit = 1s});
            times.push_back(millisecondsOf(timer));
        }
        std::printf("%s brush: median %.1f ms, %td of %zu maps whole within 250 ms\n", name, quantile(times, 0.5),
                    std::ranges::count_if(times, [](double time) { return time <= 250; }), times.size());
    }
}

void benchRepair(const Boards& boards)
{
    std::vector<double> times;
    int lost = 0;
    int singleEdits = 0;
    for (const Board& board : boards) {
        if (solver::solve(board, {.timeLimit = 1s}).verdict != solver::Verdict::Unsolvable) {
            continue;
        }
        ++lost;
        QElapsedTimer timer;
        timer.start();
        const assist::Suggestions found = assist::repairs(board, {}, {.timeLimit = 20s});
        if (!found.empty()) {
            times.push_back(millisecondsOf(timer));
            singleEdits += found.front().edits.size() == 1 ? 1 : 0;
        }
    }
    std::printf("%zu of %d unsolvable boards repaired, %d by one edit; median %.1f ms, p95 %.1f ms\n", times.size(),
                lost, singleEdits, quantile(times, 0.5), quantile(times, 0.95));
}

/// Each level is also searched for a minute, to learn its optimum.
void benchOptimiser(const Boards& boards)
{
    int first = 0;
    int shortened = 0;
    int best = 0;
    int proved = 0;
    for (std::size_t index = 0; index < boards.size(); ++index) {
        const Board& board = boards[index];
        const Moves found = solver::solve(board, {.timeLimit = 10s}).solution;
        const auto within = [&](auto limit) {
            return assist::optimised(board, found, {.timeLimit = limit, .goal = solver::Goal::FewestPushes});
        };
        const assist::Shortened quick = within(1s);
        const assist::Shortened slow = quick.isOptimal ? quick : within(60s);
        if (!slow.isOptimal) {
            std::printf("level %zu: %d pushes, and %d after a minute, still not proved\n", index + 1,
                        pushCount(quick.moves), pushCount(slow.moves));
        }
        first += pushCount(found);
        shortened += pushCount(quick.moves);
        best += pushCount(slow.moves);
        proved += quick.isOptimal ? 1 : 0;
    }
    std::printf("pushes: %d at first, %d after a second (%d levels proved), %d at best\n", first, shortened, proved,
                best);
}

/// Spearman's correlation of the score with the order of the levels. Equal scores share their mean rank.
void benchDifficulty(const Boards& boards)
{
    std::vector<double> scores;
    std::vector<double> pushes;
    for (const Board& board : boards) {
        const assist::Difficulty difficulty = assist::difficultyOf(board, {.timeLimit = 10s});
        if (const std::optional<double> score = difficulty.score()) {
            scores.push_back(*score);
            pushes.push_back(difficulty.solution.empty() ? INFINITY : pushCount(difficulty.solution));
        }
    }
    const auto correlation = [](const std::vector<double>& values) {
        const double middle = static_cast<double>(values.size() - 1) / 2;
        double product = 0;
        double ownSquares = 0;
        double orderSquares = 0;
        for (std::size_t index = 0; index < values.size(); ++index) {
            const auto below = std::ranges::count_if(values, [&](double other) { return other < values[index]; });
            const auto equal = std::ranges::count(values, values[index]);
            const double rank = static_cast<double>(below) + static_cast<double>(equal - 1) / 2 - middle;
            const double place = static_cast<double>(index) - middle;
            product += rank * place;
            ownSquares += rank * rank;
            orderSquares += place * place;
        }
        return product / std::sqrt(ownSquares * orderSquares);
    };
    std::printf("%zu levels: rank correlation %.2f, and %.2f for pushes alone\n", scores.size(), correlation(scores),
                correlation(pushes));
}

} // namespace

int main(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    const QHash<QString, void (*)(const Boards&)> benches{{"what-if", benchWhatIf},
                                                          {"repair", benchRepair},
                                                          {"optimiser", benchOptimiser},
                                                          {"difficulty", benchDifficulty}};
    const auto bench = benches.value(QCoreApplication::arguments().value(1));
    const Result<OpenedPack> opened = readPack(QCoreApplication::arguments().value(2));
    if (!bench || !opened) {
        std::fputs("usage: assist_bench what-if|repair|optimiser|difficulty LEVELS\n", stderr);
        return 2;
    }
    Boards boards;
    for (const Level& level : opened->pack.levels) {
        if (level.sokoban()) {
            boards.push_back(level.sokoban()->board);
        }
    }
    bench(boards);
}
