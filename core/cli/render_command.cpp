#include "core/cli/input.h"
#include "core/formats/pictures/level_picture.h"

namespace puzzlewright::cli {
namespace {

struct RenderArguments {
    Input input;
    std::string path;
    int cellSide = 0;
    bool highContrast = false;
};

Result<Status> render(const RenderArguments& arguments)
{
    const QString path = QString::fromStdString(arguments.path);
    if (formatForPath(path) != formatNamed("png")) {
        return failure(Error{Cli::tr("The output's name must end in .png. For other formats, use convert."), path});
    }
    const LevelPictureSettings settings{arguments.cellSide,
                                        arguments.highContrast ? Look::HighContrast : Look::Warehouse};
    return arguments.input.readChosen()
        .and_then([&](const Pack& pack) { return writePack(*formatNamed("png"), pack, path, {settings}); })
        .map([] { return Status::Done; });
}

} // namespace

Action declareRender(CLI::App& command)
{
    const auto arguments = std::make_shared<RenderArguments>();
    arguments->input.declare(command);
    arguments->input.declareLevel(command, "The level to draw (default: 1)");
    command.add_option("-o,--output", arguments->path, "The PNG file to write")->required();
    command
        .add_option("--cell-size", arguments->cellSide, "Pixels to a Sokoban cell (default: 64, less on a huge board)")
        ->check(CLI::Range(1, 512));
    command.add_flag("--high-contrast", arguments->highContrast, "Use the high-contrast Sokoban skin");
    return [arguments] { return render(*arguments); };
}

} // namespace puzzlewright::cli
