#pragma once

#include "core/playtest/evidence.h"
#include "player/ui/background_job.h"

#include <QDialog>

class QLabel;

namespace puzzlewright {

class Film;
class Timeline;

/// Shows a tester's attempt at any kind of puzzle as it went, with its undos, restarts and hints.
class ReplayDialog : public QDialog {
    Q_OBJECT

public:
    /// It begins just before the event `from`.
    ReplayDialog(const Puzzle& puzzle, const Photo& tiles, const playtest::Play& play, qsizetype from, QWidget* parent);

    /// For a board that the editor can play.
    void offerToPlayOn();

signals:
    /// The moves that lead to the position on show.
    void playOnRequested(const std::string& lurd);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void seek(int step);
    void render();

    Level m_level;
    Photo m_tiles;
    Attempt m_steps; ///< The attempt, with an event for each step of a walk.
    int m_step = 0;
    std::pair<int, QSize> m_rendered;
    std::string m_moves;
    std::shared_ptr<Film> m_film;
    QLabel* m_screen;
    QLabel* m_caption;
    Timeline* m_timeline;
    QPushButton* m_playOn;
    BackgroundJob m_job;
};

} // namespace puzzlewright
