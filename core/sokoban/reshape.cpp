#include "core/sokoban/reshape.h"

#include "core/sokoban/moves.h"

namespace puzzlewright {

Point turnedPoint(Point point, Rect bounds, Turn turn)
{
    const Point last = bounds.bottomRight();
    switch (turn) {
    case Turn::Clockwise:
        return {last.y - point.y, point.x};
    case Turn::Anticlockwise:
        return {point.y, last.x - point.x};
    case Turn::FlipLeftRight:
        return {last.x - point.x, point.y};
    case Turn::FlipTopBottom:
        break;
    }
    return {point.x, last.y - point.y};
}

namespace {

Direction turnedDirection(Direction direction, Turn turn)
{
    constexpr Rect oneCell{0, 0, 1, 1};
    const Point offset = turnedPoint(Point{} + direction, oneCell, turn);
    return *std::ranges::find(directions, offset, [](Direction candidate) { return Point{} + candidate; });
}

/// Where the player can go or, without a start, all ground.
CellSet groundInPlay(const Board& board)
{
    if (board.start()) {
        return board.playArea();
    }
    CellSet ground(board.bounds());
    for (const Point point : board.bounds()) {
        ground.set(point, isGround(board.at(point)));
    }
    return ground;
}

/// Without walls and decoration, and with the start's whole walking area marked as starts would be.
std::string signature(const Board& board)
{
    const CellSet walkable =
        board.start() ? flood(board.bounds(), *board.start(), [&](Point p) { return isFree(board.at(p)); }) : CellSet();
    std::string text = std::to_string(board.width()) + ':';
    for (const Point point : board.bounds()) {
        const Cell cell = walkable.at(point) ? withStart(board.at(point)) : board.at(point);
        text += static_cast<char>('0' + static_cast<int>(cell));
    }
    return text;
}

} // namespace

Board turned(const Board& board, Turn turn)
{
    const bool swapsSides = turn == Turn::Clockwise || turn == Turn::Anticlockwise;
    Board result = swapsSides ? Board(board.height(), board.width()) : Board(board.width(), board.height());
    for (const Point point : board.bounds()) {
        result.set(turnedPoint(point, board.bounds(), turn), board.at(point));
    }
    return result;
}

std::string turnedMoves(std::string_view lurd, Turn turn)
{
    std::string result(lurd);
    for (char& letter : result) {
        if (const auto direction = directionOf(letter)) {
            const bool isCapital = letter < 'a';
            letter = lurdOf(std::array{Move{turnedDirection(*direction, turn), isCapital}}).front();
        }
    }
    return result;
}

Board reframed(const Board& board, Rect frame)
{
    Board result(frame.width, frame.height);
    for (const Point point : frame.intersected(board.bounds())) {
        result.set(point - frame.topLeft(), board.at(point));
    }
    return result;
}

Rect usedArea(const Board& board)
{
    Rect area;
    for (const Point point : board.bounds()) {
        if (board.at(point) != Cell::Void) {
            area = area.including(point);
        }
    }
    return area;
}

Board trimmed(const Board& board)
{
    return reframed(board, usedArea(board));
}

Board walledIn(const Board& board)
{
    const CellSet inPlay = groundInPlay(board);
    std::vector<Point> walls;
    Rect frame = board.bounds();
    for (const Point point : board.bounds()) {
        const auto isOpen = [&](Direction side) { return board.at(point + side) == Cell::Void; };
        if (!inPlay.at(point) || std::ranges::none_of(directions, isOpen)) {
            continue;
        }
        for (const Point neighbour : Rect::spanning(point, point).grownBy(1)) {
            if (board.at(neighbour) == Cell::Void) {
                walls.push_back(neighbour);
                frame = frame.including(neighbour);
            }
        }
    }
    Board result = reframed(board, frame);
    for (const Point wall : walls) {
        result.set(wall - frame.topLeft(), Cell::Wall);
    }
    return result;
}

Board tidied(const Board& board)
{
    const CellSet playArea = board.playArea();
    constexpr Point margin{1, 1};
    Board result(board.width() + 2, board.height() + 2);
    for (const Point point : board.bounds()) {
        if (!playArea.at(point)) {
            continue;
        }
        for (const Point around : Rect::spanning(point, point).grownBy(1)) {
            result.set(around + margin, playArea.at(around) ? board.at(around) : Cell::Wall);
        }
    }
    // A solid block inside the level stays solid.
    const CellSet outside =
        flood(result.bounds().grownBy(1), -margin, [&](Point p) { return result.at(p) == Cell::Void; });
    for (const Point point : board.bounds()) {
        if (board.at(point) == Cell::Wall && !outside.at(point + margin)) {
            result.set(point + margin, Cell::Wall);
        }
    }
    return trimmed(result);
}

std::string canonicalForm(const Board& board)
{
    const CellSet inPlay = groundInPlay(board);
    Board bare(board.width(), board.height());
    for (const Point point : board.bounds()) {
        const Cell cell = board.at(point);
        const bool spoilsTheLevel = hasBox(cell) != hasTarget(cell);
        if (inPlay.at(point) || spoilsTheLevel) {
            bare.set(point, cell);
        }
    }
    bare = trimmed(bare);
    std::string least = signature(bare);
    for (int step = 1; step < 8; ++step) {
        bare = turned(bare, step == 4 ? Turn::FlipLeftRight : Turn::Clockwise);
        least = std::min(least, signature(bare));
    }
    return least;
}

} // namespace puzzlewright
