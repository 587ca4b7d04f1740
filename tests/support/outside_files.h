#pragma once

#include <QString>

namespace puzzlewright::test {

[[nodiscard]] QString projectFile(const QString& relativePath);

/// The path to start one of our three by.
[[nodiscard]] QString builtProgram(const QString& name);

/// A public level file or photo, from the folder `shared` beside the checkout. Those are not ours to
/// distribute, so the result is empty where the file is missing, and the test then skips.
[[nodiscard]] QString outsideFile(const QString& relativePath);

/// Whether to skip a test for lack of a program. Never in a strict run, where the test then fails.
[[nodiscard]] bool maySkipWithout(const QString& program);
/// The same for an encoding, of which a Qt without ICU knows few.
[[nodiscard]] bool maySkipWithoutEncoding(const QString& name);

} // namespace puzzlewright::test
