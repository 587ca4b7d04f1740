#pragma once

#include "core/base/random.h"
#include "core/solver/finder/rank.h"
#include "core/solver/support/pool.h"

#include <map>
#include <queue>
#include <tuple>

namespace puzzlewright::solver {

/// The leaps that wait to be tried, filed in the cells of the feature space, which take turns.
class Cells {
public:
    struct Ticket {
        int weight = 0;
        Index node = 0;
        Index option = 0;
        Rank rank = 0;

        /// The lightest comes first, then the best, then the oldest.
        bool operator<(const Ticket& other) const
        {
            return std::tie(other.weight, other.rank, other.node, other.option) < std::tie(weight, rank, node, option);
        }
    };

    explicit Cells(std::uint64_t seed);

    [[nodiscard]] bool isEmpty() const { return m_cells.empty(); }
    void add(Rank cell, const Ticket& ticket) { m_cells[cell].push(ticket); }
    /// There must be one.
    Ticket take();
    /// Puts back the ticket just taken, and gives its cell the next turn too.
    void defer(const Ticket& ticket);

    /// How often the last ticket's cell has tried a leap between these squares, from any position. It may count high.
    std::uint8_t& triesOf(int from, int to);

private:
    using Queues = std::map<Rank, std::priority_queue<Ticket>>;

    Queues::iterator nextCell();

    Queues m_cells;
    Random m_random;
    std::vector<std::uint8_t> m_tries;
    Rank m_last = 0;
    Rank m_scanned = 0;
    bool m_repeats = false;
    bool m_favoursBest = true;
};

} // namespace puzzlewright::solver
