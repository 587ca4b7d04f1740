#include "core/cli/input.h"
#include "core/cli/output.h"

#include <optional>

namespace puzzlewright::cli {
namespace {

struct ConvertArguments {
    Input input;
    Output output;
    std::optional<QString> title;
};

Result<Status> convert(const ConvertArguments& arguments)
{
    if (const auto format = arguments.output.format(); !format) {
        return failure(format.error());
    }
    return arguments.input.readChosen(arguments.output.path()).and_then([&](Pack pack) {
        pack.details.title = arguments.title.value_or(pack.details.title);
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
    return [arguments] { return convert(*arguments); };
}

} // namespace puzzlewright::cli
