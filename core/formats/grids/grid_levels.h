#pragma once

#include "core/formats/common/source.h"
#include "core/formats/grids/interpretation.h"

#include <span>

namespace puzzlewright::grids {

/// The levels that the candidates make, with a word on how they were read. If nothing made levels of them, that is the
/// error, unless the options allow a guess.
[[nodiscard]] Result<OpenedPack> levelsOf(Findings findings, const Source& source);
/// The same for each of several files, under one reading. The options are those of the first.
[[nodiscard]] std::vector<Result<OpenedPack>> levelsOfEach(Findings findings, std::span<const Source> sources);

/// For the names of things that have no rule here.
[[nodiscard]] QString markerWarning(const QStringList& names);

} // namespace puzzlewright::grids
