#pragma once

#include "core/sokoban/reshape.h"
#include "core/sokoban/sketch.h"

#include <span>
#include <vector>

namespace puzzlewright {

enum class Brush { Wall, Floor, Target, Box, Start, Eraser, Feature, Marker };

struct PaintSettings {
    Brush brush = Brush::Wall;
    bool mirrorsLeftRight = false;
    bool mirrorsTopBottom = false;
    bool addsWalls = false;       ///< Void around painted ground becomes wall.
    Colour colour = Colour::None; ///< Of a box or a target.
    Feature feature;              ///< For that brush. A one-way floor is mirrored with its cell.
    std::string marker;           ///< For that brush. It replaces those of the cell.
};

/// Paints the points and their mirror images about the middle of the original board.
/// A box, a target, the start, a feature and a marker go on top of what they can share a cell with, and replace the
/// rest. The eraser takes off one layer of the original, however often a stroke passes: the markers, else the box or
/// start, else the target, else the feature, else the ground.
void paint(Sketch& sketch, std::span<const Point> points, const PaintSettings& settings);

/// The brush that painted the top layer of the cell.
[[nodiscard]] Brush brushOf(Cell cell);
/// `settings` with the brush that painted the top layer, and its colour, feature or marker.
[[nodiscard]] PaintSettings pickedFrom(const CellLayers& layers, PaintSettings settings = {});

/// Carries the top layer of one cell, as the eraser sees it, to another, leaving what was under it. The ground stays.
/// False, and no change, if there is nothing to carry or the other cell is taken.
bool movePiece(Sketch& sketch, Point from, Point to);
/// Notes on the sketch that one cell's box or target went to another.
void notePieceCarry(Sketch& sketch, Layer piece, Point from, Point to);
[[nodiscard]] bool hasPiece(Cell cell);
/// Anything that `movePiece` carries.
[[nodiscard]] bool hasPiece(const CellLayers& layers);

/// Takes out the original's cells within `area`. That leaves floor inside a room, and void elsewhere.
Board lift(Sketch& sketch, Rect area);
/// Lays `clip` down; its void is transparent.
void stamp(Sketch& sketch, const Board& clip, Point topLeft);
/// Lifts `area`, turns it if asked, and lays it down again.
void carry(Sketch& sketch, Rect area, Point topLeft, std::optional<Turn> turn = {});

/// Each cell touches the next by a side, so a wall has no gaps and floor can be walked.
[[nodiscard]] std::vector<Point> linePoints(Point from, Point to);
[[nodiscard]] std::vector<Point> rectanglePoints(Rect area, bool isFilled);
/// The joined cells that are like `seed`, within the board.
[[nodiscard]] std::vector<Point> fillPoints(const Board& board, Point seed);

} // namespace puzzlewright
