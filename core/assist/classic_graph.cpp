#include "core/assist/position_graph.h"

#include <algorithm>
#include <string>
#include <unordered_map>

namespace puzzlewright::assist {
namespace {

/// The generator rates hundreds of levels by this, so like the classic solver it has an inner loop of its own.
class ClassicGraph : public PositionGraph {
public:
    explicit ClassicGraph(const Board& board);

    std::vector<Choice> choicesFrom(int node, std::optional<Point> onlyBox) override;

private:
    static constexpr int wall = -1;

    struct Placing {
        std::u16string boxes; ///< Their squares, by the target that each seems to be for.
        int player = 0;
    };

    [[nodiscard]] int beside(int square, Direction direction) const
    {
        return m_neighbours[square][static_cast<int>(direction)];
    }
    [[nodiscard]] std::vector<int> pushesTo(int target) const;
    /// Marks where the player can walk in `m_reached`, and gives the first such square.
    int walkFrom(int square);
    [[nodiscard]] bool isCorner(int square) const;
    /// Whether the box can never move again, and it or one that holds it is off its target.
    [[nodiscard]] bool freezes(int box);
    [[nodiscard]] bool isHeld(int box, bool& isAnyAstray);
    /// Trades targets with other boxes while that shortens their ways.
    void reassign(std::u16string& boxes, std::size_t moved) const;
    /// With the boxes as `m_hasBox` has them.
    int add(std::u16string boxes, int player);

    std::vector<Point> m_squares;
    std::vector<std::array<int, 4>> m_neighbours;
    std::vector<std::vector<int>> m_distances; ///< By target and square.
    std::vector<char> m_isTarget;
    std::vector<char> m_isDead;
    std::vector<Placing> m_placings; ///< By node.
    std::unordered_map<std::u16string, int> m_index;

    std::vector<char> m_hasBox;
    std::vector<char> m_reached;
    std::vector<int> m_pending;
    std::vector<int> m_holding;
};

ClassicGraph::ClassicGraph(const Board& board)
    : m_squares(pointsOf(board.playArea()))
    , m_isTarget(m_squares.size())
    , m_isDead(m_squares.size(), 1)
    , m_hasBox(m_squares.size())
{
    const auto count = static_cast<int>(m_squares.size());
    Grid<int> numbers(board.bounds()); // From 1.
    for (int square = 0; square < count; ++square) {
        numbers.set(m_squares[square], square + 1);
    }
    for (const Point point : m_squares) {
        std::ranges::transform(directions, m_neighbours.emplace_back().begin(),
                               [&](Direction direction) { return numbers.at(point + direction) - 1; });
    }
    std::u16string boxes;
    for (int square = 0; square < count; ++square) {
        if (hasBox(board.at(m_squares[square]))) {
            m_hasBox[square] = 1;
            boxes += static_cast<char16_t>(square);
        }
        if (hasTarget(board.at(m_squares[square]))) {
            m_isTarget[square] = 1;
            m_distances.push_back(pushesTo(square));
        }
    }
    for (std::vector<int>& distances : m_distances) {
        for (int square = 0; square < count; ++square) {
            m_isDead[square] = distances[square] < 0 ? m_isDead[square] : char{0};
            distances[square] = distances[square] < 0 ? std::max(farOff, count) : distances[square];
        }
    }
    for (std::size_t turn = 0; turn < 2 * boxes.size(); ++turn) {
        reassign(boxes, turn % boxes.size());
    }
    add(boxes, numbers.at(*board.start()) - 1);
}

std::vector<int> ClassicGraph::pushesTo(int target) const
{
    std::vector<int> distances(m_squares.size(), -1);
    std::vector<int> queue{target};
    distances[target] = 0;
    for (std::size_t next = 0; next < queue.size(); ++next) {
        for (const Direction direction : directions) {
            if (const int from = beside(queue[next], direction);
                from != wall && beside(from, direction) != wall && distances[from] < 0) {
                distances[from] = distances[queue[next]] + 1;
                queue.push_back(from);
            }
        }
    }
    return distances;
}

int ClassicGraph::walkFrom(int square)
{
    m_reached.assign(m_squares.size(), 0);
    m_pending.assign(1, square);
    m_reached[square] = 1;
    for (std::size_t next = 0; next < m_pending.size(); ++next) {
        for (const int near : m_neighbours[m_pending[next]]) {
            if (near != wall && m_reached[near] == 0 && m_hasBox[near] == 0) {
                m_reached[near] = 1;
                m_pending.push_back(near);
            }
        }
    }
    return std::ranges::min(m_pending);
}

bool ClassicGraph::isCorner(int square) const
{
    const auto& [left, up, right, down] = m_neighbours[square];
    return (left == wall || right == wall) && (up == wall || down == wall);
}

bool ClassicGraph::freezes(int box)
{
    bool isAnyAstray = false;
    return isHeld(box, isAnyAstray) && isAnyAstray;
}

bool ClassicGraph::isHeld(int box, bool& isAnyAstray)
{
    constexpr std::size_t mostSeenAtOnce = 6;
    if (std::ranges::count(m_holding, box) > 0 || m_holding.size() == mostSeenAtOnce) {
        return std::ranges::count(m_holding, box) > 0;
    }
    bool isAstray = m_isTarget[box] == 0;
    const auto blocks = [&](int square) { return m_hasBox[square] != 0 && isHeld(square, isAstray); };
    const auto isHeldAlong = [&](Direction direction) {
        const int one = beside(box, direction);
        const int other = beside(box, opposite(direction));
        return one == wall || other == wall || (m_isDead[one] != 0 && m_isDead[other] != 0) || blocks(one) ||
               blocks(other);
    };
    m_holding.push_back(box);
    const bool isFast = isHeldAlong(Direction::Left) && isHeldAlong(Direction::Up);
    m_holding.pop_back();
    isAnyAstray = isAnyAstray || (isFast && isAstray);
    return isFast;
}

void ClassicGraph::reassign(std::u16string& boxes, std::size_t moved) const
{
    for (std::size_t other = 0; other < boxes.size(); ++other) {
        if (m_distances[moved][boxes[other]] + m_distances[other][boxes[moved]] <
            m_distances[moved][boxes[moved]] + m_distances[other][boxes[other]]) {
            std::swap(boxes[moved], boxes[other]);
            reassign(boxes, other);
            reassign(boxes, moved);
            return;
        }
    }
}

int ClassicGraph::add(std::u16string boxes, int player)
{
    std::u16string key = boxes;
    std::ranges::sort(key);
    const bool isSolved = std::ranges::all_of(key, [this](int box) { return m_isTarget[box] != 0; });
    const auto [found, isNew] = m_index.try_emplace(key + static_cast<char16_t>(walkFrom(player)), size());
    if (isNew) {
        int estimate = 0;
        for (std::size_t target = 0; target < boxes.size() && !isSolved; ++target) {
            estimate += m_distances[target][boxes[target]];
        }
        m_placings.push_back({std::move(boxes), player});
        addNode(estimate);
    }
    return found->second;
}

std::vector<PositionGraph::Choice> ClassicGraph::choicesFrom(int node, std::optional<Point> onlyBox)
{
    const std::u16string boxes = m_placings[node].boxes;
    std::ranges::fill(m_hasBox, 0);
    for (const int box : boxes) {
        m_hasBox[box] = 1;
    }
    walkFrom(m_placings[node].player);
    const std::vector<char> reached = m_reached;
    std::vector<Choice> pushes;
    for (std::size_t index = 0; index < boxes.size(); ++index) {
        const int box = boxes[index];
        if (onlyBox && *onlyBox != m_squares[box]) {
            continue;
        }
        for (const Direction direction : directions) {
            const int behind = beside(box, opposite(direction));
            const int ahead = beside(box, direction);
            if (behind == wall || ahead == wall || reached[behind] == 0 || m_hasBox[ahead] != 0) {
                continue;
            }
            std::swap(m_hasBox[box], m_hasBox[ahead]);
            int to = m_isDead[ahead] != 0 && isCorner(ahead) ? cornered : stuck;
            if (m_isDead[ahead] == 0 && !freezes(ahead)) {
                std::u16string after = boxes;
                after[index] = static_cast<char16_t>(ahead);
                reassign(after, index);
                to = add(std::move(after), box);
            }
            std::swap(m_hasBox[box], m_hasBox[ahead]);
            pushes.push_back({m_squares[behind], {direction, true}, to, m_squares[ahead]});
        }
    }
    return pushes;
}

} // namespace

std::unique_ptr<PositionGraph> PositionGraph::ofClassic(const Board& board)
{
    return std::make_unique<ClassicGraph>(board);
}

} // namespace puzzlewright::assist
