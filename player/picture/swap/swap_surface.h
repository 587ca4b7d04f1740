#pragma once

#include "core/pack/picture_puzzle.h"
#include "core/play/swap_game.h"
#include "player/picture/game_surface.h"

namespace puzzlewright {

class SwapBoard;

class SwapSurface : public GameSurface {
    Q_OBJECT

public:
    SwapSurface(const PieceSet& pieces, const SwapPuzzle& puzzle, Recorder& recorder);

    [[nodiscard]] const SwapGame& game() const { return m_game; }
    [[nodiscard]] QString instructions() const override;
    void showHint() override;

private:
    const SwapGame& m_game;
    SwapBoard* m_board;
};

} // namespace puzzlewright
