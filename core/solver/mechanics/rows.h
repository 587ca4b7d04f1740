#pragma once

#include "core/solver/support/pool.h"

#include <algorithm>
#include <span>

namespace puzzlewright::solver::mechanics {

/// As a `Pool`, for rows whose common width is known only at run time.
template <typename Word>
class Rows {
public:
    Rows(std::size_t width, Meter& meter)
        : m_width(width)
        , m_shift(std::bit_width(chunkBytes / std::max(sizeof(Word), width * sizeof(Word)) / 2))
        , m_allowance(meter)
    {
    }

    Index add(std::span<const Word> row)
    {
        if (m_size == m_chunks.size() << m_shift) {
            m_allowance.add((m_width << m_shift) * sizeof(Word));
            m_chunks.push_back(std::make_unique_for_overwrite<Word[]>(m_width << m_shift));
        }
        std::ranges::copy(row, begin(m_size));
        return m_size++;
    }
    /// Keeps the memory for the next rows.
    void clear() { m_size = 0; }

    [[nodiscard]] Index size() const { return m_size; }
    std::span<const Word> operator[](Index index) const { return {begin(index), m_width}; }

private:
    static constexpr std::size_t chunkBytes = 32 << 10;

    [[nodiscard]] Word* begin(Index index) const
    {
        return m_chunks[index >> m_shift].get() + (index & ((Index{1} << m_shift) - 1)) * m_width;
    }

    std::size_t m_width;
    int m_shift; ///< A chunk has two to this power of rows.
    Allowance m_allowance;
    std::vector<std::unique_ptr<Word[]>> m_chunks;
    Index m_size = 0;
};

/// Distinct rows, numbered in order of arrival. As in a `Table`, the whole row decides and never its hash.
template <typename Word>
class RowSet {
public:
    RowSet(std::size_t width, Meter& meter)
        : m_meter(&meter)
        , m_rows(width, meter)
        , m_slots(meter)
    {
        clear();
    }

    [[nodiscard]] Index find(std::span<const Word> row) const { return m_slots[placeOf(row, hashOf(row))].row; }
    /// The row must be new.
    Index add(std::span<const Word> row)
    {
        if (m_rows.size() * 2 >= m_slots.size()) {
            resetSlots(m_slots.size() * (m_slots.size() < 1 << 20 ? 4 : 2));
            for (Index index = 0; index < m_rows.size(); ++index) {
                file(index);
                m_meter->spend(2 + std::ssize(row) / 8);
            }
        }
        return file(m_rows.add(row));
    }
    void clear()
    {
        m_rows.clear();
        resetSlots(256);
    }

    [[nodiscard]] Index size() const { return m_rows.size(); }
    std::span<const Word> operator[](Index index) const { return m_rows[index]; }

private:
    struct Slot {
        Index row = noIndex;
        Index hash = 0;
    };

    static Index hashOf(std::span<const Word> row)
    {
        std::uint64_t hash = 0;
        for (const Word word : row) {
            hash = (std::rotl(hash, 23) ^ word) * 0x9e3779b97f4a7c15;
        }
        return static_cast<Index>(hash >> 32);
    }

    [[nodiscard]] Index placeOf(std::span<const Word> row, Index hash) const
    {
        for (Index probe = hash;; ++probe) {
            const Index place = probe & (m_slots.size() - 1);
            const Slot slot = m_slots[place];
            if (slot.row == noIndex || (slot.hash == hash && std::ranges::equal(m_rows[slot.row], row))) {
                return place;
            }
        }
    }

    Index file(Index index)
    {
        const Index hash = hashOf(m_rows[index]);
        m_slots[placeOf(m_rows[index], hash)] = {index, hash};
        return index;
    }

    void resetSlots(Index count)
    {
        m_slots.shrinkTo(0);
        m_slots.fillTo(count, {});
    }

    Meter* m_meter;
    Rows<Word> m_rows;
    Pool<Slot> m_slots;
};

} // namespace puzzlewright::solver::mechanics
