#pragma once

#include "core/pack/level.h"

namespace puzzlewright {

/// All that a pack holds besides its levels.
struct PackDetails {
    QString title;
    QString author;
    QString notes;
    bool allowsHints = true;
    QJsonObject unknownFields; ///< What another program put in the file, kept for the next save.

    bool operator==(const PackDetails&) const = default;
};

struct Pack {
    PackDetails details;
    QList<Level> levels;

    bool operator==(const Pack&) const = default;
};

} // namespace puzzlewright
