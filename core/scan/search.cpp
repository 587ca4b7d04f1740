#include "core/scan/search.h"

#include "core/formats/common/fit.h"
#include "core/scan/lattices.h"
#include "core/scan/layout.h"
#include "core/scan/regions.h"

#include <algorithm>
#include <deque>

namespace puzzlewright::scan {
namespace {

constexpr float doubtOfLoss = 3;
constexpr float convincing = 3; ///< Menus and drawings seldom have more merit, and boards seldom less.

/// A room on a lattice.
struct Site {
    const Tiling* tiling = nullptr;
    Room room;
    Inventory inventory;
    float merit = 0;   ///< Before its groups are named, in the units of `Naming::doubt`.
    float promise = 0; ///< The most that may be left afterwards.
};

struct Reading {
    const Site* site = nullptr;
    Naming naming;
    float merit = 0;

    [[nodiscard]] ScannedBoard scanned() const { return laidOut(*site->tiling, site->room, naming); }
};

/// Chance makes rooms that are small and open, of fine cells that are not square.
double meritOfPlace(const Lattice& lattice, const Room& room, double picturePixels)
{
    constexpr double usualShare = 0.05;
    const auto cells = static_cast<double>(room.cells.size() + room.walls.size());
    const double cellPixels = lattice.columns.pitch * lattice.rows.pitch;
    const double stretch = std::abs(std::log(lattice.columns.pitch / lattice.rows.pitch));
    return 3 * std::log(cells) + 1.5 * std::log(cellPixels / 100) -
           (stretch < 0.03 ? 0 : std::max(1.5, 8 * stretch - 1.5)) -
           2 * std::log(std::max(1.0, usualShare * picturePixels / (cells * cellPixels))) -
           (room.gaps > 0 ? 2 + 20.0 * room.gaps / static_cast<double>(room.walls.size()) : 0);
}

/// The cells of such a room are faint and only roughly alike, and its walls are the background.
double doubtOfLooks(const Inventory& inventory)
{
    const double ofBackdrop = inventory.wallLook().isPlain() ? 3.5 : 2;
    const double grain = inventory.grain() / inventory.contrast();
    return (12 + 50 * grain) * grain + 60 / inventory.contrast() + 30 / (inventory.wallContrast() + 3) +
           2 * inventory.narrowness() + (inventory.wallsAreBackdrop() ? ofBackdrop : 0);
}

/// Of the ground, from the player: by walls, or by rows of boxes on targets, which may well be walls too.
float shareCutOff(const Site& site, const Naming& naming)
{
    std::map<int, Cell> meanings = naming.byTile();
    Grid<Cell> cells(site.tiling->bounds());
    Point start;
    for (const Point point : site.room.cells) {
        cells.set(point, meanings[site.tiling->tileAt.at(point)]);
        start = hasStart(cells.at(point)) ? point : start;
    }
    const auto isOpen = [&](Point point) {
        const auto isHome = [&](Direction side) { return cells.at(point + side) == Cell::BoxOnTarget; };
        return cells.at(point) == Cell::BoxOnTarget ? std::ranges::count_if(directions, isHome) < 2
                                                    : isGround(cells.at(point));
    };
    const CellSet reached = flood(cells.bounds(), start, isOpen);
    const auto cutOff =
        std::ranges::count_if(site.room.cells, [&](Point point) { return isOpen(point) && !reached.at(point); });
    return static_cast<float>(cutOff) / static_cast<float>(site.room.cells.size());
}

/// The walls of the one are in the room of the other.
bool encloses(const Site& outer, const Site& inner)
{
    if (outer.tiling != inner.tiling || outer.room.cells.size() < inner.room.walls.size()) {
        return false;
    }
    return std::ranges::all_of(inner.room.walls, [&](Point wall) {
        return std::ranges::find(outer.room.cells, wall) != outer.room.cells.end();
    });
}

/// Collects the readings of a picture that have some merit.
class Search {
public:
    Search(const Raster& raster, float leastMerit, std::stop_token stop)
        : m_raster(raster)
        , m_leastMerit(leastMerit)
        , m_stop(std::move(stop))
    {
    }

    void tryLattices(std::span<const LatticeGuess> guesses)
    {
        constexpr std::size_t mostRead = 20;
        std::vector<Site> sites;
        for (const LatticeGuess& guess : guesses) {
            const auto hasIt = [&](const Tiling& tiling) { return tiling.lattice == guess.lattice; };
            if (!m_stop.stop_requested() && std::ranges::none_of(m_tilings, hasIt)) {
                addSites(m_tilings.emplace_back(m_raster, guess.lattice), guess.sharpness, sites);
            }
        }
        std::ranges::stable_sort(sites, std::greater(), &Site::promise);
        for (Site& site : std::span(sites).first(std::min(sites.size(), mostRead))) {
            if (!m_stop.stop_requested() && site.promise > meritToBeat()) {
                read(m_sites.emplace_back(std::move(site)));
            }
        }
        preferInnerRooms();
    }

    void tryRegion(const Lattice& region) { tryLattices(latticesIn(m_raster, region, m_stop)); }

    [[nodiscard]] const Reading* leader() const { return m_readings.empty() ? nullptr : &m_readings.front(); }

    /// A box and a target may be alike in all but that the level cannot be solved with them swapped. That is no proof:
    /// the picture may be of a game that was lost. So it decides only between readings of one room and of similar
    /// merit.
    [[nodiscard]] std::optional<ScannedBoard> winner(float leastMerit) const
    {
        constexpr std::size_t mostPlayed = 4;
        const auto isSafe = [&](const Reading& reading) { return reading.merit - doubtOfLoss / 2 > leastMerit; };
        std::vector<Board> lost;
        for (const Reading& reading : m_readings) {
            if (reading.merit <= std::max(leastMerit, meritToBeat()) || lost.size() == mostPlayed) {
                break;
            }
            ScannedBoard scanned = reading.scanned();
            const Board board = trimmed(scanned).board();
            if (lost.empty() || (std::ranges::count(lost, board) == 0 && board.playArea() == lost.front().playArea())) {
                if (reading.naming.addsUp ? !isPlainlyUnsolvable(board, m_stop) : lost.empty() && isSafe(reading)) {
                    return scanned;
                }
                lost.push_back(board);
            }
        }
        return leader() && isSafe(*leader()) ? std::optional(leader()->scanned()) : std::nullopt;
    }

private:
    [[nodiscard]] float meritToBeat() const
    {
        return leader() ? std::max(m_leastMerit, leader()->merit - doubtOfLoss) : m_leastMerit;
    }

    void addSites(const Tiling& tiling, double sharpness, std::vector<Site>& sites) const
    {
        const double bluntness = 2 * std::log(std::max(1.0, 0.4 / sharpness));
        for (Room& room : roomsIn(tiling)) {
            const double ofPlace = meritOfPlace(tiling.lattice, room, m_raster.width() * m_raster.height()) - bluntness;
            if (ofPlace > meritToBeat() + 2) {
                Inventory inventory(tiling, room);
                const auto merit = static_cast<float>(ofPlace - doubtOfLooks(inventory));
                const float promise = merit - leastDoubtOf(inventory);
                sites.push_back({&tiling, std::move(room), std::move(inventory), merit, promise});
            }
        }
    }

    void read(const Site& site)
    {
        for (Naming& naming : namingsOf(site.inventory, site.merit - meritToBeat())) {
            const float merit = site.merit - naming.doubt - 6 * shareCutOff(site, naming);
            m_readings.insert(std::ranges::upper_bound(m_readings, merit, std::greater(), &Reading::merit),
                              {&site, std::move(naming), merit});
        }
    }

    /// A board on a plain backdrop is itself in a room, which is larger and holds the same pieces.
    void preferInnerRooms()
    {
        for (Reading& outer : m_readings) {
            const auto isInner = [&](const Reading& inner) {
                return inner.naming.addsUp && inner.merit > outer.merit - doubtOfLoss &&
                       encloses(*outer.site, *inner.site);
            };
            outer.merit -= std::ranges::any_of(m_readings, isInner) ? doubtOfLoss : 0;
        }
        std::ranges::stable_sort(m_readings, std::greater(), &Reading::merit);
    }

    const Raster& m_raster;
    float m_leastMerit;
    std::stop_token m_stop;
    std::deque<Tiling> m_tilings;
    std::deque<Site> m_sites;
    std::vector<Reading> m_readings; ///< The best first.
};

/// The pixels of a reading's room, and of a margin around it.
Lattice regionAround(const Reading& reading, const Raster& raster)
{
    Rect cells;
    for (const Point cell : reading.site->room.cells) {
        cells = cells.including(cell);
    }
    const auto pixelsOf = [](const Ruler& ruler, int first, int count, int size) {
        constexpr double margin = 1.5;
        return pixelsBetween(ruler.at(first - margin), ruler.at(first + count + margin), size);
    };
    const auto& [columns, rows] = reading.site->tiling->lattice;
    return {pixelsOf(columns, cells.left, cells.width, raster.width()),
            pixelsOf(rows, cells.top, cells.height, raster.height())};
}

} // namespace

std::optional<ScannedBoard> findBoard(const Raster& raster, const std::stop_token& stop)
{
    constexpr float worthSecondLook = -1;
    constexpr float beyondDoubt = 10;
    Search search(raster, worthSecondLook, stop);
    search.tryRegion(raster.whole());
    if (!search.leader() || search.leader()->merit < beyondDoubt) {
        for (const Lattice& island : islandsIn(raster)) {
            search.tryRegion(island);
        }
    }
    if (search.leader()) { // Away from a window's frame and text, the lattice is found more exactly.
        search.tryRegion(regionAround(*search.leader(), raster));
    }
    const std::optional<ScannedBoard> winner = search.winner(convincing);
    return winner ? std::optional(trimmed(*winner)) : std::nullopt;
}

ScannedBoard readBoard(const Raster& raster, const Lattice& lattice, Snapping snapping, const std::stop_token& stop)
{
    constexpr float anyMerit = -15;
    Search search(raster, anyMerit, stop);
    if (snapping == Snapping::On) {
        search.tryLattices(latticesNear(raster, lattice, stop));
    }
    if (!search.leader() || search.leader()->merit < convincing) {
        search.tryLattices(std::array{LatticeGuess{lattice}});
    }
    const std::optional<ScannedBoard> winner = search.winner(anyMerit - doubtOfLoss);
    // Someone has said that the board is about so large, so a nook of it is no answer.
    const auto cellsOf = [](const Lattice& cells) { return cells.columns.count * cells.rows.count; };
    const bool fills = winner && 2 * cellsOf(trimmed(*winner).lattice) > cellsOf(lattice);
    return fills || (winner && search.leader()->merit > convincing) ? *winner : unnamed(Tiling(raster, lattice));
}

} // namespace puzzlewright::scan
