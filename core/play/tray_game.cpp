#include "core/play/tray_game.h"

#include "core/base/random.h"
#include "core/play/saved_numbers.h"

#include <algorithm>
#include <numeric>

namespace puzzlewright {

TrayGame::TrayGame(Lookalikes lookalikes, bool rotatesPieces, quint64 seed)
    : m_lookalikes(std::move(lookalikes))
    , m_rotatesPieces(rotatesPieces)
    , m_tray(m_lookalikes.count())
    , m_turns(m_lookalikes.count())
    , m_isFilled(m_lookalikes.count())
{
    Random random(seed);
    std::iota(m_tray.begin(), m_tray.end(), 0);
    while (m_tray.size() > 1 && std::ranges::is_sorted(m_tray)) {
        random.shuffle(m_tray);
    }
    if (rotatesPieces) {
        std::ranges::generate(m_turns, [&] { return random.below(4); });
    }
}

TrayGame::Outcome TrayGame::apply(const Move& move)
{
    return std::visit([this](auto chosen) { return play(chosen); }, move);
}

bool TrayGame::isOpen(int index) const
{
    return !m_isFilled.value(index, true);
}

TrayGame::Outcome TrayGame::play(Place move)
{
    if (!isOpen(move.piece) || !isOpen(move.slot)) {
        return Outcome::Refused;
    }
    ++m_moves;
    if (!m_lookalikes.areAlike(move.piece, move.slot) || !m_lookalikes.looksUpright(move.piece, m_turns[move.piece])) {
        return Outcome::Missed;
    }
    m_tray.swapItemsAt(m_tray.indexOf(move.piece), m_tray.indexOf(move.slot));
    m_tray.removeOne(move.slot);
    m_turns[move.piece] = m_turns[move.slot];
    m_turns[move.slot] = 0;
    m_isFilled[move.slot] = true;
    return Outcome::Placed;
}

TrayGame::Outcome TrayGame::play(Turn move)
{
    if (!m_rotatesPieces || !isOpen(move.piece)) {
        return Outcome::Refused;
    }
    m_turns[move.piece] = (m_turns[move.piece] + 1) % 4;
    return Outcome::Turned;
}

QJsonObject TrayGame::save() const
{
    return {{"tray", numbersToJson(m_tray)}, {"turns", numbersToJson(m_turns)}, {"moves", m_moves}};
}

bool TrayGame::restore(const QJsonObject& saved)
{
    const auto tray = distinctNumbersBelow(m_lookalikes.count(), saved["tray"]);
    const auto turns = numbersBelow(m_rotatesPieces ? 4 : 1, saved["turns"]);
    if (!tray || !turns || turns->size() != m_turns.size()) {
        return false;
    }
    m_tray = *tray;
    m_turns = *turns;
    m_isFilled.fill(true);
    for (const int piece : *tray) {
        m_isFilled[piece] = false;
    }
    m_moves = std::max(0, saved["moves"].toInt());
    return true;
}

} // namespace puzzlewright
