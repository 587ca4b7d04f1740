#include "core/sokoban/board_text.h"

#include "core/base/limits.h"
#include "core/sokoban/mechanics.h"

#include <algorithm>
#include <string_view>

namespace puzzlewright {
namespace {

// Indexed by Cell.
constexpr std::string_view exactSymbols = "_#-.$*@+";
constexpr std::string_view commonSymbols = " # .$*@+";

Rows write(const Board& board, std::string_view symbols)
{
    Rows rows(board.height(), std::string(board.width(), ' '));
    for (const Point point : board.bounds()) {
        rows[point.y][point.x] = symbols[static_cast<std::size_t>(board.at(point))];
    }
    return rows;
}

/// Reads a space as floor. What a short row leaves out stays void.
Expected<Board, RowsError> read(const Rows& rows)
{
    std::size_t width = 0;
    for (const std::string& row : rows) {
        width = std::max(width, row.size());
    }
    if (width > limits::boardSide || rows.size() > limits::boardSide) {
        return failure(RowsError::TooLarge);
    }
    Board board(static_cast<int>(width), static_cast<int>(rows.size()));
    for (int y = 0; y < board.height(); ++y) {
        for (int x = 0; x < std::ssize(rows[y]); ++x) {
            const std::size_t index = exactSymbols.find(rows[y][x] == ' ' ? '-' : rows[y][x]);
            if (index == std::string_view::npos) {
                return failure(RowsError::UnknownSymbol);
            }
            const auto cell = static_cast<Cell>(index);
            if (hasStart(cell) && board.start()) {
                return failure(RowsError::SeveralStarts);
            }
            board.set({x, y}, cell);
        }
    }
    return board;
}

} // namespace

Board withVoidOutside(Board board)
{
    const auto isOuter = [&board](Point point) {
        const auto isVoid = [&](Direction side) { return board.at(point + side) == Cell::Void; };
        return isGround(board.at(point)) && std::ranges::any_of(directions, isVoid);
    };
    std::optional<CellSet> playArea; // Not needed if walls are all that touches the void.
    for (const Point point : board.bounds()) {
        if (isOuter(point)) {
            playArea = board.playArea();
            break;
        }
    }
    if (!playArea) {
        return board;
    }
    const CellSet outside = flood(board.bounds().grownBy(1), {-1, -1},
                                  [&](Point point) { return board.at(point) != Cell::Wall && !playArea->at(point); });
    for (const Point point : board.bounds()) {
        if (board.at(point) == Cell::Floor && outside.at(point)) {
            board.set(point, Cell::Void);
        }
    }
    return board;
}

Expected<Board, RowsError> boardFromRows(const Rows& rows)
{
    return read(rows).map([&rows](Board board) {
        for (const Point point : board.bounds()) {
            if (board.at(point) == Cell::Void && point.x < std::ssize(rows[point.y])) {
                board.set(point, Cell::Floor);
            }
        }
        return withVoidOutside(std::move(board));
    });
}

Rows rowsOf(const Board& board)
{
    Rows rows = write(board, commonSymbols);
    for (std::string& row : rows) {
        row.erase(row.find_last_not_of(' ') + 1);
    }
    return rows;
}

Expected<Board, RowsError> boardFromExactRows(const Rows& rows)
{
    return read(rows);
}

Rows exactRowsOf(const Board& board)
{
    return write(board, exactSymbols);
}

std::string mechanicsText(const Board& board)
{
    // Keys are made of this, so it goes by names, and must never change.
    std::string text = board.hasSpareBoxes() ? "spare boxes\n" : "";
    for (const Point point : board.isClassic() ? Rect() : board.bounds()) {
        const auto add = [&](std::string_view name, std::string_view detail) {
            text += std::to_string(point.x) + ',' + std::to_string(point.y) + ' ';
            text.append(name).append(" ").append(detail).append("\n");
        };
        if (const Feature feature = board.featureAt(point)) {
            const FeatureType& type = typeOf(feature.kind);
            add(type.name, type.hasDirection ? nameOf(feature.towards) : nameOf(feature.colour));
        }
        if (const Colour colour = board.boxColourAt(point); colour != Colour::None) {
            add("box", nameOf(colour));
        }
        if (const Colour colour = board.targetColourAt(point); colour != Colour::None) {
            add("target", nameOf(colour));
        }
    }
    return text;
}

} // namespace puzzlewright
