#pragma once

#include "core/solver/support/budget.h"

#include <bit>
#include <memory>
#include <type_traits>

namespace puzzlewright::solver {

using Index = std::uint32_t;
inline constexpr Index noIndex = ~Index{0};

/// An array that grows by small chunks, each charged to the memory budget. Items never move, and growing never
/// takes long enough to delay a cancel.
template <typename Item>
class Pool {
public:
    explicit Pool(Meter& meter)
        : m_meter(&meter)
        , m_allowance(meter)
    {
    }

    Index add(const Item& item)
    {
        makeRoom();
        std::construct_at(&(*this)[m_size], item);
        return m_size++;
    }
    void fillTo(Index size, const Item& item)
    {
        while (m_size < size) {
            makeRoom();
            const Index count = std::min(size - m_size, chunkSize - m_size % chunkSize);
            std::uninitialized_fill_n(&(*this)[m_size], count, item);
            m_size += count;
            m_meter->spend(count / 16);
        }
    }
    /// Keeps the memory for the next items.
    void shrinkTo(Index size) { m_size = size; }

    [[nodiscard]] Index size() const { return m_size; }
    Item& operator[](Index index) { return m_chunks[index / chunkSize].get()[index % chunkSize]; }
    const Item& operator[](Index index) const { return m_chunks[index / chunkSize].get()[index % chunkSize]; }

private:
    static_assert(std::is_trivially_destructible_v<Item>);
    static constexpr Index chunkSize = std::bit_floor(std::max<std::size_t>(1, (32 << 10) / sizeof(Item)));

    struct FreeChunk {
        void operator()(Item* chunk) const { std::allocator<Item>().deallocate(chunk, chunkSize); }
    };

    void makeRoom()
    {
        if (m_size < m_chunks.size() * chunkSize) {
            return;
        }
        if (m_size > noIndex / 2) {
            throw Interrupted{Cause::OutOfMemory};
        }
        m_allowance.add(chunkSize * sizeof(Item));
        m_chunks.emplace_back(std::allocator<Item>().allocate(chunkSize));
    }

    Meter* m_meter;
    Allowance m_allowance;
    std::vector<std::unique_ptr<Item, FreeChunk>> m_chunks;
    Index m_size = 0;
};

} // namespace puzzlewright::solver
