#include "core/pack/presets.h"

namespace puzzlewright {

JigsawPuzzle withDifficulty(JigsawPuzzle puzzle, Difficulty difficulty)
{
    constexpr std::array counts{24, 96, 300};
    puzzle.cutSize = PieceCount{counts[static_cast<int>(difficulty)]};
    puzzle.mode = difficulty == Difficulty::Hard ? JigsawMode::Table : JigsawMode::Tray;
    puzzle.rotatesPieces = false;
    return puzzle;
}

SwapPuzzle withDifficulty(SwapPuzzle puzzle, Difficulty difficulty)
{
    constexpr std::array sides{3, 4, 6};
    constexpr std::array shuffles{45, 80, 100};
    const int side = sides[static_cast<int>(difficulty)];
    puzzle.tiles = {side, side};
    puzzle.shuffle = shuffles[static_cast<int>(difficulty)];
    puzzle.showsNumbers = difficulty == Difficulty::Easy;
    return puzzle;
}

} // namespace puzzlewright
