#pragma once

#include "core/base/error.h"
#include "core/play/puzzle_game.h"

#include <memory>

namespace puzzlewright {

/// An attempt, and all that follows from it by the rules: the position, the counts, the clock and the aids.
/// resources/web/player/rules/attempt.js is its twin.
class Playthrough {
public:
    /// Events that the rules refuse are passed over, and left out of `attempt()`.
    [[nodiscard]] static Result<Playthrough> replay(const Puzzle& puzzle, Attempt attempt);
    /// The saved attempt if it replays to a game that is under way, and otherwise a fresh one.
    [[nodiscard]] static Result<Playthrough> resume(const Puzzle& puzzle, std::optional<Attempt> saved,
                                                    const Lookalikes& lookalikes = Lookalikes());

    /// The only way to go on. False, with nothing changed, for an event that is illegal or earlier than the last.
    bool record(Event event);

    [[nodiscard]] const Attempt& attempt() const { return m_attempt; }
    [[nodiscard]] const PuzzleGame& game() const { return *m_game; }
    [[nodiscard]] const Tally& tally() const { return m_tally; }
    [[nodiscard]] bool isPaused() const { return m_isPaused; }
    /// Begun and not won, so worth saving. A hint begins it too, or leaving the level would hide that help, and going
    /// back to the start does not end it.
    [[nodiscard]] bool isUnderWay() const;
    /// It runs from when the puzzle is first shown, except while it is out of sight or solved.
    [[nodiscard]] std::chrono::milliseconds clockAt(std::chrono::milliseconds at) const;

private:
    Playthrough(Attempt attempt, std::unique_ptr<PuzzleGame> game);

    bool apply(const Event& event);
    void condense();

    Attempt m_attempt;
    std::unique_ptr<PuzzleGame> m_game;
    Tally m_tally;
    bool m_isPaused = false;
};

} // namespace puzzlewright
