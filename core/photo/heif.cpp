#include "core/photo/heif.h"

#include "core/photo/colour_profile.h"

#include <QColorSpace>
#include <QCoreApplication>
#include <QtEndian>

#include <libheif/heif.h>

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
    heif_image* decoded = nullptr;
    outcome = heif_decode_image(primary, &decoded, heif_colorspace_RGB, heif_chroma_interleaved_RGBA, nullptr);
    const auto pixels = owned(decoded, heif_image_release);
    if (outcome.code != heif_error_Ok) {
        return failure(refusalOf(outcome));
    }
    int stride = 0;
    const uchar* plane = heif_image_get_plane_readonly(decoded, heif_channel_interleaved, &stride);
    const QImage view(plane, heif_image_get_width(decoded, heif_channel_interleaved),
                      heif_image_get_height(decoded, heif_channel_interleaved), stride,
                      heif_image_handle_has_alpha_channel(primary) != 0 ? QImage::Format_RGBA8888
                                                                        : QImage::Format_RGBX8888);
    return Decoded{toSrgb(view.copy(), profileOf(primary)), true};
}

} // namespace puzzlewright
