#include "core/cli/output.h"
#include "core/formats/publication.h"
#include "core/report/problem_text.h"
#include "core/scan/screenshot.h"

#include <QFileInfo>

namespace puzzlewright::cli {
namespace {

struct ScanArguments {
    std::string picturePath;
    Output output;
    std::string title;
};

Result<Status> scanPicture(const ScanArguments& arguments)
{
    const QString path = QString::fromStdString(arguments.picturePath);
    if (const auto format = arguments.output.format(); !format) {
        return failure(format.error());
    }
    if (wouldReplace(arguments.output.path(), path)) {
        return failure(replacesSource(arguments.output.path()));
    }
    const Result<scan::Screenshot> screenshot = Photo::fromFile(path).and_then(scan::Screenshot::of);
    if (!screenshot) {
        return failure(screenshot.error());
    }
    const std::optional<scan::ScannedBoard> found = screenshot->findBoard();
    if (!found) {
        return failure(Error{Cli::tr("No Sokoban board was found in this picture. It must show one whole board from "
                                     "above, with the player. In the editor, you can lay the grid by hand."),
                             path});
    }
    const Board board = found->level();
    for (const Problem& problem : findProblems(board)) {
        const Error doubt{Cli::tr("Compare the level with the picture. %1").arg(describe(problem, board)), path};
        printNote(Cli::tr("Warning: %1").arg(doubt.text()));
    }
    const QString title =
        arguments.title.empty() ? QFileInfo(path).completeBaseName() : QString::fromStdString(arguments.title);
    return arguments.output.write({{.title = title}, {Level{.title = title, .puzzle = SokobanPuzzle{board}}}});
}

} // namespace

Action declareScan(CLI::App& command)
{
    const auto arguments = std::make_shared<ScanArguments>();
    command.add_option("picture", arguments->picturePath, "A screenshot of a Sokoban level")->required();
    arguments->output.declare(command);
    command.add_option("--title", arguments->title, "The level's title (default: the picture's name)");
    return [arguments] { return scanPicture(*arguments); };
}

} // namespace puzzlewright::cli
