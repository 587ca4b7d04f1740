#pragma once

#include <QByteArray>
#include <QImageIOHandler>

#include <optional>

namespace puzzlewright {

/// An image file with its compressed pixels untouched and all else that could tell of its origin left out.
struct Scrubbed {
    QByteArray bytes;
    QByteArray profile; ///< The ICC profile that was taken out, if there was one.
    bool isCmyk = false;
    QImageIOHandler::Transformations turn; ///< What a PNG's Exif data asked for. A JPEG keeps its own.
};

[[nodiscard]] bool isJpeg(const QByteArray& content);
[[nodiscard]] bool isPng(const QByteArray& content);

/// Empty if the file stops short of its end mark. Of the Exif data only the orientation is written back.
[[nodiscard]] std::optional<Scrubbed> scrubJpeg(const QByteArray& content, QImageIOHandler::Transformations turn);
/// Empty if the file stops short of its end mark.
[[nodiscard]] std::optional<Scrubbed> scrubPng(const QByteArray& content);

} // namespace puzzlewright
