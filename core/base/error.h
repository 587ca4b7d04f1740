#pragma once

#include "core/base/expected.h"

#include <QString>

namespace puzzlewright {

/// What went wrong, where, and what to do about it. Warnings have the same shape.
struct Error {
    QString message;
    QString file;
    int line = 0;  ///< From 1; 0 if it concerns no line.
    int level = 0; ///< From 1; 0 if it concerns no level.

    /// The place and the message as one plain-text line.
    [[nodiscard]] QString text() const;
};

/// The error with which cancelled work ends.
[[nodiscard]] Error cancelled();

template <typename Value>
using Result = Expected<Value, Error>;

} // namespace puzzlewright
