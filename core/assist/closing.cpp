#include "core/assist/intent_check.h"
#include "core/assist/limits.h"
#include "core/assist/suggestions.h"
#include "core/sokoban/paths.h"

namespace puzzlewright::assist {
namespace {

using namespace solver;

constexpr int mostClosingEdits = 32;
constexpr int closingReach = 2;
constexpr std::uint64_t closingNodes = 200'000;

/// Adds one edit at a time, each against the bypass that is left. Walls that end all bypasses must have one on each
/// bypass's way, so trying only those cells misses no set of walls.
class ClosingSearch {
public:
    ClosingSearch(const Rule& bypassed, const Board& board, const Intent& intent, const Options& options)
        : m_board(board)
        , m_locks(intent.locks)
        , m_limits(options)
        , m_intended(asItPlays(board, intent.solution))
        , m_known(options.previousSolution)
        , m_rules(guardedRules(board, intent, m_limits.with(closingNodes)))
    {
        m_rules.insert(m_rules.begin(), bypassed);
    }

    Suggestions run(const SuggestionReport& report)
    {
        std::vector<Trial> beam;
        if (std::optional<Trial> own = tried({}); own && !own->bypass.empty()) {
            beam.push_back(std::move(*own));
        }
        for (int count = 1; count <= mostClosingEdits && m_found.empty() && !beam.empty(); ++count) {
            std::vector<Trial> next;
            for (const Trial& parent : beam) {
                extend(parent, next, report);
            }
            // Up to three edits, a small board is searched whole. A longer bypass is nearer to none.
            std::ranges::stable_sort(next, std::greater(), [](const Trial& trial) { return pushCount(trial.bypass); });
            next.resize(std::min<std::size_t>(next.size(), count < 3 ? 400 : 12));
            beam = std::move(next);
        }
        return m_found;
    }

private:
    struct Trial {
        Edits edits;
        Moves solution;
        Moves bypass; ///< Empty once none is left.
    };

    void extend(const Trial& parent, std::vector<Trial>& next, const SuggestionReport& report)
    {
        for (const Edit& edit : editsAgainst(parent)) {
            if (m_limits.areReached() || m_found.size() == mostSuggestions) {
                return;
            }
            Edits edits = parent.edits;
            edits.push_back(edit);
            std::ranges::sort(edits, {}, [](const Edit& each) { return each.from; });
            std::optional<Trial> trial = m_seen.insert(edits).second ? tried(edits) : std::nullopt;
            if (trial && !trial->bypass.empty()) {
                next.push_back(std::move(*trial));
            } else if (trial) {
                offer(withoutSpareEdits(std::move(*trial)), report);
            }
        }
    }

    [[nodiscard]] Edits editsAgainst(const Trial& trial) const
    {
        if (m_limits.areReached()) {
            return {};
        }
        const CellSet used = cellsUsedBy(edited(m_board, trial.edits).board(), trial.bypass);
        Edits edits = nextEdits(m_board, trial.edits, m_locks, std::array{Edit::Kind::AddWall}, 0);
        std::erase_if(edits, [&used](const Edit& edit) { return !used.at(edit.from); });
        if (trial.edits.empty()) {
            // To move a box or a target would be the end of an intended solution.
            constexpr std::array moves{Edit::Kind::MoveStart, Edit::Kind::MoveFeature, Edit::Kind::MoveBox,
                                       Edit::Kind::MoveTarget};
            const auto kinds = std::span(moves).first(m_intended.empty() ? moves.size() : 2);
            std::ranges::copy(nextEdits(m_board, {}, m_locks, kinds, closingReach), std::back_inserter(edits));
        }
        return edits;
    }

    /// Nothing if the edits spoil the level, or if their worth cannot be decided.
    [[nodiscard]] std::optional<Trial> tried(const Edits& edits) const
    {
        const Sketch sketch = edited(m_board, edits);
        const Board& board = sketch.board();
        const Moves solution = m_intended.empty()
                                   ? m_limits.solve(board, closingNodes, Goal::AnySolution, m_known).solution
                                   : asItPlays(board, m_intended);
        if (solution.empty() || board.isSolved() != m_board.isSolved()) {
            return std::nullopt;
        }
        const auto doubt =
            firstDoubt(board, relocated(m_rules, sketch.relocation()), solution, m_limits.with(closingNodes));
        if (doubt && doubt->standing == Standing::Undecided) {
            return std::nullopt;
        }
        return Trial{edits, solution, doubt ? doubt->bypass : Moves()};
    }

    /// A later wall may have done the work of an earlier one too.
    [[nodiscard]] Trial withoutSpareEdits(Trial trial) const
    {
        for (auto index = std::ssize(trial.edits) - 1; index >= 0 && trial.edits.size() > 1; --index) {
            Edits fewer = trial.edits;
            fewer.erase(fewer.begin() + index);
            if (std::optional<Trial> leaner = tried(fewer); leaner && leaner->bypass.empty()) {
                trial = std::move(*leaner);
            }
        }
        return trial;
    }

    void offer(Trial trial, const SuggestionReport& report)
    {
        if (std::ranges::find(m_found, trial.edits, &Suggestion::edits) != m_found.end()) {
            return;
        }
        Suggestion suggestion{std::move(trial.edits), std::move(trial.solution)};
        const Result best = m_limits.solve(edited(m_board, suggestion.edits).board(), closingNodes, measureOf(m_board),
                                           suggestion.solution);
        if (best.isOptimal) {
            suggestion = {suggestion.edits, best.solution, true};
        }
        m_found.push_back(std::move(suggestion));
        std::ranges::stable_sort(m_found, {}, [](const Suggestion& each) { return each.edits.size(); });
        if (report) {
            report(m_found);
        }
    }

    const Board& m_board;
    const Locks& m_locks;
    Limits m_limits;
    Moves m_intended;
    Moves m_known;
    Rules m_rules;
    std::set<Edits> m_seen;
    Suggestions m_found;
};

} // namespace

Suggestions closings(const Rule& bypassed, const Board& board, const Intent& intent, const Options& options,
                     const SuggestionReport& report)
{
    return ClosingSearch(bypassed, board, intent, options).run(report);
}

} // namespace puzzlewright::assist
