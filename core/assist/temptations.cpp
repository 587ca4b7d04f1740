#include "core/assist/temptations.h"

#include <algorithm>
#include <ranges>

namespace puzzlewright::assist {
namespace {

constexpr int mostPositions = 24'000;
constexpr int sweeps = 20;

// The appeal of a push. These were set beforehand: fitting them to real plays predicted no better.
constexpr std::array appealByChange{1.65, 1.0, 0.6, 0.37, 0.22}; ///< From one push nearer to three further off.
constexpr double appealOfRightWay = 2;
constexpr double appealOfCorner = 0.015;
constexpr double appealOfStuck = 0.1;

} // namespace

bool Temptations::canJudge(const Board& board, const Moves& solution)
{
    return board.boxCount() <= 100 && pushCount(solution) <= 2000 && pointsOf(board.playArea()).size() <= 2500;
}

Temptations::Temptations(const Board& board, const Moves& solution, const Limits& limits)
    : m_owned(PositionGraph::of(board))
    , m_graph(*m_owned)
{
    exploreAround(board, solution, limits);
    judgePositions();
}

void Temptations::exploreAround(const Board& board, const Moves& solution, const Limits& limits)
{
    int position = 0;
    traceMoves(board, solution, [&](const Motion& motion) {
        m_graph.expand(position);
        const std::vector<PositionGraph::Choice>& choices = m_graph[position].choices;
        const auto made = std::ranges::find_if(choices, [&motion](const PositionGraph::Choice& choice) {
            return choice.player == motion.player.from && choice.move == motion.move;
        });
        if (made != choices.end()) {
            position = made->to;
        }
    });
    for (int next = 0; next < m_graph.size() && m_graph.size() < mostPositions && !limits.areReached(); ++next) {
        m_graph.expand(next);
    }
}

void Temptations::judgePositions()
{
    std::vector<std::vector<int>> sources(m_graph.size());
    std::vector<int> open;
    m_distances.assign(m_graph.size(), lost);
    for (int position = 0; position < m_graph.size(); ++position) {
        for (const PositionGraph::Choice& choice : m_graph[position].choices) {
            if (choice.to >= 0) {
                sources[choice.to].push_back(position);
            }
        }
        if (m_graph[position].isSolved() || !m_graph[position].isExpanded) {
            m_distances[position] = m_graph[position].isSolved() ? 0 : unexplored;
            (m_graph[position].isSolved() ? m_winnable : open).push_back(position);
        }
    }
    for (std::vector<int>* queue : {&m_winnable, &open}) {
        for (std::size_t next = 0; next < queue->size(); ++next) {
            for (const int source : sources[(*queue)[next]]) {
                if (m_distances[source] == lost) {
                    m_distances[source] = queue == &open ? unexplored : m_distances[(*queue)[next]] + 1;
                    queue->push_back(source);
                }
            }
        }
    }
}

double Temptations::appealOf(int from, const PositionGraph::Choice& choice) const
{
    if (choice.to < 0) {
        return choice.to == PositionGraph::cornered ? appealOfCorner : appealOfStuck;
    }
    const int change = std::clamp(m_graph[choice.to].estimate - m_graph[from].estimate, -1, 3);
    return appealByChange[change + 1] *
           (keepsWin(choice) && m_distances[choice.to] < m_distances[from] ? appealOfRightWay : 1);
}

std::vector<Temptations::Temptation> Temptations::all() const
{
    // Follows a crowd of players who take back each push that loses, so that the late traps are met too.
    std::vector<double> crowd(m_graph.size());
    std::vector<double> visits(m_graph.size());
    crowd[0] = 1;
    const auto appealOfAll = [this](int position, bool ofLosingToo) {
        double sum = 0;
        for (const PositionGraph::Choice& choice : m_graph[position].choices) {
            sum += ofLosingToo || keepsWin(choice) ? appealOf(position, choice) : 0;
        }
        return sum;
    };
    for (int sweep = 0; sweep < sweeps; ++sweep) {
        for (const int position : std::views::reverse(m_winnable)) {
            visits[position] += crowd[position];
            const double leaving = std::exchange(crowd[position], 0);
            const double all = appealOfAll(position, false);
            for (const PositionGraph::Choice& choice : m_graph[position].choices) {
                if (keepsWin(choice)) {
                    crowd[choice.to] += leaving * appealOf(position, choice) / all;
                }
            }
        }
    }
    std::vector<Temptation> found;
    for (const int position : m_winnable) {
        const double all = appealOfAll(position, true);
        for (const PositionGraph::Choice& choice : m_graph[position].choices) {
            if (choice.to >= 0 && !keepsWin(choice)) {
                found.push_back({position, choice, std::min(1.0, visits[position]) * appealOf(position, choice) / all});
            }
        }
    }
    return found;
}

std::vector<PositionGraph::Choice> Temptations::choicesTo(int position) const
{
    std::vector<std::pair<int, const PositionGraph::Choice*>> arrivals(m_graph.size());
    std::vector<int> queue{0};
    for (std::size_t next = 0; queue[next] != position; ++next) {
        for (const PositionGraph::Choice& choice : m_graph[queue[next]].choices) {
            if (keepsWin(choice) && choice.to != 0 && !arrivals[choice.to].second) {
                arrivals[choice.to] = {queue[next], &choice};
                queue.push_back(choice.to);
            }
        }
    }
    std::vector<PositionGraph::Choice> choices;
    for (; position != 0; position = arrivals[position].first) {
        choices.insert(choices.begin(), *arrivals[position].second);
    }
    return choices;
}

} // namespace puzzlewright::assist
