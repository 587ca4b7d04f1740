#pragma once

#include "core/cli/command.h"

namespace puzzlewright::cli {

/// Adds a flag for each option, which stores its value in `values`.
void declareOptions(CLI::App& command, const Options& options, OptionValues& values);

/// For a command that would replace its own source with less.
[[nodiscard]] Error replacesSource(const QString& path, const QString& what = {});

/// The arguments of a command that writes levels: `-o`, `--format` and each format's own.
class Output {
public:
    void declare(CLI::App& command);

    [[nodiscard]] QString path() const { return QString::fromStdString(m_path); }
    [[nodiscard]] const OptionValues& options() const { return m_options; }
    /// Ask before long work, so that a wrong name does not waste it.
    [[nodiscard]] Result<const Format*> format() const;
    /// Takes note of a file that the levels come from. If that is the output too, this fails unless all of it would be
    /// written back, apart from what a flag leaves out. `isTakenWhole` is false if some of its levels will be dropped.
    [[nodiscard]] Result<void> noteSource(const QString& path, const OpenedPack& source, bool isTakenWhole = true);
    /// Says on standard error what is left out, and the `warnings`, each once. `arrays` is the layout where the
    /// output's own flags are silent.
    [[nodiscard]] Result<Status> write(const Pack& pack, const ArrayLayout& arrays = {},
                                       QStringList warnings = {}) const;

private:
    [[nodiscard]] WriteOptions optionsFor(const Format& format, const ArrayLayout& arrays) const;

    std::string m_path;
    std::string m_format;
    OptionValues m_options;
    bool m_comesFromPack = false;
};

} // namespace puzzlewright::cli
