#include "core/solver/disposal.h"

#include <future>
#include <system_error>
#include <thread>

namespace puzzlewright::solver {
namespace {

/// Gives no future if the work is done already.
std::future<void> startDiscarding(std::shared_ptr<void> garbage, const Budget& budget)
{
    constexpr std::size_t quicklyFreed = 16 << 20;
    if (!garbage || budget.bytes() <= quicklyFreed) {
        return {};
    }
    std::packaged_task<void()> task([garbage = std::move(garbage)]() mutable { garbage.reset(); });
    std::future<void> done = task.get_future();
    try {
        std::thread(std::move(task)).detach();
    } catch (const std::system_error&) {
        return {}; // With no thread to be had, it is freed here.
    }
    return done;
}

} // namespace

void discard(std::shared_ptr<void> garbage, const Budget& budget)
{
    startDiscarding(std::move(garbage), budget);
}

void discardAndWait(std::shared_ptr<void> garbage, Budget& budget)
{
    const std::future<void> done = startDiscarding(std::move(garbage), budget);
    while (done.valid() && done.wait_for(std::chrono::milliseconds(1)) != std::future_status::ready) {
        budget.check(0);
    }
}

} // namespace puzzlewright::solver
