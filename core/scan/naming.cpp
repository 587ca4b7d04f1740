#include "core/scan/naming.h"

#include "core/formats/grids/casts.h"

#include <algorithm>
#include <functional>
#include <optional>

namespace puzzlewright::scan {
namespace {

constexpr int nobody = -1;

float doubtOf(Variety inRoom, Variety ofWalls)
{
    const float ofVaryingAtAll = std::min(1.5F, 3.5F * ofWalls.total());
    return 7 * inRoom.total() + 3.3F * ofWalls.total() + ofVaryingAtAll;
}

/// The group in each part.
struct Parts {
    int start = nobody;
    bool startsOnTarget = false;
    int box = nobody;
    int target = nobody;
    int boxOnTarget = nobody;

    [[nodiscard]] Cell meaningOf(int group) const
    {
        if (group == start) {
            return startsOnTarget ? Cell::StartOnTarget : Cell::Start;
        }
        if (group == box || group == boxOnTarget) {
            return group == box ? Cell::Box : Cell::BoxOnTarget;
        }
        return group == target ? Cell::Target : Cell::Floor;
    }
};

static_assert(grids::castParts ==
              std::array{Cell::Start, Cell::StartOnTarget, Cell::Box, Cell::Target, Cell::BoxOnTarget});

/// A group's symbol is its number from 1.
Parts partsOf(const grids::Cast& cast)
{
    const auto groupAt = [&](int part) { return static_cast<int>(cast[part]) - 1; };
    return {std::max(groupAt(0), groupAt(1)), cast[1] != 0, groupAt(2), groupAt(3), groupAt(4)};
}

/// As far as its parts are filled.
bool mayAddUp(const Grouping& grouping, const grids::Cast& cast, std::size_t filled)
{
    const auto cellsIn = [&](int part) { return cast[part] == 0 ? 0 : grouping.groups[cast[part] - 1].cells; };
    return (filled != 2 || cellsIn(0) + cellsIn(1) == 1) &&
           (filled != 4 || (cellsIn(2) > 0 && cellsIn(2) == cellsIn(1) + cellsIn(3)));
}

float shortOf(float enough, float value)
{
    return std::max(0.0F, 1 - value / enough);
}

/// Weighs how well each group looks its part, given which is the floor.
class Audition {
public:
    Audition(const Inventory& inventory, const Grouping& grouping, int floor)
        : m_inventory(inventory)
        , m_grouping(grouping)
        , m_floor(floor)
        , m_pairs(grouping.groups.size() * grouping.groups.size())
    {
        for (const Group& group : grouping.groups) {
            m_figures.push_back(figureOf(group.look, lookOf(floor)));
            m_onWalls.push_back(std::max(0.0F, showingOfTarget(group.look, lookOf(floor), inventory.wallLook())));
            m_fromFloor.push_back(distance(group.look, lookOf(floor)));
        }
    }

    /// Fills `meanings`, and returns the doubt.
    float weigh(const Parts& parts, std::vector<Cell>& meanings)
    {
        Variety variety = m_grouping.variety;
        Variety walls = m_inventory.wallVariety();
        float doubt = asStart(parts) + asBox(parts) + asTarget(parts.target) + asBoxOnTarget(parts);
        meanings.clear();
        for (int group = 0; group < std::ssize(m_figures); ++group) {
            meanings.push_back(parts.meaningOf(group));
            if (meanings.back() != Cell::Floor) {
                doubt += 1.5F * std::log(std::max(1.0F, cellsOf(group) / cellsOf(m_floor)));
            } else if (group != m_floor && fromWalls(group) < fromFloor(group)) {
                meanings.back() = Cell::Wall;
                walls.add(m_inventory.variationOf(m_grouping.groups[group].fromWalls));
                doubt += 0.4F + 4 * cellsOf(group) / cellsOf(m_floor);
            } else if (group != m_floor) {
                variety.add(m_inventory.variationOf(m_fromFloor[group]));
            }
        }
        const float boxes = cellsOf(parts.box) + cellsOf(parts.boxOnTarget);
        doubt += boxes > 1 ? 0 : 1; // Any two odd cells are as many as each other.
        doubt += 3 * std::log(std::max(1.0F, cellsOf(m_floor) / (18 * boxes))) + 3 * shortOf(6, cellsOf(m_floor));
        return doubt + doubtOf(variety, walls);
    }

    /// For counts that do not agree, as when a box on a target looks like any other.
    [[nodiscard]] std::vector<Parts> partsByLook()
    {
        Parts parts;
        const auto cast = [&](int Parts::* part, auto doubtAs) {
            float least = HUGE_VALF;
            Parts best = parts;
            for (int group = 0; group < std::ssize(m_figures); ++group) {
                Parts tried = parts;
                tried.*part = group;
                const bool fits = group != m_floor && parts.meaningOf(group) == Cell::Floor &&
                                  (part != &Parts::start || cellsOf(group) == 1);
                if (fits && doubtAs(tried) < least) {
                    least = doubtAs(tried);
                    best = tried;
                }
            }
            parts = best;
        };
        cast(&Parts::start, [this](const Parts& tried) { return asStart(tried); });
        cast(&Parts::box, [this](const Parts& tried) { return asBox(tried); });
        if (parts.start == nobody || parts.box == nobody) {
            return {};
        }
        std::vector<Parts> ways{{.start = parts.start, .boxOnTarget = parts.box}}; // The level is won.
        cast(&Parts::target, [this](const Parts& tried) { return asTarget(tried.target); });
        if (parts.target != nobody) {
            ways.push_back(parts);
            cast(&Parts::boxOnTarget, [this](const Parts& tried) { return asBoxOnTarget(tried); });
            ways.push_back(parts);
        }
        return ways;
    }

private:
    struct Pair {
        float difference = 0;
        float likeness = 0;
        float showing = 0; ///< Of the second, around the first.
    };

    [[nodiscard]] const Appearance& lookOf(int group) const { return m_grouping.groups[group].look; }
    [[nodiscard]] float cellsOf(int group) const
    {
        return group == nobody ? 0 : static_cast<float>(m_grouping.groups[group].cells);
    }
    [[nodiscard]] float fromFloor(int group) const { return m_inventory.differenceOf(m_fromFloor[group]); }
    [[nodiscard]] float fromWalls(int group) const
    {
        return m_inventory.differenceOf(m_grouping.groups[group].fromWalls);
    }

    const Pair& pairOf(int a, int b)
    {
        std::optional<Pair>& pair = m_pairs[a * m_figures.size() + b];
        if (!pair) {
            pair = Pair{m_inventory.differenceOf(distance(lookOf(a), lookOf(b))),
                        likenessOf(lookOf(a), lookOf(b), lookOf(m_floor)),
                        showingOfTarget(lookOf(a), lookOf(m_floor), lookOf(b))};
        }
        return *pair;
    }

    /// A piece is made to be seen.
    float faintness(int group, float enough)
    {
        return 2 * m_onWalls[group] + 3 * shortOf(enough, std::min(fromFloor(group), 2 * fromWalls(group)));
    }

    float showing(int group, const Parts& parts)
    {
        return parts.target == nobody ? 0 : pairOf(group, parts.target).showing;
    }

    float asStart(const Parts& parts)
    {
        const Figure& figure = m_figures[parts.start];
        const float shown = showing(parts.start, parts);
        const float place = parts.startsOnTarget ? 2 - (shown > 0 ? 2 : 1) * shown : 2.5F * std::max(0.0F, shown);
        return place + faintness(parts.start, 0.4F) + shortOf(0.35F, figure.uprightness) + 0.5F * (1 - figure.detail);
    }

    float asAnyBox(int group)
    {
        const Figure& figure = m_figures[group];
        return faintness(group, 0.35F) + 1.5F * (1 - figure.bulk) + 0.7F * (1 - figure.detail) + figure.uprightness;
    }

    float asBox(const Parts& parts)
    {
        if (parts.box == nobody) {
            return asAnyBox(parts.boxOnTarget);
        }
        const auto cornered = static_cast<float>(m_grouping.groups[parts.box].cornered);
        return asAnyBox(parts.box) + std::max(0.0F, showing(parts.box, parts)) + 2 * std::sqrt(cornered);
    }

    /// A target is floor with a mark or a tint.
    float asTarget(int group)
    {
        if (group == nobody) {
            return 2;
        }
        const Figure& figure = m_figures[group];
        return faintness(group, 0.1F) + 1.5F * figure.bulk * figure.detail + 1.5F * figure.uprightness +
               0.5F * fromFloor(group) + 1.5F * std::max(0.0F, -figure.centring);
    }

    /// Little else tells two colours of box apart: the one at home leans to the target's, and the other to wood.
    [[nodiscard]] float byTint(const Parts& parts) const
    {
        constexpr Shade wood{200, 140, 50};
        const Shade change = lookOf(parts.boxOnTarget).mean() - lookOf(parts.box).mean();
        const Shade mark = parts.target == nobody ? Shade() : lookOf(parts.target).mean() - lookOf(m_floor).mean();
        return 0.2F * (likenessOfTint(change, wood) - likenessOfTint(change, mark));
    }

    float asBoxOnTarget(const Parts& parts)
    {
        const int group = parts.boxOnTarget;
        if (group == nobody || parts.box == nobody) {
            return 0;
        }
        const float fromBoth = std::min(pairOf(group, parts.box).difference,
                                        parts.target == nobody ? 1 : pairOf(group, parts.target).difference);
        return 0.6F * fromBoth + byTint(parts) + faintness(group, 0.35F) + 3 * (1 - pairOf(group, parts.box).likeness) +
               3 * std::max(0.0F, m_figures[parts.box].bulk - m_figures[group].bulk) - 0.5F * showing(group, parts) +
               0.7F * std::log(std::max(1.0F, cellsOf(group) / cellsOf(parts.box)));
    }

    const Inventory& m_inventory;
    const Grouping& m_grouping;
    int m_floor;
    std::vector<Figure> m_figures;
    std::vector<float> m_fromFloor;
    std::vector<float>
        m_onWalls; ///< By group: the wall shows around it, so floor and walls may be the wrong way round.
    std::vector<std::optional<Pair>> m_pairs;
};

class Shortlist {
public:
    explicit Shortlist(float mostDoubt)
        : m_mostDoubt(mostDoubt)
    {
    }

    void offer(const Grouping& grouping, const std::vector<Cell>& meanings, float doubt, bool addsUp)
    {
        if (!hasPlaceFor(doubt)) {
            return;
        }
        Naming naming{grouping.groups, meanings, doubt, addsUp};
        const auto same = std::ranges::find(m_namings, naming.byTile(), &Naming::byTile);
        if (same != m_namings.end() && same->doubt <= doubt) {
            return;
        }
        if (same != m_namings.end() || m_namings.size() == length) {
            m_namings.erase(same != m_namings.end() ? same : m_namings.end() - 1);
        }
        m_namings.insert(std::ranges::upper_bound(m_namings, doubt, {}, &Naming::doubt), std::move(naming));
    }

    [[nodiscard]] bool hasPlaceFor(float doubt) const
    {
        return doubt < (m_namings.size() < length ? m_mostDoubt : m_namings.back().doubt);
    }
    [[nodiscard]] std::vector<Naming> namings() && { return std::move(m_namings); }

private:
    static constexpr std::size_t length = 4;

    float m_mostDoubt;
    std::vector<Naming> m_namings;
};

void audition(const Inventory& inventory, const Grouping& grouping, int floor, Shortlist& shortlist)
{
    constexpr float doubtOfWrongCounts = 4.5;
    Audition audition(inventory, grouping, floor);
    grids::Row actors;
    for (int group = 0; group < std::ssize(grouping.groups); ++group) {
        actors += group == floor ? grids::Row() : grids::Row(1, group + 1);
    }
    std::vector<Cell> meanings;
    grids::forEachCast(actors, std::bind_front(mayAddUp, std::cref(grouping)), [&](const grids::Cast& cast) {
        const float doubt = audition.weigh(partsOf(cast), meanings);
        shortlist.offer(grouping, meanings, doubt, true);
    });
    for (const Parts& parts : audition.partsByLook()) {
        const float doubt = audition.weigh(parts, meanings) + doubtOfWrongCounts;
        shortlist.offer(grouping, meanings, doubt, parts.box == nobody);
    }
}

} // namespace

std::map<int, Cell> Naming::byTile() const
{
    std::map<int, Cell> ofTiles;
    for (std::size_t group = 0; group < groups.size(); ++group) {
        for (const int tile : groups[group].tiles) {
            ofTiles[tile] = meanings[group];
        }
    }
    return ofTiles;
}

float leastDoubtOf(const Inventory& inventory)
{
    constexpr float ofBestLooks = 1;
    return ofBestLooks + doubtOf(inventory.leastVariety(), inventory.wallVariety());
}

std::vector<Naming> namingsOf(const Inventory& inventory, float mostDoubt)
{
    constexpr int floorsTried = 3;
    Shortlist shortlist(mostDoubt);
    for (const Grouping& grouping : inventory.groupings()) {
        for (int floor = 0;
             floor < floorsTried && shortlist.hasPlaceFor(doubtOf(grouping.variety, inventory.wallVariety()));
             ++floor) {
            if (3 * grouping.groups[floor].cells >= grouping.groups.front().cells) {
                audition(inventory, grouping, floor, shortlist);
            }
        }
    }
    return std::move(shortlist).namings();
}

} // namespace puzzlewright::scan
