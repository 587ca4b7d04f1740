#pragma once

#include "core/sokoban/game.h"
#include "player/sokoban/board_animator.h"
#include "player/view/play_view.h"

#include <QElapsedTimer>

class QLabel;
class QToolBar;

namespace puzzlewright {

class Advice;
class Banner;
class PlayBoard;
class Timeline;

class SokobanView : public PlayView {
    Q_OBJECT

public:
    SokobanView(const SokobanPuzzle& puzzle, const PlayOptions& options, QWidget* parent = nullptr);

    [[nodiscard]] const Game& game() const { return m_game; }
    /// Plays the LURD letters back from the start. Watching is no win.
    void watch(const std::string& lurd);

    [[nodiscard]] QJsonObject saveState() const override;
    void restoreState(const QJsonObject& state) override;
    void setRecord(int moves, int pushes) override;
    void setSkin(Skin skin) override;

private:
    [[nodiscard]] QToolBar* createToolBar();
    void addAdvice(const SokobanPuzzle& puzzle);
    void addClipboardActions(bool allowsPasting);
    void pasteMoves();
    void makeMoves(const Moves& moves);
    void goTo(Point cell);
    /// Redoes that many moves or, if negative, undoes them.
    void stepThroughHistory(int moveCount, std::chrono::milliseconds within);
    void seek(int move);
    void setMode(PlayMode mode);
    void setOwnGameAside();
    void refresh();
    [[nodiscard]] std::chrono::milliseconds timePlayed() const;

    Game m_game;
    std::optional<Game> m_ownGame; ///< The player's forward game, while a solution or reverse mode has the board.
    PlayBoard* m_board;
    BoardAnimator m_animator;
    Timeline* m_timeline;
    Banner* m_banner;
    Advice* m_advice = nullptr; ///< Null if the pack allows no hints.
    QLabel* m_counts;
    QLabel* m_record;
    QAction* m_undo;
    QAction* m_redo;
    QAction* m_hint;
    QAction* m_reverse;
    int m_bestMoves = 0; ///< 0 for none.
    int m_bestPushes = 0;
    QElapsedTimer m_clock;
    std::chrono::milliseconds m_timeBeforeResuming{};
};

} // namespace puzzlewright
