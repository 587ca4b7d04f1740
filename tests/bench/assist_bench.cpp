// Measures the design tools on a collection of levels. See docs/performance.md.

#include "core/assist/difficulty.h"
#include "core/assist/intent_check.h"
#include "core/assist/limits.h"
#include "core/assist/optimiser.h"
#include "core/assist/suggestions.h"
#include "core/assist/what_if.h"
#include "core/base/random.h"
#include "core/formats/formats.h"
#include "tests/bench/figures.h"

#include <QCoreApplication>
#include <QElapsedTimer>
#include <QFile>
#include <QJsonDocument>

#include <cmath>
#include <cstdio>
#include <ctime>
#include <map>

using namespace puzzlewright;
using namespace puzzlewright::bench;
using namespace std::chrono_literals;

namespace {

using Boards = std::vector<Board>;

void benchWhatIf(const Boards& boards)
{
    for (const auto& [name, brush] : {std::pair("wall", Brush::Wall), std::pair("floor", Brush::Floor)}) {
        std::vector<double> times;
        for (const Board& board : boards) {
            QElapsedTimer timer;
            timer.start();
            assist::whatIf(board, {.brush = brush}, {}, {.timeLimit = 1s});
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

/// Three rules of different kinds, each kept by the board's best solution: so none is settled by that one alone.
Rules rulesKeptBy(const Moves& best, const Board& board, Random& random)
{
    Rules kept{Rule::atLeast(pushCount(best))};
    for (const Point cell : board.bounds()) {
        for (const auto kind :
             {Rule::Kind::BoxCrosses, Rule::Kind::PlayerVisits, Rule::Kind::BoxMoves, Rule::Kind::FillsLast}) {
            // That an empty target gets a box, or that a loose box moves, needs no search.
            const bool isTrivial =
                kind == Rule::Kind::BoxCrosses ? hasTarget(board.at(cell)) : board.at(cell) == Cell::Box;
            if (const Rule rule{kind, cell}; !isTrivial && rule.isKeptBy(best, board)) {
                kept.push_back(rule);
            }
        }
    }
    random.shuffle(kept);
    std::array order{0, 1, 2, 3, 4};
    random.shuffle(order);
    Rules chosen;
    for (const int kind : order) {
        const auto found = std::ranges::find(kept, static_cast<Rule::Kind>(kind), &Rule::kind);
        if (found != kept.end() && chosen.size() < 3) {
            chosen.push_back(*found);
        }
    }
    return chosen;
}

/// The time covers the verdict and all three rules, from nothing.
void benchIntent(const Boards& boards)
{
    Random random(1);
    std::vector<double> times;
    std::array<int, 3> standings{};
    for (const Board& board : boards) {
        const Moves best = solver::solve(board, {.timeLimit = 1s, .goal = solver::Goal::FewestPushes}).solution;
        if (best.empty()) {
            continue;
        }
        const Intent intent{.rules = rulesKeptBy(best, board, random)};
        QElapsedTimer timer;
        timer.start();
        const Moves found = solver::solve(board, {.timeLimit = 1s}).solution;
        const assist::IntentReport report = assist::checkIntent(board, intent, {found}, {.timeLimit = 1s});
        times.push_back(millisecondsOf(timer));
        for (const assist::Ruling& ruling : report.rules) {
            ++standings[static_cast<int>(ruling.standing)];
        }
    }
    std::printf("%zu boards: %d rules proved, %d undecided, %d bypassed; median %.2f ms, p95 %.1f ms, most %.1f ms\n",
                times.size(), standings[0], standings[1], standings[2], quantile(times, 0.5), quantile(times, 0.95),
                quantile(times, 1));
}

/// Takes out the first inner wall that opens a shortcut past the best solution, and closes that again.
void benchClosing(const Boards& boards)
{
    std::vector<double> times;
    int closed = 0;
    for (const Board& board : boards) {
        const solver::Options options{.timeLimit = 1s, .goal = solver::Goal::FewestPushes};
        const solver::Result best = solver::solve(board, options);
        Board opened = board;
        for (const Point cell : board.bounds().grownBy(-1)) {
            if (best.isOptimal && opened == board && board.at(cell) == Cell::Wall) {
                opened.set(cell, Cell::Floor);
                const bool isShorter = pushCount(solver::solve(opened, options).solution) < pushCount(best.solution);
                opened.set(cell, isShorter ? Cell::Floor : Cell::Wall);
            }
        }
        if (opened != board) {
            QElapsedTimer timer;
            timer.start();
            closed += assist::closings(Rule::atLeast(pushCount(best.solution)), opened, {.solution = best.solution},
                                       {.timeLimit = 20s})
                              .empty()
                          ? 0
                          : 1;
            times.push_back(millisecondsOf(timer));
        }
    }
    std::printf("%d of %zu shortcuts closed; median %.1f ms, p95 %.1f ms\n", closed, times.size(), quantile(times, 0.5),
                quantile(times, 0.95));
}

/// The lines of `solve --json` that have a solution, by the level's place.
std::map<int, std::string> startingSolutions(const QString& path)
{
    std::map<int, std::string> solutions;
    QFile file(path);
    for (const QByteArray& line : (file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray()).split('\n')) {
        if (const QJsonDocument json = QJsonDocument::fromJson(line); json["solution"].isString()) {
            solutions[json["index"].toInt()] = json["solution"].toString().toStdString();
        }
    }
    return solutions;
}

/// Takes STARTS moves|pushes SECONDS, and perhaps N for only every Nth level.
bool benchOptimiser(const Boards& boards, const QStringList& arguments)
{
    const std::map<int, std::string> starts = startingSolutions(arguments.value(0));
    const QString measure = arguments.value(1);
    const std::chrono::duration<double> limit(arguments.value(2).toDouble());
    const int every = arguments.value(3, "1").toInt();
    if (starts.empty() || (measure != "moves" && measure != "pushes") || limit <= 0s || every <= 0) {
        return false;
    }
    const solver::Goal goal = measure == "moves" ? solver::Goal::FewestMoves : solver::Goal::FewestPushes;
    int levels = 0;
    int before = 0;
    int after = 0;
    int proved = 0;
    for (const auto& [number, lurd] : starts) {
        if (number % every != 0 || number < 1 || number > std::ssize(boards)) {
            continue;
        }
        const Board& board = boards[number - 1];
        const Replay first = replay(board, lurd);
        const std::clock_t start = std::clock();
        const assist::Shortened best = assist::optimised(board, first.moves, {.timeLimit = limit, .goal = goal});
        const double seconds = static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
        if (!first.solves || !replay(board, lurdOf(best.moves)).solves) {
            std::fprintf(stderr, "level %d: the moves do not solve it\n", number);
            return false;
        }
        std::printf("level %d: moves/pushes from %zu/%d to %zu/%d%s, in %.2f s of processor time\n", number,
                    first.moves.size(), pushCount(first.moves), best.moves.size(), pushCount(best.moves),
                    best.isOptimal ? ", proved" : "", seconds);
        ++levels;
        before += assist::lengthBy(goal, first.moves);
        after += assist::lengthBy(goal, best.moves);
        proved += best.isOptimal ? 1 : 0;
    }
    std::printf("%d levels: from %d %s to %d, with %d proved\n", levels, before, qPrintable(measure), after, proved);
    return true;
}

int showUsage()
{
    std::fputs("usage: assist_bench what-if|repair|intent|closing LEVELS\n"
               "       assist_bench optimiser LEVELS STARTS moves|pushes SECONDS [EVERY]\n"
               "STARTS is the output of puzzlewright-cli solve --json LEVELS.\n",
               stderr);
    return 2;
}

} // namespace

int main(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    const QStringList arguments = QCoreApplication::arguments();
    const Result<OpenedPack> opened = readPack(arguments.value(2));
    if (!opened) {
        return showUsage();
    }
    Boards boards;
    for (const Level& level : opened->pack.levels) {
        if (level.sokoban()) {
            boards.push_back(level.sokoban()->board);
        }
    }
    if (arguments[1] == "optimiser") {
        return benchOptimiser(boards, arguments.mid(3)) ? 0 : showUsage();
    }
    const QHash<QString, void (*)(const Boards&)> benches{
        {"what-if", benchWhatIf}, {"repair", benchRepair}, {"intent", benchIntent}, {"closing", benchClosing}};
    if (!benches.contains(arguments[1])) {
        return showUsage();
    }
    benches[arguments[1]](boards);
}
