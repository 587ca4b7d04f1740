#include "editor/board/tools/paint_tools.h"

#include "core/base/limits.h"

namespace puzzlewright {
namespace {

/// There is one start, and there are two teleports of a colour, so a stroke paints those only at its ends.
bool paintsEndsOnly(const PaintSettings& settings)
{
    return settings.brush == Brush::Start ||
           (settings.brush == Brush::Feature && settings.feature.kind == Feature::Kind::Teleport);
}

} // namespace

void PaintTool::hover(Point cell)
{
    Sketch sketch(bench().board());
    const PaintSettings settings = bench().paintSettings();
    paint(sketch, paintsEndsOnly(settings) ? std::vector{cell} : cellsBetween(cell, cell), settings);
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
    // An end follows the pointer, and must not wipe the cells that it passes.
    const bool isEndsOnly = paintsEndsOnly(m_settings);
    const bool keepsPaint = leavesTrail() && !isEndsOnly;
    if (!keepsPaint) {
        m_sketch.emplace(bench().board());
    }
    paint(*m_sketch, isEndsOnly ? std::vector{m_anchor, cell} : cellsBetween(m_anchor, cell), m_settings);
    if (keepsPaint) {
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
