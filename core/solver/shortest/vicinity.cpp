#include "core/base/limits.h"
#include "core/solver/board/maze.h"
#include "core/solver/board/puzzle.h"
#include "core/solver/board/walking.h"
#include "core/solver/solver.h"
#include "core/solver/support/table.h"

#include <functional>
#include <queue>
#include <unordered_map>

namespace puzzlewright::solver {
namespace {

/// Dijkstra's search over pushes, among the arrangements of boxes that were admitted beforehand.
template <int Words>
class VicinitySearch {
public:
    VicinitySearch(const Puzzle& puzzle, Vicinity vicinity, Goal goal, Meter& meter)
        : m_maze(puzzle.layout, puzzle.forward)
        , m_vicinity(vicinity)
        , m_moveCost(goal == Goal::FewestMoves ? major : 1)
        , m_pushCost(goal == Goal::FewestMoves ? 1 : major)
        , m_meter(meter)
        , m_admitted(meter)
        , m_nodes(meter)
    {
    }

    Steps run(const Steps& known)
    {
        Set boxes = Set::of(m_maze.layout.boxes);
        admitAround(boxes);
        for (const Step step : known) {
            boxes = boxes.after(step);
            admitAround(boxes);
        }
        arrive({.key = {0, m_maze.layout.player}});
        while (!m_open.empty()) {
            const auto [cost, index] = m_open.top();
            m_open.pop();
            if (cost != m_nodes[index].cost) {
                continue; // It has been queued again since, with a lower cost.
            }
            if (m_admitted[m_nodes[index].key.arrangement].key == m_maze.ends) {
                return stepsTo(index);
            }
            expand(index);
        }
        return known;
    }

private:
    using Set = Bits<Words>;
    /// The goal's measure in the upper half, and the one that breaks ties in the lower.
    using Cost = std::uint64_t;
    static constexpr Cost major = Cost{1} << 32;

    struct Arrangement {
        Set key;
    };
    struct Place {
        Index arrangement = 0;
        Square player = 0;

        [[nodiscard]] Word hash() const { return Bits<1>{{Word{arrangement} << 20 | player}}.hash(); }
        bool operator==(const Place&) const = default;
    };
    struct Node {
        Place key;
        Cost cost = 0;
        Index parent = noIndex;
        Step step;
    };

    /// The live squares around `origin`, the nearest first.
    std::span<const Square> nearest(Square origin, int count)
    {
        const auto [entry, isNew] = m_nearest.try_emplace(origin);
        std::vector<Square>& squares = entry->second;
        if (isNew) {
            Set unseen = m_maze.floor - Set::of(origin);
            for (Set wave = m_maze.around(Set::of(origin)) & unseen;
                 wave.any() && std::ssize(squares) < m_vicinity.first; wave = m_maze.around(wave) & unseen) {
                m_meter.spend(m_maze.floodWork);
                unseen -= wave;
                std::ranges::copy((wave & m_maze.live).list(), std::back_inserter(squares));
            }
        }
        return std::span(squares).first(std::min<std::size_t>(count, squares.size()));
    }

    /// Calls `visit` with each arrangement in which `box` has strayed to one of its nearest squares.
    template <typename Visit>
    void forEachStray(const Set& boxes, Square box, int count, Visit visit)
    {
        for (const Square square : nearest(box, count)) {
            m_meter.spend(2 * m_maze.floodWork);
            if (!boxes.has(square)) {
                visit(boxes.after({box, square}));
            }
        }
    }

    void admitAround(const Set& boxes)
    {
        const auto admit = [&](const Set& arrangement) {
            m_meter.countNode();
            m_admitted.insert({arrangement});
        };
        admit(boxes);
        for (const Square first : boxes) {
            forEachStray(boxes, first, m_vicinity.first, [&](const Set& strayed) {
                admit(strayed);
                if (m_vicinity.second > 0) {
                    for (const Square second : boxes& strayed) {
                        forEachStray(strayed, second, m_vicinity.second, admit);
                    }
                }
            });
        }
    }

    void expand(Index index)
    {
        m_meter.countNode();
        const Node node = m_nodes[index];
        const Set boxes = m_admitted[node.key.arrangement].key;
        Set unseen = m_maze.floor - boxes;
        Cost cost = node.cost + m_pushCost + m_moveCost;
        for (Set wave = Set::of(node.key.player); wave.any(); wave = m_maze.around(wave) & unseen) {
            unseen -= wave;
            m_maze.listSteps(boxes, wave, boxes, m_steps);
            m_meter.spend(m_maze.floodWork * (1 + std::ssize(m_steps)));
            for (const Step step : m_steps) {
                if (const Index next = m_admitted.find(boxes.after(step)); next != noIndex) {
                    arrive({{next, step.from}, cost, index, step});
                }
            }
            cost += m_moveCost;
        }
    }

    void arrive(const Node& node)
    {
        const auto [index, isNew] = m_nodes.insert(node);
        if (isNew || node.cost < m_nodes[index].cost) {
            m_nodes[index] = node;
            m_open.emplace(node.cost, index);
        }
    }

    [[nodiscard]] Steps stepsTo(Index index) const
    {
        Steps steps;
        for (; m_nodes[index].parent != noIndex; index = m_nodes[index].parent) {
            steps.push_back(m_nodes[index].step);
        }
        std::ranges::reverse(steps);
        return steps;
    }

    Maze<Words> m_maze;
    Vicinity m_vicinity;
    Cost m_moveCost;
    Cost m_pushCost;
    Meter& m_meter;
    Table<Arrangement> m_admitted; ///< The first is the start.
    Table<Node> m_nodes;
    std::priority_queue<std::pair<Cost, Index>, std::vector<std::pair<Cost, Index>>, std::greater<>> m_open;
    std::unordered_map<Square, std::vector<Square>> m_nearest;
    Steps m_steps;
};

Steps bestWithin(Vicinity vicinity, const Puzzle& puzzle, const Steps& known, Goal goal, Meter& meter)
{
    constexpr int mostWords = (limits::boardSide + 1) * limits::boardSide / wordBits;
    return withSmallestBits<2, 5, 40, mostWords>(
        puzzle.layout, [&]<int Words>() { return VicinitySearch<Words>(puzzle, vicinity, goal, meter).run(known); });
}

} // namespace

bool isShorter(const Moves& a, const Moves& b, Goal goal)
{
    const auto length = [goal](const Moves& moves) {
        const auto count = static_cast<int>(moves.size());
        return goal == Goal::FewestMoves ? std::pair(count, pushCount(moves)) : std::pair(pushCount(moves), count);
    };
    return length(a) < length(b);
}

Improvement improveNearby(const Board& board, const Moves& solution, std::span<const Vicinity> vicinities,
                          const Options& options)
{
    if (!board.isClassic()) { // Only the walks are shortened.
        const Moves walked = withNewWalking(board, solution);
        return {!walked.empty() && isShorter(walked, solution, options.goal) ? walked : solution};
    }
    Budget budget(options);
    Meter meter(budget);
    Improvement best{solution};
    try {
        const Layout layout(board, board.playArea());
        const auto offer = [&](const Steps& pushes) {
            std::optional<Moves> moves = withWalking(layout, pushes, meter);
            if (!moves || !isShorter(*moves, best.solution, options.goal) || !replay(board, lurdOf(*moves)).solves) {
                return false;
            }
            best.solution = std::move(*moves);
            return true;
        };
        offer(pushesOf(layout, solution));
        const Puzzle puzzle(layout, meter);
        for (const Vicinity vicinity : vicinities) {
            while (offer(bestWithin(vicinity, puzzle, pushesOf(layout, best.solution), options.goal, meter))) {
            }
            ++best.exhausted;
        }
    } catch (const Interrupted&) {    // NOLINT(bugprone-empty-catch): the best so far stands.
    } catch (const std::bad_alloc&) { // NOLINT(bugprone-empty-catch): likewise.
    }
    meter.reportNodes();
    best.nodes = budget.nodes();
    return best;
}

} // namespace puzzlewright::solver
