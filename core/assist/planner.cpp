#include "core/assist/planner.h"

#include <climits>
#include <queue>
#include <tuple>

namespace puzzlewright::assist {
namespace {

/// To find where the player can walk after it, and which box is for which target.
std::int64_t workForEachChoiceOn(const Board& board)
{
    constexpr int bookkeeping = 60;
    constexpr int forEachBox = 5;
    constexpr int slownessOfMechanics = 24;
    const std::int64_t floor = std::ssize(pointsOf(board.playArea()));
    return bookkeeping + (floor + forEachBox * board.boxCount()) * (board.isClassic() ? 1 : slownessOfMechanics);
}

} // namespace

bool Planner::canPlan(const Board& board)
{
    constexpr int mostBoxes = 250;
    constexpr int mostCellsTimesBoxes = 500'000;
    constexpr int mostCellsWithMechanics = 2'500; // Each slide is then a plan, with a walk of its own to work out.
    const int cells = board.width() * board.height();
    return board.boxCount() <= mostBoxes && cells * board.boxCount() <= mostCellsTimesBoxes &&
           (board.isClassic() || cells <= mostCellsWithMechanics);
}

Planner::Planner(const Board& board, int lookAhead, const Limits& limits)
    : m_board(board)
    , m_limits(limits)
    , m_lookAhead(lookAhead)
    , m_graph(PositionGraph::of(board))
    , m_workForEachChoice(workForEachChoiceOn(board))
{
}

int Planner::pushKinds() const
{
    return m_board.width() * m_board.height() * static_cast<int>(directions.size());
}

const std::vector<Planner::Plan>& Planner::plansFrom(int position)
{
    m_plans.resize(positionCount());
    if (!m_plans[position]) {
        m_plans[position] = thinkThrough(position);
    }
    m_work += 2 * (std::ssize(*m_plans[position]) + 5); // To choose among them.
    return *m_plans[position];
}

const Planner::Choices& Planner::choicesFrom(int position, std::optional<Point> onlyBox)
{
    const std::int64_t key = std::int64_t{position} * pushKinds() + (onlyBox ? 1 + numberOf(*onlyBox) : 0);
    const auto [found, isNew] = m_choices.try_emplace(key);
    if (isNew) {
        found->second = m_graph->choicesFrom(position, onlyBox);
        std::erase_if(found->second, [](const PositionGraph::Choice& choice) { return choice.to < 0; });
        m_work += m_workForEachChoice * (1 + std::ssize(found->second));
        m_seenFrom.resize(positionCount(), -1);
    }
    return found->second;
}

std::vector<Planner::Plan> Planner::thinkThrough(int position)
{
    struct Line {
        Plan plan;
        std::optional<Point> box;
    };
    std::vector<Line> lines;
    // The straightest line is followed first, and of those the one that has come nearest.
    using Promise = std::tuple<int, int, std::size_t>;
    std::priority_queue<Promise, std::vector<Promise>, std::greater<>> open;
    const Plan standingStill{position, (*m_graph)[position].estimate};
    const auto extend = [&](const Plan& before, const PositionGraph::Choice& choice) {
        Plan plan{choice.to, (*m_graph)[choice.to].estimate};
        // A level that starts solved is won by coming back to its start.
        if ((choice.to == position && !plan.wins()) || std::exchange(m_seenFrom[choice.to], position) == position) {
            return;
        }
        plan.pushesAway = before.pushesAway + (plan.estimate > before.estimate ? 1 : 0);
        plan.lastPush =
            numberOf(choice.player) * static_cast<int>(directions.size()) + static_cast<int>(choice.move.direction);
        if (choice.box && !plan.wins()) {
            open.emplace(plan.pushesAway, plan.estimate, lines.size());
        }
        lines.push_back({plan, choice.box});
    };
    for (const PositionGraph::Choice& choice : choicesFrom(position, std::nullopt)) {
        extend(standingStill, choice);
    }
    for (int look = 0; look < m_lookAhead && !open.empty() && !m_limits.areReached(); ++look) {
        const Line line = lines[std::get<std::size_t>(open.top())];
        open.pop();
        for (const PositionGraph::Choice& choice : choicesFrom(line.plan.to, line.box)) {
            extend(line.plan, choice);
        }
    }
    constexpr int workForEachLine = 20;
    m_work += workForEachLine * std::ssize(lines);
    std::vector<Plan> plans(lines.size());
    std::ranges::transform(lines, plans.begin(), &Line::plan);
    return plans;
}

std::optional<int> Planner::fewestPushesAway() const
{
    std::optional<int> fewest;
    using Arrival = std::pair<int, int>; // The pushes away, and the position.
    std::priority_queue<Arrival, std::vector<Arrival>, std::greater<>> open;
    std::vector<bool> isDone(m_plans.size());
    for (open.emplace(0, 0); !open.empty();) {
        const auto [away, position] = open.top();
        open.pop();
        if (position >= std::ssize(m_plans) || !m_plans[position] || isDone[position]) {
            continue;
        }
        isDone[position] = true;
        for (const Plan& plan : *m_plans[position]) {
            if (plan.wins()) {
                fewest = std::min(fewest.value_or(INT_MAX), away + plan.pushesAway);
            } else if (plan.to < std::ssize(m_plans) && m_plans[plan.to] && !isDone[plan.to]) {
                open.emplace(away + plan.pushesAway, plan.to);
            }
        }
    }
    return fewest;
}

} // namespace puzzlewright::assist
