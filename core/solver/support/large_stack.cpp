#include "core/solver/support/large_stack.h"

#include <pthread.h>

#include <new>

namespace puzzlewright::solver {

void runOnLargeStack(std::function<void()> work)
{
    const auto run = [](void* function) -> void* {
        (*static_cast<std::function<void()>*>(function))();
        return nullptr;
    };
    // A std::thread cannot be given a stack size.
    pthread_attr_t attributes{};
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, std::size_t{8} << 20);
    pthread_t thread{};
    const int error = pthread_create(&thread, &attributes, run, &work);
    pthread_attr_destroy(&attributes);
    if (error != 0) {
        throw std::bad_alloc();
    }
    pthread_join(thread, nullptr);
}

} // namespace puzzlewright::solver
