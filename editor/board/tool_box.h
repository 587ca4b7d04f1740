#pragma once

#include "editor/board/tools/tool.h"

#include <QObject>

#include <memory>

class QAction;
class QActionGroup;

namespace puzzlewright {

class Brushes;
class EditCanvas;

/// The tools, brushes and painting options, as actions that set the canvas up.
class ToolBox : public QObject {
    Q_OBJECT

public:
    ToolBox(EditCanvas& canvas, QWidget* page);

    [[nodiscard]] QList<QAction*> tools() const;
    [[nodiscard]] Brushes& brushes() const { return *m_brushes; }
    [[nodiscard]] QList<QAction*> options() const { return {m_mirrorLeftRight, m_mirrorTopBottom, m_addWalls}; }

    QAction* addTool(std::unique_ptr<Tool> newTool, const QString& iconName, const QString& text, Qt::Key key);
    /// Labelled buttons for the everyday tools, and menus for the rest. Add all tools first.
    [[nodiscard]] QWidget* createRail() const;
    void chooseSelectTool();

private:
    template <typename Kind>
    QAction* addTool(const QString& iconName, const QString& text, Qt::Key key);
    void returnToPainting();
    void applySettings();

    EditCanvas& m_canvas;
    QWidget* m_page;
    std::vector<std::unique_ptr<Tool>> m_tools;
    QActionGroup* m_toolActions;
    Brushes* m_brushes;
    QAction* m_brushTool = nullptr;
    QList<QAction*> m_shapeTools;
    QAction* m_moveTool = nullptr;
    QAction* m_selectTool = nullptr;
    QAction* m_lastPaintTool = nullptr;
    QAction* m_mirrorLeftRight;
    QAction* m_mirrorTopBottom;
    QAction* m_addWalls;
};

} // namespace puzzlewright
