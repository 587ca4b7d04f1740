#pragma once

#include <QElapsedTimer>

#include <chrono>

namespace puzzlewright {

/// Time played, which stands still while the game is paused or out of sight.
class GameClock {
public:
    explicit GameClock(std::chrono::milliseconds alreadyPlayed = {})
        : m_banked(alreadyPlayed)
    {
    }

    [[nodiscard]] std::chrono::milliseconds elapsed() const
    {
        return m_banked + std::chrono::milliseconds(m_run.isValid() ? m_run.elapsed() : 0);
    }

    void setRunning(bool isRunning)
    {
        m_banked = elapsed();
        if (isRunning) {
            m_run.start();
        } else {
            m_run.invalidate();
        }
    }

private:
    std::chrono::milliseconds m_banked;
    QElapsedTimer m_run;
};

} // namespace puzzlewright
