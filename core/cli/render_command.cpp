#include "core/cli/input.h"
#include "core/cli/output.h"
#include "core/formats/publication.h"

namespace puzzlewright::cli {
namespace {

struct RenderArguments {
    Input input;
    std::string path;
    OptionValues options;
};

Result<Status> render(const RenderArguments& arguments)
{
    const QString path = QString::fromStdString(arguments.path);
    if (formatForPath(path) != formatNamed("png")) {
        return failure(Error{Cli::tr("The output's name must end in .png. For other formats, use convert."), path});
    }
    if (wouldReplace(path, arguments.input.firstPath())) {
        return failure(replacesSource(path));
    }
    return arguments.input.readChosen()
        .and_then([&](const Pack& pack) {
            return writePack(*formatNamed("png"), pack, path, {.options = arguments.options, .keepsDrafts = true});
        })
        .map([] { return Status::Done; });
}

} // namespace

Action declareRender(CLI::App& command)
{
    const auto arguments = std::make_shared<RenderArguments>();
    arguments->input.declare(command);
    arguments->input.declareLevel(command, "The level to draw (default: 1)");
    command.add_option("-o,--output", arguments->path, "The PNG file to write")->required();
    declareOptions(command, formatNamed("png")->options, arguments->options);
    return [arguments] { return render(*arguments); };
}

} // namespace puzzlewright::cli
