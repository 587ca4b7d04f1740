#pragma once

#include "core/playtest/playtest.h"
#include "core/sokoban/moves.h"

namespace puzzlewright::test {

/// A second for each key: LURD letters, `z` to undo, `y` to redo, `!` to restart, and `?` for a warning.
[[nodiscard]] inline playtest::Trial trialOf(const Level& level, const QString& tester, const QByteArray& keys)
{
    playtest::Trial trial{{tester, tester}, level.id, level.title, {level.key()}};
    for (const char key : keys) {
        const std::chrono::seconds at(trial.attempt.events.size() + 1);
        const std::optional<Direction> direction = directionOf(key);
        trial.attempt.events << (direction    ? Event{at, Event::Type::Move, {static_cast<int>(*direction)}}
                                 : key == '?' ? Event{at, Event::Type::Aid, {static_cast<int>(Aid::Warning)}}
                                 : key == '!' ? Event{at, Event::Type::Restart}
                                              : Event{at, key == 'z' ? Event::Type::Undo : Event::Type::Redo, {1}});
    }
    return trial;
}

} // namespace puzzlewright::test
