#include "editor/board/tool_box.h"

#include "editor/board/brushes.h"
#include "editor/board/edit_canvas.h"
#include "editor/board/tools/click_tools.h"
#include "editor/board/tools/paint_tools.h"
#include "player/ui/menu_button.h"
#include "player/ui/widgets.h"

#include <QActionGroup>
#include <QBoxLayout>

namespace puzzlewright {

ToolBox::ToolBox(EditCanvas& canvas, QWidget* page)
    : QObject(page)
    , m_canvas(canvas)
    , m_page(page)
    , m_toolActions(new QActionGroup(this))
    , m_brushes(new Brushes(page))
    , m_mirrorLeftRight(makeAction(page, {}, tr("Paint Symmetrically, Left and Right"), {Qt::Key_X}))
    , m_mirrorTopBottom(makeAction(page, {}, tr("Paint Symmetrically, Top and Bottom"), {Qt::Key_Y}))
    , m_addWalls(makeAction(page, {}, tr("Automatic Walls"), {Qt::Key_A}))
{
    m_brushes->setSkin(canvas.atlas().skin());
    connect(m_brushes, &Brushes::changed, this, &ToolBox::applySettings);
    connect(m_brushes, &Brushes::taken, this, &ToolBox::returnToPainting);
    for (QAction* option : options()) {
        option->setCheckable(true);
        connect(option, &QAction::toggled, this, &ToolBox::applySettings);
    }

    m_brushTool = addTool<BrushTool>("brush", tr("Brush"), Qt::Key_B);
    m_shapeTools = {addTool<LineTool>("line", tr("Line"), Qt::Key_L),
                    addTool<RectangleTool<false>>("rectangle", tr("Rectangle"), Qt::Key_R),
                    addTool<RectangleTool<true>>("rectangle-filled", tr("Filled Rectangle"), Qt::Key_F),
                    addTool<FillTool>("fill", tr("Flood Fill"), Qt::Key_G)};
    m_moveTool = addTool<MoveTool>("move", tr("Move a Box, Target or Start"), Qt::Key_M);
    m_moveTool->setIconText(tr("Move"));
    m_selectTool = addTool<SelectTool>("select", tr("Select"), Qt::Key_S);
    addTool<PickerTool>("picker", tr("Picker"), Qt::Key_I);
    addTool<PlayHereTool>("play-here", tr("Play from Here"), Qt::Key_P);
    m_brushTool->trigger();

    connect(&canvas, &EditCanvas::brushPicked, m_brushes, &Brushes::take);
    connect(&canvas, &EditCanvas::playRequested, this, &ToolBox::returnToPainting);
    connect(&canvas, &EditCanvas::pasted, this, &ToolBox::chooseSelectTool);
}

template <typename Kind>
QAction* ToolBox::addTool(const QString& iconName, const QString& text, Qt::Key key)
{
    return addTool(std::make_unique<Kind>(m_canvas), iconName, text, key);
}

QAction* ToolBox::addTool(std::unique_ptr<Tool> newTool, const QString& iconName, const QString& text, Qt::Key key)
{
    Tool* tool = m_tools.emplace_back(std::move(newTool)).get();
    QAction* action = m_toolActions->addAction(makeAction(m_page, iconName, text, {key}));
    action->setCheckable(true);
    connect(action, &QAction::triggered, this, [this, tool, action] {
        m_canvas.setTool(tool);
        if (action != m_selectTool) {
            m_canvas.select({});
        }
        if (dynamic_cast<PaintTool*>(tool)) {
            m_lastPaintTool = action;
        }
    });
    return action;
}

QList<QAction*> ToolBox::tools() const
{
    return m_toolActions->actions();
}

QWidget* ToolBox::createRail() const
{
    constexpr auto style = Qt::ToolButtonTextUnderIcon;
    QList<QAction*> rarer = tools();
    rarer.removeIf([this](QAction* tool) {
        return tool == m_brushTool || tool == m_moveTool || tool == m_selectTool || m_shapeTools.contains(tool);
    });
    auto* rail = new QWidget;
    auto* column = new QVBoxLayout(rail);
    column->setContentsMargins(4, 2, 4, 2);
    column->setSpacing(4);
    const auto add = [column](QToolButton* button) {
        button->setIconSize({20, 20});
        button->setSizePolicy(QSizePolicy::Minimum, QSizePolicy::Fixed);
        button->setMinimumWidth(60);
        column->addWidget(button);
    };
    add(toolButton(m_brushTool, style));
    add(new MenuButton(makeMenu(rail, "shapes", tr("Shapes"), m_shapeTools), style));
    add(toolButton(m_moveTool, style));
    add(toolButton(m_selectTool, style));
    add(new MenuButton(makeMenu(rail, "more", tr("More"), rarer), style));
    column->addWidget(divider());
    add(new MenuButton(makeMenu(rail, "options", tr("Options"), options()), style));
    column->addStretch();
    return rail;
}

void ToolBox::chooseSelectTool()
{
    m_selectTool->trigger();
}

void ToolBox::returnToPainting()
{
    if (!m_lastPaintTool->isChecked()) {
        m_lastPaintTool->trigger();
    }
}

void ToolBox::applySettings()
{
    PaintSettings settings = m_brushes->inHand();
    settings.mirrorsLeftRight = m_mirrorLeftRight->isChecked();
    settings.mirrorsTopBottom = m_mirrorTopBottom->isChecked();
    settings.addsWalls = m_addWalls->isChecked();
    m_canvas.setPaintSettings(settings);
}

} // namespace puzzlewright
