#pragma once

#include "core/base/random.h"
#include "core/sokoban/board.h"

namespace puzzlewright::assist {

/// The floor and targets of a level in the making.
class Room {
public:
    /// Within a board of that size, walls included. Some rooms are symmetric, and stay so as they change.
    [[nodiscard]] static Room invented(int width, int height, int targetCount, Random& random);
    /// Its floor never changes. Nor do its targets, if the drawing has just that many.
    [[nodiscard]] static Room drawn(const Board& drawing, int targetCount, Random& random);

    [[nodiscard]] bool canChange() const { return !m_keepsFloor || !m_keepsTargets; }
    /// With one small change to a wall or a target.
    [[nodiscard]] Room changed(Random& random) const;

    /// Walled in, with a box on each target and a start anywhere. Nothing if the floor is in pieces or too small.
    [[nodiscard]] std::optional<Board> solvedBoard() const;
    /// From 1 down towards 0, for corridors, blind nooks, empty halls, ragged walls and scattered targets.
    [[nodiscard]] double shapeliness() const;

private:
    enum class Symmetry { None, LeftRight, TopBottom, HalfTurn };

    [[nodiscard]] Point imageOf(Point point) const;
    void setFloor(Point point, bool isFloor);
    void addChamber(Random& random);
    void addTarget(Random& random);
    void toggleEdgeCell(Random& random);
    [[nodiscard]] int floorAround(Point point) const;
    [[nodiscard]] int floorWithin(Rect area) const;
    [[nodiscard]] bool isTunnel(Point point) const;
    [[nodiscard]] int targetGroups() const;

    CellSet m_floor;
    std::vector<Point> m_targets;
    int m_wantedFloor = 0;
    Symmetry m_symmetry = Symmetry::None;
    bool m_keepsFloor = false;
    bool m_keepsTargets = false;
};

/// The ground that the start can reach or, without a start, the largest stretch of ground.
[[nodiscard]] CellSet floorOfDrawing(const Board& drawing);

} // namespace puzzlewright::assist
