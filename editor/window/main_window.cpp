#include "editor/window/main_window.h"

#include "editor/assist/assist_panel.h"
#include "editor/assist/difficulty_sort.h"
#include "editor/levels/level_list.h"
#include "editor/levels/level_panel.h"
#include "editor/playtests/pack_evidence.h"
#include "editor/sokoban/sokoban_editor.h"
#include "editor/window/clipboard_actions.h"
#include "editor/window/context_help.h"
#include "editor/window/edit_page.h"
#include "editor/window/help.h"
#include "editor/window/pack_checks.h"
#include "editor/window/play_test.h"
#include "editor/window/properties/properties_panel.h"
#include "editor/window/properties/settings_clipboard.h"
#include "editor/window/publishing/publisher.h"
#include "editor/window/publishing/share_menu.h"
#include "editor/window/storage/document_file.h"
#include "editor/window/storage/recent_files.h"
#include "editor/window/storage/recovery_offer.h"
#include "editor/window/welcome_page.h"
#include "player/party/party_actions.h"
#include "player/ui/file_dialogs.h"
#include "player/ui/icons.h"
#include "player/ui/keyboard_focus.h"
#include "player/ui/widgets.h"

#include <QBoxLayout>
#include <QCloseEvent>
#include <QFileDialog>
#include <QMenuBar>
#include <QMimeData>
#include <QPushButton>
#include <QScreen>
#include <QSettings>
#include <QStackedWidget>
#include <QStatusBar>
#include <QToolBar>
#include <QToolButton>

namespace puzzlewright {
namespace {

template <typename Handler>
QAction* addCommand(QMenu* menu, const QString& iconName, const QString& text, const QList<QKeySequence>& keys,
                    Handler handler)
{
    QAction* action = makeAction(menu, iconName, text, keys);
    QObject::connect(action, &QAction::triggered, menu, handler);
    return action;
}

} // namespace

MainWindow::MainWindow(QWidget* parent)
    : QMainWindow(parent)
    , m_stack(new QStackedWidget)
    , m_page(new EditPage(m_document))
    , m_playTest(new PlayTest(m_document))
    , m_file(new DocumentFile(m_document, *m_page))
    , m_publisher(new Publisher(m_document, *m_file, *m_page))
    , m_checks(new PackChecks(m_document, *m_page))
    , m_clipboard(new ClipboardActions(m_document, *m_page))
    , m_toolBar(new QToolBar(tr("Tool Bar")))
    , m_autosave(m_document, [this] { return m_file->origin(); })
{
    auto* editing = new QWidget;
    auto* layout = new QVBoxLayout(editing);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(m_toolBar);
    layout->addWidget(divider());
    layout->addWidget(new RecoveryOffer(*m_file, m_autosave, editing));
    layout->addWidget(m_page, 1);
    m_stack->addWidget(editing);
    m_stack->addWidget(m_playTest);
    setCentralWidget(m_stack);
    setAcceptDrops(true);
    statusBar()->setSizeGripEnabled(false);

    m_page->levelPanel().addSubmenu(new ShareMenu(m_document, *m_file, *m_page));
    m_toolBar->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    createFileMenu();
    createEditMenu();
    createPackMenu();
    createLevelMenus();
    createPartyMenu();
    createViewMenu();
    createHelpMenu();
    connectPlayTest();

    const auto showStatus = [this](const QString& text) { statusBar()->showMessage(text, 6000); };
    connect(m_page, &EditPage::statusChanged, this, showStatus);
    connect(m_playTest, &PlayTest::statusChanged, this, showStatus);
    connect(m_clipboard, &ClipboardActions::filesReceived, m_file, &DocumentFile::receive, Qt::QueuedConnection);
    connect(m_file, &DocumentFile::pathChanged, this, &MainWindow::updateTitle);
    connect(&m_document, &Document::detailsChanged, this, &MainWindow::updateTitle);
    connect(&m_document.undoStack(), &QUndoStack::cleanChanged, this, &MainWindow::updateTitle);
    connect(&m_autosave, &Autosave::failed, this, [this](const Error& error) {
        m_page->banner().showMessage(Tone::Bad,
                                     tr("No recovery copy can be kept, so save often. %1").arg(error.message));
        m_page->banner().offerDismiss();
    });
    m_document.reset({});

    const QSettings settings;
    resize(QSize(1280, 720).boundedTo(screen()->availableSize()));
    restoreGeometry(settings.value("window/geometry").toByteArray());
    m_page->restoreState(settings.value("window/panels").toByteArray());
}

MainWindow::~MainWindow()
{
    delete m_stack; // The pages refer to the document, which goes before the base class would delete them.
}

void MainWindow::createFileMenu()
{
    QMenu* menu = menuBar()->addMenu(tr("&File"));
    const auto openPath = [this](const QString& path) {
        if (!path.isEmpty()) {
            m_file->receive({path});
        }
    };
    addCommand(menu, "new", tr("&New Pack"), {QKeySequence::New}, [this] { m_file->newPack(); });
    QAction* open = addCommand(menu, "open", tr("&Open…"), {QKeySequence::Open},
                               [this, openPath] { openPath(askPathToOpen(this, tr("Open"))); });
    addCommand(menu, {}, tr("Open &Folder…"), {Qt::CTRL | Qt::SHIFT | Qt::Key_O},
               [this, openPath] { openPath(askFolderToOpen(this, tr("Open Folder"))); });
    auto* recent = new RecentFiles(this);
    menu->addMenu(recent);
    connect(recent, &RecentFiles::chosen, this, openPath);
    QAction* reopen = addCommand(menu, {}, tr("Reopen with En&coding…"), {}, [this] { m_file->reopenWithEncoding(); });
    connect(m_file, &DocumentFile::pathChanged, this, [this, reopen] { reopen->setEnabled(m_file->isText()); });
    reopen->setEnabled(false);
    menu->addSeparator();
    QAction* save = addCommand(menu, "save", tr("&Save"), {QKeySequence::Save}, [this] { m_file->save(); });
    addCommand(menu, {}, tr("Save &As…"), {Qt::CTRL | Qt::SHIFT | Qt::Key_S},
               [this] { m_file->saveAs(*formatNamed("pack")); });
    addCommand(menu, {}, tr("Save as Fol&der…"), {}, [this] { m_file->saveAs(*formatNamed("folder")); });
    menu->addSeparator();
    addCommand(menu, {}, tr("&Quit"), {Qt::CTRL | Qt::Key_Q}, [this] { close(); })->setMenuRole(QAction::QuitRole);

    m_toolBar->addAction(save);
    m_toolBar->addSeparator();

    auto* welcome = new WelcomePage(m_page->levelPanel().newLevelActions(), open);
    connect(welcome, &WelcomePage::packChosen, this, openPath);
    m_page->setEmptyPage(welcome);
}

void MainWindow::createEditMenu()
{
    QMenu* menu = menuBar()->addMenu(tr("&Edit"));
    QAction* undo = m_document.undoStack().createUndoAction(this, tr("&Undo"));
    QAction* redo = m_document.undoStack().createRedoAction(this, tr("&Redo"));
    undo->setIconText(tr("Undo")); // The menu names the step, but a button must keep its width.
    redo->setIconText(tr("Redo"));
    undo->setIcon(themedIcon("undo"));
    redo->setIcon(themedIcon("redo"));
    setShortcuts(undo, {Qt::CTRL | Qt::Key_Z});
    setShortcuts(redo, {Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y});
    menu->addActions({undo, redo});
    menu->addSeparator();
    menu->addActions(m_clipboard->actions());
    auto* settings = new SettingsClipboard(m_document, m_page);
    connect(settings, &SettingsClipboard::statusChanged, m_page, &EditPage::statusChanged);
    menu->addSeparator();
    menu->addActions(settings->actions());
    m_page->levelPanel().list().addActions(settings->actions());
    m_toolBar->addActions({undo, redo});
    m_editingMenus << menu;
}

void MainWindow::createPackMenu()
{
    QMenu* menu = menuBar()->addMenu(tr("Pac&k"));
    menu->addAction(m_page->overviewToggle());
    QAction* settings = addCommand(menu, {}, tr("Title and &Settings"), {}, [this] { m_page->showPackSettings(); });
    QAction* look = m_page->properties().lookAction();
    menu->addAction(look);
    menu->addSeparator();
    addCommand(menu, {}, tr("Add &Levels from File…"), {Qt::CTRL | Qt::Key_I}, [this] {
        if (const QString path = askPathToOpen(this, tr("Add Levels")); !path.isEmpty()) {
            m_file->addLevelsFrom(path);
        }
    });
    addCommand(menu, {}, tr("Add &Testers' Attempts…"), {}, [this] {
        const QStringList paths = QFileDialog::getOpenFileNames(this, tr("Add Testers' Attempts"), {},
                                                                tr("Playtest files (*.pwplay);;All files (*)"));
        if (!paths.isEmpty()) {
            m_page->evidence().receive(this, paths);
        }
    });
    menu->addSeparator();
    menu->addActions(m_checks->actions());
    QAction* sort = addCommand(menu, "sort", tr("Sort by &Difficulty"), {},
                               [this] { sortByDifficulty(m_document, m_page->sokobanEditor().ratings(), this); });
    menu->addSeparator();
    menu->addActions({m_publisher->publishAction(), m_publisher->publishAllAction()});
    m_editingMenus << menu;

    connect(&m_document, &Document::rearranged, this, [this, settings, look, sort] {
        for (QAction* action : m_checks->actions() + QList{settings, look}) {
            action->setEnabled(m_document.currentLevel() != nullptr);
        }
        sort->setEnabled(m_document.pack().has(&KindTraits::hasSolutions));
    });
}

void MainWindow::createLevelMenus()
{
    QMenu* menu = m_page->levelPanel().menu();
    menuBar()->addMenu(menu);
    menuBar()->addMenu(m_page->sokobanEditor().menu());
    menu->addSeparator();
    menu->addAction(m_page->properties().giftAction());
    menu->addActions(m_page->versionActions());
    menu->addSeparator();
    QAction* play = addCommand(menu, "play", tr("Play-&test"), {Qt::Key_F5},
                               [this] { m_playTest->playCurrentLevel(m_page->sokobanEditor().proposal()); });
    connect(m_page->sokobanEditor().assistPanel(), &AssistPanel::playRequested, play, &QAction::trigger);
    m_editingMenus << menu;

    auto* publishButton = new QPushButton(themedIcon("export"), tr("Publish…"));
    publishButton->setToolTip(m_publisher->publishAction()->toolTip());
    connect(publishButton, &QPushButton::clicked, m_publisher->publishAction(), &QAction::trigger);
    auto* playButton = new QPushButton(themedIcon("play", Qt::white), play->iconText());
    playButton->setToolTip(play->toolTip());
    makePrimary(playButton);
    connect(playButton, &QPushButton::clicked, play, &QAction::trigger);
    auto* buttons = new QWidget;
    auto* row = new QHBoxLayout(buttons);
    row->setContentsMargins(0, 2, 6, 2);
    row->addStretch();
    row->addWidget(toolButton(m_page->overviewToggle(), Qt::ToolButtonTextBesideIcon));
    row->addWidget(publishButton);
    row->addWidget(playButton);
    buttons->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    m_toolBar->addWidget(buttons);

    connect(&m_document, &Document::rearranged, this, [this, play, buttons] {
        const bool hasLevels = m_document.currentLevel() != nullptr;
        play->setEnabled(hasLevels);
        buttons->setEnabled(hasLevels);
        m_page->sokobanEditor().menu()->menuAction()->setVisible(m_document.pack().has(&KindTraits::usesTiles));
    });
}

void MainWindow::createPartyMenu()
{
    auto* party = new PartyActions(*this, [this] { return m_document.pack(); });
    menuBar()->addMenu(party->menu());
    party->offerPlaytests();
    connect(party, &PartyActions::playedOn, &m_page->evidence(), &PackEvidence::collect);
    connect(&m_document, &Document::rearranged, party,
            [this, party] { party->setHasPack(m_document.currentLevel() != nullptr); });
}

void MainWindow::createViewMenu()
{
    QMenu* menu = menuBar()->addMenu(tr("&View"));
    const auto zoom = [this](int steps) {
        return [this, steps] {
            if (LevelEditor* editor = m_page->currentEditor()) {
                steps == 0 ? editor->zoomToFit() : editor->zoomBy(steps);
            }
        };
    };
    addCommand(menu, "zoom-in", tr("Zoom &In"), {Qt::CTRL | Qt::Key_Plus, Qt::CTRL | Qt::Key_Equal}, zoom(1));
    addCommand(menu, "zoom-out", tr("Zoom &Out"), {Qt::CTRL | Qt::Key_Minus}, zoom(-1));
    QAction* fit = addCommand(menu, "zoom-fit", tr("Zoom to &Fit"), {Qt::CTRL | Qt::Key_0}, zoom(0));
    QAction* buttons = m_toolBar->actions().constLast();
    m_toolBar->insertSeparator(buttons);
    m_toolBar->insertAction(buttons, fit);
    menu->addSeparator();
    m_preferences.addMenus(*menu);
    m_editingMenus << menu;

    const auto setSkin = [this] {
        m_page->sokobanEditor().setSkin(Skin(m_document.pack().details.tiles, Preferences::look()));
        m_playTest->setLook(Preferences::look());
    };
    connect(&m_preferences, &Preferences::lookChanged, this, setSkin);
    connect(&m_document, &Document::tilesChanged, this, setSkin);
    setSkin();
}

void MainWindow::createHelpMenu()
{
    QMenu* menu = menuBar()->addMenu(tr("&Help"));
    new ContextHelp(*this);
    addCommand(menu, "question", tr("&Manual"), {Qt::Key_F1}, [this] { ContextHelp::showFor(*this); });
    addCommand(menu, {}, tr("&Keyboard Shortcuts"), {Qt::SHIFT | Qt::Key_F1},
               [this] { showShortcutSheet(this, *menuBar()); });
    addCommand(menu, {}, tr("&About Puzzlewright"), {}, [this] { showAbout(this); })->setMenuRole(QAction::AboutRole);
}

void MainWindow::connectPlayTest()
{
    const SokobanEditor* sokoban = &m_page->sokobanEditor();
    connect(sokoban, &SokobanEditor::playFromRequested, m_playTest, &PlayTest::playFrom);
    connect(sokoban, &SokobanEditor::watchRequested, this,
            [this, sokoban](const std::string& lurd) { m_playTest->watch(lurd, sokoban->proposal()); });
    connect(m_page, &EditPage::watchRequested, this,
            [this, sokoban](const std::string& lurd, int from) { m_playTest->watch(lurd, sokoban->proposal(), from); });
    connect(m_clipboard, &ClipboardActions::watchRequested, this,
            [this](const std::string& lurd) { m_playTest->watch(lurd, {}); });
    connect(m_playTest, &PlayTest::levelStarted, this, [this] { setPlaying(true); });
    connect(m_playTest, &PlayTest::leaveRequested, this, [this] { setPlaying(false); });
    connect(&m_document, &Document::aboutToReset, this, [this] { setPlaying(false); });
}

void MainWindow::setPlaying(bool isPlaying)
{
    for (QMenu* menu : std::as_const(m_editingMenus)) {
        menu->setEnabled(!isPlaying);
    }
    statusBar()->clearMessage();
    m_stack->setCurrentIndex(isPlaying ? 1 : 0);
    if (isPlaying) {
        m_playTest->view()->setFocus();
    } else {
        m_playTest->stop();
        m_page->focusEditor();
    }
}

void MainWindow::updateTitle()
{
    setWindowTitle(m_file->displayName().replace("[*]", "[*][*]") + "[*]");
    setWindowModified(m_document.isModified());
}

bool MainWindow::focusNextPrevChild(bool isForwards)
{
    return focusInReadingOrder(*this, isForwards);
}

void MainWindow::closeEvent(QCloseEvent* event)
{
    event->setAccepted(m_file->mayDiscard());
    QSettings settings;
    settings.setValue("window/geometry", saveGeometry());
    settings.setValue("window/panels", m_page->saveState());
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event)
{
    const QMimeData* data = event->mimeData();
    if (m_page->isVisible() && !event->source() && (data->hasUrls() || data->hasImage() || data->hasText())) {
        event->setDropAction(Qt::CopyAction);
        event->accept();
    }
}

void MainWindow::dropEvent(QDropEvent* event)
{
    event->setDropAction(Qt::CopyAction);
    event->accept();
    m_clipboard->insert(*event->mimeData());
}

} // namespace puzzlewright
