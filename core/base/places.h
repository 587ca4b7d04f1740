#pragma once

#include <QString>

namespace puzzlewright {

/// A place in the user's data folder. `XDG_DATA_HOME` moves that folder on every system, not only on Linux.
[[nodiscard]] QString userDataPath(const QString& within);
/// Of what comes with the programs, such as the example packs. The build tree is laid out as an installation is.
[[nodiscard]] QString shippedPath(const QString& within);

} // namespace puzzlewright
