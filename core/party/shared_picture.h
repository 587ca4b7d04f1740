#pragma once

#include "core/party/party_record.h"

#include <map>

namespace puzzlewright::party {

/// The jigsaw of a together round: which slots are filled, and who holds which piece.
class SharedPicture {
public:
    SharedPicture(int pieceCount, const Deal& deal, const QList<int>& filled);

    /// Takes the pieces of guests who have left or do not play, and gives each of `present` a few.
    void dealOut(const QList<int>& present, Time now);
    /// False unless the guest holds the piece, and it or its lookalike belongs there.
    bool place(int guest, int piece, int slot, Time now);

    [[nodiscard]] QList<int> handOf(int guest) const;
    /// In the order in which they were filled.
    [[nodiscard]] const QList<int>& filled() const { return m_filled; }
    [[nodiscard]] bool isWhole() const { return m_filled.size() == m_lookalikes.count(); }

private:
    struct Hand {
        QList<int> pieces;
        Time activeAt{};
        int placed = 0; ///< Whoever has placed the fewest is served first.
        int passed = 0; ///< Pieces that were left lying since the last was placed.
    };

    /// Puts pieces on the pile for hands that are empty. False if it takes none.
    bool takeFromIdle(const QList<Hand*>& hands, Time now);

    Lookalikes m_lookalikes;
    QList<int> m_filled;
    QList<int> m_pile; ///< The last is dealt next.
    std::map<int, Hand> m_hands;
};

} // namespace puzzlewright::party
