#pragma once

#include "core/sokoban/validation.h"

#include <span>

namespace puzzlewright {

class Trip;

/// A row of the table of features. Each is defined, with its rules, in a file in `mechanics/`.
struct FeatureType {
    Feature::Kind kind = Feature::Kind::None;
    std::string_view name; ///< Its `is` in files.
    Mechanic mechanic = Mechanic::Ice;
    bool hasColour = false;
    bool hasDirection = false;
    bool sharesWithTarget = false;
    bool startsEmpty = false; ///< No box and no start may be on it.

    /// Whether the traveller may enter the cell, if nothing stands in the way. Without this, it may.
    bool (*admits)(const Trip&, Point cell) = nullptr;
    /// What becomes of the traveller that has just entered. Without this, it stays.
    void (*receive)(Trip&) = nullptr;
    /// Adds the problems of a board that has this feature. One without cells is dropped.
    void (*check)(const Board&, std::vector<Problem>&) = nullptr;
};

/// In the order of `Feature::Kind`, which is that of the brushes and the legends.
[[nodiscard]] std::span<const FeatureType* const> featureTypes();
/// Not of `Kind::None`.
[[nodiscard]] const FeatureType& typeOf(Feature::Kind kind);
/// Null if there is none.
[[nodiscard]] const FeatureType* featureTypeNamed(std::string_view name);

/// Whether a level may have the feature in such a cell.
[[nodiscard]] bool fitsOn(Feature feature, Cell cell);

[[nodiscard]] MechanicSet mechanicsOf(const Board& board);
/// The cells that have its features, or for `Mechanic::Colour` a coloured box or target. In reading order.
[[nodiscard]] std::vector<Point> cellsOf(const Board& board, Mechanic mechanic);

/// Whether the door in that cell admits, with the pieces where the board has them.
[[nodiscard]] bool isDoorOpen(const Board& position, Point door);
/// The other teleport of its colour, if there are just two.
[[nodiscard]] std::optional<Point> twinOf(const Board& board, Point teleport);

} // namespace puzzlewright
