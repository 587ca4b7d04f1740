#pragma once

#include "core/solver/support/pool.h"

#include <utility>

namespace puzzlewright::solver {

/// A priority queue for small whole priorities, lowest first. Among equals the newest comes first.
class BucketQueue {
public:
    explicit BucketQueue(Meter& meter)
        : m_heads(meter)
        , m_links(meter)
    {
    }

    void push(Index priority, Index item)
    {
        m_heads.fillTo(priority + 1, noIndex);
        const Link link{item, m_heads[priority]};
        if (m_spare == noIndex) {
            m_heads[priority] = m_links.add(link);
        } else {
            m_heads[priority] = m_spare;
            m_spare = std::exchange(m_links[m_spare], link).next;
        }
        m_lowest = std::min(m_lowest, priority);
        ++m_size;
    }

    /// The queue must not be empty, here or in `pop`.
    Index lowestPriority()
    {
        while (m_heads[m_lowest] == noIndex) {
            ++m_lowest;
        }
        return m_lowest;
    }

    Index pop()
    {
        Index& head = m_heads[lowestPriority()];
        Link& link = m_links[head];
        link.next = std::exchange(m_spare, std::exchange(head, link.next));
        --m_size;
        return link.item;
    }

    [[nodiscard]] Index size() const { return m_size; }
    [[nodiscard]] bool isEmpty() const { return m_size == 0; }

private:
    struct Link {
        Index item;
        Index next;
    };

    Pool<Index> m_heads;
    Pool<Link> m_links;
    Index m_spare = noIndex;
    Index m_lowest = noIndex;
    Index m_size = 0;
};

} // namespace puzzlewright::solver
