#include "editor/levels/level_panel.h"

#include "editor/document/document.h"
#include "editor/document/level_editor.h"
#include "editor/levels/level_filter.h"
#include "editor/levels/level_list.h"
#include "editor/levels/pack_verdicts.h"
#include "editor/levels/search_bar.h"
#include "player/ui/icons.h"
#include "player/ui/menu_button.h"
#include "player/ui/widgets.h"

#include <QBoxLayout>
#include <QMenu>
#include <QPushButton>

namespace puzzlewright {

LevelPanel::LevelPanel(Document& document, PackRatings& ratings, QWidget* parent)
    : QWidget(parent)
    , m_document(document)
    , m_verdicts(new PackVerdicts(document, ratings, this))
    , m_filter(new LevelFilter(document, *m_verdicts, ratings, this))
    , m_list(new LevelList(document, *m_verdicts, *m_filter))
    , m_search(new SearchBar(document, *m_filter))
    , m_menu(new QMenu(tr("&Level"), this))
    , m_addMenu(new QMenu(this))
{
    connect(m_search, &SearchBar::accepted, this, [this] {
        m_list->setCurrentIndex(m_list->model()->index(0, 0));
        m_list->setFocus();
    });
    connect(&document, &Document::aboutToReset, this, [this] {
        m_search->clear();
        m_arrivals.clear();
    });
    connect(&document, &Document::rearranged, this, &LevelPanel::noteArrivals);
    connect(&document, &Document::wentToChange, this, [this] {
        if (!m_list->currentIndex().isValid()) { // The search hides it.
            m_search->clear();
        }
    });

    const QList<QAction*> arranging = createArrangeActions();
    m_list->setContextMenuPolicy(Qt::ActionsContextMenu);
    m_list->addActions(arranging);

    auto* add = new QPushButton(themedIcon("add"), tr("Add Level"));
    add->setMenu(m_addMenu);
    auto* buttons = new QHBoxLayout;
    buttons->setContentsMargins(8, 8, 6, 8);
    buttons->setSpacing(2);
    buttons->addWidget(add);
    buttons->addStretch();
    buttons->addWidget(new MenuButton(makeMenu(this, {}, tr("Manage"), arranging)));

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(m_search);
    layout->addWidget(m_list, 1);
    layout->addWidget(divider());
    layout->addLayout(buttons);
}

void LevelPanel::clearSearch()
{
    m_search->clear();
}

void LevelPanel::noteArrivals()
{
    const auto arrival = static_cast<int>(m_arrivals.size());
    for (const Level& level : m_document.pack().levels) {
        if (!m_arrivals.contains(level.id)) {
            m_arrivals.insert(level.id, arrival);
        }
    }
}

void LevelPanel::addNewLevelAction(QAction* action)
{
    m_menu->insertAction(m_menu->actions().value(m_addMenu->actions().size()), action);
    m_addMenu->addAction(action);
}

void LevelPanel::addSubmenu(QMenu* menu)
{
    const QList<QAction*> actions = m_menu->actions();
    m_menu->insertMenu(actions.value(actions.indexOf(m_list->actions().constLast()) + 1), menu);
    m_list->addAction(menu->menuAction());
}

void LevelPanel::addLevelMaker(const LevelMaker& maker)
{
    const auto digit = static_cast<Qt::Key>(Qt::Key_1 + m_newLevelActions.size());
    QAction* action = makeAction(this, maker.iconName, maker.text, {Qt::CTRL | digit});
    connect(action, &QAction::triggered, this, [this, add = maker.add] {
        m_search->clear();
        add();
        emit levelAdded();
    });
    m_newLevelActions << action;
    addNewLevelAction(action);
}

QList<QAction*> LevelPanel::createArrangeActions()
{
    QList<QAction*> actions;
    const auto add = [&](const QString& iconName, const QString& text, const QKeySequence& key, auto handler) {
        actions << makeAction(this, iconName, text, {key});
        connect(actions.last(), &QAction::triggered, this, handler);
    };
    add("duplicate", tr("&Duplicate Level"), Qt::CTRL | Qt::Key_D, [this] { duplicate(); });
    add({}, tr("&Rename Level"), Qt::Key_F2, [this] { m_list->edit(m_list->currentIndex()); });
    add("delete", tr("De&lete Level"), Qt::CTRL | Qt::Key_Delete, [this] { deleteSelectedLevels(); });
    add({}, tr("Move &Up"), Qt::ALT | Qt::Key_Up,
        [this] { m_list->moveSelectionBefore(m_list->selectedRows().constFirst() - 1); });
    add({}, tr("Move Do&wn"), Qt::ALT | Qt::Key_Down,
        [this] { m_list->moveSelectionBefore(m_list->selectedRows().constLast() + 2); });
    const QList<QAction*> onSelection = actions;
    add({}, tr("&Previous Level"), Qt::CTRL | Qt::Key_PageUp,
        [this] { m_document.setCurrentRow(m_document.currentRow() - 1); });
    add({}, tr("&Next Level"), Qt::CTRL | Qt::Key_PageDown,
        [this] { m_document.setCurrentRow(m_document.currentRow() + 1); });
    add("search", tr("Searc&h"), QKeySequence::Find, [this] { m_search->begin(); });

    m_menu->addSeparator();
    m_menu->addActions(actions);
    m_menu->insertSeparator(actions[onSelection.size()]);
    const auto enable = [this, actions] {
        for (QAction* action : actions) {
            action->setEnabled(m_document.currentLevel() != nullptr);
        }
    };
    connect(&m_document, &Document::rearranged, this, enable);
    enable();
    return onSelection;
}

QList<Level> LevelPanel::selectedLevels() const
{
    QList<Level> levels;
    for (const int row : m_list->selectedRows()) {
        levels << m_document.pack().levels.at(row);
    }
    return levels;
}

void LevelPanel::deleteSelectedLevels()
{
    const QList<int> rows = m_list->selectedRows();
    m_document.removeLevels(tr("Delete %n Level(s)", nullptr, static_cast<int>(rows.size())), rows);
}

void LevelPanel::duplicate()
{
    QList<Level> copies = selectedLevels();
    for (Level& copy : copies) {
        if (!copy.title.isEmpty()) {
            copy.title = tr("%1 (copy)").arg(copy.title);
        }
    }
    m_document.setCurrentRow(m_list->selectedRows().constLast());
    m_document.addLevels(tr("Duplicate %n Level(s)", nullptr, static_cast<int>(copies.size())), copies);
}

} // namespace puzzlewright
