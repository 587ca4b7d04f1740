#pragma once

#include "core/formats/formats.h"

namespace puzzlewright {

/// A draft without a start or a picture cannot be shown as a game.
[[nodiscard]] bool isPlayableOnWeb(const Level& level);

/// The playable levels with their cuts, lookalikes and shuffles ready-made, as resources/web/player/types.d.ts has it.
/// It begins with the fields of `head`.
[[nodiscard]] Result<void> writeWebData(const WriteJob& job, QJsonObject head, QIODevice& out);

} // namespace puzzlewright
