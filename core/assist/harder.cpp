#include "core/assist/difficulty.h"
#include "core/assist/intent_check.h"
#include "core/assist/limits.h"
#include "core/assist/suggestions.h"
#include "core/sokoban/reshape.h"

namespace puzzlewright::assist {
namespace {

using namespace solver;

constexpr std::array harderKinds{Edit::Kind::AddWall,   Edit::Kind::MoveBox,    Edit::Kind::MoveTarget,
                                 Edit::Kind::MoveStart, Edit::Kind::RemoveWall, Edit::Kind::MoveFeature};
constexpr int harderReach = 3;
constexpr int mostHarderEdits = 3;
constexpr std::size_t harderBeamWidth = 4;
constexpr std::size_t ratedPerParent = 6;
constexpr std::uint64_t mostNodes = 2'000'000;
/// What each further edit must add to the score to be worth its change to the design. Below a score of 1, where
/// scores lie close together, it is this share of the score.
constexpr double worthOfAnEdit = 0.1;

class HarderSearch {
public:
    HarderSearch(const Board& board, const Intent& intent, const Options& options, const SuggestionReport& report)
        : m_board(board)
        , m_intent(intent)
        , m_limits(options)
        , m_report(report)
        , m_seen{canonicalForm(board)}
    {
    }

    std::optional<Suggestions> run(const Moves& previousSolution)
    {
        const Result own = m_limits.solve(m_board, mostNodes, measureOf(m_board), previousSolution);
        if (!own.isOptimal) {
            return std::nullopt;
        }
        m_nodes = 20'000 + 4 * own.nodes;
        m_rules = guardedRules(m_board, m_intent, m_limits.with(m_nodes));
        Suggestions beam{{.solution = own.solution}};
        if (!rate(beam.front())) {
            return std::nullopt;
        }
        m_ownScore = *beam.front().score;
        for (int count = 1; count <= mostHarderEdits; ++count) {
            Suggestions next;
            for (const Suggestion& parent : beam) {
                for (Suggestion& variant : promisingVariantsOf(parent)) {
                    if (rate(variant)) {
                        if (meritOf(variant) > meritOf(parent)) {
                            offer(variant);
                        }
                        next.push_back(std::move(variant));
                    }
                }
            }
            keepBest(next, harderBeamWidth);
            beam = std::move(next);
        }
        return m_best;
    }

private:
    [[nodiscard]] double meritOf(const Suggestion& suggestion) const
    {
        return *suggestion.score -
               worthOfAnEdit * std::min(1.0, m_ownScore) * static_cast<double>(suggestion.edits.size());
    }

    void keepBest(Suggestions& suggestions, std::size_t count) const
    {
        std::ranges::stable_sort(suggestions, std::greater(), [this](const Suggestion& each) { return meritOf(each); });
        suggestions.resize(std::min(suggestions.size(), count));
    }

    /// A rating costs many searches, so only the variants with the longest solutions get one.
    Suggestions promisingVariantsOf(const Suggestion& parent)
    {
        using Variant = std::pair<Suggestion, int>;
        std::vector<Variant> variants;
        for (const Edit& edit : nextEdits(m_board, parent.edits, m_intent.locks, harderKinds, harderReach)) {
            if (m_limits.areReached(shareForSearching)) {
                break;
            }
            Edits edits = parent.edits;
            edits.push_back(edit);
            const Sketch sketch = edited(m_board, edits);
            const Board& board = sketch.board();
            if (board.isSolved() || !m_seen.insert(canonicalForm(board)).second) {
                continue;
            }
            Result result = m_limits.solve(board, m_nodes, measureOf(m_board), parent.solution);
            if (result.isOptimal &&
                !firstDoubt(board, relocated(m_rules, sketch.relocation()), result.solution, m_limits.with(m_nodes))) {
                const int promise =
                    lengthBy(measureOf(m_board), result.solution) + 2 * boxChanges(board, result.solution);
                variants.emplace_back(Suggestion{std::move(edits), std::move(result.solution), true}, promise);
            }
        }
        std::ranges::stable_sort(variants, std::greater(), &Variant::second);
        variants.resize(std::min(variants.size(), ratedPerParent));
        Suggestions best;
        for (auto& [variant, promise] : variants) {
            best.push_back(std::move(variant));
        }
        return best;
    }

    /// False if a limit cut the rating short, since it could then not be compared with others.
    bool rate(Suggestion& suggestion) const
    {
        Options options = m_limits.with(mostNodes);
        options.previousSolution = suggestion.solution;
        const Difficulty difficulty = difficultyOf(edited(m_board, suggestion.edits).board(), options);
        if (m_limits.areReached()) {
            return false;
        }
        suggestion.score = difficulty.score();
        suggestion.solution = difficulty.solution;
        return true;
    }

    void offer(const Suggestion& variant)
    {
        if (meritOf(variant) <= m_ownScore) {
            return;
        }
        // The best of each length, and not five that differ in their last edit.
        const auto isAlike = [&](const Suggestion& other) {
            return other.edits.size() == variant.edits.size() && other.edits.front() == variant.edits.front();
        };
        if (const auto alike = std::ranges::find_if(m_best, isAlike); alike == m_best.end()) {
            m_best.push_back(variant);
        } else if (meritOf(variant) > meritOf(*alike)) {
            *alike = variant;
        }
        keepBest(m_best, mostSuggestions);
        if (m_report) {
            m_report(m_best);
        }
    }

    static constexpr double shareForSearching = 0.8; ///< Of the time. The rest is for rating what was found.

    const Board& m_board;
    const Intent& m_intent;
    Limits m_limits;
    const SuggestionReport& m_report;
    std::set<std::string> m_seen;
    std::uint64_t m_nodes = 0;
    Rules m_rules;
    double m_ownScore = 0;
    Suggestions m_best;
};

} // namespace

std::optional<Suggestions> harderVariants(const Board& board, const Intent& intent, const Options& options,
                                          const SuggestionReport& report)
{
    return HarderSearch(board, intent, options, report).run(options.previousSolution);
}

} // namespace puzzlewright::assist
