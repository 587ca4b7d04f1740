#pragma once

#include "core/play/table_game.h"
#include "player/picture/piece_set.h"

#include <QWidget>

class QButtonGroup;
class QLabel;

namespace puzzlewright {

class PieceTray;

/// Where loose pieces are sorted off the table: a button for each holder, and the pieces in the open one.
class Holders : public QWidget {
    Q_OBJECT

public:
    Holders(const PieceSet& pieces, const TableGame& game);

    /// Follows the game.
    void refresh();
    void open(int holder);
    [[nodiscard]] PieceTray& tray() { return *m_tray; }
    /// The piece that is being dragged out of the open holder, or `Cut::none`.
    [[nodiscard]] int draggedPiece() const;
    /// The holder that would take a piece dropped at that point of the screen, or -1.
    [[nodiscard]] int holderAt(QPoint global) const;
    /// Highlights that holder, or none for -1.
    void light(int holder);

signals:
    void emptyingRequested(const QList<int>& pieces);

private:
    [[nodiscard]] QList<int> piecesIn(int holder) const;

    const TableGame& m_game;
    QButtonGroup* m_buttons;
    PieceTray* m_tray;
    QLabel* m_advice;
    QAction* m_empty;
};

} // namespace puzzlewright
