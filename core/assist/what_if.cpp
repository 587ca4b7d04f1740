#include "core/assist/what_if.h"

#include "core/assist/limits.h"

namespace puzzlewright::assist {
namespace {

using namespace solver;
using namespace std::chrono_literals;

constexpr std::array<std::uint64_t, 5> nodesByRound{2'000, 20'000, 200'000, 1'000'000, 5'000'000};
constexpr auto timeBetweenReports = 30ms;

bool touchesLevel(const Board& board, Point point)
{
    return isGround(board.at(point)) ||
           std::ranges::any_of(directions, [&](Direction direction) { return isGround(board.at(point + direction)); });
}

/// An edit that only takes floor away cannot shorten the solution.
bool onlyTakesFloor(const Sketch& sketch)
{
    for (const Point point : sketch.touched()) {
        const Cell before = sketch.original().at(point);
        const Cell after = sketch.at(point);
        if (before != after && (isGround(after) || hasPiece(before))) {
            return false;
        }
    }
    return true;
}

class Survey {
public:
    Survey(const Board& board, const PaintSettings& settings, const Options& options)
        : m_board(board)
        , m_settings(settings)
        , m_limits(options)
        , m_map(board.bounds())
        , m_before{.solution = options.previousSolution}
    {
        for (const Point point : board.bounds()) {
            if (touchesLevel(board, point)) {
                m_map.set(point, {Effect::Undecided});
                m_open.push_back(point);
            }
        }
    }

    WhatIfMap run(const std::function<void(const WhatIfMap&)>& report)
    {
        auto nextReport = std::chrono::steady_clock::now() + timeBetweenReports;
        for (const std::uint64_t nodes : nodesByRound) {
            if (isOpenToSearch(m_before) && !m_open.empty()) {
                m_before = m_limits.solve(m_board, nodes, Goal::FewestPushes, m_before.solution);
            }
            std::erase_if(m_open, [&](Point point) {
                if (m_limits.areReached()) {
                    return false;
                }
                if (report && std::chrono::steady_clock::now() >= nextReport) {
                    report(m_map);
                    nextReport = std::chrono::steady_clock::now() + timeBetweenReports;
                }
                return settle(point, nodes);
            });
        }
        return m_map;
    }

private:
    static bool isOpenToSearch(const Result& result)
    {
        return result.verdict == Verdict::Unknown || (result.verdict == Verdict::Solvable && !result.isOptimal);
    }

    /// False if more nodes might tell more.
    bool settle(Point point, std::uint64_t nodes)
    {
        Sketch sketch(m_board);
        paint(sketch, std::array{point}, m_settings);
        if (sketch.patch().isEmpty()) {
            m_map.set(point, {});
            return true;
        }
        const int pushesBefore = pushCount(m_before.solution);
        Result after = m_limits.solve(sketch.board(), nodes, Goal::AnySolution, m_before.solution);
        if (after.verdict == Verdict::Solvable) {
            if (m_before.verdict == Verdict::Solvable && pushCount(after.solution) == pushesBefore &&
                m_before.isOptimal && onlyTakesFloor(sketch)) {
                after.isOptimal = true;
            } else if (!isOpenToSearch(m_before)) {
                after = m_limits.solve(sketch.board(), nodes, Goal::FewestPushes, after.solution);
            }
        }
        if (after.verdict != Verdict::Unknown) {
            m_map.set(point, outcomeOf(after));
        }
        return !isOpenToSearch(after);
    }

    [[nodiscard]] Outcome outcomeOf(const Result& after) const
    {
        if (after.verdict != Verdict::Solvable) {
            return {after.verdict == Verdict::Invalid ? Effect::Incomplete : Effect::Breaks};
        }
        const int pushes = pushCount(after.solution);
        if (!m_before.isOptimal || !after.isOptimal) {
            return {Effect::Solvable, pushes};
        }
        const int change = pushes - pushCount(m_before.solution);
        if (change == 0) {
            return {Effect::Same, pushes};
        }
        return {change > 0 ? Effect::Longer : Effect::Shorter, pushes, change};
    }

    const Board& m_board;
    PaintSettings m_settings;
    Limits m_limits;
    WhatIfMap m_map;
    Result m_before;
    std::vector<Point> m_open;
};

} // namespace

WhatIfMap whatIf(const Board& board, const PaintSettings& settings, const Options& options,
                 const std::function<void(const WhatIfMap&)>& report)
{
    return Survey(board, settings, options).run(report);
}

} // namespace puzzlewright::assist
