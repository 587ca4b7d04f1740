#pragma once

#include "core/assist/limits.h"
#include "core/assist/position_graph.h"

#include <unordered_map>

namespace puzzlewright::assist {

/// What a person who looks a short way ahead can think of doing: taking one box somewhere while the others stand
/// still, with no push that plainly loses. With mechanics, a slide or a step without return is a plan too.
/// Positions are the nodes of a `PositionGraph`, and each is thought through once.
class Planner {
public:
    struct Plan {
        int to = 0;
        int estimate = 0;   ///< Of `to`.
        int pushesAway = 0; ///< Those that raise the estimate.
        int lastPush = 0;   ///< Its cell and direction, as a number below `pushKinds`.

        [[nodiscard]] bool wins() const { return estimate == 0; }
    };

    /// Whether the board is small enough for one position to be thought through in a moment.
    [[nodiscard]] static bool canPlan(const Board& board);

    /// Each single push is a plan. `lookAhead` is for how many of the plans in a position it sees a push further.
    /// The board and the limits must outlive it.
    Planner(const Board& board, int lookAhead, const Limits& limits);

    /// Good until the next call.
    [[nodiscard]] const std::vector<Plan>& plansFrom(int position);

    [[nodiscard]] int positionCount() const { return m_graph->size(); }
    [[nodiscard]] int estimateAtStart() const { return (*m_graph)[0].estimate; }
    [[nodiscard]] int pushKinds() const;
    /// So far, in about the time that it takes to look at a cell.
    [[nodiscard]] std::int64_t work() const { return m_work; }
    /// On any way to a win by the plans thought of so far.
    [[nodiscard]] std::optional<int> fewestPushesAway() const;

private:
    using Choices = std::vector<PositionGraph::Choice>;

    [[nodiscard]] std::vector<Plan> thinkThrough(int position);
    [[nodiscard]] const Choices& choicesFrom(int position, std::optional<Point> onlyBox);
    [[nodiscard]] int numberOf(Point cell) const { return cell.y * m_board.width() + cell.x; }

    const Board& m_board;
    const Limits& m_limits;
    int m_lookAhead;
    std::unique_ptr<PositionGraph> m_graph;
    std::int64_t m_workForEachChoice;
    std::int64_t m_work = 0;
    std::unordered_map<std::int64_t, Choices> m_choices;   ///< By position and box.
    std::vector<std::optional<std::vector<Plan>>> m_plans; ///< By position.
    std::vector<int> m_seenFrom;                           ///< By position: the last that had a plan to it.
};

} // namespace puzzlewright::assist
