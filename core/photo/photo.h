#pragma once

#include "core/base/error.h"

#include <QByteArray>
#include <QSize>
#include <QString>

#include <memory>

class QImage;
class QPainterPath;

namespace puzzlewright {

class Drawing;

/// A picture as a pack stores it: a JPEG or PNG in sRGB that says nothing of its place, time or camera.
/// It never changes, and copies share its bytes.
class Photo {
public:
    /// What is known of a photo that its pack names but cannot give, so that saving keeps it.
    struct Loss {
        QString path; ///< Within the pack.
        QByteArray remains;
        QString reason;
    };

    /// So many bytes from a file's beginning are enough for `isSignature`.
    static constexpr int signatureSize = 1024;

    Photo() = default;

    /// It is null in all else.
    [[nodiscard]] static Photo lost(Loss loss);

    /// Takes a file's content in any format that we read. Given `bytes()`, it quickly yields the same photo.
    [[nodiscard]] static Result<Photo> fromBytes(const QByteArray& content);
    /// As `fromBytes`, but a drawing may use the pictures beside it. An error names the file.
    [[nodiscard]] static Result<Photo> fromFile(const QString& path);
    [[nodiscard]] static Result<Photo> fromImage(const QImage& image);

    /// Whether a file that begins so is in a format that we read.
    [[nodiscard]] static bool isSignature(const QByteArray& head);
    /// In lower case, without dots.
    [[nodiscard]] static QStringList readableSuffixes();

    [[nodiscard]] bool isNull() const { return m_bytes.isEmpty(); }
    [[nodiscard]] bool isLost() const { return m_loss != nullptr; }
    [[nodiscard]] const Loss& loss() const { return *m_loss; }
    /// Hexadecimal digits that depend on the bytes alone.
    [[nodiscard]] const QString& id() const { return m_id; }
    /// None while a part is hidden.
    [[nodiscard]] QByteArray bytes() const { return m_visible ? QByteArray() : m_bytes; }
    /// "jpg" or "png".
    [[nodiscard]] QString suffix() const;
    /// Upright, as displayed.
    [[nodiscard]] QSize size() const { return m_size; }
    [[nodiscard]] bool hasAlpha() const { return m_hasAlpha; }

    /// The upright pixels, scaled to `size`. Safe on any thread.
    [[nodiscard]] Result<QImage> decode(QSize size) const;

    /// Whether it was made from an SVG file. A pack stores only the pixels.
    [[nodiscard]] bool canBeRedrawn() const { return m_drawing != nullptr && !m_visible; }
    [[nodiscard]] Result<Photo> redrawn(QSize size) const { return drawn(*m_drawing, size); }

    /// The photo of the same size in which all else is painted over. This costs nothing until it is decoded.
    /// `visible` is in upright pixels, and no part may be hidden yet.
    [[nodiscard]] Photo showingOnly(const QPainterPath& visible) const;
    /// If a part is hidden, it is encoded anew, so that it has `bytes()` again.
    [[nodiscard]] Result<Photo> storable() const;

    bool operator==(const Photo& other) const { return m_id == other.m_id; }

private:
    [[nodiscard]] static Result<Photo> adopt(const QByteArray& scrubbed);
    [[nodiscard]] static Result<Photo> read(const QByteArray& content, const QString& folder);
    [[nodiscard]] static Result<Photo> drawn(const Drawing& drawing, QSize size);

    QByteArray m_bytes;
    QString m_id;
    QSize m_size;
    bool m_hasAlpha = false;
    std::shared_ptr<const Loss> m_loss;
    std::shared_ptr<const Drawing> m_drawing;
    std::shared_ptr<const QPainterPath> m_visible; ///< Null if nothing is hidden.
};

} // namespace puzzlewright
