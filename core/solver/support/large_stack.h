#pragma once

#include <functional>
#include <future>

namespace puzzlewright::solver {

/// `work` must not throw. Throws `std::bad_alloc` if there is no thread to be had.
void runOnLargeStack(std::function<void()> work);

/// Calls `work` on another thread, and waits. The widest sets need a megabyte of stack, and on macOS a thread has half.
template <typename Work>
auto onLargeStack(Work work)
{
    std::packaged_task<decltype(work())()> task(std::move(work));
    auto result = task.get_future();
    runOnLargeStack(std::ref(task));
    return result.get();
}

} // namespace puzzlewright::solver
