#pragma once

#include <array>
#include <cstdint>

namespace puzzlewright::solver {

/// Shares a thread's work out among its searches. Each has a clock, which runs the faster the smaller its share, and
/// the one whose clock is behind has the next turn.
class Rota {
public:
    enum class Search { Refuter, Mender, Team, Relay };

    struct Case {
        std::int64_t boxes = 0;
        bool isDeepChain = false;
        bool followsEdit = false;
    };

    /// `work` has gone into the team already.
    Rota(const Case& board, std::int64_t work);

    [[nodiscard]] Search next() const;
    void charge(Search search, std::int64_t work);

private:
    [[nodiscard]] int shareOf(Search search) const;

    Case m_case;
    std::int64_t m_work;
    std::array<std::int64_t, 4> m_clocks{}; ///< By `Search`.
};

} // namespace puzzlewright::solver
