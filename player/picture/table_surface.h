#pragma once

#include "core/play/table_game.h"
#include "player/picture/game_surface.h"

namespace puzzlewright {

class TableCanvas;

/// A jigsaw played with loose pieces that snap together.
class TableSurface : public GameSurface {
    Q_OBJECT

public:
    TableSurface(const PieceSet& pieces, bool rotatesPieces, quint64 seed);

    [[nodiscard]] const TableGame& game() const { return m_game; }
    [[nodiscard]] Status status() const override;
    [[nodiscard]] QString instructions() const override;
    [[nodiscard]] QJsonObject save() const override { return m_game.save(); }
    bool restore(const QJsonObject& saved) override;
    void showHint() override;

protected:
    [[nodiscard]] QRectF pictureInWorld() const override;

private:
    void play(const TableGame::Move& move);
    void selectEdgePieces();

    TableGame m_game;
    TableCanvas* m_canvas;
};

} // namespace puzzlewright
