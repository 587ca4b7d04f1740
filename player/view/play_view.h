#pragma once

#include "core/pack/level.h"
#include "core/play/recorder.h"
#include "core/render/skin.h"

#include <QWidget>

namespace puzzlewright {

struct PlayOptions {
    bool allowsHints = true;
    Skin skin;
    std::optional<Attempt> saved; ///< To go on with. One that does not fit the level is ignored.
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

signals:
    /// The game moved on, was taken back or began anew. A winning move sends this before `won`.
    void stateChanged();
    void won();
    /// A new deal is about to replace the attempt.
    void attemptEnding();

protected:
    /// Nothing may still refer to the game before.
    void begin(Playthrough play);
    [[nodiscard]] Recorder& recorder() { return *m_recorder; }
    [[nodiscard]] const Recorder& recorder() const { return *m_recorder; }
    /// The view hides the puzzle, or shows it again.
    void setCovered(bool isCovered);

    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void reportSight();

    std::optional<Recorder> m_recorder;
    bool m_isOnScreen = false;
    bool m_isCovered = false;
};

} // namespace puzzlewright
