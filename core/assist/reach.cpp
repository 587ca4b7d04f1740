#include "core/assist/reach.h"

#include "core/sokoban/paths.h"

#include <algorithm>
#include <tuple>
#include <utility>

namespace puzzlewright::assist {

Reach::Reach(const Board& level, Position position, Extent extent)
    : m_level(level)
    , m_position(std::move(position))
    , m_cells{m_position.player()}
    , m_numbers(level.bounds())
{
    const bool mayNotLeadBack = extent == Extent::Region && !level.isClassic();
    std::vector<std::pair<int, int>> steps;
    m_numbers.set(m_cells.front(), 1);
    for (int index = 0; index < std::ssize(m_cells); ++index) {
        const Point from = m_cells[index];
        m_position.setPlayer(from);
        for (const Direction direction : directions) {
            const auto motion = motionOf({level, m_position}, direction);
            if (!motion || motion->box || (extent == Extent::Region && motion->player.to != from + direction)) {
                continue;
            }
            if (m_numbers.at(motion->player.to) == 0) {
                m_cells.push_back(motion->player.to);
                m_numbers.set(motion->player.to, static_cast<int>(m_cells.size()));
            }
            if (mayNotLeadBack) {
                steps.emplace_back(index, m_numbers.at(motion->player.to) - 1);
            }
        }
    }
    if (mayNotLeadBack) {
        keepThoseThatLeadBack(steps);
    }
}

void Reach::keepThoseThatLeadBack(const std::vector<std::pair<int, int>>& steps)
{
    // The steps into each cell, as linked lists.
    std::vector<int> lastInto(m_cells.size(), -1);
    std::vector<int> earlier(steps.size());
    for (int index = 0; index < std::ssize(steps); ++index) {
        earlier[index] = std::exchange(lastInto[steps[index].second], index);
    }
    std::vector<char> leadsBack(m_cells.size());
    leadsBack.front() = 1;
    for (std::vector<int> pending{0}; !pending.empty();) {
        const int cell = pending.back();
        pending.pop_back();
        for (int index = lastInto[cell]; index >= 0; index = earlier[index]) {
            if (const int from = steps[index].first; leadsBack[from] == 0) {
                leadsBack[from] = 1;
                pending.push_back(from);
            }
        }
    }
    std::vector<Point> kept;
    for (std::size_t index = 0; index < m_cells.size(); ++index) {
        if (leadsBack[index] != 0) {
            kept.push_back(m_cells[index]);
        }
        m_numbers.set(m_cells[index], leadsBack[index] != 0 ? static_cast<int>(kept.size()) : 0);
    }
    m_cells = std::move(kept);
}

std::vector<Motion> Reach::choices() const
{
    std::vector<Motion> choices;
    Position position = m_position;
    for (const Point from : m_cells) {
        position.setPlayer(from);
        for (const Direction direction : directions) {
            const auto motion = motionOf({m_level, position}, direction);
            if (motion && (motion->box || m_numbers.at(motion->player.to) == 0)) {
                choices.push_back(*motion);
            }
        }
    }
    std::ranges::sort(choices, {}, [](const Motion& motion) {
        const Point into = motion.player.from + motion.move.direction;
        return std::tuple(into.y, into.x, motion.move.direction);
    });
    return choices;
}

Position standardised(const Board& level, Position position)
{
    position.setPlayer(std::ranges::min(Reach(level, position, Reach::Extent::Region).cells()));
    return position;
}

Moves walkAndMove(Board& position, Point from, Direction direction)
{
    Moves moves = walkTo(position, from).value();
    position.set(from, withStart(position.at(from)));
    moves.push_back(stepForward(position, direction).value());
    return moves;
}

} // namespace puzzlewright::assist
