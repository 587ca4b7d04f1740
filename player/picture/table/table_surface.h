#pragma once

#include "core/play/table_game.h"
#include "player/picture/game_surface.h"

#include <QTimer>

namespace puzzlewright {

class Banner;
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
    [[nodiscard]] QColor groundColour() const override;

protected:
    [[nodiscard]] QRectF pictureInWorld() const override;

private:
    void play(const TableGame::Move& move);
    void connectHolders();
    /// The selection, or else all that are shown outside the frame.
    [[nodiscard]] QList<int> piecesToSort();
    void gather(const QList<int>& pieces);
    void sortByColour();
    void lay(const TableGame::Lay& layout);
    void stow(int holder);
    void toggleLock();
    /// Says something over the table for a few seconds.
    void remark(const QString& text);

    const TableGame& m_game;
    Holders* m_holders;
    TableCanvas* m_canvas;
    QAction* m_edgesOnly;
    Banner* m_remark;
    QTimer m_remarkTime;
};

} // namespace puzzlewright
