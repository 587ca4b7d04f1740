#pragma once

#include "core/sokoban/feature.h"
#include "core/sokoban/grid.h"

#include <map>
#include <optional>
#include <span>
#include <vector>

namespace puzzlewright {

/// A Sokoban map, or a position on it. It may be any draft, except that it never has two starts.
/// Its layers are the ground and what stands on it, which share a `Cell`, then features, colours and markers.
/// The last three take no room until they are used.
class Board {
public:
    Board() = default;
    /// A board of void.
    Board(int width, int height);

    [[nodiscard]] int width() const { return bounds().width; }
    [[nodiscard]] int height() const { return bounds().height; }
    [[nodiscard]] Rect bounds() const { return m_cells.bounds(); }

    /// Void outside the bounds, so the edge blocks and a row cannot wrap.
    [[nodiscard]] Cell at(Point point) const { return m_cells.at(point); }
    [[nodiscard]] Feature featureAt(Point point) const { return m_extras.at(point).feature; }
    [[nodiscard]] Colour boxColourAt(Point point) const { return m_extras.at(point).boxColour; }
    [[nodiscard]] Colour targetColourAt(Point point) const { return m_extras.at(point).targetColour; }
    [[nodiscard]] const std::map<Point, Markers>& markers() const { return m_markers; }
    [[nodiscard]] CellLayers layersAt(Point point) const;

    /// Setting a start vacates the previous one. A colour goes with its box or target, and a feature or a marker goes
    /// if the change leaves it no place.
    void set(Point point, Cell cell);
    /// Makes room for it: the cell becomes floor, and loses a target or a piece that cannot share it. `{}` removes one.
    void setFeature(Point point, Feature feature);
    /// These two do nothing where there is no box, or no target.
    void setBoxColour(Point point, Colour colour);
    void setTargetColour(Point point, Colour colour);
    void setMarkers(Point point, Markers markers);
    /// Exactly so, whether or not the layers go together. This is the way to copy a cell.
    void setLayers(Point point, const CellLayers& layers);

    /// There may be more boxes than targets, even without a hole.
    [[nodiscard]] bool hasSpareBoxes() const { return m_hasSpareBoxes; }
    void setSpareBoxes(bool hasSpareBoxes) { m_hasSpareBoxes = hasSpareBoxes; }

    /// It plays by the rules of plain Sokoban. It may have markers.
    [[nodiscard]] bool isClassic() const { return m_extraCount == 0 && !m_hasSpareBoxes; }
    /// Its cells say it all.
    [[nodiscard]] bool isPlain() const { return isClassic() && m_markers.empty(); }

    [[nodiscard]] std::optional<Point> start() const { return m_start; }
    [[nodiscard]] int boxCount() const { return m_boxCount; }
    [[nodiscard]] int targetCount() const { return m_targetCount; }
    /// A box on a target of another colour does not count.
    [[nodiscard]] int boxesOnTargets() const { return m_boxesOnTargets; }
    /// The cell has a target, and a box that it takes.
    [[nodiscard]] bool isCovered(Point point) const;
    [[nodiscard]] bool isSolved() const { return isSolvedBy(m_boxesOnTargets, m_start); }
    /// Whether it would be with so many targets covered, and the player there.
    [[nodiscard]] bool isSolvedBy(int coveredTargets, std::optional<Point> player) const;

    [[nodiscard]] bool has(Feature::Kind kind) const { return !cellsWith(kind).empty(); }
    /// In reading order. Good until the board changes.
    [[nodiscard]] std::span<const Point> cellsWith(Feature::Kind kind) const;
    /// In reading order; `matches` is a test such as `hasBox`.
    [[nodiscard]] std::vector<Point> cellsWhere(bool (*matches)(Cell)) const;
    /// The ground that is joined to the start, by teleports too, whatever boxes and features are in the way.
    /// Empty without a start.
    [[nodiscard]] CellSet playArea() const;

    bool operator==(const Board&) const = default;

private:
    struct Extras {
        Feature feature;
        Colour boxColour = Colour::None;
        Colour targetColour = Colour::None;

        bool operator==(const Extras&) const = default;
    };

    void put(Point point, Cell cell, Extras extras);
    void putExtras(Point point, Extras extras);
    void count(Point point, int change);

    Grid<Cell> m_cells;
    Grid<Extras> m_extras; ///< Empty while no cell has any.
    std::map<Feature::Kind, std::vector<Point>> m_cellsByFeature;
    std::map<Point, Markers> m_markers;
    std::optional<Point> m_start;
    int m_boxCount = 0;
    int m_targetCount = 0;
    int m_boxesOnTargets = 0;
    int m_extraCount = 0;
    bool m_hasSpareBoxes = false;
};

/// Whether a target of one colour takes a box of another.
[[nodiscard]] constexpr bool takesBox(Colour target, Colour box)
{
    return target == Colour::None || target == box;
}

} // namespace puzzlewright
