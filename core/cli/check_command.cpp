#include "core/cli/input.h"
#include "core/report/pack_check.h"

#include <QJsonArray>

namespace puzzlewright::cli {
namespace {

struct CheckArguments {
    Input input;
    bool json = false;
    bool strict = false;
    double timeLimit = 5;
};

QString findingName(Finding::Kind kind)
{
    constexpr std::array names{"invalid",  "unsolvable", "blocked",   "shortcut",
                               "bypassed", "unknown",    "duplicate", "unneeded"};
    return names[static_cast<std::size_t>(kind)];
}

QJsonObject objectOf(const Finding& finding, const Pack& pack)
{
    QJsonObject object{{"index", finding.row + 1},
                       {"title", pack.levels[finding.row].title},
                       {"kind", findingName(finding.kind)},
                       {"message", finding.message}};
    if (finding.kind == Finding::Kind::Duplicate) {
        object["original"] = finding.originalRow + 1;
    }
    if (finding.rule) {
        object["rule"] = *finding.rule;
    }
    if (finding.mechanic) {
        object["mechanic"] = QString::fromStdString(std::string(nameOf(*finding.mechanic)));
    }
    if (!finding.solution.empty()) {
        object["solution"] = QString::fromStdString(lurdOf(finding.solution));
    }
    return object;
}

Status check(const OpenedPack& opened, const CheckArguments& arguments)
{
    const Pack& pack = opened.pack;
    QJsonArray problems;
    QJsonArray remarks;
    for (const Finding& finding : checkPack(pack, std::chrono::duration<double>(arguments.timeLimit))) {
        // A mechanic may be meant as an obstacle or a lure. One that must be used gets a rule.
        const bool isStrictProblem = arguments.strict && finding.kind != Finding::Kind::Unneeded;
        (isStrictProblem || finding.isProblem() ? problems : remarks).append(objectOf(finding, pack));
        if (!arguments.json) {
            print(Cli::tr("Level %1: %2: %3")
                      .arg(levelLabel(pack, finding.row), findingName(finding.kind), finding.message));
        }
    }
    const int problemCount = static_cast<int>(problems.size()) + opened.skippedLevels;
    if (arguments.json) {
        printJson({{"ok", problemCount == 0},
                   {"checked", pack.levels.size()},
                   {"unreadable", opened.skippedLevels},
                   {"problems", problems},
                   {"remarks", remarks}});
    } else {
        print(Cli::tr("Levels checked: %1. Problems: %2. Remarks: %3.")
                  .arg(pack.levels.size())
                  .arg(problemCount)
                  .arg(remarks.size()));
    }
    return problemCount == 0 ? Status::Done : Status::FoundProblems;
}

} // namespace

Action declareCheck(CLI::App& command)
{
    const auto arguments = std::make_shared<CheckArguments>();
    arguments->input.declare(command);
    command.add_flag("--json", arguments->json, "Print one JSON object");
    command
        .add_option("--time-limit", arguments->timeLimit,
                    "For each level, and as much again for its intent and for its mechanics (default: 5)")
        ->check(secondsAboveZero());
    command.add_flag("--strict", arguments->strict, "Count duplicates and what is undecided as problems too");
    return [arguments] {
        return arguments->input.read().map([&](const OpenedPack& opened) { return check(opened, *arguments); });
    };
}

} // namespace puzzlewright::cli
