#pragma once

namespace puzzlewright {

/// What a pack lets its players have.
struct PlayerHelp {
    bool hints = true;
    bool solutions = true;
    bool lostWarning = true; ///< Saying that a position can no longer be won.

    [[nodiscard]] static PlayerHelp all(bool isOn) { return {isOn, isOn, isOn}; }

    bool operator==(const PlayerHelp&) const = default;
};

} // namespace puzzlewright
