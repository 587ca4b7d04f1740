#pragma once

#include "core/formats/formats.h"

namespace puzzlewright {

/// A project, or one of its levels in a file of its own.
[[nodiscard]] bool isLdtk(const Source& source);
/// A level's file that stands beside its project is read with that project's names, and only once.
[[nodiscard]] std::vector<Result<OpenedPack>> readLdtk(std::span<const Source> sources);

} // namespace puzzlewright
