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
    TraySurface(const PieceSet& pieces, bool rotatesPieces, quint64 seed);

    [[nodiscard]] const TrayGame& game() const { return m_game; }
    [[nodiscard]] Status status() const override;
    [[nodiscard]] QString instructions() const override;
    [[nodiscard]] QJsonObject save() const override { return m_game.save(); }
    bool restore(const QJsonObject& saved) override;
    void showHint() override;

private:
    [[nodiscard]] double carryingScale() const;
    void place(int piece, int slot);
    void turn(int piece);
    void flyBack(int piece, int slot);

    TrayGame m_game;
    PieceTray* m_tray;
    TrayBoard* m_board;
    QAction* m_edgesOnly;
};

} // namespace puzzlewright
