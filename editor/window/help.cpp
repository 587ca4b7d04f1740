#include "editor/window/help.h"

#include <QBoxLayout>
#include <QCoreApplication>
#include <QDialog>
#include <QDialogButtonBox>
#include <QHeaderView>
#include <QMenuBar>
#include <QMessageBox>
#include <QTreeWidget>

namespace puzzlewright {
namespace {

struct Help {
    Q_DECLARE_TR_FUNCTIONS(Help)
};

/// The Undo and Redo entries name the step at hand.
QString nameOf(const QAction& action)
{
    if (action.shortcuts().contains(QKeySequence::Undo)) {
        return Help::tr("Undo");
    }
    return action.shortcuts().contains(QKeySequence::Redo) ? Help::tr("Redo") : QAction(action.text()).iconText();
}

void collectShortcuts(const QMenu& menu, QList<QStringList>& rows)
{
    for (const QAction* action : menu.actions()) {
        if (action->menu()) {
            collectShortcuts(*action->menu(), rows);
        } else if (!action->shortcut().isEmpty()) {
            rows << QStringList{nameOf(*action), action->shortcut().toString(QKeySequence::NativeText)};
        }
    }
}

void addGroup(QTreeWidget* tree, const QString& title, const QList<QStringList>& rows)
{
    auto* group = new QTreeWidgetItem(tree, {title});
    QFont font = tree->font();
    font.setWeight(QFont::DemiBold);
    group->setFont(0, font);
    for (const QStringList& row : rows) {
        new QTreeWidgetItem(group, row);
    }
}

} // namespace

void showShortcutSheet(QWidget* parent, const QMenuBar& menuBar)
{
    QDialog dialog(parent);
    dialog.setWindowTitle(Help::tr("Keyboard Shortcuts"));
    auto* tree = new QTreeWidget;
    tree->setAccessibleName(dialog.windowTitle());
    tree->setColumnCount(2);
    tree->setHeaderHidden(true);
    tree->setAlternatingRowColors(true);
    addGroup(tree, Help::tr("Canvas"),
             {{Help::tr("Erase"), Help::tr("Right button, or Backspace")},
              {Help::tr("Zoom"), Help::tr("Wheel")},
              {Help::tr("Pan"), Help::tr("Middle button, or Space and drag")},
              {Help::tr("Paint by keyboard"), Help::tr("Arrows and Enter; Shift drags")},
              {Help::tr("Cancel a stroke"), "Esc"}});
    addGroup(tree, Help::tr("Playing Sokoban"),
             {{Help::tr("Move"), Help::tr("Arrows, WASD or a click")},
              {Help::tr("Undo, redo, restart"), "Z, Y, R"},
              {Help::tr("Hint"), "H"},
              {Help::tr("Reverse mode"), "V"},
              {Help::tr("Step without pulling"), "Shift"},
              {Help::tr("Keep the position as a new level"), "K"},
              {Help::tr("Copy or paste moves"), "Ctrl+C, Ctrl+V"},
              {Help::tr("Play or pause the timeline"), Help::tr("Space")},
              {Help::tr("Back to the editor"), "Esc"}});
    addGroup(tree, Help::tr("Editing a picture"),
             {{Help::tr("Rotate"), "[, ]"},
              {Help::tr("Reset Crop and Rotation"), "\\"},
              {Help::tr("Replace Photo…"), "Ctrl+P"},
              {Help::tr("Backdrop Colour…"), "B"},
              {Help::tr("Add a Caption"), "T"},
              {Help::tr("Shade Flat Pieces"), "F"}});
    addGroup(tree, Help::tr("Playing a picture"),
             {{Help::tr("Move"), Help::tr("Arrows and Enter; Shift with an arrow swaps tiles")},
              {Help::tr("Zoom"), "+, -, 0"},
              {Help::tr("Hint"), "H"},
              {Help::tr("Pause"), "P"},
              {Help::tr("Undo"), "Z"},
              {Help::tr("Shuffle Again"), "Ctrl+R"},
              {Help::tr("Reference Picture"), "V"},
              {Help::tr("Ghost Picture"), "G"},
              {Help::tr("Turn Piece"), "R"},
              {Help::tr("Edge pieces"), "E"},
              {Help::tr("Sort the tray, or gather pieces on the table"), "C"},
              {Help::tr("Tidy the table, or sort it by colour"), "T, S"},
              {Help::tr("Put pieces into a holder"), "1 … 6"},
              {Help::tr("Next and previous piece on the table"), "N, B"},
              {Help::tr("Numbers on tiles"), "N"}});
    for (const QAction* menu : menuBar.actions()) {
        QList<QStringList> rows;
        collectShortcuts(*menu->menu(), rows);
        addGroup(tree, menu->iconText(), rows);
    }
    tree->expandAll();
    tree->header()->setSectionResizeMode(0, QHeaderView::ResizeToContents);

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    auto* layout = new QVBoxLayout(&dialog);
    layout->addWidget(tree);
    layout->addWidget(buttons);
    dialog.resize(600, 600);
    dialog.exec();
}

void showAbout(QWidget* parent)
{
    QMessageBox::about(
        parent, Help::tr("About Puzzlewright"),
        Help::tr("Puzzlewright %1\nA studio for Sokoban, jigsaw and tile-swap puzzles.\n\nMade with Qt %2.")
            .arg(QCoreApplication::applicationVersion(), qVersion()));
}

} // namespace puzzlewright
