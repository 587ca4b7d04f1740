#include "core/photo/decoders.h"

#include "core/base/limits.h"
#include "core/photo/colour_profile.h"

#include <QColorSpace>
#include <QCoreApplication>
#include <QPainter>
#include <QSvgRenderer>
#include <QTransform>

#include <libheif/heif.h>
#include <tiffio.h>
#include <turbojpeg.h>

#include <algorithm>
#include <memory>
#include <sstream>
#include <tiffio.hxx>

namespace puzzlewright {
namespace {

template <typename Object, typename Release>
auto owned(Object* object, Release release)
{
    return std::unique_ptr<Object, Release>(object, release);
}

QImage upright(const QImage& stored, const QImageReader& header)
{
    const auto turn = header.transformation();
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
    return upright(inksToSrgb(std::move(inks), file.profile), header);
}

QByteArray profileOf(const heif_image_handle* handle)
{
    QByteArray profile(static_cast<qsizetype>(heif_image_handle_get_raw_color_profile_size(handle)), 0);
    if (!profile.isEmpty()) {
        heif_image_handle_get_raw_color_profile(handle, profile.data());
        return profile;
    }
    heif_color_profile_nclx* coded = nullptr;
    heif_image_handle_get_nclx_color_profile(handle, &coded);
    const auto codes = owned(coded, heif_nclx_color_profile_free);
    if (!codes || codes->color_primary_white_y <= 0) {
        return {};
    }
    return QColorSpace({codes->color_primary_white_x, codes->color_primary_white_y},
                       {codes->color_primary_red_x, codes->color_primary_red_y},
                       {codes->color_primary_green_x, codes->color_primary_green_y},
                       {codes->color_primary_blue_x, codes->color_primary_blue_y}, QColorSpace::TransferFunction::SRgb)
        .iccProfile();
}

/// libheif applies the file's own rotation. The Exif orientation repeats it, and so is ignored.
Result<Decoded> decodeHeif(const QByteArray& content)
{
    const auto context = owned(heif_context_alloc(), heif_context_free);
    heif_image_handle* primary = nullptr;
    if (heif_context_read_from_memory_without_copy(context.get(), content.data(), content.size(), nullptr).code ==
        heif_error_Ok) {
        heif_context_get_primary_image_handle(context.get(), &primary);
    }
    const auto handle = owned(primary, heif_image_handle_release);
    if (!handle) {
        return failure(damagedPhotoError());
    }
    if (auto refusal = refusalOfSize({heif_image_handle_get_width(primary), heif_image_handle_get_height(primary)})) {
        return failure(*refusal);
    }
    heif_image* decoded = nullptr;
    const heif_error outcome =
        heif_decode_image(primary, &decoded, heif_colorspace_RGB, heif_chroma_interleaved_RGBA, nullptr);
    const auto pixels = owned(decoded, heif_image_release);
    if (outcome.code == heif_error_Unsupported_feature) {
        return failure(Error{QCoreApplication::translate("Photo", "This system's libheif cannot decode the picture: %1")
                                 .arg(QString::fromUtf8(outcome.message))});
    }
    if (outcome.code != heif_error_Ok) {
        return failure(damagedPhotoError());
    }
    int stride = 0;
    const uchar* plane = heif_image_get_plane_readonly(decoded, heif_channel_interleaved, &stride);
    const QImage view(plane, heif_image_get_width(decoded, heif_channel_interleaved),
                      heif_image_get_height(decoded, heif_channel_interleaved), stride,
                      heif_image_handle_has_alpha_channel(primary) != 0 ? QImage::Format_RGBA8888
                                                                        : QImage::Format_RGBX8888);
    return Decoded{toSrgb(view.copy(), profileOf(primary)), true};
}

Result<Decoded> decodeSvg(QSvgRenderer& drawing)
{
    // A drawing has no pixels of its own, so one the size of an icon may as well be large enough to cut.
    constexpr int iconSide = 256;
    constexpr int enlargedSide = 1200;
    QSize size = drawing.defaultSize();
    if (std::max(size.width(), size.height()) < iconSide) {
        size.scale(enlargedSide, enlargedSide, Qt::KeepAspectRatio);
    }
    if (auto refusal = refusalOfSize(size)) {
        return failure(*refusal);
    }
    QImage image(size, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    drawing.render(&painter);
    painter.end();
    return Decoded{image};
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
    return isRead ? upright(channels, header) : QImage();
}

bool isLossyWebp(const QByteArray& content)
{
    return content.startsWith("RIFF") && content.mid(8, 8) == "WEBPVP8 ";
}

} // namespace

MemoryImageReader::MemoryImageReader(const QByteArray& content)
{
    // The limit is in MiB and for the whole program. Qt's own is about 33 megapixels.
    constexpr int widestPixel = 8;
    [[maybe_unused]] static const bool limitIsRaised = [] {
        setAllocationLimit((limits::photoPixels * widestPixel >> 20) + 1);
        return true;
    }();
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

Result<Decoded> decodeScrubbed(const Scrubbed& file)
{
    QImage image = file.isCmyk && !file.profile.isEmpty() ? decodeInks(file) : QImage();
    if (image.isNull()) {
        image = toSrgb(MemoryImageReader(file.bytes).read(), file.profile);
    }
    if (image.isNull()) {
        return failure(damagedPhotoError());
    }
    return Decoded{std::move(image), isJpeg(file.bytes)};
}

Result<Decoded> decodeForeign(const QByteArray& content)
{
    if (content.mid(4, 4) == "ftyp") {
        return decodeHeif(content);
    }
    MemoryImageReader reader(content);
    if (!reader.canRead() || reader.format().startsWith("svg")) {
        if (QSvgRenderer drawing; content.contains("<svg") && drawing.load(content)) {
            return decodeSvg(drawing);
        }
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
    QImage image = reader.read();
    // Qt hands over the part of a GIF that it got; a whole one has a trailer.
    if (image.isNull() || (content.startsWith("GIF8") && !content.right(64).contains(QByteArrayView("\0;", 2)))) {
        return failure(damagedPhotoError());
    }
    const QByteArray profile = image.colorSpace().iccProfile();
    return Decoded{toSrgb(std::move(image), profile), isLossyWebp(content)};
}

} // namespace puzzlewright
