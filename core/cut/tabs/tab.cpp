#include "core/cut/tabs/tab.h"

#include <algorithm>

namespace puzzlewright {
namespace {

// At their extremes these leave room between any two tabs that point into one cell of a grid.
constexpr double tabDrift = 0.05;
constexpr double smallestTab = 0.72;
constexpr double largestTab = 1.1;

/// From the corner to the tab's tip, in the tab's own frame: x along the edge from the tab's
/// middle, y out from the edge. The corner is at x = `length`.
std::array<QPointF, 13> halfOfTab(double length, double size, double lean, double irregularity, double leastNeck,
                                  Random& random)
{
    const auto varied = [&](double value, double share) {
        return size * value * (1 + random.between(-share, share) * irregularity);
    };
    double shoulder = varied(0.175, 0.12);
    const double dip = -varied(0.034, 0.6);
    double neck = varied(0.068, 0.14);
    const double neckHeight = varied(0.035, 0.2);
    double head = varied(0.122, 0.09);
    const double headHeight = varied(0.145, 0.06);
    const double tip = size * 0.24;
    const double widening = std::max(0.0, leastNeck / 2 - neck);
    neck += widening;
    head += 1.2 * widening;
    shoulder += widening;
    const double run = length - shoulder;
    const double bow = random.between(-0.02, 0.02) * irregularity;
    const double rise = headHeight - neckHeight;
    return {QPointF(length, 0),
            {length - run * 0.35, dip * 0.2 + bow},
            {shoulder + run * 0.35, dip},
            {shoulder, dip},
            {shoulder - (shoulder - neck) * 0.6, dip},
            {neck, neckHeight - (neckHeight - dip) * 0.62},
            {neck, neckHeight},
            {neck, neckHeight + rise * 0.4},
            {head + lean, headHeight - rise * 0.48},
            {head + lean, headHeight},
            {head + lean, headHeight + (tip - headHeight) * 0.6},
            {head * 0.56 + lean, tip},
            {lean, tip}};
}

} // namespace

double irregularityOf(const CutStyle& style)
{
    constexpr double leastIrregularity = 0.12;
    return leastIrregularity + (1 - leastIrregularity) * style.irregularity / 100;
}

Tab Tab::drawn(Random& random, const CutStyle& style, double length, double leastNeck)
{
    const double irregularity = irregularityOf(style);
    const double size = (smallestTab + (largestTab - smallestTab) * style.tabSize / 100) *
                        (1 + random.between(-0.1, 0.04) * irregularity);
    const double middle = length / 2 + random.between(-tabDrift, tabDrift) * irregularity;
    const double lean = random.between(-0.018, 0.018) * irregularity;
    const auto before = halfOfTab(middle, size, -lean, irregularity, leastNeck, random);
    const auto after = halfOfTab(length - middle, size, lean, irregularity, leastNeck, random);
    Tab tab;
    for (int at = 0; at <= tip; ++at) {
        tab.points[2 * tip - at] = {middle + after[at].x(), after[at].y()};
        tab.points[at] = {middle - before[at].x(), before[at].y()};
    }
    return tab;
}

} // namespace puzzlewright
