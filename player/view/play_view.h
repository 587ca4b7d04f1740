#pragma once

#include "core/pack/level.h"
#include "core/pack/player_help.h"
#include "core/play/recorder.h"
#include "core/render/skin.h"
#include "player/ui/zoom_pan.h"

#include <QWidget>

namespace puzzlewright {

struct PlayOptions {
    PlayerHelp help;
    Skin skin;
    std::optional<Attempt> saved;       ///< To go on with. One that does not fit the level is ignored.
    std::optional<Viewpoint> viewpoint; ///< Where the saved game was left.
    /// For a round of a party, the aids that are allowed. `saved` is then played as it is, and has no other deal,
    /// no pause and no clock of its own.
    std::optional<Aids> contest;
    bool isMystery = false; ///< `createPlayView` takes it from the level.
};

/// Shows an attempt at one level, and turns input into its events. The clock stops while the view is hidden.
/// It leaves Esc to its host, except while there is something of its own to cancel.
class PlayView : public QWidget {
    Q_OBJECT

public:
    using QWidget::QWidget;

    /// Null until the puzzle is dealt, and for one that cannot be played.
    [[nodiscard]] const Playthrough* playthrough() const { return m_recorder ? &m_recorder->playthrough() : nullptr; }
    /// The player's own fewest moves and pushes, for the views that show them.
    virtual void setRecord(int /*moves*/, int /*pushes*/) {}
    virtual void setSkin(const Skin& /*skin*/) {}
    /// For the views that go on from one.
    [[nodiscard]] virtual std::optional<Viewpoint> viewpoint() const { return std::nullopt; }

signals:
    /// The game moved on, was taken back or began anew. A winning move sends this before `won`.
    void stateChanged();
    void won();
    void recorded(const puzzlewright::Event& event);
    /// A new deal is about to replace the attempt, or else the game that was last put aside for one.
    void attemptEnding(bool goesBack);

protected:
    /// Nothing may still refer to the game before.
    void begin(Playthrough play, bool goesBack = false);
    [[nodiscard]] Recorder& recorder() { return *m_recorder; }
    [[nodiscard]] const Recorder& recorder() const { return *m_recorder; }
    /// The view hides the puzzle, or shows it again.
    void setCovered(bool isCovered);

    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void reportSight();
    void soundFor(const Event& event);

    std::optional<Recorder> m_recorder;
    Counts m_counts; ///< After the last event.
    bool m_isOnScreen = false;
    bool m_isCovered = false;
};

} // namespace puzzlewright
