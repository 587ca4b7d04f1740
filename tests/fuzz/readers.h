#pragma once

#include <QByteArray>
#include <QString>

namespace puzzlewright::test {

/// Gives the bytes to one reader: "sok", "slc", "arrays", "tiled", "folder" (pack.json), "pack" or "photo".
/// It may refuse them. What it accepts must survive a save, so the result is empty or says what did not.
[[nodiscard]] QString faultInReading(const QString& reader, const QByteArray& bytes);

} // namespace puzzlewright::test
