#pragma once

#include "core/cut/cut_plan.h"
#include "core/pack/kind_traits.h"
#include "core/pack/provenance.h"
#include "core/photo/picture.h"

namespace puzzlewright {

enum class JigsawMode { Tray, Table };

struct JigsawPuzzle {
    static constexpr auto kind = "jigsaw";
    static constexpr KindTraits traits{
        .isCut = true, .offersGhost = true, .quickestStep = std::chrono::milliseconds(300)};
    static constexpr double mostMillimetres = 5000;
    static constexpr double widestLeastNeck = 50;

    Picture picture;
    CutSize cutSize = PieceCount{24};
    CutStyle style;
    JigsawMode mode = JigsawMode::Tray;
    bool rotatesPieces = false;
    Shaping shaping;
    double millimetresWide = 0; ///< When it is made for real. 0 if it has no such size.
    double leastNeck = 0;       ///< In millimetres at that width.
    Provenance provenance;

    [[nodiscard]] QSize size() const { return picture.size(); }
    [[nodiscard]] CutPlan cutPlan() const;
    [[nodiscard]] QByteArray identity() const;
    [[nodiscard]] bool isPlayable() const { return !cutPlan().problem(); }
    /// With the cut's columns and rows turned too, so that the pieces keep their shape.
    [[nodiscard]] JigsawPuzzle turned(bool clockwise) const;
    bool operator==(const JigsawPuzzle&) const = default;
};

struct SwapPuzzle {
    static constexpr auto kind = "swap";
    static constexpr KindTraits traits{
        .isCut = true, .offersNumbers = true, .quickestStep = std::chrono::milliseconds(110)};

    Picture picture;
    GridSize tiles{3, 3};
    int shuffle = 100; ///< How far the tiles are mixed, 1 to 100.
    bool showsNumbers = false;
    Provenance provenance;

    [[nodiscard]] QSize size() const { return picture.size(); }
    [[nodiscard]] CutPlan cutPlan() const { return {size(), tiles, {squareFamily()}}; }
    [[nodiscard]] QByteArray identity() const;
    [[nodiscard]] bool isPlayable() const { return !cutPlan().problem(); }
    [[nodiscard]] SwapPuzzle turned(bool clockwise) const;
    bool operator==(const SwapPuzzle&) const = default;
};

} // namespace puzzlewright
