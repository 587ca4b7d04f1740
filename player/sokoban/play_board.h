#pragma once

#include "core/sokoban/paths.h"
#include "player/sokoban/board_view.h"
#include "player/sokoban/shown_game.h"

namespace puzzlewright {

class MarksItem;

/// Turns keys, clicks and dragged boxes into the moves that they ask for. It changes nothing itself.
class PlayBoard : public BoardView {
    Q_OBJECT

public:
    explicit PlayBoard(ShownGame game, QWidget* parent = nullptr);

    /// Lets go of the chosen box. Call it whenever the game changes.
    void dropChoice();
    /// The cells that are lit for the chosen box.
    [[nodiscard]] std::vector<Point> litCells() const;

signals:
    void movesRequested(const puzzlewright::Moves& moves);
    void cellClicked(puzzlewright::Point cell);
    /// The pointer has come onto it.
    void cellPointedAt(puzzlewright::Point cell);
    /// The chosen box has no route at all, or none to where it was dragged.
    void boxRefused();

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override { mousePressEvent(event); }
    void mouseMoveEvent(QMouseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dragMoveEvent(QDragMoveEvent* event) override;
    void dragLeaveEvent(QDragLeaveEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void choose(Point box);
    void dragChosenBox();
    /// Frames the cell if the chosen box can get there.
    bool aimAt(Point cell);

    ShownGame m_game;
    std::optional<BoxRoutes> m_routes;
    QPoint m_pressPosition;
    std::optional<Point> m_pointedAt;
    MarksItem* m_destinations;
    MarksItem* m_frames;
};

} // namespace puzzlewright
