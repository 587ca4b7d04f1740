#include "core/solver/support/budget.h"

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

void Meter::check()
{
    constexpr std::int64_t workBetweenChecks = 10'000;
    m_nextCheck = m_work + workBetweenChecks;
    m_budget.check(std::exchange(m_unreportedNodes, 0));
}

Allowance::Allowance(Meter& meter, std::size_t bytes)
    : m_meter(meter)
    , m_total(meter.budget().m_bytes)
{
    add(bytes);
}

void Allowance::add(std::size_t bytes)
{
    m_meter.spend(static_cast<std::int64_t>(bytes / 64));
    if (m_total->fetch_add(bytes) + bytes > m_meter.budget().options().memoryBudget) {
        *m_total -= bytes;
        throw Interrupted{Cause::OutOfMemory};
    }
    m_bytes += bytes;
}

} // namespace puzzlewright::solver
