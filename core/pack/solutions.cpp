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

bool isNewSolution(const SokobanPuzzle& puzzle, const Moves& moves)
{
    return !moves.empty() && replay(puzzle.board, lurdOf(moves)).solves && !workingSolutions(puzzle).contains(moves);
}

SokobanPuzzle withSolution(SokobanPuzzle puzzle, const QString& name, const Moves& moves)
{
    puzzle.solutions << Solution{name, lurdOf(moves)};
    return puzzle;
}

} // namespace puzzlewright
