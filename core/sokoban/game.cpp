#include "core/sokoban/game.h"

#include "core/sokoban/paths.h"

#include <algorithm>

namespace puzzlewright {
namespace {

/// Boxes and targets change places.
Board reversed(const Board& level)
{
    Board board = level;
    for (const Point point : level.bounds()) {
        const Cell cell = level.at(point);
        if (isGround(cell)) {
            const Cell ground = hasBox(cell) ? Cell::Target : Cell::Floor;
            board.set(point, hasTarget(cell) ? withBox(ground) : ground);
        }
    }
    if (level.start()) {
        std::vector<Point> places = pointsOf(level.playArea());
        places.insert(places.begin(), *level.start());
        const auto place = std::ranges::find_if(places, [&](Point point) { return isFree(board.at(point)); });
        if (place != places.end()) {
            board.set(*place, withStart(board.at(*place)));
        }
    }
    return board;
}

Move inverse(Move move)
{
    return {opposite(move.direction), move.movesBox};
}

Expected<Move, StepError> take(Board& board, Move move, bool isPull)
{
    return isPull ? stepPulling(board, move) : stepForward(board, move.direction);
}

Motion motionTo(Point to, Move move, bool isPull)
{
    const Point from = to - move.direction;
    const auto box = move.movesBox ? std::optional(isPull ? from - move.direction : to) : std::nullopt;
    return {from, to, box, isPull && move.movesBox ? opposite(move.direction) : move.direction};
}

} // namespace

Game::Game(const Board& level, PlayMode mode)
    : m_level(level)
    , m_position(mode == PlayMode::Forward ? level : reversed(level))
    , m_mode(mode)
{
}

Board Game::positionAsLevel() const
{
    Board board = m_position;
    for (const Point point : board.bounds()) {
        const Cell ground = vacated(m_level.at(point));
        board.set(point, hasBox(m_position.at(point)) ? withBox(ground) : ground);
    }
    if (const std::optional<Point> player = m_position.start()) {
        board.set(*player, withStart(board.at(*player)));
    }
    return board;
}

Expected<Move, StepError> Game::step(Move move)
{
    const auto made = take(m_position, move, m_mode == PlayMode::Reverse);
    if (made) {
        ++m_moves;
        m_pushes += made->movesBox ? 1 : 0;
    }
    return made;
}

Expected<Move, StepError> Game::apply(Move move)
{
    const auto index = static_cast<std::size_t>(m_moves);
    const auto made = step(move);
    if (made && (index == m_history.size() || m_history[index] != *made)) {
        m_history.resize(index);
        m_history.push_back(*made);
    }
    return made;
}

bool Game::jumpTo(Point point)
{
    if (m_mode != PlayMode::Reverse || m_pushes > 0 || !isFree(m_position.at(point)) || !m_level.playArea().at(point)) {
        return false;
    }
    m_position.set(point, withStart(m_position.at(point)));
    m_history.clear();
    m_moves = 0;
    return true;
}

bool Game::undo()
{
    if (m_moves == 0) {
        return false;
    }
    const Move move = m_history[--m_moves];
    m_pushes -= move.movesBox ? 1 : 0;
    return take(m_position, inverse(move), m_mode == PlayMode::Forward).has_value();
}

bool Game::redo()
{
    if (m_moves == std::ssize(m_history)) {
        return false;
    }
    return step(m_history[m_moves]).has_value();
}

void Game::seek(int moveCount)
{
    while (m_moves > moveCount && undo()) {
    }
    while (m_moves < moveCount && redo()) {
    }
}

void Game::load(std::string_view lurd)
{
    seek(0);
    m_history = replay(m_position, lurd).moves;
}

std::vector<Motion> Game::motionsSince(int moveCount) const
{
    const bool wereUndone = moveCount > m_moves;
    const bool arePulls = wereUndone == (m_mode == PlayMode::Forward);
    std::vector<Motion> motions; // From the last, since only its end is known.
    for (int back = 0; back < std::abs(moveCount - m_moves); ++back) {
        const Move move = wereUndone ? inverse(m_history[m_moves + back]) : m_history[m_moves - 1 - back];
        motions.push_back(motionTo(motions.empty() ? *m_position.start() : motions.back().from, move, arePulls));
    }
    std::ranges::reverse(motions);
    return motions;
}

bool Game::isWon() const
{
    if (m_pushes == 0 || !m_position.isSolved()) {
        return false;
    }
    return m_mode == PlayMode::Forward || walkTo(m_position, *m_level.start()).has_value();
}

Moves Game::solution() const
{
    if (m_mode == PlayMode::Forward) {
        return {m_history.begin(), m_history.begin() + m_moves};
    }
    Moves moves = walkTo(m_level, *m_position.start()).value();
    for (int index = m_moves - 1; index >= 0; --index) {
        moves.push_back(inverse(m_history[index]));
    }
    while (!moves.back().movesBox) {
        moves.pop_back();
    }
    return moves;
}

} // namespace puzzlewright
