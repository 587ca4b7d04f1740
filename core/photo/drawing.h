#pragma once

#include "core/base/error.h"

#include <QImage>

namespace puzzlewright {

/// An SVG file that a user gave us, drawn by librsvg. Qt's renderer knows no masks or clip paths, and opens any file
/// that a drawing names.
class Drawing {
public:
    /// What a print needs.
    static constexpr double pixelsToMillimetre = 300 / 25.4;
    /// No drawing is enlarged further.
    static constexpr double mostPixels = 60e6;

    /// It may use the pictures directly in `folder`, and no file if that is empty.
    [[nodiscard]] static Result<Drawing> of(const QByteArray& content, const QString& folder = {});

    /// Its page, in a browser's pixels.
    [[nodiscard]] QSizeF size() const { return m_size; }
    /// The pixels that it gets as a photo, while it has no real size but its own.
    [[nodiscard]] QSize usualPixels() const;
    /// A part of the page, stretched to `pixels`, in QImage::Format_ARGB32_Premultiplied. Safe on any thread.
    [[nodiscard]] Result<QImage> render(const QRectF& part, QSize pixels) const;

private:
    QByteArray m_source;
    QSizeF m_size;
    bool m_hasRealSize = false;
};

} // namespace puzzlewright
