#pragma once

#include "core/pack/level.h"
#include "core/pack/pack_look.h"
#include "core/pack/player_help.h"
#include "core/pack/target.h"

namespace puzzlewright {

/// All that a pack holds besides its levels.
struct PackDetails {
    QString title;
    QString author;
    QString notes;
    PlayerHelp help;
    QJsonObject unknownFields; ///< What another program put in the file, kept for the next save.
    Photo tiles;               ///< The pack's own Sokoban tiles, side by side. Null for ours.
    QString designNotes;
    PackLook look;
    QList<Target> targets;

    bool operator==(const PackDetails&) const = default;
};

struct Pack {
    PackDetails details;
    QList<Level> levels;

    /// Those of the levels, the tiles and the look, lost ones too. Some may come twice.
    [[nodiscard]] QList<Photo> photos() const;
    /// Whether some level's kind has it.
    [[nodiscard]] bool has(Trait trait) const;

    bool operator==(const Pack&) const = default;
};

} // namespace puzzlewright
