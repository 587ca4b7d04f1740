#include "core/sokoban/position.h"

#include <algorithm>

namespace puzzlewright {
namespace {

// From the lowest bit of a thing: its colour, its column, its row, and whether it is a filled hole.
constexpr unsigned colourBits = 3;
constexpr unsigned sideBits = 14;
constexpr std::uint32_t filledHoleBit = 1U << (colourBits + 2 * sideBits);

std::uint32_t thingAt(Point cell, Colour colour = Colour::None)
{
    const std::uint32_t place = static_cast<std::uint32_t>(cell.y) << sideBits | static_cast<std::uint32_t>(cell.x);
    return place << colourBits | static_cast<std::uint32_t>(colour);
}

Position::Box unpacked(std::uint32_t thing)
{
    constexpr std::uint32_t sideMask = (1U << sideBits) - 1;
    const std::uint32_t place = thing >> colourBits;
    return {{static_cast<int>(place & sideMask), static_cast<int>(place >> sideBits & sideMask)},
            static_cast<Colour>(thing & ((1U << colourBits) - 1))};
}

void noteSpareBoxes(Board& board)
{
    if (!board.has(Feature::Kind::Hole) && board.boxCount() != board.targetCount()) {
        board.setSpareBoxes(true);
    }
}

} // namespace

Position::Position(const Board& level)
    : m_player(level.start().value_or(Point()))
    , m_boxCount(level.boxCount())
{
    m_things.reserve(m_boxCount);
    for (const Point cell : level.cellsWhere(hasBox)) {
        m_things.push_back(thingAt(cell, level.boxColourAt(cell)));
    }
}

Position::Box Position::box(int index) const
{
    return unpacked(m_things[index]);
}

std::optional<Colour> Position::boxAt(Point cell) const
{
    const auto end = m_things.begin() + m_boxCount;
    const auto found = std::lower_bound(m_things.begin(), end, thingAt(cell));
    return found != end && unpacked(*found).cell == cell ? std::optional(unpacked(*found).colour) : std::nullopt;
}

bool Position::isFilled(Point hole) const
{
    return std::binary_search(m_things.begin() + m_boxCount, m_things.end(), thingAt(hole) | filledHoleBit);
}

std::vector<Point> Position::filledHoles() const
{
    std::vector<Point> holes;
    for (const std::uint32_t thing : std::span(m_things).subspan(m_boxCount)) {
        holes.push_back(unpacked(thing).cell);
    }
    return holes;
}

void Position::apply(const Motion& motion)
{
    m_player = motion.player.to;
    if (const std::optional<Travel>& box = motion.box) {
        m_things.erase(std::ranges::lower_bound(m_things, thingAt(box->from)));
        const std::uint32_t thing =
            motion.fillsHole ? thingAt(box->to) | filledHoleBit : thingAt(box->to, motion.boxColour);
        m_things.insert(std::ranges::lower_bound(m_things, thing), thing);
        m_boxCount -= motion.fillsHole ? 1 : 0;
    }
}

bool Position::isSolved(const Board& level) const
{
    int covered = 0;
    for (int index = 0; index < m_boxCount; ++index) {
        const auto [cell, colour] = box(index);
        covered += hasTarget(level.at(cell)) && takesBox(level.targetColourAt(cell), colour) ? 1 : 0;
    }
    return level.isSolvedBy(covered, m_player);
}

Board Position::shownOn(Board level) const
{
    for (const Point cell : level.cellsWhere(hasBox)) {
        level.set(cell, vacated(level.at(cell)));
    }
    for (const Point hole : filledHoles()) {
        level.setFeature(hole, {});
    }
    placeOn(level);
    if (std::ssize(m_things) > m_boxCount) {
        noteSpareBoxes(level);
    }
    return level;
}

void Position::placeOn(Board& board) const
{
    for (int index = 0; index < m_boxCount; ++index) {
        const auto [cell, colour] = box(index);
        board.set(cell, withBox(board.at(cell)));
        board.setBoxColour(cell, colour);
    }
    board.set(m_player, withStart(board.at(m_player)));
}

std::size_t Position::hash() const
{
    std::uint64_t hash = thingAt(m_player);
    const auto mix = [&hash] {
        hash *= 0x9e3779b97f4a7c15U;
        hash ^= hash >> 32U;
    };
    mix();
    for (const std::uint32_t thing : m_things) {
        hash ^= thing;
        mix();
    }
    return static_cast<std::size_t>(hash);
}

void fillHole(Board& board, Point hole)
{
    board.setFeature(hole, {});
    noteSpareBoxes(board);
}

} // namespace puzzlewright
