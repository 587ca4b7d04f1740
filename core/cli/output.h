#pragma once

#include "core/cli/command.h"

namespace puzzlewright::cli {

/// Adds a flag for each option, which stores its value in `values`.
void declareOptions(CLI::App& command, const Options& options, OptionValues& values);

/// The arguments of a command that writes levels: `-o`, `--format` and each format's own.
class Output {
public:
    void declare(CLI::App& command);

    [[nodiscard]] QString path() const { return QString::fromStdString(m_path); }
    [[nodiscard]] const OptionValues& options() const { return m_options; }
    /// Ask before long work, so that a wrong name does not waste it.
    [[nodiscard]] Result<const Format*> format() const;
    /// Says on standard error what is left out. `arrays` is the layout where the output's own flags are silent.
    [[nodiscard]] Result<Status> write(const Pack& pack, const ArrayLayout& arrays = {}) const;

private:
    std::string m_path;
    std::string m_format;
    OptionValues m_options;
};

} // namespace puzzlewright::cli
