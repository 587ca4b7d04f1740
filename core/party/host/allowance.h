#pragma once

#include "core/base/limits.h"

#include <algorithm>
#include <chrono>
#include <utility>

namespace puzzlewright::party {

inline constexpr std::chrono::seconds timeToSpeak{10};
/// A tab in the background may run its timers only once a minute.
inline constexpr std::chrono::seconds longestSilence{90};
inline constexpr std::size_t mostQueuedMessages = 300;

/// Lets through a short burst, such as a network that was stalled delivers, and the limit's rate from then on.
class Allowance {
public:
    using Clock = std::chrono::steady_clock;

    [[nodiscard]] bool spend(std::size_t bytes)
    {
        constexpr double bytesOfOneMessage = 4096;
        const Clock::time_point now = Clock::now();
        const std::chrono::duration<double> passed = now - std::exchange(m_spentAt, now);
        m_left = std::min(burst, m_left + passed.count() * limits::messagesPerSecond) -
                 std::max(1.0, static_cast<double>(bytes) / bytesOfOneMessage);
        return m_left >= 0;
    }

private:
    static constexpr double burst = 2 * limits::messagesPerSecond;

    double m_left = burst;
    Clock::time_point m_spentAt = Clock::now();
};

} // namespace puzzlewright::party
