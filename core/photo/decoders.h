#pragma once

#include "core/base/error.h"
#include "core/photo/scrub.h"

#include <QBuffer>
#include <QImage>
#include <QImageReader>

#include <memory>
#include <optional>

/// From the files that people bring to upright sRGB pixels.
namespace puzzlewright {

/// A QImageReader on bytes in memory that turns pictures upright and takes any size within our limit.
class MemoryImageReader : public QImageReader {
public:
    explicit MemoryImageReader(const QByteArray& content);
    ~MemoryImageReader() { setDevice(nullptr); }
    Q_DISABLE_COPY_MOVE(MemoryImageReader)

private:
    QBuffer m_buffer;
};

/// For what the C libraries hand out.
template <typename Object, typename Release>
auto owned(Object* object, Release release)
{
    return std::unique_ptr<Object, Release>(object, release);
}

struct Decoded {
    QImage image;
    bool wasLossy = false; ///< If so, storing it as a fine JPEG loses nothing that can be seen.
};

[[nodiscard]] Error damagedPhotoError();
[[nodiscard]] Error noMemoryError();
/// One of those two, for a picture of this size that gave no pixels. Decoders do not tell which it was.
[[nodiscard]] Error undecodedError(QSize size);
[[nodiscard]] std::optional<Error> refusalOfSize(QSize size);

/// Whether a JPEG's data reaches its last pixel. Qt fills in what is missing.
[[nodiscard]] bool hasAllItsPixels(const Scrubbed& jpeg);
/// A JPEG or PNG whose profile was taken out.
[[nodiscard]] Result<Decoded> decodeScrubbed(const Scrubbed& file);
/// HEIC, AVIF, and whatever Qt has a plug-in for but SVG. Of an animation, the first frame.
[[nodiscard]] Result<Decoded> decodeForeign(const QByteArray& content);

} // namespace puzzlewright
