#pragma once

#include "core/base/monitor.h"
#include "core/pack/pack.h"

namespace puzzlewright {

/// The pack without design notes, snapshots, locks, rules, targets and other programs' fields. It is built from a list
/// of what stays, so a new field is private until it is named there.
[[nodiscard]] Pack withoutDesignWork(const Pack& pack);

/// With every pixel that a crop or an outline hides painted over. Each puzzle keeps its key and its cut.
[[nodiscard]] Pack withoutHiddenPixels(Pack pack);
/// For a format that holds the photos themselves: those that were painted over are encoded, each once.
[[nodiscard]] Result<Pack> withStorablePhotos(Pack pack, const Monitor& monitor);

} // namespace puzzlewright
