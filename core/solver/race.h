#pragma once

#include "core/solver/answer.h"
#include "core/solver/budget.h"

#include <functional>

namespace puzzlewright::solver {

/// Runs `search` on this thread, as number 0 with `meter`, and on further threads. The first answer stops the rest.
/// Throws `Interrupted` if none has an answer.
[[nodiscard]] Answer race(int threads, Meter& meter, const std::function<Answer(int thread, Meter&)>& search);

} // namespace puzzlewright::solver
