#include "core/assist/intent_check.h"
#include "core/assist/limits.h"
#include "core/assist/suggestions.h"

namespace puzzlewright::assist {
namespace {

using namespace solver;

constexpr std::array repairKinds{Edit::Kind::RemoveWall,   Edit::Kind::MoveBox, Edit::Kind::MoveTarget,
                                 Edit::Kind::MoveStart,    Edit::Kind::AddWall, Edit::Kind::MoveFeature,
                                 Edit::Kind::RemoveFeature};
constexpr std::array lastResort{Edit::Kind::RemoveBoxAndTarget};
constexpr int repairReach = 8;
constexpr int mostRepairEdits = 12;
constexpr std::size_t repairBeamWidth = 24;
constexpr std::array<std::uint64_t, 3> repairNodesByRound{2'000, 50'000, 1'000'000};

struct Attempt {
    Edits edits;
    int size = 0;
    std::size_t faults = 0; ///< The cells that the solver still blames.
    bool isDecided = false;
};

class RepairSearch {
public:
    RepairSearch(const Board& board, const Intent& intent, const Options& options, const SuggestionReport& report)
        : m_board(board)
        , m_locks(intent.locks)
        , m_limits(options)
        , m_rules(guardedRules(board, intent, m_limits.with(repairNodesByRound[0])))
        , m_report(report)
    {
    }

    Suggestions run()
    {
        std::vector<Attempt> beam(1);
        for (int count = 1; count <= mostRepairEdits && m_found.empty() && !m_limits.areReached(); ++count) {
            std::vector<Attempt> attempts = successorsOf(beam, repairKinds);
            tryAll(attempts);
            if (count == 1) {
                std::vector<Attempt> removals = successorsOf(beam, lastResort);
                m_isLastResort = true;
                tryAll(removals);
                m_isLastResort = false;
            }
            // Where several things are wrong, go on from the edits that mended one of them.
            std::ranges::stable_sort(attempts, {}, &Attempt::faults);
            attempts.resize(std::min(attempts.size(), repairBeamWidth));
            beam = std::move(attempts);
        }
        return offers();
    }

private:
    [[nodiscard]] std::vector<Attempt> successorsOf(const std::vector<Attempt>& beam,
                                                    std::span<const Edit::Kind> kinds) const
    {
        std::vector<Attempt> attempts;
        for (const Attempt& parent : beam) {
            if (m_limits.areReached()) {
                break;
            }
            for (const Edit& edit : nextEdits(m_board, parent.edits, m_locks, kinds, repairReach)) {
                if (edit.kind == Edit::Kind::AddWall && wallOnlyBlocks(m_board, edit.from)) {
                    continue;
                }
                attempts.push_back({parent.edits, parent.size + edit.size()});
                attempts.back().edits.push_back(edit);
            }
        }
        std::ranges::stable_sort(attempts, {}, &Attempt::size);
        return attempts;
    }

    void tryAll(std::vector<Attempt>& attempts)
    {
        for (const std::uint64_t nodes : repairNodesByRound) {
            for (Attempt& attempt : attempts) {
                if (m_limits.areReached() || m_found.size() == mostSuggestions || (m_isLastResort && m_removal)) {
                    return;
                }
                if (!attempt.isDecided && !isLikeOneFound(attempt.edits)) {
                    decide(attempt, nodes);
                }
            }
            if (!m_found.empty()) {
                return;
            }
        }
    }

    /// A box that can go to one cell can go to many, and five such offers would be no choice.
    [[nodiscard]] bool isLikeOneFound(const Edits& edits) const
    {
        return std::ranges::any_of(m_found, [&](const Suggestion& found) {
            return std::ranges::is_permutation(
                found.edits, edits, [](const Edit& a, const Edit& b) { return a.kind == b.kind && a.from == b.from; });
        });
    }

    void decide(Attempt& attempt, std::uint64_t nodes)
    {
        const Sketch sketch = edited(m_board, attempt.edits);
        const Board& board = sketch.board();
        const Result first = m_limits.solve(board, nodes, Goal::AnySolution);
        attempt.isDecided = first.verdict != Verdict::Unknown;
        attempt.faults = first.verdict == Verdict::Invalid ? SIZE_MAX : first.cells.size();
        if (first.verdict != Verdict::Solvable) {
            return;
        }
        if (board.isSolved()) {
            attempt.faults = SIZE_MAX; // That is no puzzle.
            return;
        }
        if (const auto doubt =
                firstDoubt(board, relocated(m_rules, sketch.relocation()), first.solution, m_limits.with(nodes))) {
            attempt.isDecided = doubt->standing == Standing::Bypassed;
            attempt.faults = 1;
            return;
        }
        const Result best = m_limits.solve(board, repairNodesByRound[1], measureOf(board), first.solution);
        Suggestion suggestion{attempt.edits, best.isOptimal ? best.solution : first.solution, best.isOptimal};
        if (m_isLastResort) {
            m_removal = std::move(suggestion);
        } else {
            m_found.push_back(std::move(suggestion));
        }
        if (m_report) {
            m_report(offers());
        }
    }

    [[nodiscard]] Suggestions offers() const
    {
        Suggestions all = m_found;
        if (m_removal && all.size() < mostSuggestions) {
            all.push_back(*m_removal);
        }
        return all;
    }

    const Board& m_board;
    const Locks& m_locks;
    Limits m_limits;
    Rules m_rules;
    const SuggestionReport& m_report;
    Suggestions m_found;
    std::optional<Suggestion> m_removal; ///< Offered last, and no reason to stop looking.
    bool m_isLastResort = false;
};

} // namespace

Suggestions repairs(const Board& board, const Intent& intent, const Options& options, const SuggestionReport& report)
{
    return RepairSearch(board, intent, options, report).run();
}

} // namespace puzzlewright::assist
