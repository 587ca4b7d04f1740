#include "core/play/dealing.h"

#include "core/play/sokoban_game.h"
#include "core/play/swap_game.h"
#include "core/play/table_game.h"
#include "core/play/tray_game.h"

#include <QCoreApplication>

#include <algorithm>

namespace puzzlewright {
namespace {

using Dealt = Result<std::unique_ptr<PuzzleGame>>;

Result<Lookalikes> lookalikesIn(const Attempt& attempt, const CutPlan& plan)
{
    if (const auto problem = plan.problem()) {
        return failure(Error{*problem});
    }
    const auto fits = [count = plan.count()](const Likeness& like) {
        return like.firstAlike >= 0 && like.firstAlike <= like.piece && like.piece < count &&
               (like.period == 1 || like.period == 2 || like.period == 4);
    };
    if (!std::ranges::all_of(attempt.lookalikes, fits)) {
        return failure(damagedAttempt("lookalikes"));
    }
    return Lookalikes(plan.count(), attempt.lookalikes);
}

Dealt gameOf(const SokobanPuzzle& puzzle, const Attempt& /*attempt*/)
{
    return std::make_unique<SokobanGame>(puzzle.board);
}

Dealt gameOf(const JigsawPuzzle& puzzle, const Attempt& attempt)
{
    return lookalikesIn(attempt, puzzle.cutPlan()).and_then([&](const Lookalikes& lookalikes) -> Dealt {
        if (puzzle.mode == JigsawMode::Table) {
            const Cut cut = *puzzle.cutPlan().cut();
            return std::make_unique<TableGame>(cut, lookalikes, puzzle.rotatesPieces, attempt.seed,
                                               roomsOf(puzzle, cut));
        }
        return std::make_unique<TrayGame>(lookalikes, puzzle.rotatesPieces, attempt.seed,
                                          puzzle.style.family->turnCount);
    });
}

Dealt gameOf(const SwapPuzzle& puzzle, const Attempt& attempt)
{
    return lookalikesIn(attempt, puzzle.cutPlan()).and_then([&](const Lookalikes& lookalikes) -> Dealt {
        if (lookalikes.areAllAlike()) {
            return failure(Error{
                QCoreApplication::translate("Attempt", "All the tiles look the same, so there is nothing to solve.")});
        }
        return std::make_unique<SwapGame>(puzzle.tiles, lookalikes, puzzle.shuffle, attempt.seed);
    });
}

} // namespace

Result<std::unique_ptr<PuzzleGame>> deal(const Puzzle& puzzle, const Attempt& attempt)
{
    return std::visit([&attempt](const auto& ofKind) { return gameOf(ofKind, attempt); }, puzzle);
}

} // namespace puzzlewright
