#pragma once

#include "core/solver/answer.h"
#include "core/solver/support/budget.h"

#include <algorithm>
#include <functional>

namespace puzzlewright::solver {

[[nodiscard]] inline int threadsOf(const Options& options)
{
    constexpr int most = 256;
    return std::clamp(options.threads, 1, most);
}

/// Runs `search` on this thread, as number 0 with `meter`, and on further threads. The first answer stops the rest.
/// Throws `Interrupted` if none has an answer.
[[nodiscard]] Answer race(int threads, Meter& meter, const std::function<Answer(int thread, Meter&)>& search);

} // namespace puzzlewright::solver
