#pragma once

#include "core/solver/support/budget.h"

#include <exception>
#include <mutex>

namespace puzzlewright::solver {

/// Guards a search that several threads share.
class SearchMutex {
public:
    /// Holds the mutex, except during `whileUnlocked`. A thread that is interrupted may have lost positions, so its
    /// lock then closes the search for all threads, or they could mistake an empty queue for a proof.
    class Lock {
    public:
        explicit Lock(SearchMutex& owner)
            : m_owner(owner)
        {
            enter();
        }
        Lock(const Lock&) = delete;
        Lock& operator=(const Lock&) = delete;
        ~Lock()
        {
            if (std::uncaught_exceptions() > m_exceptions) {
                m_owner.m_isClosed = true;
            }
        }

        template <typename Work>
        void whileUnlocked(Work work)
        {
            m_lock.unlock();
            work();
            enter();
        }

    private:
        void enter()
        {
            // The lock is held for microseconds, and to sleep on it would take longer.
            for (int tries = 0; tries < 1000 && !m_lock.try_lock(); ++tries) {
            }
            if (!m_lock.owns_lock()) {
                m_lock.lock();
            }
            if (m_owner.m_isClosed) {
                throw Interrupted{Cause::OutOfMemory}; // Any other limit stops this thread too.
            }
        }

        SearchMutex& m_owner;
        std::unique_lock<std::mutex> m_lock{m_owner.m_mutex, std::defer_lock};
        int m_exceptions = std::uncaught_exceptions();
    };

private:
    std::mutex m_mutex;
    std::atomic<bool> m_isClosed = false;
};

} // namespace puzzlewright::solver
