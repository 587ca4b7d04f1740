#pragma once

#include "core/pack/picture_puzzle.h"
#include "core/play/swap_game.h"
#include "player/picture/game_surface.h"

namespace puzzlewright {

class SwapBoard;

class SwapSurface : public GameSurface {
    Q_OBJECT

public:
    SwapSurface(const PieceSet& pieces, const SwapPuzzle& puzzle, quint64 seed);

    [[nodiscard]] const SwapGame& game() const { return m_game; }
    [[nodiscard]] Status status() const override;
    [[nodiscard]] QString instructions() const override;
    [[nodiscard]] QJsonObject save() const override { return m_game.save(); }
    bool restore(const QJsonObject& saved) override;
    void showHint() override;

private:
    SwapGame m_game;
    SwapBoard* m_board;
};

} // namespace puzzlewright
