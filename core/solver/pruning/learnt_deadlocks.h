#pragma once

#include "core/solver/board/bits.h"

#include <atomic>
#include <mutex>

namespace puzzlewright::solver {

/// The groups of boxes that have been proved dead for one `Sense`, by any search on any thread. It only grows.
class LearntDeadlocks {
public:
    /// Both are sets of squares, as the words of a `Bits`.
    struct Group {
        std::vector<Word> boxes;
        std::vector<Word> reach;
    };

    void add(Group group)
    {
        const std::scoped_lock lock(m_mutex);
        m_groups.push_back(std::move(group));
        m_count = m_groups.size();
    }

    [[nodiscard]] std::size_t count() const { return m_count.load(std::memory_order_relaxed); }

    [[nodiscard]] Group at(std::size_t index) const
    {
        const std::scoped_lock lock(m_mutex);
        return m_groups[index];
    }

private:
    mutable std::mutex m_mutex;
    std::vector<Group> m_groups;
    std::atomic<std::size_t> m_count = 0;
};

/// By `Sense`.
using LearntBySense = std::array<LearntDeadlocks, 2>;

} // namespace puzzlewright::solver
