#include "core/scan/raster.h"

#include <algorithm>

namespace puzzlewright::scan {
namespace {

struct Mark {
    int pixel = 0;
    double fraction = 0;
    double perLength = 0; ///< Of the part that ends here.
};

/// The ends of the parts, kept apart and within the picture.
std::vector<Mark> marksOf(const Ruler& ruler, int pixels)
{
    const double gap = std::min(0.01, 0.5 / (ruler.count + 1));
    std::vector<Mark> marks(ruler.count + 1);
    double previous = -1;
    for (int part = 0; part <= ruler.count; ++part) {
        const double place = std::clamp(ruler.at(part), part * gap, pixels - (ruler.count - part) * gap);
        const int pixel = std::min(static_cast<int>(place), pixels - 1);
        marks[part] = {pixel, place - pixel, 1 / (place - previous)};
        previous = place;
    }
    return marks;
}

} // namespace

Raster::Raster(int width, int height, std::span<const std::uint32_t> pixels)
    : m_width(width)
    , m_height(height)
    , m_sums(static_cast<std::size_t>(width + 1) * (height + 1))
{
    for (int y = 0; y < height; ++y) {
        std::array<std::uint32_t, 3> inRow{};
        for (int x = 0; x < width; ++x) {
            const int corner = y * (width + 1) + x + 1;
            for (int channel = 0; channel < 3; ++channel) {
                inRow[channel] += (pixels[y * width + x] >> (16 - 8 * channel)) & 0xffU;
                m_sums[corner + width + 1][channel] = m_sums[corner][channel] + inRow[channel];
            }
        }
    }
}

std::vector<Shade> Raster::sampled(const Lattice& lattice) const
{
    const std::vector<Mark> across = marksOf(lattice.columns, m_width);
    const std::vector<Mark> down = marksOf(lattice.rows, m_height);
    std::vector<Shade> means;
    means.reserve(static_cast<std::size_t>(lattice.columns.count) * lattice.rows.count);
    std::vector<std::array<double, 3>> above(across.size());
    std::vector<std::array<double, 3>> below(across.size());
    for (std::size_t row = 0; row < down.size(); ++row) {
        for (std::size_t column = 0; column < across.size(); ++column) {
            const auto* const top = &m_sums[down[row].pixel * (m_width + 1) + across[column].pixel];
            const auto* const bottom = top + m_width + 1;
            for (int channel = 0; channel < 3; ++channel) {
                const double upper = top[0][channel] + across[column].fraction * (top[1][channel] - top[0][channel]);
                const double lower =
                    bottom[0][channel] + across[column].fraction * (bottom[1][channel] - bottom[0][channel]);
                below[column][channel] = upper + down[row].fraction * (lower - upper);
            }
        }
        for (std::size_t column = 1; row > 0 && column < across.size(); ++column) {
            const auto mean = [&](int channel) {
                const double sum = below[column][channel] - below[column - 1][channel] - above[column][channel] +
                                   above[column - 1][channel];
                return static_cast<float>(sum * across[column].perLength * down[row].perLength);
            };
            means.push_back({mean(0), mean(1), mean(2)});
        }
        std::swap(above, below);
    }
    return means;
}

} // namespace puzzlewright::scan
