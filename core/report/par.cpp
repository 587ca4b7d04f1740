#include "core/report/par.h"

#include "core/assist/limits.h"
#include "core/assist/optimiser.h"
#include "core/pack/solutions.h"

namespace puzzlewright {

Moves ParSolutions::of(const SokobanPuzzle& puzzle, const std::stop_token& stop)
{
    constexpr std::uint64_t shortSearch = 50'000;
    constexpr std::uint64_t longSearch = 500'000;
    if (Moves stored = shownSolution(puzzle); !stored.empty()) {
        return stored;
    }
    const solver::Options options{.nodeLimit = shortSearch, .goal = assist::measureOf(puzzle.board), .stop = stop};
    solver::Result found = assist::solveAsPlayed(puzzle.board, options);
    if (found.verdict == solver::Verdict::Unknown && m_longSearchesLeft > 0) {
        --m_longSearchesLeft;
        found = assist::solveAsPlayed(puzzle.board, {.nodeLimit = longSearch, .stop = stop});
    }
    return found.solution.empty() ? Moves() : assist::polished(puzzle.board, found.solution, options);
}

} // namespace puzzlewright
