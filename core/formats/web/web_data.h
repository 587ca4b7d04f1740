#pragma once

#include "core/formats/formats.h"

namespace puzzlewright {

/// Where the bulk of a page goes.
struct WebFiles {
    /// Keeps content with that suffix, and gives its address.
    std::function<Result<QString>(const QByteArray& content, const QString& suffix)> keep;
    /// They are files beside the page, and are fetched when needed. So cuts go there too, and small covers.
    bool areApart = false;
    int leastSide = 1800; ///< The pixels that a picture may have each way. One of many pieces gets more.
};

/// A name that stands for its content, so that no browser shows an earlier picture in its place.
[[nodiscard]] QString addressByContent(const QByteArray& content, const QString& suffix);

/// The levels with their cuts and lookalikes ready-made, as resources/web/player/types.d.ts has it.
/// It begins with the fields of `head`.
[[nodiscard]] Result<void> writeWebData(const WriteJob& job, QJsonObject head, const WebFiles& files, QIODevice& out);

} // namespace puzzlewright
