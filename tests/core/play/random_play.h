#pragma once

#include "core/base/random.h"
#include "core/play/playthrough.h"
#include "core/play/swap_game.h"
#include "core/play/table_layout.h"
#include "core/play/tray_game.h"

#include <algorithm>

namespace puzzlewright::test {

/// Often a good move, so that games get won, and often nonsense.
inline MoveCode anyMove(const PuzzleGame& game, Random& random)
{
    const int count = game.counts().total;
    const int piece = random.below(count);
    if (random.below(4) == 0) {
        MoveCode nonsense(random.below(5));
        std::ranges::generate(nonsense, [&] { return random.below(count + 5) - 1; });
        return nonsense;
    }
    if (const auto* swap = dynamic_cast<const SwapGame*>(&game)) {
        return swap->isSolved() ? MoveCode{0, 2} : SwapGame::code(swap->hint());
    }
    if (const auto* tray = dynamic_cast<const TrayGame*>(&game)) {
        const int open = tray->tray().value(piece % std::max<qsizetype>(1, tray->tray().size()));
        const int slot = random.below(4) == 0 ? random.below(count) : open;
        return tray->turnsOf(open) != 0 && random.below(4) != 0 ? MoveCode{open} : MoveCode{open, slot};
    }
    if (const auto* table = dynamic_cast<const TableGame*>(&game)) {
        if (const bool isLocked = table->groupOf(piece).isLocked; random.below(isLocked ? 2 : 12) == 0) {
            return TableGame::code(TableGame::Lock{{piece}, !isLocked});
        }
        if (table->groupOf(piece).turns != 0) {
            return TableGame::code(TableGame::Turn{piece});
        }
        if (random.below(10) == 0) {
            return random.below(2) == 0 ? TableGame::code(gathered(*table, {piece, 0}, table->table().center()))
                                        : TableGame::code(TableGame::Stow{{piece}, random.below(7)});
        }
        // Now and then beside its place, where a lookalike may stand in.
        const QPointF aside(random.below(6) == 0 ? table->cut().meanCellSize().width() : random.below(3), 0);
        const QPointF corner = table->table().center() - QPointF(60, 40) + aside;
        return TableGame::code(TableGame::Slide{{piece}, corner - table->groupOf(piece).offset});
    }
    MoveCode steps(1 + random.below(3));
    std::ranges::generate(steps, [&random] { return random.below(4); });
    return steps;
}

/// Of any type. Some are illegal, and some come too early.
inline Event anyEvent(const Playthrough& play, Random& random)
{
    const auto at = play.tally().at + std::chrono::milliseconds(random.below(40) == 0 ? -1 : 10 * random.below(4));
    if (play.isPaused()) {
        return {at, random.below(3) == 0 ? Event::Type::Resume : static_cast<Event::Type>(random.below(7)), {1}};
    }
    if (random.below(5) > 0) {
        return {at, Event::Type::Move, anyMove(play.game(), random)};
    }
    const auto type = static_cast<Event::Type>(random.below(7));
    const bool isRare = type == Event::Type::Restart && random.below(3) > 0;
    return {at, isRare ? Event::Type::Undo : type, QList<int>(random.below(9) == 0 ? 2 : 1, random.below(8) - 1)};
}

} // namespace puzzlewright::test
