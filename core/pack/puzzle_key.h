#pragma once

#include <QCryptographicHash>

namespace puzzlewright {

/// Names a puzzle by its content. Progress thus follows a level into any pack, order or format, and a level that was
/// changed starts afresh. Users' wins are stored under these keys, so an identity never changes with a file format:
/// an option that is new enters it only where it is not at its default.
using PuzzleKey = QByteArray;

[[nodiscard]] inline PuzzleKey keyOf(const QByteArray& identity)
{
    return QCryptographicHash::hash(identity, QCryptographicHash::Sha256).first(16).toHex();
}

} // namespace puzzlewright
