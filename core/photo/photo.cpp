#include "core/photo/photo.h"

#include "core/base/limits.h"
#include "core/photo/colour_profile.h"
#include "core/photo/decoders.h"
#include "core/photo/scrub.h"

#include <QColorSpace>
#include <QCoreApplication>
#include <QCryptographicHash>
#include <QFile>

#include <array>

namespace puzzlewright {
namespace {

int exifOrientation(QImageIOHandler::Transformations transformation)
{
    constexpr std::array byQtFlags{1, 2, 4, 3, 6, 7, 5, 8};
    return byQtFlags.at(transformation.toInt());
}

bool isOpaque(const QImage& rgba)
{
    for (qsizetype alpha = 3; rgba.hasAlphaChannel() && alpha < rgba.sizeInBytes(); alpha += 4) {
        if (rgba.constBits()[alpha] != 0xff) {
            return false;
        }
    }
    return true;
}

Result<QByteArray> encode(Decoded decoded)
{
    constexpr int fineQuality = 95; // Above 90 Qt also keeps colour at full resolution.
    QImage& image = decoded.image;
    if (image.hasAlphaChannel()) {
        image.convertTo(QImage::Format_RGBA8888);
    }
    if (isOpaque(image)) {
        image.convertTo(QImage::Format_RGB32);
    }
    const bool asJpeg = decoded.wasLossy && !image.hasAlphaChannel();
    QBuffer buffer;
    if (!image.save(&buffer, asJpeg ? "jpeg" : "png", asJpeg ? fineQuality : -1)) {
        return failure(Error{QCoreApplication::translate("Photo", "There is not enough memory for this picture.")});
    }
    // Qt writes back the comments that it read.
    return (asJpeg ? scrubJpeg(buffer.data(), 1) : scrubPng(buffer.data())).value().bytes;
}

Result<QByteArray> storedForm(const QByteArray& content)
{
    if (!isJpeg(content) && !isPng(content)) {
        return decodeForeign(content).and_then(encode);
    }
    const MemoryImageReader header(content);
    if (auto refusal = refusalOfSize(header.size())) {
        return failure(*refusal);
    }
    const auto file = isPng(content) ? scrubPng(content) : scrubJpeg(content, exifOrientation(header.transformation()));
    if (!file) {
        return failure(damagedPhotoError());
    }
    if (file->isCmyk || differsFromSrgb(file->profile)) {
        return decodeScrubbed(*file).and_then(encode);
    }
    return file->bytes;
}

bool declaresAlpha(const MemoryImageReader& header)
{
    const QImage::Format format = header.imageFormat();
    // A palette may hold transparent colours; only decoding would tell.
    return format == QImage::Format_Indexed8 || format == QImage::Format_Mono ||
           QImage::toPixelFormat(format).alphaUsage() == QPixelFormat::UsesAlpha;
}

bool isDecodable(const QByteArray& scrubbed)
{
    MemoryImageReader reader(scrubbed);
    if (isJpeg(scrubbed)) {
        // Bad tables show at the first pixel, and the decoder gets past bad pixels. A PNG can fail anywhere.
        reader.setClipRect({0, 0, 1, 1});
    }
    return !reader.read().isNull();
}

} // namespace

Result<Photo> Photo::adopt(const QByteArray& scrubbed)
{
    constexpr int idBytes = 12;
    const MemoryImageReader header(scrubbed);
    Photo photo;
    photo.m_size = header.size();
    if (auto refusal = refusalOfSize(photo.m_size)) {
        return failure(*refusal);
    }
    if (header.transformation().testFlag(QImageIOHandler::TransformationRotate90)) {
        photo.m_size.transpose();
    }
    photo.m_hasAlpha = isPng(scrubbed) && declaresAlpha(header);
    photo.m_bytes = scrubbed;
    photo.m_id =
        QString::fromLatin1(QCryptographicHash::hash(scrubbed, QCryptographicHash::Blake2b_160).first(idBytes).toHex());
    return photo;
}

Result<Photo> Photo::fromBytes(const QByteArray& content)
{
    return storedForm(content).and_then(adopt);
}

Result<Photo> Photo::fromFile(const QString& path)
{
    // No picture within the pixel limit is larger, even uncompressed at 16 bits a channel.
    constexpr qint64 largestFile = limits::photoPixels * 8;
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly)) {
        return failure(Error{
            QCoreApplication::translate("Photo", "The picture cannot be opened: %1").arg(file.errorString()), path});
    }
    if (file.size() > largestFile) {
        return failure(Error{QCoreApplication::translate("Photo", "The file is over the limit of %1 GB for a picture.")
                                 .arg(largestFile / 1'000'000'000),
                             path});
    }
    return fromBytes(file.readAll())
        .and_then([](const Photo& photo) -> Result<Photo> {
            if (!isDecodable(photo.bytes())) {
                return failure(damagedPhotoError());
            }
            return photo;
        })
        .map_error([&](const Error& error) { return Error{error.message, path}; });
}

Result<Photo> Photo::fromImage(const QImage& image)
{
    if (auto refusal = refusalOfSize(image.size())) {
        return failure(*refusal);
    }
    return encode({toSrgb(image, image.colorSpace().iccProfile())}).and_then(adopt);
}

QStringList Photo::readableSuffixes()
{
    return {"jpg", "jpeg", "jfif", "png", "heic", "heif", "avif", "webp", "tif", "tiff", "gif", "bmp", "svg"};
}

QString Photo::suffix() const
{
    return isPng(m_bytes) ? QStringLiteral("png") : QStringLiteral("jpg");
}

Result<QImage> Photo::decode(QSize size) const
{
    MemoryImageReader reader(m_bytes);
    if (size != m_size && isJpeg(m_bytes)) {
        // The decoder skips detail that would be scaled away. It counts in the stored orientation.
        const bool isTurned = reader.transformation().testFlag(QImageIOHandler::TransformationRotate90);
        reader.setScaledSize(isTurned ? size.transposed() : size);
    }
    QImage image = reader.read();
    if (image.isNull()) {
        return failure(damagedPhotoError());
    }
    image.convertTo(image.hasAlphaChannel() ? QImage::Format_ARGB32_Premultiplied : QImage::Format_RGB32);
    return image.scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
}

} // namespace puzzlewright
