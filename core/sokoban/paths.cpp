#include "core/sokoban/paths.h"

#include <algorithm>
#include <deque>
#include <set>

namespace puzzlewright {
namespace {

/// Which cells stay joined when a box stands on one of them, from one depth-first search for cut vertices.
class Separations {
public:
    Separations(const Board& board, Point root)
        : m_order(board.bounds())
        , m_lowest(board.bounds())
        , m_lastBelow(board.bounds())
    {
        struct Visit {
            Point point;
            std::size_t nextSide = 0;
        };
        int count = 0;
        std::vector<Visit> path;
        const auto enter = [&](Point point) {
            m_order.set(point, ++count);
            m_lowest.set(point, count);
            path.push_back({point});
        };
        const auto lower = [this](Point point, int order) { m_lowest.set(point, std::min(m_lowest.at(point), order)); };
        enter(root);
        while (!path.empty()) {
            const Point point = path.back().point;
            if (path.back().nextSide == directions.size()) {
                m_lastBelow.set(point, count);
                path.pop_back();
                if (!path.empty()) {
                    lower(path.back().point, m_lowest.at(point));
                }
            } else if (const Point next = point + directions[path.back().nextSide++]; m_order.at(next) != 0) {
                lower(point, m_order.at(next));
            } else if (isFree(board.at(next))) {
                enter(next);
            }
        }
    }

    [[nodiscard]] bool areJoined(Point a, Point b, Point box) const
    {
        return m_order.at(a) != 0 && m_order.at(b) != 0 && partOf(a, box) == partOf(b, box);
    }

private:
    /// A branch of the search that has no way round the box is a part of its own; all else is part 0.
    [[nodiscard]] int partOf(Point point, Point box) const
    {
        int part = 0;
        int branch = m_order.at(point) + 1;
        for (const Direction side : directions) {
            const Point below = box + side;
            const int order = m_order.at(below);
            if (order > m_order.at(box) && order < branch && m_order.at(point) <= m_lastBelow.at(below)) {
                branch = order;
                part = m_lowest.at(below) >= m_order.at(box) ? order : 0;
            }
        }
        return part;
    }

    Grid<int> m_order;
    Grid<int> m_lowest;
    Grid<int> m_lastBelow;
};

/// Breadth first over the cells where the player can come to rest without a push. With the boxes still, the doors
/// depend on that cell alone.
class Walks {
public:
    explicit Walks(const Board& level)
        : m_level(level)
        , m_visits(level.bounds())
    {
    }

    /// Begins anew. `visit` gets the position at each cell, the nearest first, and returns whether to go on.
    template <typename Visit>
    void explore(Position position, Visit visit)
    {
        m_first = static_cast<int>(m_stops.size());
        const auto reach = [this](Point cell, Direction direction, int previous) {
            m_stops.push_back({cell, direction, previous});
            m_visits.set(cell, static_cast<int>(m_stops.size()));
        };
        reach(position.player(), Direction::Left, 0);
        for (int index = m_first; index < std::ssize(m_stops); ++index) {
            position.setPlayer(m_stops[index].cell);
            if (!visit(std::as_const(position))) {
                return;
            }
            for (const Direction direction : directions) {
                const auto motion = motionOf(Situation(m_level, position), direction);
                if (motion && !motion->box && !reaches(motion->player.to)) {
                    reach(motion->player.to, direction, index);
                }
            }
        }
    }

    [[nodiscard]] bool reaches(Point cell) const { return m_visits.at(cell) > m_first; }
    [[nodiscard]] std::size_t work() const { return m_stops.size(); }

    [[nodiscard]] Moves movesTo(Point cell) const
    {
        Moves moves;
        for (int index = m_visits.at(cell) - 1; index != m_first; index = m_stops[index].previous) {
            moves.push_back({m_stops[index].direction});
        }
        std::ranges::reverse(moves);
        return moves;
    }

private:
    struct Stop {
        Point cell;
        Direction direction; ///< Of the key that led here.
        int previous;
    };

    const Board& m_level;
    std::vector<Stop> m_stops; ///< Of all explorations, so that beginning anew clears nothing.
    Grid<int> m_visits;        ///< The cell's latest stop, from 1.
    int m_first = 0;
};

} // namespace

std::optional<Moves> walkTo(const Board& position, Point goal)
{
    if (!position.start() || !isFree(position.at(goal))) {
        return std::nullopt;
    }
    if (position.start() == goal) {
        return Moves{};
    }
    if (!position.isClassic()) {
        Walks walks(position);
        walks.explore(Position(position), [&](const Position&) { return !walks.reaches(goal); });
        return walks.reaches(goal) ? std::optional(walks.movesTo(goal)) : std::nullopt;
    }
    // Searching from the goal leaves, in each cell, the way to go on.
    Grid<std::optional<Direction>> onward(position.bounds());
    std::vector<Point> queue{goal};
    for (std::size_t next = 0; next < queue.size() && !onward.at(*position.start()); ++next) {
        for (const Direction direction : directions) {
            const Point before = queue[next] - direction;
            if (isFree(position.at(before)) && !onward.at(before)) {
                onward.set(before, direction);
                queue.push_back(before);
            }
        }
    }
    if (!onward.at(*position.start())) {
        return std::nullopt;
    }
    Moves moves;
    for (Point point = *position.start(); point != goal; point = point + moves.back().direction) {
        moves.push_back({*onward.at(point)});
    }
    return moves;
}

BoxRoutes::BoxRoutes(const Board& position, Point box, PlayMode mode)
    : m_position(position)
    , m_box(box)
    , m_mode(mode)
    , m_arrivals{{box, Direction::Left, 0}}
    , m_firstArrival(position.bounds())
{
    if (!position.start()) {
        return;
    }
    if (!position.isClassic()) {
        searchWithMechanics();
        return;
    }
    Board rest = position;
    rest.set(box, vacated(rest.at(box)));
    const Separations separations(rest, *position.start());
    Grid<unsigned> directionsSeen(position.bounds());
    for (int index = 0; index < std::ssize(m_arrivals); ++index) {
        const Arrival arrival = m_arrivals[index];
        const Point player = index == 0 ? *position.start() : standingCell(arrival.box, arrival.direction);
        for (const Direction direction : directions) {
            const Point next = arrival.box + direction;
            const unsigned bit = 1U << static_cast<unsigned>(direction);
            if (!isFree(rest.at(next)) || !isFree(rest.at(standingCell(next, direction))) ||
                (directionsSeen.at(next) & bit) ||
                !separations.areJoined(player, standingCell(arrival.box, direction), arrival.box)) {
                continue;
            }
            if (directionsSeen.at(next) == 0 && next != box) {
                m_firstArrival.set(next, static_cast<int>(m_arrivals.size()));
            }
            directionsSeen.set(next, directionsSeen.at(next) | bit);
            m_arrivals.push_back({next, direction, index});
        }
    }
}

void BoxRoutes::searchWithMechanics()
{
    constexpr std::size_t mostWork = 500'000; // A click waits for this.
    Walks walks(m_position);
    std::set<std::pair<Point, Point>> seen;
    std::deque<std::pair<int, Position>> pending{{0, Position(m_position)}};
    m_legs.emplace_back();
    const auto push = [&](int index, const Position& position, Direction direction) {
        const auto motion = motionOf(Situation(m_position, position), direction);
        if (!motion || !motion->box || !seen.emplace(motion->box->to, motion->player.to).second) {
            return;
        }
        const auto arrival = static_cast<int>(m_arrivals.size());
        if (motion->box->to != m_box && !reaches(motion->box->to)) {
            m_firstArrival.set(motion->box->to, arrival);
        }
        m_arrivals.push_back({motion->box->to, direction, index});
        m_legs.push_back(walks.movesTo(position.player()));
        m_legs.back().push_back(motion->move);
        if (!motion->fillsHole) {
            pending.emplace_back(arrival, position).second.apply(*motion);
        }
    };
    for (; !pending.empty() && walks.work() < mostWork; pending.pop_front()) {
        const int index = pending.front().first;
        const Point box = m_arrivals[index].box;
        auto sidesLeft =
            std::ranges::count_if(directions, [&](Direction side) { return isGround(m_position.at(box + side)); });
        walks.explore(pending.front().second, [&](const Position& position) {
            for (const Direction direction : directions) {
                if (position.player() + direction == box) {
                    push(index, position, direction);
                    --sidesLeft;
                }
            }
            return sidesLeft > 0;
        });
    }
}

Point BoxRoutes::standingCell(Point box, Direction direction) const
{
    return m_mode == PlayMode::Forward ? box - direction : box + direction;
}

std::vector<Point> BoxRoutes::destinations() const
{
    std::vector<Point> points;
    for (const Point point : m_position.bounds()) {
        if (reaches(point)) {
            points.push_back(point);
        }
    }
    return points;
}

Moves BoxRoutes::movesTo(Point goal) const
{
    std::vector<int> route;
    for (int index = m_firstArrival.at(goal); index != 0; index = m_arrivals[index].previous) {
        route.push_back(index);
    }
    std::ranges::reverse(route);

    Moves moves;
    Board position = m_position;
    for (const int index : route) {
        if (!m_legs.empty()) {
            moves.insert(moves.end(), m_legs[index].begin(), m_legs[index].end());
            continue;
        }
        const Arrival& arrival = m_arrivals[index];
        Moves leg = walkTo(position, standingCell(arrival.box - arrival.direction, arrival.direction)).value();
        leg.push_back({arrival.direction, true});
        for (const Move move : leg) {
            const auto made =
                m_mode == PlayMode::Forward ? stepForward(position, move.direction) : stepPulling(position, move);
            moves.push_back(made.value());
        }
    }
    return moves;
}

CellSet cellsUsedBy(const Board& level, std::span<const Move> moves)
{
    CellSet used(level.bounds());
    const auto use = [&used](const Travel& travel) {
        for (const Point cell : travel.cells()) {
            used.set(cell, true);
        }
    };
    used.set(*level.start(), true);
    traceMoves(level, moves, [&use](const Motion& motion) {
        use(motion.player);
        if (motion.box) {
            use(*motion.box);
        }
    });
    return used;
}

std::vector<std::vector<Point>> boxPaths(const Board& level, std::span<const Move> moves)
{
    std::vector<std::vector<Point>> paths;
    Grid<int> pathEndingAt(level.bounds()); // From 1.
    traceMoves(level, moves, [&](const Motion& motion) {
        if (!motion.box) {
            return;
        }
        int path = pathEndingAt.at(motion.box->from);
        if (path == 0) {
            paths.push_back({motion.box->from});
            path = static_cast<int>(paths.size());
        }
        std::ranges::copy(motion.box->cells(), std::back_inserter(paths[path - 1]));
        pathEndingAt.set(motion.box->from, 0);
        pathEndingAt.set(motion.box->to, motion.fillsHole ? 0 : path);
    });
    return paths;
}

Parting partingOf(std::span<const Move> first, std::span<const Move> second, const Board& level)
{
    struct Push {
        Point box;
        Direction direction;
        int movesMade;
    };
    const auto pushesIn = [&level](std::span<const Move> moves) {
        std::vector<Push> pushes;
        int made = 0;
        traceMoves(level, moves, [&](const Motion& motion) {
            ++made;
            if (motion.box) {
                pushes.push_back({motion.box->from, motion.move.direction, made});
            }
        });
        return pushes;
    };
    const std::vector<Push> one = pushesIn(first);
    const std::vector<Push> other = pushesIn(second);
    Parting parting;
    for (std::size_t index = 0; index < std::min(one.size(), other.size()); ++index) {
        if (one[index].box != other[index].box || one[index].direction != other[index].direction) {
            return parting;
        }
        parting = {one[index].movesMade, other[index].movesMade, parting.pushes + 1};
    }
    const auto shared = static_cast<int>(std::ranges::mismatch(first, second).in1 - first.begin());
    return {shared, shared, pushCount(first.first(shared))};
}

} // namespace puzzlewright
