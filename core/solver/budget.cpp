#include "core/solver/budget.h"

#include <utility>

namespace puzzlewright::solver {

Budget::Budget(const Options& options)
    : m_options(options)
{
    if (options.nodesSoFar != nullptr) {
        *options.nodesSoFar = 0;
    }
}

void Budget::check(std::uint64_t newNodes)
{
    addNodes(newNodes);
    if (m_isSettled || m_options.stop.stop_requested()) {
        throw Interrupted{Cause::Cancelled};
    }
    if ((m_options.nodeLimit && m_nodes >= *m_options.nodeLimit) ||
        (m_options.timeLimit && seconds() >= m_options.timeLimit->count())) {
        throw Interrupted{Cause::OutOfTime};
    }
}

void Budget::reserve(std::size_t bytes)
{
    if (m_bytes.fetch_add(bytes) + bytes > m_options.memoryBudget) {
        release(bytes);
        throw Interrupted{Cause::OutOfMemory};
    }
}

void Budget::addNodes(std::uint64_t count)
{
    m_nodes += count;
    if (m_options.nodesSoFar != nullptr) {
        *m_options.nodesSoFar += count;
    }
}

double Budget::seconds() const
{
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - m_start).count();
}

void Meter::reportNodes()
{
    m_budget.addNodes(std::exchange(m_unreportedNodes, 0));
}

void Meter::reserve(std::size_t bytes)
{
    m_budget.reserve(bytes);
    m_bytes += bytes;
    spend(static_cast<std::int64_t>(bytes / 64));
}

void Meter::release(std::size_t bytes)
{
    m_budget.release(bytes);
    m_bytes -= bytes;
}

void Meter::check()
{
    constexpr std::int64_t workBetweenChecks = 10'000;
    m_nextCheck = m_work + workBetweenChecks;
    m_budget.check(std::exchange(m_unreportedNodes, 0));
}

} // namespace puzzlewright::solver
