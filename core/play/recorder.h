#pragma once

#include "core/play/playthrough.h"

#include <QElapsedTimer>

namespace puzzlewright {

/// A playthrough that is going on now: it gives each event its time.
class Recorder {
public:
    using Listener = std::function<void(const Event&)>;

    /// `listener` hears of each event that is taken.
    explicit Recorder(Playthrough play, Listener listener = {})
        : m_play(std::move(play))
        , m_listener(std::move(listener))
        , m_resumedAt(m_play.tally().at)
    {
        m_timer.start();
    }

    bool record(Event::Type type, QList<int> values = {})
    {
        const Event event{now(), type, std::move(values)};
        const bool isTaken = m_play.record(event);
        if (isTaken && m_listener) {
            m_listener(event);
        }
        return isTaken;
    }
    void recordAid(Aid aid) { record(Event::Type::Aid, {static_cast<int>(aid)}); }

    [[nodiscard]] const Playthrough& playthrough() const { return m_play; }
    [[nodiscard]] std::chrono::milliseconds clock() const { return m_play.clockAt(now()); }

    /// The game as its own kind, which the caller must know.
    template <typename KindOfGame>
    [[nodiscard]] const KindOfGame& game() const
    {
        return dynamic_cast<const KindOfGame&>(m_play.game());
    }

private:
    [[nodiscard]] std::chrono::milliseconds now() const
    {
        return m_resumedAt + std::chrono::milliseconds(m_timer.elapsed());
    }

    Playthrough m_play;
    Listener m_listener;
    std::chrono::milliseconds m_resumedAt;
    QElapsedTimer m_timer;
};

} // namespace puzzlewright
