#pragma once

#include "core/report/duplicates.h"

#include <QWidget>

class QMenu;

namespace puzzlewright {

class Document;
class LevelFilter;
class LevelList;
class PackRatings;
class PackVerdicts;
class SearchBar;
struct LevelMaker;

/// The left of the window: the level list, its search field, and the actions that add and arrange levels.
class LevelPanel : public QWidget {
    Q_OBJECT

public:
    LevelPanel(Document& document, PackRatings& ratings, QWidget* parent = nullptr);

    [[nodiscard]] LevelList& list() const { return *m_list; }
    [[nodiscard]] PackVerdicts& verdicts() const { return *m_verdicts; }
    [[nodiscard]] const LevelFilter& filter() const { return *m_filter; }
    void clearSearch();
    /// Since the pack was opened.
    [[nodiscard]] const Arrivals& arrivals() const { return m_arrivals; }
    /// All of this panel's actions.
    [[nodiscard]] QMenu* menu() const { return m_menu; }
    /// Those that add a level of each kind.
    [[nodiscard]] const QList<QAction*>& newLevelActions() const { return m_newLevelActions; }

    [[nodiscard]] QList<Level> selectedLevels() const;
    void deleteSelectedLevels();
    /// Its key is Ctrl and the next digit.
    void addLevelMaker(const LevelMaker& maker);
    /// Lists another way to make levels in the menus.
    void addNewLevelAction(QAction* action);
    /// To a level's context menu, and beside those actions in the panel's menu.
    void addSubmenu(QMenu* menu);

signals:
    /// The designer will want to work on the new level next.
    void levelAdded();

private:
    [[nodiscard]] QList<QAction*> createArrangeActions();
    void duplicate();
    void noteArrivals();

    Document& m_document;
    PackVerdicts* m_verdicts;
    LevelFilter* m_filter;
    LevelList* m_list;
    SearchBar* m_search;
    Arrivals m_arrivals;
    QMenu* m_menu;
    QMenu* m_addMenu;
    QList<QAction*> m_newLevelActions;
};

} // namespace puzzlewright
