#include "core/party/shared_picture.h"

#include "core/base/random.h"

#include <QSet>

#include <algorithm>

namespace puzzlewright::party {

SharedPicture::SharedPicture(int pieceCount, const Deal& deal, const QList<int>& filled)
    : m_lookalikes(pieceCount, deal.lookalikes)
    , m_filled(filled)
{
    const QSet<int> done(filled.begin(), filled.end());
    for (int piece = 0; piece < pieceCount; ++piece) {
        if (!done.contains(piece)) {
            m_pile << piece;
        }
    }
    Random(deal.seed).shuffle(m_pile);
}

void SharedPicture::dealOut(const QList<int>& present, Time now)
{
    constexpr int fullHand = 3;
    const QSet<int> here(present.begin(), present.end());
    for (auto& [guest, hand] : m_hands) {
        if (!here.contains(guest)) {
            m_pile << std::exchange(hand.pieces, {});
        }
    }
    QList<Hand*> hands;
    std::ranges::transform(present, std::back_inserter(hands), [this](int guest) { return &m_hands[guest]; });
    const bool isPassing = takeFromIdle(hands, now);
    // A piece that was left lying goes to somebody who is known to play, and not on to the next phone in a pocket.
    std::ranges::stable_sort(hands, {}, [isPassing](const Hand* hand) {
        return std::tuple(hand->passed, isPassing && hand->placed == 0, hand->placed);
    });
    for (int size = 0; size < fullHand; ++size) {
        for (Hand* hand : std::as_const(hands)) {
            if (hand->pieces.size() == size && !m_pile.isEmpty()) {
                hand->activeAt = size == 0 ? now : hand->activeAt;
                hand->pieces << m_pile.takeLast();
            }
        }
    }
}

bool SharedPicture::takeFromIdle(const QList<Hand*>& hands, Time now)
{
    constexpr std::chrono::seconds patience{20};
    QList<int> wanting; // How many pieces each empty hand has left lying.
    for (const Hand* hand : hands) {
        if (hand->pieces.isEmpty()) {
            wanting << hand->passed;
        }
    }
    if (wanting.isEmpty()) {
        return false;
    }
    const int leastPassed = std::ranges::min(wanting);
    const auto wanted = wanting.count(leastPassed);
    const qsizetype piled = m_pile.size();
    for (Hand* hand : hands) {
        // Somebody who has been idler still must wait longer for it.
        const Time wait = patience * std::clamp(1 + leastPassed - hand->passed, 1, 3);
        while (m_pile.size() < wanted && !hand->pieces.isEmpty() && now - hand->activeAt >= wait) {
            m_pile << hand->pieces.takeLast();
            ++hand->passed;
        }
    }
    return m_pile.size() > piled;
}

bool SharedPicture::place(int guest, int piece, int slot, Time now)
{
    if (!handOf(guest).contains(piece) || slot < 0 || slot >= m_lookalikes.count() || m_filled.contains(slot) ||
        !m_lookalikes.areAlike(piece, slot)) {
        return false;
    }
    Hand& own = m_hands[guest];
    own.pieces.removeOne(piece);
    own.activeAt = now;
    ++own.placed;
    own.passed = 0;
    if (piece != slot) { // A piece in its lookalike's slot trades identities with it.
        std::ranges::replace(m_pile, slot, piece);
        for (auto& [holder, hand] : m_hands) {
            std::ranges::replace(hand.pieces, slot, piece);
        }
    }
    m_filled << slot;
    return true;
}

QList<int> SharedPicture::handOf(int guest) const
{
    const auto found = m_hands.find(guest);
    return found == m_hands.end() ? QList<int>() : found->second.pieces;
}

} // namespace puzzlewright::party
