#include "core/assist/solved_start.h"
#include "core/cli/input.h"
#include "core/report/length_text.h"
#include "core/report/needs_text.h"
#include "core/report/problem_text.h"

#include <QJsonArray>
#include <QThreadPool>

#include <future>
#include <thread>

namespace puzzlewright::cli {
namespace {

struct SolveArguments {
    Input input;
    bool json = false;
    bool needs = false;
    double timeLimit = 60;
    int threads = static_cast<int>(std::max(1U, std::thread::hardware_concurrency()));
    std::string optimal;
};

struct Solving {
    solver::Result result;
    assist::Needs needs;
};

solver::Options optionsFrom(const SolveArguments& arguments)
{
    solver::Options options{.timeLimit = std::chrono::duration<double>(arguments.timeLimit)};
    if (!arguments.optimal.empty()) {
        options.goal = arguments.optimal == "pushes" ? solver::Goal::FewestPushes : solver::Goal::FewestMoves;
    }
    return options;
}

/// Empty if the verdict says it all.
QString remarkOn(const solver::Result& result, const Board& board, const SolveArguments& arguments)
{
    if (result.cause == solver::Cause::OutOfTime) {
        return Cli::tr("The time ran out. Allow more with --time-limit.");
    }
    if (result.verdict == solver::Verdict::Solvable && !arguments.optimal.empty() && !result.isOptimal) {
        return Cli::tr("The search for the best solution reached a limit, so there may be a shorter one.");
    }
    return describe(result, board);
}

QJsonArray needsJson(const assist::Needs& needs)
{
    constexpr std::array names{"needed", "undecided", "unneeded"}; // By `Standing`.
    QJsonArray array;
    for (const assist::Need& need : needs) {
        QJsonObject object{{"mechanic", QString::fromStdString(std::string(nameOf(need.rule.mechanic)))},
                           {"is", need.makesNoDifference ? "idle" : names[static_cast<std::size_t>(need.standing)]}};
        if (!need.bypass.empty()) {
            object["solution"] = QString::fromStdString(lurdOf(need.bypass));
        }
        array.append(object);
    }
    return array;
}

void report(const Pack& pack, int row, const Solving& solving, const SolveArguments& arguments)
{
    const solver::Result& result = solving.result;
    const bool isSolved = result.verdict == solver::Verdict::Solvable;
    const QString solution = QString::fromStdString(lurdOf(result.solution));
    if (!arguments.json) {
        print(Cli::tr("Level %1: %2, in %3 s")
                  .arg(levelLabel(pack, row), verdictName(result.verdict), QString::number(result.seconds, 'f', 3)));
        if (isSolved) {
            print("  " + lengthText(result.solution) + ": " + solution);
        }
        if (const QString remark = remarkOn(result, pack.levels[row].sokoban()->board, arguments); !remark.isEmpty()) {
            print("  " + remark);
        }
        for (const assist::Need& need : solving.needs) {
            print("  " + (describeNeed(need) + ' ' + QString::fromStdString(lurdOf(need.bypass))).trimmed());
        }
        return;
    }
    QJsonObject line{{"index", row + 1},
                     {"verdict", verdictName(result.verdict)},
                     {"seconds", result.seconds},
                     {"nodes", static_cast<qint64>(result.nodes)}};
    if (isSolved) {
        line["moves"] = solution.size();
        line["pushes"] = pushCount(result.solution);
        line["solution"] = solution;
        if (!arguments.optimal.empty()) {
            line["optimal"] = result.isOptimal;
        }
        if (arguments.needs) {
            line["needs"] = needsJson(solving.needs);
        }
    }
    printJson(line);
}

/// Each level has a thread of its own, and the last ones share those that are left over.
void solveInOrder(const Pack& pack, const QList<int>& rows, const SolveArguments& arguments)
{
    const auto count = static_cast<int>(rows.size());
    std::vector<std::promise<Solving>> results(count);
    std::vector<std::future<Solving>> futures;
    QThreadPool pool;
    pool.setMaxThreadCount(arguments.threads);
    for (int at = 0; at < count; ++at) {
        futures.push_back(results[at].get_future());
        solver::Options options = solver::amongOthers(optionsFrom(arguments), std::min(arguments.threads, count));
        options.threads = std::max(1, arguments.threads / (count - at));
        pool.start([&pack, &arguments, &result = results[at], row = rows[at], options] {
            const Board& board = pack.levels[row].sokoban()->board;
            Solving solving{assist::solveAsPlayed(board, options)};
            if (arguments.needs && solving.result.verdict == solver::Verdict::Solvable) {
                solving.needs = assist::checkNeeds(board, solving.result.solution, options);
            }
            result.set_value(std::move(solving));
        });
    }
    for (int at = 0; at < count; ++at) {
        report(pack, rows[at], futures[at].get(), arguments);
    }
}

Result<Status> solve(const Pack& pack, const SolveArguments& arguments)
{
    return arguments.input.rowsIn(pack).map([&](QList<int> rows) {
        if (rows.size() == 1 && !pack.levels[rows.first()].sokoban()) {
            printNote(Cli::tr("Level %1 is not a Sokoban level.").arg(levelLabel(pack, rows.first())));
        }
        rows.removeIf([&pack](int row) { return !pack.levels[row].sokoban(); });
        solveInOrder(pack, rows, arguments);
        return Status::Done;
    });
}

} // namespace

Action declareSolve(CLI::App& command)
{
    const auto arguments = std::make_shared<SolveArguments>();
    arguments->input.declare(command);
    arguments->input.declareLevel(command, "Solve only this level");
    command.add_flag("--json", arguments->json, "Print one line of JSON for each level");
    command.add_flag("--needs", arguments->needs, "Say which of its mechanics each level needs");
    command.add_option("--time-limit", arguments->timeLimit, "For each level (default: 60)")->check(secondsAboveZero());
    command.add_option("--threads", arguments->threads, "Default: one for each core")->check(CLI::Range(1, 256));
    command.add_option("--optimal", arguments->optimal, "Find a solution with the fewest of these")
        ->check(CLI::IsMember({"pushes", "moves"}));
    return [arguments] {
        return arguments->input.read().and_then(
            [&](const OpenedPack& opened) { return solve(opened.pack, *arguments); });
    };
}

} // namespace puzzlewright::cli
