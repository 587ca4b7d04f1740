#pragma once

#include "editor/board/tools/tool.h"

namespace puzzlewright {

/// Takes up the brush that painted a cell.
class PickerTool : public Tool {
public:
    using Tool::Tool;

    void press(Point cell, bool /*isErasing*/) override { m_cell = cell; }
    void release() override { bench().pickBrush(brushOf(bench().board().at(m_cell))); }

private:
    Point m_cell;
};

/// Starts a play-test with the player on another cell than the start.
class PlayHereTool : public Tool {
public:
    using Tool::Tool;

    void hover(Point cell) override
    {
        if (isFree(bench().board().at(cell))) {
            Sketch sketch(bench().board());
            sketch.set(cell, withStart(sketch.at(cell)));
            bench().previewClick(sketch);
        }
    }
    void press(Point cell, bool /*isErasing*/) override { m_cell = cell; }
    void release() override
    {
        if (isFree(bench().board().at(m_cell))) {
            bench().playFrom(m_cell);
        }
    }

private:
    Point m_cell;
};

} // namespace puzzlewright
