#include "core/assist/neighbourhood.h"

#include "core/assist/limits.h"

#include <algorithm>
#include <climits>
#include <queue>
#include <tuple>
#include <unordered_map>
#include <utility>

namespace puzzlewright::assist {
namespace {

/// A solution's positions, and those round them, with the moves between.
class Neighbourhood {
public:
    Neighbourhood(const Board& level, const Moves& solution)
        : m_level(level)
    {
        Position position(level);
        add(position);
        for (const Move move : solution) {
            std::ignore = step(level, position, move.direction);
            add(position);
        }
    }

    [[nodiscard]] int expanded() const { return m_expanded; }
    [[nodiscard]] bool isWholeLevel() const { return m_expanded == std::ssize(m_nodes); }

    /// Breadth first. False if a limit ended it.
    bool growTo(std::size_t size, const Limits& limits)
    {
        for (; !isWholeLevel() && std::cmp_less(m_expanded, size); ++m_expanded) {
            if (m_expanded % 256 == 0 && limits.areReached()) {
                return false;
            }
            for (const Direction direction : directions) {
                const auto motion = motionOf({m_level, *m_nodes[m_expanded].position}, direction);
                if (motion) {
                    Position after = *m_nodes[m_expanded].position;
                    after.apply(*motion);
                    const int next = add(std::move(after));
                    m_nodes[m_expanded].links[static_cast<int>(direction)] = {next, motion->move};
                }
            }
        }
        return true;
    }

    /// By the goal's measure, and then by the other. Empty if there is none, or if it is stopped.
    [[nodiscard]] Moves bestSolution(solver::Goal goal, const std::stop_token& stop) const
    {
        using Cost = std::pair<int, int>;
        using Entry = std::pair<Cost, int>;
        std::vector<Cost> costs(m_nodes.size(), {INT_MAX, INT_MAX});
        std::vector<Link> arrivals(m_nodes.size());
        std::priority_queue<Entry, std::vector<Entry>, std::greater<>> open;
        open.emplace(costs[0] = {}, 0);
        while (!open.empty() && !stop.stop_requested()) {
            const auto [cost, node] = open.top();
            open.pop();
            if (cost != costs[node]) {
                continue;
            }
            if (m_nodes[node].position->isSolved(m_level)) {
                return movesTo(node, arrivals);
            }
            for (const auto& [next, move] : m_nodes[node].links) {
                const int pushes = move.movesBox ? 1 : 0;
                const Cost after = goal == solver::Goal::FewestMoves ? Cost(cost.first + 1, cost.second + pushes)
                                                                     : Cost(cost.first + pushes, cost.second + 1);
                if (next >= 0 && after < costs[next]) {
                    arrivals[next] = {node, move};
                    open.emplace(costs[next] = after, next);
                }
            }
        }
        return {};
    }

private:
    struct Link {
        int node = -1;
        Move move;
    };

    struct Node {
        const Position* position; ///< In `m_index`.
        std::array<Link, directions.size()> links;
    };

    static Moves movesTo(int node, const std::vector<Link>& arrivals)
    {
        Moves moves;
        for (; node != 0; node = arrivals[node].node) {
            moves.push_back(arrivals[node].move);
        }
        std::ranges::reverse(moves);
        return moves;
    }

    int add(Position position)
    {
        const auto [found, isNew] = m_index.try_emplace(std::move(position), static_cast<int>(m_nodes.size()));
        if (isNew) {
            m_nodes.push_back({&found->first, {}});
        }
        return found->second;
    }

    const Board& m_level;
    std::unordered_map<Position, int> m_index;
    std::vector<Node> m_nodes;
    int m_expanded = 0;
};

} // namespace

solver::Improvement improveByStepping(const Board& board, const Moves& solution, std::span<const int> sizes,
                                      const solver::Options& options)
{
    // Each position that is expanded may bring three more.
    const std::size_t bytesForEach = 4 * (240 + 4 * static_cast<std::size_t>(board.boxCount()));
    const Limits limits(options);
    solver::Improvement best{solution};
    while (best.exhausted < std::ssize(sizes)) {
        const std::size_t wanted = sizes[best.exhausted] + best.solution.size();
        const auto allowed = std::min<std::uint64_t>(
            {wanted, options.memoryBudget / bytesForEach, options.nodeLimit.value_or(UINT64_MAX) - best.nodes});
        if (allowed < best.solution.size()) {
            break;
        }
        Neighbourhood around(board, best.solution);
        // The rest of the time is for the search.
        const bool isGrown = around.growTo(allowed, Limits(limits.with(std::nullopt, options.goal, 0.7)));
        best.nodes += around.expanded();
        Moves found = around.bestSolution(options.goal, options.stop);
        const bool isGain = !found.empty() && solver::isShorter(found, best.solution, options.goal);
        if (isGain) {
            best.solution = std::move(found);
        }
        if (around.isWholeLevel()) {
            best.exhausted = static_cast<int>(sizes.size());
        } else if (!isGrown || allowed < wanted) {
            break;
        } else if (!isGain) {
            ++best.exhausted;
        }
    }
    return best;
}

} // namespace puzzlewright::assist
