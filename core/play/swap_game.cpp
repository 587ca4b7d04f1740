#include "core/play/swap_game.h"

#include "core/base/random.h"
#include "core/play/saved_numbers.h"

#include <cmath>
#include <numeric>

namespace puzzlewright {

SwapGame::SwapGame(GridSize grid, Lookalikes lookalikes, int shuffle, quint64 seed)
    : m_grid(grid)
    , m_lookalikes(std::move(lookalikes))
    , m_tiles(grid.count())
{
    std::iota(m_tiles.begin(), m_tiles.end(), 0);
    Random random(seed);
    const auto swapAny = [&] { return swap({random.below(grid.count()), allSides[random.below(4)]}); };
    if (shuffle >= 100) {
        random.shuffle(m_tiles);
    } else {
        // From a single swap up to about as many as it takes for no tile to remember its place.
        const double thorough = grid.count() * std::min(grid.columns + grid.rows, 64);
        for (int left = qRound(std::pow(thorough, shuffle / 100.0)); left > 0;) {
            left -= swapAny() ? 1 : 0;
        }
    }
    // Somewhere two neighbours differ, and swapping them unsolves the picture.
    const int start = random.below(grid.count());
    for (int step = 0; step < 2 * grid.count(); ++step) {
        const Move move{(start + step / 2) % grid.count(), step % 2 == 0 ? Side::Right : Side::Bottom};
        const int other = grid.neighbour(move.slot, move.towards);
        if (other != GridSize::none && !m_lookalikes.areAlike(move.slot, other)) {
            if (isSolved()) {
                swap(move);
            }
            break;
        }
    }
}

bool SwapGame::swap(Move move)
{
    const bool isOnGrid = move.slot >= 0 && move.slot < m_grid.count();
    const int other = isOnGrid ? m_grid.neighbour(move.slot, move.towards) : GridSize::none;
    if (other != GridSize::none) {
        m_tiles.swapItemsAt(move.slot, other);
    }
    return other != GridSize::none;
}

bool SwapGame::apply(Move move)
{
    if (isSolved() || !swap(move)) {
        return false;
    }
    ++m_moves;
    return true;
}

int SwapGame::rightCount() const
{
    int count = 0;
    for (int slot = 0; slot < m_grid.count(); ++slot) {
        count += isRight(slot) ? 1 : 0;
    }
    return count;
}

SwapGame::Move SwapGame::hint() const
{
    int goal = 0;
    while (isRight(goal)) {
        ++goal;
    }
    const auto wayFrom = [&](int slot) { return m_grid.placeOf(goal) - m_grid.placeOf(slot); };
    int nearest = GridSize::none;
    for (int slot = goal + 1; slot < m_grid.count(); ++slot) {
        if (m_lookalikes.areAlike(m_tiles[slot], goal) &&
            (nearest == GridSize::none || wayFrom(slot).manhattanLength() < wayFrom(nearest).manhattanLength())) {
            nearest = slot;
        }
    }
    // Sideways first, then up: that way disturbs none of the slots before the goal.
    const int sideways = wayFrom(nearest).x();
    return {nearest, sideways == 0 ? Side::Top : sideways < 0 ? Side::Left : Side::Right};
}

QJsonObject SwapGame::save() const
{
    return {{"tiles", numbersToJson(m_tiles)}, {"moves", m_moves}};
}

bool SwapGame::restore(const QJsonObject& saved)
{
    const auto tiles = distinctNumbersBelow(m_grid.count(), saved["tiles"]);
    if (!tiles || tiles->size() != m_grid.count()) {
        return false;
    }
    m_tiles = *tiles;
    m_moves = std::max(0, saved["moves"].toInt());
    return true;
}

} // namespace puzzlewright
