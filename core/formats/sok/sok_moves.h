#pragma once

#include "core/formats/sok/sok_lines.h"
#include "core/pack/level.h"

namespace puzzlewright {
class PackCollector;
}

namespace puzzlewright::sok {

/// Joins the lines, and only then decodes run lengths: a count may be split from its letter.
[[nodiscard]] Result<std::string> decodeMoves(std::span<const Line> lines);

/// The solutions and saved games in the gap below `board`, as yet without notes. The last line of each
/// becomes `Moves`; its other lines and its name become `Used`.
[[nodiscard]] Result<QList<Solution>> takeSolutions(Lines gap, const Board& board, PackCollector& collector);

} // namespace puzzlewright::sok
