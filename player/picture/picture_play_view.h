#pragma once

#include "player/picture/game_clock.h"
#include "player/picture/game_surface.h"
#include "player/ui/background_job.h"
#include "player/view/play_view.h"

#include <functional>

class QGridLayout;
class QLabel;
class QPushButton;
class QToolBar;

namespace puzzlewright {

/// What jigsaws and swap puzzles share: loading, the clock and counters, pausing, resuming and the finish.
class PicturePlayView : public PlayView {
    Q_OBJECT

public:
    PicturePlayView(const JigsawPuzzle& puzzle, const PlayOptions& options);
    PicturePlayView(const SwapPuzzle& puzzle, const PlayOptions& options);

    [[nodiscard]] QJsonObject saveState() const override;
    void restoreState(const QJsonObject& state) override;

    /// Null until the picture is decoded, and for a level that cannot be played.
    [[nodiscard]] GameSurface* surface() const { return m_surface; }

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    /// Makes a shuffled game; null if the pieces make no puzzle.
    using Dealer = std::function<GameSurface*(const PieceSet&, quint64 seed)>;

    PicturePlayView(const Picture& picture, const CutPlan& cut, const PlayOptions& options, Dealer dealer);

    void buildLayout();
    void deal();
    void resume(const QJsonObject& state);
    void confirmRestart();
    void afterMove();
    void showState();
    void showCounters();
    [[nodiscard]] bool isInPlay() const { return m_surface && !m_finale; }

    Dealer m_dealer;
    std::optional<PieceSet> m_pieces;
    QJsonObject m_stateToResume; ///< Given before the picture was ready.
    GameClock m_clock;
    BackgroundJob m_loading;

    GameSurface* m_surface = nullptr;
    QWidget* m_finale = nullptr;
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
