#pragma once

#include <QStringList>

namespace puzzlewright::cli {

/// Runs the command that the arguments name. The first is the program's own name.
[[nodiscard]] int exitStatusOfRunning(const QStringList& arguments);

} // namespace puzzlewright::cli
