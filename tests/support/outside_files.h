#pragma once

#include <QString>

namespace puzzlewright::test {

[[nodiscard]] QString projectFile(const QString& relativePath);

/// A public level file or photo, from the folder `shared` beside the checkout. Those are not ours to
/// distribute, so the result is empty where the file is missing, and the test then skips.
[[nodiscard]] QString outsideFile(const QString& relativePath);

} // namespace puzzlewright::test
