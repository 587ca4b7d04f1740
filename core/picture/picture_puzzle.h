#pragma once

#include "core/picture/photo.h"

#include <QRect>
#include <QRgb>

#include <optional>
#include <variant>

namespace puzzlewright {

/// A photo and how it is framed. The photo itself is untouched, so any framing can be taken back.
struct Picture {
    static constexpr int maxTilt = 45;

    Photo photo;
    int quarterTurns = 0;       ///< Clockwise, 0 to 3.
    double tilt = 0;            ///< Degrees clockwise. The photo is enlarged just enough to fill its frame still.
    QRect crop;                 ///< Within the frame; null for all of it.
    QRgb backdrop = 0xffffffff; ///< Shows where the photo is transparent.

    /// The turned photo, before cropping.
    [[nodiscard]] QRect frame() const;
    /// The part of the frame that makes the puzzle.
    [[nodiscard]] QRect area() const { return crop.isNull() ? frame() : crop; }
    [[nodiscard]] QSize size() const { return area().size(); }
    /// Turned a quarter further, with the crop still around the same things.
    [[nodiscard]] Picture turned(bool clockwise) const;

    bool operator==(const Picture&) const = default;
};

struct GridSize {
    int columns = 0;
    int rows = 0;

    [[nodiscard]] int count() const { return columns * rows; }
    bool operator==(const GridSize&) const = default;
};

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

[[nodiscard]] GridSize gridFor(const CutSize& cutSize, QSize picture);

enum class PieceShape { Square, Classic };

struct CutStyle {
    PieceShape shape = PieceShape::Classic;
    int tabSize = 60;      ///< 0 to 100.
    int irregularity = 50; ///< 0 to 100.
    quint32 seed = 1;

    bool operator==(const CutStyle&) const = default;
};

enum class JigsawMode { Tray, Table };

struct JigsawPuzzle {
    Picture picture;
    CutSize cutSize = PieceCount{24};
    CutStyle style;
    JigsawMode mode = JigsawMode::Tray;
    bool rotatesPieces = false;

    [[nodiscard]] QSize size() const { return picture.size(); }
    [[nodiscard]] GridSize grid() const { return gridFor(cutSize, size()); }
    /// With the cut's columns and rows turned too, so that the pieces keep their shape.
    [[nodiscard]] JigsawPuzzle turned(bool clockwise) const;
    bool operator==(const JigsawPuzzle&) const = default;
};

struct SwapPuzzle {
    Picture picture;
    GridSize tiles{3, 3};
    int shuffle = 100; ///< How far the tiles are mixed, 1 to 100.
    bool showsNumbers = false;

    [[nodiscard]] QSize size() const { return picture.size(); }
    [[nodiscard]] GridSize grid() const { return tiles; }
    [[nodiscard]] SwapPuzzle turned(bool clockwise) const;
    bool operator==(const SwapPuzzle&) const = default;
};

/// Pixels; a narrower piece shows nothing.
inline constexpr int smallestPieceSide = 8;

/// Why the picture cannot be cut so, as a sentence for the designer. Such a draft still saves.
[[nodiscard]] std::optional<QString> cutProblem(QSize picture, GridSize grid);

} // namespace puzzlewright
