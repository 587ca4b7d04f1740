#pragma once

#include "core/formats/formats.h"

#include <QUrl>

namespace puzzlewright {

/// The address of a published page, as someone would type or paste it, without a fragment or a password.
/// Empty if it is none.
[[nodiscard]] QUrl pageAddressFrom(const QString& text);

/// A link to `page` whose fragment holds the job's first level, which is a Sokoban level.
/// docs/web-player.md has its form, and resources/web/player/shell/level_link.js reads it.
[[nodiscard]] Result<QString> levelLink(const WriteJob& job, const QUrl& page);

} // namespace puzzlewright
