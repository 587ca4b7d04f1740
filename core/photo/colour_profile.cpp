#include "core/photo/colour_profile.h"

#include <QColorSpace>

#include <lcms2.h>

#include <algorithm>
#include <array>
#include <memory>
#include <numeric>

namespace puzzlewright {
namespace {

using Profile = std::unique_ptr<void, decltype(&cmsCloseProfile)>;
using Transform = std::unique_ptr<void, decltype(&cmsDeleteTransform)>;

/// To RGBA bytes. Null if the profile is broken or describes other channels than `format` has.
Transform transformFrom(const QByteArray& profile, cmsUInt32Number format)
{
    const Profile source(profile.isEmpty() ? nullptr : cmsOpenProfileFromMem(profile.data(), profile.size()),
                         cmsCloseProfile);
    const Profile srgb(cmsCreate_sRGBProfile(), cmsCloseProfile);
    return {source ? cmsCreateTransform(source.get(), format, srgb.get(), TYPE_RGBA_8, INTENT_PERCEPTUAL, 0) : nullptr,
            cmsDeleteTransform};
}

/// In place, leaving each pixel's fourth byte as it is.
void apply(const Transform& transform, QImage& image)
{
    for (int y = 0; y < image.height(); ++y) {
        cmsDoTransform(transform.get(), image.scanLine(y), image.scanLine(y), image.width());
    }
}

void convertGreys(const Transform& transform, QImage& image)
{
    std::array<uchar, 256> greys{};
    std::iota(greys.begin(), greys.end(), 0);
    std::array<std::array<uchar, 4>, 256> table{};
    cmsDoTransform(transform.get(), greys.data(), table.data(), greys.size());
    for (uchar* pixel = image.bits(); pixel < image.constBits() + image.sizeInBytes(); pixel += 4) {
        pixel[0] = pixel[1] = pixel[2] = table[pixel[1]][1];
    }
}

} // namespace

bool differsFromSrgb(const QByteArray& profile)
{
    if (profile.isEmpty()) {
        return false;
    }
    // There are dozens of sRGB profiles, so ask what this one does to a spread of colours.
    constexpr int steps = 6;
    const bool isGrey = profile.mid(16, 4) == "GRAY";
    QImage probe(steps * steps * steps, 1, QImage::Format_RGB32);
    for (int x = 0; x < probe.width(); ++x) {
        probe.setPixel(x, 0,
                       isGrey ? qRgb(x, x, x)
                              : qRgb(x % steps * 45 + 20, x / steps % steps * 45 + 20, x / steps / steps * 45 + 20));
    }
    const QImage converted = toSrgb(probe, profile);
    for (int x = 0; x < probe.width(); ++x) {
        for (const int shift : {0, 8, 16}) {
            if (std::abs(qBlue(probe.pixel(x, 0) >> shift) - qBlue(converted.pixel(x, 0) >> shift)) > 2) {
                return true;
            }
        }
    }
    return false;
}

QImage toSrgb(QImage image, const QByteArray& profile)
{
    image.setColorSpace({});
    image.convertTo(image.hasAlphaChannel() ? QImage::Format_RGBA8888 : QImage::Format_RGBX8888);
    if (const Transform colours = transformFrom(profile, TYPE_RGBA_8)) {
        apply(colours, image);
    } else if (const Transform greys = transformFrom(profile, TYPE_GRAY_8)) {
        convertGreys(greys, image);
    }
    return image;
}

QImage inksToSrgb(QImage inks, const QByteArray& profile)
{
    const Transform transform = transformFrom(profile, TYPE_CMYK_8_REV);
    if (!transform) {
        return {};
    }
    apply(transform, inks);
    // The fourth byte still holds black ink; this conversion makes it opaque.
    inks.reinterpretAsFormat(QImage::Format_RGBA8888);
    return std::move(inks).convertToFormat(QImage::Format_RGB32);
}

QImage labToSrgb(QImage channels)
{
    const Profile lab(cmsCreateLab4Profile(nullptr), cmsCloseProfile);
    const Profile srgb(cmsCreate_sRGBProfile(), cmsCloseProfile);
    const Transform transform(
        cmsCreateTransform(lab.get(), TYPE_Lab_8 | EXTRA_SH(1), srgb.get(), TYPE_RGBA_8, INTENT_PERCEPTUAL, 0),
        cmsDeleteTransform);
    channels.convertTo(QImage::Format_RGB32);
    std::for_each_n(reinterpret_cast<QRgb*>(channels.bits()), channels.sizeInBytes() / 4,
                    [](QRgb& pixel) { pixel ^= 0x8080; });
    channels.convertTo(QImage::Format_RGBX8888);
    apply(transform, channels);
    return channels;
}

} // namespace puzzlewright
