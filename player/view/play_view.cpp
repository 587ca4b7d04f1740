#include "player/view/play_view.h"

#include "player/ui/sounds.h"

#include <utility>

namespace puzzlewright {

void PlayView::begin(Playthrough play, bool goesBack)
{
    if (m_recorder) {
        emit attemptEnding(goesBack);
    }
    m_counts = play.game().counts();
    m_recorder.emplace(std::move(play), [this](const Event& event) {
        soundFor(event);
        emit recorded(event);
    });
    reportSight();
}

void PlayView::soundFor(const Event& event)
{
    const PuzzleGame& game = playthrough()->game();
    const Counts before = std::exchange(m_counts, game.counts());
    if (event.type != Event::Type::Move) {
        return;
    }
    if (game.isSolved()) {
        playSound(Sound::Win);
    } else if (m_counts.pushes > before.pushes) {
        playSound(Sound::Push);
    } else if (m_counts.done > before.done) {
        playSound(Sound::Snap);
    }
}

void PlayView::setCovered(bool isCovered)
{
    m_isCovered = isCovered;
    reportSight();
}

void PlayView::showEvent(QShowEvent* /*event*/)
{
    m_isOnScreen = true;
    reportSight();
}

void PlayView::hideEvent(QHideEvent* /*event*/)
{
    m_isOnScreen = false; // A minimised window is still `isVisible()`.
    reportSight();
}

void PlayView::reportSight()
{
    if (m_recorder) {
        m_recorder->record(m_isOnScreen && !m_isCovered ? Event::Type::Resume : Event::Type::Pause);
    }
}

} // namespace puzzlewright
