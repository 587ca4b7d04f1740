#include "core/assist/intent_check.h"

#include "core/assist/limits.h"
#include "core/assist/optimiser.h"

namespace puzzlewright::assist {
namespace {

using namespace solver;

class RuleCheck {
public:
    RuleCheck(const Board& board, const Rules& rules, const Options& options)
        : m_board(board)
        , m_limits(options)
        , m_mostNodes(options.nodeLimit.value_or(UINT64_MAX))
    {
        for (const Rule& rule : rules) {
            m_rulings.push_back({rule});
        }
    }

    /// One solution may settle many rules.
    void holdAgainst(const Moves& moves)
    {
        const Moves solution = untilSolved(m_board, moves);
        if (solution.empty()) {
            return;
        }
        for (Ruling& ruling : m_rulings) {
            const bool isWanted =
                ruling.standing == Standing::Undecided ||
                (ruling.standing == Standing::Bypassed && isShorter(solution, ruling.bypass, Goal::FewestPushes));
            if (isWanted && !ruling.rule.isKeptBy(solution, m_board)) {
                ruling.standing = Standing::Bypassed;
                ruling.bypass = solution;
            }
        }
        if (m_shortest.empty() || isShorter(solution, m_shortest, Goal::FewestPushes)) {
            m_shortest = solution;
        }
    }

    Rulings run(const std::function<void(const Rulings&)>& report)
    {
        constexpr std::array<std::uint64_t, 5> nodesByRound{3'000, 30'000, 300'000, 3'000'000, UINT64_MAX};
        for (const std::uint64_t nodes : nodesByRound) {
            auto open = std::ranges::count(m_rulings, Standing::Undecided, &Ruling::standing);
            if (open == 0 || m_limits.areReached()) {
                break;
            }
            if (report && nodes != nodesByRound.front()) {
                report(m_rulings);
            }
            if (nodes == nodesByRound[2] && !m_shortest.empty()) { // On a large board, A* will not find a shorter way.
                holdAgainst(polished(m_board, m_shortest, m_limits.with(nodes, Goal::FewestPushes, 0.2)));
            }
            const bool isLast = nodes >= m_mostNodes || (open == 1 && nodes >= nodesByRound[2]);
            for (Ruling& ruling : m_rulings) {
                if (ruling.standing == Standing::Undecided && !m_limits.areReached()) {
                    const double share = nodes == nodesByRound.front() ? 1 : 1.0 / static_cast<double>(open--);
                    decide(ruling, m_limits.with(isLast ? m_mostNodes : nodes, Goal::FewestPushes, share));
                }
            }
            if (isLast) {
                break;
            }
        }
        return m_rulings;
    }

private:
    void decide(Ruling& ruling, Options options)
    {
        options.previousSolution = m_shortest;
        const bool asksForFewest = m_board.isSolved() && ruling.rule.kind == Rule::Kind::AtLeastPushes;
        const Result result =
            asksForFewest ? solveAsPlayed(m_board, options) : solveBreaking(ruling.rule, m_board, options);
        ruling.nodes = result.nodes;
        holdAgainst(result.solution);
        if (ruling.standing == Standing::Undecided &&
            (result.verdict == Verdict::Unsolvable || (asksForFewest && result.isOptimal))) {
            ruling.standing = Standing::Proved;
        }
    }

    const Board& m_board;
    Limits m_limits;
    std::uint64_t m_mostNodes;
    Rulings m_rulings;
    Moves m_shortest;
};

} // namespace

Rulings checkRules(const Board& board, const Rules& rules, std::span<const Moves> known, const Options& options,
                   const std::function<void(const Rulings&)>& report)
{
    RuleCheck check(board, rules, options);
    for (const Moves& solution : known) {
        check.holdAgainst(solution);
    }
    return check.run(report);
}

Rulings IntentReport::all() const
{
    Rulings rulings = rules;
    if (shortcut) {
        rulings.insert(rulings.begin(), *shortcut);
    }
    return rulings;
}

std::optional<Standing> IntentReport::standing() const
{
    std::optional<Standing> worst = shortcut ? std::optional(shortcut->standing) : std::nullopt;
    for (const Ruling& ruling : rules) {
        worst = std::max(worst.value_or(Standing::Proved), ruling.standing);
    }
    return isIntendedBlocked ? Standing::Bypassed : worst;
}

IntentReport checkIntent(const Board& board, const Intent& intent, std::vector<Moves> known, const Options& options,
                         const std::function<void(const IntentReport&)>& report)
{
    const Limits limits(options);
    IntentReport result{.intended = asItPlays(board, intent.solution)};
    result.isIntendedBlocked = !intent.solution.empty() && result.intended.empty();
    Rules rules = intent.rules;
    if (!result.intended.empty()) {
        rules.push_back(Rule::atLeast(pushCount(result.intended)));
        known.push_back(result.intended);
    }
    const auto take = [&](const Rulings& rulings) {
        result.rules.assign(rulings.begin(), rulings.begin() + std::ssize(intent.rules));
        result.shortcut = result.intended.empty() ? std::nullopt : std::optional(rulings.back());
    };
    take(checkRules(board, rules, known, options, [&](const Rulings& rulings) {
        take(rulings);
        if (report) {
            report(result);
        }
    }));
    if (result.shortcut && result.shortcut->standing == Standing::Bypassed) { // The designer asks how short it is.
        constexpr std::uint64_t nodes = 20'000;
        Moves& bypass = result.shortcut->bypass;
        if (Moves shortest = limits.solve(board, nodes, Goal::FewestPushes, bypass).solution;
            !shortest.empty() && isShorter(shortest, bypass, Goal::FewestPushes)) {
            bypass = std::move(shortest);
        }
    }
    return result;
}

Moves asItPlays(const Board& board, const Moves& solution)
{
    const Moves own = untilSolved(board, solution);
    return own.empty() && !solution.empty() ? withNewWalking(board, solution) : own;
}

Rules guardedRules(const Board& board, const Intent& intent, const Options& options)
{
    Rules rules = intent.rules;
    if (!intent.solution.empty()) {
        rules.push_back(Rule::atLeast(pushCount(intent.solution)));
    }
    Rules guarded;
    for (const Ruling& ruling : checkRules(board, rules, std::array{options.previousSolution}, options)) {
        if (ruling.standing != Standing::Bypassed) {
            guarded.push_back(ruling.rule);
        }
    }
    return guarded;
}

std::optional<Ruling> firstDoubt(const Board& board, const Rules& rules, const Moves& solution, const Options& options)
{
    const Rulings rulings = checkRules(board, rules, std::span(&solution, 1), options);
    const auto worst = std::ranges::max_element(rulings, {}, &Ruling::standing);
    return worst == rulings.end() || worst->standing == Standing::Proved ? std::nullopt : std::optional(*worst);
}

} // namespace puzzlewright::assist
