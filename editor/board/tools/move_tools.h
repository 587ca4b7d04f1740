#pragma once

#include "editor/board/tools/tool.h"

#include <QCoreApplication>

namespace puzzlewright {

/// Drags a box, the start, a target, a feature or a marker to another cell.
class MoveTool : public Tool {
    Q_DECLARE_TR_FUNCTIONS(MoveTool)

public:
    using Tool::Tool;

    void press(Point cell, bool isErasing) override;
    void drag(Point cell) override;
    void release() override;

private:
    Point m_from;
    std::optional<Sketch> m_sketch;
};

/// Drags out a selection or, begun inside one, moves its cells.
class SelectTool : public Tool {
    Q_DECLARE_TR_FUNCTIONS(SelectTool)

public:
    using Tool::Tool;

    void press(Point cell, bool isErasing) override;
    void drag(Point cell) override;
    void release() override;

private:
    Point m_anchor;
    Rect m_carried; ///< Where the moved cells came from. Empty while a selection is being dragged out.
    std::optional<Sketch> m_sketch;
};

/// Carries pasted cells under the pointer until a click lays them down.
class StampTool : public Tool {
    Q_DECLARE_TR_FUNCTIONS(StampTool)

public:
    StampTool(Workbench& bench, Board clip);

    [[nodiscard]] Board& clip() { return m_clip; }

    void hover(Point cell) override;
    void press(Point cell, bool isErasing) override;
    void drag(Point cell) override;
    void release() override;

private:
    [[nodiscard]] Sketch stampedAt(Point cell);

    Board m_clip;
    Point m_cell;
};

} // namespace puzzlewright
