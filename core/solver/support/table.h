#pragma once

#include "core/solver/support/pool.h"
#include "core/solver/support/prefetch.h"

#include <utility>

namespace puzzlewright::solver {

/// Entries in order of arrival, found by their `key`. The hash picks the slot but the whole key decides, because a
/// proof does not survive a collision.
template <typename Entry>
class Table {
public:
    using Key = decltype(Entry::key);

    explicit Table(Meter& meter)
        : m_meter(&meter)
        , m_entries(meter)
        , m_slots(meter)
    {
        clear();
    }

    /// The entry with this key, and whether it is the one given.
    std::pair<Index, bool> insert(const Entry& entry)
    {
        if (m_entries.size() * 2 >= m_slots.size()) {
            grow();
        }
        const Index hash = hashOf(entry.key);
        Slot& slot = m_slots[placeOf(entry.key, hash)];
        if (slot.entry != noIndex) {
            return {slot.entry, false};
        }
        slot = {m_entries.add(entry), hash};
        return {slot.entry, true};
    }
    [[nodiscard]] Index find(const Key& key) const { return m_slots[placeOf(key, hashOf(key))].entry; }
    /// Lets the memory fetch several keys' slots at once.
    void prefetch(const Key& key) const { prefetchMemory(&m_slots[hashOf(key) & (m_slots.size() - 1)]); }

    void clear()
    {
        m_entries.shrinkTo(0);
        resetSlots(256);
    }

    [[nodiscard]] Index size() const { return m_entries.size(); }
    Entry& operator[](Index index) { return m_entries[index]; }
    const Entry& operator[](Index index) const { return m_entries[index]; }

private:
    struct Slot {
        Index entry = noIndex;
        Index hash = 0;
    };

    static Index hashOf(const Key& key) { return static_cast<Index>(key.hash() >> 32); }

    [[nodiscard]] Index placeOf(const Key& key, Index hash) const
    {
        for (Index probe = hash;; ++probe) {
            const Index place = probe & (m_slots.size() - 1);
            const Slot slot = m_slots[place];
            if (slot.entry == noIndex || (slot.hash == hash && m_entries[slot.entry].key == key)) {
                return place;
            }
        }
    }

    void resetSlots(Index count)
    {
        m_slots.shrinkTo(0);
        m_slots.fillTo(count, {});
    }

    void grow()
    {
        constexpr Index small = 1 << 16;
        const Index count = m_slots.size() * (m_slots.size() < small ? 4 : 2);
        m_slots.fillTo(count, {}); // First, so that running out of memory harms no entry.
        resetSlots(count);
        for (Index index = 0; index < m_entries.size(); ++index) {
            if (constexpr Index ahead = 8; index + ahead < m_entries.size()) {
                prefetch(m_entries[index + ahead].key);
            }
            const Key& key = m_entries[index].key;
            const Index hash = hashOf(key);
            m_slots[placeOf(key, hash)] = {index, hash};
            m_meter->spend(1 + sizeof(Key) / 32);
        }
    }

    Meter* m_meter;
    Pool<Entry> m_entries;
    Pool<Slot> m_slots;
};

} // namespace puzzlewright::solver
