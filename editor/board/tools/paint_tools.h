#pragma once

#include "editor/board/tools/tool.h"

#include <QCoreApplication>

namespace puzzlewright {

/// Paints the current brush on the cells that a drag covers.
class PaintTool : public Tool {
    Q_DECLARE_TR_FUNCTIONS(PaintTool)

public:
    using Tool::Tool;

    void hover(Point cell) override;
    void press(Point cell, bool isErasing) override;
    void drag(Point cell) override;
    void release() override;

protected:
    [[nodiscard]] virtual std::vector<Point> cellsBetween(Point from, Point to) const = 0;
    /// True if each move of the pointer adds to the paint, false if it replaces it.
    [[nodiscard]] virtual bool leavesTrail() const { return false; }

private:
    PaintSettings m_settings;
    Point m_anchor;
    std::optional<Sketch> m_sketch;
};

class LineTool : public PaintTool {
public:
    using PaintTool::PaintTool;

protected:
    [[nodiscard]] std::vector<Point> cellsBetween(Point from, Point to) const override { return linePoints(from, to); }
};

/// Joins the pointer's positions with lines, so that a fast stroke has no gaps.
class BrushTool : public LineTool {
public:
    using LineTool::LineTool;

protected:
    [[nodiscard]] bool leavesTrail() const override { return true; }
};

template <bool IsFilled>
class RectangleTool : public PaintTool {
public:
    using PaintTool::PaintTool;

protected:
    [[nodiscard]] std::vector<Point> cellsBetween(Point from, Point to) const override;
};

class FillTool : public PaintTool {
public:
    using PaintTool::PaintTool;

protected:
    [[nodiscard]] std::vector<Point> cellsBetween(Point /*from*/, Point to) const override;
};

} // namespace puzzlewright
