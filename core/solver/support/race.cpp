#include "core/solver/support/race.h"

#include "core/solver/support/large_stack.h"

#include <mutex>
#include <new>
#include <system_error>
#include <thread>

namespace puzzlewright::solver {

Answer race(int threads, Meter& meter, const std::function<Answer(int thread, Meter&)>& search)
{
    Budget& budget = meter.budget();
    std::mutex mutex;
    std::optional<Answer> first;
    Cause limit = Cause::OutOfMemory; // Unless another limit stops a thread that still has room.
    const auto run = [&](int thread, Meter& own) {
        std::optional<Answer> answer;
        Cause cause = Cause::OutOfMemory;
        try {
            answer = thread == 0 ? search(0, own) : onLargeStack([&] { return search(thread, own); });
        } catch (const Interrupted& interrupted) {
            cause = interrupted.cause;
        } catch (const std::bad_alloc&) {
            cause = Cause::OutOfMemory;
        }
        own.reportNodes();
        const std::scoped_lock lock(mutex);
        if (answer && !first) {
            first = std::move(answer);
            budget.setSettled(true);
        }
        if (cause != Cause::OutOfMemory) {
            limit = cause;
        }
    };

    std::vector<std::jthread> others;
    try {
        for (int thread = 1; thread < threads; ++thread) {
            others.emplace_back([&, thread] {
                Meter own(budget);
                run(thread, own);
            });
        }
    } catch (const std::system_error&) { // NOLINT(bugprone-empty-catch): the threads that did start will do.
    }
    run(0, meter);
    others.clear();
    budget.setSettled(false);
    if (!first) {
        throw Interrupted{limit};
    }
    return std::move(*first);
}

} // namespace puzzlewright::solver
