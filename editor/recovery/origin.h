#pragma once

#include <QDateTime>
#include <QStringList>

namespace puzzlewright {

struct Format;

/// The file that a document came from, and what must be asked before it is overwritten. It survives a crash.
struct Origin {
    /// Tells whether something else has written the file since we read or wrote it.
    struct Stamp {
        QDateTime modified;
        qint64 size = 0;
        bool operator==(const Stamp&) const = default;
    };

    QString path;                   ///< Empty for a pack that was never saved.
    const Format* format = nullptr; ///< Null if `path` must not be written.
    Stamp stamp;
    QStringList lostInReading;
};

} // namespace puzzlewright
