#include "core/cli/output.h"

#include "core/base/languages.h"
#include "core/formats/grids/arrays.h"
#include "core/formats/publication.h"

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

Error replacesSource(const QString& path, const QString& what)
{
    return {
        Cli::tr("It is the command's own source, and writing over it would lose something. %1 Choose another output.")
            .arg(what)
            .simplified(),
        path};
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

WriteOptions Output::optionsFor(const Format& format, const ArrayLayout& arrays) const
{
    // From one collection to another, nothing is published that was not plain to read before.
    WriteOptions writing{.options = withLayoutAsRead(m_options, arrays),
                         .keepsDrafts = !m_comesFromPack && format.holds & Format::Everyday};
    if (!m_options[privateOption]) {
        writing.options.set(tagsOption, false);
    }
    return writing;
}

Result<void> Output::noteSource(const QString& path, const OpenedPack& source, bool isTakenWhole)
{
    m_comesFromPack = m_comesFromPack || source.format->holds & Format::DesignWork;
    if (!wouldReplace(this->path(), path)) {
        return {};
    }
    return format().and_then([&](const Format* chosen) -> Result<void> {
        QStringList lost = losses(*chosen, source.pack, optionsFor(*chosen, {}));
        if (source.hasUndecodedText || source.skippedLevels > 0) {
            lost.prepend(Cli::tr("Some of it could not be read."));
        }
        if (!isTakenWhole) {
            lost.prepend(Cli::tr("The other levels would be gone."));
        }
        const int sort = Format::Everyday | Format::DesignWork;
        const bool isSameSort = chosen->holds & Format::Everyday
                                    ? (chosen->holds & sort) == (source.format->holds & sort)
                                    : chosen == source.format && chosen == formatNamed("published");
        return lost.isEmpty() && isSameSort ? Result<void>() : failure(replacesSource(this->path(), paragraphOf(lost)));
    });
}

Result<Status> Output::write(const Pack& pack, const ArrayLayout& arrays, QStringList warnings) const
{
    return format().and_then([&](const Format* chosen) {
        const WriteOptions options = optionsFor(*chosen, arrays);
        warnings += losses(*chosen, pack, options);
        warnings.removeAll(QString());
        warnings.removeDuplicates();
        for (const QString& warning : warnings) {
            printNote(Cli::tr("Warning: %1").arg(warning));
        }
        return writePack(*chosen, pack, QString::fromStdString(m_path), options).map([] { return Status::Done; });
    });
}

} // namespace puzzlewright::cli
