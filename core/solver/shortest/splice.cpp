#include "core/solver/shortest/splice.h"

#include "core/base/random.h"

#include <algorithm>
#include <queue>
#include <unordered_map>

namespace puzzlewright::solver {
namespace {

/// The positions on some scripts, joined by their pushes. The first is the start.
class PushGraph {
public:
    PushGraph(Goal goal, Meter& meter)
        : m_goal(goal)
        , m_meter(meter)
        , m_vertices(1)
    {
    }

    void add(const Script& script, int penalty)
    {
        const auto hashOf = [](Square square) { return Random(square).next(); };
        std::uint64_t boxes = 0;
        std::size_t last = 0;
        for (int index = 0; index < script.size(); ++index) {
            m_meter.spend(20);
            const Step push = script.steps[index];
            boxes ^= hashOf(push.from) ^ hashOf(push.to);
            const std::size_t next = m_indices.try_emplace(boxes + push.from, m_vertices.size()).first->second;
            m_vertices.resize(std::max(m_vertices.size(), next + 1));
            const int moves = script.walks[index] + 1;
            const Length length = m_goal == Goal::FewestMoves ? Length{moves, 1, penalty} : Length{1, moves, penalty};
            m_vertices[last].edges.push_back({next, push, length});
            last = next;
        }
        m_vertices[last].isSolved = true;
    }

    Steps shortestWay()
    {
        std::priority_queue<std::pair<Length, std::size_t>, std::vector<std::pair<Length, std::size_t>>, std::greater<>>
            open;
        m_vertices.front().length = {};
        open.emplace(Length{}, 0);
        while (!m_vertices[open.top().second].isSolved) {
            m_meter.spend(10);
            const auto [length, index] = open.top();
            open.pop();
            for (const Edge& edge : m_vertices[index].edges) {
                Length total;
                std::ranges::transform(length, edge.length, total.begin(), std::plus());
                if (Vertex& next = m_vertices[edge.to]; total < next.length) {
                    next.length = total;
                    next.parent = index;
                    next.push = edge.push;
                    open.emplace(total, edge.to);
                }
            }
        }
        Steps pushes;
        for (std::size_t index = open.top().second; index != 0; index = m_vertices[index].parent) {
            pushes.push_back(m_vertices[index].push);
        }
        std::ranges::reverse(pushes);
        return pushes;
    }

private:
    /// The goal's measure, the other, and the penalties.
    using Length = std::array<int, 3>;

    struct Edge {
        std::size_t to = 0;
        Step push;
        Length length{};
    };
    struct Vertex {
        std::vector<Edge> edges;
        bool isSolved = false;
        Length length{INT32_MAX};
        std::size_t parent = 0;
        Step push;
    };

    Goal m_goal;
    Meter& m_meter;
    std::vector<Vertex> m_vertices;
    std::unordered_map<std::uint64_t, std::size_t> m_indices;
};

} // namespace

Steps spliced(const Script& preferred, const Script& other, Goal goal, Meter& meter)
{
    PushGraph graph(goal, meter);
    graph.add(preferred, 0);
    graph.add(other, 1);
    return graph.shortestWay();
}

} // namespace puzzlewright::solver
