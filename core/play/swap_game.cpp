#include "core/play/swap_game.h"

#include "core/base/random.h"
#include "core/play/saved_numbers.h"

#include <cmath>
#include <numeric>

namespace puzzlewright {

SwapGame::SwapGame(GridSize grid, Lookalikes lookalikes, int shuffle, quint64 seed)
    : m_grid(grid)
    , m_lookalikes(std::move(lookalikes))
{
    QList<int> tiles(grid.count());
    std::iota(tiles.begin(), tiles.end(), 0);
    Random random(seed);
    int swapsLeft = scrambleLength(grid, shuffle);
    if (swapsLeft == 0) {
        random.shuffle(tiles);
    }
    setTiles(std::move(tiles));
    while (swapsLeft > 0) {
        swapsLeft -= swap({random.below(grid.count()), allSides[random.below(4)]}) ? 1 : 0;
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
    m_dealt = m_tiles;
}

int SwapGame::scrambleLength(GridSize grid, int shuffle)
{
    // From a single swap up to about as many as it takes for no tile to remember its place.
    const double thorough = grid.count() * std::min(grid.columns + grid.rows, 64);
    return shuffle >= 100 ? 0 : qRound(std::pow(thorough, shuffle / 100.0));
}

bool SwapGame::swap(Move move)
{
    const bool isOnGrid = move.slot >= 0 && move.slot < m_grid.count();
    const int other = isOnGrid ? m_grid.neighbour(move.slot, move.towards) : GridSize::none;
    if (other != GridSize::none) {
        const auto rightOfTheTwo = [&] { return int{isRight(move.slot)} + int{isRight(other)}; };
        m_rightCount -= rightOfTheTwo();
        m_tiles.swapItemsAt(move.slot, other);
        m_rightCount += rightOfTheTwo();
    }
    return other != GridSize::none;
}

bool SwapGame::apply(Move move)
{
    if (isSolved() || !swap(move)) {
        return false;
    }
    m_history.append(move);
    ++m_moves;
    return true;
}

void SwapGame::setTiles(QList<int> tiles)
{
    m_tiles = std::move(tiles);
    m_history.clear();
    m_rightCount = 0;
    for (int slot = 0; slot < m_grid.count(); ++slot) {
        m_rightCount += isRight(slot) ? 1 : 0;
    }
}

MoveCode SwapGame::code(Move move)
{
    return {move.slot, (static_cast<int>(move.towards) + 1) % 4};
}

bool SwapGame::play(const MoveCode& move)
{
    return move.size() == 2 && move[1] >= 0 && move[1] < 4 && apply({move[0], allSides[(move[1] + 3) % 4]});
}

bool SwapGame::undo(int steps)
{
    const bool hasHistory = !m_history.isEmpty();
    for (; steps > 0 && !m_history.isEmpty(); --steps, --m_moves) {
        swap(m_history.takeLast());
    }
    return hasHistory;
}

void SwapGame::restart()
{
    setTiles(m_dealt);
    m_moves = 0;
}

Counts SwapGame::counts() const
{
    return {.moves = m_moves, .done = m_rightCount, .total = m_grid.count()};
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
    setTiles(*tiles);
    m_moves = countIn(saved["moves"]);
    return true;
}

} // namespace puzzlewright
