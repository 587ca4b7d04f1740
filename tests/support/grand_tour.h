#pragma once

#include "tests/support/boards.h"

namespace puzzlewright::test {

inline constexpr auto grandTourSolution = "RrrrrrRd";

/// A corridor with each mechanic in turn: ice, a hole, teleports, a switch and its door, a one-way floor, a coloured
/// box and the exit.
[[nodiscard]] inline Board grandTour()
{
    using enum Feature::Kind;
    Board board = exactBoardOf("@$----#----$.|###########-#");
    board.setFeature({2, 0}, {Ice});
    board.setFeature({3, 0}, {Ice});
    board.setFeature({4, 0}, {Hole});
    board.setFeature({5, 0}, {Teleport, Colour::Purple});
    board.setFeature({7, 0}, {Teleport, Colour::Purple});
    board.setFeature({8, 0}, {Switch, Colour::Blue});
    board.setFeature({9, 0}, {Door, Colour::Blue});
    board.setFeature({10, 0}, Feature::oneWay(Direction::Right));
    board.setBoxColour({11, 0}, Colour::Green);
    board.setTargetColour({12, 0}, Colour::Green);
    board.setFeature({11, 1}, {Exit});
    return board;
}

} // namespace puzzlewright::test
