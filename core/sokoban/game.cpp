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

Expected<Motion, StepError> take(Board& board, Move move, bool isPull)
{
    return (isPull ? stepPulling(board, move) : stepForward(board, move.direction)).map([&](Move made) {
        const Point to = *board.start();
        const Point from = to - made.direction;
        const auto box = made.movesBox ? std::optional(isPull ? from - made.direction : to) : std::nullopt;
        return Motion{from, to, box, isPull && made.movesBox ? opposite(made.direction) : made.direction};
    });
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

Expected<Motion, StepError> Game::step(Move move)
{
    const auto motion = take(m_position, move, m_mode == PlayMode::Reverse);
    if (motion) {
        ++m_moves;
        m_pushes += motion->box ? 1 : 0;
    }
    return motion;
}

Expected<Motion, StepError> Game::apply(Move move)
{
    const auto index = static_cast<std::size_t>(m_moves);
    const auto motion = step(move);
    if (motion) {
        const Move made{move.direction, motion->box.has_value()};
        if (index == m_history.size() || m_history[index] != made) {
            m_history.resize(index);
            m_history.push_back(made);
        }
    }
    return motion;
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

std::optional<Motion> Game::undo()
{
    if (m_moves == 0) {
        return std::nullopt;
    }
    const Move move = m_history[--m_moves];
    m_pushes -= move.movesBox ? 1 : 0;
    return take(m_position, inverse(move), m_mode == PlayMode::Forward).value();
}

std::optional<Motion> Game::redo()
{
    if (m_moves == std::ssize(m_history)) {
        return std::nullopt;
    }
    return step(m_history[m_moves]).value();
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
