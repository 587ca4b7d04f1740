#include "core/photo/heif.h"

#include "core/photo/colour_profile.h"
#include "core/photo/tone_mapping.h"

#include <QColorSpace>
#include <QCoreApplication>
#include <QtEndian>

#include <libheif/heif.h>

#include <algorithm>

namespace puzzlewright {
namespace {

constexpr qsizetype boxHeader = 8;
constexpr qsizetype versionAndFlags = 4;

/// The boxes that stand in a row there, each with its header.
QList<QByteArrayView> boxesIn(QByteArrayView bytes)
{
    QList<QByteArrayView> boxes;
    while (bytes.size() >= boxHeader) {
        const qsizetype size = qFromBigEndian<quint32>(bytes.data());
        if (size < boxHeader || size > bytes.size()) {
            break;
        }
        boxes << bytes.first(size);
        bytes = bytes.sliced(size);
    }
    return boxes;
}

/// From its version on. Empty if there is none.
QByteArrayView fullBoxNamed(QByteArrayView type, QByteArrayView bytes)
{
    for (const QByteArrayView box : boxesIn(bytes)) {
        if (box.sliced(4, 4) == type && box.size() >= boxHeader + versionAndFlags) {
            return box.sliced(boxHeader);
        }
    }
    return {};
}

/// Since iOS 18 one gain map and one Exif block belong to two images, which libheif before 1.18 refuses. We need
/// neither, so those references get a type that it passes over.
QByteArray withoutSharedParts(const QByteArray& content)
{
    const QByteArrayView meta = fullBoxNamed("meta", content);
    const QByteArrayView references = meta.isEmpty() ? meta : fullBoxNamed("iref", meta.sliced(versionAndFlags));
    if (references.isEmpty()) {
        return content;
    }
    const qsizetype countPlace = boxHeader + (references.front() == 0 ? 2 : 4);
    QByteArray patched = content;
    for (const QByteArrayView reference : boxesIn(references.sliced(versionAndFlags))) {
        const QByteArrayView type = reference.sliced(4, 4);
        if ((type == "auxl" || type == "cdsc") && reference.size() >= countPlace + 2 &&
            qFromBigEndian<quint16>(reference.data() + countPlace) > 1) {
            patched.replace(type.data() - content.data(), type.size(), "free");
        }
    }
    return patched;
}

Error refusalOf(const heif_error& error)
{
    if (error.code == heif_error_Memory_allocation_error && error.subcode != heif_suberror_Security_limit_exceeded) {
        return noMemoryError();
    }
    const QString said = QString::fromUtf8(error.message).simplified();
    if (error.subcode == heif_suberror_End_of_data) {
        return {damagedPhotoError().message + " (" + said + ')'};
    }
    return {QCoreApplication::translate("Photo", "This system's libheif cannot decode the picture: %1").arg(said)};
}

auto colourCodesOf(const heif_image_handle* handle)
{
    heif_color_profile_nclx* codes = nullptr;
    heif_image_handle_get_nclx_color_profile(handle, &codes);
    return owned(codes, heif_nclx_color_profile_free);
}

/// Not valid if the file names no primaries.
QColorSpace spaceOf(const heif_image_handle* handle, QColorSpace::TransferFunction curve)
{
    const auto codes = colourCodesOf(handle);
    if (!codes || codes->color_primary_white_y <= 0) {
        return {};
    }
    return {{codes->color_primary_white_x, codes->color_primary_white_y},
            {codes->color_primary_red_x, codes->color_primary_red_y},
            {codes->color_primary_green_x, codes->color_primary_green_y},
            {codes->color_primary_blue_x, codes->color_primary_blue_y},
            curve};
}

QByteArray profileOf(const heif_image_handle* handle)
{
    QByteArray profile(static_cast<qsizetype>(heif_image_handle_get_raw_color_profile_size(handle)), 0);
    if (!profile.isEmpty()) {
        heif_image_handle_get_raw_color_profile(handle, profile.data());
        return profile;
    }
    return spaceOf(handle, QColorSpace::TransferFunction::SRgb).iccProfile();
}

std::optional<HdrCurve> hdrCurveOf(const heif_image_handle* handle)
{
    const auto codes = colourCodesOf(handle);
    switch (codes ? codes->transfer_characteristics : heif_transfer_characteristic_unspecified) {
    case heif_transfer_characteristic_ITU_R_BT_2100_0_PQ:
        return HdrCurve::Pq;
    case heif_transfer_characteristic_ITU_R_BT_2100_0_HLG:
        return HdrCurve::Hlg;
    default:
        return std::nullopt;
    }
}

QImage hdrToSrgb(const QImage& codes, int bits, HdrCurve curve, const heif_image_handle* handle)
{
    QImage light = codes.convertToFormat(QImage::Format_RGBA64);
    toneMap(light, bits, curve);
    const QColorSpace space = spaceOf(handle, QColorSpace::TransferFunction::Linear);
    light.setColorSpace(space.isValid() ? space : QColorSpace::SRgbLinear);
    light.convertToColorSpace(QColorSpace::SRgb);
    if (heif_image_handle_has_alpha_channel(handle) == 0) {
        light.reinterpretAsFormat(QImage::Format_RGBX64);
    }
    return toSrgb(std::move(light), {});
}

} // namespace

/// libheif applies the file's own rotation. The Exif orientation repeats it, and so is ignored.
Result<Decoded> decodeHeif(const QByteArray& content)
{
    const QByteArray file = withoutSharedParts(content);
    const auto context = owned(heif_context_alloc(), heif_context_free);
    heif_image_handle* primary = nullptr;
    heif_error outcome = heif_context_read_from_memory_without_copy(context.get(), file.data(), file.size(), nullptr);
    if (outcome.code == heif_error_Ok) {
        outcome = heif_context_get_primary_image_handle(context.get(), &primary);
    }
    const auto handle = owned(primary, heif_image_handle_release);
    if (!handle) {
        return failure(refusalOf(outcome));
    }
    if (auto refusal = refusalOfSize({heif_image_handle_get_width(primary), heif_image_handle_get_height(primary)})) {
        return failure(*refusal);
    }
    const std::optional<HdrCurve> curve = hdrCurveOf(primary);
    const bool isDeep = curve && heif_image_handle_get_luma_bits_per_pixel(primary) > 8;
    heif_image* decoded = nullptr;
    outcome = heif_decode_image(primary, &decoded, heif_colorspace_RGB,
                                isDeep ? heif_chroma_interleaved_RRGGBBAA_LE : heif_chroma_interleaved_RGBA, nullptr);
    const auto pixels = owned(decoded, heif_image_release);
    if (outcome.code != heif_error_Ok) {
        return failure(refusalOf(outcome));
    }
    int stride = 0;
    const uchar* plane = heif_image_get_plane_readonly(decoded, heif_channel_interleaved, &stride);
    const bool hasAlpha = heif_image_handle_has_alpha_channel(primary) != 0;
    const QImage::Format shallow = hasAlpha ? QImage::Format_RGBA8888 : QImage::Format_RGBX8888;
    const QImage view(plane, heif_image_get_width(decoded, heif_channel_interleaved),
                      heif_image_get_height(decoded, heif_channel_interleaved), stride,
                      isDeep ? QImage::Format_RGBA64 : shallow);
    if (curve) { // Qt spreads eight bits over sixteen.
        const int bits = isDeep ? heif_image_get_bits_per_pixel_range(decoded, heif_channel_interleaved) : 16;
        return Decoded{hdrToSrgb(view, std::clamp(bits, 8, 16), *curve, primary), true};
    }
    return Decoded{toSrgb(view.copy(), profileOf(primary)), true};
}

} // namespace puzzlewright
