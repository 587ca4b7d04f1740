#include "core/solver/mechanics/attempt.h"

#include "core/sokoban/validation.h"
#include "core/solver/mechanics/rewalk.h"
#include "core/solver/mechanics/search.h"
#include "core/solver/support/disposal.h"

#include <climits>
#include <new>

namespace puzzlewright::solver::mechanics {
namespace {

constexpr int noBound = INT_MAX / 2;
/// Settles most small boards, and gives them short solutions.
constexpr std::int64_t workAlone = 150'000;

/// One call of `solve` or `solveBreaking`. The result is fit to return whenever a limit interrupts it.
class Inquiry {
public:
    Inquiry(const Board& board, const Options& options, std::optional<Rule> broken)
        : m_board(board)
        , m_options(options)
        , m_broken(broken)
        , m_budget(options)
        , m_meter(m_budget)
    {
    }

    Result run()
    {
        Cause limit = Cause::None;
        try {
            decide();
        } catch (const Interrupted& interrupted) {
            limit = interrupted.cause;
        } catch (const std::bad_alloc&) {
            limit = Cause::OutOfMemory;
        }
        if (m_result.verdict == Verdict::Unknown) {
            m_result.cause = limit;
        }
        m_meter.reportNodes();
        m_result.nodes = m_budget.nodes();
        m_result.seconds = m_budget.seconds();
        return std::move(m_result);
    }

private:
    void decide()
    {
        if (!isComplete(m_board)) {
            m_result.verdict = Verdict::Invalid;
            return;
        }
        m_budget.check(0);
        Course course(m_board);
        constexpr std::size_t bytesForSpot = 96; // The course, and the searches' working arrays.
        const Allowance tables(m_meter, course.size() * bytesForSpot);
        if (m_broken) {
            course.ban(*m_broken, m_board);
        }
        const Goal goal = m_broken ? Goal::AnySolution : m_options.goal;
        if (accept(rewalk(course, m_options.previousSolution, m_meter)) && goal == Goal::AnySolution) {
            return;
        }
        LooseRules rules(course, m_meter);
        if (m_result.verdict != Verdict::Solvable && !findFirst(course, rules)) {
            return;
        }
        if (goal != Goal::AnySolution) {
            const Moves& known = m_result.solution;
            const int bound = goal == Goal::FewestPushes ? pushCount(known) : static_cast<int>(known.size());
            const std::optional<Moves> better = search(course, rules, goal, bound);
            m_result.isOptimal = !better || accept(better);
        }
    }

    bool findFirst(const Course& course, LooseRules& rules)
    {
        if (!m_broken && diagnose(course, rules)) {
            return false;
        }
        const bool isBounded = m_broken && m_broken->kind == Rule::Kind::AtLeastPushes;
        const std::optional<Moves> found = isBounded ? search(course, rules, Goal::FewestPushes, m_broken->pushes)
                                                     : search(course, rules, Goal::AnySolution, noBound);
        if (!found) {
            m_result = {.verdict = Verdict::Unsolvable, .cause = Cause::SearchExhausted};
        }
        return accept(found);
    }

    /// Looks for a cause that has cells to show.
    bool diagnose(const Course& course, LooseRules& rules)
    {
        const Scene scene(course);
        Cause cause = Cause::BoxOnDeadSquare;
        std::vector<Spot> spots;
        for (const Spot box : course.boxesOf(course.start)) {
            if (scene.spares() == 0 && !rules.isLive(box, scene.hueAt(box))) {
                spots.push_back(box);
            }
        }
        if (Outlook outlook(course, rules, m_meter); spots.empty() && !outlook.estimate(scene, course.player)) {
            cause = Cause::TargetUnreachable;
            spots = outlook.hopelessTargets(scene);
        }
        if (spots.empty()) {
            return false;
        }
        m_result = {.verdict = Verdict::Unsolvable, .cause = cause};
        std::ranges::sort(spots);
        for (const Spot spot : spots) {
            m_result.cells.push_back(course.points[spot]);
        }
        return true;
    }

    std::optional<Moves> search(const Course& course, LooseRules& rules, Goal goal, int bound)
    {
        Disposable<Search> search(m_budget);
        search.emplace(course, rules, m_meter, goal, bound);
        return search->run(workAlone);
    }

    /// Every solvable verdict comes from here, after a replay by the game's own rules.
    bool accept(const std::optional<Moves>& moves)
    {
        if (!moves || moves->empty() || untilSolved(m_board, *moves) != *moves ||
            (m_broken && m_broken->isKeptBy(*moves, m_board))) {
            return false;
        }
        m_result = {.verdict = Verdict::Solvable, .solution = *moves};
        return true;
    }

    const Board& m_board;
    const Options& m_options;
    std::optional<Rule> m_broken;
    Budget m_budget;
    Meter m_meter;
    Result m_result;
};

/// For work that has no limits. It is not done on a board that is too large to number.
template <typename Work>
void withCourse(const Board& board, Work work)
{
    const Options unlimited;
    Budget budget(unlimited);
    Meter meter(budget);
    try {
        work(Course(board), meter);
    } catch (const Interrupted&) { // NOLINT(bugprone-empty-catch): the caller then claims nothing.
    }
}

} // namespace

Result solveAsPlayed(const Board& board, const Options& options)
{
    return Inquiry(board, options, std::nullopt).run();
}

Result solveAgainst(const Rule& rule, const Board& board, const Options& options)
{
    return Inquiry(board, options, rule).run();
}

Moves rewalked(const Board& board, const Moves& moves)
{
    Moves found;
    withCourse(board, [&](const Course& course, Meter& meter) {
        found = untilSolved(board, rewalk(course, moves, meter).value_or(Moves()));
    });
    return found;
}

CellSet deadGround(const Board& board)
{
    CellSet dead(board.bounds());
    if (board.boxCount() > board.targetCount()) { // A box that is not needed may go anywhere.
        return dead;
    }
    withCourse(board, [&](const Course& course, Meter& meter) {
        const LooseRules rules(course, meter);
        for (int spot = 1; spot < course.size(); ++spot) {
            dead.set(course.points[spot], !rules.isLiveForAny(spot));
        }
    });
    return dead;
}

} // namespace puzzlewright::solver::mechanics
