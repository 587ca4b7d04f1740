#pragma once

#include "core/solver/solver.h"

namespace puzzlewright::solver {

/// Thrown at a limit, so that a search may stop at any depth. It never leaves `solve`.
struct Interrupted {
    Cause cause = Cause::None;
};

/// The limits of one call of `solve`, shared by its threads.
class Budget {
public:
    explicit Budget(const Options& options);

    /// Both throw `Interrupted` past a limit.
    void check(std::uint64_t newNodes);
    void reserve(std::size_t bytes);

    void release(std::size_t bytes) { m_bytes -= bytes; }
    void addNodes(std::uint64_t count);
    /// Interrupts every thread, once one of them has the answer.
    void setSettled(bool isSettled) { m_isSettled = isSettled; }

    [[nodiscard]] const Options& options() const { return m_options; }
    [[nodiscard]] std::uint64_t nodes() const { return m_nodes; }
    [[nodiscard]] std::size_t bytes() const { return m_bytes; }
    [[nodiscard]] double seconds() const;

private:
    const Options& m_options;
    std::chrono::steady_clock::time_point m_start = std::chrono::steady_clock::now();
    std::atomic<std::uint64_t> m_nodes = 0;
    std::atomic<std::size_t> m_bytes = 0;
    std::atomic<bool> m_isSettled = false;
};

/// One thread's account with the budget. Searches take turns by counted work, not by the clock, so that results
/// repeat. A unit of work is about ten nanoseconds.
class Meter {
public:
    explicit Meter(Budget& budget)
        : m_budget(budget)
    {
    }

    void spend(std::int64_t work)
    {
        m_work += work;
        if (m_work >= m_nextCheck) {
            check();
        }
    }
    void countNode() { ++m_unreportedNodes; }
    void reportNodes();
    void reserve(std::size_t bytes);
    void release(std::size_t bytes);

    [[nodiscard]] std::int64_t work() const { return m_work; }
    [[nodiscard]] std::size_t bytes() const { return m_bytes; }

private:
    void check();

    Budget& m_budget;
    std::int64_t m_work = 0;
    std::int64_t m_nextCheck = 0;
    std::uint64_t m_unreportedNodes = 0;
    std::size_t m_bytes = 0;
};

} // namespace puzzlewright::solver
