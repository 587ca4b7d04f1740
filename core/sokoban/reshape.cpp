#include "core/sokoban/reshape.h"

#include "core/sokoban/board_text.h"
#include "core/sokoban/mechanics.h"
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

Direction turnedDirection(Direction direction, Turn turn)
{
    constexpr Rect oneCell{0, 0, 1, 1};
    const Point offset = turnedPoint(Point{} + direction, oneCell, turn);
    return *std::ranges::find(directions, offset, [](Direction candidate) { return Point{} + candidate; });
}

Feature turnedFeature(Feature feature, Turn turn)
{
    if (feature && typeOf(feature.kind).hasDirection) {
        feature.towards = turnedDirection(feature.towards, turn);
    }
    return feature;
}

namespace {

/// Void, with the rules of `board`.
Board blankLike(const Board& board, int width, int height)
{
    Board blank(width, height);
    blank.setSpareBoxes(board.hasSpareBoxes());
    return blank;
}

void copyCell(const Board& source, Point from, Board& destination, Point to)
{
    if (source.isPlain()) { // Whole packs of these pass through here.
        destination.set(to, source.at(from));
    } else {
        destination.setLayers(to, source.layersAt(from));
    }
}

bool isPlainAt(const Board& board, Point point)
{
    return board.isPlain() || board.layersAt(point).isPlain();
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
    const CellSet walkable = board.start() && board.isClassic()
                                 ? flood(board.bounds(), *board.start(), [&](Point p) { return isFree(board.at(p)); })
                                 : CellSet();
    std::string text = std::to_string(board.width()) + ':';
    for (const Point point : board.bounds()) {
        const Cell cell = walkable.at(point) ? withStart(board.at(point)) : board.at(point);
        text += static_cast<char>('0' + static_cast<int>(cell));
    }
    return text + mechanicsText(board);
}

} // namespace

Board turned(const Board& board, Turn turn)
{
    const bool swapsSides = turn == Turn::Clockwise || turn == Turn::Anticlockwise;
    Board result =
        swapsSides ? blankLike(board, board.height(), board.width()) : blankLike(board, board.width(), board.height());
    for (const Point point : board.bounds()) {
        const Point there = turnedPoint(point, board.bounds(), turn);
        copyCell(board, point, result, there);
        if (board.featureAt(point)) {
            CellLayers layers = board.layersAt(point);
            layers.feature = turnedFeature(layers.feature, turn);
            result.setLayers(there, layers);
        }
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
    Board result = blankLike(board, frame.width, frame.height);
    for (const Point point : frame.intersected(board.bounds())) {
        copyCell(board, point, result, point - frame.topLeft());
    }
    return result;
}

Rect usedArea(const Board& board)
{
    Rect area;
    for (const Point point : board.bounds()) {
        if (board.at(point) != Cell::Void || !isPlainAt(board, point)) {
            area = area.including(point);
        }
    }
    return area;
}

Board trimmed(const Board& board)
{
    return reframed(board, usedArea(board));
}

Board withoutMarkers(Board board)
{
    while (!board.markers().empty()) {
        board.setMarkers(board.markers().begin()->first, {});
    }
    return board;
}

Board onlyWhatPlays(const Board& board)
{
    const CellSet inPlay = groundInPlay(board);
    Board bare = blankLike(board, board.width(), board.height());
    for (const Point point : board.bounds()) {
        const Cell cell = board.at(point);
        const bool spoilsTheLevel = hasBox(cell) != hasTarget(cell);
        if (inPlay.at(point) || spoilsTheLevel || (!board.isClassic() && !board.layersAt(point).isClassic())) {
            copyCell(board, point, bare, point);
        }
    }
    return withoutMarkers(std::move(bare));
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
    CellSet kept = board.playArea();
    for (const Point point : kept.bounds()) {
        if (!isPlainAt(board, point)) { // A switch or an exit has its effect from anywhere.
            kept.set(point, true);
        }
    }
    constexpr Point margin{1, 1};
    Board result = blankLike(board, board.width() + 2, board.height() + 2);
    for (const Point point : pointsOf(kept)) {
        copyCell(board, point, result, point + margin);
        for (const Point around : Rect::spanning(point, point).grownBy(1)) {
            if (!kept.at(around)) {
                result.set(around + margin, Cell::Wall);
            }
        }
    }
    // A solid block inside the level stays solid.
    const CellSet outside =
        flood(result.bounds().grownBy(1), -margin, [&](Point p) { return result.at(p) == Cell::Void; });
    for (const Point point : board.bounds()) {
        if (board.at(point) == Cell::Wall && !kept.at(point) && !outside.at(point + margin)) {
            result.set(point + margin, Cell::Wall);
        }
    }
    return trimmed(result);
}

std::string canonicalForm(const Board& board)
{
    Board bare = trimmed(onlyWhatPlays(board));
    std::string least = signature(bare);
    for (int step = 1; step < 8; ++step) {
        bare = turned(bare, step == 4 ? Turn::FlipLeftRight : Turn::Clockwise);
        least = std::min(least, signature(bare));
    }
    return least;
}

} // namespace puzzlewright
