#pragma once

#include "core/cut/families/families.h"
#include "core/cut/shaped/shaping.h"
#include "core/cut/tabs/connector.h"
#include "core/cut/traced_cut.h"

#include <QTransform>

#include <optional>
#include <variant>

namespace puzzlewright {

/// In pixels. Where it does not divide the picture, all pieces share the difference.
struct PieceSize {
    int width = 0;
    int height = 0;

    bool operator==(const PieceSize&) const = default;
};

/// A number of pieces, met as closely as nearly square pieces allow.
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
    Connector connector = Connector::Knob;

    /// The one that is cut: the choice counts only in some families.
    [[nodiscard]] Connector cutConnector() const { return family->takesConnector() ? connector : Connector::Knob; }

    bool operator==(const CutStyle&) const = default;
};

/// Pixels; a narrower piece shows nothing.
inline constexpr int smallestPieceSide = 8;

/// In units of a piece's side.
inline constexpr double furthestCornerMove = 0.35;

/// All that decides a cut. Unlike the cut it costs nothing, and it may ask for what cannot be done.
struct CutPlan {
    QSize size; ///< The picture's.
    CutSize cutSize;
    CutStyle style;
    Shaping shaping;
    QTransform fromPhoto; ///< From the shaping's places to the picture.
    double leastNeck = 0;
    TracedCut traced; ///< What it has takes the place of what the shaping would give.

    /// It is rows and columns, and nothing else.
    [[nodiscard]] bool isPlain() const
    {
        return style.family->cut && shaping.isPlain() && leastNeck == 0 && style.cutConnector() == Connector::Knob;
    }
    [[nodiscard]] GridSize grid() const;
    /// Unless it is plain, this takes making the cut.
    [[nodiscard]] int count() const;
    /// Quick, and usually within 10 percent.
    [[nodiscard]] int roughCount() const;
    /// The side of a square with a piece's area, were the whole picture cut.
    [[nodiscard]] double spacing() const;
    [[nodiscard]] QSizeF pieceSize() const;
    /// Why the picture cannot be cut so, as a sentence for the designer. Such a draft still saves.
    [[nodiscard]] std::optional<QString> problem() const;
    /// Fails with the problem. The last few that are not plain are remembered.
    [[nodiscard]] Result<Cut> cut() const;

    bool operator==(const CutPlan&) const = default;
};

} // namespace puzzlewright
