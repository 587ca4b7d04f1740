#pragma once

#include "core/solver/support/budget.h"

#include <memory>

namespace puzzlewright::solver {

/// Destroys something that may hold much memory, on another thread if need be.
void discard(std::shared_ptr<void> garbage, const Budget& budget);
/// The same, but waits until the memory is free, and can be interrupted meanwhile.
void discardAndWait(std::shared_ptr<void> garbage, Budget& budget);

/// Owns a search. Giving a gigabyte back to the system takes far longer than a cancel may, so a large search is
/// destroyed on a thread of its own. Its destructor must touch nothing but its own memory.
template <typename Search>
class Disposable {
public:
    explicit Disposable(Budget& budget)
        : m_budget(budget)
    {
    }
    Disposable(const Disposable&) = delete;
    Disposable& operator=(const Disposable&) = delete;
    ~Disposable() { discard(std::move(m_search), m_budget); }

    template <typename... Arguments>
    void emplace(Arguments&&... arguments)
    {
        m_search = std::make_shared<Search>(std::forward<Arguments>(arguments)...);
    }
    /// The last of those that share it destroys it.
    void share(const Disposable& other) { m_search = other.m_search; }
    void take(Disposable& other) { m_search = std::move(other.m_search); }
    void reset() { discardAndWait(std::move(m_search), m_budget); }

    explicit operator bool() const { return m_search != nullptr; }
    Search& operator*() const { return *m_search; }
    Search* operator->() const { return m_search.get(); }

private:
    Budget& m_budget;
    std::shared_ptr<Search> m_search;
};

} // namespace puzzlewright::solver
