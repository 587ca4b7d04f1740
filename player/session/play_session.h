#pragma once

#include "core/pack/pack.h"
#include "player/view/play_view.h"

#include <functional>

class QDialog;
class QHBoxLayout;
class QLabel;
class QToolBar;
class QVBoxLayout;

namespace puzzlewright {

class Banner;
class Choice;
class NotesStrip;
class RewardStrip;

/// Plays a copy of a pack, level after level. The editor's play-test and the standalone player both host it.
class PlaySession : public QWidget {
    Q_OBJECT

public:
    using SavedGames = std::function<void(const Level&, PlayOptions&)>;
    using FirstChoice = std::function<Level(const Level&)>;

    /// `leaveText` names the way out, which Esc also takes.
    explicit PlaySession(const QString& leaveText, QWidget* parent = nullptr);

    void play(Pack pack, int index);
    /// Opens the level anew, as if it had just been chosen.
    void startAgain();
    /// Ends the game and lets go of the pack.
    void stop();
    void setLook(Look look);
    /// Shows the pack's last message beside that for the win.
    void revealFinalMessage();
    /// Runs the dialog with the puzzle out of sight, so that its clock stands still.
    [[nodiscard]] int pauseFor(QDialog& dialog);
    /// Asked as each level starts. Without one, each starts afresh.
    void setSavedGames(SavedGames savedGames) { m_savedGames = std::move(savedGames); }
    /// Asked at which of its `choicesOf` a level opens. Without one, that is its own count.
    void setFirstChoice(FirstChoice firstChoice) { m_firstChoice = std::move(firstChoice); }

    [[nodiscard]] int index() const { return m_index; }
    /// At the piece count that is being played.
    [[nodiscard]] const Level& level() const { return m_level; }
    /// Null while nothing is being played.
    [[nodiscard]] PlayView* view() const { return m_view; }
    /// For the host's own actions, at the right of the title.
    [[nodiscard]] QToolBar* toolBar() const { return m_toolBar; }
    /// The message after a win. The host may add its own offers when it gets `won`.
    [[nodiscard]] Banner* banner() const { return m_banner; }

signals:
    void levelStarted();
    /// The view is about to go: the last chance to save its attempt.
    void levelEnding();
    void won();
    void leaveRequested();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void startLevel(int index);
    void startGame();
    void showHeading();
    void offerCounts();
    void endLevel();
    void celebrate();

    Pack m_pack;
    int m_index = 0;
    Level m_level;
    Look m_look = Look::Warehouse;
    SavedGames m_savedGames;
    FirstChoice m_firstChoice;
    QString m_leaveText;
    PlayView* m_view = nullptr;
    QToolBar* m_toolBar;
    QLabel* m_title;
    NotesStrip* m_notes;
    RewardStrip* m_reward;
    QHBoxLayout* m_header;
    Choice* m_counts = nullptr;
    QAction* m_previous;
    QAction* m_next;
    Banner* m_banner;
    QVBoxLayout* m_layout;
};

} // namespace puzzlewright
