#pragma once

#include "core/formats/formats.h"
#include "core/store/progress_store.h"

#include <QMainWindow>

class QStackedWidget;

namespace puzzlewright {

class Banner;
class GalleryPage;
class LevelsPage;
class PartyActions;
class PlaySession;
class ScoreKeeper;

/// The standalone player: the gallery, a pack's levels, and the game.
class PlayerWindow : public QMainWindow {
    Q_OBJECT

public:
    explicit PlayerWindow(const QString& progressPath);

    void open(const QString& path, const ReadOptions& options = {});
    /// The pack that is opened next is played in Event Mode, and leaving that closes the window.
    void dedicateToEvent() { m_isDedicated = true; }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    bool focusNextPrevChild(bool isForwards) override;
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void openStore(const QString& path);
    void addMenus(QAction* openAction);
    void fillScreen(bool isOn);
    void showMenuBar();
    void showPage(QWidget* page);
    void showGallery();
    void showLevels();
    void play(int row);
    void offerAfterWin(int rank, int of);
    void showRanking();
    void askOwnName();
    void warnOfLostProgress(const Error& error);

    ProgressStore m_store = ProgressStore::inMemory();
    QAction* m_ranking;
    QAction* m_savePlaytest;
    PartyActions* m_party;
    QAction* m_fullScreen;
    Banner* m_banner;
    Banner* m_progressBanner; ///< Unlike the other, it stays from page to page.
    QStackedWidget* m_pages;
    GalleryPage* m_gallery;
    LevelsPage* m_levels;
    PlaySession* m_session;
    ScoreKeeper* m_keeper;
    bool m_isDedicated = false;
};

} // namespace puzzlewright
