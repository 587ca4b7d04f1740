#pragma once

namespace puzzlewright {

struct JigsawPuzzle {
    bool operator==(const JigsawPuzzle&) const = default;
};

struct SwapPuzzle {
    bool operator==(const SwapPuzzle&) const = default;
};

} // namespace puzzlewright
