#include "core/cut/tabs/tab.h"

#include <algorithm>
#include <cmath>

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

/// From the shoulder over the neck and the head to the tip, as three cubics. x is away from the tab's middle.
using Flank = std::array<QPointF, 10>;

struct ConnectorForm {
    Flank back;
    Flank front;
    double slant = 0;
};

// clang-format off
constexpr Flank bulbFlank{{{.19, -.045}, {.11, -.045}, {.068, -.02}, {.068, .015}, {.068, .06}, {.15, .075},
                           {.15, .165}, {.15, .245}, {.083, .305}, {0, .305}}};
constexpr Flank earFlank{{{.17, -.03}, {.1, -.03}, {.062, -.01}, {.062, .03}, {.062, .08}, {.125, .11},
                          {.125, .19}, {.125, .255}, {.07, .3}, {0, .3}}};
constexpr Flank mushroomFlank{{{.17, -.025}, {.09, -.025}, {.06, -.005}, {.06, .05}, {.06, .165}, {.178, .065},
                               {.178, .15}, {.178, .215}, {.095, .275}, {0, .275}}};
constexpr Flank dovetailFlank{{{.13, 0}, {.085, 0}, {.06, .002}, {.073, .03}, {.096, .08}, {.124, .14},
                               {.145, .185}, {.164, .226}, {.13, .22}, {0, .22}}};
constexpr Flank hookBack{{{.21, -.025}, {.14, -.025}, {.115, .0}, {.115, .06}, {.115, .1}, {.125, .12},
                          {.12, .165}, {.112, .24}, {.05, .295}, {-.03, .295}}};
constexpr Flank hookFront{{{.13, -.035}, {.055, -.035}, {.005, .0}, {.005, .06}, {.005, .235}, {.135, .03},
                           {.18, .125}, {.215, .2}, {.14, .295}, {.03, .295}}};
// clang-format on

/// From `Connector::Bulb` on.
constexpr std::array connectorForms{ConnectorForm{bulbFlank, bulbFlank}, ConnectorForm{earFlank, earFlank, 0.42},
                                    ConnectorForm{mushroomFlank, mushroomFlank},
                                    ConnectorForm{dovetailFlank, dovetailFlank}, ConnectorForm{hookBack, hookFront}};

/// Both halves, as `halfOfTab` gives them, for an edge with these lengths before and after the tab's middle.
std::array<std::array<QPointF, 13>, 2> halvesOf(const ConnectorForm& form, std::array<double, 2> lengths, double size,
                                                double irregularity, double leastNeck, Random& random)
{
    constexpr int neck = 3;
    const double wide = size * (1 + random.between(-0.1, 0.06) * irregularity);
    const double high = size * (1 + random.between(-0.1, 0.04) * irregularity);
    const double needed = leastNeck * std::sqrt(1 + form.slant * form.slant) * 1.04;
    const double widening = std::max(0.0, needed - wide * (form.back[neck].x() + form.front[neck].x())) / 2;
    const int frontSide = random.below(2);
    std::array<std::array<QPointF, 13>, 2> halves;
    for (const int side : {0, 1}) {
        const Flank& flank = side == frontSide ? form.front : form.back;
        const double slant = side == frontSide ? form.slant : -form.slant;
        std::array<QPointF, 13>& half = halves[side];
        std::ranges::transform(flank, half.begin() + 3, [&](QPointF point) {
            return QPointF(wide * (point.x() + slant * (point.y() - 0.08)) + widening, high * point.y());
        });
        half.back().rx() -= widening;
        const QPointF shoulder = half[3];
        const double run = lengths[side] - shoulder.x();
        half[0] = {lengths[side], 0};
        half[1] = {lengths[side] - run * 0.35, shoulder.y() * 0.2 + random.between(-0.02, 0.02) * irregularity};
        half[2] = shoulder + QPointF(run * 0.35, 0);
    }
    return halves;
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
    Connector connector = style.connector;
    if (connector == Connector::Mixed) {
        connector = static_cast<Connector>(random.below(static_cast<int>(Connector::Mixed)));
    }
    const auto [before, after] =
        connector == Connector::Knob
            ? std::array{halfOfTab(middle, size, -lean, irregularity, leastNeck, random),
                         halfOfTab(length - middle, size, lean, irregularity, leastNeck, random)}
            : halvesOf(connectorForms[static_cast<int>(connector) - 1], {middle, length - middle}, size, irregularity,
                       leastNeck, random);
    Tab tab;
    for (int at = 0; at <= tip; ++at) {
        tab.points[2 * tip - at] = {middle + after[at].x(), after[at].y()};
        tab.points[at] = {middle - before[at].x(), before[at].y()};
    }
    return tab;
}

} // namespace puzzlewright
