#include "core/solver/support/disposal.h"

#include <future>
#include <mutex>
#include <system_error>
#include <vector>

namespace puzzlewright::solver {
namespace {

using namespace std::chrono_literals;

/// The threads that are freeing memory. The program waits for them as it ends.
class Sweepers {
public:
    std::shared_future<void> start(std::shared_ptr<void> garbage)
    {
        const std::scoped_lock lock(m_mutex);
        std::erase_if(m_running, [](const auto& sweep) { return sweep.wait_for(0s) == std::future_status::ready; });
        return m_running.emplace_back(
            std::async(std::launch::async, [garbage = std::move(garbage)]() mutable { garbage.reset(); }));
    }

private:
    std::mutex m_mutex;
    std::vector<std::shared_future<void>> m_running;
};

/// The future is invalid if the memory was freed at once.
std::shared_future<void> startDiscarding(std::shared_ptr<void> garbage, const Budget& budget)
{
    constexpr std::size_t quicklyFreed = 16 << 20;
    if (!garbage || budget.bytes() <= quicklyFreed) {
        return {};
    }
    static Sweepers sweepers;
    try {
        return sweepers.start(std::move(garbage));
    } catch (const std::exception&) {
        return {}; // With no thread or no memory to be had, it is freed here.
    }
}

} // namespace

void discard(std::shared_ptr<void> garbage, const Budget& budget)
{
    startDiscarding(std::move(garbage), budget);
}

void discardAndWait(std::shared_ptr<void> garbage, Budget& budget)
{
    const std::shared_future<void> done = startDiscarding(std::move(garbage), budget);
    while (done.valid() && done.wait_for(1ms) != std::future_status::ready) {
        budget.check(0);
    }
}

} // namespace puzzlewright::solver
