#include "editor/board/tools/paint_tools.h"

#include "core/base/limits.h"

namespace puzzlewright {

void PaintTool::hover(Point cell)
{
    Sketch sketch(bench().board());
    paint(sketch, cellsBetween(cell, cell), bench().paintSettings());
    bench().previewClick(sketch);
}

void PaintTool::press(Point cell, bool isErasing)
{
    m_settings = bench().paintSettings();
    if (isErasing) {
        m_settings.brush = Brush::Eraser;
    }
    m_anchor = cell;
    m_sketch.emplace(bench().board());
    drag(cell);
}

void PaintTool::drag(Point cell)
{
    // The start follows the pointer, and must not wipe the cells that it passes.
    if (!leavesTrail() || m_settings.brush == Brush::Start) {
        m_sketch.emplace(bench().board());
    }
    const std::vector<Point> cells =
        m_settings.brush == Brush::Start ? std::vector{cell} : cellsBetween(m_anchor, cell);
    paint(*m_sketch, cells, m_settings);
    if (leavesTrail()) {
        m_anchor = cell;
    }
    bench().previewDrag(*m_sketch);
}

void PaintTool::release()
{
    bench().commit(*m_sketch, m_settings.brush == Brush::Eraser ? tr("Erase") : tr("Paint"));
}

template <bool IsFilled>
std::vector<Point> RectangleTool<IsFilled>::cellsBetween(Point from, Point to) const
{
    const Rect reach = Rect::spanning(from, from).grownBy(limits::boardSide);
    return rectanglePoints(Rect::spanning(from, to).intersected(reach), IsFilled);
}

template class RectangleTool<false>;
template class RectangleTool<true>;

std::vector<Point> FillTool::cellsBetween(Point /*from*/, Point to) const
{
    return fillPoints(bench().board(), to);
}

} // namespace puzzlewright
