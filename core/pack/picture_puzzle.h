#pragma once

#include "core/cut/cut_plan.h"
#include "core/photo/picture.h"

namespace puzzlewright {

enum class JigsawMode { Tray, Table };

struct JigsawPuzzle {
    static constexpr auto kind = "jigsaw";

    Picture picture;
    CutSize cutSize = PieceCount{24};
    CutStyle style;
    JigsawMode mode = JigsawMode::Tray;
    bool rotatesPieces = false;

    [[nodiscard]] QSize size() const { return picture.size(); }
    [[nodiscard]] CutPlan cutPlan() const { return {size(), cutSize, style}; }
    [[nodiscard]] QByteArray identity() const;
    /// With the cut's columns and rows turned too, so that the pieces keep their shape.
    [[nodiscard]] JigsawPuzzle turned(bool clockwise) const;
    bool operator==(const JigsawPuzzle&) const = default;
};

struct SwapPuzzle {
    static constexpr auto kind = "swap";

    Picture picture;
    GridSize tiles{3, 3};
    int shuffle = 100; ///< How far the tiles are mixed, 1 to 100.
    bool showsNumbers = false;

    [[nodiscard]] QSize size() const { return picture.size(); }
    [[nodiscard]] CutPlan cutPlan() const { return {size(), tiles, {squareFamily()}}; }
    [[nodiscard]] QByteArray identity() const;
    [[nodiscard]] SwapPuzzle turned(bool clockwise) const;
    bool operator==(const SwapPuzzle&) const = default;
};

} // namespace puzzlewright
