#include "core/assist/upright.h"

#include "core/sokoban/board_text.h"
#include "core/sokoban/reshape.h"

#include <tuple>

namespace puzzlewright::assist {
namespace {

/// The start comes last, so that moving it seldom changes which orientation is the least.
auto orderOfOrientation(const Board& board)
{
    std::string cells;
    for (const Point point : board.bounds()) {
        const Cell cell = board.at(point);
        cells += static_cast<char>(hasStart(cell) ? vacated(cell) : cell);
    }
    return std::tuple(board.width(), cells, mechanicsText(board), board.start());
}

} // namespace

Upright::Upright(const Board& board)
    : m_board(board)
{
    auto least = orderOfOrientation(board);
    Board candidate = board;
    auto ways = directions;
    for (int step = 1; step < 8; ++step) {
        const Turn turn = step == 4 ? Turn::FlipLeftRight : Turn::Clockwise;
        candidate = puzzlewright::turned(candidate, turn);
        for (Direction& way : ways) {
            way = turnedDirection(way, turn);
        }
        if (auto order = orderOfOrientation(candidate); order < least) {
            least = std::move(order);
            m_board = candidate;
            m_directions = ways;
        }
    }
}

Moves Upright::turned(Moves moves) const
{
    for (Move& move : moves) {
        move.direction = m_directions[static_cast<std::size_t>(move.direction)];
    }
    return moves;
}

Moves Upright::turnedBack(Moves moves) const
{
    for (Move& move : moves) {
        move.direction = directions[std::ranges::find(m_directions, move.direction) - m_directions.begin()];
    }
    return moves;
}

} // namespace puzzlewright::assist
