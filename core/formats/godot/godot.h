#pragma once

#include "core/formats/formats.h"

namespace puzzlewright {

[[nodiscard]] bool isGodotScene(const Source& source);
/// A scene is one level: its tile maps, and the nodes that are placed on them. No script is run.
[[nodiscard]] std::vector<Result<OpenedPack>> readGodotScenes(std::span<const Source> sources);

} // namespace puzzlewright
