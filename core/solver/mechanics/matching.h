#pragma once

#include "core/solver/mechanics/loose_rules.h"

namespace puzzlewright::solver::mechanics {

inline constexpr int mostMatchedBoxes = 200;

/// The cheapest way to give each target a box of its own that it takes. Whatever else a solution does, it brings such
/// a box to each, and a push moves one box; so this bounds the pushes left, and where there is no way, nor is there a
/// solution. The Hungarian method, with a column that costs nothing for each box that is left over.
class Matching {
public:
    /// The targets are the course's, or for a search backward the spots where the boxes start.
    Matching(const Course& course, std::span<const Target> targets, Meter& meter);

    /// `distances` has a row for each spot, with its pushes to each target. It must outlast the calls of `costWith`.
    [[nodiscard]] std::optional<int> costOf(std::span<const Spot> boxes, const Pushes* distances);
    /// After `costOf` has succeeded: the cost with one of its boxes elsewhere.
    [[nodiscard]] std::optional<int> costWith(int box, Spot spot);

private:
    static constexpr int none = -1;

    struct Column {
        int box = none;
        int price = 0;
    };
    struct Way {
        int column = 0;
        int length = 0;
        int before = none; ///< The column whose box moves over to this one.
    };

    void setRow(int box, Spot spot);
    bool assign(int box, std::vector<Column>& columns);
    [[nodiscard]] int total(const std::vector<Column>& columns) const;

    const Course& m_course;
    std::span<const Target> m_targets;
    Meter& m_meter;
    int m_count;
    const Pushes* m_distances = nullptr;
    std::vector<int> m_costs; ///< A row for each box.
    std::vector<Column> m_columns;
    std::vector<Column> m_trial;
    std::vector<int> m_savedRow;
    std::vector<Way> m_ways;
    std::vector<int> m_before;
};

} // namespace puzzlewright::solver::mechanics
