#pragma once

#include "core/solver/board/end_distances.h"

#include <optional>

namespace puzzlewright::solver {

/// The cheapest way to give each box an end of its own, as if each travelled alone: a lower bound on the steps left,
/// and a proof of deadlock if there is none. The Hungarian method, redone only for the boxes that have moved.
class Assignment {
public:
    Assignment(const Layout& layout, const EndDistances& distances, Meter& meter);

    /// Takes as many boxes as there are ends.
    [[nodiscard]] std::optional<int> costOf(std::span<const Square> boxes);
    /// A guess at how a step of one of the last boxes changes their cost: -1 or 1.
    [[nodiscard]] int guessChange(Step step) const;
    /// Lifts one of the last boxes, after `costOf` has succeeded, so that `costWith` can try it on other squares.
    void lift(Square box);
    /// For guidance only: with many boxes it may be too high, or miss a way.
    [[nodiscard]] std::optional<int> costWith(Square square) const;
    /// After `costOf` has failed: boxes that together reach fewer ends than they need.
    [[nodiscard]] std::vector<Square> crowdedBoxes() const;

private:
    static constexpr int none = -1;

    std::optional<int> costToNearest(std::span<const Square> boxes);
    bool assign(Square box);
    /// For each end, what it costs more if its box takes this end instead.
    const int* columnOf(int end);

    const EndDistances& m_distances;
    Meter& m_meter;
    std::vector<int> m_endOfBox; ///< By square.
    std::vector<Square> m_boxOfEnd;
    std::vector<std::int64_t> m_price;
    SquareFlags m_isPresent;
    int m_cost = 0;
    Square m_lifted = none;
    std::vector<int> m_costWithout; ///< For each end, the cost of the boxes not lifted if they leave it free.
    std::vector<int> m_detour;
    std::vector<int> m_isSettled; ///< Zero if not; otherwise so large that adding it rules a detour out.
    std::vector<int> m_columns;
    std::vector<std::uint64_t> m_columnStamps; ///< A column holds while its stamp is the present one.
    std::uint64_t m_stamp = 0;

    // The state of the last search for an augmenting path.
    Square m_newBox = none;
    std::vector<std::int64_t> m_slack;
    std::vector<Square> m_cameFrom;
    std::vector<int> m_order; ///< The ends, with those settled first.
    int m_settled = 0;
};

} // namespace puzzlewright::solver
