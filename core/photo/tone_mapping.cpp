#include "core/photo/tone_mapping.h"

#include <algorithm>
#include <cmath>
#include <span>
#include <vector>

namespace puzzlewright {
namespace {

constexpr double paperWhiteNits = 203;
constexpr double hlgPeakNits = 1000;

double nitsOfPq(double signal)
{
    const double power = std::pow(signal, 32.0 / 2523);
    return 10'000 * std::pow(std::max(0.0, power - 107.0 / 128) / (2413.0 / 128 - 2392.0 / 128 * power), 8192.0 / 1305);
}

/// From 0 to 1.
double sceneLightOfHlg(double signal)
{
    return signal <= 0.5 ? signal * signal / 3 : (std::exp((signal - 0.55991073) / 0.17883277) + 0.28466892) / 12;
}

/// It leaves the straight line smoothly, and never reaches 1.
double withShoulder(double light)
{
    constexpr double knee = 0.6;
    const double over = (light - knee) / (1 - knee);
    return over <= 0 ? light : knee + (1 - knee) * over / (1 + over);
}

} // namespace

void toneMap(QImage& image, int bits, HdrCurve curve)
{
    const int top = (1 << bits) - 1;
    std::vector<double> lights;
    for (int code = 0; code <= top; ++code) {
        const double signal = 1.0 * code / top;
        lights.push_back(curve == HdrCurve::Pq ? nitsOfPq(signal) : sceneLightOfHlg(signal));
    }
    const auto lightOf = [&](int code) { return lights[std::min(code, top)]; };
    for (QRgba64& pixel : std::span(reinterpret_cast<QRgba64*>(image.bits()), image.sizeInBytes() / 8)) {
        const double red = lightOf(pixel.red());
        const double green = lightOf(pixel.green());
        const double blue = lightOf(pixel.blue());
        const double toNits =
            curve == HdrCurve::Pq ? 1 : hlgPeakNits * std::pow(0.2627 * red + 0.678 * green + 0.0593 * blue, 0.2);
        // One factor for all three keeps the hue.
        const double most = std::max({red, green, blue, 1e-12});
        const double scale = 0xffff * withShoulder(most * toNits / paperWhiteNits) / most;
        pixel = qRgba64(qRound(red * scale), qRound(green * scale), qRound(blue * scale),
                        qRound(65535.0 * std::min<int>(pixel.alpha(), top) / top));
    }
}

} // namespace puzzlewright
