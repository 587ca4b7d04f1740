#pragma once

#include <functional>
#include <stop_token>

namespace puzzlewright {

/// How long work reports its progress and learns that it was cancelled. The default does neither.
struct Monitor {
    std::stop_token stop;
    std::function<void(int done, int total)> onProgress; ///< Called on the working thread.

    /// Reports progress; false once the work should stop.
    [[nodiscard]] bool proceed(int done, int total) const
    {
        if (onProgress) {
            onProgress(done, total);
        }
        return !stop.stop_requested();
    }
};

} // namespace puzzlewright
