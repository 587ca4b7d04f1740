#pragma once

#include "core/formats/common/source.h"
#include "core/formats/grids/interpretation.h"

namespace puzzlewright::grids {

/// Where in a text the grids stand, and so what else the text says about them.
enum class Setting { Program, PlainText };

/// The levels that the grids make, with a word on how they were read. If nothing made levels of them, that is the
/// error, unless the options allow a guess.
[[nodiscard]] Result<OpenedPack> levelsOf(Findings findings, Interpretation interpretation, Setting setting,
                                          const Source& source);

} // namespace puzzlewright::grids
