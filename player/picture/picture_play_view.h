#pragma once

#include "player/picture/game_surface.h"
#include "player/ui/background_job.h"
#include "player/view/play_view.h"

#include <functional>

class QGridLayout;
class QLabel;
class QPushButton;
class QToolBar;

namespace puzzlewright {

/// What jigsaws and swap puzzles share: loading, the counters, pausing and the finish.
class PicturePlayView : public PlayView {
    Q_OBJECT

public:
    /// A jigsaw or a swap puzzle.
    PicturePlayView(const Puzzle& puzzle, const PlayOptions& options);

    /// Null until the picture is decoded, and for a level that cannot be played.
    [[nodiscard]] GameSurface* surface() const { return m_surface; }
    [[nodiscard]] std::optional<Viewpoint> viewpoint() const override;

private:
    void buildLayout();
    void load(const std::optional<Attempt>& saved, std::optional<Viewpoint> viewpoint, bool goesBack = false);
    void present(Playthrough play, bool goesBack = false);
    [[nodiscard]] GameSurface* createSurface();
    void restart();
    void undo();
    void afterMove();
    void showState();
    void showCounters();
    [[nodiscard]] bool isInPlay() const { return m_surface && !m_finale; }

    Puzzle m_puzzle;
    std::optional<Aids> m_contest;
    bool m_isMystery;
    std::optional<PieceSet> m_pieces;
    BackgroundJob m_loading;
    QList<std::pair<Attempt, std::optional<Viewpoint>>> m_putAside; ///< Kept in case a restart was a slip.

    GameSurface* m_surface = nullptr;
    QWidget* m_finale = nullptr;
    QAction* m_undo;
    QAction* m_restart;
    QAction* m_pause;
    QAction* m_hint;
    QToolBar* m_toolBar;
    QLabel* m_instructions;
    QLabel* m_counters;
    QWidget* m_notice;
    QLabel* m_noticeText;
    QPushButton* m_resume;
    QGridLayout* m_stage;
};

} // namespace puzzlewright
