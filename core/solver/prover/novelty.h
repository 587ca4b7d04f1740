#pragma once

#include "core/solver/board/bits.h"
#include "core/solver/support/budget.h"

namespace puzzlewright::solver {

/// Tells the few positions that show a pair of boxes for the first time. A greedy search that prefers them does not
/// sink into shuffling the boxes round a deadlock that it cannot see (Lipovetzky and Geffner's width, 2017).
template <int Words>
class Novelty {
public:
    Novelty(const Layout& layout, Meter& meter)
        : m_size(layout.size)
        , m_allowance(meter)
    {
    }

    /// Each `kind` of position has pairs of its own.
    bool isNovel(const Bits<Words>& boxes, std::size_t kind)
    {
        if constexpr (!Bits<Words>::hasShortRows) {
            return false; // The pairs would fill the memory.
        }
        m_partners.resize(std::max(m_partners.size(), kind + 1));
        std::vector<Bits<Words>>& partners = m_partners[kind];
        if (partners.empty()) {
            m_allowance.add(m_size * sizeof(boxes));
            partners.resize(m_size);
        }
        Bits<Words> unseen;
        for (const Square box : boxes) {
            unseen |= boxes - partners[box];
            partners[box] |= boxes;
        }
        return unseen.any();
    }

private:
    std::size_t m_size;
    Allowance m_allowance;
    std::vector<std::vector<Bits<Words>>> m_partners; ///< By kind and square: the boxes seen with one there.
};

} // namespace puzzlewright::solver
