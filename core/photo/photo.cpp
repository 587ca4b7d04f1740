#include "core/photo/photo.h"

#include "core/base/limits.h"
#include "core/photo/colour_profile.h"
#include "core/photo/decoders.h"
#include "core/photo/drawing.h"
#include "core/photo/painting_over.h"
#include "core/photo/scrub.h"
#include "core/photo/svg_source.h"

#include <QColorSpace>
#include <QCoreApplication>
#include <QCryptographicHash>
#include <QDataStream>
#include <QFile>
#include <QFileInfo>
#include <QPainterPath>

#include <algorithm>
#include <functional>
#include <new>
#include <string_view>

namespace puzzlewright {
namespace {

QString idOf(const QByteArray& content)
{
    constexpr int idBytes = 12;
    return QString::fromLatin1(
        QCryptographicHash::hash(content, QCryptographicHash::Blake2b_160).first(idBytes).toHex());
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
        return failure(noMemoryError());
    }
    // Qt writes back the comments that it read.
    return (asJpeg ? scrubJpeg(buffer.data(), {}) : scrubPng(buffer.data())).value().bytes;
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
    const auto scrubbed = [&header](const QByteArray& bytes) {
        return isPng(bytes) ? scrubPng(bytes) : scrubJpeg(bytes, header.transformation());
    };
    std::optional<Scrubbed> file = scrubbed(content);
    if (!file && isJpeg(content)) { // Some phones leave the end marker off a panorama.
        file = scrubbed(content + "\xff\xd9");
        file = file && hasAllItsPixels(*file) ? file : std::nullopt;
    }
    if (!file) {
        return failure(damagedPhotoError());
    }
    if (file->isCmyk || file->turn != QImageIOHandler::TransformationNone || differsFromSrgb(file->profile)) {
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
    photo.m_id = idOf(scrubbed);
    return photo;
}

Photo Photo::lost(Loss loss)
{
    Photo photo;
    photo.m_id = "lost " + loss.path;
    photo.m_loss = std::make_shared<const Loss>(std::move(loss));
    return photo;
}

Result<Photo> Photo::drawn(const Drawing& drawing, QSize size)
{
    return drawing.render({{}, drawing.size()}, size)
        .and_then([](QImage image) -> Result<QByteArray> {
            if (std::all_of(image.constBits(), image.constBits() + image.sizeInBytes(), std::logical_not())) {
                return failure(Error{QCoreApplication::translate("Photo", "The drawing shows nothing on its page.")});
            }
            return encode({std::move(image)});
        })
        .and_then(adopt)
        .map([&drawing](Photo photo) {
            photo.m_drawing = std::make_shared<const Drawing>(drawing);
            return photo;
        });
}

Result<Photo> Photo::fromBytes(const QByteArray& content)
{
    return read(content, {});
}

Result<Photo> Photo::read(const QByteArray& content, const QString& folder)
{
    try {
        if (mayBeSvg(content)) {
            return Drawing::of(content, folder).and_then([](const Drawing& drawing) {
                return drawn(drawing, drawing.usualPixels());
            });
        }
        return storedForm(content).and_then(adopt);
    } catch (const std::bad_alloc&) {
        return failure(noMemoryError());
    }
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
    return read(file.readAll(), QFileInfo(path).absolutePath())
        .and_then([](const Photo& photo) -> Result<Photo> {
            if (!isDecodable(photo.bytes())) {
                return failure(undecodedError(photo.size()));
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

bool Photo::isSignature(const QByteArray& head)
{
    const auto has = [&head](qsizetype place, std::string_view mark) {
        return head.mid(place, std::ssize(mark)) == QByteArrayView(mark);
    };
    using namespace std::string_view_literals;
    const bool isSvg = head.contains("<svg") && head.left(64).contains('<') && !head.toLower().contains("html");
    return isJpeg(head) || isPng(head) || (has(4, "ftyp") && head[0] == 0) || (has(0, "RIFF") && has(8, "WEBP")) ||
           has(0, "GIF87a") || has(0, "GIF89a") || has(0, "II*\0"sv) || has(0, "MM\0*"sv) ||
           (has(0, "BM") && has(15, "\0\0\0"sv)) || isSvg;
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
        return failure(undecodedError(m_size));
    }
    image.convertTo(image.hasAlphaChannel() ? QImage::Format_ARGB32_Premultiplied : QImage::Format_RGB32);
    if (m_visible && !image.isNull()) {
        paintOverAllBut(
            image, QTransform::fromScale(1.0 * image.width() / m_size.width(), 1.0 * image.height() / m_size.height())
                       .map(*m_visible));
    }
    image = image.scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    return image.isNull() ? Result<QImage>(failure(noMemoryError())) : image;
}

Photo Photo::showingOnly(const QPainterPath& visible) const
{
    QByteArray identity;
    QDataStream stream(&identity, QIODevice::WriteOnly);
    stream << m_id << visible;
    Photo photo = *this;
    photo.m_id = idOf(identity);
    photo.m_visible = std::make_shared<const QPainterPath>(visible);
    return photo;
}

Result<Photo> Photo::storable() const
{
    if (!m_visible) {
        return *this;
    }
    return decode(m_size)
        .and_then([this](const QImage& image) { return encode({image, isJpeg(m_bytes)}); })
        .and_then(adopt);
}

} // namespace puzzlewright
