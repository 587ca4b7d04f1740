#pragma once

#include "core/scan/rooms.h"

namespace puzzlewright::scan {

/// How far tiles that are taken for one thing differ. Each further difference counts less: a game that varies a tile
/// at all varies it in many ways.
class Variety {
public:
    /// `difference` is 1 between things that are plainly not the same.
    void add(float difference) { m_sum += difference * std::sqrt(difference); }
    [[nodiscard]] float total() const { return std::cbrt(m_sum * m_sum); }

private:
    float m_sum = 0;
};

/// Tiles that are taken for one thing.
struct Group {
    std::vector<int> tiles;
    int cells = 0;
    int cornered = 0; ///< Of its cells. No box could leave those.
    float fromWalls = HUGE_VALF;
    Appearance look{{}};
};

struct Grouping {
    std::vector<Group> groups; ///< The largest first.
    Variety variety;
};

/// The tiles of a room, and how alike they are.
class Inventory {
public:
    Inventory(const Tiling& tiling, const Room& room);

    /// How far the most striking tile is from the commonest. Other differences are measured by it.
    [[nodiscard]] float contrast() const { return m_contrast; }
    /// How far most cells are from the one most like them.
    [[nodiscard]] float grain() const { return m_grain; }
    [[nodiscard]] float differenceOf(float distance) const { return std::max(0.0F, distance - m_grain) / m_contrast; }
    /// From the commonest tile to the nearest wall.
    [[nodiscard]] float wallContrast() const { return m_tiles.front().fromWalls; }
    /// As `differenceOf`, for two looks of one thing. Where walls are faint, a faint difference is not to be ignored.
    [[nodiscard]] float variationOf(float distance) const;
    /// The share of cells that are in no open square of four. A ring of walls, taken for a room, has only such.
    [[nodiscard]] float narrowness() const { return m_narrowness; }
    /// Most cells that look like its walls are far from it.
    [[nodiscard]] bool wallsAreBackdrop() const { return m_wallsAreBackdrop; }
    [[nodiscard]] const Appearance& wallLook() const { return m_wallLook; }
    [[nodiscard]] Variety wallVariety() const { return m_wallVariety; }
    /// What is left when the room has a group for each thing that Sokoban has.
    [[nodiscard]] Variety leastVariety() const;

    /// No one threshold suits every game: one's dot is fainter than another's shadow. So these are the groupings by
    /// each, and those in which the pieces vary more than that.
    [[nodiscard]] std::vector<Grouping> groupings() const;

private:
    [[nodiscard]] Grouping groupingInto(int groups) const;
    [[nodiscard]] Grouping withNearestPiecesJoined(Grouping grouping) const;

    std::vector<Group> m_tiles; ///< Each alone.
    std::vector<Link> m_links;
    float m_contrast = 1;
    float m_grain = 0;
    float m_narrowness = 0;
    bool m_wallsAreBackdrop = false;
    Appearance m_wallLook{{}};
    Variety m_wallVariety;
};

} // namespace puzzlewright::scan
