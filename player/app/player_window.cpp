#include "player/app/player_window.h"

#include "core/store/rescue.h"
#include "player/app/gallery_page.h"
#include "player/app/levels_page.h"
#include "player/app/photo_cut.h"
#include "player/app/playtest_saving.h"
#include "player/app/ranking_dialog.h"
#include "player/app/score_keeper.h"
#include "player/party/party_actions.h"
#include "player/session/play_session.h"
#include "player/ui/banner.h"
#include "player/ui/file_dialogs.h"
#include "player/ui/keyboard_focus.h"
#include "player/ui/preferences.h"
#include "player/ui/progress.h"
#include "player/ui/widgets.h"

#include <QBoxLayout>
#include <QDir>
#include <QDropEvent>
#include <QInputDialog>
#include <QKeyEvent>
#include <QMenuBar>
#include <QMimeData>
#include <QScreen>
#include <QSettings>
#include <QStackedWidget>
#include <QTimer>
#include <QToolBar>

namespace puzzlewright {
namespace {

constexpr auto nameKey = "player/name";
constexpr auto geometryKey = "player/geometry";

QString ownName()
{
    return QSettings()
        .value(nameKey, qEnvironmentVariable("USER", qEnvironmentVariable("USERNAME", PlayerWindow::tr("Player"))))
        .toString();
}

std::optional<QString> askPlayerName(QWidget* parent, const QString& question, const QString& suggestion)
{
    constexpr int longestName = 40;
    bool isAccepted = false;
    const QString name =
        QInputDialog::getText(parent, PlayerWindow::tr("Player"), question, QLineEdit::Normal, suggestion, &isAccepted)
            .simplified()
            .left(longestName);
    return isAccepted ? std::optional(name.isEmpty() ? PlayerWindow::tr("Guest") : name) : std::nullopt;
}

QString droppedFile(const QDropEvent& event)
{
    return event.mimeData()->urls().value(0).toLocalFile();
}

} // namespace

PlayerWindow::PlayerWindow(const QString& progressPath)
    : m_ranking(makeAction(this, "ranking", tr("&Ranking…"), {Qt::CTRL | Qt::Key_L}))
    , m_savePlaytest(makeAction(this, "export", tr("Save a Play&test File…")))
    , m_party(new PartyActions(*this, [this] { return m_levels->pack().titledPack(); }))
    , m_fullScreen(makeAction(this, "full-screen", tr("&Full Screen"), {Qt::CTRL | Qt::SHIFT | Qt::Key_F}))
    , m_banner(new Banner)
    , m_progressBanner(new Banner)

    , m_pages(new QStackedWidget)
    , m_levels(new LevelsPage(m_store, {m_party->hostAction(), m_ranking}))
    , m_session(new PlaySession(tr("All Levels")))
    , m_keeper(new ScoreKeeper(m_store, *m_session))
{
    QAction* openAction = makeAction(this, "open", tr("&Open…"), {QKeySequence::Open});
    m_gallery = new GalleryPage(m_store, openAction);
    m_pages->addWidget(m_gallery);
    m_pages->addWidget(m_levels);
    m_pages->addWidget(m_session);
    m_session->toolBar()->addActions({m_ranking, m_fullScreen});
    setCentralWidget(new QWidget);
    auto* layout = new QVBoxLayout(centralWidget());
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(m_progressBanner);
    layout->addWidget(m_banner);
    layout->addWidget(m_pages, 1);
    addMenus(openAction);
    setAcceptDrops(true);
    installEventFilter(this);
    m_session->installEventFilter(this);

    connect(m_gallery, &GalleryPage::packChosen, this, [this](const QString& path) { open(path); });
    connect(m_levels, &LevelsPage::levelChosen, this, &PlayerWindow::play);
    connect(m_levels, &LevelsPage::leaveRequested, this, &PlayerWindow::showGallery);
    connect(m_session, &PlaySession::leaveRequested, this, &PlayerWindow::showLevels);
    connect(m_keeper, &ScoreKeeper::scored, this, &PlayerWindow::offerAfterWin);
    connect(m_keeper, &ScoreKeeper::failed, this, &PlayerWindow::warnOfLostProgress);

    m_session->setFirstChoice([this](const Level& level) { return m_levels->pack().choiceToGoOn(level, m_store); });

    openStore(progressPath);
    connect(m_savePlaytest, &QAction::triggered, this, [this, progressPath] {
        if (m_session->view()) {
            showLevels(); // Which stores the game.
        }
        savePlaytest(this, m_levels->pack(), progressPath, QSettings().value(nameKey).toString());
    });
    resize(QSize(1040, 700).boundedTo(screen()->availableSize()));
    restoreGeometry(QSettings().value(geometryKey).toByteArray());
    showGallery();
}

void PlayerWindow::openStore(const QString& path)
{
    const Result<std::optional<Rescue>> rescue = rescueIfDamaged(path);
    const Result<ProgressStore> stored = rescue.and_then([&path](const auto&) { return ProgressStore::open(path); });
    m_store = stored.value_or(m_store);
    if (!stored) {
        warnOfLostProgress(stored.error());
    } else if (const std::optional<Rescue>& done = *rescue) {
        m_progressBanner->showMessage(Tone::Warning,
                                      tr("The file of your progress was damaged. Rescued: %1 and %2. From now on all "
                                         "is saved again, and the damaged file is kept as %3.")
                                          .arg(tr("%n win(s)", nullptr, done->wins),
                                               tr("%n saved game(s)", nullptr, done->savedGames),
                                               QDir::toNativeSeparators(done->keptAs)));
        m_progressBanner->offerDismiss();
    }
}

void PlayerWindow::addMenus(QAction* openAction)
{
    QAction* openFolder = makeAction(this, {}, tr("Open &Folder…"), {Qt::CTRL | Qt::SHIFT | Qt::Key_O});
    QAction* name = makeAction(this, {}, tr("Your &Name…"));
    QAction* quit = makeAction(this, {}, tr("&Quit"), {Qt::CTRL | Qt::Key_Q});
    m_fullScreen->setCheckable(true);
    connect(m_fullScreen, &QAction::triggered, this, &PlayerWindow::fillScreen);
    connect(openAction, &QAction::triggered, this, [this] {
        if (const QString path = askPathToOpen(this, tr("Open")); !path.isEmpty()) {
            open(path);
        }
    });
    connect(openFolder, &QAction::triggered, this, [this] {
        if (const QString path = askFolderToOpen(this, tr("Open Folder")); !path.isEmpty()) {
            open(path);
        }
    });
    connect(name, &QAction::triggered, this, &PlayerWindow::askOwnName);
    connect(quit, &QAction::triggered, this, &QWidget::close);
    connect(m_ranking, &QAction::triggered, this, &PlayerWindow::showRanking);

    menuBar()->addMenu(tr("&Game"))->addActions({openAction, openFolder, m_ranking, m_savePlaytest, name, quit});
    menuBar()->addMenu(m_party->menu());
    QMenu* view = menuBar()->addMenu(tr("&View"));
    view->addAction(m_fullScreen);
    auto* preferences = new Preferences(this);
    m_session->toolBar()->insertAction(m_fullScreen, preferences->addMenus(*view));
    connect(preferences, &Preferences::lookChanged, m_session, &PlaySession::setLook);
    m_session->setLook(Preferences::look());
}

void PlayerWindow::open(const QString& path, const ReadOptions& options)
{
    std::optional<OpenedPack> opened = readWithProgress(this, path, options);
    if (opened && opened->pack.levels.isEmpty()) {
        showFailure(this, tr("There is nothing to play."), tr("The pack has no levels."));
        return;
    }
    if (opened && !askHowToCut(this, *opened)) {
        return;
    }
    const auto prepare = [&](const Monitor&) { return PlayablePack::from(path, *opened); };
    const auto pack = opened ? runWithProgress(this, tr("Looking up your progress…"), prepare) : std::nullopt;
    if (!pack) {
        return;
    }
    m_session->stop();
    m_gallery->learnOf(*pack);
    m_levels->setPack(*pack);
    m_keeper->setPackPath(pack->path);
    showPage(m_levels);
    if (m_isDedicated) {
        m_party->dedicateToEvent();
    } else if (pack->keys.size() == 1) {
        play(0);
    }
    if (!opened->warnings.isEmpty()) {
        m_banner->showMessage(Tone::Warning, opened->warnings.first().text());
        if (opened->hasUndecodedText) {
            m_banner->offer(tr("Reopen with Encoding…"), [this, path] {
                if (const auto encoding = askEncoding(this)) {
                    open(QString(path), {.encoding = *encoding});
                }
            });
        }
        m_banner->offerDismiss();
    }
}

void PlayerWindow::fillScreen(bool isOn)
{
    m_fullScreen->setChecked(isOn);
    setWindowState(windowState().setFlag(Qt::WindowFullScreen, isOn));
    showMenuBar();
}

/// In plain full screen, the pages that have no button to leave it keep the menus.
void PlayerWindow::showMenuBar()
{
    menuBar()->setHidden(m_fullScreen->isChecked() && m_pages->currentWidget() == m_session);
}

void PlayerWindow::showPage(QWidget* page)
{
    m_banner->hide();
    m_pages->setCurrentWidget(page);
    m_ranking->setEnabled(page != m_gallery);
    m_savePlaytest->setEnabled(page != m_gallery);
    m_party->setHasPack(page != m_gallery);
    showMenuBar();
    setWindowTitle(page == m_gallery ? QString() : m_levels->pack().title());
    page->setFocus();
}

void PlayerWindow::showGallery()
{
    m_gallery->refresh();
    showPage(m_gallery);
}

void PlayerWindow::showLevels()
{
    const int row = m_session->index();
    m_session->stop();
    showPage(m_levels);
    m_levels->refresh(row);
}

void PlayerWindow::play(int row)
{
    m_session->stop();
    m_keeper->setPlayer(ownName());
    showPage(m_session);
    m_session->play(m_levels->pack().titledPack(), row);
}

void PlayerWindow::offerAfterWin(int rank, int of)
{
    if (const PlayablePack& pack = m_levels->pack(); pack.countIn(m_store.solvedPuzzles()) == pack.keys.size()) {
        m_session->revealFinalMessage();
    }
    m_session->banner()->offer(tr("Rank %1 of %2").arg(rank).arg(of), [this] { showRanking(); });
    if (!QSettings().contains(nameKey)) {
        m_session->banner()->offer(tr("Enter Your Name…"), [this] { askOwnName(); });
    }
}

void PlayerWindow::showRanking()
{
    const PlayablePack& pack = m_levels->pack();
    const Level level =
        m_session->view() ? m_session->level() : pack.choiceToGoOn(pack.pack.levels[m_levels->currentRow()], m_store);
    RankingDialog(level, m_store.ranking(level.key(), rankingOrder(level.puzzle)), this).exec();
}

void PlayerWindow::askOwnName()
{
    if (const auto name = askPlayerName(this, tr("Your name in the rankings:"), ownName())) {
        // The wins from before any name was given are this player's.
        if (!QSettings().contains(nameKey)) {
            if (const Result<void> renamed = m_store.renamePlayer(ownName(), *name); !renamed) {
                warnOfLostProgress(renamed.error());
            }
        }
        QSettings().setValue(nameKey, *name);
        m_keeper->setPlayer(*name);
    }
}

void PlayerWindow::warnOfLostProgress(const Error& error)
{
    m_progressBanner->showMessage(Tone::Warning,
                                  tr("You can play, but progress cannot be saved. %1").arg(error.text()));
    m_progressBanner->offerDismiss();
}

/// An Esc that the game has no use for leaves full screen, before it would leave the page.
bool PlayerWindow::eventFilter(QObject* watched, QEvent* event)
{
    const bool isKey = event->type() == QEvent::KeyPress || event->type() == QEvent::ShortcutOverride;
    if (!isKey || static_cast<QKeyEvent*>(event)->key() != Qt::Key_Escape || !isFullScreen()) {
        return QMainWindow::eventFilter(watched, event);
    }
    if (event->type() == QEvent::KeyPress) {
        fillScreen(false);
    }
    event->accept();
    return true;
}

bool PlayerWindow::focusNextPrevChild(bool isForwards)
{
    return focusInReadingOrder(*this, isForwards);
}

void PlayerWindow::closeEvent(QCloseEvent* event)
{
    m_session->stop();
    if (!isFullScreen()) {
        QSettings().setValue(geometryKey, saveGeometry());
    }
    QMainWindow::closeEvent(event);
}

void PlayerWindow::dragEnterEvent(QDragEnterEvent* event)
{
    event->setAccepted(!droppedFile(*event).isEmpty());
}

void PlayerWindow::dropEvent(QDropEvent* event)
{
    // The program that the file came from waits until this returns.
    QTimer::singleShot(0, this, [this, path = droppedFile(*event)] { open(path); });
    event->setDropAction(Qt::CopyAction);
    event->accept();
}

} // namespace puzzlewright
