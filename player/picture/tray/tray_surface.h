#pragma once

#include "core/play/tray_game.h"
#include "player/picture/game_surface.h"

namespace puzzlewright {

class PieceTray;
class TrayBoard;

/// A jigsaw played by dragging pieces from a tray onto a board.
class TraySurface : public GameSurface {
    Q_OBJECT

public:
    TraySurface(const PieceSet& pieces, Recorder& recorder);

    [[nodiscard]] const TrayGame& game() const { return m_game; }
    [[nodiscard]] QString instructions() const override;
    void showHint() override;
    void refresh() override;

private:
    [[nodiscard]] double carryingScale() const;
    void place(int piece, int slot);
    void turn(int piece);
    void flyBack(int piece, int slot);

    const TrayGame& m_game;
    PieceTray* m_tray;
    TrayBoard* m_board;
    QAction* m_edgesOnly;
};

} // namespace puzzlewright
