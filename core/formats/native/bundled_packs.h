#pragma once

#include <QStringList>

namespace puzzlewright {

/// The folders of the packs that come with the programs, the starter pack first.
[[nodiscard]] QStringList bundledPackPaths();

} // namespace puzzlewright
