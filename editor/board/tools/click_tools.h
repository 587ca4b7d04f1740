#pragma once

#include "core/sokoban/mechanics.h"
#include "editor/board/tools/tool.h"

namespace puzzlewright {

/// Takes up the brush that painted a cell.
class PickerTool : public Tool {
public:
    using Tool::Tool;

    void press(Point cell, bool /*isErasing*/) override { m_cell = cell; }
    void release() override { bench().pickBrush(pickedFrom(bench().board().layersAt(m_cell))); }

private:
    Point m_cell;
};

/// Starts a play-test with the player on another cell than the start.
class PlayHereTool : public Tool {
public:
    using Tool::Tool;

    void hover(Point cell) override
    {
        if (canStartOn(cell)) {
            Sketch sketch(bench().board());
            sketch.set(cell, withStart(sketch.at(cell)));
            bench().previewClick(sketch);
        }
    }
    void press(Point cell, bool /*isErasing*/) override { m_cell = cell; }
    void release() override
    {
        if (canStartOn(m_cell)) {
            bench().playFrom(m_cell);
        }
    }

private:
    [[nodiscard]] bool canStartOn(Point cell) const
    {
        const CellLayers layers = bench().board().layersAt(cell);
        return isFree(layers.cell) && (!layers.feature || fitsOn(layers.feature, withStart(layers.cell)));
    }

    Point m_cell;
};

} // namespace puzzlewright
