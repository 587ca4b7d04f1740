#include "core/pack/fitting.h"

#include "core/sokoban/paths.h"
#include "core/sokoban/reshape.h"

#include <algorithm>

namespace puzzlewright {
namespace {

/// How one board lies on another.
struct Overlay {
    Point shift;
    Moves walk; ///< From the other's start to this one's.
};

void turnWhole(SokobanPuzzle& puzzle, Turn turn)
{
    const Rect bounds = puzzle.board.bounds();
    puzzle.board = turned(puzzle.board, turn);
    puzzle.relocateMarks([bounds, turn](Point cell, Layer) { return turnedPoint(cell, bounds, turn); });
    for (Solution& solution : puzzle.solutions) {
        solution.moves = turnedMoves(solution.moves, turn);
    }
}

/// In reading order.
std::vector<Point> cellsInPlay(const Board& board)
{
    return board.start() ? pointsOf(board.playArea()) : board.cellsWhere(isGround);
}

std::optional<Overlay> overlayOf(const Board& from, const Board& to)
{
    if (!from.isClassic() || !to.isClassic()) { // A walk may not be undone there, so the starts must agree too.
        const Board bareFrom = onlyWhatPlays(from);
        const Board bareTo = onlyWhatPlays(to);
        return trimmed(bareFrom) == trimmed(bareTo)
                   ? std::optional(Overlay{usedArea(bareTo).topLeft() - usedArea(bareFrom).topLeft()})
                   : std::nullopt;
    }
    const std::vector<Point> own = cellsInPlay(from);
    const std::vector<Point> theirs = cellsInPlay(to);
    const Point shift = own.empty() || theirs.empty() ? Point() : theirs.front() - own.front();
    const auto agree = [&](Point a, Point b) {
        return a + shift == b && hasBox(from.at(a)) == hasBox(to.at(b)) && hasTarget(from.at(a)) == hasTarget(to.at(b));
    };
    if (from.start().has_value() != to.start().has_value() || !std::ranges::equal(own, theirs, agree)) {
        return std::nullopt;
    }
    const std::optional<Moves> walk = from.start() ? walkTo(to, *from.start() + shift) : Moves();
    return walk ? std::optional(Overlay{shift, *walk}) : std::nullopt;
}

/// Goes straight to the first push where it can, and otherwise by way of the old start.
std::string fromNewStart(std::string lurd, const Board& from, const Board& to, const Overlay& overlay)
{
    if (lurd.starts_with('[')) { // A game in reverse, which begins with a jump from the start.
        return lurd.insert(1, lurdOf(overlay.walk));
    }
    const Moves played = replay(from, lurd).moves;
    Point player = *from.start();
    for (std::size_t step = 0; step < played.size() && lurd[step] != '*'; ++step) {
        if (played[step].movesBox) {
            return lurdOf(*walkTo(to, player + overlay.shift)) + lurd.substr(step);
        }
        player = player + played[step].direction;
    }
    return lurdOf(overlay.walk) + lurd;
}

} // namespace

std::optional<Fitted> fittedTo(SokobanPuzzle puzzle, const Board& board)
{
    // A symmetrical board fits in several ways. That with the nearest start changes the solutions least.
    std::optional<Overlay> best;
    SokobanPuzzle fitted;
    for (int step = 1; step <= 8 && !(best && best->walk.empty()); ++step) {
        std::optional<Overlay> overlay = overlayOf(puzzle.board, board);
        if (overlay && (!best || overlay->walk.size() < best->walk.size())) {
            best = std::move(overlay);
            fitted = puzzle;
        }
        turnWhole(puzzle, step == 4 ? Turn::FlipLeftRight : Turn::Clockwise);
    }
    if (!best) {
        return std::nullopt;
    }
    const bool startsElsewhere = !best->walk.empty();
    if (startsElsewhere) {
        for (Solution& solution : fitted.solutions) {
            solution.moves = fromNewStart(solution.moves, fitted.board, board, *best);
        }
    }
    std::map<Point, Markers> markers;
    for (const auto& [cell, names] : fitted.board.markers()) {
        markers[cell + best->shift] = names;
    }
    fitted.board = board;
    fitted.relocateMarks(shiftedBy(best->shift));
    return Fitted{std::move(fitted), startsElsewhere, std::move(markers)};
}

} // namespace puzzlewright
