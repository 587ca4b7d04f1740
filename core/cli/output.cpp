#include "core/cli/output.h"

#include "core/formats/grids/arrays.h"

namespace puzzlewright::cli {
namespace {

/// Of those that can be written, or that have the option.
QString formatNames(const Option* option = nullptr)
{
    QStringList names;
    for (const Format& format : formats()) {
        if (option ? format.options.contains(option) : !format.kinds.isEmpty()) {
            names << format.name;
        }
    }
    return names.join(", ");
}

void declareOption(CLI::App& command, const Option& option, OptionValues& values)
{
    const std::string name = option.name;
    const std::string whose = formatNames(&option).toStdString() + ". ";
    if (const auto* toggle = std::get_if<option::Switch>(&option.type)) {
        const bool isOn = toggle->usual;
        command.add_flag_callback((isOn ? "--no-" : "--") + name,
                                  [&option, &values, isOn] { values.set(option, !isOn); },
                                  whose + (isOn ? "Leave out: " : "") + option.help);
        return;
    }
    const auto store = [&option, &values, name](const std::string& text) {
        const Result<QJsonValue> value = option.parse(QString::fromStdString(text));
        if (!value) {
            throw CLI::ValidationError("--" + name, value.error().message.toStdString());
        }
        values.set(option, *value);
    };
    const QString usual = option.automatic ? QString() : option.usual().toVariant().toString();
    const QString range = option.rangeText() + (usual.isEmpty() ? "" : "; default: " + usual);
    command
        .add_option_function<std::string>("--" + name, store, whose + option.help + " (" + range.toStdString() + ')')
        ->type_name("VALUE");
}

} // namespace

void declareOptions(CLI::App& command, const Options& options, OptionValues& values)
{
    for (qsizetype index = 0; index < options.size(); ++index) {
        if (options.indexOf(options[index]) == index) {
            declareOption(command, *options[index], values);
        }
    }
}

void Output::declare(CLI::App& command)
{
    command.add_option("-o,--output", m_path, "The file or folder to write")->required();
    command.add_option("--format", m_format, formatNames().toStdString() + " (default: by the output's extension)");
    Options all;
    for (const Format& format : formats()) {
        all += format.options;
    }
    declareOptions(command, all, m_options);
}

Result<const Format*> Output::format() const
{
    const QString name = QString::fromStdString(m_format);
    const Format* byPath = formatForPath(QString::fromStdString(m_path));
    const Format* chosen = name.isEmpty() ? byPath : formatNamed(name);
    if (m_path.empty() || !chosen) {
        const QString problem = name.isEmpty() ? Cli::tr("The output's name does not tell the format.")
                                               : Cli::tr("There is no format “%1”.").arg(name);
        return failure(Error{Cli::tr("%1 Give --format with one of: %2.").arg(problem, formatNames())});
    }
    // A pack has two forms, and the name tells which is meant.
    return chosen == formatNamed("pack") && byPath == formatNamed("folder") ? byPath : chosen;
}

Result<Status> Output::write(const Pack& pack, const ArrayLayout& arrays) const
{
    return format().and_then([&](const Format* chosen) {
        const WriteOptions options{withLayoutAsRead(m_options, arrays)};
        for (const QString& loss : losses(*chosen, pack, options)) {
            printNote(Cli::tr("Warning: %1").arg(loss));
        }
        return writePack(*chosen, pack, QString::fromStdString(m_path), options).map([] { return Status::Done; });
    });
}

} // namespace puzzlewright::cli
