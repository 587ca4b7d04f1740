#pragma once

#include "core/formats/grids/finding/form.h"
#include "core/formats/grids/literals/value_tree.h"

/// The ways in which a program gives cells by their coordinates.
namespace puzzlewright::grids {

/// Such as `[3, 4]`, `Point(3, 4)`, `"3,4"`, `{row: 4, col: 3}` or `{type: "box", x: 3, y: 4}`.
struct Place {
    Point numbers;        ///< As they stand.
    bool isSure = false;  ///< They are called column and row, so the form cannot swap them.
    literals::Value type; ///< What it says that lies there.

    Point extent; ///< To the far corner, of a block such as `{x: 0, y: 0, w: 8, h: 1}` or `[0, 0, 7, 0]`.

    [[nodiscard]] Point cellIn(const Form& form) const;
};

[[nodiscard]] std::optional<Place> placeOf(literals::Value value);

/// One place, a list of them, or numbers that may be indices or pairs. An empty list is one too.
[[nodiscard]] bool holdsPlaces(literals::Value value);
/// A list of lists of places, one for each level.
[[nodiscard]] bool holdsListsOfPlaces(literals::Value value);

/// `width` is for an index.
[[nodiscard]] std::vector<Point> cellsAt(literals::Value places, const Form& form, int width);

} // namespace puzzlewright::grids
