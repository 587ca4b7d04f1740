#pragma once

#include "core/sokoban/game.h"
#include "player/sokoban/board_animator.h"
#include "player/view/play_view.h"

class QLabel;
class QToolBar;

namespace puzzlewright {

class Advice;
class Banner;
class MechanicsGuide;
class PlayBoard;
class Timeline;

class SokobanView : public PlayView {
    Q_OBJECT

public:
    SokobanView(const SokobanPuzzle& puzzle, const PlayOptions& options, QWidget* parent = nullptr);

    /// The one on the board, which need not be the attempt's.
    [[nodiscard]] const Game& game() const;
    /// Plays the LURD letters back, from after so many of them. Watching is no win.
    void watch(const std::string& lurd, int from = 0);

    void setRecord(int moves, int pushes) override;
    void setSkin(const Skin& skin) override;

private:
    [[nodiscard]] QToolBar* createToolBar();
    void addAdvice(const SokobanPuzzle& puzzle);
    void addClipboardActions(bool allowsPasting);
    void pasteMoves();
    void makeMoves(const Moves& moves);
    void announceWin();
    void goTo(Point cell);
    /// Redoes that many moves or, if negative, undoes them.
    void stepThroughHistory(int moveCount, std::chrono::milliseconds within, BoardAnimator::Pace pace);
    void seek(int move);
    void restart();
    void showAtOnce();
    void setMode(PlayMode mode);
    bool moveInReverse(const Moves& moves);
    bool moveForward(const Moves& moves);
    void startOverWith(std::span<const Move> moves);
    void goToMove(int move);
    void refresh();

    /// A solution being watched, or a game in reverse. The attempt hears of it once it leads to moves of the player's
    /// own.
    std::optional<Game> m_study;
    PlayBoard* m_board;
    BoardAnimator m_animator;
    Timeline* m_timeline;
    Banner* m_banner;
    MechanicsGuide* m_guide;
    Advice* m_advice = nullptr; ///< Null if the pack allows neither hints nor warnings.
    QLabel* m_counts;
    QLabel* m_record;
    QAction* m_undo;
    QAction* m_redo;
    QAction* m_hint;
    QAction* m_reverse;
    int m_bestMoves = 0; ///< 0 for none.
    int m_bestPushes = 0;
};

} // namespace puzzlewright
