#include "core/scan/rhythm.h"

#include <algorithm>
#include <numeric>

namespace puzzlewright::scan {
namespace {

/// Averaging in strips keeps straight edges and blurs text and grain. The roots keep a bright frame from drowning a
/// dim board.
std::vector<double> edgesAlong(const Raster& raster, Lattice region, Axis axis)
{
    constexpr int stripPixels = 5;
    constexpr float grain = 1.5;
    const bool isAcross = axis == Axis::Across;
    Ruler& strips = isAcross ? region.rows : region.columns;
    strips = {strips.start, stripPixels, std::max(1, strips.count / stripPixels)};
    const std::vector<Shade> shades = raster.sampled(region);
    const int width = region.columns.count;
    std::vector<double> edges(isAcross ? width : region.rows.count);
    for (int y = isAcross ? 0 : 1; y < region.rows.count; ++y) {
        for (int x = isAcross ? 1 : 0; x < width; ++x) {
            const Shade step = shades[y * width + x] - shades[y * width + x - (isAcross ? 1 : width)];
            edges[isAcross ? x : y] += std::sqrt(std::max(0.0F, step.length() - grain));
        }
    }
    return edges;
}

double valueBetween(const std::vector<double>& values, double place)
{
    const auto before = static_cast<int>(place);
    if (place < 0 || before + 1 >= std::ssize(values)) {
        return 0;
    }
    return values[before] + (place - before) * (values[before + 1] - values[before]);
}

/// What stands out from its surroundings.
std::vector<double> peaksOf(const std::vector<double>& edges)
{
    constexpr int reach = 8;
    const auto size = static_cast<int>(edges.size());
    std::vector<double> soft(size);
    for (int index = 1; index + 1 < size; ++index) {
        soft[index] = std::sqrt(edges[index - 1] + 2 * edges[index] + edges[index + 1]);
    }
    std::vector<double> peaks(size);
    for (int index = 1; index + 1 < size; ++index) {
        const int from = std::max(1, index - reach);
        const int to = std::min(size - 1, index + reach + 1);
        peaks[index] = soft[index] - std::accumulate(soft.begin() + from, soft.begin() + to, 0.0) / (to - from);
    }
    return peaks;
}

} // namespace

Rhythm::Rhythm(const Raster& raster, const Lattice& region, Axis axis)
    : m_start(axis == Axis::Across ? region.columns.start : region.rows.start)
    , m_edges(edgesAlong(raster, region, axis))
    , m_echoes(m_edges.size())
{
    const std::vector<double> peaks = peaksOf(m_edges);
    const double energy = std::inner_product(peaks.begin(), peaks.end(), peaks.begin(), 1e-9);
    for (int lag = 0; lag < std::ssize(peaks); ++lag) {
        m_echoes[lag] = std::inner_product(peaks.begin() + lag, peaks.end(), peaks.begin(), 0.0) / energy;
    }
}

double Rhythm::strengthAt(double pitch) const
{
    constexpr int mostMultiples = 16;
    double sum = 0;
    for (int multiple = 1; multiple <= mostMultiples; ++multiple) {
        sum += valueBetween(m_echoes, multiple * pitch) / (multiple + 3);
    }
    return sum;
}

double Rhythm::snapped(double start, double pitch) const
{
    constexpr int steps = 6;
    const double step = pitch / 80;
    const auto edgesUnder = [&](double first) {
        double sum = 0;
        for (int line = -1; first + line * pitch < m_start + static_cast<double>(m_edges.size()); ++line) {
            sum += valueBetween(m_edges, first + line * pitch - m_start);
        }
        return sum;
    };
    double best = start;
    double most = 0;
    for (int offset = -steps; offset <= steps; ++offset) {
        double sum = 0;
        for (int blur = -steps; blur <= steps; ++blur) { // The line between two tiles has an edge on either side.
            sum += (steps + 1 - std::abs(blur)) * edgesUnder(start + (offset + blur) * step);
        }
        if (sum > most) {
            most = sum;
            best = start + offset * step;
        }
    }
    return best;
}

} // namespace puzzlewright::scan
