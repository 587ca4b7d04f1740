#pragma once

#include "core/sokoban/painting.h"

#include <QString>

namespace puzzlewright {

/// What a tool can see and do. The canvas is the one implementation.
class Workbench {
public:
    virtual ~Workbench() = default;

    /// As the document has it, without the edit in progress.
    [[nodiscard]] virtual const Board& board() const = 0;
    [[nodiscard]] virtual PaintSettings paintSettings() const = 0;

    /// Shows faintly what a click would do.
    virtual void previewClick(const Sketch& sketch) = 0;
    /// Shows an edit in progress as if it were made, verdict and all.
    virtual void previewDrag(const Sketch& sketch) = 0;
    /// Makes the edit, as one undo step named `text`.
    virtual void commit(const Sketch& sketch, const QString& text) = 0;

    /// Empty for none.
    [[nodiscard]] virtual Rect selection() const = 0;
    virtual void select(Rect area) = 0;
    virtual void pickBrush(const PaintSettings& brush) = 0;
    virtual void playFrom(Point cell) = 0;
};

/// Gets the pointer's cells from the canvas: `hover`, or `press`, any number of `drag` and then `release`.
/// A drag that is cancelled just ends, and the next `press` begins afresh.
class Tool {
public:
    explicit Tool(Workbench& bench)
        : m_bench(bench)
    {
    }
    virtual ~Tool() = default;

    virtual void hover(Point /*cell*/) {}
    /// `isErasing` is for the right button.
    virtual void press(Point cell, bool isErasing) = 0;
    virtual void drag(Point /*cell*/) {}
    virtual void release() {}

protected:
    [[nodiscard]] Workbench& bench() const { return m_bench; }

private:
    Workbench& m_bench;
};

} // namespace puzzlewright
