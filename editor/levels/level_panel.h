#pragma once

#include <QWidget>

class QLineEdit;
class QMenu;

namespace puzzlewright {

class Document;
class LevelList;
struct Level;
struct LevelMaker;

/// The left of the window: the level list, its search field, and the actions that add and arrange levels.
class LevelPanel : public QWidget {
    Q_OBJECT

public:
    explicit LevelPanel(Document& document, QWidget* parent = nullptr);

    [[nodiscard]] LevelList& list() const { return *m_list; }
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

    Document& m_document;
    LevelList* m_list;
    QLineEdit* m_search;
    QMenu* m_menu;
    QMenu* m_addMenu;
    QList<QAction*> m_newLevelActions;
};

} // namespace puzzlewright
