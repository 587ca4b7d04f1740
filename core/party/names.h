#pragma once

#include <QString>

namespace puzzlewright::party {

inline constexpr int longestName = 24;

/// One short line, with nothing that could disturb the text around it. Empty if nothing visible is left.
[[nodiscard]] QString cleanName(const QString& typed, int longest = longestName);
/// The same for clean names that differ only in case, in width, or by characters that do not show.
[[nodiscard]] QString lookOf(const QString& name);

} // namespace puzzlewright::party
