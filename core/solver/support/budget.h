#pragma once

#include "core/solver/solver.h"

#include <memory>

namespace puzzlewright::solver {

/// Thrown at a limit, so that a search may stop at any depth. It never leaves `solve`.
struct Interrupted {
    Cause cause = Cause::None;
};

/// Runs `work`, and tells whether the memory budget let it finish.
template <typename Work>
bool fitsInMemory(Work work)
{
    try {
        work();
    } catch (const Interrupted& interrupted) {
        if (interrupted.cause != Cause::OutOfMemory) {
            throw;
        }
        return false;
    }
    return true;
}

/// The limits of one call of `solve`, shared by its threads.
class Budget {
public:
    explicit Budget(const Options& options);

    /// Throws `Interrupted` after a cancel, or past the time or node limit.
    void check(std::uint64_t newNodes);
    void addNodes(std::uint64_t count);
    /// Interrupts every thread, once one of them has the answer.
    void setSettled(bool isSettled) { m_isSettled = isSettled; }

    [[nodiscard]] const Options& options() const { return m_options; }
    [[nodiscard]] std::uint64_t nodes() const { return m_nodes; }
    [[nodiscard]] std::size_t bytes() const { return *m_bytes; }
    [[nodiscard]] double seconds() const;

private:
    friend class Allowance;

    const Options& m_options;
    std::chrono::steady_clock::time_point m_start = std::chrono::steady_clock::now();
    std::atomic<std::uint64_t> m_nodes = 0;
    /// Shared, because memory may be given back after the call has returned.
    std::shared_ptr<std::atomic<std::size_t>> m_bytes = std::make_shared<std::atomic<std::size_t>>();
    std::atomic<bool> m_isSettled = false;
};

/// Counts one thread's work against the budget. Searches take turns by counted work, not by the clock, so that results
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

    [[nodiscard]] std::int64_t work() const { return m_work; }
    [[nodiscard]] Budget& budget() const { return m_budget; }

private:
    void check();

    Budget& m_budget;
    std::int64_t m_work = 0;
    std::int64_t m_nextCheck = 0;
    std::uint64_t m_unreportedNodes = 0;
};

/// Memory that is charged to the budget for as long as this lives.
class Allowance {
public:
    explicit Allowance(Meter& meter, std::size_t bytes = 0);
    Allowance(const Allowance&) = delete;
    Allowance& operator=(const Allowance&) = delete;
    ~Allowance() { *m_total -= m_bytes; }

    /// Call it before allocating. Throws `Interrupted` past the budget.
    void add(std::size_t bytes);

private:
    Meter& m_meter;
    std::shared_ptr<std::atomic<std::size_t>> m_total;
    std::size_t m_bytes = 0;
};

} // namespace puzzlewright::solver
