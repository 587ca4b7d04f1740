#pragma once

#include "core/solver/budget.h"

#include <memory>
#include <thread>

namespace puzzlewright::solver {

/// Owns a search. Giving a gigabyte back to the system takes far longer than a cancel may, so a large search is
/// destroyed on a thread of its own. Its destructor must touch nothing but its own memory.
template <typename Search>
class Disposable {
public:
    template <typename... Arguments>
    explicit Disposable(const Budget& budget, Arguments&&... arguments)
        : m_budget(budget)
        , m_search(std::make_unique<Search>(std::forward<Arguments>(arguments)...))
    {
    }
    Disposable(const Disposable&) = delete;
    Disposable& operator=(const Disposable&) = delete;
    ~Disposable()
    {
        constexpr std::size_t quicklyFreed = 16 << 20;
        if (m_budget.bytes() > quicklyFreed) {
            std::thread([search = std::move(m_search)] {}).detach();
        }
    }

    Search* operator->() const { return m_search.get(); }

private:
    const Budget& m_budget;
    std::unique_ptr<Search> m_search;
};

} // namespace puzzlewright::solver
