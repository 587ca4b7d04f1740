#pragma once

#include <array>
#include <cmath>
#include <cstdint>
#include <span>
#include <vector>

namespace puzzlewright::scan {

/// Each channel runs from 0 to 255.
struct Shade {
    float red = 0;
    float green = 0;
    float blue = 0;

    friend Shade operator+(Shade a, Shade b) { return {a.red + b.red, a.green + b.green, a.blue + b.blue}; }
    friend Shade operator-(Shade a, Shade b) { return {a.red - b.red, a.green - b.green, a.blue - b.blue}; }
    friend Shade operator*(Shade a, float factor) { return {a.red * factor, a.green * factor, a.blue * factor}; }

    [[nodiscard]] float squared() const { return (red * red + green * green + blue * blue) / 3; }
    /// Of a difference: 255 from black to white.
    [[nodiscard]] float length() const { return std::sqrt(squared()); }
};

/// A stretch of one axis in equal parts. Nothing about it needs to be whole pixels.
struct Ruler {
    double start = 0;
    double pitch = 1;
    int count = 0;

    [[nodiscard]] double at(double part) const { return start + part * pitch; }
    [[nodiscard]] double end() const { return at(count); }
    [[nodiscard]] double length() const { return count * pitch; }
    bool operator==(const Ruler&) const = default;
};

/// Cells on a picture.
struct Lattice {
    Ruler columns;
    Ruler rows;

    bool operator==(const Lattice&) const = default;
};

/// A picture that gives the mean of any rectangle in constant time.
class Raster {
public:
    /// The pixels are 0xAARRGGBB, row by row. Alpha is ignored.
    Raster(int width, int height, std::span<const std::uint32_t> pixels);

    [[nodiscard]] int width() const { return m_width; }
    [[nodiscard]] int height() const { return m_height; }
    /// Each pixel as a cell.
    [[nodiscard]] Lattice whole() const { return {{0, 1, m_width}, {0, 1, m_height}}; }

    /// The mean of each cell, row by row. The picture's edge is drawn out over what lies beyond it.
    [[nodiscard]] std::vector<Shade> sampled(const Lattice& lattice) const;

private:
    int m_width;
    int m_height;
    std::vector<std::array<std::uint32_t, 3>> m_sums; ///< Of all pixels above and left of each corner.
};

} // namespace puzzlewright::scan
