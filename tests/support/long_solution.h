#pragma once

#include "core/base/random.h"
#include "core/pack/pack.h"
#include "core/sokoban/moves.h"

#include <QImage>

namespace puzzlewright::test {

/// A walled room of that side, at least 7, whose solution has 500 moves. They push a box round and round a square, so
/// that frames are as large as they get. Walls are strewn over the rest.
inline Level levelOf500Moves(int side)
{
    const int span = std::min(side - 5, 24); // Of the square.
    Random random(1);
    Board board(side, side);
    for (const Point point : board.bounds()) {
        const bool isNear = point.x <= span + 3 && point.y <= span + 3;
        const bool isFloor = board.bounds().grownBy(-1).contains(point) && (isNear || random.below(3) > 0);
        board.set(point, isFloor ? Cell::Floor : Cell::Wall);
    }
    board.set({1, 2}, Cell::Start);
    board.set({2, 2}, Cell::Box);
    std::string moves;
    while (moves.size() < 500) {
        moves += std::string(span, 'r') + "ur" + std::string(span, 'd') + "rd" + std::string(span, 'l') + "dl" +
                 std::string(span, 'u') + "lu";
    }
    moves.resize(500);
    Board end = board;
    for (const char letter : moves) {
        stepForward(end, *directionOf(letter)).value();
    }
    const Point target = end.cellsWhere(hasBox).front();
    board.set(target, withTarget(board.at(target)));
    return {.puzzle = SokobanPuzzle{board, {{.moves = moves, .isIntended = true}}}};
}

/// The worst that a pack's own tiles can be for compression.
inline Photo noisyTiles()
{
    Random random(1);
    QImage strip(10 * 32, 32, QImage::Format_RGB32);
    for (const Point point : Rect{0, 0, strip.width(), strip.height()}) {
        strip.setPixel(point.x, point.y, static_cast<QRgb>(random.next()) | 0xff000000);
    }
    return Photo::fromImage(strip).value();
}

} // namespace puzzlewright::test
