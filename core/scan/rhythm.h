#pragma once

#include "core/scan/raster.h"

namespace puzzlewright::scan {

enum class Axis { Across, Down };

/// Where the edges of a part of a picture lie along one axis, and how they repeat.
class Rhythm {
public:
    /// The cells of `region` are pixels.
    Rhythm(const Raster& raster, const Lattice& region, Axis axis);

    /// How strongly edges recur at this distance and its multiples. Tiles recur at their size, but so do the bricks
    /// in them at theirs.
    [[nodiscard]] double strengthAt(double pitch) const;
    /// The nearby start at which lines of this pitch lie best on edges.
    [[nodiscard]] double snapped(double start, double pitch) const;

private:
    double m_start;
    std::vector<double> m_edges;  ///< Before each pixel.
    std::vector<double> m_echoes; ///< The autocorrelation, by lag.
};

} // namespace puzzlewright::scan
