#include "tests/editor/editor_rig.h"

#include "editor/board/edit_canvas.h"
#include "editor/window/play_test.h"
#include "editor/window/properties/properties_panel.h"
#include "player/ui/banner.h"
#include "tests/support/boards.h"
#include "tests/support/input.h"

#include <QCoreApplication>
#include <QSettings>
#include <QTabBar>
#include <QTest>

namespace puzzlewright::test {

EditorRig::EditorRig(const QStringList& boards)
{
    Pack pack;
    for (const QString& board : boards) {
        pack.levels << Level{.title = QChar('A' + static_cast<int>(pack.levels.size())),
                             .puzzle = SokobanPuzzle{exactBoardOf(board)}};
    }
    document().reset(pack);
    m_window.resize(1280, 720); // Larger than the test platform's screen.
    activate(m_window);
    canvas().setFocus();
    QCoreApplication::processEvents(); // Lets the layout settle.
}

EditCanvas& EditorRig::canvas() const
{
    return *find<EditCanvas>();
}

PlayView* EditorRig::playView() const
{
    return find<PlayTest>()->view();
}

const SokobanPuzzle& EditorRig::puzzle()
{
    return *document().currentLevel()->sokoban();
}

QString EditorRig::board()
{
    return textOf(puzzle().board);
}

QString EditorRig::titles()
{
    QStringList titles;
    for (const Level& level : document().pack().levels) {
        titles << level.title;
    }
    return titles.join(',');
}

QString EditorRig::banners() const
{
    QString texts;
    for (const Banner* banner : m_window.findChildren<Banner*>()) {
        texts += banner->isVisible() ? banner->text() : QString();
    }
    return texts;
}

void EditorRig::stroke(const QList<Point>& cells, Qt::MouseButton button) const
{
    QWidget* viewport = canvas().viewport();
    pressMouse(viewport, canvas().centreOf(cells.first()), button);
    for (const Point cell : cells) {
        moveMouse(viewport, canvas().centreOf(cell));
    }
    releaseMouse(viewport, canvas().centreOf(cells.last()), button);
}

void EditorRig::showTab(const QString& title)
{
    m_window.resize(1280, 1000);
    QTabBar* tabs = find<PropertiesPanel>()->tabBar();
    QCoreApplication::processEvents();
    for (int tab = 0; tab < tabs->count(); ++tab) {
        if (tabs->tabText(tab) == title) {
            clickMouse(tabs, tabs->tabRect(tab).center());
        }
    }
    canvas().setFocus();
}

} // namespace puzzlewright::test
