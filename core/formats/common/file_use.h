#pragma once

class QString;

namespace puzzlewright {

/// Whether another program has the file open, on a system where that keeps it from being replaced. A virus scanner or
/// an indexer soon lets go, so this waits up to three seconds for a no.
[[nodiscard]] bool staysInUse(const QString& path);

} // namespace puzzlewright
