#include "core/assist/position_graph.h"
#include "core/assist/reach.h"
#include "core/sokoban/mechanics.h"
#include "core/solver/solver.h"

#include <algorithm>
#include <unordered_map>

namespace puzzlewright::assist {
namespace {

/// From 1 at the goals, over the ground and through teleports: how near a cell looks, whatever else is in the way.
Grid<int> nearnessTo(std::span<const Point> goals, const Board& board)
{
    Grid<int> steps(board.bounds());
    std::vector<Point> queue;
    const auto visit = [&](Point cell, int count) {
        if (isGround(board.at(cell)) && steps.at(cell) == 0) {
            steps.set(cell, count);
            queue.push_back(cell);
        }
    };
    for (const Point goal : goals) {
        visit(goal, 1);
    }
    for (std::size_t next = 0; next < queue.size(); ++next) { // NOLINT(modernize-loop-convert): it grows.
        const Point cell = queue[next];
        for (const Direction direction : directions) {
            visit(cell + direction, steps.at(cell) + 1);
        }
        if (board.featureAt(cell).kind == Feature::Kind::Teleport) {
            visit(twinOf(board, cell).value_or(cell), steps.at(cell) + 1);
        }
    }
    return steps;
}

class MechanicsGraph : public PositionGraph {
public:
    explicit MechanicsGraph(const Board& board)
        : m_level(board)
        , m_dead(solver::deadSquares(board))
        , m_toExit(nearnessTo(board.cellsWith(Feature::Kind::Exit), board))
    {
        for (const Point cell : board.cellsWhere(hasTarget)) {
            m_targets.push_back({cell, board.targetColourAt(cell), nearnessTo(std::array{cell}, board)});
        }
        // A coloured target has fewer boxes to choose from, so it chooses first.
        std::ranges::stable_sort(m_targets, std::greater(), &Target::colour);
        for (const Point cell : board.bounds()) {
            m_farthestFromExit = std::max(m_farthestFromExit, m_toExit.at(cell));
        }
        add(Position(board));
    }

    std::vector<Choice> choicesFrom(int node, std::optional<Point> onlyBox) override
    {
        const Position before = m_positions[node];
        std::vector<Choice> choices;
        for (const Motion& motion : Reach(m_level, before, Reach::Extent::Region).choices()) {
            if (onlyBox && (!motion.box || motion.box->from != *onlyBox)) {
                continue;
            }
            Position after = before;
            after.apply(motion);
            int to = stuck;
            if (!motion.box || hasEnoughBoxes(after)) {
                to = add(after);
            } else if (!motion.fillsHole && isCorner(motion.box->to)) {
                to = cornered;
            }
            const bool boxRests = motion.box && !motion.fillsHole;
            choices.push_back(
                {motion.player.from, motion.move, to, boxRests ? std::optional(motion.box->to) : std::nullopt});
        }
        return choices;
    }

private:
    struct Target {
        Point cell;
        Colour colour;
        Grid<int> nearness;
    };

    int add(Position position)
    {
        const auto [arrival, isNewArrival] = m_arrivals.try_emplace(position);
        if (isNewArrival) {
            const Reach region(m_level, position, Reach::Extent::Region);
            position.setPlayer(std::ranges::min(region.cells()));
            const auto [found, isNew] = m_index.try_emplace(position, size());
            if (isNew) {
                const int work = workForBoxes(position);
                addNode(work > 0 ? work + m_farthestFromExit : stepsToExit(region));
                m_positions.push_back(std::move(position));
            }
            arrival->second = found->second;
        }
        return arrival->second;
    }

    [[nodiscard]] bool isCorner(Point cell) const
    {
        const auto isWalled = [&](Direction side) {
            return !isGround(m_level.at(cell + side)) || !isGround(m_level.at(cell - side));
        };
        return isWalled(Direction::Left) && isWalled(Direction::Up);
    }

    /// Of each colour and in all, not counting those that will never cover a target. No mechanic moves a box but a
    /// push, so none leaves a corner.
    [[nodiscard]] bool hasEnoughBoxes(const Position& position) const
    {
        std::array<int, allColours.size() + 1> spare{};
        int spareInAll = -static_cast<int>(m_targets.size());
        for (int index = 0; index < position.boxCount(); ++index) {
            const auto [cell, colour] = position.box(index);
            const bool covers = hasTarget(m_level.at(cell)) && takesBox(m_level.targetColourAt(cell), colour);
            if (covers || (!m_dead.at(cell) && !isCorner(cell))) {
                ++spare[static_cast<int>(colour)];
                ++spareInAll;
            }
        }
        return spareInAll >= 0 && std::ranges::all_of(m_targets, [&spare](const Target& target) {
                   return target.colour == Colour::None || --spare[static_cast<int>(target.colour)] >= 0;
               });
    }

    /// Each target that is not covered takes the nearest box that is still free.
    [[nodiscard]] int workForBoxes(const Position& position) const
    {
        const auto isCovered = [&](Point cell) {
            const std::optional<Colour> box = position.boxAt(cell);
            return box && hasTarget(m_level.at(cell)) && takesBox(m_level.targetColourAt(cell), *box);
        };
        std::vector<Position::Box> free;
        for (int index = 0; index < position.boxCount(); ++index) {
            if (!isCovered(position.box(index).cell)) {
                free.push_back(position.box(index));
            }
        }
        int work = 0;
        for (const Target& target : m_targets) {
            if (isCovered(target.cell)) {
                continue;
            }
            const auto distance = [&target](const Position::Box& box) {
                const int steps = target.nearness.at(box.cell);
                return steps > 0 && takesBox(target.colour, box.colour) ? std::min(steps - 1, farOff - 1) : farOff;
            };
            const auto nearest = std::ranges::min_element(free, {}, distance);
            const int steps = nearest == free.end() ? farOff : distance(*nearest);
            if (steps < farOff) {
                free.erase(nearest);
            }
            work += steps;
        }
        return work;
    }

    [[nodiscard]] int stepsToExit(const Reach& region) const
    {
        int least = m_farthestFromExit;
        for (const Point cell : region.cells()) {
            least = m_toExit.at(cell) > 0 ? std::min(least, m_toExit.at(cell) - 1) : least;
        }
        return least;
    }

    Board m_level;
    CellSet m_dead;
    Grid<int> m_toExit;
    int m_farthestFromExit = 0; ///< Zero without one.
    std::vector<Target> m_targets;
    std::vector<Position> m_positions; ///< By node, with the player on the first cell of the region.
    std::unordered_map<Position, int> m_index;
    std::unordered_map<Position, int>
        m_arrivals; ///< With the player where a choice ends, which spares finding the region.
};

} // namespace

std::unique_ptr<PositionGraph> PositionGraph::withMechanics(const Board& board)
{
    return std::make_unique<MechanicsGraph>(board);
}

} // namespace puzzlewright::assist
