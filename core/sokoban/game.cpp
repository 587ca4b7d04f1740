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

Motion undone(Motion motion)
{
    std::swap(motion.player.from, motion.player.to);
    if (motion.box) {
        std::swap(motion.box->from, motion.box->to);
    } else {
        motion.facing = opposite(motion.facing);
    }
    motion.isUndone = true;
    return motion;
}

} // namespace

Game::Game(const Board& level, PlayMode mode)
    : m_level(level)
    , m_mode(canPlayInReverse(level) ? mode : PlayMode::Forward)
    , m_first(m_mode == PlayMode::Forward ? level : reversed(level))
    , m_now(m_first)
    , m_position(m_first)
    , m_kept{m_now}
{
}

Board Game::positionAsLevel() const
{
    if (m_mode == PlayMode::Forward) {
        return m_position;
    }
    return m_position.start() ? m_now.shownOn(m_level) : m_level;
}

Expected<Motion, StepError> Game::motionFrom(const Position& position, Move move) const
{
    if (!m_first.start()) {
        return failure(StepError::NoPlayer);
    }
    const Situation situation(m_first, position);
    return m_mode == PlayMode::Forward ? motionOf(situation, move.direction) : motionOfPulling(situation, move);
}

Expected<Move, StepError> Game::advance(Move move)
{
    return motionFrom(m_now, move).map([this](const Motion& motion) {
        m_now.apply(motion);
        applyMotion(m_position, motion);
        m_pushes += motion.move.movesBox ? 1 : 0;
        if (++m_moves % movesPerKept() == 0) {
            m_kept.push_back(m_now);
        }
        return motion.move;
    });
}

void Game::returnTo(int kept)
{
    const int moves = kept * movesPerKept();
    m_pushes -= pushCount(movesMade().subspan(moves));
    m_moves = moves;
    m_kept.resize(kept + 1);
    const Position& earlier = m_kept.back();
    if (earlier.boxCount() == m_now.boxCount()) { // No hole reopens, so the rest of the board can stay.
        for (int index = 0; index < m_now.boxCount(); ++index) {
            const Point cell = m_now.box(index).cell;
            m_position.set(cell, vacated(m_position.at(cell)));
        }
        earlier.placeOn(m_position);
    } else {
        m_position = earlier.shownOn(m_first);
    }
    m_now = earlier;
}

Expected<Move, StepError> Game::apply(Move move)
{
    const auto index = static_cast<std::size_t>(m_moves);
    const auto made = advance(move);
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
    m_first = m_position;
    m_now.setPlayer(point);
    m_kept = {m_now};
    m_history.clear();
    m_moves = 0;
    return true;
}

bool Game::undo()
{
    if (m_moves == 0) {
        return false;
    }
    seek(m_moves - 1);
    return true;
}

bool Game::redo()
{
    if (m_moves == std::ssize(m_history)) {
        return false;
    }
    return advance(m_history[m_moves]).has_value();
}

void Game::seek(int moveCount)
{
    if (m_moves > std::max(moveCount, 0)) {
        returnTo(std::max(moveCount, 0) / movesPerKept());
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
    const auto [first, last] = std::minmax(moveCount, m_moves);
    Position position = m_kept[first / movesPerKept()];
    std::vector<Motion> motions;
    for (int index = first - first % movesPerKept(); index < last; ++index) {
        const Motion motion = motionFrom(position, m_history[index]).value();
        position.apply(motion);
        if (index >= first) {
            motions.push_back(motion);
        }
    }
    if (moveCount > m_moves) {
        std::ranges::reverse(motions);
        std::ranges::transform(motions, motions.begin(), undone);
    }
    return motions;
}

bool Game::isWon() const
{
    if ((m_level.has(Feature::Kind::Exit) ? m_moves : m_pushes) == 0 || !m_position.isSolved()) {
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
