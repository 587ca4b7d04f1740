#include "core/assist/optimiser.h"
#include "core/assist/solved_start.h"
#include "core/cli/input.h"
#include "core/cli/output.h"
#include "core/pack/solutions.h"
#include "core/report/assist_text.h"
#include "core/report/problem_text.h"

namespace puzzlewright::cli {
namespace {

struct OptimiseArguments {
    Input input;
    Output output;
    double timeLimit = 10;
    std::string measure = "pushes";
};

/// Stores a shorter solution beside those that the level has, and says what happened.
QString shorten(SokobanPuzzle& puzzle, const OptimiseArguments& arguments)
{
    const solver::Options options{.timeLimit = std::chrono::duration<double>(arguments.timeLimit),
                                  .goal = arguments.measure == "moves" ? solver::Goal::FewestMoves
                                                                       : solver::Goal::FewestPushes};
    const auto isShorter = [&](const Moves& a, const Moves& b) { return solver::isShorter(a, b, options.goal); };
    const QList<Moves> stored = workingSolutions(puzzle);
    const solver::Result found = stored.isEmpty()
                                     ? assist::solveAsPlayed(puzzle.board, {.timeLimit = options.timeLimit})
                                     : solver::Result{.solution = std::ranges::min(stored, isShorter)};
    const Moves& first = found.solution;
    if (first.empty()) {
        return Cli::tr("There is no solution to shorten. %1").arg(describe(found, puzzle.board));
    }
    const assist::Shortened shortened = assist::optimised(puzzle.board, first, options);
    if (isNewSolution(puzzle, shortened.moves)) {
        puzzle = withSolution(puzzle, solutionName(shortened, options.goal), shortened.moves);
    }
    return describe(shortened, first, options.goal);
}

Result<Status> optimise(Pack pack, const OptimiseArguments& arguments)
{
    return arguments.input.rowsIn(pack).and_then([&](const QList<int>& rows) {
        for (const int row : rows) {
            if (SokobanPuzzle* puzzle = pack.levels[row].sokoban()) {
                const QString outcome = shorten(*puzzle, arguments);
                print(Cli::tr("Level %1: %2").arg(levelLabel(pack, row), outcome));
            }
        }
        return arguments.output.write(pack, arguments.input.arrayLayout());
    });
}

} // namespace

Action declareOptimise(CLI::App& command)
{
    const auto arguments = std::make_shared<OptimiseArguments>();
    arguments->input.declare(command);
    arguments->input.declareLevel(command, "Work on only this level; the others are written as they are");
    arguments->output.declare(command);
    command.add_option("--by", arguments->measure, "What to have fewer of (default: pushes)")
        ->check(CLI::IsMember({"pushes", "moves"}));
    command
        .add_option("--time-limit", arguments->timeLimit,
                    "For each level, and as much again to solve one that has no solution stored (default: 10)")
        ->check(secondsAboveZero());
    return [arguments] {
        return arguments->output.format()
            .and_then([&](const Format*) { return arguments->input.read(&arguments->output); })
            .and_then([&](const OpenedPack& opened) { return optimise(opened.pack, *arguments); });
    };
}

} // namespace puzzlewright::cli
