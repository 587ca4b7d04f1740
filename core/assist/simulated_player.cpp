#include "core/assist/simulated_player.h"

#include <algorithm>
#include <cmath>
#include <queue>
#include <ranges>

namespace puzzlewright::assist {
namespace {

constexpr int mostPositions = 12'000;
constexpr int searches = 24;
constexpr int mostSweeps = 200;

// The appeal of a push. These were set beforehand: fitting them to real plays predicted no better.
constexpr std::array appealByChange{1.65, 1.0, 0.6, 0.37, 0.22}; ///< From one push nearer to three further off.
constexpr double appealOfRightWay = 2;
constexpr double appealOfCorner = 0.015;
constexpr double appealOfStuck = 0.1;

} // namespace

bool SimulatedPlayer::canPlay(const Board& board, const Moves& solution)
{
    return board.boxCount() <= 100 && pushCount(solution) <= 2000 && pointsOf(board.playArea()).size() <= 2500;
}

SimulatedPlayer::SimulatedPlayer(const Board& board, const Moves& solution, const Limits& limits)
    : m_owned(PositionGraph::of(board))
    , m_graph(*m_owned)
    , m_choices(pushCount(solution))
{
    exploreAround(board, solution, limits);
    m_budget = m_graph.size() + mostPositions;
    Random random(1);
    double product = 1;
    int count = 0;
    for (; count < searches; ++count) {
        const std::optional<double> leads = searchByNearness(random, count == 0, limits);
        if (!leads) {
            break;
        }
        product *= 1 + *leads;
    }
    m_falseLeads = std::pow(product, 1.0 / count) - 1;
    judgePositions();
}

bool SimulatedPlayer::tryToExpand(int position, const Limits& limits)
{
    if (!m_graph[position].isExpanded && m_graph.size() < m_budget && !limits.areReached()) {
        m_graph.expand(position);
    }
    return m_graph[position].isExpanded;
}

void SimulatedPlayer::exploreAround(const Board& board, const Moves& solution, const Limits& limits)
{
    int position = 0;
    traceMoves(board, solution, [&](const Motion& motion) {
        m_graph.expand(position);
        const std::vector<PositionGraph::Choice>& choices = m_graph[position].choices;
        const auto made = std::ranges::find_if(choices, [&motion](const PositionGraph::Choice& choice) {
            return choice.player == motion.player.from && choice.move == motion.move;
        });
        if (made != choices.end()) {
            m_choices += motion.box ? 0 : 1;
            position = made->to;
        }
    });
    m_budget = mostPositions;
    for (int next = 0; next < m_graph.size() && (tryToExpand(next, limits) || m_graph[next].isSolved());) {
        ++next;
    }
}

std::optional<double> SimulatedPlayer::searchByNearness(Random& random, bool isFirst, const Limits& limits)
{
    constexpr int finesse = 500; // A person tells positions apart only to within two pushes.
    using Entry = std::pair<int, int>;
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> open;
    std::vector<bool> isSeen{true};
    open.emplace(0, 0);
    int nearest = m_graph[0].estimate;
    int lookedAt = 0;
    int lastGain = 0;
    for (; !m_graph[open.top().second].isSolved(); ++lookedAt) {
        const int position = open.top().second;
        if (lookedAt > mostFalseLeads * m_choices) {
            return mostFalseLeads;
        }
        if (!tryToExpand(position, limits)) {
            // A search that was still gaining is taken to go on as it began.
            const double done = 1 - static_cast<double>(nearest) / m_graph[0].estimate;
            const double leads = lookedAt < 2 * lastGain ? lookedAt / (done * m_choices) - 1 : mostFalseLeads;
            return isFirst ? std::optional(std::clamp(leads, 0.0, mostFalseLeads)) : std::nullopt;
        }
        open.pop();
        lastGain = m_graph[position].estimate < nearest ? lookedAt : lastGain;
        nearest = std::min(nearest, m_graph[position].estimate);
        isSeen.resize(m_graph.size());
        for (const PositionGraph::Choice& choice : m_graph[position].choices) {
            if (choice.to >= 0 && !isSeen[choice.to]) {
                isSeen[choice.to] = true;
                open.emplace(finesse * m_graph[choice.to].estimate + random.below(2 * finesse), choice.to);
            }
        }
    }
    return std::max(0.0, static_cast<double>(lookedAt - m_choices) / (m_choices + 1));
}

void SimulatedPlayer::judgePositions()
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

double SimulatedPlayer::appealOf(int from, const PositionGraph::Choice& choice) const
{

    if (choice.to < 0) {
        return choice.to == PositionGraph::cornered ? appealOfCorner : appealOfStuck;
    }
    const int change = std::clamp(m_graph[choice.to].estimate - m_graph[from].estimate, -1, 3);
    return appealByChange[change + 1] *
           (keepsWin(choice) && m_distances[choice.to] < m_distances[from] ? appealOfRightWay : 1);
}

double SimulatedPlayer::chanceOfWinning() const
{
    std::vector<double> chances(m_graph.size());
    for (int sweep = 0; sweep < mostSweeps; ++sweep) {
        const double before = chances[0];
        for (const int position : m_winnable) {
            double winning = 0;
            double all = 0;
            for (const PositionGraph::Choice& choice : m_graph[position].choices) {
                const double appeal =
                    choice.to >= 0 && m_distances[choice.to] == unexplored ? 0 : appealOf(position, choice);
                winning += keepsWin(choice) ? appeal * chances[choice.to] : 0;
                all += appeal;
            }
            chances[position] = m_distances[position] == 0 ? 1 : winning / all;
        }
        if (chances[0] <= 1.001 * before) {
            break;
        }
    }
    return chances[0];
}

std::vector<SimulatedPlayer::Temptation> SimulatedPlayer::temptations() const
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
    for (int sweep = 0; sweep < mostSweeps / 10; ++sweep) {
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

std::vector<PositionGraph::Choice> SimulatedPlayer::choicesTo(int position) const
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
