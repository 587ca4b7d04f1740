#pragma once

#include "core/play/table_game.h"
#include "player/picture/game_surface.h"

namespace puzzlewright {

class TableCanvas;

/// A jigsaw played with loose pieces that snap together.
class TableSurface : public GameSurface {
    Q_OBJECT

public:
    TableSurface(const PieceSet& pieces, Recorder& recorder);

    [[nodiscard]] const TableGame& game() const { return m_game; }
    [[nodiscard]] QString instructions() const override;
    void showHint() override;

protected:
    [[nodiscard]] QRectF pictureInWorld() const override;

private:
    void play(const TableGame::Move& move);
    void selectEdgePieces();

    const TableGame& m_game;
    TableCanvas* m_canvas;
};

} // namespace puzzlewright
