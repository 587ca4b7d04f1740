#include "core/solver/board/maze.h"
#include "core/solver/board/puzzle.h"
#include "core/solver/board/walking.h"
#include "core/solver/solver.h"
#include "core/solver/support/table.h"

#include <utility>

namespace puzzlewright::solver {
namespace {

// What each event of a solution adds to its merit.
constexpr int pushWorth = 2;
constexpr int turnWorth = 2;
constexpr int changeWorth = 5;

template <int Words>
class PullSearch {
public:
    PullSearch(const Puzzle& puzzle, const PullLimits& limits, Meter& meter)
        : m_maze(puzzle.layout, puzzle.forward)
        , m_limits(limits)
        , m_meter(meter)
        , m_nodes(meter)
    {
        for (const auto& [point, cell] : limits.fixed) {
            const Square square = puzzle.layout.squareAt(point);
            (hasBox(cell) ? m_wantedBoxes : m_noBoxes).add(square);
            m_start = hasStart(cell) ? square : m_start;
        }
        m_fixed = m_wantedBoxes | m_noBoxes;
        m_noBoxes |= m_maze.ends - m_wantedBoxes;
        m_stuck = m_maze.ends - m_wantedBoxes;
    }

    [[nodiscard]] std::vector<Point> stuckTargets() const
    {
        std::vector<Point> points;
        for (const Square square : m_stuck) {
            points.push_back(m_maze.layout.pointOf(square));
        }
        return points;
    }

    std::optional<PulledLevel> run(const Board& solved)
    {
        if (const Set stuck = targetsWithNoWayOut(); stuck.any()) {
            m_stuck = stuck;
            return std::nullopt;
        }
        m_maze.forEachRegion(m_maze.floor - m_maze.ends, m_meter, [&](const Set& region) {
            m_next.push_back(m_nodes.insert({.key = {m_maze.ends, region.first()}}).first);
        });
        std::vector<Index> layer;
        for (m_depth = 1; m_depth <= m_limits.pushes && !m_next.empty() && m_expanded < m_limits.nodes; ++m_depth) {
            narrowNextLayer();
            layer = std::exchange(m_next, {});
            for (const Index index : layer) {
                expand(index);
            }
            for (const Index index : m_next) {
                consider(index);
            }
        }
        return m_best == noIndex ? std::nullopt : levelAt(m_best, solved);
    }

private:
    using Set = Bits<Words>;

    struct Node {
        Position<Words> key;
        Index parent = noIndex;
        Step pull{-1, -1};
        int depth = 0;
        int worth = 0; ///< The least among the shortest ways to here, since a player will take the easiest.
    };

    /// The squares from which a box can be pulled by `offset`, if the player can walk on all of `open`.
    static Set pullable(const Set& open, int offset) { return (open & open.shifted(-offset)).shifted(-offset); }

    [[nodiscard]] Set targetsWithNoWayOut() const
    {
        Set stuck = m_maze.ends - m_wantedBoxes;
        for (const int offset : m_maze.layout.offsets) {
            stuck -= pullable(m_maze.floor, offset);
        }
        return stuck;
    }

    /// No solution has fewer pushes.
    [[nodiscard]] int distanceOf(const Set& boxes) const
    {
        int sum = 0;
        for (const Square box : boxes) {
            sum += m_maze.distances.toNearest(box);
        }
        return sum;
    }

    /// Where there are too many positions to visit, goes on with those that are farthest from solved.
    void narrowNextLayer()
    {
        // Enough layers must be left to take every box some way from its target.
        const int layersLeft = std::max(8, 5 * static_cast<int>(m_maze.layout.targets.size()) - m_depth);
        const int width = std::max(8, (m_limits.nodes - m_expanded) / layersLeft);
        if (std::ssize(m_next) <= width) {
            return;
        }
        m_exactDepth = std::min(m_exactDepth, m_depth - 1);
        std::vector<std::pair<int, Index>> ranked;
        for (const Index index : m_next) {
            const Set& boxes = m_nodes[index].key.boxes;
            ranked.emplace_back(
                4 * (boxes & m_noBoxes).count() - 8 * (boxes & m_wantedBoxes).count() - distanceOf(boxes), index);
        }
        std::ranges::sort(ranked);
        m_next.resize(width);
        std::ranges::transform(std::span(ranked).first(width), m_next.begin(), &std::pair<int, Index>::second);
    }

    void expand(Index index)
    {
        ++m_expanded;
        m_meter.countNode();
        const Node node = m_nodes[index];
        const Set reach = m_maze.reach(node.key.boxes, node.key.player);
        for (const int offset : m_maze.layout.offsets) {
            for (const Square box : node.key.boxes& pullable(reach, offset)) {
                m_meter.spend(2 * m_maze.floodWork);
                const Step pull{box, box + offset};
                const Set boxes = node.key.boxes.after(pull);
                const bool isSameBox = box == node.pull.to;
                const bool isStraight = isSameBox && offset == node.pull.to - node.pull.from;
                const int worth = pushWorth + (isStraight ? 0 : turnWorth) + (isSameBox ? 0 : changeWorth);
                add({{boxes, m_maze.reach(boxes, pull.to + offset).first()}, index, pull, m_depth, node.worth + worth});
            }
        }
    }

    void add(const Node& node)
    {
        const auto [index, isNew] = m_nodes.insert(node);
        if (isNew) {
            m_next.push_back(index);
        } else if (Node& known = m_nodes[index]; known.depth == node.depth && node.worth < known.worth) {
            known = node;
        }
    }

    void consider(Index index)
    {
        const Node& node = m_nodes[index];
        if (node.key.boxes.meets(m_noBoxes)) {
            if (const Set stuck = node.key.boxes & m_maze.ends & m_noBoxes; stuck.count() < m_stuck.count()) {
                m_stuck = stuck;
            }
            return;
        }
        if (m_fixed.any() && !hasFixedCells(node.key)) {
            return;
        }
        double merit = node.worth;
        if (node.depth > m_exactDepth) { // The way here may be a detour: count only the part that cannot be.
            merit = merit * std::max(m_exactDepth, distanceOf(node.key.boxes)) / node.depth;
        }
        if (m_limits.seed != 0) {
            merit *= 1 - static_cast<double>(node.key.boxes.hash(m_limits.seed) >> 56) / 400;
        }
        if (merit > m_bestMerit) {
            m_bestMerit = merit;
            m_best = index;
        }
    }

    [[nodiscard]] bool hasFixedCells(const Position<Words>& position) const
    {
        const Set reach = m_maze.reach(position.boxes, position.player);
        return m_wantedBoxes.isWithin(position.boxes) &&
               (m_start == noSquare ? !reach.isWithin(m_fixed) : reach.has(m_start));
    }

    /// The middle of the player's region, off the targets if it can be, which is a natural place to start.
    [[nodiscard]] Square startFor(const Position<Words>& position) const
    {
        const Set reach = m_maze.reach(position.boxes, position.player);
        return m_start != noSquare ? m_start : std::ranges::max((reach - m_fixed).list(), {}, [&](Square square) {
            return std::pair(!m_maze.ends.has(square), (m_maze.around(Set::of(square)) & reach).count());
        });
    }

    std::optional<PulledLevel> levelAt(Index index, Board board)
    {
        const Layout& layout = m_maze.layout;
        for (const Square square : layout.floor) {
            const Cell ground = vacated(board.at(layout.pointOf(square)));
            board.set(layout.pointOf(square), m_nodes[index].key.boxes.has(square) ? withBox(ground) : ground);
        }
        const Point start = layout.pointOf(startFor(m_nodes[index].key));
        board.set(start, withStart(board.at(start)));
        Steps pushes;
        for (; m_nodes[index].parent != noIndex; index = m_nodes[index].parent) {
            pushes.push_back({m_nodes[index].pull.to, m_nodes[index].pull.from});
        }
        std::optional<Moves> solution = withWalking(Layout(board, board.playArea()), pushes, m_meter);
        if (!solution) {
            return std::nullopt;
        }
        return PulledLevel{std::move(board), std::move(*solution), m_bestMerit};
    }

    Maze<Words> m_maze;
    PullLimits m_limits;
    Meter& m_meter;
    Table<Node> m_nodes;
    std::vector<Index> m_next;
    Set m_fixed;
    Set m_wantedBoxes;
    Set m_noBoxes;
    Square m_start = noSquare;
    Set m_stuck;
    int m_depth = 0;
    int m_exactDepth = m_limits.pushes; ///< Up to here, no position was passed over.
    int m_expanded = 0;
    Index m_best = noIndex;
    double m_bestMerit = 0;
};

} // namespace

Pulling pullBack(const Board& solved, const PullLimits& limits, const Options& options)
{
    constexpr int mostWords = (longestPulledSide + 1) * longestPulledSide / wordBits + 2; // Even.
    Budget budget(options);
    Meter meter(budget);
    Pulling pulling;
    try {
        const Layout layout(solved, solved.playArea());
        const Puzzle puzzle(layout, meter);
        withSmallestBits<1, 2, 6, mostWords>(layout, [&]<int Words>() {
            PullSearch<Words> search(puzzle, limits, meter);
            pulling.best = search.run(solved);
            pulling.stuck = pulling.best ? std::vector<Point>() : search.stuckTargets();
        });
    } catch (const Interrupted& interrupted) {
        pulling.cause = interrupted.cause;
    }
    meter.reportNodes();
    pulling.nodes = budget.nodes();
    return pulling;
}

} // namespace puzzlewright::solver
