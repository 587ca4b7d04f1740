#include "editor/cli/output.h"

#include "editor/cli/input.h"

namespace puzzlewright::cli {
namespace {

QString formatNames()
{
    QStringList names;
    for (const Format& format : formats()) {
        names << format.name;
    }
    return names.join(", ");
}

} // namespace

void Output::declare(CLI::App& command)
{
    command.add_option("-o,--output", m_path, "The file or folder to write")->required();
    command.add_option("--format", m_format, formatNames().toStdString() + " (default: by the output's extension)");
    declareArrayLayout(command, m_arrays, "output-", "the arrays written");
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

std::any Output::settingsFor(const Format& format, const ArrayLayout& arrays) const
{
    if (format.name == u"arrays") {
        return ArrayLayout{m_arrays.width > 0 ? m_arrays.width : arrays.width,
                           m_arrays.legend.isEmpty() ? arrays.legend : m_arrays.legend};
    }
    return {};
}

Result<Status> Output::write(const Pack& pack, const ArrayLayout& arrays) const
{
    return format().and_then([&](const Format* chosen) {
        const WriteOptions options{settingsFor(*chosen, arrays)};
        for (const QString& loss : losses(*chosen, pack, options)) {
            printNote(Cli::tr("Warning: %1").arg(loss));
        }
        return writePack(*chosen, pack, QString::fromStdString(m_path), options).map([] { return Status::Done; });
    });
}

} // namespace puzzlewright::cli
