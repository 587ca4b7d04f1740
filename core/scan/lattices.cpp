#include "core/scan/lattices.h"

#include "core/scan/regions.h"
#include "core/scan/rhythm.h"

#include <algorithm>
#include <functional>
#include <numeric>
#include <optional>

namespace puzzlewright::scan {
namespace {

struct CellSize {
    double width = 0;
    double height = 0;
};

bool isNear(double a, double b, double share)
{
    return std::abs(a - b) <= share * std::max(a, b);
}

bool isLikelyShape(double width, double height)
{
    return isNear(width, height, 0.54); // A terminal's letters are twice as high as wide.
}

/// The strongest pitches, then multiples of the first two, which may be those of bricks.
std::vector<double> pitchesBy(const std::function<double(double)>& strengthAt, double least, double most,
                              std::size_t wanted)
{
    constexpr double step = 1.0007;
    std::vector<std::pair<double, double>> peaks;
    std::array<double, 3> last{};
    for (int index = 0; least * std::pow(step, index) < most; ++index) {
        last = {last[1], last[2], strengthAt(least * std::pow(step, index))};
        if (index > 1 && last[1] > std::max(last[0], 0.0) && last[1] >= last[2]) {
            peaks.emplace_back(last[1], least * std::pow(step, index - 1));
        }
    }
    std::ranges::sort(peaks, std::greater());
    std::vector<double> pitches;
    const auto add = [&](double pitch, double apart) {
        if (pitch < most && std::ranges::none_of(pitches, [&](double other) { return isNear(pitch, other, apart); })) {
            pitches.push_back(pitch);
        }
    };
    for (std::size_t index = 0; index < peaks.size() && pitches.size() < wanted; ++index) {
        add(peaks[index].second, 0.025);
    }
    for (std::size_t index = 0; index < std::min<std::size_t>(2, pitches.size()); ++index) {
        for (const int multiple : {2, 3, 4}) {
            add(multiple * pitches[index], 0.01);
        }
    }
    return pitches;
}

std::vector<CellSize> cellSizesBy(const Rhythm& across, const Rhythm& down, double least, const Lattice& region)
{
    constexpr double fewestCells = 2.9;
    const double widest = region.columns.length() / fewestCells;
    const double tallest = region.rows.length() / fewestCells;
    std::vector<CellSize> sizes;
    for (const double side : pitchesBy([&](double pitch) { return across.strengthAt(pitch) + down.strengthAt(pitch); },
                                       least, std::min(widest, tallest), 8)) {
        sizes.push_back({side, side});
    }
    const std::vector<double> heights = pitchesBy(std::bind_front(&Rhythm::strengthAt, &down), least, tallest, 3);
    for (const double width : pitchesBy(std::bind_front(&Rhythm::strengthAt, &across), least, widest, 3)) {
        for (const double height : heights) {
            const auto isSame = [&](CellSize size) {
                return isNear(size.width, width, 0.003) && isNear(size.height, height, 0.003);
            };
            if (isLikelyShape(width, height) && std::ranges::none_of(sizes, isSame)) {
                sizes.push_back({width, height});
            }
        }
    }
    return sizes;
}

/// Where a picture differs from itself a cell further on, both across and down. That cancels a texture, a frame and a
/// gradient alike, and leaves blocks of a cell's size at the board's corners and pieces.
class Changes {
public:
    static constexpr int parts = 8; ///< Of a cell's side.

    Changes(const Raster& raster, const Lattice& region, CellSize cell)
        : m_width(static_cast<int>(region.columns.length() * parts / cell.width) - parts)
        , m_height(static_cast<int>(region.rows.length() * parts / cell.height) - parts)
        , m_sums(static_cast<std::size_t>(m_width + 1) * (m_height + 1))
    {
        constexpr float grain = 4;
        constexpr float plainChange = 60;
        const int stride = m_width + parts;
        const std::vector<Shade> shades = raster.sampled({{region.columns.start, cell.width / parts, stride},
                                                          {region.rows.start, cell.height / parts, m_height + parts}});
        for (int y = 0; y < m_height; ++y) {
            double inRow = 0;
            for (int x = 0; x < m_width; ++x) {
                const Shade* const here = &shades[y * stride + x];
                const Shade change = here[0] - here[parts] - here[parts * stride] + here[parts * stride + parts];
                inRow += std::clamp(change.length() - grain, 0.0F, plainChange);
                m_sums[(y + 1) * (m_width + 1) + x + 1] = m_sums[y * (m_width + 1) + x + 1] + inRow;
            }
        }
    }

    struct Spread {
        double sum = 0;
        double squares = 0;
    };

    /// Least if the changes fill few cells of the lattice that begins so many parts in.
    [[nodiscard]] Spread spreadAt(int left, int top) const
    {
        Spread spread;
        for (int y = top - parts; y < m_height; y += parts) {
            const int upper = std::max(y, 0);
            const int lower = std::min(y + parts, m_height);
            for (int x = left - parts; x < m_width; x += parts) {
                const int from = std::max(x, 0);
                const int to = std::min(x + parts, m_width);
                const double change = sumAt(to, lower) - sumAt(from, lower) - sumAt(to, upper) + sumAt(from, upper);
                const double square = std::max(0.0, change) * (to - from) * (lower - upper);
                spread.sum += std::sqrt(square);
                spread.squares += square;
            }
        }
        return spread;
    }

private:
    [[nodiscard]] double sumAt(int x, int y) const { return m_sums[y * (m_width + 1) + x]; }

    int m_width;
    int m_height;
    std::vector<double> m_sums;
};

/// The two best places for a lattice, apart from each other. Their counts are left open.
std::array<LatticeGuess, 2> placesFor(const Raster& raster, const Lattice& region, CellSize cell)
{
    constexpr int parts = Changes::parts;
    const Changes changes(raster, region, cell);
    std::array<double, parts * parts> spreads{};
    double squares = 1;
    for (int place = 0; place < parts * parts; ++place) {
        const Changes::Spread spread = changes.spreadAt(place % parts, place / parts);
        spreads[place] = spread.sum;
        squares += spread.squares / (parts * parts);
    }
    const double mean = std::accumulate(spreads.begin(), spreads.end(), 0.0) / (parts * parts);
    std::array<LatticeGuess, 2> guesses;
    std::array<double, parts * parts> open = spreads;
    for (LatticeGuess& guess : guesses) {
        const auto best = static_cast<int>(std::ranges::min_element(open) - open.begin());
        const auto placeAt = [best](int x, int y) {
            return (best / parts + y + parts) % parts * parts + (best + x + parts) % parts;
        };
        const auto lean = [&](int before, int after) { // Where the tip of a V through the three would be.
            const double rise = std::max(spreads[before], spreads[after]) - spreads[best];
            return rise > 0 ? std::clamp((spreads[before] - spreads[after]) / (2 * rise), -0.5, 0.5) : 0.0;
        };
        const int column = best % parts;
        const int row = best / parts;
        guess = {
            {{region.columns.start + (column + lean(placeAt(-1, 0), placeAt(1, 0))) * cell.width / parts, cell.width},
             {region.rows.start + (row + lean(placeAt(0, -1), placeAt(0, 1))) * cell.height / parts, cell.height}},
            (mean - spreads[best]) / std::sqrt(squares)};
        for (int around = 0; around < 9; ++around) {
            open[placeAt(around % 3 - 1, around / 3 - 1)] = HUGE_VAL;
        }
    }
    return guesses;
}

/// A lattice of half the true size is as sharp, in more places.
double worthOf(const LatticeGuess& guess)
{
    return guess.sharpness * std::pow(guess.lattice.columns.pitch * guess.lattice.rows.pitch, 0.25);
}

/// A chequered floor blurs its own lattice, but not one twice as fine. So the sharpest are tried doubled too.
void addDoubled(std::vector<LatticeGuess>& guesses)
{
    constexpr std::size_t mostDoubled = 3;
    const auto doubled = [](const Ruler& ruler) {
        return std::array{ruler, Ruler{ruler.at(0), 2 * ruler.pitch}, Ruler{ruler.at(1), 2 * ruler.pitch}};
    };
    std::ranges::stable_sort(guesses, std::greater(), worthOf);
    for (std::size_t index = 0, count = std::min(mostDoubled, guesses.size()); index < count; ++index) {
        const auto [columns, rows] = guesses[index].lattice;
        const double sharpness = 0.6 * guesses[index].sharpness;
        for (const Ruler& across : doubled(columns)) {
            for (const Ruler& down : doubled(rows)) {
                if (isLikelyShape(across.pitch, down.pitch) && across.pitch + down.pitch > columns.pitch + rows.pitch) {
                    guesses.push_back({{across, down}, sharpness});
                }
            }
        }
    }
}

/// The cells of a region and two more on each side, as far as the picture shows most of each.
Ruler covering(double start, double pitch, const Ruler& region, int pixels)
{
    constexpr double mayLack = 0.4;
    start -= std::floor((start - std::max(0.0, region.start - 2 * pitch)) / pitch + mayLack) * pitch;
    return {start, pitch,
            static_cast<int>((std::min<double>(pixels, region.end() + 2 * pitch) - start) / pitch + mayLack)};
}

/// The cells of `whole` that `part` lies on, if neither end is further off than `slack` cells.
std::optional<Lattice> cellsUnder(const Lattice& part, const Lattice& whole, double slack)
{
    const auto under = [slack](const Ruler& inner, const Ruler& outer) {
        const Ruler cut{outer.at(std::round((inner.start - outer.start) / outer.pitch)), outer.pitch, inner.count};
        const double off = std::max(std::abs(cut.start - inner.start), std::abs(cut.end() - inner.end()));
        return off < slack * outer.pitch ? std::optional(cut) : std::nullopt;
    };
    const auto columns = under(part.columns, whole.columns);
    const auto rows = under(part.rows, whole.rows);
    return columns && rows ? std::optional(Lattice{*columns, *rows}) : std::nullopt;
}

/// Many cells take long, so only the sharpest of the fine lattices are kept. The coarse ones cost little.
void keepAffordable(std::vector<LatticeGuess>& guesses)
{
    constexpr int mostCells = 9'000;
    constexpr int cellsForEach = 150;
    constexpr double leastShare = 0.25;
    std::ranges::stable_sort(guesses, std::greater(), worthOf);
    std::vector<LatticeGuess> kept;
    int cells = 0;
    for (const LatticeGuess& guess : guesses) {
        const int more = guess.lattice.columns.count * guess.lattice.rows.count + cellsForEach;
        const bool isNew = std::ranges::none_of(kept, [&](const LatticeGuess& other) {
            return cellsUnder(guess.lattice, other.lattice, 0.015).has_value();
        });
        if (kept.empty() ||
            (isNew && cells + more <= mostCells && worthOf(guess) > leastShare * worthOf(kept.front()))) {
            kept.push_back(guess);
            cells += more;
        }
    }
    guesses = std::move(kept);
}

} // namespace

std::vector<LatticeGuess> latticesIn(const Raster& raster, const Lattice& region, const std::stop_token& stop)
{
    constexpr double smallestCell = 7.4;
    if (std::min(region.columns.count, region.rows.count) < 3 * smallestCell) {
        return {};
    }
    const Rhythm across(raster, region, Axis::Across);
    const Rhythm down(raster, region, Axis::Down);
    std::vector<LatticeGuess> guesses;
    for (const CellSize cell : cellSizesBy(across, down, smallestCell, region)) {
        if (stop.stop_requested()) {
            return {};
        }
        const bool isCoarse = region.columns.length() * region.rows.length() < 200 * cell.width * cell.height;
        const double leastSharpness = isCoarse ? 0.12 : 0.25;
        std::ranges::copy_if(placesFor(raster, region, cell), std::back_inserter(guesses),
                             [&](const LatticeGuess& guess) { return guess.sharpness > leastSharpness; });
    }
    addDoubled(guesses);
    for (LatticeGuess& guess : guesses) {
        auto& [columns, rows] = guess.lattice;
        columns = covering(across.snapped(columns.start, columns.pitch), columns.pitch, region.columns, raster.width());
        rows = covering(down.snapped(rows.start, rows.pitch), rows.pitch, region.rows, raster.height());
    }
    keepAffordable(guesses);
    return guesses;
}

std::vector<LatticeGuess> latticesNear(const Raster& raster, const Lattice& rough, const std::stop_token& stop)
{
    const Lattice region{
        pixelsBetween(rough.columns.at(-0.5), rough.columns.at(rough.columns.count + 0.5), raster.width()),
        pixelsBetween(rough.rows.at(-0.5), rough.rows.at(rough.rows.count + 0.5), raster.height())};
    std::vector<LatticeGuess> guesses;
    for (const Lattice& searched : {region, raster.whole()}) {
        for (const LatticeGuess& guess : latticesIn(raster, searched, stop)) {
            if (const std::optional<Lattice> cells = cellsUnder(rough, guess.lattice, 1.0 / 3)) {
                guesses.push_back({*cells});
            }
        }
    }
    return guesses;
}

} // namespace puzzlewright::scan
