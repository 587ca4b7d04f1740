#pragma once

#include "core/cli/command.h"

#include <optional>
#include <vector>

namespace puzzlewright::cli {

class Output;

/// The arguments of a command that reads levels.
class Input {
public:
    enum class Files { One, Several };

    void declare(CLI::App& command, Files files = Files::One);
    /// Adds `--level N`.
    void declareLevel(CLI::App& command, const std::string& help);

    /// All the files as one pack. Warnings go to standard error. An output is told of each file, and may refuse it.
    [[nodiscard]] Result<OpenedPack> read(Output* output = nullptr) const { return readAll(output, false); }
    /// The rows of the levels to work on: the one that `--level` chose, else all.
    [[nodiscard]] Result<QList<int>> rowsIn(const Pack& pack) const;
    /// Reads, and keeps only the levels to work on.
    [[nodiscard]] Result<Pack> readChosen(Output* output = nullptr) const;

    [[nodiscard]] QString firstPath() const { return QString::fromStdString(m_paths.front()); }
    /// What `--array-width` and `--legend` say.
    [[nodiscard]] const ArrayLayout& arrayLayout() const { return m_arrays; }

private:
    [[nodiscard]] Result<OpenedPack> readAll(Output* output, bool keepsOneLevel) const;

    std::vector<std::string> m_paths;
    std::string m_encoding;
    ArrayLayout m_arrays;
    std::optional<int> m_level;
};

} // namespace puzzlewright::cli
