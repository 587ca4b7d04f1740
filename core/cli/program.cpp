#include "core/cli/program.h"

#include "core/base/version.h"
#include "core/cli/command.h"

namespace puzzlewright::cli {
namespace {

struct Command {
    const char* name;
    const char* summary;
    Action (*declare)(CLI::App&);
};

constexpr std::array commands{
    Command{"info", "List the levels", declareInfo},
    Command{"check", "Report invalid, unsolvable and duplicate levels", declareCheck},
    Command{"convert", "Read files of any formats, merge them and write one", declareConvert},
    Command{"publish", "Write the targets that are saved in a pack", declarePublish},
    Command{"solve", "Solve Sokoban levels, or prove that they have no solution", declareSolve},
    Command{"cut", "Make a jigsaw or a swap puzzle from a photo", declareCut},
    Command{"scan", "Read the Sokoban level in a screenshot", declareScan},
    Command{"optimise", "Shorten the solutions of Sokoban levels", declareOptimise},
    Command{"difficulty", "Estimate how hard Sokoban levels are", declareDifficulty},
    Command{"generate", "Make Sokoban levels", declareGenerate},
    Command{"render", "Draw a level as a PNG picture", declareRender},
    Command{"ranking", "List a level's wins in the player, the best first", declareRanking},
    Command{"playtests", "Replay testers' attempts, and say where they got stuck", declarePlaytests},
    Command{"host", "Host a party for the guests' phones, with no display", declareHost},
};

Status run(const QStringList& arguments)
{
    CLI::App program("Checks, solves, makes and converts Sokoban, jigsaw and tile-swap puzzles.", "puzzlewright-cli");
    program.set_version_flag("--version", version());
    program.footer("Exit status: 0 done, 1 check found problems, 2 a wrong call or an input that cannot be used.");
    program.require_subcommand(0, 1);
    std::vector<std::pair<CLI::App*, Action>> actions;
    for (const Command& command : commands) {
        CLI::App* parser = program.add_subcommand(command.name, command.summary);
        actions.emplace_back(parser, command.declare(*parser));
    }

    std::vector<std::string> reversed; // As CLI11 wants them, and in UTF-8 on every system.
    std::transform(arguments.rbegin(), arguments.rend() - 1, std::back_inserter(reversed),
                   std::mem_fn(&QString::toStdString));
    try {
        program.parse(reversed);
    } catch (const CLI::ParseError& error) {
        return program.exit(error) == 0 ? Status::Done : Status::Refused;
    }

    const auto chosen = std::ranges::find_if(actions, [](const auto& action) { return action.first->parsed(); });
    if (chosen == actions.end()) {
        std::fputs(program.help().c_str(), stderr);
        return Status::Refused;
    }
    Result<Status> status = chosen->second();
    if (status && std::ferror(stdout) != 0) {
        status = failure(Error{Cli::tr("The results could not be written to standard output.")});
    }
    if (!status) {
        printNote(Cli::tr("Error: %1").arg(status.error().text()));
    }
    return status.value_or(Status::Refused);
}

} // namespace

int exitStatusOfRunning(const QStringList& arguments)
{
    return static_cast<int>(run(arguments));
}

} // namespace puzzlewright::cli
