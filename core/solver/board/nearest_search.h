#pragma once

#include "core/solver/board/layout.h"
#include "core/solver/support/budget.h"

namespace puzzlewright::solver {

/// Breadth-first search for the nearest square of some kind. It costs only what it visits.
class NearestSearch {
public:
    NearestSearch(const Layout& layout, Meter& meter)
        : m_layout(layout)
        , m_meter(meter)
        , m_cameFrom(layout, noSquare)
    {
    }

    /// The nearest square that `suits`, over those that are `open`; or `noSquare`.
    template <typename Open, typename Suits>
    Square nearest(Square start, Open open, Suits suits)
    {
        for (const Square square : m_queue) {
            m_cameFrom[square] = noSquare;
        }
        m_queue.assign(1, start);
        m_cameFrom[start] = start;
        for (std::size_t next = 0; next < m_queue.size(); ++next) {
            m_meter.spend(2);
            const Square square = m_queue[next];
            if (suits(square)) {
                return square;
            }
            for (const int offset : m_layout.offsets) {
                if (m_cameFrom[square + offset] == noSquare && open(square + offset)) {
                    m_cameFrom[square + offset] = square;
                    m_queue.push_back(square + offset);
                }
            }
        }
        return noSquare;
    }

    /// Where the last walk to this square came into the area.
    [[nodiscard]] Square entryTo(Square square, Rect area) const
    {
        while (m_cameFrom[square] != square && area.contains(m_layout.pointOf(m_cameFrom[square]))) {
            square = m_cameFrom[square];
        }
        return square;
    }

private:
    const Layout& m_layout;
    Meter& m_meter;
    SquareMap<Square> m_cameFrom;
    std::vector<Square> m_queue;
};

} // namespace puzzlewright::solver
