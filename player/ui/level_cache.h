#pragma once

#include "core/pack/level.h"
#include "player/ui/background_job.h"

#include <QCache>

namespace puzzlewright {

/// Something that takes time to work out for a level, such as its thumbnail. It is made off the GUI thread
/// and only once it is asked for, so a pack of 100,000 levels costs what its visible rows do.
template <typename Value>
class LevelCache {
public:
    using Compute = std::function<Value(const Level&, const std::stop_token&)>;

    struct Entry {
        Puzzle puzzle; ///< What the value was made from.
        Value value;
    };

    LevelCache(Compute compute, std::function<void()> onReady)
        : m_compute(std::move(compute))
        , m_onReady(std::move(onReady))
    {
    }

    /// Null at first. After an edit, the entry for the old puzzle until the new one is ready.
    const Entry* find(const Level& level)
    {
        const Entry* entry = m_entries.object(level.id);
        if (!entry || entry->puzzle != level.puzzle) {
            request(level);
        }
        return entry;
    }

    void insert(const Level& level, Value value)
    {
        m_entries.insert(level.id, new Entry{level.puzzle, std::move(value)});
        m_onReady();
    }

    void clear()
    {
        m_job.cancel();
        m_waiting.clear();
        m_entries.clear();
    }

private:
    static constexpr int capacity = 500;
    static constexpr int mostWaiting = 40; ///< More than a screenful. Older requests were scrolled past.

    void request(const Level& level)
    {
        if (m_job.isRunning() && m_running.id == level.id) {
            if (m_running.puzzle == level.puzzle) {
                return;
            }
            m_job.cancel();
        }
        m_waiting.removeIf([&level](const Level& waiting) { return waiting.id == level.id; });
        m_waiting << level;
        if (m_waiting.size() > mostWaiting) {
            m_waiting.removeFirst();
        }
        startNext();
    }

    void startNext()
    {
        if (m_job.isRunning() || m_waiting.isEmpty()) {
            return;
        }
        m_running = m_waiting.takeFirst();
        m_job.start(
            [compute = m_compute, level = m_running](const std::stop_token& stop) { return compute(level, stop); },
            [this](Value value) {
                insert(m_running, std::move(value));
                startNext();
            });
    }

    Compute m_compute;
    std::function<void()> m_onReady;
    QCache<QUuid, Entry> m_entries{capacity};
    QList<Level> m_waiting;
    Level m_running;
    BackgroundJob m_job;
};

} // namespace puzzlewright
