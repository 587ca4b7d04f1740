#pragma once

#include "editor/document/document.h"
#include "editor/recovery/autosave.h"
#include "player/ui/preferences.h"

#include <QMainWindow>

class QStackedWidget;

namespace puzzlewright {

class ClipboardActions;
class EditPage;
class PackChecks;
class Publisher;
class DocumentFile;
class PlayTest;

/// Wires the document, the editing page and the play-test to menus and a tool bar.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    explicit MainWindow(QWidget* parent = nullptr);
    ~MainWindow() override;

    [[nodiscard]] Document& document() { return m_document; }
    [[nodiscard]] DocumentFile& file() const { return *m_file; }

protected:
    bool focusNextPrevChild(bool isForwards) override;
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void createFileMenu();
    void createEditMenu();
    void createPackMenu();
    void createLevelMenus();
    void createViewMenu();
    void createPartyMenu();
    void createHelpMenu();
    void connectPlayTest();
    void setPlaying(bool isPlaying);
    void updateTitle();

    Preferences m_preferences;
    Document m_document;
    QStackedWidget* m_stack;
    EditPage* m_page;
    PlayTest* m_playTest;
    DocumentFile* m_file;
    Publisher* m_publisher;
    PackChecks* m_checks;
    ClipboardActions* m_clipboard;
    QToolBar* m_toolBar;
    Autosave m_autosave;
    QList<QMenu*> m_editingMenus; ///< Disabled during a play-test, which frees their keys.
};

} // namespace puzzlewright
