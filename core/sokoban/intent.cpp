#include "core/sokoban/intent.h"

#include "core/sokoban/mechanics.h"

namespace puzzlewright {

bool Rule::fits(const Board& board) const
{
    switch (kind) {
    case Kind::BoxCrosses:
    case Kind::PlayerVisits:
        return isGround(board.at(cell));
    case Kind::BoxMoves:
        return hasBox(board.at(cell));
    case Kind::FillsLast:
        return hasTarget(board.at(cell));
    case Kind::UsesMechanic:
        return mechanicsOf(board).contains(mechanic);
    case Kind::AtLeastPushes:
        break;
    }
    return true;
}

bool Rule::isMetBy(const Motion& motion) const
{
    switch (kind) {
    case Kind::BoxCrosses:
        return motion.box && motion.box->enters(cell);
    case Kind::PlayerVisits:
        return motion.player.enters(cell);
    case Kind::BoxMoves:
        return motion.box && motion.box->from == cell;
    case Kind::FillsLast:
        return motion.box && motion.box->to == cell;
    case Kind::UsesMechanic:
        return motion.used.contains(mechanic);
    case Kind::AtLeastPushes:
        break;
    }
    return false;
}

bool Rule::isKeptBy(std::span<const Move> solution, const Board& board) const
{
    if (kind == Kind::AtLeastPushes) {
        return pushCount(solution) >= pushes;
    }
    if (!fits(board)) {
        return false;
    }
    bool isKept = false;
    traceMoves(board, solution, [&](const Motion& motion) {
        const bool startsAnew = kind == Kind::FillsLast && motion.box;
        isKept = isMetBy(motion) || (isKept && !startsAnew);
    });
    return isKept;
}

Rules relocated(Rules rules, const Relocation& relocation)
{
    for (Rule& rule : rules) {
        if (rule.hasCell()) {
            const Layer piece = rule.kind == Rule::Kind::BoxMoves ? Layer::Box : Layer::Target;
            const bool isOfPiece = rule.kind == Rule::Kind::BoxMoves || rule.kind == Rule::Kind::FillsLast;
            rule.cell = relocation(rule.cell, isOfPiece ? piece : Layer::Ground);
        }
    }
    return rules;
}

Moves untilSolved(Board board, std::span<const Move> moves)
{
    Moves made;
    for (const Move move : moves) {
        const auto step = stepForward(board, move.direction);
        if (!step) {
            break;
        }
        made.push_back(*step);
        if ((step->movesBox || board.has(Feature::Kind::Exit)) && board.isSolved()) {
            return made;
        }
    }
    return {};
}

} // namespace puzzlewright
