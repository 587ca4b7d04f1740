#pragma once

#include "core/cut/families.h"

#include <optional>
#include <variant>

namespace puzzlewright {

/// In pixels. Where it does not divide the picture, all pieces share the difference.
struct PieceSize {
    int width = 0;
    int height = 0;

    bool operator==(const PieceSize&) const = default;
};

/// Met as closely as nearly square pieces allow.
struct PieceCount {
    int count = 0;

    bool operator==(const PieceCount&) const = default;
};

/// What the designer asked for. It still holds after a new crop.
using CutSize = std::variant<GridSize, PieceSize, PieceCount>;

struct CutStyle {
    const CutFamily* family = classicFamily();
    int tabSize = 60;      ///< 0 to 100.
    int irregularity = 50; ///< 0 to 100.
    quint32 seed = 1;

    bool operator==(const CutStyle&) const = default;
};

/// Pixels; a narrower piece shows nothing.
inline constexpr int smallestPieceSide = 8;

/// All that decides a cut. Unlike the cut it costs nothing, and it may ask for what cannot be done.
struct CutPlan {
    QSize size; ///< The picture's.
    CutSize cutSize;
    CutStyle style;

    [[nodiscard]] GridSize grid() const;
    [[nodiscard]] int count() const { return grid().count(); }
    [[nodiscard]] QSizeF pieceSize() const;
    /// Why the picture cannot be cut so, as a sentence for the designer. Such a draft still saves.
    [[nodiscard]] std::optional<QString> problem() const;
    /// Fails with the problem.
    [[nodiscard]] Result<Cut> cut() const;

    bool operator==(const CutPlan&) const = default;
};

} // namespace puzzlewright
