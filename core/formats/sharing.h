#pragma once

#include "core/formats/formats.h"

#include <QImage>
#include <QUrl>

/// One level in the forms that people paste. Each passes the gate, so a draft fails, with what it lacks.
/// All but the picture are for Sokoban levels.
namespace puzzlewright {

/// The level at `row` as a pack of its own. Without an author, it has the pack's.
[[nodiscard]] Pack levelAlone(const Pack& pack, int row);

/// The rest take a pack that `levelAlone` made.
[[nodiscard]] Result<QImage> sharedPicture(const Pack& alone);
/// The rows in the common notation, and nothing else.
[[nodiscard]] Result<QString> sharedBoard(const Pack& alone);

struct ForumPost {
    QString text; ///< SOK, with hyphens for the spaces that a forum would collapse.
    bool hasSolution = false;
};

[[nodiscard]] Result<ForumPost> sharedPost(const Pack& alone, const Monitor& monitor = {});
/// The bytes of a GIF.
[[nodiscard]] Result<QByteArray> sharedAnimation(const Pack& alone, const Monitor& monitor = {});
[[nodiscard]] Result<QString> sharedLink(const Pack& alone, const QUrl& page, const Monitor& monitor = {});
/// The bytes of a web page.
[[nodiscard]] Result<QByteArray> sharedPage(const Pack& alone, const Monitor& monitor = {});

} // namespace puzzlewright
