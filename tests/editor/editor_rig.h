#pragma once

#include "editor/window/main_window.h"
#include "tests/support/scratch_home.h"

namespace puzzlewright {
class EditCanvas;
class PlayView;
} // namespace puzzlewright

namespace puzzlewright::test {

/// The real main window, on show and active, with what a test needs to find its way around it.
class EditorRig : public ScratchHome {
public:
    /// A Sokoban level for each board in exact notation, titled A, B, C and so on.
    explicit EditorRig(const QStringList& boards = {});

    [[nodiscard]] MainWindow& window() { return m_window; }
    [[nodiscard]] Document& document() { return m_window.document(); }
    template <typename Widget>
    [[nodiscard]] Widget* find(const QString& name = {}) const
    {
        return m_window.findChild<Widget*>(name);
    }
    [[nodiscard]] EditCanvas& canvas() const;
    /// Null while editing.
    [[nodiscard]] PlayView* playView() const;

    [[nodiscard]] const SokobanPuzzle& puzzle();
    /// The current level, in exact notation.
    [[nodiscard]] QString board();
    [[nodiscard]] QString titles();
    /// The texts of the banners on show.
    [[nodiscard]] QString banners() const;

    /// Presses on the first cell, jumps to each of the others and releases on the last.
    void stroke(const QList<Point>& cells, Qt::MouseButton button = Qt::LeftButton) const;
    /// One of those at the right, in a window tall enough to show all of it.
    void showTab(const QString& title);

private:
    MainWindow m_window;
};

} // namespace puzzlewright::test
