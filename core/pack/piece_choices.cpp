#include "core/pack/piece_choices.h"

#include <algorithm>

namespace puzzlewright {

JigsawPuzzle atCount(JigsawPuzzle puzzle, const OtherCount& count)
{
    puzzle.cutSize = PieceCount{count.pieces};
    puzzle.provenance = count.provenance;
    return puzzle;
}

SwapPuzzle atCount(SwapPuzzle puzzle, const OtherCount& count)
{
    puzzle.tiles = CutPlan{puzzle.size(), PieceCount{count.pieces}}.grid();
    puzzle.provenance = count.provenance;
    return puzzle;
}

QList<Level> choicesOf(const Level& level)
{
    Level choice = level;
    choice.otherCounts = {};
    QList<Level> choices{choice};
    for (const OtherCount& count : level.otherCounts) {
        std::visit(
            [&]<typename Kind>(const Kind& puzzle) {
                if constexpr (PicturePuzzle<Kind>) {
                    choice.puzzle = atCount(puzzle, count);
                }
            },
            level.puzzle);
        const auto isSame = [&choice](const Level& other) { return pieceCountOf(other) == pieceCountOf(choice); };
        if (choice.isPlayable() && std::ranges::none_of(choices, isSame)) {
            choices << choice;
        }
    }
    return choices;
}

int pieceCountOf(const Level& level)
{
    return cutPlanOf(level.puzzle).roughCount();
}

} // namespace puzzlewright
