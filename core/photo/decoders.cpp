#include "core/photo/decoders.h"

#include "core/base/limits.h"
#include "core/photo/colour_profile.h"
#include "core/photo/heif.h"

#include <QColorSpace>
#include <QCoreApplication>
#include <QTransform>

#include <tiffio.h>
#include <turbojpeg.h>

#include <sstream>
#include <tiffio.hxx>

namespace puzzlewright {
namespace {

QImage upright(const QImage& stored, QImageIOHandler::Transformations turn)
{
    const auto sign = [turn](auto flag) { return turn.testFlag(flag) ? -1 : 1; };
    return stored.transformed(
        QTransform::fromScale(sign(QImageIOHandler::TransformationMirror), sign(QImageIOHandler::TransformationFlip)) *
        QTransform().rotate(turn.testFlag(QImageIOHandler::TransformationRotate90) ? 90 : 0));
}

/// Qt turns inks into RGB by a plain formula before a profile could be applied.
QImage decodeInks(const Scrubbed& file)
{
    const MemoryImageReader header(file.bytes);
    QImage inks(header.size(), QImage::Format_RGBA8888);
    const auto decoder = owned(tjInitDecompress(), tjDestroy);
    if (inks.isNull() ||
        tjDecompress2(decoder.get(), reinterpret_cast<const uchar*>(file.bytes.data()), file.bytes.size(), inks.bits(),
                      inks.width(), 0, inks.height(), TJPF_CMYK, 0) != 0) {
        return {};
    }
    return upright(inksToSrgb(std::move(inks), file.profile), header.transformation());
}

/// The channels of a CIELab TIFF, read as if they were RGB: libtiff's own conversion, which Qt would use, leaves a
/// yellow cast. Null for any other file.
QImage labChannelsOf(const QByteArray& content, const QImageReader& header)
{
    std::istringstream stream(content.toStdString());
    const auto tiff = owned(TIFFStreamOpen("", &stream), TIFFClose);
    uint16_t photometric = 0;
    if (!tiff || TIFFGetField(tiff.get(), TIFFTAG_PHOTOMETRIC, &photometric) == 0 ||
        photometric != PHOTOMETRIC_CIELAB) {
        return {};
    }
    TIFFSetField(tiff.get(), TIFFTAG_PHOTOMETRIC, PHOTOMETRIC_RGB);
    TIFFSetField(tiff.get(), TIFFTAG_ORIENTATION, ORIENTATION_TOPLEFT); // libtiff mirrors, but never turns.
    QImage channels(header.size(), QImage::Format_RGBA8888_Premultiplied);
    const bool isRead = !channels.isNull() && TIFFReadRGBAImageOriented(tiff.get(), channels.width(), channels.height(),
                                                                        reinterpret_cast<uint32_t*>(channels.bits()),
                                                                        ORIENTATION_TOPLEFT, 1) != 0;
    return isRead ? upright(channels, header.transformation()) : QImage();
}

bool isLossyWebp(const QByteArray& content)
{
    return content.startsWith("RIFF") && content.mid(8, 8) == "WEBPVP8 ";
}

/// The limit is in MiB and for the whole program, its clipboard included. Qt's own is about 33 megapixels.
void raiseAllocationLimit()
{
    constexpr int widestPixel = 8;
    QImageReader::setAllocationLimit((limits::photoPixels * widestPixel >> 20) + 1);
}

} // namespace

Q_CONSTRUCTOR_FUNCTION(raiseAllocationLimit)

MemoryImageReader::MemoryImageReader(const QByteArray& content)
{
    m_buffer.setData(content);
    m_buffer.open(QIODevice::ReadOnly);
    setDevice(&m_buffer);
    setAutoTransform(true);
}

Error damagedPhotoError()
{
    return {QCoreApplication::translate(
        "Photo", "The picture is truncated or damaged. Copy or download the file again from its source.")};
}

Error noMemoryError()
{
    return {QCoreApplication::translate("Photo", "There is not enough memory for this picture.")};
}

Error undecodedError(QSize size)
{
    // Twice its pixels, since a decoder holds a copy or its coefficients beside them.
    return !size.isEmpty() && QImage(size, QImage::Format_RGBA64).isNull() ? noMemoryError() : damagedPhotoError();
}

std::optional<Error> refusalOfSize(QSize size)
{
    if (size.isEmpty()) {
        return damagedPhotoError();
    }
    if (qint64{size.width()} * size.height() > limits::photoPixels) {
        return Error{
            QCoreApplication::translate(
                "Photo", "The picture is %1 × %2 pixels, over the limit of %3 megapixels. Scale it down first.")
                .arg(size.width())
                .arg(size.height())
                .arg(limits::photoPixels / 1'000'000)};
    }
    return std::nullopt;
}

bool hasAllItsPixels(const Scrubbed& jpeg)
{
    constexpr int shrinking = 8;
    const QSize size = MemoryImageReader(jpeg.bytes).size();
    QImage small((size.width() + shrinking - 1) / shrinking, (size.height() + shrinking - 1) / shrinking,
                 QImage::Format_RGBA8888);
    const auto decoder = owned(tjInitDecompress(), tjDestroy);
    return !small.isNull() && tjDecompress2(decoder.get(), reinterpret_cast<const uchar*>(jpeg.bytes.data()),
                                            jpeg.bytes.size(), small.bits(), small.width(), 0, small.height(),
                                            jpeg.isCmyk ? TJPF_CMYK : TJPF_RGBA, TJFLAG_STOPONWARNING) == 0;
}

Result<Decoded> decodeScrubbed(const Scrubbed& file)
{
    QImage image = file.isCmyk && !file.profile.isEmpty() ? decodeInks(file) : QImage();
    if (image.isNull()) {
        image = upright(toSrgb(MemoryImageReader(file.bytes).read(), file.profile), file.turn);
    }
    if (image.isNull()) {
        return failure(undecodedError(MemoryImageReader(file.bytes).size()));
    }
    return Decoded{std::move(image), isJpeg(file.bytes)};
}

Result<Decoded> decodeForeign(const QByteArray& content)
{
    if (content.mid(4, 4) == "ftyp") {
        return decodeHeif(content);
    }
    MemoryImageReader reader(content);
    if (!reader.canRead() || reader.format().startsWith("svg")) { // Qt would open any file that a drawing names.
        return failure(Error{QCoreApplication::translate(
            "Photo", "This is not a picture, or it is truncated. JPEG, PNG, HEIC, AVIF, WebP, TIFF, GIF, BMP and "
                     "SVG files can be opened.")});
    }
    if (auto refusal = refusalOfSize(reader.size())) {
        return failure(*refusal);
    }
    if (QImage lab = reader.format() == "tiff" ? labChannelsOf(content, reader) : QImage(); !lab.isNull()) {
        return Decoded{labToSrgb(std::move(lab))};
    }
    const QSize size = reader.size();
    QImage image = reader.read();
    // Qt hands over the part of a GIF that it got; a whole one has a trailer.
    if (image.isNull() || (content.startsWith("GIF8") && !content.right(64).contains(QByteArrayView("\0;", 2)))) {
        return failure(undecodedError(size));
    }
    const QByteArray profile = image.colorSpace().iccProfile();
    return Decoded{toSrgb(std::move(image), profile), isLossyWebp(content)};
}

} // namespace puzzlewright
