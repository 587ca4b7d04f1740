#pragma once

#include "core/formats/sok/sok_lines.h"

namespace puzzlewright::sok {

struct Heading {
    Line* title = nullptr;
    Lines lines; ///< The end of the gap above the board, where that belongs to this level.
};

/// A line that only parts the levels is neither a title nor a note.
void blankSeparators(std::span<const Lines> gaps);

/// Finds each level's title line, above or below its board as the file's own pattern has it.
/// `gaps` are the lines before, between and after the boards, with solutions already marked.
[[nodiscard]] std::vector<Heading> findHeadings(std::span<const Lines> gaps);

} // namespace puzzlewright::sok
