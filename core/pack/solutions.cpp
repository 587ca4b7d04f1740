#include "core/pack/solutions.h"

#include <algorithm>

namespace puzzlewright {

QList<Moves> workingSolutions(const SokobanPuzzle& puzzle)
{
    QList<Moves> working;
    for (const Solution& solution : puzzle.solutions) {
        if (Replay played = replay(puzzle.board, solution.moves); played.solves) {
            working << std::move(played.moves);
        }
    }
    return working;
}

Moves bestSolution(const SokobanPuzzle& puzzle)
{
    const QList<Moves> working = workingSolutions(puzzle);
    const auto cost = [](const Moves& moves) { return std::pair(pushCount(moves), moves.size()); };
    return working.isEmpty() ? Moves{} : *std::ranges::min_element(working, {}, cost);
}

Moves shownSolution(const SokobanPuzzle& puzzle)
{
    Replay intended = replay(puzzle.board, puzzle.solutions.value(intendedIndex(puzzle)).moves);
    return intended.solves && !intended.moves.empty() ? std::move(intended.moves) : bestSolution(puzzle);
}

bool isNewSolution(const SokobanPuzzle& puzzle, const Moves& moves)
{
    return !moves.empty() && replay(puzzle.board, lurdOf(moves)).solves && !workingSolutions(puzzle).contains(moves);
}

SokobanPuzzle withSolution(SokobanPuzzle puzzle, const QString& name, const Moves& moves)
{
    puzzle.solutions << Solution{name, lurdOf(moves)};
    return puzzle;
}

int intendedIndex(const SokobanPuzzle& puzzle)
{
    const auto found = std::ranges::find_if(puzzle.solutions, &Solution::isIntended);
    return found == puzzle.solutions.end() ? -1 : static_cast<int>(found - puzzle.solutions.begin());
}

SokobanPuzzle withIntended(SokobanPuzzle puzzle, int index)
{
    for (int each = 0; each < puzzle.solutions.size(); ++each) {
        puzzle.solutions[each].isIntended = each == index;
    }
    return puzzle;
}

Intent intentOf(const SokobanPuzzle& puzzle)
{
    Moves written;
    for (const char letter : puzzle.solutions.value(intendedIndex(puzzle)).moves) {
        if (const std::optional<Direction> direction = directionOf(letter)) {
            written.push_back({*direction, letter < 'a'});
        }
    }
    // The capitals tell the pushes only where the board cannot.
    const Moves played = untilSolved(puzzle.board, written);
    return {puzzle.locks, puzzle.rules, played.empty() ? written : played};
}

} // namespace puzzlewright
