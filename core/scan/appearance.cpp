#include "core/scan/appearance.h"

#include <algorithm>

namespace puzzlewright::scan {
namespace {

constexpr int spotCount = Appearance::side * Appearance::side;
using SpotValues = std::array<float, spotCount>;

/// The rim counts less: neighbours and their shadows reach into it.
constexpr SpotValues spotWeights = [] {
    SpotValues weights{};
    for (int spot = 0; spot < spotCount; ++spot) {
        const auto isRim = [](int place) { return place == 0 || place == Appearance::side - 1; };
        weights[spot] = isRim(spot % Appearance::side) || isRim(spot / Appearance::side) ? 0.15F : 1.0F;
    }
    return weights;
}();
constexpr float spotWeightSum = 25 + 24 * 0.15F;

SpotValues differencesOf(const Appearance& a, const Appearance& b)
{
    SpotValues differences{};
    for (int spot = 0; spot < spotCount; ++spot) {
        differences[spot] = (a.spots()[spot] - b.spots()[spot]).length();
    }
    return differences;
}

/// Where a thing hides the floor, from 0 to 1.
SpotValues coverOf(const Appearance& thing, const Appearance& floor)
{
    SpotValues cover = differencesOf(thing, floor);
    const float plain = std::max(1.0F, 0.5F * std::ranges::max(cover));
    for (float& value : cover) {
        value = std::min(1.0F, value / plain);
    }
    return cover;
}

/// The size of each step to the right, then of each step down.
std::array<float, 2 * Appearance::side*(Appearance::side - 1)> stepsIn(const Appearance::Spots& spots)
{
    std::array<float, 2 * Appearance::side*(Appearance::side - 1)> steps{};
    int step = 0;
    for (int line = 0; line < Appearance::side; ++line) {
        for (int place = 1; place < Appearance::side; ++place) {
            steps[step++] =
                (spots[line * Appearance::side + place] - spots[line * Appearance::side + place - 1]).length();
            steps[step++] =
                (spots[place * Appearance::side + line] - spots[(place - 1) * Appearance::side + line]).length();
        }
    }
    return steps;
}

float correlationOf(std::span<const float> a, std::span<const float> b)
{
    const auto count = static_cast<float>(a.size());
    float sumA = 0;
    float sumB = 0;
    float squaresA = 0;
    float squaresB = 0;
    float products = 0;
    for (std::size_t index = 0; index < a.size(); ++index) {
        sumA += a[index];
        sumB += b[index];
        squaresA += a[index] * a[index];
        squaresB += b[index] * b[index];
        products += a[index] * b[index];
    }
    const float grain = count; // Two plain tints have nothing in common.
    return (products - sumA * sumB / count) /
           std::sqrt((squaresA - sumA * sumA / count + grain) * (squaresB - sumB * sumB / count + grain));
}

float centringOf(const Appearance& look)
{
    Shade middle;
    Shade rim;
    for (int spot = 0; spot < spotCount; ++spot) {
        const int fromMiddle = std::max(std::abs(spot % Appearance::side - 3), std::abs(spot / Appearance::side - 3));
        middle = middle + look.spots()[spot] * (fromMiddle <= 1 ? 1.0F / 9 : 0);
        rim = rim + look.spots()[spot] * (fromMiddle == 3 ? 1.0F / 24 : 0);
    }
    return (middle - rim).length();
}

} // namespace

Appearance::Appearance(const Spots& spots)
    : m_spots(spots)
{
    for (int spot = 0; spot < spotCount; ++spot) {
        m_mean = m_mean + spots[spot] * (spotWeights[spot] / spotWeightSum);
    }
    const auto steps = stepsIn(spots);
    for (const float step : steps) {
        m_busyness += step * step;
    }
    m_busyness = std::sqrt(m_busyness / static_cast<float>(steps.size()));
}

Appearance Appearance::ofCell(const Raster& raster, const Lattice& lattice, int column, int row)
{
    constexpr double margin = 0.04;
    const auto within = [](const Ruler& ruler, int part) {
        return Ruler{ruler.at(part + margin), ruler.pitch * (1 - 2 * margin) / side, side};
    };
    Spots spots;
    std::ranges::copy(raster.sampled({within(lattice.columns, column), within(lattice.rows, row)}), spots.begin());
    return Appearance(spots);
}

float distance(const Appearance& a, const Appearance& b)
{
    constexpr float shiftAllowance = 0.15F; // A busy tile changes by this much when it moves by part of a pixel.
    float sum = 0;
    for (int spot = 0; spot < spotCount; ++spot) {
        const float square = (a.spots()[spot] - b.spots()[spot]).squared();
        sum += spotWeights[spot] * square * square;
    }
    return std::max(0.0F,
                    std::sqrt(std::sqrt(sum / spotWeightSum)) - shiftAllowance * std::min(a.busyness(), b.busyness()));
}

Figure figureOf(const Appearance& thing, const Appearance& floor)
{
    const SpotValues cover = coverOf(thing, floor);
    const SpotValues differences = differencesOf(thing, floor);
    Figure figure;
    float contrast = 1;
    float turned = 0;
    for (int spot = 0; spot < spotCount; ++spot) {
        const int mirrored =
            (Appearance::side - 1 - spot / Appearance::side) * Appearance::side + spot % Appearance::side;
        const auto changeTo = [&](int other) { return (thing.spots()[spot] - thing.spots()[other]).length(); };
        figure.bulk += cover[spot] * spotWeights[spot] / spotWeightSum;
        contrast += cover[spot] * spotWeights[spot] * differences[spot];
        turned += cover[spot] * spotWeights[spot] * std::min(changeTo(mirrored), changeTo(spotCount - 1 - spot));
    }
    figure.uprightness = std::min(1.0F, turned / contrast);
    figure.detail = std::min(1.0F, 4 * thing.busyness() / (distance(thing, floor) + 1));
    figure.centring = (centringOf(thing) - centringOf(floor)) / (centringOf(thing) + centringOf(floor) + 10);
    return figure;
}

float likenessOf(const Appearance& a, const Appearance& b, const Appearance& floor)
{
    const auto brightnessOf = [](const Appearance& look) {
        SpotValues values{};
        std::ranges::transform(look.spots(), values.begin(), &Shade::length);
        return values;
    };
    const auto plain = [&](const Appearance& look) { return look.busyness() < 0.1F * distance(look, floor); };
    if (plain(a) && plain(b)) {
        return 0.5;
    }
    const SpotValues differences = differencesOf(a, b);
    const SpotValues cover = coverOf(b, floor);
    const float alike = 0.2F * distance(b, floor);
    float shared = 0;
    float covered = 0.01F;
    for (int spot = 0; spot < spotCount; ++spot) {
        covered += cover[spot] * spotWeights[spot];
        shared += differences[spot] < alike ? cover[spot] * spotWeights[spot] : 0;
    }
    const float sameColour = 1 - (a.mean() - b.mean()).length() / ((b.mean() - floor.mean()).length() + 1);
    return std::max({0.0F, shared / covered, 0.7F * sameColour, correlationOf(stepsIn(a.spots()), stepsIn(b.spots())),
                     correlationOf(brightnessOf(a), brightnessOf(b))});
}

float likenessOfTint(Shade change, Shade other)
{
    const auto tintOf = [](Shade shade) {
        const float grey = (shade.red + shade.green + shade.blue) / 3;
        const Shade tint = shade - Shade{grey, grey, grey};
        return tint * (1 / (tint.length() + 2));
    };
    return ((tintOf(change) + tintOf(other)).squared() - (tintOf(change) - tintOf(other)).squared()) / 4;
}

float showingOfTarget(const Appearance& thing, const Appearance& floor, const Appearance& target)
{
    const SpotValues mark = differencesOf(target, floor);
    const SpotValues fromFloor = differencesOf(thing, floor);
    const SpotValues fromTarget = differencesOf(thing, target);
    const float plain = 0.3F * std::ranges::max(mark);
    float votes = 0;
    float voters = 3;
    for (int spot = 0; spot < spotCount; ++spot) {
        if (mark[spot] > plain && std::min(fromFloor[spot], fromTarget[spot]) < 0.3F * mark[spot]) {
            votes += fromTarget[spot] < fromFloor[spot] ? 1 : -1;
            ++voters;
        }
    }
    return votes / voters;
}

} // namespace puzzlewright::scan
