#pragma once

#include "core/formats/grids/line_grids.h"

/// The ways in which one string holds several rows.
namespace puzzlewright::grids {

/// A board on one line, with `|` or the like between its rows, as several lines. Null for any other text.
[[nodiscard]] QString unfolded(QStringView text);
/// Kotlin's `trimMargin` drops a `|` before each line, and Rust the indentation after a backslash in the `source`.
void removeMargin(std::span<TextLine> lines, QStringView source);

} // namespace puzzlewright::grids
