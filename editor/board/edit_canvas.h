#pragma once

#include "core/sokoban/reshape.h"
#include "editor/board/tools/move_tools.h"
#include "player/sokoban/board_view.h"

namespace puzzlewright {

/// Feeds the mouse and keys to the current tool, and shows what the tool previews.
/// It changes no level: it asks for that through `edited`.
class EditCanvas : public BoardView, public Workbench {
    Q_OBJECT

public:
    explicit EditCanvas(QWidget* parent = nullptr);

    /// The document's board. An edit in progress is dropped.
    void showBoard(const Board& board);
    /// The board's cells moved because it grew or shrank: keeps the view and the selection with them.
    void followShift(Point shift);
    void setTool(Tool* tool);
    void setPaintSettings(const PaintSettings& settings);

    /// Drops the edit in progress, or the cells being pasted.
    void cancel();
    /// Shows a suggested edit as if it were made, until the next stroke or Esc. `takesClick` may keep a click on a cell
    /// from starting that stroke.
    void showProposal(const Sketch& sketch, std::function<bool(Point)> takesClick);
    void dropProposal();
    [[nodiscard]] bool isShowingProposal() const { return m_takesClick != nullptr; }
    /// From the document's board to the one on show.
    [[nodiscard]] const Relocation& shownRelocation() const { return m_relocation; }

    void startPasting(Board clip);
    /// Turns the cells being pasted, or else the selected ones. False if there are neither.
    bool turnSelection(Turn turn, const QString& text);

    [[nodiscard]] const Board& board() const override { return m_original; }
    [[nodiscard]] PaintSettings paintSettings() const override { return m_settings; }
    void previewClick(const Sketch& sketch) override;
    void previewDrag(const Sketch& sketch) override;
    void commit(const Sketch& sketch, const QString& text) override;
    [[nodiscard]] Rect selection() const override { return m_selection; }
    void select(Rect area) override;
    void pickBrush(const PaintSettings& brush) override { emit brushPicked(brush); }
    void playFrom(Point cell) override { emit playRequested(cell); }

signals:
    /// Another board is on show, with its top left cell at `origin`: the document's, or an edit in progress.
    void boardShown(const puzzlewright::Board& board, puzzlewright::Point origin);
    void edited(const puzzlewright::BoardPatch& patch, const QString& text);
    void paintSettingsChanged();
    void brushPicked(const puzzlewright::PaintSettings& brush);
    void playRequested(puzzlewright::Point cell);
    void pasted();
    void proposalDropped();
    void statusChanged(const QString& text);

protected:
    void drawPlane(QPainter* painter, const QRectF& exposed) override;
    void drawForeground(QPainter* painter, const QRectF& exposed) override;

    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override { mousePressEvent(event); }
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

private:
    [[nodiscard]] Tool& tool() { return m_stamp ? *m_stamp : *m_tool; }
    void pointAt(Point cell);
    void refreshHover();
    void clearHover();
    void press(bool isErasing);
    void release();

    Board m_original;
    PaintSettings m_settings;
    Tool* m_tool = nullptr;
    std::optional<StampTool> m_stamp;
    Rect m_selection;
    Rect m_selectionBeforeDrag;

    Point m_pointer; ///< The cell under the mouse or, when painting by keyboard, the cursor.
    bool m_isPointing = false;
    bool m_isCommitting = false;
    bool m_isDragging = false;
    bool m_isDraggingByKeys = false;
    bool m_isSpaceHeld = false;
    Rect m_previewed; ///< Where the board on show may differ from the document's.
    std::optional<Sketch> m_ghost;
    std::function<bool(Point)> m_takesClick;
    Relocation m_relocation = shiftedBy({});
};

} // namespace puzzlewright
