#include "core/cli/input.h"
#include "core/cli/output.h"
#include "core/formats/publication.h"
#include "core/render/skin.h"

#include <optional>

namespace puzzlewright::cli {
namespace {

struct ConvertArguments {
    Input input;
    Output output;
    std::optional<QString> title;
    std::string tilesPath;
};

Result<Status> convert(ConvertArguments& arguments)
{
    if (const auto format = arguments.output.format(); !format) {
        return failure(format.error());
    }
    if (wouldReplace(arguments.output.path(), QString::fromStdString(arguments.tilesPath))) {
        return failure(replacesSource(arguments.output.path()));
    }
    const Result<Photo> tiles =
        arguments.tilesPath.empty() ? Photo() : readTileSet(QString::fromStdString(arguments.tilesPath));
    if (!tiles) {
        return failure(tiles.error());
    }
    return arguments.input.readChosen(&arguments.output).and_then([&](Pack pack) {
        pack.details.title = arguments.title.value_or(pack.details.title);
        pack.details.tiles = tiles->isNull() ? pack.details.tiles : *tiles;
        return arguments.output.write(pack, arguments.input.arrayLayout());
    });
}

} // namespace

Action declareConvert(CLI::App& command)
{
    const auto arguments = std::make_shared<ConvertArguments>();
    arguments->input.declare(command, Input::Files::Several);
    arguments->input.declareLevel(command, "Write only this level, counted from 1 across all the files");
    arguments->output.declare(command);
    command.add_option_function<std::string>(
        "--title", [arguments](const std::string& title) { arguments->title = QString::fromStdString(title); },
        "The pack's title (default: that of the first file)");
    command.add_option("--tiles", arguments->tilesPath, "A picture of Sokoban tiles in a row, for the pack to carry");
    return [arguments] { return convert(*arguments); };
}

} // namespace puzzlewright::cli
