#pragma once

#include "core/play/table_game.h"
#include "player/picture/game_surface.h"

namespace puzzlewright {

class Holders;
class TableCanvas;

/// A jigsaw played with loose pieces that snap together.
class TableSurface : public GameSurface {
    Q_OBJECT

public:
    TableSurface(const PieceSet& pieces, Recorder& recorder);

    [[nodiscard]] const TableGame& game() const { return m_game; }
    [[nodiscard]] QString instructions() const override;
    void showHint() override;
    void refresh() override;

protected:
    [[nodiscard]] QRectF pictureInWorld() const override;

private:
    void play(const TableGame::Move& move);
    void connectHolders();
    /// The selection, or else all that are shown.
    [[nodiscard]] QList<int> piecesToSort();
    void gather(const QList<int>& pieces);
    void sortByColour();
    void lay(const TableGame::Lay& layout);
    void stow(int holder);

    const TableGame& m_game;
    Holders* m_holders;
    TableCanvas* m_canvas;
    QAction* m_edgesOnly;
};

} // namespace puzzlewright
