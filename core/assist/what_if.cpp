#include "core/assist/what_if.h"

#include "core/assist/edits.h"
#include "core/assist/intent_check.h"
#include "core/assist/limits.h"
#include "core/sokoban/validation.h"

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

/// An edit that only forbids moves cannot shorten the solution.
bool onlyBlocks(const Sketch& sketch)
{
    for (const Point point : sketch.touched()) {
        const CellLayers before = sketch.original().layersAt(point);
        CellLayers after = sketch.layersAt(point);
        after.markers = before.markers;
        if (before != after &&
            (isGround(after.cell) || hasPiece(before.cell) || !wallOnlyBlocks(sketch.original(), point))) {
            return false;
        }
    }
    return true;
}

/// The more of the level an outcome keeps, the higher.
std::pair<int, int> worthOf(const Outcome& outcome)
{
    constexpr std::array rising{Effect::Incomplete, Effect::Breaks, Effect::Bypasses, Effect::Undecided};
    return {static_cast<int>(std::ranges::find(rising, outcome.effect) - rising.begin()), outcome.pushes};
}

class Survey {
public:
    Survey(const Board& board, const PaintSettings& settings, const Intent& intent, const Options& options)
        : m_board(board)
        , m_settings(settings)
        , m_measure(measureOf(board))
        , m_limits(options)
        , m_rules(guardedRules(board, intent, m_limits.with(nodesByRound[2])))
        , m_ownRules(intent.rules)
        , m_intended(asItPlays(board, intent.solution))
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
                m_before = m_limits.solve(m_board, nodes, m_measure, m_before.solution);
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
    struct Trial {
        Outcome outcome{Effect::Undecided};
        bool isFinal = false;
    };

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
        const Edits removals = removalsWith(point, sketch.board());
        if (removals.empty()) {
            Trial trial = tried(sketch, nodes);
            if (trial.outcome.effect >= Effect::Solvable && !m_intended.empty() &&
                asItPlays(sketch.board(), m_intended).empty()) {
                trial = {{Effect::Blocks}, true};
            }
            m_map.set(point, trial.outcome);
            return trial.isFinal;
        }
        std::optional<Outcome> best;
        bool isFinal = true;
        for (const Edit& removal : removals) {
            Trial trial = m_limits.areReached() ? Trial{} : tried(edited(m_board, std::span(&removal, 1)), nodes);
            trial.outcome.partner = removal.from == point ? removal.to : removal.from;
            isFinal = isFinal && trial.isFinal;
            if (!best || worthOf(trial.outcome) > worthOf(*best)) {
                best = trial.outcome;
            }
        }
        m_map.set(point, *best);
        return isFinal;
    }

    /// Where a click takes away a box or a target alone, the ways to take away one of the other kind with it.
    [[nodiscard]] Edits removalsWith(Point point, const Board& after) const
    {
        const bool isTakingAway = m_settings.brush == Brush::Eraser || m_settings.brush == Brush::Floor;
        const auto surplus = [](const Board& board) { return board.boxCount() - board.targetCount(); };
        if (!isTakingAway || !isComplete(m_board) || m_board.boxCount() < 2 || !after.start() ||
            std::abs(surplus(after) - surplus(m_board)) != 1 || isComplete(after)) {
            return {};
        }
        if (m_board.at(point) == Cell::BoxOnTarget) {
            return {{Edit::Kind::RemoveBoxAndTarget, point, point}};
        }
        const bool isBox = hasBox(m_board.at(point));
        Edits removals;
        for (const Point other : m_board.cellsWhere(isBox ? hasTarget : hasBox)) {
            removals.push_back({Edit::Kind::RemoveBoxAndTarget, isBox ? point : other, isBox ? other : point});
        }
        return removals;
    }

    [[nodiscard]] Trial tried(const Sketch& sketch, std::uint64_t nodes) const
    {
        Result after = m_limits.solve(sketch.board(), nodes, Goal::AnySolution, m_before.solution);
        if (after.verdict != Verdict::Solvable) {
            return after.verdict == Verdict::Unknown ? Trial{} : Trial{outcomeOf(after), true};
        }
        const bool opensNoWay = onlyBlocks(sketch);
        if (m_before.isOptimal && opensNoWay &&
            lengthBy(m_measure, after.solution) == lengthBy(m_measure, m_before.solution)) {
            after.isOptimal = true;
        } else if (!isOpenToSearch(m_before)) {
            after = m_limits.solve(sketch.board(), nodes, m_measure, after.solution);
        }
        if (after.verdict != Verdict::Solvable) {
            return {};
        }
        const std::optional<Ruling> doubt =
            firstDoubt(sketch.board(), relocated(m_rules, sketch.relocation()), after.solution, m_limits.with(nodes));
        if (doubt && doubt->standing == Standing::Bypassed) {
            const bool isShortcut =
                doubt->rule.kind == Rule::Kind::AtLeastPushes && std::ranges::count(m_ownRules, doubt->rule) == 0;
            return {{.effect = Effect::Bypasses,
                     .pushes = pushCount(doubt->bypass),
                     .bypassed = isShortcut ? std::nullopt : std::optional(doubt->rule)},
                    true};
        }
        return doubt && !opensNoWay ? Trial{} : Trial{outcomeOf(after), !isOpenToSearch(after)};
    }

    [[nodiscard]] Outcome outcomeOf(const Result& after) const
    {
        if (after.verdict != Verdict::Solvable) {
            return {after.verdict == Verdict::Invalid ? Effect::Incomplete : Effect::Breaks};
        }
        const int pushes = lengthBy(m_measure, after.solution);
        if (!m_before.isOptimal || !after.isOptimal) {
            return {Effect::Solvable, pushes};
        }
        const int change = pushes - lengthBy(m_measure, m_before.solution);
        if (change == 0) {
            return {Effect::Same, pushes};
        }
        return {change > 0 ? Effect::Longer : Effect::Shorter, pushes, change};
    }

    const Board& m_board;
    PaintSettings m_settings;
    Goal m_measure;
    Limits m_limits;
    Rules m_rules;
    Rules m_ownRules;
    Moves m_intended;
    WhatIfMap m_map;
    Result m_before;
    std::vector<Point> m_open;
};

} // namespace

WhatIfMap whatIf(const Board& board, const PaintSettings& settings, const Intent& intent, const Options& options,
                 const std::function<void(const WhatIfMap&)>& report)
{
    return Survey(board, settings, intent, options).run(report);
}

} // namespace puzzlewright::assist
